"""Players' names and text stay text."""

import re

import pytest
from markdown_it import MarkdownIt

from game.engine.components import SheetText
from game.report.markup import FORMATS, Bullets, Code, Heading, Paragraph, Picture, marked_up
from game.rules import RULESETS
from tests.report.battles import begin, brawl, shipped, text_of
from tests.report.pasting import paste, require_round_trip

AWKWARD = (
    *("*x*", "__x__", "~~x~~", "`x`", "```", "~~~", "# x #", "- x", "+ x", "1. x", "2) x", "> x", "---", "===", "a|b"),
    *("<b>x</b>", "<!-- x", "&amp;", "&#42;", "x\\", "[x](y)", "![x](y)", "[x]: y", "a\nb", "a\r\n\n    b"),
    *("[b]x[/b]", "[/code]", "[/CODE]", "[url=http://a.example]x[/url]", "[*]", "[/list]", "[img]x[/img]"),
    *("Zoë", "Ярослав", "武蔵", "عمر"),
)
LIVE = ("http://a.example/x", "www.a.example", "a.example", "me@a.example", "@everyone", "#12", ":smile:", ":D", ";)")

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_TAG = re.compile(r"\[/?[\w*]+(?:=[^\]]*)?\]")


def _blocks(text):
    return Heading(2, text), Paragraph(text), Bullets([text, text])


def _shown(text):
    return text.replace("\u200b", "")


@pytest.mark.parametrize("text", AWKWARD + LIVE)
def test_markdown_shows_the_words_and_nothing_else(text):
    tokens, plain = (_MARKDOWN.parse(marked_up(_blocks(each), FORMATS["md"])) for each in (text, "x"))
    assert [token.type for token in tokens] == [token.type for token in plain]
    for token in (token for token in tokens if token.children):
        assert [(child.type, _shown(child.content)) for child in token.children] == [("text", " ".join(text.split()))]


@pytest.mark.parametrize("text", AWKWARD)
def test_bbcode_has_no_tag_but_its_own(text):
    made, plain = (marked_up(_blocks(each), FORMATS["bbcode"]) for each in (text, "x"))
    assert _TAG.findall(made) == _TAG.findall(plain)
    assert _shown(made) == plain.replace("x", " ".join(text.split()))


@pytest.mark.parametrize("form", FORMATS)
def test_nothing_is_left_for_a_site_to_link_or_mention(form):
    made = marked_up([Bullets(LIVE)], FORMATS[form]).replace("\\", "")
    assert [text for text in LIVE if text in made or text not in _shown(made)] == []


def test_a_sheet_cannot_close_its_block():
    text = "\n".join(AWKWARD).replace("\r", "")
    (fence,) = _MARKDOWN.parse(marked_up([Code(text)], FORMATS["md"]))
    assert fence.content == f"{text}\n"
    made = marked_up([Code(text)], FORMATS["bbcode"])
    assert (made.lower().count("[/code]"), _shown(made)) == (1, f"[code]\n{text}\n[/code]\n")


def test_what_drives_a_terminal_or_turns_a_line_round_is_dropped():
    assert marked_up([Paragraph("a\x1b\x07\u202eb")], FORMATS["md"]) == "ab\n"


def test_a_pictures_name_stays_its_address():
    (image,) = _MARKDOWN.parse(marked_up([Picture("my (1) [x].png")], FORMATS["md"]))[1].children
    assert image.attrs["src"] == "my%20%281%29%20%5Bx%5D.png"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_whole_report_keeps_its_shape_and_its_sheets_paste_back(ruleset, tmp_path):
    rules = RULESETS[ruleset]
    text = shipped(ruleset, rules.stock_unit).read_text("utf-8")
    remark = "[/code] ```` <b> http://a.example/x | *x* \u2028 武蔵"
    sheet = paste(rules, f"{text}\n{remark}" if ruleset == "pvp-rp" else f'notes = "{remark}"\n{text}', tmp_path)
    battle = begin(ruleset, ("*a*", "[b]", sheet, 1, 1), ("<i>", "_s_", sheet, 2, 1), name="# [url=x]`y`")
    list(brawl(battle, 6))
    names, view = {"[b]": "**Zoë** [/list]"}, battle.view()

    tokens = _MARKDOWN.parse(text_of(battle, names=names))
    assert {child.type for token in tokens for child in token.children or ()} == {"text"}
    require_round_trip(view, "*a*", next(token.content for token in tokens if token.type == "fence"), tmp_path)

    prose, first, *_ = re.split(r"\[/?code\]", text_of(battle, form="bbcode", names=names))
    tags = _TAG.findall(prose)
    assert set(tags) == {"[b]", "[/b]", "[u]", "[/u]", "[list]", "[/list]", "[*]"}
    assert all(tags.count(f"[{tag}]") == tags.count(f"[/{tag}]") for tag in ("b", "u", "list"))
    assert "http://" not in first
    pasted = require_round_trip(view, "*a*", first, tmp_path).profile.components
    assert any(remark in each.text for each in pasted if isinstance(each, SheetText))
