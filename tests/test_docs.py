"""The README and the docs: their Python runs, and their links lead somewhere."""

import doctest
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_a_pages_examples_run_in_order(page, tmp_path, monkeypatch):
    """A `python` block must not raise, and a `pycon` block must also print what it shows."""
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for example in EXAMPLE.finditer(text):
        line = text.count("\n", 0, example.start(2))
        if example[1] == "python":
            exec(compile("\n" * line + example[2], page, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(example[2], names, page.name, str(page), line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
            assert not runner.run(session, clear_globs=False).failed
            names.update(session.globs)


def prose_of(page):
    return re.sub(r"^ *(```+).*?^ *\1$", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors_of(page):
    """As GitHub names them."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{name}-{number}" if number else name for name, count in counts.items() for number in range(count)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_pictures_are_all_used_and_under_3_megabytes():
    pictures, text = list((ROOT / "docs" / "images").iterdir()), "".join(map(prose_of, PAGES))
    assert [each.name for each in pictures if f"images/{each.name}" not in text] == []
    assert sum(each.stat().st_size for each in pictures) < 3_000_000
