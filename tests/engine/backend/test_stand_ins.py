"""What stands in for Pillow and soundfile in a browser gives what they give."""

import io
import random
import struct
import zlib

import numpy as np
import png
import pytest
import soundfile
from PIL import Image, ImageSequence

from engine import Color, Folders, Rect
from engine.assets import media, sheets
from engine.backend import atlas
from engine.backend.web.stand_ins import soundfile as web_soundfile
from engine.backend.web.stand_ins.PIL import Image as WebImage
from engine.backend.web.stand_ins.PIL import ImageChops as WebChops
from engine.backend.web.stand_ins.PIL.GifImagePlugin import GifImageFile
from engine.backend.web.stand_ins.PIL.PngImagePlugin import PngImageFile
from engine.core.canvas import Look, Picture
from engine.core.sheet import Frame
from game import SHIPPED


def use_stand_ins(monkeypatch):
    for module in (media, sheets, atlas):
        monkeypatch.setattr(module, "Image", WebImage)
    for module in (media, atlas):
        monkeypatch.setattr(module, "ImageChops", WebChops)
    monkeypatch.setattr(media, "PngImageFile", PngImageFile)
    monkeypatch.setattr(media, "GifImageFile", GifImageFile)


def seen(image):
    """Premultiplied, as the colour of a clear pixel never shows."""
    levels = np.frombuffer(image.tobytes(), np.uint8).reshape(image.height, image.width, 4).astype(float)
    levels[..., :3] *= levels[..., 3:] / 255
    return levels


def noise(seed, size):
    levels = np.random.default_rng(seed).integers(0, 256, (*size[::-1], 4), np.uint8)
    levels[::2, :, 3] = 255
    levels[1::3, 1::2, 3] = 0
    return Image.fromarray(levels)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("seed", range(12))
def test_the_atlas_makes_the_same_pictures(seed, tmp_path, monkeypatch):
    chance = random.Random(seed)
    (tmp_path / "sprites").mkdir()
    source = noise(seed, (chance.randint(3, 70), chance.randint(3, 70)))
    source.save(tmp_path / "sprites" / "noise.png")
    first = Color(*(level / 255 for level in source.getpixel((0, 0))))
    tint = Color(chance.random(), chance.random(), 1, 1)
    frames = [Frame("noise", transpose=seed % 2, flip_x=seed % 3, flip_y=seed % 5), Frame("noise", key=first)]
    boxes = [
        Rect(x, y, x + chance.randint(1, 60), y + chance.randint(1, 60))
        for x, y in ((-5, 3), (20, -9), (9, 9))
    ]
    stamps = tuple((chance.choice(frames), box, box is boxes[-1], tint) for box in boxes)
    picture = Picture(size=(50, 40), fill=Color(0.1, 0.2, 0.3, chance.random()), stamps=stamps)
    looks = (Look(sprite="noise", tint=tint, rotates=bool(seed % 2)),)

    def uploads():
        pages = atlas.Atlas(Folders((), [tmp_path]), {first: tint})
        for frame in frames:
            pages.sprite(frame)
        pages.looks(looks)
        pages.picture(picture)
        return [seen(image) for page in pages.pages for _, _, image in page.uploads]

    wanted = uploads()
    use_stand_ins(monkeypatch)
    for ours, theirs in zip(uploads(), wanted, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=2.5)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_a_png_of_any_kind_is_read(mode, monkeypatch):
    image = noise(1, (13, 7))
    is_deep = mode == "I;16"
    data = saved(
        Image.fromarray(np.asarray(image)[..., 0] * np.uint16(257)) if is_deep else image.convert(mode), "PNG"
    )
    wanted = seen(media.decode_still(data))
    use_stand_ins(monkeypatch)
    np.testing.assert_allclose(seen(media.decode_still(data)), wanted)


@pytest.mark.parametrize("size", [(1, 12), (12, 1), (9, 40), (40, 9)])
def test_every_filter_of_a_png_is_undone(size, monkeypatch):
    width, height = size
    rows = np.random.default_rng(1).integers(0, 256, (height, 1 + 4 * width), np.uint8)
    rows[:, 0] = (np.arange(height) + 4) % 5
    header = struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0)
    file = io.BytesIO()
    png.write_chunks(file, [(b"IHDR", header), (b"IDAT", zlib.compress(rows.tobytes())), (b"IEND", b"")])
    wanted = media.decode_still(file.getvalue()).tobytes()
    use_stand_ins(monkeypatch)
    assert media.decode_still(file.getvalue()).tobytes() == wanted


@pytest.mark.parametrize("disposal", [0, 1, 2, 3])
@pytest.mark.parametrize("count", [1, 3])
def test_a_gif_is_read_frame_by_frame(disposal, count, monkeypatch):
    first, *rest = (noise(seed, (90, 70)) for seed in range(count))
    data = saved(first, "GIF", save_all=True, append_images=rest, duration=40, disposal=disposal)
    wanted = [seen(each.convert("RGBA")) for each in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]
    use_stand_ins(monkeypatch)
    frames = [(seen(each.convert("RGBA")), time) for each, time in media.gif_frames(data)]
    assert [time for _, time in frames] == [40] * count
    np.testing.assert_allclose([each for each, _ in frames], wanted)


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_picture_that_is_cut_off_is_refused(kind, tmp_path, monkeypatch):
    data = saved(noise(1, (20, 20)), kind)
    use_stand_ins(monkeypatch)
    for length in range(4, len(data) - 20, 97):
        (tmp_path / "cut").write_bytes(data[:length])
        with pytest.raises(media.BadAsset):
            media.read_image(tmp_path / "cut")


@pytest.mark.parametrize("pattern", ["music/*.ogg", "sounds/*/*.wav"])
def test_a_sound_has_its_true_length(pattern):
    path = min((SHIPPED / "assets").glob(pattern))
    ours = web_soundfile.SoundFile(path)
    theirs = soundfile.info(path)
    assert (ours.frames, ours.samplerate, ours.channels) == (
        theirs.frames,
        theirs.samplerate,
        theirs.channels,
    )
