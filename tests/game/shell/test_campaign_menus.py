"""A campaign's menu, its word for a stage, and the mouse on its cards."""

import pytest

from engine import Panel, SpeechBox, Vec2
from game import Content, Run
from game.shell.nodes import CampaignMenu
from game.shell.run.campaign.interludes import CardView, ChoiceView
from game.shell.run.playback import first_difference, replay_run
from tests.game.shell.keys import Person


@pytest.fixture
def me(content, saves_folder):
    person = Person.launch(content, saves_folder)
    yield person
    person.profile.flush()


def click(me, at):
    for pressed in (True, False):
        me.tree.input.key("mouse_left", pressed, at)
    me.tree.step(2)


def test_a_campaigns_menu_says_that_a_stage_has_mistakes_and_start_shows_them(tmp_path, saves_folder):
    stage = tmp_path / "mine/levels/haunt_nights/castle.yaml"
    stage.parent.mkdir(parents=True)
    stage.write_text("type: Nonsense\n")
    me = Person.launch(Content(tmp_path / "mine"), saves_folder)
    me.app.open("haunt/nights")
    assert me.button("Start").detail == "has mistakes"
    me.choose("Start")
    assert "Nonsense" in str(me.app.messages.problem)


def test_a_campaign_that_inherits_is_described_in_its_menu(tmp_path, saves_folder):
    (tmp_path / "campaigns").mkdir()
    (tmp_path / "campaigns/week.yaml").write_text("scene: campaigns/barrage_arcade\nstage_word: day\n")
    me = Person.launch(Content(tmp_path), saves_folder)
    menu = me.tree.add(CampaignMenu(campaign="campaigns/week"))
    assert menu.focused.hint.startswith("3 days.")


def test_cards_and_the_result_use_the_campaigns_word_for_a_stage(me):
    me.app.play("campaigns/haunt_nights")
    assert "Night 1 of 7" in me.level.interlude.status
    me.until(lambda: me.run.stage)
    me.run.stage.lose("She fled.")
    me.tree.step(2)
    assert me.level.reason == "Night 1: She fled."


def test_a_card_types_its_lines_and_its_backdrop_speaks_in_another_box(tmp_path):
    (tmp_path / "campaigns").mkdir()
    (tmp_path / "campaigns/talk.yaml").write_text(
        "type: Campaign\n"
        "backdrop: {type: Sequence, steps: [wait: 0.1, say: Behind]}\n"
        f"parts: [card: {{lines: [text: {'a' * 200}, text: Bye]}}, stage: pincer]"
    )
    run = Run(Content(tmp_path), "campaigns/talk", seed=1)
    for _ in range(50):
        run.step()
    shown = {box.text[: box.visible_letters] for box in run.tree.find_all(SpeechBox)}
    assert shown == {"a" * 75, "Behind"}
    box = run.tree.find(SpeechBox)
    for expected in ("a" * 200, "B"):
        run.step(["ui_accept"])
        run.step()
        assert box.text[: box.visible_letters] == expected


def test_the_mouse_takes_an_offer_and_turns_a_card_and_the_replay_has_both(me, content):
    me.app.play("campaigns/haunt_nights", {"stage": 2})
    choice = me.level.interlude
    assert isinstance(choice, ChoiceView)
    me.tree.run_for(1)
    me.tree.input.move_mouse(choice.buttons[1].position)
    me.tree.step(2)
    click(me, Vec2(5, 5))
    assert (choice.cursor, me.level.taken) == (1, ())
    click(me, choice.buttons[2].position)
    assert me.level.upgrades[me.level.taken[0]] is choice.offers[2]
    me.tree.run_for(1)
    assert isinstance(me.level.interlude, CardView)
    click(me, Vec2(5, 5))
    assert me.run.stage is not None
    me.tree.run_for(1)
    replay = me.run.recorder.replay
    again = replay_run(content, replay, "clicks")
    assert first_difference(again, replay) is None
    assert again.level.taken == me.level.taken


@pytest.mark.parametrize("page", ["invaders/arcade", "barrage/arcade/menu", "haunt/nights"])
def test_the_credits_can_be_read_without_winning(me, page):
    me.app.open(page)
    me.choose("Credits")
    assert "The invaders project" in me.labels
    me.choose("Back")
    assert "Start" in me.buttons


def test_the_result_grows_by_no_more_than_its_continue_row(me):
    me.app.play("campaigns/haunt_nights", {"stage": 2, "chosen": ("",)})
    me.until(lambda: me.run.stage)
    me.run.stage.lose()
    me.see_result()
    panel = me.front.children_of_type(Panel)[0]
    below = panel.position.y + panel.size.y - me.menu.buttons[-1].global_position.y
    assert me.buttons[0] == "Continue from night 2"
    assert me.menu.button_size.y < below < 1.5 * me.menu.button_size.y
