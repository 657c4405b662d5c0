"""Square 7: [7] and [17]."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure import potion
from tablewright.games.trice.adventure.encounter import (
    award,
    change_rx,
    face_enemy,
    first_of,
    fittest,
    has_seen,
    how_many,
    narrate,
    of_kind,
    opponents,
    reaction,
    receive,
    set_mark,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import kit, rolls, rounds
from tablewright.games.trice.combat.scores import is_empty
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry, Square
from tablewright.games.trice.rules.hook_arguments import Harm
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.rules.traits import Moment
from tablewright.games.trice.squares.wigwams.creatures import CHURL, MAN_CHIT, PRIMAL_POINTS, QUESTOR, SLAVER
from tablewright.games.trice.squares.wigwams.ground import entrance, pitch_wigwams
from tablewright.games.trice.squares.wigwams.shirrif import TrailMarker
from tablewright.games.trice.state import LEADER, Mark, Side, Trice

SLAVERS_MET: Final = "slavers met"
_HAGGLED: Final = "won a haggle"
_CHURL_BEATEN: Final = "churl beaten"
_FOUND: Final = "primal points found"
_COMING: Final = "churl coming"
_DEAL: Final = "deal struck"
_HELPED: Final = "a slaver wounded"
_ENOUGH_SLAVERS: Final = 4


class Grove(Entry):
    number = 7
    title = "Slavers among the wigwams"
    text = "Wigwams stand about under the acacias. The goblins poking through them have seen you, and do not leave."
    aim_of_play = (
        "Facing four Slavers, over all your visits, wins the square unless you flee. Until then it is lost once both a "
        "Questor and a Churl have been seen."
    )
    foretold = "One to three Goblin Slavers; perhaps a Questor (4 in 6) and a Churl (3 in 6)."

    def set_up(self, trice: Trice, table: Table) -> None:
        """T7.2, T7.3, T7.8, T7.9 and T7.13."""
        pitch_wigwams(trice)
        between = grid.line(trice.numbered(3), trice.numbered(4))
        places = [between[len(between) // 2]] * how_many(table, "d3", "T7.3", SLAVER)
        if opponents(trice, table, SLAVER, places) and not trice.memo.get(SLAVERS_MET):
            narrate(trice, table, "T7.8", "One is grumbling about a pouch of flint arrowheads, hidden in some wigwam.")
        if turns_up(trice, table, QUESTOR, 5):
            summon(trice, table, QUESTOR, [entrance(trice, 4)])
        if turns_up(trice, table, CHURL, 4):
            trice.fight.memo[_COMING] = 1
            narrate(trice, table, "T7.13", "Somebody sniggers, and you cannot tell where.")

    def parley(self, trice: Trice, table: Table) -> bool:
        """T7.5 to T7.7, and TR29."""
        why = "whether the Slavers offer terms, on less than −2"
        if not of_kind(trice, SLAVER) or reaction(trice, table, "-2D", "T7.5", why) >= -2:
            return False
        sweeter = "" if _HAGGLED in trice.memo else "win, and they offer more; "
        refusal = f"Refuse: roll initiative; {sweeter}lose, and another Slaver comes"
        if _accepts(trice, table, "T7.5", "The Slavers offer to let you pass in peace.", refusal):
            return True
        rounds.roll_initiative(trice, table)
        if not trice.fight.party_won:
            place = trice.numbered(rolls.roll(table, "2d3", "T7.7", "where another Slaver was hiding"))
            narrate(trice, table, "T7.7", "While you argue, another Slaver crawls out of a wigwam.")
            face_enemy(trice, summon(trice, table, SLAVER, [place])[0])
        elif _HAGGLED not in trice.memo:
            trice.memo[_HAGGLED] = 1
            offer = "The Slavers add a Man Chit, which frees one gladiator from any arena but has no use in the ring."
            if _accepts(trice, table, "T7.6", offer, "Refuse: they attack"):
                receive(trice, table, [MAN_CHIT.make()], "T7.6")
                return True
        return False

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        """T7.13."""
        if moment is Moment.MOVED and _COMING in trice.fight.memo:
            place = trice.numbered(table.roll(6, "T7.13", "where the Churl turns up"))
            if is_empty(trice, place):
                del trice.fight.memo[_COMING]
                summon(trice, table, CHURL, [place])

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        if harm.victim.kind == SLAVER.key and harm.by is not None and harm.by.hero:
            trice.fight.memo[_HELPED] = 1

    def outcome(self, trice: Trice, table: Table) -> None:
        """T7.12, then [17]. TR30: the marks and the reaction do not wait on the search."""
        _reward(trice, table)
        met = trice.memo[SLAVERS_MET] = _slavers_met(trice)
        if any(churl.down for churl in of_kind(trice, CHURL)):
            trice.memo[_CHURL_BEATEN] = 1
        search = 0 if _FOUND in trice.memo else rolls.roll(table, "2d3", "T17.1", "the search for the arrowheads")
        if _DEAL in trice.fight.memo:
            search -= 1
            opinion = reaction(trice, table, "+2D", "T17.2", "what the fairies think of the deal")
            if opinion < 3:
                change_rx(trice, table, -1, "T17.2", "The fairies call it trafficking with the enemy.")
            elif opinion > 4:
                change_rx(trice, table, 1, "T17.2", "The fairies like a fight that is won by talking.")
        if has_seen(trice, CHURL) and _CHURL_BEATEN not in trice.memo:
            search -= 1
            narrate(trice, table, "T17.3", "The Churl is still at large, and has been through the wigwams before you.")
        if has_seen(trice, CHURL) and has_seen(trice, QUESTOR):
            set_mark(trice, table, Mark.RAIDERS, "T17.4", "Between Questor and Churl, too many know the way here.")
        if met >= _ENOUGH_SLAVERS and not trice.fight.fled:
            search += 1
            set_mark(trice, table, Mark.FAIRIES, "T17.5", f"You have faced {met} Slavers here, and no more will come.")
        elif met < _ENOUGH_SLAVERS:
            narrate(trice, table, "T17.5", f"You have met {count(met, 'Slaver')} here. It takes four to rid the grove.")
        if _FOUND not in trice.memo:
            _search(trice, table, search)


def _slavers_met(trice: Trice) -> int:
    return trice.memo.get(SLAVERS_MET, 0) + len(of_kind(trice, SLAVER))


def _accepts(trice: Trice, table: Table, rule: str, offer: str, refusal: str) -> bool:
    """The party takes the Slavers' terms, or not."""
    if first_of(trice, QUESTOR) is not None:
        offer += " The Questor urges you to fight, and hints at a reward."
    outmatched = sum([hero.strength() for hero in trice.heroes()]) < 6 * len(of_kind(trice, SLAVER))
    wise = outmatched or _slavers_met(trice) >= _ENOUGH_SLAVERS
    if not agree(table, LEADER, rule, offer, "Accept: no fight, but a harder search for their treasure", refusal, wise):
        return False
    trice.fight.memo[_DEAL] = 1
    narrate(trice, table, rule, "The Slavers coil their whips and wave you through.")
    return True


def _reward(trice: Trice, table: Table) -> None:
    """T7.12 and TR29."""
    questor = first_of(trice, QUESTOR)
    if questor is None or not questor.active() or questor.side is not Side.FRIEND or trice.fight.fled:
        return
    bottle = kit.carrying(questor, potion.HEALING_POTION)
    if bottle is None or _HELPED not in trice.fight.memo:
        return
    narrate(trice, table, "T7.12", "The Questor thanks you for your help, and brings out a bottle.")
    if questor.injury:
        doses = table.roll(2, "T7.12", "the doses that the Questor needs")
        bottle.plus -= doses
        potion.drink(trice, table, questor, doses)
    kit.remove(questor.items, bottle)
    receive(trice, table, [bottle], "T7.12")


def _search(trice: Trice, table: Table, result: int) -> None:
    """T17.1."""
    if result <= 3:
        narrate(trice, table, "T17.1", f"Your search comes to {result}, and needed 4. The arrowheads stay hidden.")
        return
    trice.memo[_FOUND] = 1
    award(trice, table, 10, "T17.1", f"Your search comes to {result}: under a sleeping mat lie the Primal Points.")
    archers_first = sorted(fittest(trice), key=lambda hero: hero.proficiency != "Bows")
    receive(trice, table, [PRIMAL_POINTS.make(entry=17)], "T17.1", archers_first)


WIGWAMS: Final = Square(7, "the Wigwams", "tipi", "#8c8046", Grove(), TrailMarker())
