"""Levels in order, as one run."""

from collections.abc import Hashable, Iterator
from typing import Any, ClassVar, Literal

import attrs

from engine import (
    CanvasLayer,
    Count,
    Event,
    Fade,
    Flaw,
    Node,
    PackedScene,
    ProcessMode,
    Sprite,
    Starfield,
    Traits,
    Whole,
    prop,
    state,
)
from engine.tools import properties_of
from game.shell.run.boosts import ActiveBoost
from game.shell.run.campaign import order, questions
from game.shell.run.campaign.checks import flaws_of
from game.shell.run.campaign.interludes import CardView, ChoiceView, Interlude
from game.shell.run.campaign.parts import (
    Card,
    Endless,
    Equipment,
    Part,
    PlayableShip,
    Route,
    Stage,
    Twist,
    Upgrade,
    UpgradeChoice,
)
from game.shell.run.campaign.stage_view import Banner, StageView
from game.shell.run.campaign.twists import twist_card, twist_for
from game.shell.run.checksum import random_state
from game.shell.run.level import Level
from game.shell.run.players import for_players, nodes_for

BANNER_TICKS = 110
FADE_SECONDS = 0.3
SEEDS_PER_RUN = 10_000
SPACE: PackedScene[Node] = PackedScene(
    Node,
    children={
        "Space": PackedScene(Sprite, {"texture": "ui/space", "centered": False}),
        "Stars": PackedScene(Starfield, {"count": 60, "speed": 10}),
    },
)


class Campaign(Level):
    """The root of a file in `campaigns/`: stages, cards and choices, as one run with one score."""

    process_mode: ProcessMode = prop(ProcessMode.ALWAYS, "Its last stage plays out after the end.")
    parts: tuple[Part, ...] = prop((), "Its stages, cards and choices, in order.", start_only=True)
    upgrades: dict[str, Upgrade] = prop({}, "What its choices offer, by name.")
    ships: dict[str, PlayableShip] = prop({}, "What the player can play as, by name.", start_only=True)
    twists: dict[str, Twist] = prop({}, "Changes of the rules, of which the seed picks one.", start_only=True)
    ship: str = prop("", "The ship of this run, earned or not, so that none is asked for.", start_only=True)
    cleared: Whole | None = prop(
        None,
        "The furthest stage ever cleared, which earns ships. The menus set it; unset, the first ship flies.",
        start_only=True,
    )
    carries: tuple[Literal["score", "lives", "boosts"], ...] = prop(
        ("score",), "What a stage takes over from the last. Upgrades always last."
    )
    backdrop: PackedScene[Node] | None = prop(None, "A scene behind cards and choices; by default, stars.")
    ending: str = prop("Every stage is cleared.", "What the result says after a win.")
    stage_word: str = prop("stage", "What its cards, results and menu call a stage, as in mid-sentence.")
    stage: Count = prop(
        1,
        "The stage that it starts at. The choices before that are made first.",
        start_only=True,
    )
    chosen: tuple[str, ...] = prop(
        (),
        "The upgrades of the first of those choices, empty text for none, and `route:NAME` for each route.",
        start_only=True,
    )
    bots_go_on: bool = prop(False, "Whether a bot enters the endless part.")

    node_traits: ClassVar[Traits] = Traits(holds_spawns=True)

    stage_started = Event[int, str](
        "stage", "level", doc="A stage has begun; they count from 1.", names={"level": "_stage_names"}
    )
    stage_cleared = Event[int, int]("stage", "score", doc="A stage has been won.")
    upgrade_taken = Event[str](
        "upgrade", doc="The player has chosen an upgrade.", names={"upgrade": "upgrades"}
    )
    ship_taken = Event[str]("ship", doc="The run's ship is settled.", names={"ship": "ships"})
    route_taken = Event[str]("way", doc="The player has chosen a way.", names={"way": "_way_names"})
    lap_started = Event[int]("lap", doc="A lap of the endless part has begun.")

    number: int = state(0)
    """The stage that is being played, or else the last that was."""
    lap: int = state(0)
    """The lap of the endless part, from 1; before it, 0."""
    taken: tuple[str, ...] = state(())
    """The upgrades so far."""
    flown: str = state("")
    """The name of the run's ship, once it is settled."""
    ways: tuple[str, ...] = state(())
    """The ways chosen so far; in the endless part, in this lap."""
    choices: tuple[str, ...] = state(())
    """What each choice and route before the endless part has given, as `chosen` takes it."""
    view: StageView | None = state()
    """What shows the current stage; None between stages."""
    interlude: Interlude | None = state()
    """The current card or choice; None during a stage."""
    _index: int = state(-1)
    _shown: Node | None = state()
    _offered: tuple[str, ...] = state(())
    _is_complete: bool = state(False)
    _since_win: int = state(0)
    _stage_score: int = state(0)
    """The stage's score as it was when last added to the campaign's."""
    _stage_second_share: int = state(0)
    _lives_used: int = state(0)
    _picked_up: tuple[ActiveBoost, ...] = state(())
    _granted: tuple[ActiveBoost, ...] = state(())

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.options: dict[str, Any] = {}
        """The game's options, for each stage that has them."""

    @property
    def endless(self) -> Endless | None:
        """Its endless part, if it has one."""
        return next((part for part in self.parts if isinstance(part, Endless)), None)

    @property
    def stages(self) -> list[Stage]:
        """All its stages, including those of every way and of the endless part."""
        return [part for part in order.every_part(self.parts) if isinstance(part, Stage)]

    @property
    def _stage_names(self) -> list[str]:
        return [stage.name for stage in self.stages]

    @property
    def _way_names(self) -> list[str]:
        return [
            name for part in order.every_part(self.parts) if isinstance(part, Route) for name in part.ways
        ]

    @property
    def stage_count(self) -> int:
        """How many stages there are to a win."""
        return order.count_stages(self.parts)

    @property
    def last_stage(self) -> int:
        """Internal: the last that a run can start at. The endless part counts as one."""
        return self.stage_count + (self.endless is not None)

    @property
    def twist(self) -> Twist | None:
        """The run's twist, if it has any."""
        return twist_for(self.twists, self.tree.seed) if self.is_inside_tree else None

    @property
    def equipment(self) -> list[Equipment]:
        """The run's twist and ship, and then its upgrades."""
        twists = [self.twist] if self.twist else []
        ships = [self.ships[self.flown]] if self.flown in self.ships else []
        return [*twists, *ships, *(self.upgrades[name] for name in self.taken if name in self.upgrades)]

    @property
    def has_won(self) -> bool:
        return self._is_complete or self.result == "won"

    @property
    def variant(self) -> str:
        known = properties_of(self.stages[0].level.kind)
        defaults = {each.name: each.default for each in self.manifest.options if each.name in known}
        return self.manifest.variant({**defaults, **self.options})

    @property
    def part(self) -> Part | None:
        """The current part; None while the ship is being chosen."""
        return next(iter(self._course[self._index :]), None) if self._index >= 0 else None

    @property
    def coming_stage(self) -> Stage | None:
        """The next, while a card, a choice or a banner shows."""
        if self.result != "running" or (self.view is not None and not self._since_win):
            return None
        later = (*self._course[self._index + 1 :], *self._lap_parts(self.lap + 1, ()))
        return next((part for part in later if isinstance(part, Stage)), None)

    @property
    def _course(self) -> tuple[Part, ...]:
        if self.lap and self.endless:
            return self._lap_parts(self.lap, self.ways)
        parts = tuple(order.from_stage(self.parts, self.ways, self.stage, order.turn_of(self.tree.seed)))
        return (twist_card(self.twist, parts), *parts) if self.twist else parts

    def _lap_parts(self, lap: int, ways: tuple[str, ...]) -> tuple[Part, ...]:
        parts = self.endless.parts if self.endless else ()
        return tuple(order.along(parts, ways, order.turn_of(self.tree.seed) + lap))

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        yield from flaws_of(self)

    def begin(self) -> None:
        self.number = self.stage - 1
        if len(self.ships) > 1 and not self.ship and self.cleared is not None:
            self._present(questions.ship_question(self, self.cleared), None)
            return
        if self.ships:
            self._take_ship(self.ship or next(iter(self.ships)))
        self._advance()

    def process(self, delta: float) -> None:
        if self.view is None:
            return
        level = self.view.level
        self._show_high_score(level)
        self.view.step()
        if self.result != "running":
            return
        if level.result == "running" or not self._since_win:
            second_share = self.second_share + level.second_share - self._stage_second_share
            self.add_points(level.score - self._stage_score)
            self.second_share = second_share
            self._stage_score = level.score
            self._stage_second_share = level.second_share
        if level.result == "lost" and self.lap:
            self.win(f"Won, and on to {self.stage_word} {self.number}, in lap {self.lap}.")
        elif level.result == "lost":
            place = self._named(self.number)
            self.lose(f"{place}: {level.reason}" if level.reason else f"{place}.")
        elif level.result == "won":
            self._after_win(self.view)

    def on_end(self) -> None:
        if self.view is not None:
            self.view.world.paused = True
        if self.interlude is not None:
            self.interlude.free()
            self.interlude = None

    def checked_state(self) -> Hashable:
        own = (
            self._index,
            self.number,
            self.lap,
            (self.taken, self.flown, self.ways) if self.flown or self.ways else self.taken,
            self.interlude.cursor if self.interlude else -1,
        )
        if self.view is None:
            return own
        return (own, random_state(self.view.world.random), self.view.level.checked_state())

    def _named(self, number: int) -> str:
        return f"{self.stage_word[:1].upper()}{self.stage_word[1:]} {number}"

    def _show_high_score(self, level: Level) -> None:
        level.is_scored = self.is_scored
        level.score_to_beat = max(0, self.score_to_beat - (self.score - self._stage_score))

    def _after_win(self, view: StageView) -> None:
        self._since_win += 1
        if self._since_win == 1:
            self._finish_stage(view)
            if not self.lap and self._index + 1 >= len(self._course):
                self.win(self.ending)
            elif self._shown is not None:
                text = questions.ships_earned(self) or view.level.reason or f"Score {self.score}"
                self._shown.add_child(Banner(title=f"{self._named(self.number).upper()} CLEAR", text=text))
        elif self._since_win > BANNER_TICKS:
            self._advance()

    def _finish_stage(self, view: StageView) -> None:
        if not self.lap:
            self.record = self.number
            self._is_complete = self.number >= self.stage_count
        if "lives" in self.carries:
            self._lives_used = view.level.lives_used()
        if "boosts" in self.carries:
            granted = set(map(id, self._granted))
            self._picked_up = tuple(each for each in view.director.boosts.active if id(each) not in granted)
        self.stage_cleared.emit(self.number, self.score)

    def _advance(self) -> None:
        self._index += 1
        if self.lap and self.endless and self.part is None:
            self._begin_lap()
        part = self.part
        if part is None:
            self.win(self.ending)
        elif isinstance(part, Stage):
            self._play(part)
        elif isinstance(part, Card):
            self._present(CardView(card=part), part.backdrop)
        elif isinstance(part, UpgradeChoice):
            self._offer(part)
        elif isinstance(part, Route):
            self._offer_ways(part)
        elif isinstance(part, Endless):
            self._present(questions.endless_question(part), None)

    def _begin_lap(self) -> None:
        self.lap += 1
        self._index = 0
        self.ways = ()
        self.lap_started.emit(self.lap)

    def _clear(self) -> Node:
        """Remove the current part, and return an empty parent for the next."""
        if self._shown is not None:
            self._shown.free()
        self.view = None
        self.interlude = None
        self._shown = self.add_child(Node())
        self.move_child(self._shown, 0)
        if self.tree.ticks:
            curtain = Fade(amount=1.0, seconds=FADE_SECONDS)
            self._shown.add_child(CanvasLayer(layer=9)).add_child(curtain).fade_in()
        return self._shown

    def _play(self, stage: Stage) -> None:
        holder = self._clear()
        self.number += 1
        self._since_win = 0
        self._stage_score = self.score if "score" in self.carries else 0
        self._stage_second_share = self.second_share if "score" in self.carries else 0
        known = properties_of(stage.level.kind)
        level = for_players(stage.level, self.players).instantiate(
            **{name: each for name, each in self.options.items() if name in known}
        )
        for each in self.equipment:
            if each.adds is not None:
                level.add_child(nodes_for(each.adds, level.player_count).instantiate())
        level.manifest = self.manifest
        level.stage_number = self.number
        level.score = self._stage_score
        level.second_share = self._stage_second_share
        level.set_lives_used(self._lives_used)
        self._show_high_score(level)
        # Seed each stage independently.
        view = StageView.of(level, self.tree, self.tree.seed * SEEDS_PER_RUN + self.number)
        self.view = view
        self._granted = tuple(self._lasting_boosts())
        view.director.boosts.active = [*self._granted, *map(attrs.evolve, self._picked_up)]
        view.director.boosts.apply()
        holder.add_child(view)
        self.stage_started.emit(self.number, stage.name)
        view.world.add(level)

    def _lasting_boosts(self) -> Iterator[ActiveBoost]:
        upgrades = [each.boosts for each in self.equipment]
        laps = [self.endless.each_lap] * self.lap if self.endless else []
        for boosts in (*upgrades, *laps):
            yield from (ActiveBoost(each.tunable, each.times, each.plus, each.seconds) for each in boosts)

    def _take_ship(self, name: str) -> None:
        self.flown = name
        self.ship_taken.emit(name)

    def _offer_ways(self, route: Route) -> None:
        if (name := questions.saved_way(self, route)) is None:
            self._present(ChoiceView(title=route.title, offers=tuple(route.ways.values())), route.backdrop)
        else:
            self._take_way(name)
            self._advance()

    def _take_way(self, name: str) -> None:
        self.ways += (name,)
        if not self.lap:
            self.choices += (order.WAY + name,)
        self.route_taken.emit(name)

    def _offer(self, choice: UpgradeChoice) -> None:
        name = questions.saved_upgrade(self)
        self._offered = questions.pick_upgrades(self, choice, self._lives_used) if name is None else ()
        if self._offered:
            self._present(questions.upgrade_question(self, choice.title, self._offered), choice.backdrop)
        else:
            self._take(name or "")
            self._advance()

    def _take(self, name: str) -> None:
        if not self.lap:
            self.choices += (name,)
        if name:
            self.taken += (name,)
            self._lives_used = max(0, self._lives_used - self.upgrades[name].restores)
            self.upgrade_taken.emit(name)

    def _present(self, interlude: Interlude, backdrop: PackedScene[Node] | None) -> None:
        holder = self._clear()
        holder.add_child((backdrop or self.backdrop or SPACE).instantiate())
        place = f"{self._named(self.number + 1)} of {self.stage_count}" * (self.number < self.stage_count)
        words = (self.title, f"Lap {self.lap}" if self.lap else place, self.score and f"Score {self.score}")
        if not (isinstance(interlude, CardView) and interlude.card.is_ending):
            interlude.status = "  ·  ".join(each for each in words if each)
        if isinstance(interlude, ChoiceView):
            interlude.owned = tuple(self.equipment)
        interlude.finished.connect(self._on_answer)
        self.interlude = holder.add_child(CanvasLayer(layer=8)).add_child(interlude)

    def _on_answer(self, answer: int) -> None:
        part = self.part
        if part is None:
            self._take_ship(list(self.ships)[answer])
        elif isinstance(part, Route):
            self._take_way(list(part.ways)[answer])
        elif isinstance(part, Endless) and answer == questions.GO_ON:
            self._begin_lap()
            self._index = -1
        elif isinstance(part, UpgradeChoice):
            self._take(self._offered[answer])
        self._advance()

    def interlude_actions(self) -> tuple[str, ...]:
        """Internal: what a bot holds on a card or a choice."""
        return () if self.interlude is None else self.interlude.bot_actions(questions.bot_answer(self))


def plan_of(packed: PackedScene[Node]) -> Campaign | None:
    """A campaign with only its parts set, to read its stages from. None for any other scene."""
    return packed.kind(parts=packed.properties["parts"]) if issubclass(packed.kind, Campaign) else None
