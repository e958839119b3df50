"""Tumbling rocks. Each is a solid cut by planes and turned in 3D, so its light stays at the top left."""

import math

import numpy as np

from tools.art.kit import Field, Sprite, blank, coords, dither, outline, paint, polygon, rim, scatter, strip

FRAMES = 48
LIGHT = np.array([-0.6, -0.64, 0.48])
# One row of the sheet for each: its ramp, and the two colours of its ore.
KINDS = (
    (("night", "umber", "brown", "tan", "peach", "cream"), ("teal", "cyan")),
    (("night", "indigo", "slate", "gray", "silver", "white"), ("orange", "yellow")),
    (("night", "maroon", "rust", "orange", "peach", "cream"), ("purple", "pink")),
)


def sheet(size: int, seed: int) -> Sprite:
    return np.vstack(
        [
            strip(_stone(size, seed + 7 * row, row, frame / FRAMES) for frame in range(FRAMES))
            for row in range(len(KINDS))
        ]
    )


def _directions(count: int, seed: int) -> Field:
    """Unit vectors spread over a ball, each a little out of place."""
    jitter = np.array(scatter(count, seed)) - 0.5
    index = np.arange(count)
    z = 1 - 2 * (index + 0.5) / count
    around = index * 2.39996 + seed
    ring = np.sqrt(1 - z * z)
    points = np.stack([ring * np.cos(around), ring * np.sin(around), z], axis=1) + jitter * 0.45
    return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True))


def _rotation(axis: Field, angle: float) -> Field:
    x, y, z = axis / np.linalg.norm(axis)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross)


def _stone(size: int, seed: int, kind: int, phase: float) -> Sprite:
    ramp, ore = KINDS[kind]
    turn = _rotation(np.array([(0.5, 0.7, 0.6), (-0.7, 0.4, -0.6), (0.3, -0.8, 0.5)][kind]), phase * math.tau)
    faces = 12 + size // 3
    normals = _directions(faces, seed) @ turn.T
    depths = 0.72 + 0.2 * np.array(scatter(faces, seed + 1))[:, 0]
    x, y = ((part - size / 2) / (size / 2 - 1.2) for part in coords(size, size))
    heights = (depths - x[..., None] * normals[:, 0] - y[..., None] * normals[:, 1]) / normals[:, 2]
    fronts = np.where(normals[:, 2] > 0, heights, np.inf)
    front = fronts.min(axis=2)
    body = (front > np.where(normals[:, 2] < 0, heights, -np.inf).max(axis=2)) & (x * x + y * y < 1)
    surface = np.stack([x, y, front], axis=2)
    surface /= np.linalg.norm(surface, axis=2, keepdims=True)
    light = (0.75 * normals[fronts.argmin(axis=2)] + 0.25 * surface) @ LIGHT * 0.46 + 0.42

    craters = 3 + size // 6
    for center, (bulk, _, _) in zip(
        _directions(craters, seed + 2) @ turn.T, scatter(craters, seed), strict=True
    ):
        offset = (surface - center) / (0.13 + 0.15 * bulk + 2.2 / size)
        reach = np.linalg.norm(offset, axis=2)
        slope = offset @ LIGHT
        light += np.where(reach < 1, -0.13 - 0.24 * slope, np.where(reach < 1.3, 0.1 * slope, 0))

    stone = dither(np.clip(light, 0.1, 1), ramp, 0.3)
    for center in _directions(2 + size // 7, seed + 5) @ turn.T:
        reach = abs(surface - center).sum(axis=2) * size / 2
        paint(stone, reach < 1.3 + size / 30, ore[0])
        paint(stone, reach < 0.7 + size / 50, ore[1])
    # Light from the planet picks out the dark side against the sky.
    paint(stone, (rim(body, 1, 0) | rim(body, 0, 1)) & (light < 0.34), "ocean")
    stone[~body] = 0
    return outline(stone)


def chip() -> Sprite:
    """A splinter that spins and wears away."""
    frames = []
    for index in range(8):
        radius = 3.4 - 0.33 * index
        angles = (index * 0.9 + corner for corner in (0, 1.7, 3.4, 4.6))
        shape = polygon(8, 8, [(4 + radius * math.cos(each), 4 + radius * math.sin(each)) for each in angles])
        frame = blank(8, 8)
        paint(frame, shape, "tan")
        paint(frame, rim(shape, 0, 1), "brown")
        paint(frame, rim(shape, -1, -1), "peach")
        frames.append(frame)
    return strip(frames)
