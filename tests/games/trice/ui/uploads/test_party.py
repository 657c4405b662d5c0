"""Party files, the players' own tables, and what is carried from one adventure to the next."""

import pytest

import tablewright as tw
from tablewright.engine.play.views import carried_over
from tablewright.games.trice import GAME
from tablewright.games.trice.state import Item, Slot
from tablewright.games.trice.ui.uploads.party import PARTY
from tests.games.trice.helpers.files import state_with

ANN = '[[hero]]\nname = "Ann"\nrace = "Elf"\nst = 11\ndx = 12\niq = 9\n'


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë D’Arcy–Brontë", "O’Brien", "Éowyn", "José — Señor", "Jürgen", "Søren"])
def test_accents_quotes_and_dashes_in_a_name_survive_the_encoding(name, encoding):
    text = ANN.replace('"Ann"', f"“{name}”").replace("\n", "\r\n")
    assert [row["name"] for row in PARTY.from_file(text.encode(encoding))] == [name]


def test_a_file_that_is_not_text_is_refused_with_the_way_out():
    with pytest.raises(tw.BadOption, match=r"party file .* Save it as UTF-8"):
        PARTY.from_file(bytes(range(256)) * 4)


@pytest.mark.parametrize("name", ["李小龍", "علی\u200cرضا", "👩\u200d🚀 Ann", "Ann-Marie O'Neil", "<b>&", "A" * 24])
def test_any_printable_name_is_kept_and_written_back(name):
    rows = PARTY.from_file(ANN.replace("Ann", name).encode())
    assert party_of(PARTY.write(rows).decode())[0].name == name


@pytest.mark.parametrize("escape", ["\\u0000", "\\u009b", "\\u202e", "\\u2066"])
def test_a_name_with_a_control_character_is_refused(escape):
    with pytest.raises(tw.BadOption, match="Hero 1, name"):
        party_of(ANN.replace("Ann", f"A{escape}nn"))


def test_a_dash_means_no_item():
    assert party_of(ANN + 'armour = "-"\nheld = ["--"]')[0].items == []
