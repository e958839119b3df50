"""Puts the editor's menus and panels together, and runs it."""

from game.shell.saves.profile import user_folder
from game.studio.editor.model import Editor
from game.studio.editor.ui.app import Devices, EditorUi
from game.studio.editor.ui.attack_view import AttackView
from game.studio.editor.ui.balance_panel import BalancePanel
from game.studio.editor.ui.browser_panel import BrowserPanel
from game.studio.editor.ui.campaign_view import CampaignView
from game.studio.editor.ui.files import FileDialogs
from game.studio.editor.ui.files_panel import FilesPanel
from game.studio.editor.ui.forms.nested import Forms
from game.studio.editor.ui.forms.tabs import ConnectionsTab, PropertiesTab, TunablesTab
from game.studio.editor.ui.menus import MenuCommand, Menus
from game.studio.editor.ui.paint_panel import PaintPanel
from game.studio.editor.ui.playing import Playing
from game.studio.editor.ui.sharing import Sharing
from game.studio.editor.ui.timeline_panel import TimelinePanel
from game.studio.editor.ui.window import EditorWindow


def build(editor: Editor, devices: Devices) -> EditorUi:
    ui = EditorUi(editor, devices)
    files = FileDialogs(ui)
    ui.menus = _menus(ui, files)

    forms = Forms(ui)
    playing = Playing(ui)
    ask_for_campaign = CampaignView(playing).ask_for_campaign
    ui.menus["File"].insert(1, MenuCommand("New campaign...", ask_for_campaign))
    ui.welcome = lambda: files.draw_welcome(ask_for_campaign)
    attack = AttackView(playing)
    ui.viewport.overlays.append(attack.draw_large)
    ui.side_tabs["Properties"] = PropertiesTab(forms, attack.draw_small).draw
    ui.side_tabs["Connections"] = ConnectionsTab(forms).draw
    ui.side_tabs["Tunables"] = TunablesTab(forms).draw
    # Each of these adds its own tab, buttons and overlays.
    PaintPanel(ui)
    TimelinePanel(playing)
    BalancePanel(playing)
    BrowserPanel(ui, has_sprites=False)
    BrowserPanel(ui, has_sprites=True)

    ui.start_recovery(user_folder() / "recovery")
    return ui


def _menus(ui: EditorUi, files: FileDialogs) -> Menus:
    editor = ui.editor
    panel = FilesPanel(ui)
    sharing = Sharing(ui)
    return {
        "File": [
            MenuCommand("New game...", files.new_game.ask),
            MenuCommand("New level...", files.ask_for_level, "Ctrl+N", lambda: editor.content.catalog.games),
            MenuCommand("New scene...", files.ask_for_scene, "Ctrl+Shift+N"),
            MenuCommand("Open...", ui.ask_to_open, "Ctrl+O"),
            None,
            MenuCommand("Save", editor.save, "Ctrl+S", lambda: editor.unsaved),
            MenuCommand("Save as...", panel.ask_to_save_as, "Ctrl+Shift+S", lambda: editor.current),
            MenuCommand("Close", lambda: ui.close_scene(editor.file), "Ctrl+W", lambda: editor.current),
            None,
            MenuCommand("Make a pack...", sharing.ask_for_pack),
            MenuCommand("Export to the web...", sharing.ask_for_site),
            None,
            MenuCommand("Quit", ui.ask_to_close, "Ctrl+Q"),
        ],
        "Edit": [
            MenuCommand("Undo", editor.undo, "Ctrl+Z", lambda: editor.history.can_undo),
            MenuCommand("Redo", editor.redo, "Ctrl+Y Ctrl+Shift+Z", lambda: editor.history.can_redo),
        ],
    }


def run(editor: Editor) -> None:
    EditorWindow(editor.content.folders, lambda window: build(editor, window)).run()
