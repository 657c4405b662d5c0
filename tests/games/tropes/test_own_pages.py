import json

import pytest

import tablewright as tw
from tablewright.games.tropes import GAME
from tablewright.games.tropes.components.pages import PAGES, Page, topped_up
from tablewright.games.tropes.ui.uploads.pages import OWN_PAGES, SAMPLE

HEADER = "name,paragraphs,examples,cost,special,time travel\n"
CLEAN = HEADER + "Déjà Vu,1,6,2,,yes\nHero’s Café,2,9,3,ARENA,\n"
EXPECTED = [Page("Déjà Vu", 1, 6, 2, "", True), Page("Hero’s Café", 2, 9, 3, "arena", False)]


def read(content):
    return [Page(**page) for page in OWN_PAGES.from_file(content.encode() if isinstance(content, str) else content)]


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "scientific numbers": CLEAN.replace(",6,", ",6.00E+00,"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a BOM": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "combining accents": CLEAN.replace("é", "e\u0301"),
    "title": "Our tropes, by name; 2nd draft,,\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,,\n\n"),
    "case and spaces": " NAME , Paragraphs,EXAMPLES,Build cost,Special,Time_Travel\n"
    " Déjà\u00a0Vu ,1.0, 6,2,none,TRUE\nHero’s Café,2,9,3, Arena ,No",
    "other columns": "notes,cost,name,examples,paragraphs,T,special\nhi,2,Déjà Vu,6,1,x\n,3,Hero’s Café,9,2,,arena,,\n",
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read(content) == EXPECTED


def test_punctuation_from_excel_on_windows_is_kept():
    content = (HEADER + "Don’t Panic,1,6,2\nGood–Bad,2,9,3\n").replace("\n", "\r\n").encode("cp1252")
    assert [page.name for page in read(content)] == ["Don’t Panic", "Good–Bad"]


def test_mac_roman_is_told_from_windows_1252_given_a_few_accents():
    names = ["Déjà Vu", "Hero’s Café", "The Naïve Señor", "Crème Brûlée"]
    content = (HEADER + "".join(f"{name},1,3,2\n" for name in names)).encode("mac-roman")
    assert [page.name for page in read(content)] == names


def test_invisible_marks_pasted_from_a_web_page_are_dropped():
    assert read(HEADER + "\u2068Cold\u200b Open\u2069,1,5,1")[0].name == "Cold Open"


def test_the_special_and_the_mark_are_optional():
    assert read('name,paragraphs,examples,cost\n"Lock, Stock",1,0,0') == [Page("Lock, Stock", 1, 0, 0)]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,1,three,2", "Line 3: examples must be a whole number from 0 to 300, not 'three'"),
        ("A,1,3,2.5", "Line 3: cost must be a whole number from 0 to 20, not '2.5'"),
        ("A,1,1.000,2", "Line 3: examples must be"),
        ("A,-1,3,2", "Line 3: paragraphs must be"),
        ("A,31,3,2", "Line 3: paragraphs must be a whole number from 0 to 30"),
        ("A,1,3", "Line 3: cost must be .* not empty"),
        ("A,0,2,1", "Line 3: .* Surf is at least 1"),
        ("Total,1,3,2", "Line 3: this is a row of totals"),
        (",1,3,2", "Line 3: the page has no name"),
        ("A" * 41 + ",1,3,2", "Line 3: .* longer than 40"),
        ("A\x1b[2J,1,3,2", "Line 3: .* cannot contain"),
        ("⟦0⟧,1,3,2", "Line 3: .* cannot contain '⟦'"),
        ("A,1,3,2,arenna", "Line 3: the special must be ARENA, .* not 'arenna'"),
        ("A,1,3,2,,maybe", "Line 3: time travel must be yes, no or empty, not 'maybe'"),
        ("A,B,1,3,2,,yes", "Line 3: there are more cells than columns"),
        ('"A\nB",1,3,2\n\na b,1,3,2', "Line 6: 'a b' is already the name in line 3"),
        ("\n".join(f"Page {n},1,3,2" for n in range(37)), "Line 39: the board has room for 36 pages"),
        ("", "There are no pages"),
    ],
    ids=range(18),
)
def test_a_bad_row_is_named_by_its_line_and_cause(rows, message):
    with pytest.raises(tw.BadOption, match=message):
        read("Our tropes\n" + HEADER + rows)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "needs a header row"),
        (b"Cold Open,1,5,1", "needs a header row"),
        (b"name;paragraphs;cost\nA;1;2", "no 'examples' column"),
        (b"name,paragraphs,examples,cost,Cost\nA,1,2,3,4", "two columns are headed 'cost'"),
        (b"PK\x03\x04\x14\x00", "a workbook"),
        (b"\x00\x81\x8d\xff\x00\x01\x02", "Save it as CSV UTF-8"),
        (b"x" * 300_000, "over the limit"),
    ],
    ids=range(7),
)
def test_a_file_that_is_not_a_table_of_pages_is_refused(content, message):
    with pytest.raises(tw.BadOption, match=message):
        read(content)


@pytest.mark.parametrize("value", ["pages.csv", [1], [{"name": "A"}], [{**EXPECTED[0]._asdict(), "colour": "red"}], []])
def test_pages_given_as_data_are_checked_too(value):
    with pytest.raises(tw.BadOption, match=r"[Pp]age"):
        tw.new("tropes", options={"pages": value})


@pytest.mark.parametrize("own", [0, 1, 10, 35, 36])
def test_fewer_than_36_are_topped_up_from_ours_without_repeating_a_name(own):
    theirs = [Page("RED SHIRT" if n == 0 else f"Page {n}", 1, 1, 1) for n in range(own)]
    pages = topped_up(theirs)
    assert list(pages[:own]) == theirs
    assert set(pages[own:]) <= set(PAGES)
    assert len({page.name.lower() for page in pages}) == 36


def test_the_top_up_runs_from_cheap_to_dear():
    assert {page.cost for page in topped_up(read(SAMPLE))[10:]} == set(range(1, 9))


def test_pages_are_kept_in_the_record_and_named_as_typed_but_never_in_ids(tmp_path):
    rows = "".join(f"<b>x{n}</b>,1,3,1\n" for n in range(36))
    match = tw.new(GAME, 2, seed=1, options={"pages": OWN_PAGES.from_file((HEADER + rows).encode())})
    match.save(tmp_path / "game.json")
    loaded = tw.load(tmp_path / "game.json")
    assert loaded.view(0) == match.view(0)
    assert "at home on <b>x" in loaded.view(0)["log"][0]["text"]
    assert any(choice.label.startswith("Edit <b>x") for choice in loaded.question.choices)
    assert "<" not in json.dumps([choice.id for choice in loaded.question.choices])
