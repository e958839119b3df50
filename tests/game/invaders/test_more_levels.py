"""The levels beside the main game: where they are chosen, and what they save."""

from game.shell.app import App
from game.shell.saves.profile import Profile
from game.shell.ui.lists import LevelList


def open_list(app):
    app.go_to("invaders/menu")
    app.screen.get_node("%Levels").press()
    return {button.text: button for button in app.tree.find(LevelList).buttons}


def test_the_extra_levels_are_chosen_apart_from_the_main_game_and_keep_their_own_high_scores(
    content, saves_folder
):
    app, scores = App(content, Profile(saves_folder)), {}
    assert list(open_list(app)) == ["Mothership", "Pincer", "Back"]
    for title, cell in (("Mothership", (0, 6)), ("Pincer", (2, 1))):
        open_list(app)[title].press()
        assert (app.session.run.level.title, app.session.run.level.high_score) == (title, 0)
        level = app.session.run.level
        level.formation.enemies[cell].shot.emit(cell)
        app.tree.step()
        scores[title] = str(level.score)
    app.shut_down()

    app = App(content, Profile(saves_folder))
    assert {title: open_list(app)[title].detail for title in scores} == scores
    assert scores == {"Mothership": "40", "Pincer": "400"}
    assert app.screen.get_node("%HighScore").text == "000000"
