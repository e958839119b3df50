"""Makes mypy report a misspelt attribute of a node. Enable it with `plugins = ["engine.mypy_plugin"]`.

By itself, mypy takes `self.postion = ...` as the definition of a new attribute.
"""

import difflib
from collections.abc import Callable

from mypy.nodes import MemberExpr, NameExpr, TypeInfo
from mypy.plugin import ClassDefContext, Plugin
from mypy.server.subexpr import get_subexpressions

NODE = "engine.core.node.Node"
MIN_LIKENESS = 0.8


class NodePlugin(Plugin):
    def get_base_class_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        symbol = self.lookup_fully_qualified(fullname)
        is_node = symbol is not None and isinstance(symbol.node, TypeInfo) and symbol.node.has_base(NODE)
        return _report_misspellings if is_node else None


def _report_misspellings(context: ClassDefContext) -> None:
    declared = {name for base in context.cls.info.mro for name in base.names}
    # In an import cycle, mypy has not yet read the attributes that a base's methods define.
    declared |= {use.name for base in context.cls.info.mro[1:] for use in _uses_of_self(base)}
    for use in _uses_of_self(context.cls.info):
        if use.name in declared:
            continue
        candidates = [name for name in declared if name.startswith("_") == use.name.startswith("_")]
        for meant in difflib.get_close_matches(use.name, candidates, 1, MIN_LIKENESS):
            advice = f'did you mean "{meant}"? If it is new, declare it with state()'
            context.api.fail(f'"{context.cls.name}" has no attribute "{use.name}"; {advice}', use)


def _uses_of_self(info: TypeInfo) -> list[MemberExpr]:
    members = (each for each in get_subexpressions(info.defn.defs) if isinstance(each, MemberExpr))
    return [each for each in members if isinstance(each.expr, NameExpr) and each.expr.name == "self"]


def plugin(version: str) -> type[Plugin]:
    return NodePlugin
