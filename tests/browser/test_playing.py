import numpy as np
import pytest

from tests.browser.playing import HERO, IN_PLAY, picture, place_of, play, ticks


@pytest.mark.parametrize("game", ["invaders", "barrage", "haunt"])
def test_a_game_starts_moves_and_pauses_by_keys(tab, game):
    keys = tab.page.keyboard
    tab.run(f"app.go_to_game({game!r})")
    keys.press("Enter")
    tab.wait_until(IN_PLAY)
    assert tab.value("app.game.name") == game
    x, _ = tab.value(HERO)
    keys.down("KeyA")
    tab.wait_until(f"{HERO}.x < {x} - 4")
    keys.up("KeyA")
    tab.wait_until("not app.session.run.tree.input.held")
    keys.press("Escape")
    tab.wait_until("app.tree.paused")


def test_a_replay_that_is_taken_over_rewinds(tab):
    play(tab)
    tab.run("app.tree.step(250); app.watch(); app.tree.step(200); app.screen.taken_over.emit()")
    assert tab.value("app.session.run.tree.ticks") > 150
    tab.page.keyboard.down("KeyR")
    tab.wait_until("app.session.run.tree.ticks < 150")
    tab.page.keyboard.up("KeyR")


def test_the_second_player_has_the_arrows(tab):
    tab.run("app.play('campaigns/haunt_nights', {'players': 2})")
    tab.wait_until(IN_PLAY)
    tab.page.keyboard.down("ArrowLeft")
    tab.wait_until("app.session.run.tree.input.held == ('left_2',)")
    tab.page.keyboard.up("ArrowLeft")


def test_f11_fills_the_screen_and_the_option_follows_the_browser(tab):
    tab.page.keyboard.press("F11")
    tab.page.wait_for_function("document.fullscreenElement")
    tab.page.evaluate("document.exitFullscreen()")
    tab.wait_until("not app.profile.settings.option('fullscreen')")


def test_the_mouse_presses_a_button(tab):
    tab.page.mouse.click(*place_of(tab, "%Options"))
    tab.wait_until("list(app.sources.values())[-1] == 'scenes/ui/options'")


def test_a_gamepad_plays_and_unplugging_it_pauses(tab):
    tab.page.evaluate(
        """window.pad = {index: 0, axes: [0, 0], buttons: Array.from({length: 17}, () => ({value: 0}))};
        pad.buttons[0].value = 1;
        void (navigator.getGamepads = () => [pad])"""
    )
    tab.wait_until(IN_PLAY)
    x, _ = tab.value(HERO)
    tab.page.evaluate("pad.buttons[0].value = 0; pad.axes[0] = 1")
    tab.wait_until(f"{HERO}.x > {x} + 4")
    tab.page.evaluate("pad = null")
    tab.wait_until("app.tree.paused")


LOUDNESS = """() => {
    const context = invaders.page.sound.context;
    const meters = [0, 1].map(() => new AnalyserNode(context, {fftSize: 32768}));
    const splitter = new ChannelSplitterNode(context, {numberOfOutputs: 2});
    meters.forEach((meter, side) => splitter.connect(meter, side));
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target, ...rest) {
        return connect.call(this, target === context.destination ? splitter : target, ...rest);
    };
    window.peaks = () => meters.map((meter) => {
        const levels = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(levels);
        return Math.max(...levels);
    });
}"""


def test_an_effect_is_heard_on_its_side_and_music_on_both(tab):
    tab.page.keyboard.press("ShiftLeft")
    tab.page.wait_for_function("document.body.dataset.sounds && invaders.page.sound.isRunning")
    tab.run("app.screen.get_node('Music').free(); site.window._mixer.stop()")
    tab.page.evaluate(LOUDNESS)
    again = "app.tree.speaker.play('ui/accept', pan=-1)"
    heard = "code => (invaders.python.runPython(code), peaks()[0] > 0.01 && peaks())"
    assert tab.page.wait_for_function(heard, arg=again, polling=100).json_value()[1] == 0
    tab.run("app.go_to_game('haunt')")
    tab.page.wait_for_function("peaks()[1] > 0.01", polling=100)


def test_a_hidden_tab_pauses_and_falls_silent(tab):
    tab.page.keyboard.press("ShiftLeft")
    play(tab)
    hide = """value => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tab.page.evaluate(hide, True)
    tab.page.wait_for_function("!invaders.page.sound.isRunning")
    tab.page.evaluate(hide, False)
    tab.wait_until("app.tree.paused")


def test_a_lost_context_pauses_and_comes_back_with_the_same_picture(tab):
    play(tab)
    tab.page.evaluate("window.loser = invaders.page.graphics.gl.getExtension('WEBGL_lose_context')")
    tab.run("from game import Run; still = Run(app.content, 'haunt', 1).tree")
    before = picture(tab, "still")
    tab.page.evaluate("loser.loseContext()")
    tab.wait_until("app.tree.paused")
    tab.page.evaluate("loser.restoreContext()")
    tab.wait_until("not site.window._is_hidden")
    ticks(tab)
    assert np.asarray(before).any()
    assert picture(tab, "still") == before


def test_a_letter_that_the_pixel_font_lacks_comes_from_the_browser(tab):
    tab.run("from engine.assets.faces import system_glyph, _box")
    assert tab.value("system_glyph('Ж', 11).image not in (None, _box(11).image)")


def test_without_webgl_2_the_page_says_so(browser, collection):
    page = browser.new_page()
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(collection)
    page.wait_for_selector("body[data-state=unsupported]")
    assert "needs WebGL 2" in page.inner_text("#message")
    page.close()
