import re

import pytest

from engine.scenes.tunables import keys_of
from tools import python_reference
from tools.games import shipped_content
from tools.python_reference import undocumented
from tools.reference import COMMAND, ROOT, generated


@pytest.fixture(scope="module")
def files():
    return generated()


def test_the_generated_files_are_not_stale(files):
    stale = [name for name, text in files.items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert not stale, f"run `{COMMAND}` and commit {', '.join(stale)}"


def test_every_node_type_has_a_section_and_every_link_leads_to_one(files):
    page = files["docs/reference/nodes.md"]
    headings = re.findall(r"^### (\w+)$", page, re.MULTILINE)
    assert len(headings) == len(set(headings))
    assert set(shipped_content().library.types.all()) <= set(headings)
    assert set(re.findall(r"\]\(#(\w+)\)", page)) <= {heading.lower() for heading in headings}


def test_a_section_lists_the_properties_signals_and_methods_that_a_type_adds(files):
    section = files["docs/reference/nodes.md"].split("### Timer\n")[1].split("###")[0]
    assert "| `wait_time` | number, more than 0 | `1` | Seconds. |" in section
    assert "| `timeout` |  | The time is up. |" in section
    assert "| `start` | `seconds` (number, more than 0, optional) |" in section
    assert "process_mode" not in section


def test_gameplay_nodes_come_before_those_of_the_menus(files):
    gameplay, menus = files["docs/reference/nodes.md"].split("\n## Menus and pages\n")
    for name in ("Area", "Health", "Attack", "TileMap", "Level", "Formation"):
        assert f"\n### {name}\n" in gameplay
    for name in ("Menu", "Button", "Page", "KeyList"):
        assert f"\n### {name}\n" in menus


def test_every_tunable_is_listed(files):
    listed = re.findall(r"^\| `([\w.]+)`", files["docs/reference/tunables.md"], re.MULTILINE)
    assert listed == list(keys_of(shipped_content().reader.kind))


def test_every_entry_of_the_python_page_has_a_description():
    assert undocumented() == []


@pytest.mark.parametrize("docstring", ["The node that holds it, or None.", "Its children, in order."])
def test_an_attribute_or_a_property_that_loses_its_description_is_found(monkeypatch, docstring):
    summary = python_reference.summary
    monkeypatch.setattr(python_reference, "summary", lambda doc: "" if doc == docstring else summary(doc))
    assert undocumented() in (["Node.parent"], ["Node.children"])


def test_the_python_page_lists_what_the_manual_uses_and_nothing_internal(files):
    page = files["docs/reference/python.md"]
    for entry in (
        "parent: Node | None",
        "random",
        "position: Vec2",
        "tint: Color",
        "load_in_steps(",
        "route(",
    ):
        assert f"\n- `{entry}" in page
    assert "\n- `space`" not in page
    assert not re.search("Vec2Field|ColorField", "".join(files.values()))


def test_every_section_starts_with_a_description(files):
    for name in ("docs/reference/nodes.md", "docs/reference/python.md"):
        assert (
            re.findall(r"^###+ (.*)\n\n(?:[\n|#-]|Inherits from|It has all| A value)", files[name], re.M)
            == []
        )


@pytest.mark.parametrize("name", ["overlapping", "slide", "create_tween", "provide", "is_held", "connect"])
def test_the_python_page_gives_a_methods_signature_and_a_sentence(files, name):
    assert re.search(rf"^- `{name}\(.*`: \w.*\.$", files["docs/reference/python.md"], re.MULTILINE)


def test_every_row_says_what_it_means(files):
    assert [line for text in files.values() for line in text.splitlines() if line.endswith("|  |")] == []
