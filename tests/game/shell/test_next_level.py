import pytest

from game import Content
from tests.game.playing import write


def end(me, level, ending="win"):
    me.app.play(level)
    me.tree.step()
    getattr(me.level, ending)()
    me.see_result()
    me.tree.run_for(1)


def test_each_win_offers_the_next_house_first_until_the_last(me):
    end(me, "haunt")
    for title in ("The Manor", "Attic and Cellar", "The Orangery"):
        assert me.menu.focused.text == f"Next: {title}"
        me.press("enter")
        assert (me.level.title, me.level.result, me.app.pages) == (title, "running", [])
        me.level.win()
        me.see_result()
        me.tree.run_for(1)
    assert me.buttons == ["Play Again", "Main Menu", "Watch the replay"]


@pytest.mark.parametrize(("level", "ending"), [("levels/haunt", "lose"), ("levels/barrage", "win")])
def test_no_next_level_is_offered_after_a_loss_or_by_a_page_that_hides_the_button(me, level, ending):
    end(me, level, ending)
    assert not any(text.startswith("Next") for text in me.buttons)


def test_a_designers_house_is_next_by_its_order_and_one_with_mistakes_is_passed_over(launch, tmp_path):
    write(tmp_path, "scene: haunt/house\ntitle: The Lodge\norder: 5", "levels/lodge.yaml")
    write(tmp_path, "scene: haunt/house\norder: 4\nghost_factor: many", "levels/broken.yaml")
    me = launch(content=Content(tmp_path))
    end(me, "levels/orangery")
    assert me.buttons[0] == "Next: The Lodge"
