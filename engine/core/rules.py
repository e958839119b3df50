"""Corrections that change play, each with the rules number that brought it. docs/replays.md lists them."""

MOTIONS_ADD_UP = 2
"""Before, a Tweener or a path overwrote whatever else had moved a node."""

WAITS_KEEP_TIME = 2
"""Before, each wait of an attack was rounded to whole ticks."""

DISABLED_BARRIERS_OPEN = 2
"""Before, a Barrier that was disabled still stopped bodies."""

ATTACKS_FIRE_ANYWHERE = 2
"""Before, an Attack with no BulletField fired nothing, and only a game's own field hurt."""

SHAPES_ARE_WALLS = 3
"""Before, only `solid` and `standing` tiles were walls in a Tiled map, and hidden texts were no nodes."""

MAP_PATHS_ARE_STRAIGHT = 3
"""Before, a polygon or a line from Tiled was followed as a curve, and a polygon was not closed."""

WALLS_STOP_ALL_MOTION = 3
"""Before, a path, a tween or a Bounds took a Body through walls."""

ONLY_STEERING_ROUNDS_CORNERS = 3
"""Before, any motion led a Body round a corner, so gravity pushed it off a ledge."""

ENEMIES_OBEY_FREES = 3
"""Before, a game's own enemy was destroyed even if its Health had `frees: false`."""

EFFECTS_GO_IN_THE_WORLD = 3
"""Before, an effect that a game's node showed became its sibling, and the scene's `position` was ignored."""

CLICKS_IGNORE_SHAKE = 3
"""Before, a click on a Menu in the world depended on the option of screen shake."""

WALLS_TAKE_SPEED = 3
"""Before, a Drift kept the speed that a wall had blocked, so gravity built up while a Body stood."""

ONE_BOUNCE_A_TICK = 3
"""Before, two calls of a Drift's `bounce` in one tick cancelled out."""

BODIES_START_CLEAR = 3
"""Before, a Body that began in a wall stayed there."""

SET_TRANSFORMS_JUMP = 3
"""Before, a `set` of `scale` or `rotation` swept the Areas below a node over all that lay between."""

BOUNDS_FOLLOW_THE_VIEW = 3
"""Before, a Bounds with no `rect` stayed where the view began."""

CAMERAS_HOLD_STEADY = 3
"""Before, a Camera rounded its position apart from what it followed, which then shook by a pixel."""

SETS_TAKE_EFFECT = 3
"""Before, a node did not react to a `set` or a tween step, so a running Timer kept its old `wait_time`."""

NEWEST_CHANGE_WINS = 3
"""Before, a tween went on after a `set` or a newer tween step of its property."""

DISABLED_AREAS_LOSE_TOUCH = 3
"""Before, an Area that was disabled and enabled did not signal again for what it still touched."""

STATES_RESTART = 3
"""Before, `go_to` the current state did nothing."""

COUNTERS_START_ONCE = 3
"""Before, a Counter that changed on its first tick signalled `changed` twice."""

ATTACKS_AIM_AT_THE_NEAREST_PLAYER = 3
"""Before, an Attack aimed at the first node of the group `player`."""

BOXES_TURN = 3
"""Before, an Area's box ignored its rotation."""

BULLET_ANGLES_ARE_PORTABLE = 3
"""Before, a bullet's angle was found in single precision, whose last bit depends on the processor."""
