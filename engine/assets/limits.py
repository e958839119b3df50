"""Limits on the size of content. Each is far above real use, and low enough to be checked quickly."""

FILE_BYTES = 4_000_000
NESTING = 100
"""Lists and mappings inside each other in one file, and nodes inside each other across files."""
VALUES = 250_000
"""Keys and values in one file, with aliases expanded."""
NODES = 20_000
"""Nodes in one scene, with aliases, instances and grids expanded."""
INCLUDES = 32
"""Scenes that include each other in a chain."""
MISTAKES = 500
NUMBER = 1e12
SMALLEST_NUMBER = 1e-9
TEXT = 10_000
IMAGE_SIDE = 4096
"""Of a tile, and of a frame whose size is given."""
SHEET_SIDE = 32_768
SHEET_PIXELS = 2 * IMAGE_SIDE**2
"""In one file, which may be a long strip or tile set."""
FRAMES = 2000
"""In one GIF, or one JSON from Aseprite."""
PIXELS = 100_000_000
"""In all the sprites of one scene, with every frame at its full size."""
ASSET_BYTES = 100_000_000
SOUND_MINUTES = 60
MAP_SIDE = 4096
MAP_CELLS = 512 * 512
MAP_SQUARES = 16 * MAP_CELLS
"""Walls are kept in squares, of which an oblong cell has several."""
MAP_BYTES = 16_000_000
"""A Tiled map with its tile sets and templates."""
MAP_LAYER_CELLS = 16 * MAP_CELLS
MAP_PARTS = 256
"""Layers in a map, tile sets in a map, and frames in a tile."""
MAP_PIXELS = 4 * IMAGE_SIDE**2
MAP_OVERLAP = 64
MAP_WALLS = 200_000
"""Boxes that stand for shapes."""
