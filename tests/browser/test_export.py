"""A campaign that the editor made, played from the site that the editor exports."""

from game.studio.editor.campaigns import PartEdits, new_campaign
from game.studio.editor.model import Editor
from game.studio.editor.web_export import Order, export
from game.studio.web.build import BuiltSite
from tests.browser.playing import IN_PLAY, shoot_until_a_score
from tools.browser import Tab

CAMPAIGN = "app.session.run.level"
BOT_PLAYS_A_STAGE = """
run = app.session.run
while run.level.view and not run.is_over:
    run.step(run.bot_actions())
"""


def go_on(tab):
    """Dismiss a card, or take an upgrade, once it takes a press."""
    tab.wait_until(f"{CAMPAIGN}.interlude and {CAMPAIGN}.interlude.is_armed")
    tab.page.keyboard.press("Space")
    tab.wait_until(f"{CAMPAIGN}.view")


def test_a_campaign_from_the_editor_is_played_from_its_export(desktop, sites, host, tmp_path):
    editor = Editor(tmp_path / "mine")
    new_campaign(editor, "Duo", editor.content.catalog.games["invaders"])
    PartEdits(editor).add_choice(None)
    PartEdits(editor).add_new_stage(None)
    assert editor.save()
    site = export(Order(editor.data, "duo", "Duo", "", (sites / "duo",)), tmp_path)
    assert isinstance(site, BuiltSite), site

    tab = Tab(desktop, f"{host.url}/duo/")
    menu = tab.value("[button.text for button in app.screen.get_node('%Menu').buttons]")
    assert menu == ["Duo", "Options", "Replays"]
    tab.page.keyboard.press("Enter")
    tab.wait_until(IN_PLAY)
    go_on(tab)
    shoot_until_a_score(tab)
    tab.run(BOT_PLAYS_A_STAGE)
    assert not tab.value("run.is_over")
    go_on(tab)
    assert tab.value(f"[{CAMPAIGN}.number, len({CAMPAIGN}.taken)]") == [2, 1]
    assert not tab.errors
    tab.page.close()
