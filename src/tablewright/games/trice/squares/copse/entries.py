"""[4], [14] and [24]: the ambush in the copse, and the Healing Pool."""

from typing import Final

from tablewright.engine import Table, count
from tablewright.games.trice.adventure.encounter import (
    HERO,
    award,
    change_rx,
    narrate,
    reaction,
    say,
    set_mark,
    to_silenus,
)
from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.items.potion import bottles
from tablewright.games.trice.adventure.progress import got_away, left
from tablewright.games.trice.adventure.summoning import first_of, has_seen, of_kind, opponents, summon, turns_up
from tablewright.games.trice.combat import kit, rolls
from tablewright.games.trice.combat.scores import engagers, wits
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import SQUARES
from tablewright.games.trice.rules.declarations import Entry
from tablewright.games.trice.rules.grid import NEIGHBOURS, OFF, SOUTH
from tablewright.games.trice.rules.hook_arguments import Act, Moment
from tablewright.games.trice.rules.questions import Offer, agree, decide
from tablewright.games.trice.squares.copse.creatures import GNOME, HIDDEN, JURAND, RETIQ
from tablewright.games.trice.squares.copse.goon import COVER, COVERED, GOON, HESITANT
from tablewright.games.trice.squares.copse.images import TOTEM_GIFT
from tablewright.games.trice.state import LEADER, Figure, Mark, Side, Trice
from tablewright.games.trice.story import the
from tablewright.games.trice.tactics.odds import save_chance

_CROUCHING: Final = "party crouching"
FOR_FAIRIES: Final = "mark-o"
FOR_RAIDERS: Final = "mark-x"
_WORTH_HIDING: Final = 0.4
POURED: Final = "doses poured"
MOST_DOSES: Final = 6
_TOTEMS: Final = ("deer", "horse", "bear", "bison")
_DRINK: Final = "drink-from-pool"
_GIVE: Final = "give-pool"
CHOICES: Final = (*_TOTEMS, _DRINK, _GIVE)
_TESTED: Final = "pool tested"
_MOST_DRUNK: Final = 5


class Ambush(Entry):
    number = 4
    title = "The javelin bearers"
    text = (
        "The trees here are old, sick and close together, and give good cover. Through them you see two gloomy "
        "Gnomes trudging east, each under a bundle of javelins."
    )
    aim_of_play = "Let no Gnome off the right edge; wrestling one frees both. A potion or a friend may win the square."
    aim_in_short = "Let no Gnome off the right edge"
    foretold = "Two Gnomish Auxiliaries; perhaps a Jurand (3 in 6) and a Retiq (2 in 6)."
    start = 5

    def progress(self, trice: Trice) -> str:
        return left(trice, GNOME, "Gnomes") + got_away(trice, GNOME)

    def promise(self, trice: Trice) -> float:
        return 1.0 if bottles(trice) else 0.0 if has_seen(trice, JURAND) else 0.6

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
        if friendly and not fled and reaction(trice, table, "+2D", "T14.4", "the Jurand's opinion of you") > 4:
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
        Offer(FOR_FAIRIES, "Mark this square O", "For the fairies; 10 experience each"),
        Offer(FOR_RAIDERS, "Mark this square X", "For the raiders; 10 experience each"),
    ]
    offers += [
        Offer(square, f"Clear the {trice.mark(square).value} from {SQUARES[square].name}", square=square)
        for square in others
    ]
    lost = [square for square in others if trice.mark(square) is Mark.RAIDERS]
    best: object = lost[0] if lost and trice.mark(trice.square) is Mark.FAIRIES else FOR_FAIRIES
    prompt = "The Jurand offers to give a judgment for you, under a law older than fairy or goblin. What do you ask?"
    choice = decide(table, LEADER, "T14.4", prompt, [*offers, Offer(False, "Ask for nothing")], best)
    if isinstance(choice, str):
        mark = Mark.FAIRIES if choice == FOR_FAIRIES else Mark.RAIDERS
        set_mark(trice, table, mark, "T14.4", "The Jurand strikes the ground three times.")
        award(trice, table, 10, "T14.4", "You have seen the old law done.")
    elif choice:
        set_mark(trice, table, Mark.NONE, "T14.5", "The Jurand rules that the matter was never settled.", choice)


class BlackPool(Entry):
    number = 24
    title = "The watcher by the pool"
    text = "You come back to the leaning tree and its pool. Something very large is watching from among the trunks."
    aim_of_play = "The Goon is hard to hit until it leaves the trees, and hardly feels its wounds."
    aim_in_short = "Draw the Goon from the trees, and beat it"
    foretold = "One Goon."
    start = 5
    peril = 0.2

    def progress(self, trice: Trice) -> str:
        return left(trice, GOON, "Goons")

    def set_up(self, trice: Trice, table: Table) -> None:
        """T24.10."""
        for goon in opponents(trice, table, GOON, [trice.numbered(2)]):
            COVER.lay(trice, [goon.place])
            goon.memo[COVERED] = goon.place

    def parley(self, trice: Trice, table: Table) -> bool:
        """T24.1 to T24.3, T24.13 and TR37."""
        goon = first_of(trice, GOON)
        if _revives(trice, table):
            offers = [Offer(_GIVE, "Let the Goon have it all", "It is gazing at the water, not at you")]
            offers = offers if goon is not None else []
            offers.append(Offer(_DRINK, "Drink from it yourselves", "Up to 5 doses each, but the Goon gets none"))
            choice = decide(table, LEADER, "T24.2", "The pool is now a Healing Pool. Who is to have it?", offers)
            if goon is not None and choice == _GIVE:
                _transform(trice, table, goon)
                return True
            _drink(trice, table)
        if goon is not None and reaction(trice, table, "+D", "T24.13", "whether the Goon hangs back") > 2:
            goon.effects[HESITANT.key] = 0
            narrate(trice, table, "T24.13", "The Goon hangs back, as if it half knew you. You have a round's grace.")
        return False

    def outcome(self, trice: Trice, table: Table) -> None:
        """T24.14."""
        goon = first_of(trice, GOON)
        if goon is not None and goon.down and reaction(trice, table, "-D", "T24.14", "who heard the Goon fall") < -2:
            narrate(trice, table, "T24.14", "Its last howl carries a long way, and someone comes to see.")
            to_silenus(trice)


def _revives(trice: Trice, table: Table) -> bool:
    if POURED not in trice.memo or _TESTED in trice.memo:
        return False
    trice.memo[_TESTED] = 1
    rolled = rolls.die(table, "T24.1", "whether the pool revives") + (1 if trice.fight.mark is Mark.RAIDERS else 0)
    doses = min(MOST_DOSES, trice.memo[POURED])
    water = "runs clear and bright" if rolled < doses else "is as dead as ever"
    narrate(trice, table, "T24.1", f"The water {water}.", f"That is {rolled} against your {count(doses, 'dose')}.")
    return rolled < doses


def _drink(trice: Trice, table: Table) -> None:
    for hero in [hero for hero in trice.heroes() if potion.can_benefit(trice, hero)]:
        prompt = f"Does {hero.name} drink, at strength {hero.strength()} of {hero.st}?"
        thirsty = hero.st - hero.strength() > 2
        if agree(table, hero.seat, "T24.2", prompt, "Drink: it works like a Healing Potion", "Do not drink", thirsty):
            potion.drink(trice, table, hero, potion.choose_doses(table, hero, _MOST_DRUNK))


def _transform(trice: Trice, table: Table, goon: Figure) -> None:
    """T24.3 and T24.4."""
    goon.place = OFF
    female = table.roll(2, "T24.4", "whom the Goon used to be") == 2
    who = "heroine" if female else "hero"
    award(trice, table, 25, "T24.3", f"The Goon drains the pool, and stands up a tattooed {who} of the northern clans.")
    offers = [Offer(totem, f"The {totem.title()}") for totem in _TOTEMS]
    hint = f"The nearer to the {who}'s own totem, the greater the gift."
    picks = [
        _TOTEMS.index(
            decide(table, hero.seat, "T24.4", f"Which beast does {hero.name} feel closest to? {hint}", offers)
        )
        for hero in trice.heroes()
    ]
    totem = table.roll(4, "T24.4", "the clan's totem") - 1
    narrate(trice, table, "T24.4", f"A great {_TOTEMS[totem]} of mist steps out of the trees.")
    for hero, pick in zip(trice.heroes(), picks, strict=True):
        offset = (totem - pick) % len(_TOTEMS)
        images = 3 - offset + (1 if offset and hero.female == female else 0)
        if images:
            hero.effects[TOTEM_GIFT.key] = images
        narrate(trice, table, "T24.4", f"{hero.name} may call up {count(images, 'Image')} in the fights to come.")
