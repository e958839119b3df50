"""The mistakes that stop a level of Invaders from loading."""

from collections.abc import Iterator

from engine import (
    ZERO,
    Command,
    Flaw,
    PackedScene,
    Rect,
    Vec2,
    checks,
    is_connected,
    is_written_with,
    last_written,
    possible_nodes,
    suggest,
)
from game.invaders.combo import ChainListener, Combo
from game.invaders.enemy import COLORS, Enemy
from game.invaders.field import FIELD
from game.invaders.formation import Formation
from game.invaders.layout import GAPS, RANDOM, FormationLayout
from game.invaders.level import InvadersLevel
from game.invaders.player import Player
from game.invaders.shield import Shield


@checks(Formation)
def formation_fits_the_field(formation: Formation) -> Iterator[Flaw]:
    for row, letters in enumerate(formation.layout):
        for column, letter in enumerate(letters):
            if letter.upper() not in (*COLORS, *GAPS, RANDOM) and letter not in formation.legend:
                advice = (
                    "use B, R, G or Y for a colour, ? for a random one, or . for a gap, or add it to `legend`"
                )
                yield Flaw(f"unknown character `{letter}` in the layout; {advice}", ("layout", row, column))
    for letter in formation.legend:
        if len(letter) != 1 or letter in GAPS:
            yield Flaw("each key of a legend must be one character, and not a gap", ("legend", letter))
        elif letter not in "".join(formation.layout or RANDOM):
            yield Flaw(
                f"the layout has no `{letter}`, so this enemy never appears",
                ("legend", letter),
                is_warning=True,
            )
    area = _starting_area(formation)
    if area is None:
        yield Flaw("this layout has no enemies", ("layout",))
    elif (width := area.size.x) >= FIELD.size.x:
        advice = "use fewer columns or a smaller `spacing`"
        where = last_written(formation, "layout" if formation.layout else "columns", "spacing", "enemy")
        yield Flaw(f"it is {width:g} pixels wide, but the field is {FIELD.size.x:g}; {advice}", where)
    for name, plain in (("scale", (1, 1)), ("rotation", 0)):
        if getattr(formation, name) != plain:
            advice = "change its `spacing`, `layout` or `enemy` instead"
            yield Flaw(f"a Formation would turn and land as if it had no `{name}`; {advice}", (name,))


@checks(InvadersLevel)
def all_is_in_its_place(level: InvadersLevel) -> Iterator[Flaw]:
    formations = [node for node in possible_nodes(level) if isinstance(node, Formation)]
    if not formations:
        yield Flaw("InvadersLevel needs a Formation: as a child, in a States, or from a Spawner")
    for spawned in formations:
        if spawned.parent is None and not is_connected(spawned):
            advice = "start from `scene: invaders/wave`"
            yield Flaw(
                f"nothing is connected to it, so its kills and its landing do nothing; {advice}", node=spawned
            )
    for node in level.walk():
        if isinstance(node, Formation):
            yield from _starts_above_the_player(level, node)
            if node.name != "Formation" and not is_connected(node):
                path = node.node_path.partition("/")[2]
                advice = (
                    f"add `- {{signal: {path}.scored, to: .add_points}}` and the like under `connections`"
                )
                yield Flaw(
                    f"nothing is connected to it, so its kills and its landing do nothing; {advice}",
                    node=node,
                )
        elif isinstance(node, Enemy):
            yield Flaw(
                "an Enemy comes from a Formation; name its scene as the formation's `enemy`", node=node
            )
        elif isinstance(node, Shield) and not FIELD.left <= node.global_position.x <= FIELD.right:
            advice = f"give it a `position` with x from {FIELD.left} to {FIELD.right}"
            yield Flaw(f"this shield is hidden behind a side panel; {advice}", ("position",), node)


@checks(InvadersLevel)
def chains_can_be_heard(level: InvadersLevel) -> Iterator[Flaw]:
    if not any(isinstance(node, Combo) for node in level.walk()):
        for node in possible_nodes(level):
            if isinstance(node, ChainListener):
                yield Flaw("a ChainListener needs a Combo; start from `invaders/arcade/stage`", node=node)


def _starts_above_the_player(level: InvadersLevel, formation: Formation) -> Iterator[Flaw]:
    area = _starting_area(formation)
    if area is None or area.bottom < level.player.box.top:
        return
    if is_written_with(level.player, level) and not is_written_with(formation, level):
        yield Flaw("the player starts at or above the formation; move it down", ("position",), level.player)
    else:
        where = last_written(formation, "position", "layout", "rows", "spacing")
        yield Flaw("it starts at or below the player's row; move it up, or use fewer rows", where, formation)


@checks(Formation, given=Command)
def sent_group_exists(formation: Formation, command: Command) -> Iterator[Flaw]:
    scenes = formation.enemy_scenes
    groups = dict.fromkeys(group for scene in scenes for group in scene.properties.get("groups", ()))
    group = command.values.get("group")
    if command.method == "send" and group and group not in groups:
        advice = suggest(group, groups, "there are")
        yield Flaw(f"no enemy of `{formation.name}` is in the group `{group}`{advice}")


@checks(Player, given=Command)
def weapon_exists(player: Player, command: Command) -> Iterator[Flaw]:
    weapon = command.values.get("weapon")
    if command.method == "arm" and weapon is not None and weapon not in player.weapons:
        yield Flaw(f"`{weapon}` is not among its `weapons`{suggest(weapon, player.weapons, 'there are')}")


def _starting_area(formation: Formation) -> Rect | None:
    """The bounding box of the enemies that it will make, in global coordinates."""
    layout = FormationLayout.of(formation.layout, formation.rows, formation.columns, formation.spacing)
    sizes = {letter: _size_of(entry.enemy) for letter, entry in formation.legend.items()}
    area = layout.area(sizes, _size_of(formation.enemy))
    return None if area is None else area.moved(formation.global_position)


def _size_of(enemy: PackedScene[Enemy]) -> Vec2:
    """Zero for a scene that could not be read, which is reported separately."""
    return enemy.instantiate().size if issubclass(enemy.kind, Enemy) else ZERO
