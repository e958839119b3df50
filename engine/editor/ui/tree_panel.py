"""The scene's nodes, as a tree."""

from imgui_bundle import imgui

from engine.editor.model import Editor


class TreePanel:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def draw(self) -> None:
        editor = self._editor
        for path, node in editor.scene.nodes.items():
            depth = 0 if path == "." else path.count("/") + 1
            if imgui.selectable(f"{'    ' * depth}{node.name}##node:{path}", path in editor.selection)[0]:
                editor.select(path)
