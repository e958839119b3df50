"""Health, motion, steps, states and spawners."""

from engine.modules.behaviour.bodies.body import Body
from engine.modules.behaviour.bodies.gait import Gait
from engine.modules.behaviour.bodies.jump import Jump
from engine.modules.behaviour.health import PLAYER, TARGETS, Harm, Health
from engine.modules.behaviour.life_icons import LifeIcons
from engine.modules.behaviour.logic import ActionInput, Counter, States
from engine.modules.behaviour.motion.curve import Points
from engine.modules.behaviour.motion.drift import Drift
from engine.modules.behaviour.motion.path import FollowPath
from engine.modules.behaviour.motion.simple import Bounds, Chase, Orbit, Oscillate, Steer
from engine.modules.behaviour.multiplier import Multiplier
from engine.modules.behaviour.spawner import Spawner
from engine.modules.behaviour.spawning import spawn_at
from engine.modules.behaviour.speech import SpeechBox
from engine.modules.behaviour.steps.sequence import Sequence
from engine.modules.behaviour.tweener import Tweener

__all__ = [
    "PLAYER",
    "TARGETS",
    "ActionInput",
    "Body",
    "Bounds",
    "Chase",
    "Counter",
    "Drift",
    "FollowPath",
    "Gait",
    "Harm",
    "Health",
    "Jump",
    "LifeIcons",
    "Multiplier",
    "Orbit",
    "Oscillate",
    "Points",
    "Sequence",
    "Spawner",
    "SpeechBox",
    "States",
    "Steer",
    "Tweener",
    "spawn_at",
]
