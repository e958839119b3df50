"""One level being played and recorded. A window, `simulate` and a replay all step this."""

import inspect
import itertools
import operator
import secrets
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs
from PIL import Image

from engine import MENU_BINDINGS, Attack, Node, PackedScene, SceneTree, capture, player_action, with_strength
from engine.tools import properties_of, split_strength
from game.shell.catalog import NO_GAME
from game.shell.manifest import Game
from game.shell.run.arguments import check_actions, check_options
from game.shell.run.campaign.campaign import Campaign, plan_of
from game.shell.run.campaign.checks import unknown_ship
from game.shell.run.checksum import checksum, level_checksum
from game.shell.run.content import Content, fit_tree_to
from game.shell.run.level import Level, restart_in_place
from game.shell.run.mouse import split_mouse
from game.shell.run.players import for_players, takes_two
from game.shell.run.preview import preview_of
from game.shell.run.recorder import Recorder
from game.shell.run.skill import SKILLS, Skill
from game.shell.run.snapshot import Snapshot, put_back, take
from game.shell.saves.profile import Profile
from game.shell.saves.replay import CHECK_EVERY, CHECKS_NODES, Replay, Stakes


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def as_level(packed: PackedScene[Node], options: Mapping[str, Any]) -> PackedScene[Level]:
    """Apply the options that a level has, or wrap any other scene in a plain Level."""
    if issubclass(packed.kind, Attack):
        return preview_of(packed)
    if not issubclass(packed.kind, Level):
        return PackedScene(Level, children={"Scene": packed})
    known = {name: value for name, value in options.items() if name in properties_of(packed.kind)}
    campaign = plan_of(packed)
    is_for_two = campaign is not None and all(takes_two(stage.level) for stage in campaign.stages)
    defaults = {"most_players": 2} if is_for_two else {}
    level = attrs.evolve(packed, properties={**defaults, **packed.properties, **known})
    return for_players(level, level.properties.get("players", 1))  # type: ignore[arg-type]


def played_scene(packed: PackedScene[Node]) -> PackedScene[Node]:
    """The scene itself, or a campaign's first stage, which stands for its game and its options."""
    campaign = plan_of(packed)
    return packed if campaign is None else campaign.stages[0].level


def game_of(content: Content, level: str | Path) -> Game:
    """The game that a level's root names, that declares its type, or that holds its file."""
    kind = played_scene(content.library.load(level)).kind
    if not issubclass(kind, Level):
        return NO_GAME
    catalog = content.catalog
    # A plain Level that inherits from a game's level is of that game too; one that borrows a part is not.
    own, *included = (key for key in content.library.texts(level) if not key.startswith("assets/"))
    bases = (key for key in included if issubclass(content.library.load(key).kind, Level))
    holders = map(catalog.of_scene, itertools.chain([own], bases))
    return catalog.get(kind.game or catalog.of_kind(kind) or next(filter(None, holders), ""))


def options_of(content: Content, level: str | Path) -> dict[str, type]:
    """The options that a Run of a level takes, each with the class whose property it is."""
    packed = as_level(content.library.load(level), {})
    stage = played_scene(packed).kind
    handed_on = {each.name: stage for each in game_of(content, level).options_for(stage)}
    own = dict.fromkeys(properties_of(packed.kind), packed.kind)
    if not takes_two(packed):
        own.pop("players", None)
    return handed_on | own


def _of_second(action: str) -> str:
    name, strength = split_strength(action)
    return with_strength(player_action(name, 2), strength)


class Run:
    """One level being played and recorded, with no window.

    `level` is a game's name, a level's name, `campaigns/NAME` or a file.
    `options` override properties of its root; a campaign hands its game's options on to each stage.
    `on_signal` is called with the node, the name and the fields of every signal.
    An option or an action that does not exist raises ValueError.
    """

    def __init__(
        self,
        content: Content,
        level: str | Path,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        on_event: Callable[[str, dict[str, Any]], None] | None = None,
        on_signal: Callable[[Node, str, tuple[Any, ...]], None] | None = None,
    ) -> None:
        game = game_of(content, level)
        check_options(content, options or {}, options_of(content, level))
        packed = as_level(content.library.load(level), options or {})
        self.tree = content.new_tree(fresh_seed() if seed is None else operator.index(seed))
        """The tree that it runs in."""
        if game in content.reader.problems:
            raise content.reader.problems[game]
        self.tree.on_event = on_event
        self.tree.on_signal = on_signal
        self.level = packed.instantiate()
        """The root of what is played: a Level, or a Campaign."""
        self.level.manifest = game
        self.tree.get(Profile).settings.select(game, self.level.player_count)
        used = {name: value for name, value in (options or {}).items() if name in packed.properties}
        if isinstance(self.level, Campaign):
            if problem := unknown_ship(self.level):
                raise ValueError(problem)
            names = [each.name for each in game.options_for(played_scene(packed).kind)]
            self.level.options = {name: value for name, value in (options or {}).items() if name in names}
            used.update(self.level.options)
        else:
            fit_tree_to(game, self.tree)
        self.tree.add(self.level)
        self.recorder = Recorder(content, level, used, self.level)
        """Internal: keeps its replay so far."""
        switches = (*content.catalog.options(game), *self.level.switches)
        self._actions = dict.fromkeys([*content.catalog.actions(game), *MENU_BINDINGS, *switches])
        self._bots: list[Any] = []
        self._bot_level: Level | None = None
        self._is_stepping = False

    @property
    def stage(self) -> Level | None:
        """The level that is being played: `level`, or a campaign's stage. None between stages."""
        if isinstance(self.level, Campaign):
            return self.level.view.level if self.level.view else None
        return self.level

    @property
    def trees(self) -> tuple[SceneTree, ...]:
        """`tree`, and then that of a campaign's stage."""
        stage = self.stage
        return (self.tree,) if stage is None or stage is self.level else (self.tree, stage.tree)

    @property
    def is_over(self) -> bool:
        """Whether it has been won or lost."""
        return self.level.result != "running"

    def step(self, actions: Iterable[str] = ()) -> None:
        """One tick with these actions held, `mouse_at` among them. After the end, only effects play on."""
        if isinstance(actions, str):
            raise TypeError(f"`actions` is a list of names; write step([{actions!r}])")
        actions = tuple(actions)
        check_actions(actions, self._actions)
        self._step_unchecked(actions)

    def _step_unchecked(self, actions: tuple[str, ...]) -> None:
        self._is_stepping = True
        try:
            self._step(actions)
        finally:
            self._is_stepping = False

    def _step(self, actions: tuple[str, ...]) -> None:
        if self.is_over:
            self.tree.step()
            return
        replay = self.recorder.replay
        held, mouse = split_mouse(actions)
        # Before the tick, so that the replay of a crash includes the tick that crashed.
        replay.record(actions if self.level.manifest.mouse else held)
        replay.record_stakes(Stakes(int(self.level.score_to_beat), bool(self.level.is_scored)))
        self.tree.input.hold(held)
        if mouse is not None and self.level.manifest.mouse:
            self.tree.input.point_at(mouse)
        self.tree.step()
        replay.score = int(self.level.score)
        replay.result = self.level.result
        replay.card_ticks += self.stage is None
        if self.is_over or replay.ticks % CHECK_EVERY == 0:
            replay.checksums[replay.ticks] = self.checksum()

    def bot_actions(self, skill: Skill | None = None) -> tuple[str, ...]:
        """What the game's bot would hold on the next tick. With no skill, it plays as the expert.

        It keeps the skill of its first tick in a level. With two players, a bot plays for each.
        """
        game = self.level.manifest
        stage = self.stage
        if stage is None:
            return self.idle_actions()
        if not game.bot or self.is_over or stage.result != "running":
            return ()
        if not self._bots or self._bot_level is not stage:
            catalog = self.recorder.content.catalog
            if skill is None and catalog.bot_takes_skill(game):
                skill = SKILLS["expert"]
            kind = catalog.bot_of(game)
            arguments = (stage,) if skill is None else (stage, skill)
            self._bots = [kind(*arguments)]
            if stage.player_count > 1 and "player" in inspect.signature(kind).parameters:
                self._bots.append(kind(*arguments, player=2))
            self._bot_level = stage
        first, *others = self._bots
        return (*first.decide(), *(_of_second(action) for bot in others for action in bot.decide()))

    def forget_bot(self) -> None:
        """The next `bot_actions` makes a new bot, as after another has played, or for another skill."""
        self._bots = []

    def idle_actions(self) -> tuple[str, ...]:
        """Nothing, except what gets past a campaign's cards and choices."""
        return self.level.interlude_actions() if isinstance(self.level, Campaign) else ()

    def restart(self, seed: int | None = None) -> None:
        """Start again in place: `level` stays the same object, and no file is read."""
        self.forget_bot()
        restart_in_place(self.level, fresh_seed() if seed is None else seed)
        self.recorder.begin()

    def snapshot(self) -> Snapshot:
        """All of the run as it is now, its bot too. Raises SnapshotError if a node cannot be copied."""
        self._refuse_in_a_tick("snapshot")
        return take(self.recorder, self.trees, (self._bots, self._bot_level))

    def restore(self, snapshot: Snapshot) -> None:
        """Become what a run of this level was at a snapshot, with the replay that led there.

        `tree` and `level` stay the same objects, and keep their listeners. Every other node is a new one.
        """
        self._refuse_in_a_tick("restore")
        self._bots, self._bot_level = put_back(self.recorder, self.trees, snapshot)

    def _refuse_in_a_tick(self, method: str) -> None:
        if self._is_stepping:
            raise RuntimeError(f"cannot call Run.{method} in the middle of a tick; call it between steps")

    def checksum(self) -> str:
        """Equal for two runs that are in the same state."""
        return checksum(self.level, self.trees)

    def step_as_in(self, replay: Replay) -> None:
        """Internal: the next tick as a replay has it: with its actions, against its high score."""
        level = self.level
        tick = self.recorder.replay.ticks + 1
        own = Stakes(level.score_to_beat, level.is_scored)
        level.score_to_beat, level.is_scored = replay.stakes_at(tick) or own
        try:
            # A replay may hold the actions of a game that is no longer installed.
            self._step_unchecked(replay.actions_at(tick))
        finally:
            level.score_to_beat, level.is_scored = own

    def differs_from(self, replay: Replay) -> bool:
        """Internal: whether a replay has a checksum for the present tick, and it is not this run's."""
        recorded = replay.checksums.get(self.recorder.replay.ticks)
        if recorded is None:
            return False
        return recorded != (self.checksum() if replay.format >= CHECKS_NODES else level_checksum(self.level))

    def picture(self) -> Image.Image:
        """What a window would show now. It needs OpenGL, as the `screenshot` command does."""
        return capture(self.tree, self.recorder.content.folders)

    def recording(self) -> bytes:
        """The run so far, as a replay file."""
        return self.recorder.dump(self.checksum())
