"""A rulebook as HTML, where each rule is an anchor and each mention of one is a link."""

import re
from functools import cache

from markdown_it import MarkdownIt

from tablewright.engine.game import AnyGame
from tablewright.engine.rulebook import find_rule, rulebook, rules

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_COVER = re.compile(r"^<details>\s*<summary>(.*)</summary>\s*$|^(</details>)\s*$", re.MULTILINE)
_TAG_OR_RULE = re.compile(r"(<(?:li|p)><strong>)?\b([A-Z]{1,3}\d+(?:\.\d+)?)\b|<a .*?</a>|<(?!li>|p>)[^>]*>")


def rulebook_html(game: AnyGame) -> str:
    return _html(rulebook(game), tuple(rules(game)), "")


def rule_html(game: AnyGame, rule: str, rulebook_url: str) -> str:
    return _html(find_rule(game, rule), tuple(rules(game)), rulebook_url)


@cache
def _html(markdown: str, ids: tuple[str, ...], url: str) -> str:
    """No HTML passes through from the Markdown, but for the lines that open and close a spoiler cover."""
    parts = _COVER.split(markdown)
    html = _MARKDOWN.render(parts[0])
    for summary, closing, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        html += closing or f"<details><summary>{_MARKDOWN.renderInline(summary)}</summary>"
        html += _MARKDOWN.render(text)

    def link(found: re.Match[str]) -> str:
        opening, rule = found.groups()
        if rule not in ids:
            return found[0]
        if opening:
            return opening.replace(">", f' id="{rule}" class="rule">', 1) + rule
        return f'<a href="{url}#{rule}">{rule}</a>'

    html = html.replace("<table>", '<div class="wide" tabindex="0"><table>').replace("</table>", "</table></div>")
    return _TAG_OR_RULE.sub(link, html)
