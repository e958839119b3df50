"""The mistakes that stop a level of Barrage from loading."""

import itertools
from collections.abc import Iterator

from engine import PLAYER, Attack, BulletField, Flaw, FollowPath, Multiplier, Node2D, Vec2, checks, suggest
from game.barrage.boss import Boss, BossForm
from game.barrage.foe import FIELD, Grunt
from game.barrage.level import BarrageLevel
from game.barrage.timeline import Phase, Wave

FIELD_IN_WORDS = f"which runs from [{FIELD.left}, {FIELD.top}] to [{FIELD.right}, {FIELD.bottom}]"


@checks(BossForm)
def form_flies_on_the_field(form: BossForm) -> Iterator[Flaw]:
    for index, point in enumerate(form.path):
        if not FIELD.contains(point):
            yield Flaw(f"a boss cannot be hit outside the field, {FIELD_IN_WORDS}", ("path", index))
    if form.parent is not None and not isinstance(form.parent, Boss):
        yield Flaw("a BossForm must be a child of a Boss")


@checks(Boss)
def boss_has_a_form(boss: Boss) -> Iterator[Flaw]:
    is_placed = boss.parent is not None
    if is_placed and not any(isinstance(child, BossForm) for child in boss.children):
        yield Flaw("a Boss needs at least one BossForm child")


@checks(Wave)
def wave_crosses_the_field(wave: Wave) -> Iterator[Flaw]:
    if not wave.route(0).length:
        yield Flaw("a wave's path needs at least two different points", ("path",))
    elif not any(_enters_field(wave.route(index), wave.global_position) for index in range(wave.count)):
        yield Flaw(f"this path never enters the field, {FIELD_IN_WORDS}", ("path",))
    elif isinstance(wave.parent, Phase) and wave.enemy.origin is None:
        yield Flaw("a Wave needs an `enemy`, such as `barrage/grunt`, or its grunts are invisible")
    if wave.parent is not None and not isinstance(wave.parent, Phase):
        yield Flaw("a Wave must be a child of a Phase, which starts it")


@checks(Phase)
def phase_has_time_for_its_children(phase: Phase) -> Iterator[Flaw]:
    for extra in phase.children_of_type(Boss)[1:]:
        yield Flaw("a Phase has at most one Boss; give a boss more forms, or add a phase", node=extra)
    for node, name, start in starts_in(phase):
        if phase.seconds is not None and start >= phase.seconds:
            late = f"`{name}` is {start:g}, but its phase is over after {phase.seconds:g} seconds"
            yield Flaw(f"{late}; it counts from the start of the phase", (name,), node)


@checks(BarrageLevel)
def all_is_in_its_place(level: BarrageLevel) -> Iterator[Flaw]:
    if not any(isinstance(child, Phase) for child in level.timeline.children):
        yield Flaw("the Timeline needs at least one Phase child", node=level.timeline)
    elif level.phase > (count := sum(isinstance(each, Phase) for each in level.timeline.children)):
        yield Flaw(f"there is no phase {level.phase}: this level has {count}", ("phase",))
    for extra in [node for node in level.walk() if isinstance(node, Multiplier)][1:]:
        yield Flaw("a level has at most one Multiplier; charge the one that it has", node=extra)
    if level.pattern > (forms := len(level.patterns)):
        yield Flaw(f"there is no pattern {level.pattern}: its bosses have {forms} forms", ("pattern",))
    for node in level.walk():
        if isinstance(node, Phase) and node.parent is not level.timeline:
            yield Flaw("a Phase must be a child of the Timeline", node=node)
        elif isinstance(node, Boss) and not isinstance(node.parent, Phase):
            yield Flaw("a Boss must be a child of a Phase, which starts it", node=node)
        elif isinstance(node, Grunt):
            yield Flaw("a Grunt comes from a Wave; name its scene as the wave's `enemy`", node=node)


@checks(BarrageLevel)
def attacks_name_groups_that_exist(level: BarrageLevel) -> Iterator[Flaw]:
    """With a misspelt group, an Attack would silently fire into no field, or aim at nothing."""
    nodes = list(level.walk())
    enemies = {id(wave.enemy): wave.enemy for wave in nodes if isinstance(wave, Wave)}
    nodes += [node for enemy in enemies.values() for node in enemy.instantiate().walk()]
    attacks = [node for node in nodes if isinstance(node, Attack)]
    for name, kind in (("into", BulletField), ("at", Node2D)):
        members = (node for node in nodes if isinstance(node, kind))
        groups = dict.fromkeys(group for node in members for group in node.groups)
        for attack in attacks:
            if attack.hurts == PLAYER and (group := getattr(attack, name)) not in groups:
                advice = suggest(group, groups)
                yield Flaw(f"no {kind.__name__} is in the group `{group}`{advice}", (name,), attack)
    for attack in attacks:
        for wall in attack.walls if attack.into == "enemy_bullets" else ():
            low, high = (FIELD.left, FIELD.right) if wall.side == "top" else (FIELD.top, FIELD.bottom)
            if wall.gap and wall.gap_at is not None and not low <= wall.gap_at <= high:
                message = f"this wall's gap is outside the field; `gap_at` runs from {low} to {high}"
                is_own = wall in attack.steps
                where = ("steps", attack.steps.index(wall), "wall", "gap_at") if is_own else ("steps",)
                yield Flaw(message, where, attack if is_own else wall)


def starts_in(phase: Phase) -> Iterator[tuple[Wave | Boss, str, float]]:
    """Each wave and boss, with the name and the value of the property that says when it starts."""
    yield from ((wave, "at", wave.at) for wave in phase.children_of_type(Wave))
    yield from ((boss, "appears_at", boss.appears_at) for boss in phase.children_of_type(Boss))


def _enters_field(route: FollowPath, origin: Vec2) -> bool:
    points = (origin + route.placed(point) for point in route.points)
    return any(FIELD.entry(start, end - start) is not None for start, end in itertools.pairwise(points))
