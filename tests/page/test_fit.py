"""A whole game and its lesson fit a small screen. A frame of that size stands for it in every browser."""

import unittest
from pathlib import Path

from case import BROWSER, PageCase

# Width, height, and the size of text in percent. At 200% the page may scroll.
SCREENS = [(360, 560, 100), (375, 553, 100), (640, 280, 100), (360, 640, 150), (360, 640, 200)]

# The first three are soon lost by one who takes the first empty cell.
GAMES = [("#game=cube&level=easy&seed=1&moves=0-13-1-4-2-22-3-10-5-16-6-12-7-14-8-24", "Try a better move"),
         ("#game=4x4x4&level=hard&seed=1&moves=0-21-1-22", "Try a better move"),
         ("#rows=8&columns=8&in-a-row=5&level=hard&seed=1&moves=0-27-7-28-56-29", "Try a better move"),
         ("#game=4x4x4&level=friend&seed=1&moves=21", "Send it again")]


@unittest.skipIf(BROWSER == "firefox", "phones have Chromium or WebKit")
class Fit(PageCase):
    maxDiff = None

    def test_no_scrolling_no_moving_and_no_cut_word(self):
        player = self.new_player()
        self.driver.get(player.address.replace("ttt.html", "frame"))
        player.read("""new Promise((onload) => document.body.append(Object.assign(document.createElement("iframe"),
            { src: "ttt.html", id: "phone", onload }))).then(() => phone.contentWindow.test.settle())""")
        walk = Path(__file__).with_name("fit.js").read_text()
        for link, last_offer in GAMES:
            with self.subTest(link):
                found = player.read("phone.contentWindow.eval(arguments[0])(arguments[1], arguments[2])", walk, link, SCREENS)
                self.assertEqual(found, [last_offer])
