"""The GLSL 3.3 programs, each a vertex and a fragment shader."""

from engine.core.canvas import MAX_LOOKS

GUARD = 64
"""Points are drawn through a viewport this much larger, as some drivers clip them by their centre."""

QUADS = (
    """#version 330 core
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 origin;
layout(location = 2) in vec4 edges;
layout(location = 3) in vec4 source;
layout(location = 4) in vec4 color;
uniform vec2 screen;
uniform vec2 page;
out vec2 uv;
flat out vec4 tint;
void main() {
    vec2 at = floor(origin + 0.501) + corner.x * edges.xy + corner.y * edges.zw;
    gl_Position = vec4((at / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    uv = (source.xy + 0.01 + corner * (source.zw - 0.02)) / page;
    tint = color;
}""",
    """#version 330 core
in vec2 uv;
flat in vec4 tint;
uniform sampler2D sheet;
out vec4 result;
void main() { result = texture(sheet, uv) * tint; }""",
)

# A look is the corner and the side of its square, and whether it turns. Its page is square.
# `source` is its middle, and its width along its heading.
_POINT = f"""#version 330 core
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float kind;
layout(location = 3) in float heading_x;
layout(location = 4) in float heading_y;
uniform vec2 screen;
uniform vec2 page;
uniform vec2 offset;
uniform vec4 looks[{MAX_LOOKS}];
flat out vec4 source;
void main() {{
    vec4 look = looks[int(kind)];
    vec2 at = floor(vec2(x, y) + offset - look.z / 2.0 + 0.501) + look.z / 2.0;
    gl_Position = vec4(((at + {GUARD}.0) / (screen + {2 * GUARD}.0) * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    gl_PointSize = look.z;
    vec2 heading = look.w > 0.0 ? vec2(heading_x, heading_y) : vec2(1, 0);
    source = vec4(look.xy + look.z / 2.0, heading * look.z) / page.x;
}}"""

POINTS = (
    _POINT,
    """#version 330 core
flat in vec4 source;
uniform sampler2D sheet;
uniform vec4 tint;
out vec4 result;
void main() { result = texture(sheet, source.xy + (gl_PointCoord - 0.5) * source.z) * tint; }""",
)

TURNED_POINTS = (
    _POINT,
    """#version 330 core
flat in vec4 source;
uniform sampler2D sheet;
uniform vec4 tint;
out vec4 result;
void main() {
    vec2 from = gl_PointCoord - 0.5;
    vec2 turned = vec2(dot(from, source.zw), dot(from, vec2(-source.w, source.z)));
    result = texture(sheet, source.xy + turned) * tint;
}""",
)

_WHOLE_VIEW = """#version 330 core
layout(location = 0) in vec2 corner;
out vec2 uv;
void main() {
    uv = corner;
    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
}"""

WHOLE_SCALE = (
    _WHOLE_VIEW,
    """#version 330 core
in vec2 uv;
uniform sampler2D sheet;
out vec4 result;
void main() { result = texture(sheet, uv); }""",
)

# At a scale that is not whole, pixels stay even: only the seam between two is blended.
SHARP_SCALE = (
    _WHOLE_VIEW,
    """#version 330 core
in vec2 uv;
uniform sampler2D sheet;
uniform vec2 screen;
uniform float scale;
out vec4 result;
void main() {
    vec2 at = uv * screen;
    vec2 seam = floor(at + 0.5);
    result = texture(sheet, (seam + clamp((at - seam) * scale, -0.5, 0.5)) / screen);
}""",
)
