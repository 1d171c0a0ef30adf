// Runs in the page, inside a frame that stands for a phone. Plays a game, follows its lesson and opens
// each sheet, on every screen. Gives what is wrong on the way.
async (link, screens) => {
  const root = document.documentElement;
  const faults = new Set();
  const places = new Map();
  let screen;
  const complain = (fault) => faults.add(`${screen.join(" ")}: ${fault}`);

  function measureWords(part) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = walker.nextNode()); ) {
      const parent = node.parentElement;
      if (!node.data.trim() || !parent.offsetWidth || parent.closest(".unseen")) continue;
      const room = parent.closest(".name, .summary, button, p, #tally > *, h2, label, #gamesNote").getBoundingClientRect();
      const sticksOut = ({ left, right, top, bottom, height }) => left < room.left - 1 ||
        right > Math.min(room.right, innerWidth) + 1 || top < room.top - height / 4 || bottom > room.bottom + height / 4;
      for (const { index, 0: word } of node.data.matchAll(/[^\s-]+/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (pieces.length > 1 || pieces.some(sticksOut)) complain(`"${word}" is cut`);
      }
    }
  }

  function measure() {
    const [width, height, percent] = screen;
    const now = ["#cardX", "#status", "#stage", "#previous", "#main", "#next", "#newGame"].map(test.middle).join(" ");
    if (!places.has(screen)) places.set(screen, now);
    if (root.scrollWidth > width || (percent < 200 && root.scrollHeight > height)) complain(`it scrolls at "${message.innerText}"`);
    if (percent < 200 && now !== places.get(screen)) complain(`something moves from ${places.get(screen)} to ${now} at "${message.innerText}"`);
    if (percent === 100 && height > width && cells.children[0].offsetWidth < 36) complain("the cells are small");
    measureWords(game);
  }

  async function onEachScreen(action) {
    for (screen of screens) {
      frameElement.style.cssText = `width: ${screen[0]}px; height: ${screen[1]}px`;
      root.style.fontSize = `${screen[2]}%`;
      await test.frame().then(test.frame);
      measure();
      await action();
    }
  }

  const use = (selector) => test.use(selector).then(measure);
  const isEnabled = (button) => !button.hasAttribute("aria-disabled");

  await test.follow(link);
  await test.use("#hint");
  await onEachScreen(async () => {
    if (!test.isOver() && !main.textContent) await test.playOut(1).then(measure);
  });
  if (!main.textContent) await test.playOut();
  await onEachScreen(async () => {
    for (const name of ["settings", "games", "moves"]) {
      await test.use(`#${name}Button`);
      measureWords(window[`${name}Sheet`]);
      window[`${name}Sheet`].close();
    }
  });
  await test.use("#main");
  await onEachScreen(async () => {
    const button = isEnabled(next) ? next : previous;
    while (isEnabled(button)) await use(`#${button.id}`);
  });
  return [...faults, test.text("#main")];
}
