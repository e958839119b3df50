"""Small Tiled files that use most of the format, for the fuzzer to damage."""

import base64
import json
import random
import re
import struct
import zlib

CELLS = [1, 0, 57, 2**31 + 25, 2**29 + 61, 101]
PACKED = base64.b64encode(zlib.compress(struct.pack("<6I", *CELLS))).decode()
ODD_ATTRIBUTES = (
    "",
    "0",
    "1",
    "-1",
    "0.5",
    "3",
    "4096",
    "1e-9",
    "1e7",
    "nan",
    "x",
    "../..",
    "[",
    "2147483649",
)
TMX = f"""\
<map orientation="orthogonal" renderorder="left-up" width="3" height="2" tilewidth="16" tileheight="8">
<tileset firstgid="1" source="haunt/rooms.tsx"/>
<tileset firstgid="101" name="own" tilewidth="30" tileheight="20" margin="1" spacing="2">
<tileoffset x="2" y="-3"/><image source="haunt/rooms.png" trans="ff00ff"/>
<tile id="0"><properties><property name="standing" type="bool" value="true"/>
<property name="light" value="20"/></properties>
<objectgroup>
<object x="1" y="2" width="9" height="7" rotation="10"><ellipse/></object></objectgroup>
<animation><frame tileid="1" duration="50"/><frame tileid="2" duration="20"/></animation></tile>
</tileset>
<imagelayer offsetx="3" parallaxx="0.5" repeatx="1" repeaty="0">\
<image source="haunt/things.png"/></imagelayer>
<group opacity="0.5" offsety="2" tintcolor="#80ff0000">
<layer width="3" height="2"><data encoding="base64" compression="zlib">{PACKED}</data></layer>
</group>
<objectgroup draworder="index">
<object id="1" gid="101" x="5" y="20" width="9" height="9" rotation="30"/>
<object id="2" template="thing.tx" x="8" y="8"/>
<object id="3" name="Wall" x="2" y="3"><polygon points="0,0 9,2 4,8"/></object>
<object id="4" width="40" height="9"><text wrap="1" pixelsize="9" halign="right">Hi</text></object>
</objectgroup>
<layer><data encoding="csv">{",".join(map(str, CELLS))}</data></layer>
</map>
"""
TEMPLATE = """\
<template>
<tileset firstgid="1" source="haunt/things.tsx"/>
<object name="Thing" gid="8" width="16" height="16">
<properties><property name="size" value="[4, 4]"/></properties>
</object>
</template>
"""
_SET = {"firstgid": 101, "tiles": [{"id": 0, "image": "haunt/orange_tree.png", "x": 1, "width": 9}]}
_CHUNK = {"x": -3, "y": 0, "width": 3, "height": 2}
_TITLE = {"name": "title", "type": "string", "value": "a"}
_OBJECTS = [{"id": 1, "type": "haunt/objective", "width": 4, "height": 4, "properties": [_TITLE]}]
TMJ = json.dumps(
    {
        "width": 3,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
        "backgroundcolor": "#102030",
        "infinite": True,
        "tilesets": [{"firstgid": 1, "source": "haunt/rooms.tsx"}, _SET],
        "layers": [
            {
                "type": "group",
                "visible": True,
                "layers": [{"type": "tilelayer", "chunks": [{**_CHUNK, "data": CELLS}]}],
            },
            {
                "type": "tilelayer",
                "chunks": [{**_CHUNK, "data": PACKED}],
                "encoding": "base64",
                "compression": "zlib",
                "opacity": 0.5,
            },
            {"type": "objectgroup", "objects": [*_OBJECTS, {"template": "thing.tx", "x": 1}]},
        ],
    }
)


def mutate_attribute(data: bytes, rng: random.Random) -> bytes:
    """The XML stays valid, and one value is made odd or copied from elsewhere."""
    values = list(re.finditer(rb'(?<==")[^"]*', data))
    old = rng.choice(values)
    new = rng.choice(values)[0] if rng.random() < 0.3 else rng.choice(ODD_ATTRIBUTES).encode()
    return data[: old.start()] + new + data[old.end() :]
