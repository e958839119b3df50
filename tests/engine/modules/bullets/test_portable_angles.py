import math

import numpy as np

from engine import BulletField
from engine.modules.bullets.field import degrees_of


def test_angles_are_found_in_double_precision_from_rules_3(tree):
    field = tree.add(BulletField())
    across, down = np.random.default_rng(1).normal(size=(2, 500)).astype(np.float32)
    exact = [math.degrees(math.atan2(y, x)) for x, y in zip(across, down, strict=True)]
    assert np.abs(degrees_of(field, across, down) - exact).max() < 1e-12
    tree.rules = 2
    assert degrees_of(field, across, down).dtype == np.float32
