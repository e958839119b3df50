"""The window icon: the blue invader's face, drawn large enough to survive a task bar."""

from tools.art.kit import Sprite, blank, coords, distance, dither, grow, outline, paint, paste, sphere_light

SIZE = 32


def icon() -> Sprite:
    x, y = coords(SIZE, SIZE)
    image = blank(SIZE, SIZE)
    for root, sway, length in ((6, -0.3, 28), (12.5, -0.15, 31), (19.5, 0.15, 31), (26, 0.3, 28)):
        arm = (abs(x - root - (y - 21) * sway) < 2.3 - (y - 21) * 0.13) & (y > 19) & (y < length)
        paint(image, arm, "blue")
        paint(image, arm & (y < 24), "ocean")
        paint(image, arm & (y > length - 3), "cyan")
    bell = dither(sphere_light(SIZE, SIZE, (16, 15), 14) * 0.52 + 0.32, ["ocean", "blue", "cyan"], 0)
    bell[(distance(SIZE, SIZE, (16, 15)) > 14) | (y > 22)] = 0
    paste(image, bell)
    paint(image, (abs(distance(SIZE, SIZE, (16, 15)) - 11.5) < 0.7) & (x + y < 16), "white")
    paint(image, (abs(y - 21.5) < 0.1) & (x % 4 > 1) & (x % 4 < 3) & (abs(x - 16) < 12), "cyan")

    eye = (distance(SIZE, SIZE, (16, 13)) < 6.6) & (y > 11 - abs(x - 16) * 0.5)
    paint(image, grow(eye), "navy")
    paint(image, eye, "white")
    paint(image, eye & (distance(SIZE, SIZE, (15, 12)) > 6.4), "silver")
    paint(image, distance(SIZE, SIZE, (16, 14)) < 3.3, "magenta")
    paint(image, distance(SIZE, SIZE, (16, 14)) < 2, "black")
    paint(image, (13, 15), "white")
    return outline(image)
