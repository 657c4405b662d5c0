import pytest

import tablewright as tw
from tablewright.engine import Text, decode_text, has_control_characters, slug

PAGES = "name,paragraphs,examples,cost\r\n{},3,40,5\r\n"
WESTERN = ["Don’t Panic", "Good–Bad", "Déjà Vu", "Zoë", "“Quoted”", "Señor", "Æsir", "naïve…", "£5", "plain"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", WESTERN)
def test_a_short_file_reads_as_it_was_typed(name, encoding):
    assert decode_text(PAGES.format(name).encode(encoding)) == PAGES.format(name)


@pytest.mark.parametrize("name", ["日本語", "Привет", "😀 !!!"])
def test_any_script_reads_from_utf_8(name):
    assert decode_text(PAGES.format(name).encode()) == PAGES.format(name)


def test_bytes_that_are_no_text_give_none():
    assert decode_text(b"PK\x03\x04\x00\x81\x8d\xff\x00\x01") is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [(" Krull_QUEST ", "krull-quest"), ("troll - trouble", "troll-trouble"), ("-1", "-1"), ("C++", "c++")],
)
def test_a_slug_ignores_case_and_spacing_but_not_punctuation(text, expected):
    assert slug(text) == expected


@pytest.mark.parametrize("text", ["a\x1b[2J", "a\0", "a\u202eb", "a\u2066b", "a\ud800"])
def test_names_and_text_options_refuse_the_same_control_characters(text):
    assert has_control_characters(text)
    with pytest.raises(tw.BadOption, match="control character"):
        tw.new("pig", names=[text, "Bo"])
    with pytest.raises(tw.BadOption, match="ordinary characters"):
        Text("motto", "", title="Motto", most=20).check(text)


@pytest.mark.parametrize("text", ["Zoë", "👩\u200d🚀", "می\u200cروم", "שרה"])
def test_names_and_text_options_accept_the_same_scripts(text):
    assert tw.new("pig", names=[text, "Bo"]).view(None)["names"][0] == text
    assert Text("motto", "", title="Motto", most=20).check(text) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["A→B→C", "✓✔★☆", "Привет", "Ωmega", "Cold\u200b Open", "👩‍👩‍👧", "中二病"])
def test_unicode_is_read_as_written_however_little_it_looks_like_prose(name, encoding):
    text = f"name,paragraphs,examples,cost\n{name},1,5,1\n"
    assert decode_text(text.encode(encoding)) == text
