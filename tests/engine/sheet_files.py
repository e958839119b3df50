"""Small sheets whose every frame is one colour: frame n has the red 10 * (n + 1)."""

import io
import json
import struct
import zlib

from PIL import Image


def color(frame):
    return (10 * (frame + 1), 0, 0, 255)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def grid(columns, rows=1, side=16, margin=0, spacing=0):
    step = side + spacing
    image = Image.new("RGBA", [2 * margin + count * step - spacing for count in (columns, rows)], "blue")
    for frame in range(columns * rows):
        left, top = margin + frame % columns * step, margin + frame // columns * step
        image.paste(color(frame), (left, top, left + side, top + side))
    return encoded(image)


def gif(milliseconds, side=16, **options):
    first, *rest = (Image.new("RGBA", (side, side), color(frame % 25)) for frame in range(len(milliseconds)))
    return encoded(first, "GIF", save_all=True, append_images=rest, duration=milliseconds, **options)


def export(milliseconds, tags=(), form="hash", image="eel.png", **changes):
    """Aseprite's JSON for `grid(len(milliseconds))`."""
    frames = [
        {
            "frame": {"x": 16 * number, "y": 0, "w": 16, "h": 16},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, "w": 16, "h": 16},
            "sourceSize": {"w": 16, "h": 16},
            "duration": duration,
            **changes,
        }
        for number, duration in enumerate(milliseconds)
    ]
    # In the file's order, which is not that of the names.
    named = {f"eel {len(frames) - number}.aseprite": frame for number, frame in enumerate(frames)}
    listed = [{"filename": name, **frame} for name, frame in named.items()]
    meta = {"image": image, "size": {"w": 16 * len(frames), "h": 16}, "scale": "1", "frameTags": list(tags)}
    return json.dumps({"frames": named if form == "hash" else listed, "meta": meta}, indent=1).encode()


def tag(name, first, last, direction="forward", repeat=0):
    repeats = {"repeat": str(repeat)} if repeat else {}
    return {"name": name, "from": first, "to": last, "direction": direction, **repeats}


def grey_png(depth, levels, key):
    """One row. Pillow cannot write these."""
    bits = "".join(f"{level:0{depth}b}" for level in levels)
    bits += "0" * (-len(bits) % 8)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", len(levels), 1, depth, 0, 0, 0, 0),
        b"tRNS": struct.pack(">H", key),
        b"IDAT": zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks.items()
    )


def names(pattern, count):
    return [pattern.format(number) for number in range(count)]


def aseprite(frames, tags=(), form="hash", **meta):
    """As `export`, with these names for the frames, and not yet as text."""
    data = json.loads(export([100] * len(frames), tags, "array"))
    for name, frame in zip(frames, data["frames"], strict=True):
        frame["filename"] = name
    if form == "hash":
        data["frames"] = {frame.pop("filename"): frame for frame in data["frames"]}
    data["meta"].update(meta)
    return data


def atlas(pictures, form="hash", **meta):
    """TexturePacker's JSON, in the form `hash`, `array` or `phaser`."""
    data = aseprite(pictures, form=form, **meta)
    del data["meta"]["frameTags"]
    for frame in data["frames"].values() if form == "hash" else data["frames"]:
        del frame["duration"]
    return (
        {"textures": [{**data["meta"], "frames": data["frames"]}], "meta": {}} if form == "phaser" else data
    )
