"""Party files, the players' own tables, and what is carried from one adventure to the next."""

import pytest

import tablewright as tw
from tablewright.engine.play.views import carried_over
from tablewright.games.trice import GAME
from tablewright.games.trice.rules.grid import at
from tablewright.games.trice.rules.items import burden, gear_of
from tablewright.games.trice.state import Item, Slot
from tablewright.games.trice.ui.uploads.party import PARTY
from tablewright.games.trice.ui.uploads.tables import TABLES

ANN = '[[hero]]\nname = "Ann"\nrace = "Elf"\nst = 11\ndx = 12\niq = 9\n'


def state_with(**options):
    return tw.new("trice", seed=1, options=options)._session.state


def party_of(text):
    return state_with(party=PARTY.from_file(text.encode())).heroes()


def test_the_sample_party_sets_out():
    hedwe, grub = state_with(party=PARTY.from_file(PARTY.sample)).heroes()
    assert (hedwe.name, hedwe.st, hedwe.female, hedwe.proficiency) == ("Hedwé", 13, True, "Hilts")
    assert [(item.kind, item.slot) for item in hedwe.items] == [
        ("langsword", Slot.HELD),
        ("small-shield", Slot.HELD),
        ("cloth", Slot.WORN),
        ("dagger", Slot.SLUNG),
    ]
    assert (grub.race, grub.level, grub.ep) == ("goblin", 2, 40)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("st =", "Strength  =").replace("[[hero]]", "[[ Hero ]]").encode(),
        lambda text: text.replace('"Small Shield"', '" small  SHIELD "').replace("= 13", '= "13"').encode(),
        lambda text: text.replace('"Grub"', "“Grub”").encode(),
    ],
)
def test_a_party_file_reads_as_people_save_it(saved):
    assert PARTY.from_file(saved(PARTY.sample.decode())) == PARTY.from_file(PARTY.sample)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ANN.replace("Elf", "Elph"), "Ann, race: must be one of human"),
        (ANN.replace("st = 11", "st = 1.5"), "Ann, st: must be a whole number"),
        (ANN.replace("dx = 12\n", ""), "Ann, dx: this score is missing"),
        (ANN + 'held = ["Spaer"]', "Ann, held: there is no 'Spaer'. Did you mean 'spear'?"),
        (ANN + 'armour = "Spear"', "Ann, armour: the Spear is not armour"),
        (ANN + "levle = 2", "Ann: there is no 'levle'. Did you mean 'level'?"),
        (ANN + "strength = 11", "Ann: st is given twice"),
        (ANN + 'held = ["Battleaxe"]', "Ann is not strong enough for the Battleaxe"),
        (ANN + 'held = ["Longbow", "Dagger"]\nveteran = true', "Ann has only two hands"),
        (ANN + 'slung = ["+2 Dagger"]', "Ann cannot start with the +2 Dagger"),
        (ANN + ANN, "Hero 2, name: there is already a hero called 'Ann'"),
        (ANN.replace('"Ann"', "Ann"), "line 2"),
        (ANN.replace("Ann", "A\\u001bnn"), "Hero 1, name"),
        ("", "1 to 4 heroes"),
        ("hero = " + "[" * 5000, "not valid TOML"),
        (ANN + "#" * 70_000, "over the limit of 64 KB"),
    ],
)
def test_a_mistake_is_named_by_hero_and_field(text, message):
    with pytest.raises(tw.BadOption) as refusal:
        party_of(text)
    assert message in str(refusal.value)


@pytest.mark.rule("S4")
def test_each_level_after_the_first_is_worth_a_point():
    strong = ANN.replace("st = 11", "st = 13")
    assert party_of(strong + "level = 3")[0].st == 13
    with pytest.raises(tw.BadOption, match=r"has 34 points .* only 33"):
        party_of(strong + "level = 2")


@pytest.mark.rule("S5")
def test_a_party_sets_out_again_with_its_gains_and_without_its_wounds():
    trice = GAME.start(1, GAME.configure(1, {"heroes": 2}))
    aldith, borr = trice.figures
    aldith.level, aldith.st, aldith.ep, aldith.injury, aldith.effects = 3, 16, 75, 5, {"addled": 1}
    aldith.items += [Item("boding-draughts"), Item("healing-potion", plus=3, memo={"two words": 2})]
    borr.lost = True

    [back] = party_of(PARTY.write(PARTY.carried(trice)).decode())

    assert (back.name, back.level, back.st, back.ep, back.injury, back.effects) == ("Aldith", 3, 16, 75, 0, {})
    assert sorted(back.items, key=lambda item: item.kind) == sorted(aldith.items, key=lambda item: item.kind)
    aldith.down = True
    assert PARTY.carried(trice) is None


def test_nothing_is_carried_over_before_the_end():
    assert carried_over(tw.new("trice", seed=1)._session) == []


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
