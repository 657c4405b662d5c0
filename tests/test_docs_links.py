"""The manual's links lead somewhere, the code cites real pages, and the reference leaves out no field."""

import dataclasses
import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tablewright import engine
from tablewright.engine import scene

ROOT = Path(__file__).resolve().parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *MANUAL]
REFERENCE = ROOT / "docs/programmers/reference.md"
SCENE_TYPES = [kind for kind in vars(scene).values() if isinstance(kind, type) and dataclasses.is_dataclass(kind)]


def parsed(page):
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8")))


def words(node):
    return "".join(part.content for part in node.walk() if part.type in ("text", "code_inline"))


def anchors(page):
    """As GitHub makes them: a repeated heading gets -1, -2 and so on."""
    headings = [words(node).lower() for node in parsed(page).walk() if node.type == "heading"]
    counts = Counter(re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings)
    return {f"{name}-{repeat}" if repeat else name for name, count in counts.items() for repeat in range(count)}


def relative_links(page):
    """Each link and picture as written, with the file and the anchor that it leads to."""
    for node in parsed(page).walk():
        if node.type in ("link", "image"):
            link = node.attrs["href" if node.type == "link" else "src"]
            url = urlsplit(link)
            if not url.scheme and not url.netloc:
                yield link, (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def named_in_reference(title):
    """The names that start a code span in a table, under the headings that have this word."""
    names, inside = set(), False
    for block in parsed(REFERENCE).children:
        if block.type == "heading":
            inside = title in re.findall(r"\w+", words(block))
        elif inside and block.type == "table":
            names |= {re.split(r"\W", node.content)[0] for node in block.walk() if node.type == "code_inline"}
    return names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    broken = [
        link
        for link, target, anchor in relative_links(page)
        if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert set(MANUAL) - {target for _, target, _ in relative_links(ROOT / "README.md")} == set()


def test_every_page_that_the_source_cites_exists():
    sources = [path for path in (ROOT / "src/tablewright").rglob("*") if path.is_file() and path.suffix != ".pyc"]
    cited = {
        (source.relative_to(ROOT).as_posix(), page.decode())
        for source in sources
        for page in re.findall(rb"\bdocs/[\w/-]+\.md", source.read_bytes())
    }
    assert cited
    assert [(source, page) for source, page in sorted(cited) if not (ROOT / page).is_file()] == []


@pytest.mark.parametrize(
    "kind", [engine.Game, engine.View, engine.Preference, engine.Stretch, *SCENE_TYPES], ids=lambda kind: kind.__name__
)
def test_the_reference_names_every_field(kind):
    assert {field.name for field in dataclasses.fields(kind)} - named_in_reference(kind.__name__) == set()
