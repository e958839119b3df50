import cProfile
import os

import pytest

from engine.assets import limits
from tools.limits import aliases, chain, labels, wide

TOO_MANY_NODES = "too many nodes, with aliases, instances and grids expanded: the limit is 20,000"
TOO_MANY_VALUES = "too many values, with aliases expanded: the limit is 250,000"


def main_of(desk, files):
    for name, text in files.items():
        desk.write(f"scenes/{name}.yaml", text)
    return files["main"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"main": "type: Node\n#" + "x" * limits.FILE_BYTES}, "this file is too large: the limit is 4 MB"),
        ({"main": "groups: " + "[" * 100_000}, "this is nested too deeply: the limit is 100 levels"),
        ({"main": f"type: Node\ngroups: [{'a,' * limits.VALUES}]"}, TOO_MANY_VALUES),
        (aliases(9), TOO_MANY_VALUES),
        ({"main": wide(limits.NODES)}, TOO_MANY_NODES),
        (chain(10, width=10), TOO_MANY_NODES),
        ({"main": "type: Grid\nside: 1000000"}, TOO_MANY_NODES),
        ({"main": wide(3, "{type: Grid, side: 100}")}, TOO_MANY_NODES),
        (chain(limits.INCLUDES + 1), "scenes are nested too deeply: the limit is 32 in a chain"),
        (chain(4, depth=40), "nodes are nested too deeply: the limit is 100 levels"),
        (
            {"main": f"type: Label\ntext: {'x' * (limits.TEXT + 1)}"},
            "`text`: this text is too long: the limit is 10,000 characters",
        ),
    ],
    ids=lambda part: part[:30] if isinstance(part, str) else "",
)
def test_past_a_limit_there_is_one_refusal_that_names_it(desk, files, message):
    assert [each.message for each in desk.refusal(main_of(desk, files)).mistakes] == [message]


def test_nesting_too_deep_to_follow_is_refused_too(desk):
    [mistake] = desk.mistakes(main_of(desk, chain(30, depth=45)))
    assert "nested too deeply" in mistake


def test_a_list_of_mistakes_ends_and_says_so(desk):
    found = desk.mistakes(wide(2 * limits.MISTAKES, "{type: Timer, wait_time: 0}"))
    assert len(found) <= limits.MISTAKES + 2
    assert any(each.endswith("stopped after 500 mistakes") for each in found[-2:])


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({"main": wide(7, "{scene: part}"), "part": wide(2856)}, limits.NODES),
        (chain(limits.INCLUDES), limits.INCLUDES),
        (chain(4, depth=33), limits.NESTING),
    ],
    ids=["nodes", "chain", "depth"],
)
def test_a_scene_right_at_a_limit_loads_and_runs(desk, tree, files, count):
    root = tree.add(desk.build(main_of(desk, files)))
    tree.step()
    assert len(list(root.walk())) == count


def wired(count):
    wires = "".join(f"  - {{signal: N{n}.timeout, to: '%N{n + 1}.start'}}\n" for n in range(count - 1))
    return f"{wide(count, '{type: Timer}')}connections:\n{wires}"


@pytest.mark.parametrize("scene", [lambda count: labels(count)["main"], wired], ids=["labels", "connections"])
def test_the_work_of_loading_grows_linearly(desk, scene):
    def calls(count):
        with cProfile.Profile() as profile:
            desk.load(scene(count))
        return sum(entry.callcount for entry in profile.getstats())

    desk.load(scene(2))
    assert calls(1000) < 10.5 * calls(100)


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege on Windows, and Wine makes none")
def test_a_link_cannot_lead_out_of_the_folders(desk, tmp_path):
    (tmp_path / "outside.yaml").write_text("type: Node")
    (desk.folder / "scenes/link.yaml").symlink_to(tmp_path / "outside.yaml")
    assert desk.mistakes("scene: link") == [
        "1:8: `link` is outside the data folders: it is a link to a file outside the data folders"
    ]


@pytest.mark.parametrize("name", ["../../outside", "a/../../../outside", "..\\outside", "C:/outside", "{}"])
def test_a_name_cannot_lead_out_of_the_folders(desk, tmp_path, name):
    (tmp_path / "outside.yaml").write_text("type: Node")
    [mistake] = desk.mistakes(f"scene: '{name.format(tmp_path / 'outside')}'")
    assert "is outside the data folders" in mistake
