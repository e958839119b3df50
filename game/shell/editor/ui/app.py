"""The whole editor: the engine's panels, and those that know of games."""

from engine.editor.ui.app import Devices, EditorUi
from engine.editor.ui.paint_panel import PaintPanel
from engine.editor.ui.window import EditorWindow
from game.shell.editor.project import Project
from game.shell.editor.ui.balance_panel import BalancePanel
from game.shell.editor.ui.files import Files
from game.shell.editor.ui.forms import add_forms
from game.shell.editor.ui.playing import Mode, Playing
from game.shell.editor.ui.timeline_panel import TimelinePanel
from game.shell.saves.profile import user_folder


def build(project: Project, devices: Devices) -> EditorUi:
    ui = EditorUi(project, devices)
    add_forms(ui, project, is_try_moving=lambda: playing.mode is not Mode.PAUSED)
    Files(ui, project)

    PaintPanel(ui)

    playing = Playing(project, ui)
    TimelinePanel(playing)
    BalancePanel(playing)

    ui.recover_in(user_folder() / "recovery")
    return ui


def run(project: Project) -> None:
    EditorWindow(project.content.folders, lambda window: build(project, window)).run()
