"""Times the checked-in page in the browser that TTT_BROWSER names. Only Chromium gets every figure."""

import gzip
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(TESTS / "page"))
import browsers  # noqa: E402

# The page's own worker, a new one for each position.
TIME_A_SEARCH = """window.timeSearch = async (board) => {
    const bytes = Uint8Array.from(atob(document.getElementById("module").textContent), (one) => one.charCodeAt(0));
    const module = await (window.compiled ??= WebAssembly.compile(bytes));
    const began = performance.now();
    return new Promise((done) => {
      const searcher = new Searcher(module, (_, answer) => {
        searcher.worker.terminate();
        done([(performance.now() - began) / 1000, parseInt(answer)]);
      });
      searcher.ask(`reply 0 #game=cube&from=${board}`, 0);
    });
  };"""

# From each question to its answer, by topic. The first one includes the start of the worker.
TIME_QUESTIONS = """window.times = {};
    window.Worker = class extends Worker {
      postMessage(question) {
        super.postMessage(question);
        if (typeof question !== "string") return;
        const began = performance.now();
        const note = ({ data }) => {
          if (typeof data !== "string") return;
          (times[question.split(" ")[0]] ??= []).push(performance.now() - began);
          this.removeEventListener("message", note);
        };
        this.addEventListener("message", note);
      }
    };"""

# A good player: the hint's move, but now and then the first empty cell. The fourth turn shows the values.
PLAY_WELL = """async (game) => {
    for (let turn = 0; !test.isOver(); ++turn) {
      if (turn === 3) await test.use("#values", "#values");
      if ((turn + game) % 7 === 0) await test.playOut(1);
      else await test.use("#hint", "#cells [tabindex='0']");
    }
  }"""

# Each frame drags the cube a little. It is timed from there until the browser has drawn it.
TIME_FRAMES = """const done = arguments[0];
    const send = (type, x) => stage.dispatchEvent(
      new PointerEvent(type, { clientX: x, clientY: 200, pointerId: 1, isPrimary: true, buttons: 1, bubbles: true }));
    const times = [];
    let began;
    const { port1, port2 } = new MessageChannel();
    const turn = () => {
      requestAnimationFrame(() => { began = performance.now(); port2.postMessage(0); });
      send("pointermove", 20 + 3 * times.length);
    };
    const finish = () => { send("pointerup", 0); test.frame().then(() => done(times)); };
    port1.onmessage = () => (times.push(performance.now() - began) < 300 ? turn() : finish());
    send("pointerdown", 0);
    turn();"""

NOTE_WHEN_READY = """new MutationObserver((_, observer) => {
      if (!document.querySelector("#cells [aria-label], #empty")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => { window.readyAt = performance.now(); }));
    }).observe(document, { childList: true, subtree: true });"""

# Each copy of the module reports its memory, and a worker's is forgotten when the worker ends.
WATCH_MEMORY = """window.sizes = new Map();
    const hook = (report) => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        setInterval(() => report(made.exports.memory.buffer.byteLength), 50);
        return made;
      };
    };
    hook((size) => sizes.set("page", size));
    const PlainBlob = Blob;
    window.Blob = function (parts, options) { return new PlainBlob([`(${hook})(postMessage);`, ...parts], options); };
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          if (typeof event.data !== "number") return;
          event.stopImmediatePropagation();
          sizes.set("worker", event.data);
        });
      }
    };"""


def time_searches(player):
    player.open("#level=two")
    player.read("window.eval(arguments[0])", TIME_A_SEARCH)  # Firefox hides the page's classes from a driver.
    total = 0
    for row in (TESTS / "data/cube-hard.csv").read_text().splitlines()[1:]:
        board, margin, moves = row.split(",")
        seconds, cell = player.read("timeSearch(arguments[0])", board)
        assert moves.split()[cell] == margin, board
        total += seconds
    print(f"  one thread, {os.environ['TTT_BROWSER']:<10} {total:6.2f} s in all")


def run_first(player, script):
    player.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})


def time_start(player):
    run_first(player, NOTE_WHEN_READY)
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "empty.html")
        empty.write_text("<!doctype html><p id=empty>Empty")
        for name, page in [("An empty page", empty), ("The game", browsers.PAGE)]:
            times = []
            for _ in range(11):
                player.driver.get("about:blank")
                player.driver.get(page.as_uri())
                times.append(player.driver.execute_async_script(
                    "const look = () => window.readyAt ? arguments[0](readyAt) : setTimeout(look, 20); look();"))
            print(f"{name} is ready after {statistics.median(times):.0f} ms (the slowest of 11: {max(times):.0f})")


def time_frames(player):
    player.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 4})
    for screen in [(360, 640, True, 2), (1280, 800, False, 1)]:
        browsers.use_screen(player.driver, *screen)
        player.open("#first=o&level=two&from=OOOOOOOOOOOXX-XXXXOXXXXXXXO&moves=13")  # O wins with 12 lines.
        player.until("movesNote.textContent === ''")
        times = sorted(player.driver.execute_async_script(TIME_FRAMES))
        assert player.read("!resetView.hasAttribute('aria-hidden')")
        print(f"A frame of a full cube at {screen[0]}x{screen[1]}, slowed four times: "
              f"{statistics.median(times):.1f} ms, and nine in ten within {times[270]:.1f} ms")
    player.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1})


def memory_of(player):
    time.sleep(0.2)
    return player.read("sizes.get('page') + sizes.get('worker')") >> 20


def watch_memory(player):
    player.open("#game=cube")
    for game in range(1, 21):
        while not player.read("test.isOver()"):
            free = [cell for cell, mark in enumerate(player.board()) if mark == "-"]
            player.play(free[7 * game % len(free)])
        if game in (1, 10, 20):
            player.until("movesNote.textContent === ''")
            print(f"WebAssembly's memory after cube game {game}: {memory_of(player)} MB")
        player.use("#newGame")


def time_moves(player):
    player.read("test.usesInk = false")  # Or an answer waits for a frame that the processor paints.
    for name, rules in [("4x4x4", "game=4x4x4"), ("6x6", "rows=6&columns=6&in-a-row=4"), ("8x8", "rows=8&columns=8&in-a-row=5")]:
        player.read("window.times = {}")
        for game in range(4):
            player.follow(f"#{rules}&mark={'xo'[game % 2]}&seed={game}")
            player.read(f"({PLAY_WELL})({game})")
            player.until("!movesNote.textContent.includes('looking')")
        times = player.read("times")
        print(f"{name}: of {len(times['reply'])} replies by Very hard the median takes {statistics.median(times['reply']):.0f} ms "
              f"and the slowest {max(times['reply']):.0f} ms; all move values take up to {max(times['values']):.0f} ms")
    print(f"WebAssembly's memory after these games too: {memory_of(player)} MB")


def main():
    driver = browsers.start(os.environ["TTT_BROWSER"])
    try:
        with browsers.Site("test.usesInk = true;") as site:
            player = browsers.Player(driver, site.address)
            if sys.argv[1] == "searches":
                return time_searches(player)
            page = browsers.PAGE.read_bytes()
            print(f"The file: {len(page) // 1000} KB, and {len(gzip.compress(page, 6)) // 1000} KB gzipped")
            time_start(player)
            time_frames(player)
            run_first(player, WATCH_MEMORY + TIME_QUESTIONS)
            watch_memory(player)
            time_moves(player)
    finally:
        driver.quit()


main()
