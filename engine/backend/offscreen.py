"""Pictures of a tree, with nothing shown."""

from PIL import Image

from engine.assets.folders import Folders
from engine.backend.context import open_window
from engine.backend.window import CANVAS
from engine.core.tree import SceneTree


class Offscreen:
    def __init__(self, folders: Folders) -> None:
        self._window = open_window(CANVAS, "", visible=False)
        from engine.backend.renderer import Renderer

        self._renderer = Renderer(folders, CANVAS)

    def capture(self, tree: SceneTree) -> Image.Image:
        self._window.switch_to()
        return self._renderer.capture(tree)

    def close(self) -> None:
        self._window.close()
