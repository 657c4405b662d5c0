import pytest

from tablewright.games.trice.adventure.contents import BASE_GAME
from tablewright.games.trice.contents import CATALOGUE
from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.catalogue import CREATURES, GEAR, RACES, Catalogue
from tablewright.games.trice.rules.declarations import Contents, Creature, Entry, Gear, Race, Square
from tablewright.games.trice.rules.notation import NotationError
from tablewright.games.trice.rules.traits import Effect, Terrain
from tablewright.games.trice.squares.woods.contents import WOODS


def filled_in(kind, **fields):
    made = kind()
    for field, value in fields.items():
        setattr(made, field, value)
    return made


MAKERS = {
    "creatures": lambda key, name: Creature(key, name, "cog", "#888888", ""),
    "gear": lambda key, name: Gear(key, name, "cog"),
    "races": lambda key, name: Race(key, name, ""),
    "terrain": lambda key, name: filled_in(Terrain, key=key, name=name),
    "effects": lambda key, name: filled_in(Effect, key=key, name=name),
    "deeds": lambda key, name: filled_in(Deed, key=key, name=name),
    "errands": lambda key, name: filled_in(Errand, key=key, name=name),
}


def catalogue_of(kind, in_the_base, in_a_square):
    base, own = (Contents(**{kind: [MAKERS[kind](*each)]}) for each in (in_the_base, in_a_square))
    return Catalogue(base, [Square(1, "the Bog", "cog", "#888888", WOODS.first, WOODS.marked, own)])


@pytest.mark.parametrize("kind", MAKERS)
def test_the_base_game_comes_before_the_squares(kind):
    assert list(getattr(catalogue_of(kind, ("mist", "Mist"), ("fog", "Fog")), kind)) == ["mist", "fog"]


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize(
    ("second", "message"),
    [
        (("mist", "Fog"), "have the key 'mist'"),
        (("fog", "MIST"), "have the name 'MIST'"),
        (("", "Fog"), "needs a key and a name"),
        (("fog", ""), "needs a key and a name"),
    ],
)
def test_a_repeated_or_missing_key_or_name_is_refused(kind, second, message):
    with pytest.raises(ValueError, match=message):
        catalogue_of(kind, ("mist", "Mist"), second)


def test_a_repeated_square_or_entry_is_refused():
    with pytest.raises(ValueError, match="Two squares have the key 1"):
        Catalogue(BASE_GAME, [WOODS, WOODS])
    with pytest.raises(ValueError, match="Two entries have the key 21"):
        Catalogue(Contents(entries=[filled_in(Entry, number=21)]), [WOODS])


def test_a_stat_block_must_name_listed_gear_by_its_key():
    imp = Creature("imp", "Imp", "cog", "#888888", "", "ST 5, DX 9, IQ 9, MA 8, AT Pin, AR none, EG 1")
    with pytest.raises(NotationError, match="'imp' has 'Pin', which is the key of no gear"):
        Catalogue(Contents(creatures=[imp], gear=[Gear("pin", "Pin", "cog")]), [])


def test_declaring_something_does_not_put_it_in_the_game():
    catalogue_of("gear", ("mist", "Mist"), ("fog", "Fog"))
    MAKERS["creatures"]("mist", "Mist")
    MAKERS["races"]("mist", "Mist")
    assert "mist" not in {*GEAR, *CREATURES, *RACES, *CATALOGUE.gear}
