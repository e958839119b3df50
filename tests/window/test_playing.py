import signal

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.shell.saves.profile import Profile


def saved_high_score(folder):
    return Profile(folder).scores.high_score("invaders")


def test_a_visit_goes_through_menu_play_pause_loss_restart_and_relaunch(launch, saves_folder):
    game = launch("--seed", 0)
    game.wait_for(scene="invaders/menu")
    assert "000000" in game.status["texts"]

    game.press("Return")
    game.wait_for(scene="Session", score=0)
    level = game.status["level"]
    game.score_some()

    game.press("Escape")
    game.wait_for(scene="invaders/pause")
    ticks = game.status["ticks"]
    game.wait_ticks(20)
    assert game.status["ticks"] == ticks
    game.press("Return")
    game.wait_for(scene="Session")

    game.wait_for(scene="invaders/result")
    score = game.status["score"]
    assert {"Game over", str(score), "You have a new highscore"} <= set(game.status["texts"])

    game.press("Return")
    game.wait_for(scene="Session", score=0, level=level)
    game.press("Escape")
    game.wait_for(scene="invaders/pause")
    game.press("Down", "Return")
    game.wait_for(scene="invaders/menu")
    game.press("Up", "Return")
    assert (game.exit_status(), game.errors) == (0, "")

    assert f"{score:06}" in launch().status["texts"]
    assert saved_high_score(saves_folder) == score > 0


def test_a_run_recorded_in_the_window_verifies_without_one(launch, tmp_path):
    replay = tmp_path / "run.replay"
    game = launch("play", "data/levels/barrage.yaml", "--record", replay)
    game.xdotool("keydown", "space", "keydown", "Left")
    game.wait_ticks(30, "ticks")
    game.press("Escape")
    game.wait_for(scene="barrage/pause")
    game.xdotool("keyup", "Left", "key", "Escape", "keydown", "Right")
    game.wait_for(scene="Session")
    # A stall, which the game makes up for with several ticks a frame.
    for each in (signal.SIGSTOP, signal.SIGCONT):
        game.process.send_signal(each)
        game.picture()
    game.wait_ticks(60, "ticks")
    game.click_close_button()
    assert game.exit_status() == 0

    result = CliRunner().invoke(main, ["replay", str(replay), "--verify"])
    assert result.exit_code == 0
    assert f"verified: {game.status['ticks']} ticks" in result.output


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "close button"])
def test_being_ended_in_mid_game_is_a_clean_exit_with_the_score_kept(launch, saves_folder, ending):
    game = launch("play", "data/levels/invaders.yaml", "--seed", 1)
    game.score_some()
    if ending == "close button":
        game.click_close_button()
    else:
        game.process.send_signal(getattr(signal, ending))
    assert (game.exit_status(), game.errors) == (0, "")
    assert saved_high_score(saves_folder) == game.status["score"] > 0
    assert (saves_folder / "replays" / "last.replay").exists()


def test_the_high_score_survives_a_kill_in_mid_game(launch, saves_folder):
    game = launch("play", "data/levels/invaders.yaml", "--seed", 1)
    game.score_some()
    score = game.status["score"]
    game.wait_until((saves_folder / "scores.json").exists)
    game.end()
    assert 0 < saved_high_score(saves_folder) <= max(score, game.status["score"])


def test_losing_focus_pauses_and_no_key_sticks_then_or_when_released_with_shift_down(launch):
    game = launch("play", "data/levels/invaders.yaml")
    game.xdotool("keydown", "z")
    game.wait_for(held=["fire"])
    game.lose_focus()
    game.wait_for(scene="invaders/pause", held=[])
    game.xdotool("keyup", "z")
    game.focus()
    game.press("Return")
    game.wait_for(scene="Session")
    assert game.status["held"] == []

    for _ in range(2):
        game.xdotool("keydown", "z", "keydown", "Shift_L")
        game.wait_for(held=["fire", "focus"])
        game.xdotool("keyup", "z", "keyup", "Shift_L")
        game.wait_for(held=[])
