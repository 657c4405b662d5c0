"""Square 4: [4] and [14]."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import (
    HERO,
    award,
    change_rx,
    first_of,
    narrate,
    of_kind,
    opponents,
    reaction,
    say,
    set_mark,
    summon,
    turns_up,
)
from tablewright.games.trice.adventure.potion import bottles
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.scores import engagers, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.declarations import SQUARES, Entry, Square
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF, SOUTH
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.rules.traits import Act, Moment
from tablewright.games.trice.squares.copse.creatures import GNOME, HIDDEN, JURAND, RETIQ
from tablewright.games.trice.squares.copse.goon import CHOICES, MOST_DOSES, POURED, BlackPool
from tablewright.games.trice.state import LEADER, Figure, Mark, Side, Trice
from tablewright.games.trice.story import the
from tablewright.games.trice.tactics.odds import save_chance

_CROUCHING: Final = "party crouching"
_FOR_FAIRIES: Final = "mark-o"
_FOR_RAIDERS: Final = "mark-x"
_WORTH_HIDING: Final = 0.4


class Ambush(Entry):
    number = 4
    title = "The javelin bearers"
    text = (
        "The trees here are old, sick and close together, and give good cover. Through them you see two gloomy "
        "Gnomes trudging east, each under a bundle of javelins."
    )
    aim_of_play = "Let no Gnome off the right edge; wrestling one frees both. A potion or a friend may win the square."
    foretold = "Two Gnomish Auxiliaries; perhaps a Jurand (3 in 6) and a Retiq (2 in 6)."
    start = 5

    def set_up(self, trice: Trice, table: Table) -> None:
        """T4.2, T4.11 and T4.14."""
        first = trice.numbered(3)
        below = NEIGHBOURS[first][SOUTH]
        for gnome in opponents(trice, table, GNOME, [first, first if below == OFF else below], varied=True):
            gnome.facing = grid.toward(gnome.place, trice.numbered(4))
        if turns_up(trice, table, JURAND, 4):
            summon(trice, table, JURAND, [trice.numbered(6)])
        if turns_up(trice, table, RETIQ, 3):
            summon(trice, table, RETIQ, [trice.numbered(4)])

    def parley(self, trice: Trice, table: Table) -> bool:
        """T4.6."""
        if first_of(trice, GNOME) is None:
            return False
        heroes = sorted([hero for hero in trice.heroes() if hero.active()], key=lambda hero: _stealth(trice, hero))
        chance = _hiding_chance([_stealth(trice, hero) for hero in heroes])
        prompt = "The Gnomes have not seen you yet. Does the whole party hide? Nobody could then move in round 1."
        yes = f"Hide: {chance:.0%} to go unseen, so that they throw nothing at you until one is engaged"
        if agree(table, LEADER, "T4.6", prompt, yes, "Go straight for them", chance >= _WORTH_HIDING):
            trice.fight.memo[_CROUCHING] = 1
            if _hide(trice, table, heroes):
                trice.fight.memo[HIDDEN] = 1
            unseen = HIDDEN in trice.fight.memo
            narrate(
                trice, table, "T4.6", "You melt into the shadows." if unseen else "A twig snaps. They have seen you."
            )
        return False

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return not (act is Act.STEP and figure.hero and trice.fight.round == 1 and _CROUCHING in trice.fight.memo)

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        self._raise_alarm(trice, table)

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        if moment is Moment.MOVED or moment is Moment.ACTED:
            self._raise_alarm(trice, table)

    def _raise_alarm(self, trice: Trice, table: Table) -> None:
        """T4.7."""
        for gnome in of_kind(trice, GNOME):
            if HIDDEN in trice.fight.memo and gnome.active() and (gnome.grappling or engagers(trice, gnome)):
                del trice.fight.memo[HIDDEN]
                say(table, "T4.7", f"At last {the(gnome)} looks up, and yells.")

    def outcome(self, trice: Trice, table: Table) -> None:
        """[14] and TR24."""
        fled = trice.fight.fled
        escaped = any(gnome.fled is not None or (fled and gnome.active()) for gnome in of_kind(trice, GNOME))
        if (fled or not _offer_pool(trice, table)) and escaped:
            dice = "-D" if first_of(trice, RETIQ) is None else "-2D"
            if reaction(trice, table, dice, "T14.3", "what comes of the javelins") < -2:
                set_mark(trice, table, Mark.RAIDERS, "T14.3", "The javelins have reached the raiders' line.")
                change_rx(trice, table, -1, "T14.3", "The fairies know who let them through.")
        jurand = first_of(trice, JURAND)
        friendly = jurand is not None and not jurand.down and jurand.side is Side.FRIEND
        if friendly and reaction(trice, table, "+2D", "T14.4", "the Jurand's opinion of you") > 4:
            _offer_judgment(trice, table)


def _stealth(trice: Trice, hero: Figure) -> float:
    return save_chance(trice, hero, 3, wits(trice, hero))


def _hiding_chance(chances: list[float]) -> float:
    """That in this order every failure is followed at once by a pass."""
    clear, owing = 1.0, 0.0
    for chance in chances:
        clear, owing = (clear + owing) * chance, clear * (1 - chance)
    return clear


def _hide(trice: Trice, table: Table, heroes: list[Figure]) -> bool:
    waiting, owing = {hero.id: hero for hero in heroes}, False
    while waiting:
        offers = [
            Offer((HERO, hero.id), hero.name, f"{_stealth(trice, hero):.0%} to keep still", figure=hero.id)
            for hero in waiting.values()
        ]
        stakes = "Only a success now can cover that slip." if owing else "A success covers a slip just before it."
        hero = waiting.pop(decide(table, LEADER, "T4.6", f"Who hides next? {stakes}", offers)[1])
        passed = rolls.save(trice, table, hero, 3, wits(trice, hero), "T4.6", "hide").passed
        if owing and not passed:
            return False
        owing = not passed
    return not owing


def _offer_pool(trice: Trice, table: Table) -> bool:
    """T14.1 and T14.2. Says whether anything was poured."""
    narrate(trice, table, "T14.1", "A twisted tree leans over a pool of dead, black water. It looks past all healing.")
    most = min(MOST_DOSES, sum([bottle.plus for _, bottle in bottles(trice)]))
    offers = [Offer(0, "Keep the potion")]
    offers += [
        Offer(each, f"Pour {count(each, 'dose')}", f"Marks this square O; {each} in 6 for reaction +1")
        for each in range(1, most + 1)
    ]
    prompt = "Pour Healing Potion into the pool? The more it gets, the likelier it is to come back to life."
    doses: int = decide(table, LEADER, "T14.1", prompt, offers, min(1, most))
    if not doses:
        return False
    for _ in range(doses):
        owner, bottle = min(bottles(trice), key=lambda held: held[1].plus)
        bottle.plus -= 1
        if not bottle.plus:
            kit.remove(owner.items, bottle)
    trice.memo[POURED] = trice.memo.get(POURED, 0) + doses
    set_mark(trice, table, Mark.FAIRIES, "T14.1", f"You pour in {count(doses, 'dose')}, and the water stirs.")
    if rolls.die(table, "T14.2", "whether the gift is noticed") < doses:
        change_rx(trice, table, 1, "T14.2", "The fairies are touched by the gift.")
    return True


def _offer_judgment(trice: Trice, table: Table) -> None:
    """T14.4 and T14.5."""
    others = sorted([square for square in trice.marks if square != trice.square])
    offers = [
        Offer(_FOR_FAIRIES, "Mark this square O", "For the fairies; 10 experience each"),
        Offer(_FOR_RAIDERS, "Mark this square X", "For the raiders; 10 experience each"),
    ]
    offers += [
        Offer(square, f"Clear the {trice.mark(square).value} from {SQUARES[square].name}", square=square)
        for square in others
    ]
    lost = [square for square in others if trice.mark(square) is Mark.RAIDERS]
    best: object = lost[0] if lost and trice.mark(trice.square) is Mark.FAIRIES else _FOR_FAIRIES
    prompt = "The Jurand offers to give a judgment for you, under a law older than fairy or goblin. What do you ask?"
    choice = decide(table, LEADER, "T14.4", prompt, [*offers, Offer(False, "Ask for nothing")], best)
    if isinstance(choice, str):
        mark = Mark.FAIRIES if choice == _FOR_FAIRIES else Mark.RAIDERS
        set_mark(trice, table, mark, "T14.4", "The Jurand strikes the ground three times.")
        award(trice, table, 10, "T14.4", "You have seen the old law done.")
    elif choice:
        set_mark(trice, table, Mark.NONE, "T14.5", "The Jurand rules that the matter was never settled.", choice)


COPSE: Final = Square(
    4, "the Dark Copse", "dead-wood", "#39463a", Ambush(), BlackPool(), (_FOR_FAIRIES, _FOR_RAIDERS, *CHOICES)
)
