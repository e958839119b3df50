import struct

import numpy as np
import pytest
import soundfile

from engine.assets import limits, sounds
from engine.assets.media import BadAsset
from engine.assets.sounds import Loop, Stream, check_sound

RATE = 16_000
FORMATS = [("WAV", "PCM_16"), ("FLAC", "PCM_16"), ("OGG", "VORBIS"), ("MP3", "MPEG_LAYER_III")]


def sweep(seconds=0.5, channels=1):
    """No two stretches of it are alike, so one frame out of place shows."""
    time = np.arange(int(seconds * RATE)) / RATE
    left = 0.5 * np.sin(2 * np.pi * (200 * time + 300 * time**2))
    return np.stack([left, -left / 2][:channels], axis=1)


@pytest.fixture
def save(tmp_path):
    def save(sound, kind="WAV", subtype=None, rate=RATE, **options):
        """Named .wav whatever it holds."""
        path = tmp_path / "sound.wav"
        soundfile.write(path, sound, rate, subtype, format=kind, **options)
        return path

    return save


def levels(data):
    return np.frombuffer(data, np.int16).reshape(-1, 2) / 32768


def comments(*tags):
    return struct.pack("<II", 0, len(tags)) + b"".join(struct.pack("<I", len(tag)) + tag for tag in tags)


def add_sampler_loop(path, first, last, direction=0):
    data = path.read_bytes() + b"smpl" + struct.pack("<I28xI8x3I8x", 60, 1, direction, first, last)
    path.write_bytes(data[:4] + struct.pack("<I", len(data) - 8) + data[8:])


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize(
    ("kind", "subtype", "endian"),
    [
        *((kind, subtype, None) for kind, subtype in FORMATS),
        *(("WAV", each, None) for each in ("PCM_U8", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW")),
        *(("WAV", each, None) for each in ("IMA_ADPCM", "MS_ADPCM")),
        ("WAV", "PCM_16", "BIG"),
        ("WAVEX", "PCM_24", None),
        ("RF64", "PCM_16", None),
        ("FLAC", "PCM_24", None),
        ("OGG", "OPUS", None),
    ],
)
def test_every_format_gives_its_sound_in_stereo(save, kind, subtype, endian, channels):
    sound = sweep(channels=channels)
    heard = levels(Stream(save(sound, kind, subtype, endian=endian)).read(len(sound)))
    assert np.abs(heard - sound).mean() < 0.02


def test_a_wav_of_20_bits_plays(save):
    path = save(sweep(), subtype="PCM_24")
    data = path.read_bytes()
    path.write_bytes(data[:34] + b"\x14" + data[35:])
    assert np.abs(levels(Stream(path).read(RATE)) - sweep()).max() < 0.001


@pytest.mark.parametrize("size", [b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f"])
def test_a_wav_that_was_written_to_a_pipe_plays_to_its_end(save, size):
    path = save(sweep())
    data = path.read_bytes()
    path.write_bytes(data[:4] + size + data[8:40] + size + data[44:])
    assert len(levels(Stream(path).read(RATE))) == len(sweep())


def test_a_float_that_is_too_loud_is_clipped_and_one_that_is_no_number_is_silent(save):
    stream = Stream(save(np.array([3.0, -np.inf, np.nan, 0.5]), subtype="FLOAT"))
    assert list(levels(stream.read(9))[:, 0] * 32768) == [32767, -32768, 0, 16384]


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.parametrize("kept", [True, False])
@pytest.mark.parametrize(("kind", "subtype"), [*FORMATS, ("WAV", "GSM610")])
@pytest.mark.parametrize(("start", "end"), [(None, None), (0.25, None), (0.125, 1.5)])
def test_music_plays_its_intro_once_and_loops_with_no_frame_lost(
    save, monkeypatch, kind, subtype, start, end, kept, held
):
    monkeypatch.setattr(sounds, "KEPT_LOOP_FRAMES", 10**9 * kept)
    monkeypatch.setattr(sounds, "HELD_BYTES", 10**9 * held)
    noise = np.random.default_rng(0).normal(0, 0.05, (2 * RATE, 1))
    path = save(sweep(2) + noise, kind, subtype)
    whole = levels(Stream(path).read(9 * RATE))
    first, last = int((start or 0) * RATE), end and int(end * RATE)
    expected = np.concatenate([whole[:first], *[whole[first:last]] * 6])
    loop = Loop(Stream(path), start, end)
    heard = levels(b"".join(loop.read(3001) for _ in range(40)))
    assert len(heard) == 40 * 3001
    assert np.abs(heard - expected[: len(heard)]).max() <= 1 / 32768


def test_a_loop_in_the_last_page_of_an_ogg_is_exact(save):
    path = save(sweep(2), "OGG")
    whole = Stream(path).read(2 * RATE)
    assert Loop(Stream(path), 1.875).read(2 * RATE + 4000) == whole + 2 * whole[-4 * 2000 :]


@pytest.mark.parametrize(
    ("loop", "points"),
    [
        ((2000, 5999), (2000, 6000)),
        ((2000, 10**6), (2000, 8000)),
        ((10**5, 10**6), (0, 8000)),
        ((0, 0), (0, 8000)),
        ((2000, 5999, 1), (0, 8000)),
    ],
)
def test_a_wav_carries_a_forward_sampler_loop(save, loop, points):
    path = save(sweep())
    add_sampler_loop(path, *loop)
    assert Stream(path).loop_points() == points


@pytest.mark.parametrize(
    ("tags", "points"),
    [
        ((b"LOOPSTART=2000", b"LOOPLENGTH=3000"), (2000, 5000)),
        ((b"LoopEnd=7000", b"loopstart=10"), (10, 7000)),
        ((b"LOOP_START=0:00.25",), (4000, 8000)),
        ((b"LOOPSTART=2000", b"X=" + b"x" * 47), (2000, 8000)),
        ((b"LOOPSTART=soon", b"COMMENT=LOOPEND=7"), (0, 8000)),
    ],
)
def test_a_flac_carries_a_loop_in_its_tags(save, tags, points):
    path = save(sweep(), "FLAC")
    data, block = path.read_bytes(), comments(*tags)
    # In place of its own comments, which follow the stream's description.
    assert data[42] & 0x7F == 4
    rest = 46 + int.from_bytes(data[43:46])
    path.write_bytes(data[:43] + len(block).to_bytes(3) + block + data[rest:])
    assert Stream(path).loop_points() == points


def test_an_ogg_carries_a_loop_in_its_tags_even_after_a_picture(tmp_path):
    from engine.assets.loop_points import read_loop_points

    packet = b"\x03vorbis" + comments(b"PICTURE=" + b"x" * 470, b"LOOPSTART=2000", b"LOOPLENGTH=3000")
    parts = [(0, packet[:255]), (-1, packet[255:510]), (0, packet[510:]), (9, comments(b"LOOPSTART=1"))]
    pages = (b"OggS" + struct.pack("<2xq12xBB", position, 1, len(part)) + part for position, part in parts)
    (tmp_path / "a.ogg").write_bytes(b"".join(pages))
    with (tmp_path / "a.ogg").open("rb") as file:
        assert read_loop_points(file, RATE) == (2000, 5000)


@pytest.mark.parametrize(
    ("start", "end", "points"),
    [
        (None, None, (2000, 6000)),
        (0, None, (0, 6000)),
        (0.4375, None, (7000, 8000)),
        (None, 0.0625, (0, 1000)),
        (9, None, (0, 8000)),
    ],
)
def test_a_given_point_wins_over_the_files_own(save, start, end, points):
    path = save(sweep())
    add_sampler_loop(path, 2000, 5999)
    whole = Stream(path).read(RATE)
    first, last = (4 * point for point in points)
    assert Loop(Stream(path), start, end).read(RATE) == (whole[:first] + whole[first:last] * 20)[: 4 * RATE]


def test_starting_music_decodes_no_more_than_is_asked_for(save, monkeypatch):
    path = save(sweep(5), "OGG")
    asked = []
    read = Stream.read
    monkeypatch.setattr(Stream, "read", lambda self, frames: asked.append(frames) or read(self, frames))
    check_sound(path, whole=False)
    Loop(Stream(path), 4).read(1000)
    assert sum(asked) < RATE


def test_a_sound_past_the_limit_is_refused_by_its_header(save, monkeypatch):
    monkeypatch.setattr(limits, "SOUND_MINUTES", 1)
    with pytest.raises(BadAsset, match="longer than the limit of 1 minutes"):
        Stream(save(np.zeros(61_000), "FLAC", rate=1000))


def test_check_finds_damage_in_the_middle(save):
    path = save(sweep(3), "FLAC")
    path.write_bytes(path.read_bytes()[:-5000])
    check_sound(path, whole=False)
    with pytest.raises(BadAsset, match="damaged or cut off"):
        check_sound(path, whole=True)


@pytest.mark.parametrize(("kind", "subtype"), FORMATS)
def test_a_spoilt_file_plays_or_is_refused(save, kind, subtype):
    path = save(sweep(), kind, subtype)
    good = path.read_bytes()
    random = np.random.default_rng(1)
    refused = 0
    for _ in range(60):
        data = bytearray(good[: random.choice([len(good), random.integers(1, len(good))])])
        for at in random.integers(min(len(data), random.choice([60, 10**6])), size=3):
            data[at] = random.integers(256)
        path.write_bytes(data)
        try:
            assert len(Loop(Stream(path), 0.125).read(RATE)) in range(0, 4 * RATE + 1, 4)
        except BadAsset:
            refused += 1
    assert refused
