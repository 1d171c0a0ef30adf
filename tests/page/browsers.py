"""Starts Chromium, Firefox or WebKit, and uses the page in it as a player would."""

import http.server
import itertools
import os
import shutil
import threading
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

PAGE = Path(__file__).resolve().parents[2] / "generated/web/ttt.html"
HELPERS = Path(__file__).with_name("helpers.js")
DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}


def start_chromium(path):
    options = webdriver.ChromeOptions()
    # No name resolves, so the browser stays on this machine.
    offline = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server",
               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    # With no toolbar, no imitated graphics card and no animation, it has much less work.
    frugal = ["--kiosk", "--disable-gpu", "--force-prefers-reduced-motion", "--disable-back-forward-cache"]
    for flag in ["--headless", "--no-first-run", "--disable-dev-shm-usage", *offline, *frugal]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # The sandbox does not start for root.
    return webdriver.Chrome(service=webdriver.chrome.service.Service(path), options=options)


def start_firefox(path):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("network.dns.disabled", True)
    service = webdriver.firefox.service.Service(path, log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def start_webkit(path):
    os.environ["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # With no graphics card, that is slower than plain painting.
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(executable_path=path, options=options)


def start(browser):
    starter = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}[browser]
    driver = starter(shutil.which(DRIVERS[browser]))
    driver.set_script_timeout(120)
    return driver


class Site(http.server.ThreadingHTTPServer):
    """Serves the page on this machine, behind helpers.js and a test's own script. A browser gives each
    site a storage of its own, so a new one stands for a new profile."""

    def __init__(self, script=""):
        page = PAGE.read_text("utf-8").replace("<title>", f"<script>{HELPERS.read_text()}{script}</script><title>", 1)
        self.asked = asked = set()

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                path = self.path.split("?")[0]
                asked.add(path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page.encode() if path == "/ttt.html" else b"<!doctype html><link rel=icon href=data:,>")

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/ttt.html"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Player:
    visits = itertools.count()

    def __init__(self, driver, address, pointer="mouse"):
        self.driver = driver
        self.address = address
        self.pointer = pointer

    def read(self, expression, *arguments):
        """The expression may use helpers.js, and a promise is waited for."""
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, condition):
        self.read(f"test.until(() => {condition})")

    def open(self, link=""):
        """As in a new tab. With the same address before its #, the browser would not load it again."""
        self.driver.get(f"{self.address}?{next(self.visits)}{link}")
        self.settle()

    def follow(self, link):
        """As by a bookmark, in the tab that is open."""
        self.read("test.follow(arguments[0])", link)

    def reload(self):
        self.driver.refresh()
        self.settle()

    def settle(self):
        self.read("test.settle()")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.read("test.text(arguments[0])", selector)

    def middle(self, selector):
        return tuple(self.read("test.middle(arguments[0])", selector))

    def touch(self, *points, hold=0, times=1):
        """Presses at the first point, moves through the others, and lets go."""
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.pointer, self.pointer), duration=0)
        for _ in range(times):
            actions.pointer_action.move_to_location(*points[0]).pointer_down().pause(hold)
            for point in points[1:]:
                actions.pointer_action.move_to_location(*point)
            actions.pointer_action.pointer_up()
        actions.perform()
        self.settle()

    def hover(self, x, y):
        actions = ActionBuilder(self.driver, mouse=PointerInput(self.pointer, self.pointer), duration=0)
        actions.pointer_action.move_to_location(x, y)
        actions.perform()

    def press(self, *selectors):
        """With the browser's own pointer."""
        for selector in selectors:
            self.touch(tuple(self.read("test.aimAt(arguments[0])", selector)))

    def use(self, *selectors):
        """As a screen reader does, which is much quicker."""
        self.read("test.use(...arguments)", *selectors)

    def keys(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys, Keys.NULL)
        self.settle()

    @staticmethod
    def cell(number):
        return f"#cells > :nth-child({number + 1})"

    def play(self, *cells):
        self.use(*map(self.cell, cells))

    def board(self):
        return self.read("test.board()")

    def score(self):
        return self.read("[...tally.children].map((figure) => figure.textContent).join(', ')")

    def link(self):
        return self.read("location.hash")

    def games(self):
        return self.read("test.games()")

    def choose(self, selector, words):
        self.read("test.choose(...arguments)", selector, words)


def use_screen(driver, width, height, is_phone, scale=1):
    """Only Chromium can."""
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": is_phone})
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone})
