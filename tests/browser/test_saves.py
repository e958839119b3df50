import zipfile
from pathlib import Path

from tests.browser.playing import download, drop, play, press, shoot_until_a_score, ticks, told
from tools.browser import Tab

MOON = Path(__file__).parents[1] / "fixtures" / "moon.pack"
STORED = "!invaders.site.has_writes() && !invaders.saves.hasChanges"


def test_a_score_and_a_pack_outlast_a_reload_which_downloads_nothing(tab, host, requests):
    drop(tab, "moon.pack", MOON.read_bytes())
    tab.wait_until("app.pages and app.profile.packs.all()")
    play(tab)
    score = shoot_until_a_score(tab)
    tab.page.wait_for_function("document.body.dataset.sounds")
    host.sent.clear()
    tab.page.reload()
    tab.wait_for_menu()
    tab.page.wait_for_function("document.body.dataset.sounds")
    assert tab.value("app.profile.scores.high_score('invaders')") >= score
    assert tab.value("[pack.name for pack in app.profile.packs.all()]") == ["moon"]
    assert tab.value("[path.name for path in app.profile.replays.paths()]")[0] == "last.replay"
    assert host.sent == []
    assert all(url.removeprefix("blob:").startswith(f"{host.url}/") for url in requests)


def test_two_tabs_keep_each_others_scores_and_a_link_opens_a_daily(tab, desktop, collection):
    other = Tab(desktop, f"{collection}?game=haunt&daily=2026-01-02")
    other.wait_until("app.session")
    assert other.value("[app.game.name, app.session.seed]") == ["haunt", 20260102]
    press(other, "link")
    told(other, "on the clipboard")
    assert other.page.evaluate("navigator.clipboard.readText()") == other.page.url
    for each, key in ((tab, "levels/one"), (other, "levels/two")):
        each.run(f"app.profile.scores.submit_score({key!r}, 7); app.profile.scores.file.save_soon()")
    other.page.wait_for_function(STORED, polling=50)
    other.page.close()
    tab.page.bring_to_front()
    saved = "json.load(open('/saves/scores.json'))['high_scores'].keys()"
    tab.wait_until(f"{saved} >= {{'levels/one', 'levels/two'}}")


def test_saves_are_exported_and_imported(tab):
    tab.run("app.profile.scores.submit_score('levels/kept', 9); app.profile.scores.file.save_soon()")
    file = download(tab, "export")
    assert b"levels/kept" in zipfile.ZipFile(file).read("scores.json")
    tab.run("import os; os.remove('/saves/scores.json')")
    tab.page.once("dialog", lambda question: question.accept())
    with tab.page.expect_file_chooser() as chooser:
        press(tab, "import")
    with tab.page.expect_navigation():
        chooser.value.set_files(file)
    tab.wait_for_menu()
    assert tab.value("app.profile.scores.high_score('levels/kept')") == 9


def test_a_file_that_is_no_pack_is_refused_by_its_name_as_text(tab):
    drop(tab, "<img src=x>.pack", b"nothing")
    tab.wait_until("app.messages.problem")
    assert tab.value("str(app.messages.problem)").startswith("<img src=x>.pack")
    assert tab.page.locator("img").count() == 1


def test_full_storage_gives_one_notice_and_the_score_is_stored_when_there_is_room(tab):
    tab.run("said = []; app.profile.notices = type('Kept', (list,), {'append': said.append})()")
    tab.page.evaluate(
        """window.put = IDBObjectStore.prototype.put;
        window.refusals = 0;
        void (IDBObjectStore.prototype.put = () => {
            refusals++;
            throw new DOMException("", "QuotaExceededError");
        })"""
    )
    submit = "app.profile.scores.submit_score('levels/full', {}); app.profile.scores.file.save_soon()"
    for score in (1, 2, 3):
        tab.run(submit.format(score))
        tab.page.wait_for_function(f"refusals >= {score} && {STORED}", polling=50)
    ticks(tab)
    assert [("storage is full" in notice) for notice in tab.value("said")] == [True]
    tab.page.evaluate("void (IDBObjectStore.prototype.put = put)")
    tab.run(f"{submit.format(4)}; import collections; app.profile.notices = collections.deque()")
    tab.page.wait_for_function(STORED, polling=50)
    assert 'levels/full": 4' in tab.page.evaluate(
        """new Promise((resolve) => {
            indexedDB.open("invaders invaders").onsuccess = ({target}) => {
                const range = IDBKeyRange.bound(["/saves/scores.json", 0], ["/saves/scores.json", 1]);
                const request = target.result.transaction("files").objectStore("files").get(range);
                request.onsuccess = () => resolve(new TextDecoder().decode(request.result));
            };
        })"""
    )
