"""The dialogs that give the designer's folder away: as a pack, or as a web site."""

import functools
import webbrowser
from pathlib import Path

import click
import platformdirs
from imgui_bundle import imgui

from engine.assets.folders import shown
from engine.scenes.errors import ContentError, Location, error
from game.shell.packs.details import read_details
from game.studio.editor.new_files import file_name
from game.studio.editor.ui import theme, widgets
from game.studio.editor.ui.app import EditorUi
from game.studio.editor.ui.dialogs import Dialog, choose, field, own_scenes
from game.studio.editor.ui.theme import em
from game.studio.editor.web_export import Order, WebExport
from game.studio.lint.scene import misplaced_campaign
from game.studio.packing import make_pack

HINTS = {"Title": "as the menu will show it", "Author": "your name, if you like", "Folder": ""}
PROGRESS_SECONDS = 1 / 20


class Sharing:
    def __init__(self, ui: EditorUi) -> None:
        self._ui = ui
        self._editor = ui.editor
        self._fields = {"Title": "", "Author": "", "Folder": platformdirs.user_documents_dir()}
        self._wants_zip = False
        self._export: WebExport | None = None
        self._address = ""
        ui.on_exit.append(self._close_export)

    def ask_for_pack(self) -> None:
        self._recall_fields()

        def draw() -> bool:
            name, folder = self._draw_fields("as one file to give away")
            output = folder / f"{name}.pack"
            is_there = output.is_file()
            widgets.hint(f"{'Replaces' if is_there else 'Writes'} {output}" if name else " ")
            answer = choose("Replace" if is_there else "Make the pack", "Cancel", enabled=bool(name))
            if answer not in (None, "Cancel") and self._editor.save():
                self._pack(name, output)
            return answer is not None

        self._ui.dialogs.show(Dialog("Make a pack", draw, 34))

    def ask_for_site(self) -> None:
        self._recall_fields()

        def draw() -> bool:
            name, folder = self._draw_fields("as a site that plays in a browser")
            imgui.set_cursor_pos_x(em(5.5))
            self._wants_zip = imgui.checkbox("Also as a ZIP file, for itch.io", self._wants_zip)[1]
            outputs = (folder / f"{name}_web", folder / f"{name}_web.zip")[: 1 + self._wants_zip]
            for output in outputs:
                widgets.hint(f"{'Replaces' if output.exists() else 'Writes'} {output}" if name else " ")
            answer = choose("Export", "Cancel", enabled=bool(name))
            if answer == "Export" and self._editor.save():
                self._check_scenes(name)
                self._close_export()
                title = self._fields["Title"]
                self._export = WebExport(
                    Order(self._editor.data, name, title, self._fields["Author"], outputs)
                )
                self._ui.dialogs.show(Dialog("Exporting", self._draw_progress, 34, can_escape=False))
            return answer is not None

        self._ui.dialogs.show(Dialog("Export to the web", draw, 34))

    def _recall_fields(self) -> None:
        with self._editor.attempt():
            last = read_details(self._editor.data)
            self._fields["Title"] = last.title or self._fields["Title"]
            self._fields["Author"] = last.author or self._fields["Author"]

    def _draw_fields(self, purpose: str) -> tuple[str, Path]:
        """Returns the name for the output, and its folder."""
        fields = self._fields
        widgets.hint(f"Saves everything, and writes all of {shown(self._editor.folder)} {purpose}.")
        for label, hint in HINTS.items():
            fields[label] = field(label, fields[label], hint, is_first=label == "Title")
        return file_name(fields["Title"].replace("/", " ")), Path(fields["Folder"]).expanduser().absolute()

    def _check_scenes(self, name: str) -> None:
        scenes = own_scenes(self._editor)
        if not any(key.startswith(("levels/", "campaigns/")) for key in scenes):
            raise error(Location(name), "this needs a level of your own; make one with File > New level")
        for key in scenes:
            # This loads the scene too, and raises its mistakes.
            if stray := next(misplaced_campaign(self._editor.content, key), None):
                raise ContentError([stray.as_mistake()])

    def _pack(self, name: str, output: Path) -> None:
        self._check_scenes(name)
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            made = make_pack(self._editor.data, output, self._fields["Title"], self._fields["Author"], name)
        except OSError as cause:
            raise error(Location(name), f"cannot write {output}: {cause.strerror}") from None
        lines = [f"Wrote {output}, with:", *(f"    {offer.title}" for offer in made.pack.offers)]
        self._ui.dialogs.show(Dialog("Your pack is ready", functools.partial(_draw_made, lines), 34))

    def _draw_progress(self) -> bool:
        export = self._export
        assert export is not None
        export.collect()
        self._ui.wake(PROGRESS_SECONDS)
        if export.site is not None:
            self._ui.dialogs.show(
                Dialog("Your site is ready", functools.partial(self._draw_site, export), 34)
            )
            return True
        if export.failure:
            widgets.text(export.failure, theme.MISTAKE, wrap=True)
            answer = choose("Back", "Close")
            if answer == "Back":
                self.ask_for_site()
            return answer is not None
        widgets.text(f"Building {export.order.title}...", wrap=True)
        # A negative share is ImGui's bar with no end in sight.
        imgui.progress_bar(-imgui.get_time() / 2, (-1, em(0.5)), "")
        widgets.hint("The first export downloads Python for browsers, and takes a minute or two.")
        if choose("Cancel", by_enter=False) is None:
            return False
        self._close_export()
        return True

    def _draw_site(self, export: WebExport) -> bool:
        assert export.site is not None
        folder, *archives = export.order.outputs
        widgets.text(f"Wrote {folder} ({export.site.size / 1e6:.0f} MB).", wrap=True)
        widgets.hint("To publish it, upload that folder to any static host, such as GitHub Pages.")
        for archive in archives:
            widgets.hint(f"For itch.io, upload {archive.name}, which is beside it, as an HTML game.")
        if self._address:
            widgets.text(f"It is at {self._address} until you close the editor.", theme.GOOD, wrap=True)
        else:
            widgets.hint("It does not run from a double click on index.html, so try it from here.")
        answer = choose("Play it in a browser", "Show the folder", "Close")
        if answer == "Play it in a browser":
            try:
                self._address = export.serve()
            except OSError as cause:
                raise error(Location(shown(folder)), f"cannot serve the site: {cause.strerror}") from None
            webbrowser.open(self._address)
        elif answer == "Show the folder":
            click.launch(str(folder))
        return answer == "Close"

    def _close_export(self) -> None:
        if self._export is not None:
            self._export.close()
        self._export = None
        self._address = ""


def _draw_made(lines: list[str]) -> bool:
    widgets.text("\n".join(lines), wrap=True)
    widgets.hint("A friend installs it by dropping it on the game's window.")
    return choose("OK") is not None
