import pytest

from engine import Button, ContentError, Label
from game import Run
from game.shell.app import App
from game.shell.saves.profile import Profile

TWO_ROOMS = ["#" * 22, *["#" + "." * 14 + "#" + "." * 5 + "#"] * 5, "#" * 22]


def play_out(content, level, seed, is_bot):
    events = []
    run = Run(content, level, seed, on_event=lambda name, fields: events.append(name))
    while not run.is_over:
        run.step(run.bot_actions() if is_bot else ())
    return run.level.result, events


def mistakes(night, *args, **options):
    with pytest.raises(ContentError) as caught:
        night(*args, **options)
    return [(at.excerpt.strip().split(":")[0], message) for at, message in caught.value.mistakes]


def test_the_bot_wins_the_first_house_with_the_broom(content):
    result, events = play_out(content, "haunt", 1, is_bot=True)
    assert result == "won"
    assert "ghost_dispelled" in events


@pytest.mark.parametrize("level", ["manor", "cellar", "orangery"])
@pytest.mark.slow
def test_the_bot_wins_each_other_house_on_some_seed(content, level):
    assert any(play_out(content, f"levels/{level}", seed, is_bot=True)[0] == "won" for seed in range(1, 9))


def test_an_idle_player_loses(content):
    assert play_out(content, "haunt", 1, is_bot=False)[0] == "lost"


def test_playing_again_in_place_is_the_same_as_a_fresh_night(content):
    used, fresh = Run(content, "haunt", 9), Run(content, "haunt", 4)
    level = used.level
    for _ in range(400):
        used.step(used.bot_actions())
    used.restart(4)
    for _ in range(600):
        for run in (used, fresh):
            run.step(run.bot_actions())
    assert used.level is level
    assert used.checksum() == fresh.checksum()


def test_the_view_follows_grandma_through_a_house_larger_than_the_screen(night):
    game = night(["." * 80] * 30, Grandma=(40, 15))
    game.play(1, "right")
    game.play(0)
    assert (game.grandma.global_position + game.tree.camera_offset).distance_to((320, 200)) < 2


@pytest.mark.parametrize("name", ["Grandma", "Girl", "Broom", "Shaker", "Lair1"])
def test_check_catches_anything_placed_in_a_wall_at_its_line(night, name):
    [(line, message)] = mistakes(night, **{name: (0, 2)})
    assert line == name
    assert message == (
        f"`{name}`, at [8, 40], is in a wall (`#`, column 0 and row 2 of the map, from 0);"
        " the nearest floor is at `position: [24, 40]`"
    )


def test_check_catches_a_thing_outside_the_map(night):
    [(line, message)] = mistakes(night, nodes="Doll: {scene: haunt/object, position: [9000, 40]}")
    assert line == "Doll"
    assert "is outside the map, which is 352 by 112 pixels" in message


def test_check_catches_an_objective_that_cannot_be_reached_at_its_line(night):
    nodes = "Cake: {scene: haunt/objective, position: [296, 56]}"
    [(line, message)] = mistakes(night, TWO_ROOMS, nodes, Lair1=(12, 5))
    assert line == "Cake"
    assert message.startswith("`Cake` cannot be reached from where `Girl` starts")


def test_check_catches_a_lair_and_a_tool_that_are_walled_off(night):
    assert [line for line, _ in mistakes(night, TWO_ROOMS, Broom=(18, 2))] == ["Broom", "Lair1"]


def test_a_wall_drawn_over_an_inherited_thing_is_reported_in_the_designers_own_file(content):
    rows = "\n".join(f"      {row}" for row in ["." * 11, ".#" + "." * 9, *["." * 11] * 4])
    with pytest.raises(ContentError) as caught:
        content.library.parse(f"scene: haunt/house\nchildren:\n  House:\n    rows: |\n{rows}")
    [(at, message)] = caught.value.mistakes
    assert (at.file, at.line, at.column) == ("<text>", 6, 8)
    assert message.startswith("`Girl`, at [24, 24], is in a wall")


def test_ragged_rows_are_reported_without_guesses_about_what_stands_on_them(night):
    [(_, message)] = mistakes(night, ["." * 22, ".", *["." * 22] * 5])
    assert message.startswith("ragged rows")


def buttons(node):
    return {each.text: each for each in node.walk() if isinstance(each, Button)}


@pytest.fixture
def app(content):
    app = App(content, Profile())
    app.go_to("haunt/menu")
    return app


def test_the_menu_has_new_game_options_controls_and_quit(app):
    assert {"New Game", "Options", "Controls", "Quit"} <= set(buttons(app.screen))
    buttons(app.screen)["New Game"].press()
    assert app.session.run.level.title == "The Cottage"


def test_controls_shows_every_key_as_it_is_bound_now(app, content):
    from engine.backend.batch import Batch

    app.profile.settings.bind("grab", "q")
    buttons(app.screen)["Controls"].press()
    Batch(content.folders).collect(app.tree)
    keys = {label.name: label.text for label in app.pages[-1].walk() if isinstance(label, Label)}
    assert (keys["Grab"], keys["Up"]) == ("Q, Pad X", "↑, W, Pad ↑")


def test_the_held_key_option_is_off_at_first(app):
    assert not app.profile.settings.option("resume_held_key")


def test_pause_has_resume_and_main_menu(app):
    app.play("haunt")
    app.tree.input.key("escape", True)
    app.tree.step()
    assert list(buttons(app.pages[-1]))[:2] == ["Resume", "Main Menu"]


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_win_and_lose_each_have_play_again_in_place_and_main_menu(app, ending):
    app.play("haunt")
    level = app.session.run.level
    app.tree.run_for(1)
    getattr(level, ending)()
    app.tree.run_for(2)
    assert list(buttons(app.pages[-1]))[-3:-1] == ["Play Again", "Main Menu"]
    buttons(app.pages[-1])["Play Again"].press()
    assert app.session.run.level is level
    assert (level.result, level.seconds_left) == ("running", 60)


def test_the_best_result_of_each_house_is_kept_and_listed(app):
    app.play("levels/manor")
    app.session.run.level.add_points(700)
    app.tree.step()
    app.session.run.level.win()
    app.tree.step()
    app.go_to("haunt/menu")
    buttons(app.screen)["Houses"].press()
    listed = {text: button.detail for text, button in buttons(app.pages[-1]).items()}
    assert listed == {
        "The Cottage": "–",
        "The Manor": "★ 700",
        "Attic and Cellar": "–",
        "The Orangery": "–",
        "Back": "",
    }
