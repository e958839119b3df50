import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_index_lists_every_page():
    index = (DOCS / "README.md").read_text(encoding="utf-8")
    names = [page.relative_to(DOCS).as_posix() for page in DOCS.rglob("*.md")]
    assert [name for name in names if f"({name})" not in index] == ["README.md"]


def test_every_correction_to_play_is_listed_with_its_rules_number():
    sources = [
        path.read_text(encoding="utf-8")
        for pattern in ("engine/*/rules.py", "game/*/rules.py")
        for path in ROOT.glob(pattern)
    ]
    constants = {
        (number, name) for text in sources for name, number in re.findall(r"^(\w+) = (\d+)$", text, re.M)
    }
    page = (ROOT / "docs/replays.md").read_text(encoding="utf-8")
    assert constants == set(re.findall(r"^\| (\d+) \| `(\w+)` \|", page, re.M)) != set()
