"""`invaders edit`."""

import importlib.util
import sys
from pathlib import Path

import click

from game.cli.options import level_of

EXTRA = {"imgui_bundle": "imgui-bundle", "OpenGL": "PyOpenGL"}


@click.command()
@click.argument("target", required=False)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for your own files, which need not exist yet.",
)
def edit(target: str | None, data: Path | None) -> None:
    """Open the editor. TARGET may also be a scene."""
    if getattr(sys, "frozen", False):
        raise click.ClickException("this download has no editor; in the project's source, run `make edit`")
    if not all(map(importlib.util.find_spec, EXTRA)):
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise click.ClickException(f"the editor needs: {python} -m pip install {' '.join(EXTRA.values())}")
    from game.studio.editor.project import Project, folder_for

    project = Project(data or folder_for(Path(target) if target else None))
    if target is not None:
        is_scene = target.removeprefix("scenes/") in project.scene_names("scenes")
        is_level = target in project.scene_names("levels")
        project.open(
            project.path_of(target if is_scene and not is_level else level_of(target, project.content))
        )
    from game.studio.editor.ui.main import run

    run(project)
