"""Edits to scene files that keep their comments and layout."""

from typing import TYPE_CHECKING

__all__ = ["SceneFile"]

if TYPE_CHECKING:
    from engine.modules.editing.scene_file import SceneFile
else:

    def __getattr__(name):
        # This is for authoring, so playing must not load it.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from engine.modules.editing.scene_file import SceneFile

        return SceneFile
