"""A node's `__init__`, which sets every declared field even if its class has an `__init__` of its own."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import attrs

Init = Callable[..., None]
STORED = "_stored_"
"""The prefix of the attribute that holds the value of a field which is a Python property."""


def stored_names(fields: tuple[str, ...]) -> tuple[str, ...]:
    """As `__slots__`, keeps those fields out of a node's dict, for the reason that `Node` gives."""
    return tuple(STORED + name for name in fields)


class ConstructorSignature:
    """As `__signature__`, shows a class's properties to `help` and to code editors."""

    def __get__(self, node: object, owner: Any) -> inspect.Signature:
        init = getattr(owner, "_own_init", owner.__attrs_init__)
        _, *parameters = inspect.signature(init).parameters.values()
        return inspect.Signature(parameters)


def install_constructor(cls: Any) -> None:
    own = vars(cls).get("__init__", _initialize)
    inherited = getattr(cls, "_own_init", None)
    if own is not _initialize:
        cls._own_init = cls.__init__ = _checked(own)
    elif inherited:
        cls.__init__ = _where_it_fits(inherited)
    else:
        cls.__init__ = _initialize


def _initialize(self: Any, **properties: Any) -> None:
    """Every `super().__init__` ends here, and sets the fields of the node's real class."""
    kind = type(self)
    if not hasattr(kind, "_own_init"):
        self.__attrs_init__(**properties)
        return
    # An own `__init__` may set fields itself, before this call or after it.
    others = [field for field in attrs.fields(kind) if field.alias not in properties]
    names = {field.name for field in others}
    early = {key: value for key, value in vars(self).items() if key.removeprefix(STORED) in names}
    early |= {key: getattr(self, key) for key in stored_names(tuple(names)) if hasattr(self, key)}
    unset = [field for field in others if field.init and field.default is attrs.NOTHING]
    self.__attrs_init__(**{field.alias: early.get(field.name) for field in unset}, **properties)
    for field in unset:
        vars(self).pop(field.name, None)
    for key, value in early.items():
        object.__setattr__(self, key, value)


def _checked(init: Init) -> Init:
    @functools.wraps(init)
    def checked(self: Any, *args: Any, **kwargs: Any) -> None:
        init(self, *args, **kwargs)
        if not hasattr(self, "parent"):
            raise TypeError(f"{init.__qualname__} must call `super().__init__(**kwargs)`")

    return checked


def _where_it_fits(init: Init) -> Init:
    """A subclass runs its base's own `__init__`, unless the arguments are only properties that it lacks."""
    signature = inspect.signature(init)

    def inherited(self: Any, *args: Any, **kwargs: Any) -> None:
        try:
            signature.bind(self, *args, **kwargs)
        except TypeError:
            _initialize(self, *args, **kwargs)
        else:
            init(self, *args, **kwargs)

    return inherited
