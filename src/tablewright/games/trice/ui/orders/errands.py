"""Orders in camp: changing one item, handing it to one comrade, or raising one score. Each says what it would do."""

from copy import deepcopy
from dataclasses import replace

from tablewright.engine import Ask, View, listed
from tablewright.engine.scene import Label, Order
from tablewright.games.trice.adventure import camp
from tablewright.games.trice.adventure.encounter import HERO
from tablewright.games.trice.combat import kit, scores
from tablewright.games.trice.rules.items import gear_of, tagged, title
from tablewright.games.trice.rules.questions import Question
from tablewright.games.trice.rules.summaries import gear_summary
from tablewright.games.trice.state import Figure, Item, Slot, Trice
from tablewright.games.trice.story import capital


def offered(view: View[Trice], ask: Ask) -> list[Order]:
    trice, orders = view.state, []
    for hero in trice.heroes() if isinstance(ask.about, Question) else ():
        if (camp.LEVEL_UP.key, hero.id) in ask.choices:
            orders += _levels(trice, hero)
        for tag, item in tagged(hero.items, by_slot=True).items():
            if (camp.EQUIP.key, hero.id) in ask.choices:
                orders.append(_equip(trice, hero, tag, item))
            if (camp.GIVE.key, hero.id) in ask.choices:
                orders += [_give(hero, tag, item, other) for other in trice.heroes() if other is not hero]
    return orders


def for_item(trice: Trice, hero: Figure, item: Item) -> list[str]:
    """The ids of the orders about an item."""
    tag = _tag(hero, item, by_slot=True)
    return [f"equip-{hero.id}-{tag}", *(f"give-{hero.id}-{tag}-{other.id}" for other in trice.heroes())]


def for_level(hero: Figure) -> list[str]:
    return [f"level-{hero.id}-{score}" for score in camp.SCORES]


def _tag(hero: Figure, item: Item, by_slot: bool) -> str:
    alike = (item.kind, item.plus, item.memo, item.slot if by_slot else None)
    tags = tagged(hero.items, by_slot)
    return next(
        tag for tag, each in tags.items() if (each.kind, each.plus, each.memo, each.slot if by_slot else None) == alike
    )


def _levels(trice: Trice, hero: Figure) -> list[Order]:
    price = f"Costs {camp.level_price(trice, hero)} of {hero.ep} experience"
    return [
        Order(
            id=key,
            label=Label(offer.label, f"{offer.detail}. {price}"),
            choice=(camp.LEVEL_UP.key, hero.id),
            then=[offer.choice],
        )
        for key, offer in zip(for_level(hero), camp.score_offers(hero), strict=True)
    ]


def _equip(trice: Trice, hero: Figure, tag: str, item: Item) -> Order:
    after = deepcopy(hero)
    changed = tagged(after.items, by_slot=True)[tag]
    if item.slot is Slot.SLUNG:
        kit.take_up(after, changed)
    else:
        changed.slot = Slot.SLUNG
    later = replace(trice, figures=[after if each is hero else each for each in trice.figures])
    put_away = [
        title(old)
        for old, new in zip(hero.items, after.items, strict=True)
        if old.slot is not new.slot and old is not item
    ]
    facts = [gear_summary(gear_of(item)).removesuffix(".")] if item.slot is Slot.SLUNG else []
    facts += [f"puts away the {listed(put_away)}"] if put_away else []
    if any(gear_of(each).weapon for each in hero.held()) and not any(gear_of(each).weapon for each in after.held()):
        facts.append("leaves no weapon in hand")
    for name, score in (("dexterity", scores.dexterity), ("movement", scores.speed)):
        if score(later, after) != score(trice, hero):
            facts.append(f"{name} {score(trice, hero)} → {score(later, after)}")
    label = Label(camp.EQUIP.change(item), capital("; ".join(facts)))
    return Order(id=f"equip-{hero.id}-{tag}", label=label, choice=(camp.EQUIP.key, hero.id), then=[(camp.ITEM, tag)])


def _give(hero: Figure, tag: str, item: Item, other: Figure) -> Order:
    weapon, detail = gear_of(item).weapon, ""
    if weapon is not None and weapon.strength > other.st:
        detail = f"Too heavy: it needs strength {weapon.strength}"
    elif weapon is not None and weapon.skill and weapon.skill == other.proficiency:
        detail = "Practised with it"
    return Order(
        id=f"give-{hero.id}-{tag}-{other.id}",
        label=Label(f"Give to {other.name}", detail),
        choice=(camp.GIVE.key, hero.id),
        then=[(camp.ITEM, _tag(hero, item, by_slot=False)), (HERO, other.id)],
    )
