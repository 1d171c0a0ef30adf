"""A whole game and its lesson fit a small screen. A frame of that size stands for it in every browser."""

import unittest

from case import BROWSER, PageCase

# Width, height, and the size of text in percent.
SCREENS = [(360, 560, 100), (375, 553, 100), (640, 280, 100), (360, 640, 150)]
LARGEST_TEXT = (360, 640, 200)

# Each is soon lost by one who takes the first empty cell.
GAMES = ["#game=cube&level=easy&seed=SEED&moves=0-13-1-4-2-22-3-10-5-16-6-12-7-14-8-24",
         "#game=4x4x4&level=hard&seed=SEED&moves=0-21-1-22",
         "#rows=8&columns=8&in-a-row=5&level=hard&seed=SEED&moves=0-27-7-28-56-29",
         "#rows=6&columns=6&in-a-row=4&level=friend&seed=SEED&moves=14"]

# Plays a game, follows its lesson and opens each sheet. Gives what is wrong with the page on the way.
WALK = """async (link, mayScroll) => {
    const faults = new Set();
    const root = document.documentElement;
    const boxes = () => ["#stage", "#next", "#main", "#newGame"].map(test.middle).join();
    function measureWords(part) {
      const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      for (let node; (node = walker.nextNode());) {
        if (!node.data.trim() || !node.parentElement.offsetWidth || node.parentElement.closest(".unseen")) continue;
        const room = node.parentElement.closest(".name, .summary, button, p, #tally > *, h2, label, #gamesNote").getBoundingClientRect();
        for (const word of node.data.matchAll(/[^\\s-]+/g)) {
          const range = new Range();
          range.setStart(node, word.index);
          range.setEnd(node, word.index + word[0].length);
          const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
          const isCut = ({ left, right, top, bottom, height }) => left < room.left - 1 || right > Math.min(room.right, innerWidth) + 1 ||
            top < room.top - height / 4 || bottom > room.bottom + height / 4;
          if (pieces.length > 1 || pieces.some(isCut)) faults.add(`"${word}" is cut`);
        }
      }
    }
    function measure() {
      if (root.scrollWidth > innerWidth || (!mayScroll && root.scrollHeight > innerHeight)) faults.add(`it scrolls at "${message.innerText}"`);
      if (!mayScroll && boxes() !== places) faults.add(`something moves at "${message.innerText}"`);
      measureWords(game);
    }
    const use = (selector) => test.use(selector).then(measure);

    await test.follow(link);
    await test.frame().then(test.frame);
    const places = boxes();
    const cell = cells.children[0].offsetWidth;
    measure();
    await use("#hint");
    while (!test.isOver() && !main.textContent) await use(`#cells > :nth-child(${test.board().indexOf("-") + 1})`);
    await use("#main");
    const hadLesson = test.text("#status").startsWith("Step");
    while (!next.hasAttribute("aria-disabled")) await use("#next");
    for (const name of ["settings", "games", "moves"]) {
      await test.use(`#${name}Button`);
      measureWords(window[`${name}Sheet`]);
      await test.use(`#${name}Sheet .done`);
    }
    return { faults: [...faults], cell, hadLesson };
  }"""


@unittest.skipIf(BROWSER == "firefox", "phones have Chromium or WebKit")
class Fit(PageCase):
    def test_no_scrolling_no_moving_and_no_cut_word(self):
        player = self.new_player()
        self.driver.get(player.address.replace("ttt.html", "frame"))
        player.read("""new Promise((onload) => document.body.append(
            Object.assign(document.createElement("iframe"), { src: "ttt.html", id: "phone", onload })))""")
        player.read("phone.contentWindow.test.settle()")
        for seed, (width, height, percent) in enumerate([*SCREENS, LARGEST_TEXT]):
            player.read(f"phone.style.cssText = 'width: {width}px; height: {height}px'")
            player.read(f"phone.contentDocument.documentElement.style.fontSize = '{percent}%'")
            for link in GAMES:
                with self.subTest(width=width, height=height, percent=percent, link=link):
                    found = player.read("phone.contentWindow.eval(arguments[0])(arguments[1], arguments[2])",
                                        WALK, link.replace("SEED", str(seed)), percent == 200)
                    self.assertEqual(found["faults"], [])
                    self.assertEqual(found["hadLesson"], "friend" not in link)
                    if height > width and percent == 100:
                        self.assertGreaterEqual(found["cell"], 36)
