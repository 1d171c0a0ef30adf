// Runs in front of the page in a test, where a step costs far less than through the driver.
{
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const wait = window.setTimeout.bind(window);
  const frame = () => new Promise((done) => requestAnimationFrame(() => wait(done)));

  // The pause before the computer's reply is the only wait of this length.
  window.setTimeout = (action, time) => wait(action, time > 100 && time <= 350 ? 0 : time);
  // With no graphics card, ink is most of the work.
  for (const name of ["fill", "stroke", "fillText"]) {
    const paint = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...given) {
      if (test.usesInk) paint.apply(this, given);
    };
  }
  window.addEventListener("error", ({ message }) => (test.error = message));
  if (navigator.clipboard) navigator.clipboard.writeText = async (link) => (test.sent = link);

  window.test = {
    frame,
    text: (selector) => find(selector).textContent,
    board: () => all("#cells > *").map((cell) => cell.getAttribute("aria-label").split(": ")[1][0].replace("e", "-")).join(""),
    isOver: () => /Play again|Rematch/.test(test.text("#newGame")),

    async until(condition) {
      for (let tries = 0; !condition() && !test.error; ++tries) await new Promise((done) => wait(done, Math.min(2 * tries, 40)));
      if (test.error) throw new Error(test.error);
    },

    async untilSteady(read) {
      for (let before; before !== read(); await new Promise((done) => wait(done, 150))) before = read();
    },

    settle: () => test.until(() => find("#cells [aria-label]") && !find("[data-thinking]") &&
      (test.text("#main") || !test.text("#movesNote").includes("looking"))),

    async follow(link) {
      const changed = new Promise((done) => addEventListener("hashchange", () => wait(done), { once: true }));
      location.hash = link;
      await changed;
      await test.settle();
    },

    paste(link) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", link);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      return test.settle();
    },

    middle(selector) {
      const { x, y, width, height } = find(selector).getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    },

    colourAt(cell) {
      const button = find("#cells").children[cell];
      const [x, y] = [button.offsetLeft + button.offsetWidth / 2, button.offsetTop + button.offsetHeight / 2];
      const { data } = find("#boards").getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
      return [...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("");
    },

    // The middle one of all the balls that are painted.
    async middleOfCube() {
      const { ellipse } = CanvasRenderingContext2D.prototype;
      const centres = [];
      CanvasRenderingContext2D.prototype.ellipse = function (x, y, across, down, ...rest) {
        if (across === down && across > 0) centres.push([x, y]);
        ellipse.call(this, x, y, across, down, ...rest);
      };
      dispatchEvent(new Event("pageshow"));
      await frame();
      CanvasRenderingContext2D.prototype.ellipse = ellipse;
      const { left, top } = find("#stage").getBoundingClientRect();
      const middle = (axis) => centres.map((centre) => centre[axis]).sort((a, b) => a - b)[centres.length >> 1];
      return [Math.round(left + middle(0)), Math.round(top + middle(1))];
    },

    // A key ends a gesture, so the tap that follows is never half of a double tap, however soon it comes.
    aimAt(selector) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
      return test.middle(selector);
    },

    // The events of a finger's tap, without the wait for a driver.
    tap(clientX, clientY) {
      for (const type of ["pointerdown", "pointerup", "click"]) {
        const settings = { clientX, clientY, pointerType: "touch", isPrimary: true, bubbles: true, cancelable: true };
        document.elementFromPoint(clientX, clientY)?.dispatchEvent(new PointerEvent(type, settings));
      }
    },

    async use(...selectors) {
      for (const selector of selectors) {
        test.aimAt(selector);
        find(selector).click();
        await test.settle();
      }
    },

    async playOut(movesAtMost = 64) {
      while (!test.isOver() && movesAtMost--) await test.use(`#cells > :nth-child(${test.board().indexOf("-") + 1})`);
    },

    choose(selector, words) {
      find(selector).value = words;
      find(selector).dispatchEvent(new Event("change"));
      return test.settle();
    },

    async games() {
      await test.use("#gamesButton");
      const rows = all("#games .open").map((row) => row.getAttribute("aria-label"));
      await test.use("#gamesSheet .done");
      return rows;
    },
  };
}
