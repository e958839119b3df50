import textwrap

import pytest

from engine import ContentError


@pytest.fixture
def add(content, tree):
    """Adds a plain level with these children, and connections, to the tree."""

    def add(children, *connections):
        return tree.add(content.library.parse(level_text(children, connections)).instantiate())

    return add


@pytest.fixture
def mistakes(content):
    """Each as the line that it points at, and its message."""

    def mistakes(children, *connections):
        with pytest.raises(ContentError) as caught:
            content.library.parse(level_text(children, connections))
        return [(each.at.excerpt.strip(), each.message) for each in caught.value.mistakes]

    return mistakes


@pytest.fixture
def heard(tree):
    """Listens to a signal. The list gets the tick of each emit, and its fields."""

    def heard(signal):
        log = []
        signal.connect(lambda *fields: log.append((tree.ticks, *fields)))
        return log

    return heard


def level_text(children, connections):
    wires = "".join(f"\n  - {each}" for each in connections)
    body = textwrap.indent(textwrap.dedent(children).strip("\n"), "  ")
    return f"type: Level\nchildren:\n{body}" + (f"\nconnections:{wires}" if wires else "")
