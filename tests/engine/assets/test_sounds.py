import struct

import numpy as np
import pytest
import soundfile

from engine.assets import limits, sounds
from engine.assets.loop_points import BadLoop, read_loop_points
from engine.assets.media import BadAsset
from engine.assets.sounds import LoopingStream, Stream, check_sound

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
    monkeypatch.setattr(sounds, "CACHED_LOOP_FRAMES", 10**9 * kept)
    monkeypatch.setattr(sounds, "IN_MEMORY_BYTES", 10**9 * held)
    noise = np.random.default_rng(0).normal(0, 0.05, (2 * RATE, 1))
    path = save(sweep(2) + noise, kind, subtype)
    whole = levels(Stream(path).read(9 * RATE))
    first, last = int((start or 0) * RATE), end and int(end * RATE)
    expected = np.concatenate([whole[:first], *[whole[first:last]] * 6])
    loop = LoopingStream(Stream(path), start, end)
    heard = levels(b"".join(loop.read(3001) for _ in range(40)))
    assert len(heard) == 40 * 3001
    assert np.abs(heard - expected[: len(heard)]).max() <= 1 / 32768


def test_a_loop_in_the_last_page_of_an_ogg_is_exact(save):
    path = save(sweep(2), "OGG")
    whole = Stream(path).read(2 * RATE)
    assert LoopingStream(Stream(path), 1.875).read(2 * RATE + 4000) == whole + 2 * whole[-4 * 2000 :]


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
    assert (
        LoopingStream(Stream(path), start, end).read(RATE)
        == (whole[:first] + whole[first:last] * 20)[: 4 * RATE]
    )


def test_starting_music_decodes_no_more_than_is_asked_for(save, monkeypatch):
    path = save(sweep(5), "OGG")
    asked = []
    read = Stream.read
    monkeypatch.setattr(Stream, "read", lambda self, frames: asked.append(frames) or read(self, frames))
    check_sound(path, whole=False)
    LoopingStream(Stream(path), 4).read(1000)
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
            assert len(LoopingStream(Stream(path), 0.125).read(RATE)) in range(0, 4 * RATE + 1, 4)
        except BadAsset:
            refused += 1
    assert refused


def tagged_flac(save, *tags):
    path = save(sweep(), "FLAC")
    data = path.read_bytes()
    block = comments(*(tag.encode() for tag in tags))
    rest = 46 + int.from_bytes(data[43:46])
    path.write_bytes(data[:43] + len(block).to_bytes(3) + block + data[rest:])
    return path


@pytest.mark.parametrize(
    ("tags", "points"),
    [
        (("LOOP_BEGIN=2000", "LOOP_END=5000"), (2000, 5000)),
        (("loop-start= 2000 ", "Loop Length=3000"), (2000, 5000)),
        (("LOOP=2000",), (2000, 8000)),
        (("LOOPPOINT=0.125", "LOOPEND=250ms"), (2000, 4000)),
        (("LoopStart=0:00:00.125", "LoopLen=.25 s"), (2000, 6000)),
        (("LOOPEND=5000",), (0, 5000)),
        (("LOOPLENGTH=5000",), (0, 5000)),
        (("LOOPSTART=2000", "LOOPLENGTH=0"), (2000, 8000)),
        (("LOOPSTART=2000", "LOOP_BEGIN=2000", "LOOPLENGTH=3000", "LOOPEND=4999"), (2000, 5000)),
        (("LOOPSTART=2000", "LOOPEND=8100"), (2000, 8000)),
        (("LOOP=1", "LOOPSTART=2000"), (2000, 8000)),
        (("LOOP=yes", "LOOPSTART=-1", "LOOP_COUNT=3", "TITLE=Loop 2"), (0, 8000)),
    ],
)
def test_each_usual_spelling_of_a_loop_is_read(save, tags, points):
    path = tagged_flac(save, *tags)
    check_sound(path, whole=False, loops=True)
    assert Stream(path).loop_points() == points


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        (("LOOPSTART=soon", "LOOPEND=5000"), "'LOOPSTART=soon' is not a point"),
        (("LOOPSTART=2,000",), "is not a point"),
        (("LOOPSTART=-20",), "is not a point"),
        (("LOOPSTART=" + "9" * 5000,), "is not a point"),
        (("LOOPSTART=5000", "LOOPEND=2000"), "starts at sample 5,000 and ends at 2,000"),
        (("LOOPSTART=8000",), "reaches sample 8,000, but it has 8,000"),
        (("LOOPSTART=2000", "LOOPLENGTH=9000"), "reaches sample 11,000"),
        (("LOOPSTART=2000", "LOOP_BEGIN=3000"), "'LOOP_BEGIN=3000' disagrees"),
        (("LOOPSTART=2000", "LOOPLENGTH=3000", "LOOPEND=3000"), "length and for its end disagree"),
        (("LOOP_FROM=2000", "LOOP_END=5000"), "'LOOP_FROM=2000' is not read"),
        (("COMMENT=LOOPSTART=2000",), "give the loop as the tags LOOPSTART"),
    ],
)
def test_a_loop_that_makes_no_sense_is_refused_in_music_and_not_in_an_effect(save, tags, message):
    path = tagged_flac(save, *tags)
    with pytest.raises(BadLoop, match=message):
        check_sound(path, whole=False, loops=True)
    check_sound(path, whole=False)
    assert len(LoopingStream(Stream(path)).read(RATE)) == 4 * RATE


@pytest.mark.parametrize(
    ("loop", "message"), [((2000, 5999, 1), "does not run forward"), ((5000, 1999), "ends at 2,000")]
)
def test_a_sampler_loop_that_cannot_be_played_is_refused(save, loop, message):
    path = save(sweep())
    add_sampler_loop(path, *loop)
    with pytest.raises(BadLoop, match=message):
        check_sound(path, whole=False, loops=True)


def test_an_rf64_carries_a_sampler_loop_after_its_sound(save):
    path = save(sweep(), "RF64")
    path.write_bytes(path.read_bytes() + b"smpl" + struct.pack("<I28xI8x3I8x", 60, 1, 0, 2000, 5999))
    assert Stream(path).loop_points() == (2000, 6000)


def id3(version, encoding, **tags):
    def size(number, bits):
        return bytes(number >> bits * place & (1 << bits) - 1 for place in (3, 2, 1, 0))

    code = ["latin-1", "utf-16", "utf-16-be", "utf-8"].index(encoding)
    texts = (f"{name}\0".encode(encoding) + value.encode(encoding) for name, value in tags.items())
    frames = b"".join(
        b"TXXX" + size(len(text) + 1, 7 if version == 4 else 8) + bytes([0, 0, code]) + text for text in texts
    )
    return b"ID3" + bytes([version, 0, 0]) + size(len(frames) + 20, 7) + frames + bytes(20)


@pytest.mark.parametrize("kind", ["MP3", "WAV"])
@pytest.mark.parametrize(("version", "encoding"), [(3, "latin-1"), (3, "utf-16"), (4, "utf-8")])
def test_an_mp3_or_a_wav_carries_a_loop_in_its_id3_tags(save, kind, version, encoding):
    path = save(sweep(), kind)
    tags = id3(version, encoding, NOTES="x" * 300, LOOPSTART="2000", LOOP_END="5000")
    sound = path.read_bytes()
    path.write_bytes(tags + sound if kind == "MP3" else sound + b"id3 " + struct.pack("<I", len(tags)) + tags)
    assert Stream(path).loop_points() == (2000, 5000)
