// Runs the match's questions in a worker, so that the page always answers.

/** What the worker runs. Its first message is the module, and each later one a question. */
function serveQuestions() {
  const BETWEEN_SIGNS_OF_LIFE = 250;
  let lastSign = 0;
  let polls = 0;
  function isStillSearching() {
    if (++polls % 64 !== 0 || Date.now() - lastSign < BETWEEN_SIGNS_OF_LIFE) return;
    lastSign = Date.now();
    postMessage(null);
  }

  /** @type {Promise<Core>} */
  let core;
  onmessage = async ({ data }) => {
    if (typeof data === "string") (await core)("search", data);
    else core = openCore(data, { giveAnswer: (answer) => postMessage(answer) }, { isStillSearching });
  };
}

class Searcher {
  /** Milliseconds for which a search that nobody wants may go on. A new worker knows nothing yet. */
  static GRACE = 60;
  /** Milliseconds of silence after which a worker is taken for lost. The system ends one without a word. */
  static PATIENCE = 2000;
  /** After so many are lost in a row, the page searches by itself. */
  static MOST_LOSSES = 3;

  /**
   * @param {WebAssembly.Module} module
   * @param {(question: string, answer: string) => void} onAnswer
   */
  constructor(module, onAnswer) {
    this.module = module;
    this.onAnswer = onAnswer;
    this.script = URL.createObjectURL(new Blob([`${openCore}\n(${serveQuestions})();`], { type: "text/javascript" }));
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<Core> | undefined} */
    this.ownCore = undefined;
    this.wanted = "";
    this.running = "";
    this.soonest = 0;
    this.losses = 0;
    this.watch = 0;
    this.delivery = 0;
  }

  /**
   * @param {string} question It replaces any other, and is empty if there is none.
   * @param {number} pause Milliseconds before which its answer is not given.
   */
  ask(question, pause) {
    if (question === this.wanted) return;
    clearTimeout(this.delivery);
    this.wanted = question;
    this.soonest = performance.now() + pause;
    if (this.running) this.watchWorker();
    else this.send();
  }

  send() {
    this.running = this.wanted;
    if (!this.running) return;
    if (this.losses >= Searcher.MOST_LOSSES) {
      this.ownCore ??= openCore(this.module, { giveAnswer: (answer) => this.hear(answer) }, {});
      this.ownCore.then((core) => setTimeout(() => this.running && core("search", this.running)));
      return;
    }
    this.watchWorker();
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(this.running);
    } catch {
      this.replaceWorker();
    }
  }

  startWorker() {
    const worker = new Worker(this.script);
    worker.onerror = () => worker === this.worker && this.replaceWorker();
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker) return;
      this.losses = 0;
      if (data !== null) this.hear(data);
      else if (this.running === this.wanted) this.watchWorker();
    };
    worker.postMessage(this.module);
    return worker;
  }

  watchWorker() {
    clearTimeout(this.watch);
    const wait = this.running === this.wanted ? Searcher.PATIENCE : Searcher.GRACE;
    this.watch = setTimeout(() => this.replaceWorker(), wait);
  }

  /** A worker cannot be interrupted, so this is also how a search is cancelled. */
  replaceWorker() {
    clearTimeout(this.watch);
    if (this.running === this.wanted) ++this.losses;
    this.worker?.terminate();
    this.worker = undefined;
    this.send();
  }

  /** @param {string} answer */
  hear(answer) {
    clearTimeout(this.watch);
    if (this.running !== this.wanted) return this.send();
    const question = this.running;
    this.running = "";
    this.delivery = setTimeout(() => {
      this.wanted = "";
      this.onAnswer(question, answer);
    }, this.soonest - performance.now());
  }
}
