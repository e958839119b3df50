"""A new campaign, its parts as the rows of a list, and the edits to them. Each edit is one step of undo."""

import contextlib
import functools
import itertools
import operator
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from engine import ContentError, Node, PackedScene, SceneFile
from engine.assets.folders import SCENE_SUFFIXES
from engine.modules.editing.scene_reader import put_key
from engine.modules.editing.yaml_file import YamlFile
from engine.scenes.errors import Location, error, quoted
from game.shell.catalog import NO_GAME
from game.shell.manifest import Game
from game.shell.run.boosts import boostable_keys
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.order import WAY
from game.shell.run.level import Level
from game.shell.run.run import game_of
from game.studio.editor.endings import Ending, missing_connections
from game.studio.editor.model import Editor
from game.studio.editor.new_files import begin, level_file, path_for
from game.studio.editor.references import own_files, own_key
from game.studio.node_index import ROOT

Keys = tuple[str | int, ...]
"""Leads from a campaign's `parts` to one of them, at any depth."""
STAGES = ("stage", "one_of")
STARTING_UPGRADES = 3


class PartRow(NamedTuple):
    """A part, or a way of a route."""

    keys: Keys
    kind: str
    """The part's key, such as `stage`, or `way`."""
    value: Any
    """What is written under that key."""
    stage: int
    """The number of the stage that it is, or that comes next."""
    ways: tuple[str, ...] = ()
    """The ways that lead to it, as a campaign's `chosen` takes them."""
    depth: int = 0
    level: PackedScene[Node] | None = None
    """A stage's level with its overrides, if it loads."""

    @property
    def scene(self) -> str:
        """The name of a stage's level."""
        written = self.value.get("scene") if isinstance(self.value, dict) else self.value
        return written if self.kind == "stage" and isinstance(written, str) else ""

    def setting(self, name: str, default: Any = "") -> Any:
        return self.value.get(name, default) if isinstance(self.value, dict) else default


def is_campaign(editor: Editor) -> bool:
    return isinstance(editor.scene.root, Campaign)


def part_rows(editor: Editor) -> list[PartRow]:
    """The current campaign's parts, each followed by those inside it. A mistake leaves the others listed."""
    rows = _rows(editor.file.get(ROOT, "parts"), PartRow((), "", None, 1))
    return [row._replace(level=_level_of(editor, row)) for row in rows]


def _rows(parts: Any, start: PartRow) -> Iterator[PartRow]:
    stage = start.stage
    ways = start.ways
    for index, part in enumerate(parts if isinstance(parts, list) else ()):
        kind, value = next(iter(part.items())) if isinstance(part, dict) and part else (str(part), None)
        row = PartRow((*start.keys, index), kind, value, stage, ways, start.depth)
        yield row
        inner = row._replace(depth=row.depth + 1)
        if kind == "endless":
            keys = (*row.keys, kind, "parts") if isinstance(value, dict) else (*row.keys, kind)
            yield from _rows(row.setting("parts", value), inner._replace(keys=keys))
        elif kind == "route" and isinstance(row.setting("ways"), dict) and row.setting("ways"):
            for name, settings in row.setting("ways").items():
                keys = (*row.keys, kind, "ways", name)
                way = inner._replace(keys=keys, kind="way", value=settings, ways=(*ways, WAY + name))
                first = way._replace(keys=(*keys, "parts"), depth=way.depth + 1)
                inside = list(_rows(way.setting("parts"), first))
                yield way
                yield from inside
            stage += sum(each.kind in STAGES for each in inside)
            ways += (WAY + next(iter(row.setting("ways"))),)
        stage += kind in STAGES


def _level_of(editor: Editor, row: PartRow) -> PackedScene[Node] | None:
    found: Any = getattr(editor.scene.root, "parts", ())
    with contextlib.suppress(LookupError, AttributeError):
        # Follow the keys through the loaded parts, which have no level of their own for a part's kind.
        for key in row.keys:
            found = found[key] if type(found) in (tuple, dict) else getattr(found, str(key), found)
        level: PackedScene[Node] = found.level
        return level
    # One mistake leaves all the parts unloaded. A stage with no overrides can still be shown.
    if row.scene == row.value:
        with contextlib.suppress(ContentError, RecursionError):
            return editor.library.skim(editor.library.scene_key(row.scene, Location("")))
    return None


def new_campaign(editor: Editor, title: str, first: Game | str) -> None:
    """Write a playable campaign, and open it. Its stage is a game's new level, or the level of that key."""
    path = path_for(editor, "campaigns", title.replace("/", " "))
    file = SceneFile(path, editor.library, "format: 1\ntype: Campaign\n")
    file.set(ROOT, "title", title.strip())
    stage = _stage(editor, first if isinstance(first, str) else _new_level(editor, path, first))
    file.set(ROOT, "parts", [{"card": {"title": title.strip(), "text": "Get ready."}}, stage])
    begin(editor, file)


def level_keys(editor: Editor) -> tuple[list[str], list[str]]:
    """The designer's levels, and then the shipped ones of the current campaign's game."""
    own = [own_key(editor, path) for path in own_files(editor)]
    keys = editor.scene_keys("levels")
    game = editor.game.name if editor.game is not NO_GAME else ""
    shipped = [key for key in keys if key not in own and (not game or _is_of(editor, key, game))]
    return [key for key in keys if key in own], shipped


def _is_of(editor: Editor, key: str, game: str) -> bool:
    # Levels in `levels/GAME_arcade/` are too many to load, and are named after their game.
    name = key.partition("/")[2]
    return name.startswith(game) if "/" in name else getattr(editor.library.type_of(key), "game", "") == game


def _stage(editor: Editor, key: str) -> dict[str, Any]:
    """A stage of that level. If the level repeats for ever, the stage ends it."""
    name = key.partition("/")[2]
    name = name if editor.library.scene_key(name, Location(key)) == key else key
    missing = missing_connections(editor.library.skim(key))
    return {"stage": {"scene": name, "connections": missing} if missing else name}


def _new_level(editor: Editor, campaign: Path, game: Game) -> str:
    """Write a level that can be won, in the campaign's own folder of levels. Returns its key."""
    folder = (editor.library.key_of(campaign) or f"/{campaign.stem}").partition("/")[2]
    taken = editor.scene_names("levels")
    number = next(each for each in itertools.count(1) if f"{folder}/stage_{each}" not in taken)
    path = editor.folder / "levels" / folder / f"stage_{number}.yaml"
    if game is not NO_GAME:
        file = level_file(editor, game, path)
    elif scene := next((row.scene for row in part_rows(editor) if row.scene), ""):
        file = SceneFile(path, editor.library, "format: 1\n")
        file.write_key(["scene"], scene)
    else:
        raise error(Location(folder), "add a level first, as a new stage is of the same game")
    file.set(ROOT, "title", f"Stage {number}")
    for connection in missing_connections(editor.library.parse(file.text)):
        file.connect(**connection)
    file.save()
    editor.library.forget()
    return own_key(editor, path)


class PartEdits:
    """Each method that adds or moves a part returns its keys."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def add_new_stage(self, after: PartRow | None) -> Keys:
        editor = self._editor
        return self.add_level(_new_level(editor, editor.file.path, self._game()), after)

    def add_level(self, key: str, after: PartRow | None) -> Keys:
        editor = self._editor
        if not issubclass(editor.library.load(key).kind, Level):
            raise error(Location(key), f"{quoted(key)} is not a level")
        if self._game() not in (NO_GAME, game_of(editor.content, key)):
            raise error(Location(key), f"{quoted(key)} is not a level of {self._game().title}")
        return self._add(_stage(editor, key), after)

    def add_card(self, after: PartRow | None) -> Keys:
        return self._add({"card": {"title": "New card"}}, after)

    def add_choice(self, after: PartRow | None) -> Keys:
        """A campaign that has no upgrades gets a few to start from."""
        editor = self._editor
        with editor.edit():
            if not editor.file.get(ROOT, "upgrades") and (upgrades := _upgrades_for(editor, self._game())):
                editor.file.set(ROOT, "upgrades", upgrades)
            return self._add({"choice": {"title": "Choose an upgrade"}}, after)
        return ()

    def remove(self, row: PartRow) -> None:
        """The last choice takes the upgrades along, as one that nothing offers is a mistake."""
        editor = self._editor
        with editor.edit(), self._list(row.keys) as parts:
            del parts[int(row.keys[-1])]
            if row.kind == "choice" and sum(each.kind == "choice" for each in part_rows(editor)) == 1:
                editor.file.reset(ROOT, "upgrades")
                editor.say("The upgrades went with the last choice. Undo brings both back.")

    def move(self, row: PartRow, index: int) -> Keys:
        """Move a part within its own list."""
        with self._editor.edit(), self._list(row.keys) as parts:
            parts.insert(index, parts.pop(int(row.keys[-1])))
        return (*row.keys[:-1], index)

    def make_winnable(self, row: PartRow, ending: Ending) -> None:
        """Override the level in this stage alone, so that it plays as before by itself."""
        with self._editor.edit(), self._list(row.keys) as parts:
            stage = dict(row.value) if isinstance(row.value, dict) else {"scene": row.value}
            if ending.children:
                put_key(stage, "children", {**row.setting("children", {}), **ending.children})
            stage["connections"] = [*row.setting("connections", []), *ending.connections]
            parts[int(row.keys[-1])]["stage"] = stage
        if not self._editor.is_error:
            self._editor.say(f"Stage {row.stage} is now won {ending.title[0].lower()}{ending.title[1:]}.")

    def _game(self) -> Game:
        editor = self._editor
        for scene in filter(None, (row.scene for row in part_rows(editor))):
            with contextlib.suppress(ContentError):
                return game_of(editor.content, scene)
        return NO_GAME

    def _add(self, part: dict[str, Any], after: PartRow | None) -> Keys:
        """Add a part after a row, or at the start of a way. By default it goes last, but before `endless`."""
        rows = [row for row in part_rows(self._editor) if not row.depth and row.kind != "endless"]
        keys: Keys = (len(rows),)
        if after is not None and after.kind != "endless":
            is_way = after.kind == "way"
            keys = (*after.keys, "parts", 0) if is_way else (*after.keys[:-1], int(after.keys[-1]) + 1)
        with self._editor.edit(), self._list(keys) as parts:
            parts.insert(int(keys[-1]), part)
        return keys

    @contextlib.contextmanager
    def _list(self, keys: Keys) -> Iterator[list[Any]]:
        """The list that a part is in, to change in place."""
        file = self._editor.file
        parts = file.get(ROOT, "parts") or []
        try:
            found = functools.reduce(operator.getitem, keys[:-1], parts)
        except (LookupError, TypeError):
            found = None
        if not isinstance(found, list):
            raise error(Location(file.path.name), "`parts` is not a list here; fix that first")
        yield found
        file.set(ROOT, "parts", parts)


def _upgrades_for(editor: Editor, game: Game) -> dict[str, Any]:
    """The first of the game's own upgrades that only change tunables, or else some for its player."""
    shipped = editor.content.catalog.folders
    for name in shipped.names("campaigns", *SCENE_SUFFIXES):
        path = shipped.find("campaigns", name, *SCENE_SUFFIXES)
        if path and name.startswith(f"{game.name}_"):
            upgrades = YamlFile(path).read_key(["upgrades"], {})
            plain = [pair for pair in upgrades.items() if not pair[1].keys() & {"adds", "restores"}]
            if plain:
                return dict(plain[:STARTING_UPGRADES])
    keys = (key for key in boostable_keys(editor.content.reader.kind) if key.startswith(f"{game.name}."))
    wanted = [key for key in keys if key.endswith((".speed", ".health", ".bullet_speed"))]
    return {
        "_".join(key.split(".")[1:]): {
            "title": " ".join(key.split(".")[1:]).replace("_", " ").capitalize(),
            "text": "A quarter more.",
            "boosts": [{"tunable": key, "times": 1.25}],
        }
        for key in wanted[:STARTING_UPGRADES]
    }
