"""Pictures of a tree, with nothing shown."""

from PIL import Image

from engine.assets.folders import Folders
from engine.backend.batch import size_of
from engine.backend.context import open_window
from engine.core.tree import SceneTree

HIDDEN_SIZE = (640, 360)


class Offscreen:
    def __init__(self, folders: Folders) -> None:
        self._window = open_window(HIDDEN_SIZE, "", visible=False)
        from engine.backend.renderer import Renderer

        self._renderer = Renderer(folders, HIDDEN_SIZE)

    def capture(self, tree: SceneTree) -> Image.Image:
        self._window.switch_to()
        self._renderer.size = size_of(tree)
        return self._renderer.capture(tree)

    def close(self) -> None:
        self._window.close()
