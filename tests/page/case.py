"""What the page's tests share. TTT_BROWSER names the browser, and ttt is on the PATH."""

import atexit
import contextlib
import functools
import os
import unittest

import browsers

BROWSER = os.environ["TTT_BROWSER"]
LAPTOP = (1000, 600)

# In Chromium, a phone is used by touch.
only_in_chromium = unittest.skipUnless(BROWSER == "chromium", "only Chromium's driver imitates a phone")
alike_in_every_browser = unittest.skipUnless(BROWSER == "chromium", "it is the same C++ in every browser")

# For long tests that look at neither: a new address or a frame costs the browser more than a move does.
NO_ADDRESS_OR_FRAMES = "history.replaceState = window.requestAnimationFrame = () => {};"

# X makes two threats after O's second move, and wins.
LOST_BY_O = "#level=two&seed=1&moves=0-4-8-2-6-3-7"


@functools.cache
def shared_driver():
    driver = browsers.start(BROWSER)
    atexit.register(driver.quit)
    driver.set_window_size(LAPTOP[0], LAPTOP[1] + 140)
    return driver


class PageCase(unittest.TestCase):
    def setUp(self):
        self.driver = shared_driver()
        self.pointer = "mouse"
        self.endings = contextlib.ExitStack()
        self.addCleanup(self.endings.close)

    def new_player(self, link="", script=""):
        """Someone who has never been to the page opens a link."""
        self.site = self.endings.enter_context(browsers.Site(script))
        player = browsers.Player(self.driver, self.site.address, self.pointer)
        player.open(link)
        return player

    def use_phone(self):
        self.pointer = "touch"
        browsers.use_screen(self.driver, 360, 560, is_phone=True)
        self.endings.callback(browsers.use_screen, self.driver, *LAPTOP, is_phone=False)

    def new_tab(self):
        """Goes to a second tab, and gives the handles of both."""
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        second = self.driver.current_window_handle
        self.addCleanup(self.driver.switch_to.window, first)
        self.addCleanup(lambda: (self.driver.switch_to.window(second), self.driver.close()))
        return first, second
