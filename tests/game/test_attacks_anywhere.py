"""Bullets, lasers and warnings in every game, and the preview of an attack."""

import pytest

from engine import BulletField, Health, LaserBeam, SpeechBox
from game import Content
from game.barrage.tunables import Tunables
from tests.engine.core.probes import Recorder
from tests.game.playing import Played, follow_tutorial, write

GUN = "Gun: {type: Attack, loop: false, position: %s, steps: [%s]}"
BOSS = (
    "Timeline: {children: {Phase1: {children: {Boss: {scene: barrage/boss, appears_at: 0,"
    " children: {One: {type: BossForm, health: 900, children: {%s}}, Two: {type: BossForm}}}}}}}"
)


@pytest.fixture
def play(content, tmp_path):
    def play(base, children, **options):
        root = "type: Level" if base is None else f"scene: {base}"
        return Played(content, write(tmp_path, f"{root}\nchildren: {{{children}}}"), **options)

    return play


@pytest.mark.parametrize("step", ["aimed: {speed: 300}", "laser: {aim: true, warn: 0.4, seconds: 0.1}"])
@pytest.mark.parametrize(
    ("base", "place", "event"),
    [
        ("levels/invaders", [300, 200], "player_hit"),
        ("barrage/stage", [300, 200], "player_hit"),
        ("haunt/house", [150, 100], "fear_changed"),
    ],
)
def test_an_attack_hurts_the_player_of_any_game(play, base, place, event, step):
    run = play(base, GUN % (place, step))
    run.hold(0.2)
    assert not run.events(event)
    run.hold(0.5)
    assert len(run.events(event)) == 1


def test_by_the_first_rules_an_attack_with_no_field_fires_nothing(play):
    run = play("levels/invaders", GUN % ([300, 200], "ring: {}"))
    run.tree.rules = 1
    run.hold(0.1)
    assert run.tree.find(BulletField) is None


@pytest.mark.parametrize("base", [None, "barrage/stage"])
def test_a_players_attack_hits_targets_and_not_the_player(play, base):
    crate = (
        "Crate: {type: Area, position: [250, 200], children: {Health: {type: Health, hits: 2, points: 7}}}"
    )
    gun = "Gun: {type: Attack, hurts: targets, position: [320, 310], steps: [aimed: {speed: 400}, wait: 0.2]}"
    run = play(base, f"{crate}, {gun}")
    run.hold(1)
    assert (run.tree.find(Health), run.level.score, run.events("player_hit")) == (None, 7, [])


def test_barrage_feeds_its_difficulty_to_patterns(play):
    run = play(
        "barrage/stage", GUN % ([320, 90], "ring: {count: {base: 2, per_difficulty: 4}}"), difficulty=2
    )
    run.hold(0.1)
    assert run.level.combat.enemy_bullets.count == 10


@pytest.mark.parametrize(("gap", "hits"), [(-0.2, 1), (0.2, 0)])
def test_a_laser_hits_only_the_small_hitbox(play, content, gap, hits):
    x = 325 + content.new_tree(1).get(Tunables).ship.radius + gap
    run = play("barrage/stage", GUN % ([x, 90], "laser: {seconds: 0.2}"))
    run.hold(1.5)
    assert len(run.events("player_hit")) == hits


@pytest.mark.parametrize(("base", "y"), [("barrage/stage", 310), ("levels/invaders", 326)])
def test_a_fast_sweep_does_not_jump_over_the_player(play, base, y):
    run = play(
        base, GUN % ([320, y - 250], "laser: {warn: 0.4, angle: -50, sweep: 120, seconds: 0.1, width: 2}")
    )
    run.hold(0.6)
    assert len(run.events("player_hit")) == 1


@pytest.mark.parametrize(("keys", "hits"), [(["right"], 1), (["right", "dash"], 0)])
def test_a_dash_passes_a_laser(play, keys, hits):
    phase = "Timeline: {children: {Phase1: {grants: [dash]}}}, "
    run = play("barrage/stage", phase + GUN % ([340, 90], "laser: {warn: 0.4, seconds: 9}"))
    run.hold(0.5)
    run.hold(0.6, *keys)
    assert run.level.ship.position.x > 350
    assert len(run.events("player_hit")) == hits


def test_a_laser_goes_with_a_beaten_form_and_a_stopped_attack(play):
    run = play("barrage/stage", BOSS % (GUN % ([0, 0], "laser: {angle: 90, seconds: 99}")))
    run.until(lambda: any(each.is_hot for each in run.level.combat.hostile_lasers))
    beam, boss = run.tree.find(LaserBeam), run.level.current.boss
    while boss.form_number == 1:
        boss.take_hit("regular")
    assert (beam.is_hot, beam.is_visible_in_tree, run.level.combat.hostile_lasers) == (False, False, [])
    beam.parent.stop()
    assert run.tree.find(LaserBeam) is None


@pytest.mark.parametrize("laser", ["aim: true, width: 20", "aim: true, angle: -10, sweep: 18, seconds: 2"])
def test_the_bot_dodges_lasers(play, laser):
    level = GUN % ([320, 60], f"repeat: {{times: 4, do: [laser: {{{laser}}}]}}")
    still, bot = play("barrage/stage", level), play("barrage/stage", level)
    still.hold(9)
    bot.bot_plays(9)
    assert still.events("player_hit")
    assert not bot.events("player_hit")


def test_reduced_flashes_take_the_white_core_from_a_laser(play):
    run = play(None, GUN % ([320, 60], "laser: {}"))
    run.hold(1.5)
    for is_reduced in (False, True):
        run.tree.display.reduced_flashes = is_reduced
        colors, canvas = [], Recorder()
        canvas.rect = lambda box, color, colors=colors: colors.append(tuple(color))
        run.tree.draw(canvas)
        assert ((1, 1, 1, 1) in colors) != is_reduced


@pytest.mark.parametrize(("base", "shown"), [("levels/invaders", ["Duck"]), ("barrage/stage", [])])
def test_an_announcement_shows_in_a_speech_box_unless_the_hud_has_it(play, base, shown):
    run = play(base, GUN % ([320, 60], "announce: {text: Duck}"))
    run.hold(0.5)
    assert [box.text for box in run.tree.find_all(SpeechBox)] == shown


def test_a_long_warning_fits_its_band(play):
    run = play("barrage/stage", GUN % ([320, 60], f"announce: {{text: {'Look out ' * 40}}}"))
    run.hold(0.1)
    canvas = Recorder()
    canvas.swarm = lambda *arrays: None
    run.tree.draw(canvas)
    band, label = (run.level.get_node(f"HUD/Warning/{name}") for name in ("Band", "WarningText"))
    height = canvas.text_size(label.text, label.wrap).y
    assert band.position.y < label.position.y < label.position.y + height < band.position.y + band.size.y


def test_a_bullet_with_children_still_loads_and_is_shown_how_to_split(content, tmp_path):
    content.library.load(write(tmp_path, "type: BulletStyle\nchildren: {Burst: {type: Node}}"))
    assert any("life: [" in str(each) for each in content.library.warnings)


def test_the_page_on_bullets_previews_its_attacks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_tutorial("bullets.md#Attacks in any game")
    for name in ("shells", "searchlight"):
        run = Played(Content(tmp_path / "mine"), tmp_path / f"mine/scenes/{name}.yaml")
        run.hold(6)
        target = run.level.get_node("Target")
        assert target.hits
        run.hold(0.5, "left")
        assert target.position.x < 300


def test_the_preview_starts_a_finished_attack_again(content, tmp_path):
    run = Played(content, write(tmp_path, "type: Attack\nloop: false\nsteps: [ring: {count: 3, speed: 1}]"))
    run.hold(2.5)
    assert run.tree.find(BulletField).count == 6
