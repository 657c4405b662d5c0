"""One fight on its own."""

import pytest

import tablewright as tw
from tablewright.engine import Table
from tablewright.engine.core.luck import Luck
from tablewright.games.trice import GAME
from tablewright.games.trice.adventure import steps
from tablewright.games.trice.adventure.skirmish import ending
from tablewright.games.trice.options import FOES, SKIRMISH
from tablewright.games.trice.rules import grid
from tablewright.games.trice.squares.woods.creatures import ROGUE_ORC
from tablewright.games.trice.state import Mark, Side
from tablewright.testing import check, play
from tests.games.trice.helpers.positions import add, party, position


def fought(seed=1, **options):
    match, bot = tw.new("trice", seed=seed, options=options), tw.bot("sensible", seed=seed)
    while match.result is None:
        match.answer(bot.choose(match))
    return match


@pytest.mark.rule("S1")
@pytest.mark.parametrize(("entry", "marks"), [(5, {}), (29, {9: Mark.RAIDERS})])
def test_a_skirmish_is_one_entry_and_nothing_after(entry, marks):
    assert tw.new("trice", seed=1, options={"skirmish": entry})._session.state.marks == marks
    match = fought(skirmish=str(entry))
    assert match._session.state.trail == [entry]
    assert match.result.reason.startswith("skirmish-")
    assert match.result.details["rounds"] >= 1


@pytest.mark.parametrize("entry", SKIRMISH.words[1:])
def test_every_entry_can_be_set_up(entry):
    assert tw.new("trice", seed=2, options={"skirmish": entry})._session.state.trail == [int(entry)]


@pytest.mark.rule("S2")
def test_creatures_take_the_side_they_are_given_eight_hexes_apart():
    trice = tw.new("trice", seed=1, options={"allies": "Rogue Orc", "foes": "longshanks"})._session.state
    orc, longshanks = trice.figures[4:]
    assert (orc.side, longshanks.side) == (Side.FRIEND, Side.RAIDER)
    assert grid.distance(orc.place, longshanks.place) == 8


@pytest.mark.rule("S3")
def test_the_side_left_standing_wins():
    many, one = ["longshanks"] * 4, ["elf-laggard"]
    won, lost = (fought(no_party=True, allies=ours, foes=theirs).result for ours, theirs in ((many, one), (one, many)))
    assert (won.reason, won.winners, lost.reason, lost.winners) == ("skirmish-won", (0,), "skirmish-lost", ())
    trice = GAME.start(1, GAME.configure(1, {"skirmish": "1"}))
    trice.fight.fled = True
    assert ending(trice) == "skirmish-broken-off"


@pytest.mark.parametrize("first", range(0, len(FOES.words), 3))
def test_every_creature_can_fight_on_open_ground_for_either_side(first):
    kinds = FOES.words[first : first + 3]
    assert fought(no_party=True, allies=kinds, foes=kinds).result.details["rounds"] >= 1


def test_skirmishes_conform():
    check("trice", 1, {"no_party": True, "allies": "elf-laggard", "foes": "roclaw"}, games=1, budget=2, processes=False)
    check("trice", 1, {"heroes": 1, "foes": "roclaw"}, games=1, budget=2, processes=False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"skirmish": "1", "foes": "roclaw"}, "not both"),
        ({"allies": "roclaw"}, "need some 'foes'"),
        ({"no_party": True}, "name some 'allies'"),
        ({"skirmish": "11"}, "must be one of"),
    ],
)
def test_a_skirmish_that_makes_no_sense_is_refused(options, cause):
    with pytest.raises(tw.BadOption, match=cause):
        tw.new("trice", options=options)


@pytest.mark.rule("S2")
@pytest.mark.parametrize("kind", FOES.words)
def test_a_chosen_foe_comes_to_fight_and_never_leaves(kind):
    """The hero only stands there, too strong to fall. Six rounds outlast a Laggard's patience."""
    trice = party(foes=kind)
    trice.figures[0].st = 500
    table = Bystander()
    steps.setup(trice, table)
    while trice.fight.round <= 6:
        steps.step(trice, table)
        assert trice.figures[1].fled is None
    assert table.attacked


class Bystander(Table):
    def __init__(self):
        super().__init__(True)
        self.luck, self.attacked = Luck(1), False

    def hear(self, audience, rule, line, facts):
        self.attacked = self.attacked or rule in ("B26", "B31")

    def answer(self, seat, rule, choices, about, window):
        return next((choice for choice in ("stay", "move") if choice in choices), choices[0])

    def die(self, sides, low, left, rule, why, by):
        return low + self.luck.below(sides)

    def select(self, things, rule):
        return self.luck.choice(things)


@pytest.mark.rule("S3")
@pytest.mark.parametrize(("away", "reason"), [(True, "skirmish-lost"), (False, "skirmish-won")])
def test_a_skirmish_is_lost_if_the_raiders_get_through(away, reason):
    trice = position(entry=1, skirmish="1")
    orc = add(trice, ROGUE_ORC, grid.at(0, 7), down=not away)
    if away:
        orc.place, orc.fled = grid.OFF, grid.Edge.LEFT
    assert play(steps.conclude, trice).result.reason == reason
