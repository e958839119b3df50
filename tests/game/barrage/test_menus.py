"""Difficulty, record and high scores, through the start screen and across launches."""

import pytest

from engine import Button
from game import Content
from game.barrage.nodes import RecordButton
from game.shell.app import App
from game.shell.saves.profile import Profile
from tests.game.playing import write


class Player:
    """Somebody at the keyboard, on Barrage's start screen."""

    def __init__(self, content, folder):
        self.app = App(content, Profile(folder))
        self.app.go_to("barrage/menu")
        self.tree = self.app.tree

    @property
    def level(self):
        return self.app.session.run.level

    @property
    def top(self):
        return (self.app.pages or [self.app.screen])[-1]

    def press(self, key):
        for is_down in (True, False):
            self.tree.input.key(key, is_down)
            self.tree.step()

    def choose(self, *texts):
        for text in texts:
            buttons = [node for node in self.top.walk() if isinstance(node, Button)]
            (wanted,) = (button for button in buttons if button.text == text)
            for _ in buttons:
                if not wanted.has_focus:
                    self.press("down")
            assert wanted.has_focus
            self.press("enter")

    def complete(self, phases):
        for _ in range(phases):
            self.level.complete_phase()
            self.tree.step()


@pytest.fixture
def launch(content, saves_folder):
    """Quit the game if it is running, and start it again."""
    players = []

    def launch():
        if players:
            players.pop().app.shut_down()
        players.append(Player(content, saves_folder))
        return players[0]

    yield launch
    players.pop().app.shut_down()


def test_barrage_is_reached_from_the_main_menu_and_starts_on_regular(launch):
    player = launch()
    player.app.go_to("invaders/menu")
    player.choose("Barrage", "Play")
    level = player.level
    assert (level.game, level.difficulty, level.number, level.score) == ("barrage", 1, 1, 0)


@pytest.mark.parametrize(("presses", "difficulty"), [(1, 2), (2, 3), (3, 0)])
def test_the_difficulty_chosen_in_options_is_played_and_remembered(launch, presses, difficulty):
    launch().choose("Options", *["Difficulty"] * presses, "Back")
    player = launch()
    player.choose("Play")
    assert player.level.difficulty == difficulty


@pytest.mark.parametrize(
    ("done", "clock", "abilities"),
    [(1, 30, {"power"}), (2, 60, {"power"}), (3, 90, {"power", "ultimate", "dash"})],
)
def test_the_record_starts_the_next_phase_with_its_abilities_and_score_zero(launch, done, clock, abilities):
    player = launch()
    player.choose("Play")
    player.level.add_points(700)
    player.complete(done)
    player = launch()
    player.choose("Options", "Record")
    level = player.level
    assert (level.number, int(level.clock), level.score) == (done + 1, clock, 0)
    assert (level.ship.abilities, level.ship.ultimates_left) == (abilities, 3)


def test_the_record_keeps_the_furthest_phase(launch):
    for done in (3, 1, 0):
        player = launch()
        player.choose("Play")
        player.complete(done)
    player = launch()
    player.choose("Options", "Record")
    assert player.level.number == 4


@pytest.mark.parametrize(("done", "says"), [(0, "no record"), (4, "All 4 phases are completed")])
def test_with_no_record_or_all_four_done_it_says_so(launch, done, says):
    player = launch()
    player.choose("Play")
    player.complete(done)
    player = launch()
    player.choose("Options", "Record")
    assert player.app.session is None
    assert says in player.tree.find(RecordButton).hint


def test_each_difficulty_keeps_its_own_high_score_on_the_start_screen_and_in_the_hud(launch):
    for points in (900, 400, 0, 50):
        player = launch()
        player.choose("Options", "Difficulty", "Back", "Play")
        player.level.add_points(points)
        player.tree.step()
    for shown in ("000900", "000400", "000000", "000050"):
        player = launch()
        player.choose("Options", "Difficulty", "Back")
        assert player.top.get_node("%HighScore").text == shown
        player.choose("Play")
        player.level.add_points(0 if shown == "000000" else 10)
        player.tree.step()
        assert player.level.get_node("HUD/Overlay/Board").high_score.text == shown


def test_escape_stops_the_clock_until_continue(launch):
    player = launch()
    player.choose("Play")
    player.press("escape")
    clock = player.level.clock
    player.tree.run_for(1)
    assert player.level.clock == clock
    player.choose("Continue")
    assert player.level.clock > clock


@pytest.mark.parametrize(("result", "title"), [("win", "You win!"), ("lose", "Game over")])
def test_the_result_screen_restarts_in_place(launch, result, title):
    player = launch()
    player.choose("Play")
    level = player.level
    level.add_points(150)
    player.complete(3)
    getattr(level, result)()
    player.tree.run_for(1.5 + level.ending_seconds * (result == "win"))
    assert (player.top.heading.text, player.top.score.text) == (title, "150")
    player.choose("Restart")
    assert player.level is level
    assert (level.result, level.number, level.score, level.high_score) == ("running", 1, 0, 150)
    assert not level.ship.abilities


@pytest.mark.parametrize("done", range(5))
def test_every_phase_reached_can_be_started_and_no_other(launch, done):
    player = launch()
    player.choose("Play")
    player.complete(done)
    started = []
    for title in ("1  OVER THE NIGHT SEA", "2  INTO THE STORM", "3  THE SWARM", "4  THE CITADEL"):
        player = launch()
        player.choose("Choose a phase", title)
        if player.app.session is not None:
            started.append(player.level.number)
    assert started == [1, 2, 3, 4][: done + 1]


def test_the_list_of_phases_says_when_the_level_has_mistakes(tmp_path):
    write(tmp_path, "scene: barrage/stage\ndifficulty: hard", "levels/barrage.yaml")
    player = Player(Content(tmp_path), None)
    player.choose("Choose a phase")
    assert [button.detail for button in player.top.get_node("Menu").buttons] == ["has mistakes", ""]


def test_the_result_waits_for_the_ending_unless_it_is_skipped(launch):
    player = launch()
    player.choose("Play")
    player.level.win()
    player.tree.run_for(2)
    assert not player.app.pages
    player.press("escape")
    player.tree.run_for(3)
    assert [page.heading.text for page in player.app.pages] == ["You win!"]


def test_only_patterns_that_were_met_can_be_practised_after_a_relaunch(launch):
    player = launch()
    player.choose("Barrage Arcade", "Start")
    player.tree.run_for(1)
    player.press("enter")
    player.tree.run_for(5.5)
    stage = player.app.session.run.stage
    stage.complete_phase()
    stage.complete_phase()
    player.tree.run_for(0.1)
    player.app.session.keep()
    player = launch()
    player.choose("Barrage Arcade", "Practise a pattern")
    buttons = [node for node in player.top.walk() if isinstance(node, Button)]
    assert len(buttons) == 13
    assert [button.text for button in buttons if not button.disabled] == ["Bubble Bloom", "Back"]
    player.choose("Bubble Bloom")
    assert player.level.current.boss.form.title == "Bubble Bloom"
    assert player.level.pattern == 1


def test_with_no_pattern_met_the_list_opens_at_its_top_and_says_how_to_unlock_one(launch):
    player = launch()
    player.choose("Barrage Arcade", "Practise a pattern")
    assert player.top.get_node("Menu").focused.hint == "Meet it in Lantern Reef to practise it."


def test_the_difficulty_is_changed_on_the_start_screen(launch):
    player = launch()
    player.choose("Difficulty", "Play")
    assert player.level.difficulty == 2


def test_changing_the_difficulty_in_the_arcades_menu_shows_its_high_score_and_plays_it(launch):
    player = launch()
    player.app.play("campaigns/barrage_arcade", {"ship": "kestrel"})
    player.level.add_points(700)
    player.level.lose()
    player.tree.step()
    player.app.go_to("barrage/menu")
    player.choose("Barrage Arcade")
    menu = player.top.get_node("Menu")
    assert menu.buttons[0].detail == "700"
    player.choose("Difficulty")
    assert (menu.buttons[0].detail, menu.get_node("Difficulty").has_focus) == ("–", True)
    player.choose("Start")
    assert player.level.options["difficulty"] == 2
