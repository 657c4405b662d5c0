"""Between encounters: equipping, handing over, drinking, levelling and resting, and then choosing the way."""

from typing import Any, Final

from tablewright.engine import Table, listed
from tablewright.games.trice import story
from tablewright.games.trice.adventure import ring
from tablewright.games.trice.adventure.encounter import HERO, narrate, say
from tablewright.games.trice.adventure.items import potion
from tablewright.games.trice.adventure.loot import DONE, bundle
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import traits_of
from tablewright.games.trice.rules.actions import Errand
from tablewright.games.trice.rules.catalogue import ERRANDS, SQUARES
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.grid import Edge
from tablewright.games.trice.rules.items import gear_of, tagged, title
from tablewright.games.trice.rules.questions import Offer, decide
from tablewright.games.trice.rules.summaries import gear_summary
from tablewright.games.trice.state import LEADER, Figure, Item, Mark, Slot, Trice
from tablewright.games.trice.tactics.choose_action import might
from tablewright.games.trice.tactics.choose_square import best_way

REST: Final = "rest"
ITEM: Final = "item"
SCORES: Final = ("strength", "dexterity", "wits")


class Equip(Errand):
    """B40: armour is changed only now."""

    key = "change-gear"
    name = "Change gear"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return f"Has {listed([title(item) for item in hero.items if item.slot is not Slot.SLUNG]) or 'nothing'} ready"

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        return self._better(trice, hero) is not None

    def _better(self, trice: Trice, hero: Figure) -> str | None:
        """The tag of what it ought to take up: its best weapon, then a shield."""
        items = tagged(hero.items, by_slot=True)
        weapons = [tag for tag, item in items.items() if _main_weapon(gear_of(item))]
        best = max(weapons, key=lambda tag: _fitness(trice, hero, items[tag]), default=None)
        if best is not None and items[best].slot is Slot.SLUNG:
            return best
        shields = [tag for tag, item in items.items() if gear_of(item).shield and item.slot is Slot.SLUNG]
        return next((tag for tag in shields if not kit.displaced(hero, gear_of(items[tag]))), None)

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        items, better = tagged(hero.items, by_slot=True), self._better(trice, hero)
        offers = [Offer((ITEM, tag), self.change(item), gear_summary(gear_of(item))) for tag, item in items.items()]
        prompt = f"What does {hero.name} take up or put away?"
        offers.append(Offer(DONE, "Change nothing"))
        choice = decide(table, hero.seat, "B40", prompt, offers, (ITEM, better) if better else DONE)
        if choice == DONE:
            return
        item = items[choice[1]]
        if item.slot is Slot.SLUNG:
            kit.take_up(hero, item)
        else:
            item.slot = Slot.SLUNG
        say(table, "B40", f"{hero.name} {self.detail(trice, hero).replace('Has', 'now has', 1)}.")

    def change(self, item: Item) -> str:
        verbs = ("Put on", "Take off") if gear_of(item).armour else ("Hold", "Sling")
        return f"{verbs[0 if item.slot is Slot.SLUNG else 1]} the {title(item)}"


def _main_weapon(gear: Gear) -> bool:
    """Whether a hero could rely on it: not a shield, nor a bow that needs a specialist or a helper."""
    return gear.weapon is not None and not gear.shield and not (gear.weapon.bow and bool(gear.traits or gear.carried))


def _fitness(trice: Trice, hero: Figure, item: Item) -> tuple[float, bool]:
    """An archer with comrades to shelter behind likes a bow best."""
    gear = gear_of(item)
    bow = gear.weapon is not None and gear.weapon.bow
    liking = 0.0 if not bow else 3.0 if hero.proficiency == "Bows" else -3.0
    return might(trice, hero, gear) + item.plus + liking - (1.0 if gear.hands > 1 else 0.0), item.slot is Slot.HELD


class Give(Errand):
    key = "hand-something-over"
    name = "Hand something over"

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        items = tagged(hero.items)
        offers = [Offer((ITEM, tag), title(item), gear_summary(gear_of(item))) for tag, item in items.items()]
        offers.append(Offer(DONE, "Keep everything"))
        choice = decide(table, hero.seat, "TR42", f"What does {hero.name} hand over?", offers, DONE)
        if choice == DONE:
            return
        item = items[choice[1]]
        others = [Offer((HERO, other.id), other.name, figure=other.id) for other in trice.heroes() if other is not hero]
        other = trice.figures[decide(table, hero.seat, "TR42", f"Who gets the {title(item)}?", others)[1]]
        for each in bundle(hero.items, item):
            kit.remove(hero.items, each)
            kit.give(other, each)
        table.tell("TR42", story.hands_over, hero, other, title(item))


def level_price(trice: Trice, hero: Figure) -> int:
    return trice.settings.level_price * hero.level


def score_offers(hero: Figure) -> list[Offer]:
    return [
        Offer("strength", f"Strength {hero.st} → {hero.st + 1}", "Bears one more wound, and heavier weapons"),
        Offer("dexterity", f"Dexterity {hero.dx} → {hero.dx + 1}", "Hits more often, and acts sooner"),
        Offer("wits", f"Wits {hero.iq} → {hero.iq + 1}", "Spins round more surely, and resists tricks"),
    ]


def choose_score(table: Table, hero: Figure, rule: str, suggested: str = "") -> str:
    """One of `SCORES`, for a new Level."""
    offers = score_offers(hero)
    best = suggested or ("dexterity" if hero.dx <= hero.st + 2 else "strength")
    return str(
        decide(table, hero.seat, rule, f"{hero.name} reaches Level {hero.level + 1}. Raise which score?", offers, best)
    )


def advance(trice: Trice, table: Table, hero: Figure, score: str, rule: str) -> None:
    """B8: a Level, once it has been paid for."""
    hero.level += 1
    hero.st += 1 if score == "strength" else 0
    hero.dx += 1 if score == "dexterity" else 0
    hero.iq += 1 if score == "wits" else 0
    harm.wake(trice, hero)
    narrate(trice, table, rule, f"{hero.name} is now Level {hero.level}, with 1 more {score}.")
    for trait in traits_of(trice, hero):
        trait.levelled(trice, table, hero)


class LevelUp(Errand):
    key = "gain-a-level"
    name = "Gain a Level"

    def detail(self, trice: Trice, hero: Figure) -> str:
        return f"Costs {level_price(trice, hero)} of {hero.ep} experience"

    def advisable(self, trice: Trice, hero: Figure) -> bool:
        return True

    def perform(self, trice: Trice, table: Table, hero: Figure) -> None:
        score = choose_score(table, hero, "B8")
        hero.ep -= level_price(trice, hero)
        advance(trice, table, hero, score, "B8")


EQUIP: Final = Equip()
GIVE: Final = Give()
LEVEL_UP: Final = LevelUp()


def errands(trice: Trice, hero: Figure) -> list[Errand]:
    usual: list[tuple[Errand, bool]] = [
        (LEVEL_UP, hero.ep >= level_price(trice, hero)),
        (potion.DOSE, bool(potion.bottles(trice)) and potion.can_benefit(trice, hero)),
        (EQUIP, bool(hero.items)),
        (GIVE, bool(hero.items) and len(trice.heroes()) > 1),
    ]
    special = [errand for trait in traits_of(trice, hero) for errand in trait.errands(trice, hero)]
    return special + [errand for errand, open_now in usual if open_now]


def rest(trice: Trice, table: Table) -> None:
    """T10.7."""
    trice.rested = True
    for hero in trice.heroes():
        if potion.can_benefit(trice, hero):
            face = rolls.die(table, "T10.7", f"{hero.name}'s rest")
            healed = harm.heal(trice, hero, 1 if 1 <= face <= 4 else 0, 1 if face >= 4 else 0)
            result = f"regains {healed}, to strength {hero.strength()} of {hero.st}" if healed else "is no better"
            narrate(trice, table, "T10.7", f"{hero.name} rests, and {result}.", f"The die showed {face}.")


def one_choice(trice: Trice, table: Table) -> Edge | None:
    """Each seat sees to its own adventurers, the first seat last. Gives the way that the party goes, once it does."""
    seat, offers, advised = trice.camping, [], []
    if (
        seat == LEADER
        and not (trice.rested or trice.fight.fled)
        and any(potion.can_benefit(trice, h) for h in trice.heroes())
    ):
        offers.append(Offer(REST, "Rest", "Each of the wounded may regain 1 fatigue, 1 injury or both"))
        advised.append(offers[0].choice)
    ways = _ways(trice) if seat == LEADER else [Offer(DONE, "Ready to go on")]
    offers += ways
    for hero in [hero for hero in trice.heroes() if hero.seat == seat]:
        for errand in errands(trice, hero):
            choice = (errand.key, hero.id)
            offers.append(
                Offer(choice, f"{hero.name}: {errand.name.lower()}", errand.detail(trice, hero), hero.name, hero.id)
            )
            advised += [choice] if errand.advisable(trice, hero) else []
    advised.append(ways[0].choice if len(ways) == 1 else best_way(trice).value)
    chosen: Any = decide(table, seat, "T10.8", _prompt(trice, seat), offers, advised[0])
    if chosen == REST:
        rest(trice, table)
    elif chosen == DONE:
        trice.camping = (seat + 1) % trice.settings.seats
    elif isinstance(chosen, tuple):
        ERRANDS[chosen[0]].perform(trice, table, trice.figures[chosen[1]])
    else:
        return Edge(chosen)
    return None


def _prompt(trice: Trice, seat: int) -> str:
    if seat != LEADER:
        return "See to your adventurers before the party goes on."
    if trice.fight.fled:
        return "There is no time to rest. See to your gear, then run on."
    return "See to your gear, then choose the next square."


def _ways(trice: Trice) -> list[Offer]:
    """T10.8: a party that fled goes on the way it ran."""
    fled = trice.fight.exit if trice.fight.fled else None
    offers = []
    for edge in list(Edge) if fled is None else [fled]:
        square = ring.beyond(trice.square, edge)
        way = {Edge.TOP: "north", Edge.RIGHT: "east", Edge.BOTTOM: "south", Edge.LEFT: "west"}[edge]
        if square == ring.OUTSIDE:
            detail = "Gives up the adventure, unless the ring drags you back"
            warning = "" if fled else "Leaving the ring gives up the adventure. Leave all the same?"
            group = "" if fled else "Leave the ring"
            offers.append(Offer(edge.value, f"Leave the ring to the {way}", detail, group, confirm=warning))
        else:
            offers.append(
                Offer(edge.value, f"Go {way} to {SQUARES[square].name}", _outlook(trice, square), square=square)
            )
    return sorted(offers, key=lambda offer: offer.square < 0)


def _outlook(trice: Trice, square: int) -> str:
    mark = trice.mark(square)
    return f"Square {square}: " + ("still to be won" if mark is Mark.NONE else f"marked {mark.value}, but not empty")
