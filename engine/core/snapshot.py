"""A tree's state as bytes, to be put back any number of times.

Pickle does the copying, so a new node or field needs no code here. The bytes never leave the process:
what cannot change is not in them, but beside them, as the very objects.
"""

import copyreg
import io
import pickle
import types
import zlib
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from engine.core.color import Color
from engine.core.geometry import Rect, Vec2
from engine.core.immutable import Immutable, is_immutable
from engine.core.node import Node
from engine.core.paths import with_article
from engine.core.signals import Signal
from engine.core.tree import SceneTree

_VALUES = frozenset({Vec2, Rect, Color})
_LISTENERS = ("on_event", "on_signal")
_BYTES_A_SHARED_OBJECT = 40
"""A pointer, and a part of what it keeps alive. The `seek` benchmark holds this against the real memory."""
_ADVICE = "keep state as data in fields, and pass a bound method in place of a closure"


class SnapshotError(Exception):
    """Some state cannot be copied. The message names the node that holds it."""


class TreeState(NamedTuple):
    """A copy of a tree, from `save_state`."""

    data: bytes
    """Internal: the pickled tree."""
    shared: tuple[object, ...]
    """Internal: the immutable objects that the pickle refers to."""
    foreign: Mapping[str, object]
    """Internal: the nodes of trees round this one that it points to."""
    size: int
    """About how many bytes of memory it takes."""


def save_state(tree: SceneTree, extra: object, outside: Mapping[str, object]) -> TreeState:
    """A tree, the trees inside it, and `extra`, which may point into them.

    `outside` names objects that are not copied, and that `load_state` is given again. A node among them keeps
    its identity, and only its state is copied. The tree keeps its own, its listeners and its host.
    """
    file = io.BytesIO()
    saver = _Saver(file, tree, {"tree": tree, **outside})
    saver.save_all(extra)
    data = zlib.compress(file.getvalue(), 1)
    shared = tuple(saver.shared)
    return TreeState(data, shared, saver.foreign, len(data) + _BYTES_A_SHARED_OBJECT * len(shared))


def load_state(state: TreeState, tree: SceneTree, outside: Mapping[str, object]) -> Any:
    """Put a state into a tree, and return the copy of `extra`. The nodes that it had count as freed."""
    own = {name: getattr(tree, name) for name in (*_LISTENERS, "host")}
    said = _abandon(tree)
    for kept in (tree, *(each for each in outside.values() if isinstance(each, Node))):
        vars(kept).clear()
    named = {"tree": tree, **outside, **state.foreign}
    loader = _Loader(io.BytesIO(zlib.decompress(state.data)), state.shared, named)
    extra = loader.load()
    for each in [filled for filled in iter(loader.load, None) if isinstance(filled, SceneTree)]:
        each.director._said |= said
        for name in _LISTENERS:
            setattr(each, name, own[name])
    tree.host = own["host"]
    return extra


def _abandon(tree: SceneTree) -> set[str]:
    """Returns the warnings that it has given, which need no repeating.

    No `exit_tree` is called and no signal is sent, as nothing has happened in the game.
    """
    said = set(tree.director._said)
    for node in tuple(tree.root.walk()):
        inner = getattr(node, "world", None)
        if isinstance(inner, SceneTree) and inner.host is node:
            said |= _abandon(inner)
        node._tree = None
        node.is_freed = True
    return said


def _shared(index: int) -> object:
    """Stands in a pickle for the loader's look-up of a shared object."""


def _outside(name: str) -> object:
    """Stands in a pickle for the loader's look-up of an object from outside."""


def _same(value: object) -> object:
    return value


def _view(base: Any, offset: int, shape: tuple[int, ...], dtype: Any, strides: tuple[int, ...]) -> Any:
    return type(base)(shape, dtype, base, offset, strides)


class _Original(Immutable):
    """Carries a local function through the pickle, for its code and its defaults."""

    def __init__(self, function: types.FunctionType) -> None:
        self.function = function


def _reduce_closure(function: types.FunctionType) -> Any:
    """The copy gets cells of its own, as `nonlocal` can rebind them. What they hold must be constant."""
    held = [cell.cell_contents for cell in function.__closure__ or ()]
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    if not all(is_immutable(each) or type(each) is types.FunctionType for each in held + defaults):
        raise pickle.PicklingError(f"`{function.__qualname__}` is a closure over nodes or changing state")
    return _closure, (_Original(function), function.__defaults__, function.__closure__)


def _closure(original: _Original, defaults: Any, cells: Any) -> types.FunctionType:
    function = original.function
    copy = types.FunctionType(function.__code__, function.__globals__, None, defaults, cells)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def _cell(contents: object) -> types.CellType:
    return types.CellType(contents)


class _Filling(NamedTuple):
    """Loads as its target, which it gives this state."""

    target: object
    state: object


class _Saver(pickle.Pickler):
    """Nodes and trees are made empty, and filled one after another, so that no chain of them is too deep."""

    def __init__(self, file: io.BytesIO, tree: SceneTree, outside: Mapping[str, object]) -> None:
        super().__init__(file, protocol=4)
        self.shared: list[object] = []
        self.foreign: dict[str, object] = {}
        self._tree = tree
        self._names = {id(each): name for name, each in outside.items()}
        self._unfilled: deque[Node | SceneTree] = deque([tree])
        self._unfilled.extendleft(each for each in outside.values() if isinstance(each, Node))
        self._copied_kinds: set[type] = set()

    def save_all(self, extra: object) -> None:
        holder: object = extra
        try:
            self.dump(extra)
            while self._unfilled:
                holder = self._unfilled.popleft()
                self.dump(_Filling(holder, self._state_of(holder)))
            self.dump(None)
        except Exception as error:
            # Each library has its own errors for what it cannot pickle.
            raise SnapshotError(f"{self._title(holder)} cannot be copied: {error}; {_ADVICE}") from error

    def _state_of(self, holder: Node | SceneTree) -> object:
        if isinstance(holder, Node):
            return holder.__getstate__()
        left_out = (*_LISTENERS, "host") if holder is self._tree else _LISTENERS
        return {name: value for name, value in vars(holder).items() if name not in left_out}

    def reducer_override(self, value: Any) -> Any:
        """Pickle asks once for each object that is not a number, a text or a plain collection."""
        kind = type(value)
        if kind in _VALUES:
            # Shared, since `tint is WHITE` must stay true.
            return self._share(value)
        if kind is _Filling:
            return _same, (value.target,), value.state
        if id(value) in self._names:
            return _outside, (self._names[id(value)],)
        if kind in self._copied_kinds:
            return NotImplemented
        if isinstance(value, Node | SceneTree):
            if self._is_foreign(value):
                name = f"foreign {len(self.foreign)}"
                self.foreign[name] = value
                return _outside, (name,)
            # Trees come last: they list all tweens, and an error should name the node that has one.
            (self._unfilled.appendleft if isinstance(value, Node) else self._unfilled.append)(value)
            return copyreg.__newobj__, (kind,)  # type: ignore[attr-defined]
        if kind is types.MethodType:
            return kind, (value.__func__, value.__self__)
        if value is _shared or value is _outside:
            return NotImplemented
        if is_immutable(value) or isinstance(value, Signal):
            return self._share(value)
        return self._reduce_mutable(value)

    def _reduce_mutable(self, value: Any) -> Any:
        kind: Any = type(value)
        if kind is types.FunctionType:
            return _reduce_closure(value)
        if kind is types.CellType:
            return _cell, (value.cell_contents,)
        if kind is np.ndarray:
            base = value.base
            if type(base) is kind and base.flags.forc and value.size:
                offset = value.ctypes.data - base.ctypes.data
                return _view, (base, offset, value.shape, value.dtype, value.strides)
        elif hasattr(kind, "__deepcopy__") and value.__deepcopy__({}) is value:
            return self._share(value)
        elif kind.__setattr__ is object.__setattr__ and kind.__dictoffset__:
            self._copied_kinds.add(kind)
        return NotImplemented

    def _share(self, value: object) -> Any:
        self.shared.append(value)
        return _shared, (len(self.shared) - 1,)

    def _is_foreign(self, value: Node | SceneTree) -> bool:
        """Whether it is of a tree round this one, such as a menu that is connected to the level."""
        tree = value._tree if isinstance(value, Node) else value
        if tree is self._tree or tree is None:
            return False
        host = self._tree.host
        while host is not None and host._tree is not None:
            if host._tree is tree:
                return True
            host = host._tree.host
        return False

    def _title(self, holder: object) -> str:
        if not isinstance(holder, Node):
            return "a service or a deferred call" if isinstance(holder, SceneTree) else "the bot"
        origin = holder.packed.origin if holder.packed else None
        return f"{f'{origin.at}: ' if origin else ''}`{holder.node_path}`, {with_article(type(holder))},"


class _Loader(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, shared: Iterable[object], outside: Mapping[str, object]) -> None:
        super().__init__(file)
        self._lookups = {"_shared": tuple(shared).__getitem__, "_outside": outside.__getitem__}

    def find_class(self, module: str, name: str) -> Any:
        return self._lookups[name] if module == __name__ else super().find_class(module, name)
