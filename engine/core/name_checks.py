"""Catches a name in a node class that would never be called, or would replace one of the engine's own."""

import inspect

MISNAMED_HOOKS = {
    "_enter_tree": "enter_tree",
    "_ready": "ready",
    "_exit_tree": "exit_tree",
    "_process": "process",
    "_physics_process": "process",
    "on_update": "process",
    "_input": "input",
    "_unhandled_input": "input",
    "_unhandled_key_input": "input",
    "_gui_input": "input",
    "_draw": "draw",
    "on_draw": "draw",
}
"""What Godot and Arcade call them."""


def check_names(cls: type) -> None:
    """Raises TypeError with the fix."""
    engine_bases = [base for base in cls.__mro__ if base.__module__.startswith("engine.")]
    if cls in engine_bases:
        return
    own = {name for base in cls.__mro__[:-1] if base not in engine_bases for name in vars(base)}
    for name, hook in MISNAMED_HOOKS.items():
        # Beside the real hook, it is a helper.
        if inspect.isfunction(vars(cls).get(name)) and hook not in own:
            advice = "" if hasattr(cls, hook) else ", and derive from Node2D"
            raise TypeError(f"{cls.__name__}.{name} is never called; name it `{hook}`{advice}")
    for name in (*vars(cls), *inspect.get_annotations(cls)):
        for base in engine_bases:
            if name in vars(base) and _is_reserved(name, vars(base)[name]):
                raise TypeError(
                    f"{cls.__name__}.{name} would replace {base.__name__}'s own `{name}`; rename it"
                )


def _is_reserved(name: str, member: object) -> bool:
    """A method or a property that is private or marked `@final`, or a node's bookkeeping."""
    function = member.fget if isinstance(member, property) else member
    is_private = name.startswith("_") and not name.startswith("__")
    if inspect.isfunction(function):
        return is_private or hasattr(function, "__final__")
    return inspect.ismemberdescriptor(member)
