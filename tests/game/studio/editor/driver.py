"""Works the editor as a user would, frame by frame, with or without a window."""

from imgui_bundle import imgui

from engine import Vec2
from game.studio.editor.model import Editor
from game.studio.editor.ui.app import new_context
from game.studio.editor.ui.keys import KEYS
from game.studio.editor.ui.main import build
from game.studio.editor.ui.window import SIZE, EditorWindow
from tests.game.studio.editor import labels


class NoDevices:
    def __init__(self):
        self.textures = self
        self.pictures_drawn = 0

    def of_runs(self, *_):
        self.pictures_drawn += 1
        return 1

    def upload(self, batch):
        pass

    def sound(self, speaker, delta):
        pass

    def silence(self):
        pass


class Driver:
    """A place is a widget's label, or a point of the world in the viewport."""

    def __init__(self, folder, target=None, window=False, frames=3):
        labels.install()
        self.project = Editor(folder)
        if target is not None:
            self.project.open(self.project.path_of(target))
        self.window = None
        if window:
            self.window = EditorWindow(self.project.content.folders, lambda each: build(self.project, each))
            self.ui = self.window.ui
        else:
            new_context(1.0)
            imgui.get_io().display_size = SIZE
            imgui.get_io().backend_flags |= imgui.BackendFlags_.renderer_has_textures
            self.ui = build(self.project, NoDevices())
        self.io = imgui.get_io()
        self.io.config_mac_osx_behaviors = False
        self._context = imgui.get_current_context()
        self.frames(frames)

    def close(self, keeps_unsaved=False):
        if not keeps_unsaved:
            self.project.files.clear()
        for call in self.ui.on_exit:
            call()
        imgui.destroy_context(self._context)

    def frames(self, count=2, seconds=1 / 60):
        for _ in range(count):
            self.io.delta_time = seconds
            imgui.new_frame()
            self.ui.frame()
            imgui.render()

    def screenshot(self, path):
        self.window.draw(0.2)
        self.window.draw(1 / 60, capture=True).save(path)

    def has(self, name):
        return any(name in labels.names_of(label) for label, *_ in labels.widgets)

    @property
    def text(self):
        """All the plain text that shows."""
        return "\n".join(labels.texts)

    def point(self, place, index=-1, across=0.5, down=0.5):
        if not isinstance(place, str):
            return self.ui.viewport.view.to_screen(Vec2(*place))
        _, (left, top, right, bottom), window = labels.find(labels.widgets, place, index)
        middle = (top + bottom) / 2
        if window.scroll_max.y and not window.inner_rect.min.y < middle < window.inner_rect.max.y:
            imgui.internal.set_scroll_y(window, window.scroll.y + middle - window.inner_rect.get_center().y)
            self.frames()
            _, (left, top, right, bottom), _ = labels.find(labels.widgets, place, index)
        return Vec2(left + (right - left) * across, top + (bottom - top) * down)

    def hover(self, place, **where):
        self.move(*self.point(place, **where))

    def move(self, x, y):
        self.io.add_mouse_pos_event(x, y)
        self.frames()

    def mouse(self, is_down, button=0):
        self.io.add_mouse_button_event(button, is_down)
        self.frames(1)

    def click(self, place, button=0, times=1, **where):
        self.hover(place, **where)
        # Long enough after the last click not to make a double one.
        self.io.mouse_clicked_time[button] = -1000
        for _ in range(times):
            self.mouse(True, button)
            self.mouse(False, button)
        self.frames(3)

    def drag(self, start, *stops, button=0, **where):
        self.hover(start)
        self.io.mouse_clicked_time[button] = -1000
        self.mouse(True, button)
        for stop in stops:
            self.hover(stop, **where)
            self.frames(1)
        self.mouse(False, button)
        self.frames()

    def hold(self, name, is_down=True):
        key = (
            imgui.Key[f"mod_{name}"]
            if name in ("ctrl", "shift", "alt")
            else KEYS.get(name) or imgui.Key[name]
        )
        self.io.add_key_event(key, is_down)
        self.frames(1)

    def press(self, chord):
        """Such as `ctrl+z`."""
        names = chord.lower().split("+")
        for name in names:
            self.hold(name)
        for name in reversed(names):
            self.hold(name, False)
        self.frames()

    def type(self, text):
        self.io.add_input_characters_utf8(text)
        self.frames()

    def fill(self, label, text, **where):
        """Replace what a field holds, and press Enter. A double click also opens a dragged number."""
        self.click(label, times=2, **where)
        self.press("ctrl+a")
        self.type(text)
        self.press("enter")
