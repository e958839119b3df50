import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(`+).*?\1", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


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
