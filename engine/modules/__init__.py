"""The optional parts of the engine. Deleting a folder here removes its nodes and nothing else.

A module registers itself by being a package in this folder. The names in its `__all__` become part of
`engine`, and so its node classes become types that scenes can use.
"""

import importlib
import pkgutil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # Type checkers do not run the loop below.
    from engine.modules.behaviour import *  # noqa: F403
    from engine.modules.bullets import *  # noqa: F403
    from engine.modules.editing import *  # noqa: F403
    from engine.modules.tiles import *  # noqa: F403
else:
    _MODULES = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]  # noqa: F405
    _OWNERS = {name: module for module in _MODULES for name in module.__all__}
    __all__ = list(_OWNERS)

    def __getattr__(name):
        if name not in _OWNERS:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        return getattr(_OWNERS[name], name)
