"""The whole editor: the engine's panels, and those that know of games."""

from game.shell.saves.profile import user_folder
from game.studio.editor.project import Project
from game.studio.editor.ui.app import Devices, EditorUi
from game.studio.editor.ui.balance_panel import BalancePanel
from game.studio.editor.ui.files import Files
from game.studio.editor.ui.game_forms import add_forms
from game.studio.editor.ui.paint_panel import PaintPanel
from game.studio.editor.ui.playing import Mode, Playing
from game.studio.editor.ui.timeline_panel import TimelinePanel
from game.studio.editor.ui.window import EditorWindow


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
