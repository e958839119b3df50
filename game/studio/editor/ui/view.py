"""One frame of the viewport as a tool sees it: the mouse and drawing, in world coordinates."""

import itertools
from collections.abc import Sequence

from imgui_bundle import ImVec4, imgui

from engine.core.geometry import Rect, Vec2, clamp
from game.studio.editor.ui import theme


class View:
    """Create it right after the ImGui item that takes the viewport's clicks."""

    def __init__(self, origin: Vec2, zoom: float, is_panning: bool = False) -> None:
        self.origin = origin
        """Where the world's [0, 0] is on the screen."""
        self.zoom = zoom
        self.is_hovered = imgui.is_item_hovered() and not is_panning
        self._is_active = imgui.is_item_active() and not is_panning
        self._was_active = (self._is_active or imgui.is_item_deactivated()) and not is_panning
        self._list = imgui.get_window_draw_list()
        mouse = imgui.get_mouse_pos()
        self.mouse = self.to_world(Vec2(mouse.x, mouse.y))

    def is_pressed(self, button: int = 0) -> bool:
        """Whether it went down over the scene in this frame. 0 is the left button, and 1 the right."""
        return self.is_hovered and imgui.is_mouse_clicked(button)

    def is_down(self, button: int = 0) -> bool:
        """Whether it is still held, wherever the mouse has gone since."""
        return self._is_active and imgui.is_mouse_down(button)

    def is_released(self, button: int = 0) -> bool:
        return self._was_active and imgui.is_mouse_released(button)

    def is_near(self, point: Vec2) -> bool:
        """Whether the mouse is close enough to grab a point."""
        return self.mouse.distance_to(point) * self.zoom <= theme.em(0.45)

    def is_near_line(self, points: Sequence[Vec2]) -> bool:
        for start, end in itertools.pairwise(points):
            way = end - start
            if self.is_near(start + way * clamp((self.mouse - start).dot(way) / (way.dot(way) or 1), 0, 1)):
                return True
        return False

    def to_screen(self, point: Vec2) -> Vec2:
        return Vec2(self.origin.x + point[0] * self.zoom, self.origin.y + point[1] * self.zoom)

    def to_world(self, point: Vec2) -> Vec2:
        return (point - self.origin) / self.zoom

    def box_on_screen(self, box: Rect) -> Rect:
        return Rect(*self.to_screen(Vec2(*box[:2])), *self.to_screen(Vec2(*box[2:])))

    def line(self, points: Sequence[Vec2], color: ImVec4, width: float = 1.0) -> None:
        self._list.add_polyline(
            [self.to_screen(each) for each in points], theme.packed(color), thickness=width, flags=0
        )

    def outline(self, box: Rect, color: ImVec4, width: float = 1.0) -> None:
        place = self.box_on_screen(box)
        self._list.add_rect(place[:2], place[2:], theme.packed(color), thickness=width)

    def fill(self, box: Rect, color: ImVec4) -> None:
        place = self.box_on_screen(box)
        self._list.add_rect_filled(place[:2], place[2:], theme.packed(color))

    def dot(self, at: Vec2, color: ImVec4, radius: float = 4.0) -> None:
        """A dot of the same size at any zoom."""
        radius *= theme.em() / theme.FONT_SIZE
        self._list.add_circle_filled(self.to_screen(at), radius + 1.5, theme.packed(theme.BACK))
        self._list.add_circle_filled(self.to_screen(at), radius, theme.packed(color))

    def cross(self, at: Vec2, color: ImVec4) -> None:
        """A cross of the same size at any zoom."""
        reach = theme.em(0.4) / self.zoom
        for arm in ((reach, 0), (0, reach)):
            self.line([at - arm, at + arm], theme.BACK, 3.5)
        for arm in ((reach, 0), (0, reach)):
            self.line([at - arm, at + arm], color, 1.5)

    def symbol(self, at: Vec2, letter: str, color: ImVec4) -> None:
        """A letter or an icon, centred on a point."""
        size = imgui.calc_text_size(letter)
        self._list.add_text(self.to_screen(at) - (size.x / 2, size.y / 2), theme.packed(color), letter)

    def label(self, at: Vec2, words: str, color: ImVec4 = theme.TEXT) -> None:
        """Text on a dark background, with its bottom left corner just above `at`."""
        size = imgui.calc_text_size(words)
        x, y = self.to_screen(at) + (4, -size.y - 5)
        self._list.add_rect_filled(
            (x - 4, y - 1), (x + size.x + 4, y + size.y + 1), theme.packed(theme.BACK, 0.85), 3
        )
        self._list.add_text((x, y), theme.packed(color), words)
