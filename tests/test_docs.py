"""The manual's examples run, page by page, and its links lead somewhere."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"))


def commands(text):
    """The lines that end by themselves. The browser tests start the server and build the site."""
    for line in text.replace("\\\n", " ").splitlines():
        words = shlex.split(re.sub(r"^python start\.py ", "inchwise ", line), comments=True)
        if words[:1] == ["inchwise"] and words[1] not in ("serve", "site", "test"):
            yield words[1:], int("# exits 1" in line)


def has_examples(page):
    return any(kind == "python" or (kind == "sh" and any(commands(t))) for kind, t in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, cli):
    shutil.copytree(ROOT / "examples", "examples")
    names = {}
    for kind, text in blocks(page):
        if kind == "sh":
            for words, status in commands(text):
                run = cli(*words)
                assert run.status == status, (words, run.out, run.err)
        elif kind == "python":
            exec(compile(text, page.name, "exec"), names)
        elif named := re.match(r"# (\S+\.(?:yaml|csv|txt))\n", text):
            Path(named[1]).write_text(text, encoding="utf-8")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text(encoding="utf-8"))


def test_there_are_examples_and_links_to_try():
    """Otherwise a change in how they are written would leave nothing to test."""
    assert has_examples(ROOT / "README.md") and links(ROOT / "README.md")
    assert sum(map(has_examples, PAGES)) >= len(PAGES) / 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, _, anchor in (link.partition("#") for link in links(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_rulings_page_is_current():
    made = runpy.run_path(str(ROOT / "docs" / "rulings.py"))["page"]()
    assert (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8") == made
