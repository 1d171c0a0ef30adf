"""Nothing that a person played is lost, and two friends play by sending links."""

from urllib.parse import quote, urlsplit

from selenium.webdriver.common.keys import Keys

from case import LOST_BY_O, NO_ADDRESS_OR_FRAMES, PageCase, alike_in_every_browser, only_in_chromium

# What the page of release 1.4 stored. It is not to be edited to pass.
MEMORY_OF_1_4 = """ttt-memory 1
game ttt.html#v=1&level=two&seed=276067142233070686&moves=0-4-8
id 8838268276741536910
standing counts
played-against two
in-turn no
values no
name Zoë <b>
name Bo
result 3x3/3/wins/two 1 0 0 8838268276741536908
result 3x3/3/wins/two 0 0 1 8838268276741536909
end
"""


class KeptGames(PageCase):
    def test_a_bookmark_and_back_lead_to_the_game_as_it_stands(self):
        player = self.new_player()
        bookmark = player.link()
        player.read("test.playOut(3)")
        board = player.board()
        player.open(bookmark)
        player.reload()
        self.assertEqual(player.board(), board)
        player.follow(LOST_BY_O)
        self.driver.back()
        player.until("test.board().length === 27")
        player.follow("#")
        self.assertEqual((player.board(), len(player.games())), (board, 2))
        self.assertIn(f"{player.link()}\nstanding counts", player.read("localStorage['ttt-memory']"))

    def test_two_tabs_keep_both_results_and_the_names(self):
        player = self.new_player()
        player.choose("#chooseGame", "3×3")
        player.choose("#chooseOpponent", "Second person")
        player.keys("Ann", Keys.TAB, "Bob", Keys.ENTER)
        player.play(0, 4)
        link = player.link()
        first, second = self.new_tab()
        player.open(link)
        player.play(8, 2, 6, 3, 7)
        self.driver.switch_to.window(first)
        player.until("tally.textContent.includes('1')")
        player.use("#values")
        player.play(8, 1, 7, 6, 2, 5, 3)
        self.driver.switch_to.window(second)
        player.until("/1\\s*tie/.test(tally.textContent)")
        self.assertEqual(player.read("[...tally.children].map((one) => one.getAttribute('aria-label'))"),
                         ["Ann: 1 win", "Bob: 0 wins", "1 tie"])
        self.assertEqual(player.games(), ["3×3. Ann and Bob. 9 moves. It is a tie", "3×3. Ann and Bob. 7 moves. Ann wins!"])

    @alike_in_every_browser
    def test_playing_on_in_a_lost_game_leaves_the_loss_and_a_set_up_board_never_counts(self):
        player = self.new_player()
        player.choose("#chooseGame", "3×3")
        player.choose("#chooseOpponent", "Very hard")
        player.read("test.playOut()")
        lost, score = player.games(), player.score()
        self.assertIn("1 loss", score)
        player.use("#moves > :nth-child(2)", "#main")
        player.read("test.playOut()")
        player.reload()
        self.assertIn("practice", player.games()[0])
        self.assertEqual((player.games()[1:], player.score()), (lost, score))

        player.follow("#from=X--XXOOO-")
        player.use("#newGame")
        player.play(8)
        self.assertEqual((player.text("#status"), player.score()), ("You win!", score))

    @alike_in_every_browser
    def test_one_tap_goes_on_with_a_game_and_one_removes_it(self):
        player = self.new_player(LOST_BY_O)
        player.follow("#game=4x4x4&level=two&moves=5")
        player.press("#gamesButton", "#games > :last-child .open")
        self.assertEqual((player.board(), player.read("gamesSheet.open")), ("X-OOO-XXX", False))
        player.press("#gamesButton", "#games > :last-child .remove")
        self.assertIn("50", player.text("#gamesNote"))
        self.assertEqual(player.read("games.children.length"), 1)
        player.use("#gamesSheet .done", "#undo")
        self.assertEqual(len(player.games()), 2)

    def test_a_link_opens_as_a_chat_program_leaves_it_and_a_cut_one_stays_to_be_mended(self):
        link = "#v=2&level=two&seed=4&moves=0-4-8&end"
        player = self.new_player(link[:-6])
        self.assertIn("cut short", player.text("#caption"))
        self.assertEqual(player.link(), link[:-6])
        player.use("#gamesButton")
        player.find("#link").send_keys(Keys.END, "-<b>&end", Keys.ENTER)
        self.assertIn("<b>", player.text("#refusal"))
        player.keys(Keys.BACKSPACE * 7, "8&end", Keys.ENTER)
        self.assertEqual((player.link(), player.read("gamesSheet.open")), (link, False))
        for arrived in [link + ".", link + ")", link.replace("&", "&amp;"), "#" + quote(link[1:])]:
            player.use("#newGame")
            player.follow(arrived)
            self.assertEqual(player.link(), link)

    @alike_in_every_browser
    def test_what_release_1_4_stored_opens_whole(self):
        player = self.new_player(script=f"localStorage['ttt-memory'] ??= {MEMORY_OF_1_4!r};")
        for _ in range(2):
            self.assertEqual((player.board(), player.text("#status")), ("X---O---X", "Bo’s turn"))
            self.assertEqual(player.score(), "1 Zoë <b>, 0 Bo, 1 tie")
            player.use("#values")
            player.open()
        self.assertTrue(player.read("localStorage['ttt-memory']").startswith("ttt-memory 2\n"))


class Friends(PageCase):
    def send(self, player, how):
        how("#main")
        link = player.read("test.until(() => test.sent).then(() => test.sent)")
        self.assertTrue(link.startswith(player.address))
        return "#" + urlsplit(link).fragment

    @only_in_chromium
    def test_two_phones_play_a_whole_cube_game_by_links_with_another_game_going_on_in_each(self):
        friends = []
        for tab in self.new_tab():
            self.driver.switch_to.window(tab)
            self.use_phone()
            player = self.new_player(script=NO_ADDRESS_OR_FRAMES + "navigator.share = async ({ url }) => { test.sent = url; };")
            player.read("test.playOut(2)")
            friends.append((tab, player, player.games()))

        link = "#game=cube&level=friend&seed=5"
        for cell in range(27):
            tab, player, _ = friends[cell % 2]
            self.driver.switch_to.window(tab)
            if cell > 1:
                link = player.read("test.paste(arguments[0]).then(() => test.use(arguments[1], '#main')).then(() => test.sent)",
                                   link, player.cell(cell))
                continue
            player.follow(link)
            if cell == 1:
                self.assertRegex(player.text("#caption"), "You are O.*The most lines wins.*played A1 on layer 1")
            player.press(player.cell(cell))
            link = self.send(player, player.press)
        for (tab, player, other_game), result in zip(friends, ["1 win, 0 losses", "0 wins, 1 loss"]):
            self.driver.switch_to.window(tab)
            player.open(link[link.index("#"):])
            self.assertEqual((player.score(), player.text("#newGame").strip()), (result + ", 0 ties", "Rematch"))
            self.assertEqual(player.games()[1:], other_game)

    def test_a_sent_move_waits_and_only_the_friends_reply_carries_the_game_on(self):
        player = self.new_player()
        player.choose("#chooseOpponent", "Friend by link")
        player.play(0)
        player.use("#undo")
        player.play(13)
        self.assertEqual(player.text("#main"), "Send your move")
        sent = self.send(player, player.use)
        player.reload()
        player.use("#undo", "#hint", player.cell(1))
        self.assertEqual((player.link(), player.text("#status")), (sent, "Friend’s turn"))

        player.follow(sent.replace("=13&", "=13-2&"))
        board = player.board()
        self.assertIn("Your friend played C1 on layer 1.", player.text("#caption"))
        for moves, words in [("13", "is old"), ("12-2", "was changed"), ("13-2-4-5", "moved for you")]:
            player.follow(sent.replace("=13&", f"={moves}&"))
            self.assertIn(words, player.text("#caption"))
            self.assertEqual(player.board(), board)

    @only_in_chromium
    def test_a_move_is_not_sent_if_the_share_sheet_is_closed(self):
        self.use_phone()
        player = self.new_player("#level=friend&seed=5", "navigator.share = async () => { throw new DOMException('', 'AbortError'); };")
        player.use(player.cell(4), "#main", "#undo")
        self.assertEqual(player.board(), "-" * 9)
