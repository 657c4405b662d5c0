"""[7], [17] and [27]: the Slavers' grove, and the Shirrif's trail."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice import story
from tablewright.games.trice.adventure.encounter import (
    award,
    change_rx,
    fittest,
    narrate,
    reaction,
    receive,
    say,
    set_mark,
    to_silenus,
)
from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.progress import left
from tablewright.games.trice.adventure.summoning import (
    face_enemy,
    first_of,
    has_seen,
    how_many,
    of_kind,
    opponents,
    summon,
    turns_up,
)
from tablewright.games.trice.combat import kit, rolls, rounds
from tablewright.games.trice.combat.scores import is_empty
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.hook_arguments import Harm, Moment
from tablewright.games.trice.rules.questions import Offer, Route, agree, decide
from tablewright.games.trice.squares.wigwams.creatures import CHURL, QUESTOR, SLAVER
from tablewright.games.trice.squares.wigwams.ground import BLAZES, WIGWAM, entrance, pitch_wigwams
from tablewright.games.trice.squares.wigwams.items import MAN_CHIT, PRIMAL_POINTS
from tablewright.games.trice.squares.wigwams.shirrif import FLEEING, GUIDED, JUDGING, SHIRRIF
from tablewright.games.trice.state import LEADER, Figure, Mark, Side, Trice
from tablewright.games.trice.tactics.choose_square import hopeless

SLAVERS_MET: Final = "slavers met"
_HAGGLED: Final = "won a haggle"
_CHURL_BEATEN: Final = "churl beaten"
_FOUND: Final = "primal points found"
_COMING: Final = "churl coming"
_DEAL: Final = "deal struck"
_HELPED: Final = "a slaver wounded"
_ENOUGH_SLAVERS: Final = 4
BEATEN: Final = "a Shirrif was beaten"
_OFFERED: Final = "guidance offered"


class Grove(Entry):
    number = 7
    title = "Slavers among the wigwams"
    text = "Wigwams stand about under the acacias. The goblins poking through them have seen you, and do not leave."
    aim_of_play = (
        "Facing four Slavers, over all your visits, wins the square unless you flee. Until then it is lost once both a "
        "Questor and a Churl have been seen."
    )
    aim_in_short = "Face four Slavers over your visits, and stay"
    foretold = "One to three Goblin Slavers; perhaps a Questor (4 in 6) and a Churl (3 in 6)."

    def progress(self, trice: Trice) -> str:
        return f"{min(_slavers_met(trice), _ENOUGH_SLAVERS)} of {_ENOUGH_SLAVERS} Slavers faced"

    def promise(self, trice: Trice) -> float:
        return 0.7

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
        searching = _FOUND not in trice.memo and not trice.fight.fled
        search = rolls.roll(table, "2d3", "T17.1", "the search for the arrowheads") if searching else 0
        if _DEAL in trice.fight.memo:
            search -= 1
            opinion = reaction(trice, table, "+2D", "T17.2", "what the fairies think of the deal")
            if opinion < 3:
                change_rx(trice, table, -1, "T17.2", "The fairies call it trafficking with the enemy.")
            elif opinion > 4:
                change_rx(trice, table, 1, "T17.2", "The fairies like a fight that is won by talking.")
        if searching and has_seen(trice, CHURL) and _CHURL_BEATEN not in trice.memo:
            search -= 1
            narrate(trice, table, "T17.3", "The Churl is still at large, and has been through the wigwams before you.")
        if has_seen(trice, CHURL) and has_seen(trice, QUESTOR):
            set_mark(trice, table, Mark.RAIDERS, "T17.4", "Between Questor and Churl, too many know the way here.")
        if met >= _ENOUGH_SLAVERS and not trice.fight.fled:
            search += 1
            set_mark(trice, table, Mark.FAIRIES, "T17.5", f"You have faced {met} Slavers here, and no more will come.")
        elif met < _ENOUGH_SLAVERS:
            narrate(trice, table, "T17.5", f"You have met {count(met, 'Slaver')} here. It takes four to rid the grove.")
        if searching:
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
        narrate(trice, table, "T17.1", "The arrowheads stay hidden.", f"Your search came to {result}, and needed 4.")
        return
    trice.memo[_FOUND] = 1
    award(trice, table, 10, "T17.1", "You search, and under a sleeping mat lie the Primal Points.")
    archers_first = sorted(fittest(trice), key=lambda hero: hero.proficiency != "Bows")
    receive(trice, table, [PRIMAL_POINTS.make(entry=17)], "T17.1", archers_first)


class TrailMarker(Entry):
    number = 27
    title = "The Shirrif's warrant"
    text = "A small figure is laying a trail sign for others to follow. It straightens, and raises an odd little bow."
    aim_of_play = "It judges you after one round. Hold your fire, and let nobody take more than two steps."
    aim_in_short = "Hold your fire, and take two steps at most"
    foretold = "One Halfling Shirrif, who may be friend or foe. If the square is marked X, a wigwam may be on fire."

    def progress(self, trice: Trice) -> str:
        shirrif = first_of(trice, SHIRRIF)
        if shirrif is not None and JUDGING in shirrif.memo:
            return "Someone moved too fast" if _hasty(trice) else "The Shirrif is judging you"
        return left(trice, SHIRRIF, "Shirrifs")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T27.1, T27.6 and TR39."""
        pitch_wigwams(trice)
        if trice.fight.mark is Mark.RAIDERS and (number := table.roll(6, "T27.1", "where the fire is")) > 2:
            BLAZES.lay(trice, grid.within(trice.numbered(number), 1))
            narrate(trice, table, "T27.1", "The raiders have put a wigwam to the torch.")
        place = grid.at(grid.COLUMNS - 1, table.roll(6, "T27.6", "the Shirrif's place") - 1)
        for shirrif in opponents(trice, table, SHIRRIF, [place]):
            shirrif.side, shirrif.memo[JUDGING] = Side.NEUTRAL, 1

    def holds_open(self, trice: Trice) -> bool:
        shirrif = first_of(trice, SHIRRIF)
        return shirrif is not None and shirrif.active() and (JUDGING in shirrif.memo or FLEEING in shirrif.memo)

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        return -50.0 if figure.hero and trice.fight.round == 1 and len(route.path) > 3 else 0.0

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        """T27.10 to T27.12."""
        if moment is not Moment.ROUND_END or not figure.memo.pop(JUDGING, 0) or figure.down:
            return
        if _judgement(trice, table) <= 2:
            figure.side = Side.RAIDER
            narrate(trice, table, "T27.10", "The Shirrif takes you for goblins' friends, and has a warrant for those.")
            return
        if not figure.was_attacked() and _OFFERED not in trice.memo:
            trice.memo[_OFFERED] = 1
            prompt = "The Shirrif lowers its bow, and offers to guide you to the next square."
            yes = "Accept: 10 experience each, and you may avoid the next square's usual opponents"
            if agree(table, LEADER, "T27.11", prompt, yes, "Decline: it goes on its way", True):
                trice.effects[GUIDED.key] = 0
                award(trice, table, 10, "T27.12", "The Shirrif falls in beside you.")
                return
        figure.memo[FLEEING] = 1
        narrate(trice, table, "T27.11", "The Shirrif wants nothing more to do with you, and turns to go.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """T27.13 and T27.14."""
        shirrif = first_of(trice, SHIRRIF)
        if shirrif is not None and shirrif.active():
            if not trice.fight.fled and FLEEING not in shirrif.memo:
                _offer_side_path(trice, table)
        elif shirrif is not None and shirrif.down:
            trice.memo[BEATEN] = 1
            why = "whether you are called to account, on less than −4"
            if trice.fight.mark is Mark.RAIDERS and reaction(trice, table, "-2D", "T27.14", why) < -4:
                to_silenus(trice)


def _offer_side_path(trice: Trice, table: Table) -> None:
    """T27.13."""
    prompt = "The Shirrif can take you to Silenus. That ends the adventure with the ring unsaved. Do you go?"
    sure = "End the adventure now? The ring will be unsaved, and nobody wins."
    offers = [
        Offer(True, "Go to Silenus", "Ends the adventure with the ring unsaved; the party is kept", confirm=sure),
        Offer(False, "Stay in the ring", "Play on for three Os in a line"),
    ]
    if decide(table, LEADER, "T27.13", prompt, offers, hopeless(trice)):
        to_silenus(trice)


def _hasty(trice: Trice) -> bool:
    return any(hero.turn.steps() > 2 for hero in trice.heroes())


def _judgement(trice: Trice, table: Table) -> int:
    """T27.10."""
    signs = (
        (trice.fight.mark is Mark.FAIRIES, 1, "the fairies hold this square"),
        (trice.fight.mark is Mark.RAIDERS, -1, "the raiders hold this square"),
        (bool(BLAZES.places(trice) & WIGWAM.places(trice)), -1, "a wigwam is burning"),
        (_hasty(trice), -1, "someone moved too fast"),
        (BEATEN in trice.memo, -1, "you have beaten a Shirrif before"),
    )
    total = reaction(trice, table, "+d6", "T27.10", "what the Shirrif makes of you")
    for holds, change, why in signs:
        if holds:
            total += change
            say(table, "T27.10", f"{story.capital(why)}: {story.signed(change)}, making {story.number(total)}.")
    return total
