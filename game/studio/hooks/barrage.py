"""Editor hooks for Barrage."""

import itertools

from engine import ZERO, Canvas, Color, FollowPath, Node
from game.barrage.boss import Boss, BossForm
from game.barrage.foe import FIELD, Foe, Grunt
from game.barrage.level import BarrageLevel
from game.barrage.ship import Ship
from game.barrage.timeline import Wave
from game.barrage.tunables import Tunables
from game.studio.hooks import SHAPE_COLOR, draw_debug, preview, route, start_at

PATH_COLOR = Color.parse("cyan").faded(0.7)
PREVIEW_PROGRESS = 0.7
"""How far along its path a selected wave's first grunt is shown."""


@preview.register
def preview_level(level: BarrageLevel, selected: Node) -> None:
    """Show the background of the selected phase, or else of the first."""
    ancestors = list(selected.lineage())
    for phase in [each for each in level.phases if each in ancestors] or level.phases[:1]:
        level.ground.texture = phase.background
        level.overlay.texture = phase.overlay


@start_at.register
def selected_phase(level: BarrageLevel, selected: Node) -> dict[str, int]:
    ancestors = list(selected.lineage())
    numbers = [number for number, phase in enumerate(level.phases, 1) if phase in ancestors]
    return {"phase": numbers[0]} if numbers else {}


@preview.register
def preview_wave(wave: Wave, selected: Node) -> None:
    """Show its grunts only while it is selected."""
    if selected is wave and not wave.children_of_type(Grunt):
        wave.advance_to(wave.at + wave.route(0).length * PREVIEW_PROGRESS / wave.speed, is_tough=False)
    for grunt in wave.children_of_type(Grunt):
        grunt.visible = selected is wave


@preview.register
def preview_boss(boss: Boss, selected: Node) -> None:
    """Show it only while it is selected, in the selected form."""
    ancestors = list(selected.lineage())
    shown = next((form for form in boss.forms if form in ancestors), boss.form)
    for form in boss.forms:
        form.visible = form is shown and boss in ancestors


@route.register
def wave_route(wave: Wave) -> FollowPath:
    position = wave.global_position
    mirror = FIELD.center.x + position.x if wave.mirror else None
    return FollowPath(points=wave.path, shift=position, mirror=mirror)


@route.register
def form_route(form: BossForm) -> FollowPath:
    return FollowPath(points=form.path, loop=True)


@draw_debug.register
def draw_ship(ship: Ship, canvas: Canvas) -> None:
    canvas.circle(ZERO, ship.tree.get(Tunables).ship.radius, SHAPE_COLOR)


@draw_debug.register
def draw_foe(foe: Foe, canvas: Canvas) -> None:
    """Its hit circle and its path. A boss has neither until it appears."""
    if isinstance(foe, Boss) and not foe.form_number:
        return
    canvas.circle(ZERO, foe.radius, SHAPE_COLOR)
    for path in foe.children_of_type(FollowPath):
        steps = max(1, min(int(path.length / 6), 400))
        origin = path.point_at(path.distance) if path.relative else foe.position
        points = [path.point_at(path.length * step / steps) - origin for step in range(steps + 1)]
        for start, end in itertools.pairwise(points):
            canvas.line(start, end, PATH_COLOR)
