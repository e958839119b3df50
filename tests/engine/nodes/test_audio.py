import pytest

from engine import Camera, CanvasLayer, Music, Node2D, Sound, Vec2


def test_a_sound_plays_with_its_volume_and_pitch_and_belongs_to_its_node(tree):
    sound = tree.add(Sound(sound="horn", volume=0.5, pitch=2))
    assert not tree.speaker.effects
    sound.play(pitch=1.5)
    assert list(tree.speaker.effects) == [(sound, "horn", 0.5, 3, 0)]


def test_autoplay_plays_once(tree):
    tree.add(Sound(sound="horn", autoplay=True))
    tree.step(5)
    assert len(tree.speaker.effects) == 1


def test_a_sound_with_no_file_is_silent(tree):
    tree.add(Sound()).play()
    assert not tree.speaker.effects


def test_variation_strays_within_bounds_and_leaves_the_rules_chance_alone(tree):
    sound, before = tree.add(Sound(sound="horn", variation=0.1)), tree.random.getstate()
    for _ in range(20):
        sound.play()
    pitches = {effect.pitch for effect in tree.speaker.effects}
    assert len(pitches) == 20
    assert 0.9 <= min(pitches) < 1 < max(pitches) <= 1.1
    assert tree.random.getstate() == before


def heard(tree):
    return [track.music for track in tree.speaker.tracks.values()][-1]


def test_the_music_that_started_last_is_heard_until_it_leaves(tree):
    tree.add(Music(music="calm"))
    tense = tree.add(Music(music="tense"))
    assert heard(tree) == "tense"
    tense.free()
    assert heard(tree) == "calm"


def test_playing_again_takes_the_lead_and_stopping_is_silence(tree):
    first, _ = tree.add(Music(music="calm")), tree.add(Music(music="tense"))
    first.play("waltz")
    assert heard(tree) == "waltz"
    first.stop()
    assert heard(tree) == ""


def test_loop_points_go_with_the_track_that_they_were_given_for(tree):
    music = tree.add(Music(music="day", loop_start=2, loop_end=9))
    points = []
    for name in ("day", "night", "day"):
        music.play(name)
        points.append(tree.speaker.tracks[music][3:5])
    assert points == [(2, 9), (None, None), (2, 9)]


def pan_under(tree, parent, at=None, **properties):
    parent.add_child(sound := Sound(sound="horn", **properties))
    sound.play(at=at)
    return tree.speaker.effects[-1].pan


@pytest.mark.parametrize(("x", "pan"), [(-900, -0.8), (160, -0.4), (320, 0), (640, 0.8)])
def test_a_sound_is_panned_to_the_node_that_it_is_under(tree, x, pan):
    assert pan_under(tree, tree.add(Node2D(position=(x, 50)))) == pytest.approx(pan)


def test_a_sound_with_no_place_or_no_panning_is_in_the_middle(tree):
    assert pan_under(tree, tree.root) == 0
    assert pan_under(tree, tree.add(Node2D())) == 0
    assert pan_under(tree, tree.add(Node2D(position=(5, 5))), panning=0) == 0


def test_a_sound_can_be_played_from_a_point(tree):
    assert pan_under(tree, tree.root, at=Vec2(480, 0), panning=1) == 0.5


def test_panning_follows_the_camera_except_in_a_hud(tree):
    tree.add(Camera(position=(320, 0)))
    assert pan_under(tree, tree.root, at=Vec2(480, 0), panning=1) == -0.5
    assert pan_under(tree, tree.add(CanvasLayer()), at=Vec2(480, 0), panning=1) == 0.5
