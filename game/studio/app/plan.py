"""What goes into an app. PyInstaller follows imports alone, and games are found by name."""

import importlib.util
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import attrs
import click
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from engine import Folders, suggest
from engine.assets.folders import visible_files
from game.shell.catalog import ENTRY_POINTS
from game.shell.manifest import SHIPPED, Addon, Game

COLLECTION = "invaders"
COLLECTION_TITLE = "Invaders"
METADATA = f"{COLLECTION}.dist-info"
WINDOW_ICON = "game/content/assets/sprites/ui/icon.png"
FOR_DEVELOPERS = (
    "engine.mypy_plugin",
    "engine.testing",
    "game.__main__",
    "game.studio.app",
    "game.studio.editor",
    "game.studio.template",
    "game.studio.web",
)
FOR_THE_WEB = ("engine.backend.web", "game.cli.site", "game.cli.site_apps", "game.cli.site_packs")
# Large, and of no use to a game. GNU readline would also bring the GPL.
UNUSED = ("PIL._avif", "PIL.AvifImagePlugin", "readline", "tkinter")


@attrs.frozen
class Plan:
    name: str
    """The name of the app's folder, its program and its saves folder."""
    title: str
    version: str
    points: tuple[metadata.EntryPoint, ...]
    """Its games and add-ons."""
    modules: tuple[str, ...]
    excludes: tuple[str, ...]
    files: dict[str, Path]
    """The source of each file, by its path in the app."""
    import_path: tuple[Path, ...]


def plan_for(name: str | None, for_web: bool = False) -> Plan:
    """Plan the collection, or one installed game and its add-ons without the shipped games."""
    installed = metadata.entry_points(group=ENTRY_POINTS)
    shipped = [point for point in installed if point.dist and point.dist.name == COLLECTION]
    if name is None:
        plugins = {point: point.load() for point in shipped}
    else:
        plugins = _plugins_of(name, [point for point in installed if point not in shipped], shipped)
    absent = [point for point in shipped if point not in plugins]
    left_out = (
        *FOR_DEVELOPERS,
        *(() if for_web else FOR_THE_WEB),
        *(name for point in absent for name in (point.module, point.load().editor) if name),
    )
    packages = {"engine", "game"}
    for point, plugin in plugins.items():
        named = (
            point.module,
            plugin.nodes,
            plugin.editor,
            getattr(plugin, "tunables", ""),
            getattr(plugin, "bot", ""),
        )
        packages |= {_package_of(each) for each in named if each and isinstance(each, str)}

    # Include the source files, which a crash log quotes.
    files = {place: path for package in sorted(packages) for place, path in _package_files(package)}
    files = {
        place: path
        for place, path in files.items()
        if not _is_in(_module_at(place), (*left_out, "game.content"))
    }
    # pyglet imports its parts by name too.
    places = [*files, *dict(_package_files("pyglet"))]
    modules = [_module_at(place) for place in places if place.endswith(".py")]
    files.update(_shipped_files([point.name for point in absent]))
    for point, plugin in plugins.items():
        if point not in shipped:
            files.update(_own_files(point, plugin))

    first = next(iter(plugins))
    folders = Folders((), [SHIPPED / "assets", *(each.assets for each in plugins.values() if each.assets)])
    icon = (name and folders.find("sprites", f"{name}/icon", ".png")) or folders.find(
        "sprites", "ui/icon", ".png"
    )
    assert icon is not None
    files[WINDOW_ICON] = icon
    return Plan(
        name=name or COLLECTION,
        title=plugins[first].title if name else COLLECTION_TITLE,
        version=first.dist.version if first.dist else "0",
        points=tuple(plugins),
        modules=tuple(modules),
        excludes=(*left_out, *UNUSED, *sorted(_unneeded(list(plugins)) - packages)),
        files=files,
        import_path=tuple(dict.fromkeys(_locate(each).parent for each in sorted(packages))),
    )


def metadata_of(plan: Plan) -> dict[str, str]:
    """The files of the folder METADATA, which name the plan's games and no others."""
    points = "".join(f"{point.name} = {point.value}\n" for point in plan.points)
    return {
        "METADATA": f"Metadata-Version: 2.1\nName: {COLLECTION}\nVersion: {metadata.version(COLLECTION)}\n",
        "entry_points.txt": f"[{ENTRY_POINTS}]\n{points}",
    }


def _plugins_of(
    name: str, outside: list[metadata.EntryPoint], shipped: list[metadata.EntryPoint]
) -> dict[metadata.EntryPoint, Game | Addon]:
    """The named game, followed by its add-ons."""
    if name in (point.name for point in shipped):
        raise click.BadParameter(f"`{name}` comes with the collection; leave GAME out.", param_hint="GAME")
    games: dict[metadata.EntryPoint, Game] = {}
    addons = {}
    for point in outside:
        try:
            plugin = point.load()
        except (Exception, SystemExit) as cause:
            if point.name == name:
                raise click.ClickException(f"`{name}` cannot be loaded: {cause!r}") from cause
            continue
        if isinstance(plugin, Game):
            games[point] = plugin
        elif isinstance(plugin, Addon) and plugin.game == name:
            addons[point] = plugin
    for point, game in games.items():
        if game.name == name:
            return {point: game, **addons}
    advice = suggest(name, [game.name for game in games.values()]) if games else ""
    raise click.BadParameter(
        f"no game `{name}` is installed{advice or '; pip install it.'}", param_hint="GAME"
    )


def _package_of(name: str) -> str:
    """`moth.bot:Bot` is in `moth`."""
    return name.partition(":")[0].partition(".")[0]


def _module_at(place: str) -> str:
    return place.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_in(module: str, packages: tuple[str, ...]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def _locate(package: str) -> Path:
    """A package's folder, or a single module's file."""
    spec = importlib.util.find_spec(package)
    if spec is None:
        raise click.ClickException(f"the game names a module in `{package}`, which is not installed.")
    return Path(next(iter(spec.submodule_search_locations or [str(spec.origin)])))


def _files_below(folder: Path, place: str) -> Iterator[tuple[str, Path]]:
    for path in visible_files(folder, ("",)):
        if path.parent.name != "__pycache__":
            yield f"{place}/{path.relative_to(folder).as_posix()}", path


def _package_files(package: str) -> Iterator[tuple[str, Path]]:
    path = _locate(package)
    return _files_below(path, package) if path.is_dir() else iter([(path.name, path)])


def _shipped_files(absent: list[str]) -> dict[str, Path]:
    """The shipped data, laid out as in the wheel. Absent games' scenes, levels and maps are left out."""
    unwanted = [f"data/scenes/{name}/" for name in absent]
    if absent:
        unwanted += ["data/levels/", "data/campaigns/", "data/tunables.yaml", "assets/maps/"]
    return {
        f"game/content/{place}": path
        for folder in ("data", "assets")
        for place, path in _files_below(SHIPPED / folder, folder)
        if not place.startswith(tuple(unwanted))
    }


def _own_files(point: metadata.EntryPoint, plugin: Game | Addon) -> Iterator[tuple[str, Path]]:
    """A plug-in's data files, at the same paths relative to its package."""
    root = _locate(_package_of(point.module)).parent.resolve()
    for folder in (each.resolve() for each in (plugin.data, plugin.assets) if each):
        if folder == root or not folder.is_relative_to(root):
            raise click.ClickException(f"{folder} would not be in the app; move it into the game's package.")
        yield from _files_below(folder, folder.relative_to(root).as_posix())


def _unneeded(points: list[metadata.EntryPoint]) -> set[str]:
    """Installed modules that these games do not depend on, such as pytest."""
    waiting = [Requirement(name) for name in (COLLECTION, *(each.dist.name for each in points if each.dist))]
    needed: set[tuple[str, str]] = set()
    while waiting:
        wanted = waiting.pop()
        for extra in ("", *wanted.extras):
            if (key := (canonicalize_name(wanted.name), extra)) not in needed:
                needed.add(key)
                waiting += _requirements_of(wanted.name, extra)
    return {
        module
        for module, owners in metadata.packages_distributions().items()
        if not any((canonicalize_name(owner), "") in needed for owner in owners)
        and module not in sys.stdlib_module_names
    }


def _requirements_of(name: str, extra: str) -> list[Requirement]:
    try:
        found = map(Requirement, metadata.requires(name) or ())
    except metadata.PackageNotFoundError:
        raise click.ClickException(f"the game depends on {name}, which is not installed.") from None
    return [each for each in found if each.marker is None or each.marker.evaluate({"extra": extra})]
