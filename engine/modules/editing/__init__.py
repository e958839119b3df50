"""Edits to scene files that keep their comments and layout."""

from engine.modules.editing.scene_file import SceneFile

__all__ = [
    "SceneFile",
]
