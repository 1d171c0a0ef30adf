"""Games, input and searches, in each browser."""

import re
import subprocess

from selenium.webdriver.common.keys import Keys

import browsers
from case import LOST_BY_O, PageCase, alike_in_every_browser, only_in_chromium

SOME_LINES = "#level=two&from=XXXOX----X--O-O-------X-OOO"

# The workers that have not been ended, and how many were ever made.
WATCH_WORKERS = """window.running = new Set();
    window.made = 0;
    window.Worker = class extends Worker {
      constructor(url) { super(url, { name: String(++made) }); running.add(this); }
      terminate() { running.delete(this); super.terminate(); }
    };"""

# The first worker gets stuck inside its search, where it looks at the clock. For as long as it runs
# it gives signs of life, and counts its turns on a channel that outlives it.
ENDLESS_FIRST_SEARCH = """window.turns = 0;
    window.channel = Object.assign(new BroadcastChannel("turns"), { onmessage: () => ++turns });
    function neverEnd() {
      const channel = new BroadcastChannel("turns");
      for (;;) {
        for (const end = performance.now() + 10; performance.now() < end;);
        channel.postMessage(0);
        postMessage(null);
      }
    }
    window.Blob = class extends Blob {
      constructor(parts, options) { super([`if (name === "1") Date.now = ${neverEnd};`, ...parts], options); }
    };"""


class Playing(PageCase):
    def test_the_file_itself_plays_from_the_disk(self):
        self.driver.get(browsers.PAGE.as_uri() + "#seed=1&moves=0")
        self.driver.execute_script(browsers.HELPERS.read_text())
        player = browsers.Player(self.driver, None)
        player.settle()
        player.press(player.cell(8), "#share")
        self.assertRegex(player.read("test.sent"), r"^ttt\.html#v=2&level=very-hard&seed=1&moves=0-4-8-\d&end$")

    def test_a_first_visit_plays_a_whole_cube_game_that_outlives_a_reload(self):
        player = self.new_player(script="navigator.storage && (navigator.storage.persist = () => { test.lasts = true; });")
        self.assertRegex(player.link(), r"^#v=2&game=cube&level=easy&seed=\d+&end$")
        self.assertEqual(player.text("#goal"), "Fill every cell. The most lines wins.")
        pages_in_history = player.read("history.length")
        player.read("test.playOut(7)")
        self.assertTrue(player.read("test.lasts || !navigator.storage"))
        before = player.link()
        player.reload()
        self.assertEqual(player.link(), before)
        player.read("test.playOut()")
        self.assertNotIn("-", player.board())
        self.assertEqual(sorted(re.findall(r"\d", player.score())), ["0", "0", "1"])
        self.assertEqual((player.read("history.length"), self.site.asked), (pages_in_history, {"/ttt.html"}))

    def test_each_engine_gives_the_same_replies_as_in_the_console(self):
        player = self.new_player("#level=two")
        for link, size in [("#game=cube&mark=o&seed=7&moves=13-0-26-1-2-24-4-22", 3), ("#game=4x4x4&seed=9", 4),
                           ("#rows=5&columns=5&in-a-row=4&level=hard&seed=8", 0), ("#rows=8&columns=8&in-a-row=5&seed=2", 0)]:
            player.follow(link)
            typed = []
            for _ in range(3):
                cell = player.board().rindex("-")
                player.play(cell)
                typed.append(f"{cell // size**2 + 1} {cell // size % size + 1} {cell % size + 1}" if size else str(cell))
            console = subprocess.run(["ttt", "play", "--open", link], input="\n".join(typed) + "\nlink\n",
                                     capture_output=True, text=True, check=True)
            self.assertIn(f"ttt.html{player.link()}\n", console.stdout)

    def test_the_keyboard_plays_turns_and_counts_lines(self):
        player = self.new_player(SOME_LINES)
        player.read("document.querySelector('#cells [tabindex=\"0\"]').focus()")
        player.keys(Keys.PAGE_UP, Keys.PAGE_DOWN)
        player.until("legend.textContent === 'B2 on layer 2 would complete 1 line and block 1 line.'")
        player.keys(Keys.ENTER)
        self.assertIn("Lines: X 2, O 1. Player 2’s turn.", player.text("#news"))
        player.keys(Keys.SHIFT, Keys.ARROW_LEFT)
        player.until("!resetView.hasAttribute('aria-hidden')")
        player.find("#cardX").send_keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT)
        self.assertEqual(player.text("#news"), "Line 1 of 2. From A1 on layer 1 to C1 on layer 1.")
        player.keys(Keys.CONTROL, "z")
        self.assertEqual(player.board()[13], "-")

    def test_tab_reaches_every_control(self):
        player = self.new_player("#game=cube&level=two&moves=13")
        player.read("(chooseGame.focus(), window.visited = [], onkeyup = ({ key, target }) => "
                    "key === 'Tab' && visited.push(target.id || target.parentNode.id), 0)")
        player.keys(*[Keys.TAB] * 18)
        self.assertEqual(player.read("visited.join(' ')"),
                         "chooseOpponent chooseMark chooseFirst settingsButton gamesButton share helpButton cardX cardO "
                         "cells previous next moves undo redo hint values newGame")

    def test_a_click_in_the_cube_plays_and_a_drag_only_turns_it(self):
        player = self.new_player("#game=cube&level=two")
        x, y = player.read("test.middleOfCube()")
        player.touch((x, y), (x + 60, y), (x, y))
        self.assertEqual(player.board(), "-" * 27)
        player.touch((x, y))
        self.assertEqual(player.board().index("X"), 13)

    def test_the_boards_are_painted_in_the_colours_of_the_theme(self):
        player = self.new_player("#moves=4&level=two", "test.usesInk = true;")
        player.until("test.colourAt(4) === '1860c4'")
        if hasattr(self.driver, "execute_cdp_cmd"):
            self.addCleanup(self.driver.execute_cdp_cmd, "Emulation.setEmulatedMedia", {})
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": "dark"}]})
            player.until("test.colourAt(4) === '6db3ff'")

    @only_in_chromium
    def test_a_finger_points_by_holding_and_never_plays_by_a_drag_or_a_pinch(self):
        self.use_phone()
        player = self.new_player(SOME_LINES)
        start = player.board()
        player.touch(player.middle(player.cell(13)), hold=0.5)
        player.until("message.innerText.includes('would complete 1 line')")
        x, y = player.read("test.middleOfCube()")
        player.touch((x, y), (x + 20, y), (x + 40, y))
        player.until("!resetView.hasAttribute('aria-hidden')")
        x, y = player.middle(player.cell(13))
        for kind, points in [("touchStart", [{"x": x, "y": y, "id": 0}]),
                             ("touchStart", [{"x": x, "y": y, "id": 0}, {"x": x, "y": y - 40, "id": 1}]), ("touchEnd", [])]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        player.press(player.cell(25))
        player.until("message.innerText === 'B3 on layer 3 is in 1 line.'")
        self.assertEqual(player.board(), start)


class Searches(PageCase):
    def test_a_cancelled_search_stops_and_the_next_one_is_answered(self):
        player = self.new_player("#level=two", WATCH_WORKERS + ENDLESS_FIRST_SEARCH)
        player.read("location.hash = '#game=cube&seed=1&moves=1'")
        player.until("turns > 0")
        self.assertEqual(player.text("#status"), "Thinking…")
        player.follow("#seed=1&moves=0")
        self.assertEqual((player.board(), player.read("[made, running.size]")), ("X---O----", [2, 1]))
        player.read("test.untilSteady(() => turns)")

    @alike_in_every_browser
    def test_a_lost_worker_is_replaced(self):
        player = self.new_player("#seed=1&moves=0", WATCH_WORKERS)
        player.read("(Searcher.PATIENCE = 400, [...running][0].terminate())")
        player.play(8)
        self.assertEqual(player.board().count("O"), 2)
        self.assertGreater(player.read("made"), 1)


class Troubles(PageCase):
    @alike_in_every_browser
    def test_it_plays_with_no_worker_and_no_storage(self):
        player = self.new_player("#seed=1", """window.Worker = undefined;
            Object.defineProperty(window, "localStorage", { get() { throw new Error("forbidden"); } });""")
        self.assertIn("cannot be saved", player.text("#caption"))
        player.read("test.playOut()")
        board = player.board()
        player.reload()
        self.assertEqual((player.board(), player.text("#status")), (board, "Computer wins"))

    @alike_in_every_browser
    def test_what_cannot_be_read_is_kept_aside_unless_the_storage_is_full(self):
        spoil = "localStorage.setItem('ttt-memory', 'ttt-memory 9');"
        fill = "Storage.prototype.setItem = () => { throw new Error('full'); };"
        for script, key, words in [(spoil, "ttt-unreadable-1", "could not be read"), (spoil + fill, "ttt-memory", "cannot be saved")]:
            player = self.new_player(LOST_BY_O, script)
            self.assertIn(words, player.text("#caption"))
            player.use("#undo")
            self.assertEqual(player.read("localStorage.getItem(arguments[0])", key), "ttt-memory 9")

    @only_in_chromium
    def test_a_browser_that_cannot_run_it_is_told_why(self):
        site = self.endings.enter_context(browsers.Site("WebAssembly.compile = async () => { throw new Error('no SIMD'); };"))
        self.driver.get(site.address)
        browsers.Player(self.driver, site.address).until("!tooOld.hidden && game.hidden")
        self.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(self.driver.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled", {"value": False})
        self.driver.refresh()
        self.assertRegex(self.driver.execute_script("return document.body.innerText.trim()"), "^This game needs JavaScript[^\n]*$")
