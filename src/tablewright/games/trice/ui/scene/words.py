"""What figures and gear are, in plain words, worked out from their declarations."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from tablewright.engine import count, listed
from tablewright.games.trice.combat import scores
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import EFFECTS, GEAR, RACES, creature_of
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.items import gear_of, title
from tablewright.games.trice.rules.notation import DamageCode, Dice, ProtectionCode, StatBlock, WeaponCode
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import Figure, Item, Side, Slot, Trice

ALLEGIANCE: Final = {
    Side.PARTY: "With the party",
    Side.FRIEND: "A friend, unless you attack it or square up to it",
    Side.RAIDER: "A foe",
    Side.WILD: "Wild: it attacks either side",
    Side.PROVOKED: "Provoked: it now attacks either side",
    Side.NEUTRAL: "Nobody's enemy",
}

_SKILLS: Final = {"Hilts": "blades", "Hafts": "hafted weapons", "Bows": "bows and slings"}
_VARIABLES: Final = {"mST": "its strength", "TD": "the top damage die"}


class Condition(NamedTuple):
    """Something that is true of a figure for now. A `bad` one is to its cost."""

    name: str
    icon: str
    note: str
    bad: bool = True


def conditions(trice: Trice, figure: Figure) -> list[Condition]:
    found = [*_plight(trice, figure), *_stance(figure)] if not figure.down else [_fallen(figure)]
    effects = [EFFECTS[key] for key in figure.effects]
    return found + [Condition(each.name, each.icon, each.note, bad=False) for each in effects if each.icon]


def _fallen(figure: Figure) -> Condition:
    if creature_of(figure).thing:
        return Condition("Destroyed", "stone-pile", "Nothing is left of it.")
    if figure.dead:
        return Condition("Dead", "death-skull", "Out of the fight for good.")
    if figure.hero:
        note = "Can only crawl and hand things over until healed, but cannot be harmed."
        return Condition("Semiconscious", "knocked-out-stars", note)
    return Condition("Beaten", "knocked-out-stars", "Out of the fight. A strike would kill it.")


def _plight(trice: Trice, figure: Figure) -> Iterable[Condition]:
    if trice.on_map() and not trice.fight.over:
        if figure.grappling:
            yield Condition("Grappling", "grab", "No facing and no steps. Most weapons do half damage.")
        elif engagers := scores.engagers(trice, figure):
            note = f"Faced by {listed(other.name for other in engagers)}: 3 movement at most, and no shooting."
            yield Condition("Engaged", "crossed-swords", note)
        if figure.prone:
            yield Condition("Prone", "falling", "−4 to hit, no shield, and +2 to be struck. Standing takes a move.")
    if not creature_of(figure).thing and (duress := scores.duress(trice, figure)) > 0:
        yield Condition("Reeling", "star-swirl", f"−{duress} dexterity, from heavy wounds or failing strength.")


def _stance(figure: Figure) -> Iterable[Condition]:
    if figure.flying:
        yield Condition("Flying", "feathered-wing", "Ignores the ground, and neither engages nor is engaged.", False)
    if figure.turn.deed == "defend":
        yield Condition("Defending", "checked-shield", "Harder to strike from the front this round.", False)
    if figure.turn.deed == "dodge":
        yield Condition("Dodging", "dodging", "Harder to hit with a missile this round.", False)
    if figure.aim or figure.gauge:
        stored = [f"+{points} {use}" for points, use in ((figure.aim, "to hit"), (figure.gauge, "damage")) if points]
        yield Condition("Aiming", "crosshair", f"{listed(stored)} on the next attack.", False)


def figure_note(trice: Trice, figure: Figure) -> str:
    """A figure's whole card, a line to each matter."""
    creature = creature_of(figure)
    lines = [_sentences([creature.note, *_notes(creature.traits)])]
    if not creature.thing:
        lines = [_identity(figure), _scores(trice, figure), *([] if figure.hero else lines), *_equipment(figure)]
    lines += [f"{each.name}: {each.note}" for each in conditions(trice, figure)]
    return "\n• ".join(filter(None, lines))


def _identity(figure: Figure) -> str:
    race = RACES.get(figure.race)
    if not figure.hero:
        worth = creature_of(figure).eg
        prize = f", worth {worth} experience a wound" if worth and not scores.with_party(figure) else ""
        return f"{ALLEGIANCE[figure.side]}{prize}."
    skill = f"Practised with {skill_name(figure.proficiency)}." if figure.proficiency else ""
    return _sentences([f"{rank(figure)}, with {figure.ep} experience.", race.note if race else "", skill])


def rank(hero: Figure) -> str:
    return f"Level {hero.level} {RACES[hero.race].name if hero.race else 'adventurer'}"


def skill_name(skill: str) -> str:
    return _SKILLS.get(skill, skill.lower())


def _scores(trice: Trice, figure: Figure) -> str:
    return (
        f"Strength {figure.strength()} of {figure.st}{losses(figure)}, dexterity {scores.dexterity(trice, figure)}, "
        f"wits {scores.wits(trice, figure)}, movement {scores.speed(trice, figure)}."
    )


def losses(figure: Figure) -> str:
    lost = [f"{points} {kind}" for points, kind in ((figure.injury, "injury"), (figure.fatigue, "fatigue")) if points]
    return f" ({', '.join(lost)})" if lost else ""


def _equipment(figure: Figure) -> list[str]:
    """An adventurer's gear has cards of its own. Anyone else's is told here, as far as it is in use."""
    ready = [item for item in figure.items if item.slot is not Slot.SLUNG]
    if figure.hero:
        lines = [f"Using: {listed(map(title, ready))}."] if ready else []
    else:
        lines = [f"{title(item)}: {gear_note(gear_of(item), brief=True)}" for item in ready]
    return lines + ([f"Carrying: {listed(name for name, _ in inventory(figure.slung()))}."] if figure.slung() else [])


def inventory(items: Iterable[Item]) -> list[tuple[str, Item]]:
    """What is in use and then what is not, with like things counted together."""
    alike: dict[tuple[bool, str], list[Item]] = {}
    for item in sorted(items, key=lambda item: item.slot is Slot.SLUNG):
        alike.setdefault((item.slot is Slot.SLUNG, title(item)), []).append(item)
    return [(f"{name} ({len(same)})" if len(same) > 1 else name, same[0]) for (_, name), same in alike.items()]


def item_note(item: Item) -> str:
    gear = gear_of(item)
    where = "Worn." if item.slot is Slot.WORN else "In hand." if item.slot is Slot.HELD else "Carried, not in use."
    tempers = [EFFECTS[key].note for key in item.memo if key in EFFECTS]
    return _sentences(["" if item.place != grid.OFF else where, gear_note(gear), *tempers])


def gear_note(gear: Gear, brief: bool = False) -> str:
    """A `brief` note is what an opponent needs to know: it leaves out what the gear asks of its user."""
    parts = [gear.note]
    if gear.weapon is not None:
        parts += _weapon(gear.weapon) + ([] if brief else _handling(gear.weapon))
    if gear.protection is not None:
        parts += _protection(gear.protection) + ([] if brief else _burden(gear.protection))
    return _sentences(parts + _notes([*gear.wielded, *gear.traits, *gear.carried]))


def _weapon(code: WeaponCode) -> list[str]:
    reach = "Reaches 2 hexes at half damage" + (", with both hands." if code.jab_needs_both_hands else ".")
    return [
        f"Damage is {count(code.damage.fewer, 'die', 'dice')} fewer than the roll to hit.",
        reach if code.jabs else "",
        "Made for throwing." if code.hurls else "",
    ]


def _handling(code: WeaponCode) -> list[str]:
    needs = ["both hands"] * code.two_handed + [f"strength {code.strength}"] * bool(code.strength)
    return [
        _top_die(code.damage),
        "Full damage in a grapple." if code.close else "",
        "Its wounds are mostly fatigue." if code.skill == "Unskilled" else "",
        f"Needs {listed(needs)}." if needs else "",
        f"Counts among {_SKILLS[code.skill]}." if code.skill in _SKILLS else "",
    ]


def _top_die(code: DamageCode) -> str:
    if any(code.needs_die(face) for face in range(6)):
        faces = listed((str(face) for face in range(6) if code.applies(face)), "or")
        return f"A highest die of {faces} {'loses' if code.change.startswith('-') else 'gains'} a further roll."
    changes = [f"{face} as {max(0, code.top(face))}" for face in range(6) if max(0, code.top(face)) != face]
    return f"The highest die counts {listed(changes)}." if changes else ""


def _protection(code: ProtectionCode) -> list[str]:
    always, block, threshold = (_amount(dice) for dice in (code.always, code.block, code.threshold))
    stops = [f"{always} damage"] * (always != "0")
    if "0" not in (block, threshold):
        stops.append(f"{block} {'more' if stops else 'damage'} if the hit has less than {threshold} to spare")
    return [f"Stops {', and '.join(stops)}."] if stops else []


def _burden(code: ProtectionCode) -> list[str]:
    costs = [f"{points} {score}" for points, score in ((code.dx, "dexterity"), (code.ma, "movement")) if points]
    return [
        "Covers the front when held, and the rear when slung." if code.shield else "",
        f"Costs {listed(costs)}." if costs else "",
    ]


def _amount(dice: Dice) -> str:
    for word, meaning in _VARIABLES.items():
        if word in dice.text:
            return f"an amount set by {meaning}"
    results = [max(0, result) for result in dice.ways()]
    return str(results[0]) if results[0] == results[-1] else f"{results[0]} to {results[-1]}"


def stat_block(stats: StatBlock) -> str:
    return stats.with_names({item.key: GEAR[item.key].name for item in stats.items})


def notation(figures: Iterable[Figure]) -> str:
    """The module's own stat blocks and gear codes for these figures."""
    lines = {}
    for figure in figures:
        creature = creature_of(figure)
        if figure.hero:
            lines[figure.name] = (
                f"ST {figure.st}, DX {figure.dx}, IQ {figure.iq}, MA {figure.ma}, "
                f"eST −{figure.fatigue}, pST −{figure.injury}, Ep {figure.ep}"
            )
        elif creature.stats is not None:
            lines[creature.name] = stat_block(creature.stats)
        for item in figure.items:
            gear = gear_of(item)
            codes = [code.text for code in (gear.weapon, gear.protection) if code is not None]
            lines[gear.name] = "; ".join(codes + [f"from entry {item.entry}"] * bool(item.entry))
    return "\n".join(f"{name}: {codes}" for name, codes in lines.items() if codes)


def _notes(traits: Iterable[Trait]) -> list[str]:
    return [trait.note for trait in traits]


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, parts)))
