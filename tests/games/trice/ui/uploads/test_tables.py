import pytest

import tablewright as tw
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.items import burden, gear_of
from tablewright.games.trice.ui.uploads.tables import TABLES
from tests.games.trice.helpers.files import state_with


def test_the_sample_tables_are_our_own():
    ours, theirs = state_with(), state_with(tables=TABLES.from_file(TABLES.sample))
    assert theirs.settings.hexes == ours.settings.hexes
    for mine, other in zip(ours.heroes()[0].items, theirs.heroes()[0].items, strict=True):
        assert (gear_of(mine).weapon or gear_of(mine).protection).text == (
            gear_of(other).weapon or gear_of(other).protection
        ).text


def test_the_players_tables_hold_for_heroes_and_foes_in_that_game_alone():
    text = '[Weapons]\nspear = "dg -1t+0>0 rq 3"\n[armor]\nCloth = "PR 2 RT 2 BL 1 DX- 3 MA- 1"\n[hexes]\n2 = " h8 "'
    trice = state_with(tables=TABLES.from_file(text.encode()), skirmish="1")
    assert trice.numbered(2) == at(7, 7) == trice.figures[4].place, "the first Rogue Orc starts on hex 2"
    assert burden(trice.figures[0].items) == (3, 1)
    spears = [gear_of(item).weapon.text for each in trice.figures for item in each.items if item.kind == "spear"]
    assert len(spears) >= 2
    assert set(spears) == {"Hafts DG -1T+0>0 RQ 3"}
    assert burden(state_with().figures[0].items) == (1, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[weapons]\nSpork = "x"', "there is no 'Spork'"),
        ('[weapons]\nSpear = "sharp"', "[weapons], Spear"),
        ('[weapons]\nSpear = "Bows DG -2T-1=4"', "is not one of the Bows"),
        ('[armour]\nCloth = "PR 1"', "[armour], Cloth"),
        ('[hexes]\n1 = "Z99"', "from A1 to Q15"),
        ('[hexes]\n1 = "I8"', "1 and 4 are both on I8"),
    ],
)
def test_a_mistake_in_the_tables_is_named(text, message):
    with pytest.raises(tw.BadOption) as refusal:
        TABLES.from_file(text.encode())
    assert message in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_word_processors_quotes_and_dashes_are_read_in_any_encoding(encoding):
    text = "# René’s tables — second try\r\n[weapons]\r\nSpear = “Hafts DG –2T–1=4 RQ 9”\r\n"
    assert TABLES.from_file(text.encode(encoding))["weapons"] == {"spear": "Hafts DG -2T-1=4 RQ 9"}
