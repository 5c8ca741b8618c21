"""The manual holds together: its links resolve, and nothing else names a page that is not there."""

import re
from pathlib import Path

import pytest

from game.engine.showing.looks import LOOKS
from game.files.manual import anchor_of

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def headings(page):
    return re.findall(r"(?m)^#+ (.*)$", prose(page))


def links(page):
    """Each one's file and anchor, but for those to the web."""
    targets = (target.partition("#") for target in re.findall(r"\]\(((?!https?:)[^)]+)\)", prose(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in targets]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.stem)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.exists()
        if anchor:  # as GitHub spells it, which keeps the space before a dagger
            assert anchor in [re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings(file)]


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert set(PAGES) <= {file for file, _ in links(README)}
    assert set((ROOT / "docs/images").iterdir()) <= {file for page in (README, *PAGES) for file, _ in links(page)}


def test_the_code_and_the_data_name_only_pages_and_headings_that_exist():
    files = [*ROOT.glob("game/**/*.py"), *ROOT.glob("assets/**/*.toml"), *ROOT.glob("assets/**/*.txt")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r"docs/([\w-]+\.md)", text)) <= {page.name for page in PAGES}
    for page, heading in re.findall(r'Citation\("([\w-]+)"(?:, "(.*?)")?\)', text):
        assert anchor_of(heading) in ["", *map(anchor_of, headings(ROOT / f"docs/{page}.md"))], page


def test_the_page_on_sheets_lists_every_look_once():
    table = prose(ROOT / "docs/sheets.md").partition("| Kind | Looks |\n|---|---|\n")[2].partition("\n\n")[0]
    assert sorted(look for row in table.splitlines() for look in row.split("|")[2].strip().split(", ")) == sorted(LOOKS)
