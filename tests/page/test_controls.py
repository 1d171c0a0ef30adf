"""A lesson lets you try again, a control stays where it is, and one gesture does one thing."""

from selenium.webdriver.common.keys import Keys

from case import LOST_BY_O, NO_ADDRESS_OR_FRAMES, PageCase, alike_in_every_browser, only_in_chromium

# Uses each control on show twice at one point, from the same state each time. Gives the controls that
# left a cell under the finger, and those of them whose second tap changed the board.
USE_EACH_TWICE = """async (link, steps, controls) => {
    const found = { uncovering: [], playing: [] };
    for (let index = 0; ; ++index) {
      document.querySelector("dialog[open]")?.close();
      localStorage.clear();
      await test.paste(link.replace("SEED", ++window.seed));
      await test.use(...steps);
      const shown = (document.querySelector("dialog[open]") ?? game).querySelectorAll(controls);
      const control = [...shown].filter((one) => one.offsetWidth)[index];
      if (!control) return found;
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      const name = control.id || control.textContent.trim();
      test.aimAt("main");
      test.tap(...point);
      const board = test.board();
      const isOverCell = document.elementFromPoint(...point)?.matches("#cells *");
      test.tap(...point);
      if (isOverCell) found.uncovering.push(name);
      if (isOverCell && test.board() !== board) found.playing.push(name);
      await test.settle();
    }
  }"""


class Lessons(PageCase):
    @alike_in_every_browser
    def test_every_step_offers_a_better_move_and_the_lesson_is_one_tap_away(self):
        player = self.new_player(LOST_BY_O, NO_ADDRESS_OR_FRAMES)
        self.assertIn("Move 4, O at C1, turns a tie into a loss", player.text("#caption"))
        player.use("#main", player.cell(2))
        self.assertRegex(player.text("#status"), r"^Step 2 of \d$")
        while True:
            step = player.text("#status")
            self.assertEqual(player.text("#main"), "Try a better move")
            player.use("#main")
            self.assertEqual(player.board(), "X---O---X")
            player.play(1)
            player.use("#undo")
            self.assertEqual((player.board(), player.text("#main")), ("X---O---X", "Back to the lesson"))
            player.use("#main")
            self.assertEqual(player.text("#status"), step)
            player.use("#next")
            if player.text("#status") == step:
                break
        self.assertIn("3×3. Player 1 and Player 2. 7 moves. Player 1 wins!", player.games())

    @alike_in_every_browser
    def test_values_wait_for_your_own_turn(self):
        player = self.new_player("#seed=1&moves=0-4-1-2-3-6")
        player.use("#values", "#previous")
        self.assertNotRegex(player.read("cells.innerHTML"), "[Ww]in in")
        player.use("#previous")
        self.assertRegex(player.read("cells.innerHTML"), "[Ll]oss in")


class Gestures(PageCase):
    @only_in_chromium
    def test_no_control_plays_a_cell_when_it_is_used_twice_at_one_point(self):
        self.use_phone()
        player = self.new_player(script=NO_ADDRESS_OR_FRAMES + "window.seed = 0;")
        open_game = "#rows=5&columns=5&in-a-row=4&level=two&seed=SEED&moves=0-24-4"
        lost = LOST_BY_O.replace("seed=1", "seed=SEED")
        states = [(open_game, []), (lost, []), (lost, ["#previous"] * 3), (lost, ["#main"]), (lost, ["#main", "#main"]),
                  ("#level=friend&seed=SEED", [player.cell(4)]), ("#game=4x4x4&level=two&seed=SEED", ["#changeView"])]
        states += [(open_game, [f"#{sheet}Button"]) for sheet in ["settings", "moves", "help", "games"]]
        uncovering = []
        for index, (link, steps) in enumerate(states):
            # The header is the same in every state, and a disabled button changes nothing.
            controls = "button:not(#cells *, [aria-disabled], [aria-hidden]" + (", main > header *)" if index else ")")
            found = player.read(f"({USE_EACH_TWICE})(...arguments)", link, steps, controls)
            self.assertEqual(found["playing"], [], (link, steps))
            uncovering += found["uncovering"]
        self.assertLessEqual({"Done", "Start"}, set(uncovering))

    @only_in_chromium
    def test_real_taps_in_one_spot_stay_on_their_control(self):
        self.use_phone()
        player = self.new_player("#seed=1&moves=0-4-1-2-3-6")
        link = player.link()
        player.use("#moves > :first-child")
        player.touch(player.middle("#next"), times=7)
        self.assertEqual((player.link(), player.text("#status")), (link, "Computer wins"))

    @only_in_chromium
    def test_a_first_tap_in_the_cube_only_chooses(self):
        self.use_phone()
        player = self.new_player("#game=cube&level=two")
        point = tuple(player.read("test.middleOfCube()"))
        player.touch(point)
        self.assertEqual(player.board(), "-" * 27)
        player.touch(point)
        self.assertEqual(player.board().index("X"), 13)

    def test_keys_do_nothing_that_was_not_meant(self):
        player = self.new_player(LOST_BY_O)
        link = player.link()
        player.use("#previous", "#previous")
        player.find("#next").send_keys(Keys.ENTER * 4)
        self.assertEqual((player.link(), player.read("document.activeElement.id")), (link, "next"))
        player.use("#helpButton")
        player.keys(Keys.CONTROL, "z")
        player.use("#helpSheet .done")
        self.assertEqual(player.link(), link)

        player.follow("#level=two&seed=2&moves=4")
        player.read("(chooseOpponent.showPicker = () => { test.opened = true; }, chooseOpponent.focus())")
        player.keys(Keys.ARROW_UP)
        self.assertEqual((player.board(), player.read("[chooseOpponent.value, test.opened]")), ("----X----", ["Second person", True]))

    @alike_in_every_browser
    def test_a_double_click_on_play_again_skips_no_turn_to_open(self):
        player = self.new_player("#level=two")
        player.choose("#chooseFirst", "In turn")
        player.play(0, 3, 1, 4, 2)
        player.touch(player.middle("#newGame"), times=2)
        player.play(4)
        self.assertEqual(player.board(), "----O----")

    @alike_in_every_browser
    def test_a_picked_line_outlasts_a_small_move_of_the_mouse(self):
        player = self.new_player("#level=two&from=XXXOX----X--O-O-------X-OOO&moves=13")
        x, y = player.middle("#cardX .name")
        player.touch((x, y), times=2)
        player.hover(x + 1, y)
        player.read("test.frame()")
        self.assertRegex(player.text("#legend"), "^Line 1 of 2")


class Words(PageCase):
    @alike_in_every_browser
    def test_a_second_person_is_asked_for_names_which_stay_text_and_have_their_own_score(self):
        player = self.new_player()
        player.choose("#chooseGame", "3×3")
        player.choose("#chooseOpponent", "Second person")
        player.keys('<b>"Al\\', Keys.TAB, "Bob", Keys.ENTER)
        player.play(0, 3, 1, 4, 8, 5)
        player.open()
        self.assertEqual((player.text("#status"), player.score()), ("Bob wins!", '0 <b>"Al\\, 1 Bob, 0 ties'))
        player.use("#newGame", "#settingsButton")
        player.find("#names > :last-child input").send_keys("by")
        self.assertEqual(player.score(), '0 <b>"Al\\, 0 Bobby, 0 ties')

    @alike_in_every_browser
    def test_how_to_play_starts_with_the_game_on_show(self):
        player = self.new_player("#game=4x4x4&level=two")
        player.use("#helpButton")
        self.assertRegex(player.text("#rules"), "^4.4.4.*A line is four")
        self.assertEqual(player.read("lineKinds.children.length"), 4)
