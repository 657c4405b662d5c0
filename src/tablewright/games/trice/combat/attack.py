"""B24 to B33: lining up an attack, rolling it, and working out its wounds."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.trice import story
from tablewright.games.trice.combat import harm, kit, rolls
from tablewright.games.trice.combat.scores import (
    adjusted,
    dexterity,
    fills_hex,
    heft,
    is_thing,
    occupants,
    traits_of,
    wallers,
)
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import EFFECTS, GEAR
from tablewright.games.trice.rules.declarations import Gear
from tablewright.games.trice.rules.gear_stats import GearStats
from tablewright.games.trice.rules.hook_arguments import Attack, Layer, Mode, Stat
from tablewright.games.trice.rules.items import gear_of
from tablewright.games.trice.rules.notation import ProtectionCode, share
from tablewright.games.trice.rules.questions import agree
from tablewright.games.trice.rules.traits import Trait
from tablewright.games.trice.state import NOBODY, Figure, Item, Slot, Trice

GUARD: Final = 2  # In halves of a point for each die.
DEFENDING: Final = ProtectionCode("PR 0 RT 4 BL 2")
UNLOADED: Final = "unloaded"  # In a crossbow's memo.
WORTH_A_REROLL: Final = 4

# The reasons in `Attack.parts` that traits look for.
DEXTERITY: Final = "dexterity"
PROFICIENCY: Final = "proficiency"
AIM: Final = "aim"
IN_THE_WAY: Final = "figures in the way"
RANGE: Final = "range"
POSITION: Final = "position"


def obstructions(trice: Trice, start: int, end: int) -> int | None:
    """B32: how many upright figures are on the line between two hexes. None if it is blocked."""
    line = grid.line(start, end)
    for terrain in wallers(trice):
        if any(terrain.walls(trice, line[at - 1], line[at]) for at in range(1, len(line))):
            return None
    between = line[1:-1]
    if not between:
        return 0
    standing = [other for other in trice.figures if other.place in between and fills_hex(other) and not other.prone]
    return None if standing and any(is_thing(other) for other in standing) else len(standing)


def in_arc(place: int, facing: int, target: int) -> bool:
    """B32: the front arc."""
    return place == target or grid.turns(facing, grid.bearing(place, target)) <= 1


def angle_of(start: int, target: Figure) -> int:
    """B32: how many hexsides from the target's facing an attack from this hex comes."""
    if start == target.place or target.grappling or is_thing(target) or target.facing == grid.OFF:
        return 0
    return grid.turns(target.facing, grid.toward(target.place, grid.line(start, target.place)[-2]))


def can_jab(figure: Figure, gear: Gear) -> bool:
    """B30 and B39."""
    code = gear.weapon
    return code is not None and code.jabs and not (code.jab_needs_both_hands and len(kit.in_hand(figure)) > 1)


def range_penalty(mode: Mode, distance: int) -> int:
    return 0 if mode is Mode.STRIKE else distance // (2 if mode is Mode.HURL else 4)


def prepare(
    trice: Trice,
    attacker: Figure,
    target: Figure,
    gear: GearStats,
    item: Item | None,
    mode: Mode,
    deed: str = "",
    start: int = grid.OFF,
    flown: int = 0,
) -> Attack:
    """Line up an attack without changing anything. `deed` names one that is more than a plain Strike, Hurl or Fire.

    `start` is the hex that it comes from, if that is not the attacker's. `flown` is how far a stray has come.
    """
    start = attacker.place if start == grid.OFF else start
    attack = Attack(trice, attacker, target, gear, item, mode)
    attack.deed = deed or mode.value
    attack.line = grid.line(start, target.place)
    attack.distance = flown or len(attack.line) - 1
    attack.angle = angle_of(start, target)
    attack.limit = adjusted(trice, attacker, Stat.LIMIT, rolls.LIMIT)
    attack.top_bonus = attacker.gauge + (0 if item is None else item.plus)
    attack.spare_dice = 1 if mode is Mode.HURL and not attack.weapon.hurls else 0
    attack.jab = mode is Mode.STRIKE and (attack.distance == 2 or (attacker.grappling and not attack.weapon.close))
    _score(attack)
    _defences(attack)
    for trait in _attackers_traits(attack):
        trait.aim(attack)
    for trait in traits_of(trice, target):
        trait.aim_against(attack)
    return attack


def _attackers_traits(attack: Attack) -> list[Trait]:
    tempers: list[Trait] = [] if attack.item is None else [EFFECTS[key] for key in attack.item.memo if key in EFFECTS]
    return GEAR[attack.gear.key].wielded + tempers + traits_of(attack.trice, attack.attacker)


def _score(attack: Attack) -> None:
    """B24."""
    trice, attacker, target = attack.trice, attack.attacker, attack.target
    attack.parts[DEXTERITY] = dexterity(trice, attacker)
    if attacker.proficiency and attacker.proficiency == attack.weapon.skill:
        attack.add(PROFICIENCY, adjusted(trice, attacker, Stat.PROFICIENCY, 1))
    attack.add(AIM, attacker.aim)
    attack.add("lying prone", -4 if attacker.prone else 0)
    if attack.missile():
        attack.add(RANGE, -range_penalty(attack.mode, attack.distance))
        attack.add(IN_THE_WAY, -2 * (obstructions(trice, attack.line[0], target.place) or 0))
    else:
        attack.add(POSITION, position_bonus(attack.angle, target))


def position_bonus(angle: int, target: Figure) -> int:
    return 4 if angle == 3 else 2 if angle == 2 or target.prone or target.grappling else 0


def _defences(attack: Attack) -> None:
    """B27 and B33."""
    target, ahead = attack.target, attack.angle <= 1
    if target.turn.deed == "dodge" and attack.missile():
        attack.guard = GUARD
    if target.turn.deed == "defend" and ahead and not attack.missile() and not target.prone:
        attack.guard = GUARD
        attack.layers.append(Layer("defending", DEFENDING))
    shields: list[Layer] = []
    armour: list[Layer] = []
    for item in target.items:
        gear = gear_of(item)
        if gear.protection is None:
            continue
        if gear.armour and item.slot is Slot.WORN:
            armour.append(Layer(gear.name, gear.protection, gear, item))
        elif gear.shield and not target.prone and (ahead if item.slot is Slot.HELD else attack.angle == 3):
            shields.append(Layer(gear.name, gear.protection, gear, item))
    attack.layers += shields[:1] + armour


def redirect(attack: Attack, table: Table, target: Figure) -> None:
    """From a `launch` hook: the attack goes on against someone else, with no more `launch` hooks."""
    attack.cancelled = True
    other = prepare(attack.trice, attack.attacker, target, attack.gear, attack.item, attack.mode, attack.deed)
    other.dice = attack.dice
    attack.target = target
    _carry_out(other, table)


def resolve(attack: Attack, table: Table, dice: int) -> None:
    """Make a prepared attack with a bid."""
    trice, attacker = attack.trice, attack.attacker
    if attack.missile() and attack.target.grappling:
        crowd = [figure.id for figure in occupants(trice, attack.target.place)]
        struck = trice.figures[table.pick(crowd, "B32")]
        attack = prepare(trice, attacker, struck, attack.gear, attack.item, attack.mode, attack.deed)
    attack.dice = dice
    trice.fight.target = attack.target.id
    attack.target.note_attack(attacker)
    if attack.target.down:
        table.tell("B34", story.finishes, attacker, attack.target)
        harm.collapse(trice, table, attack.target, dead=True)
        return
    harm.provoke(table, attack.target, attacker)
    for trait in _attackers_traits(attack):
        if not attack.cancelled:
            trait.launch(attack, table)
    for trait in traits_of(trice, attack.target):
        if not attack.cancelled:
            trait.launch_against(attack, table)
    if not attack.cancelled:
        _carry_out(attack, table)
    attacker.aim = attacker.gauge = 0
    _spend(attack)
    trice.fight.target = NOBODY


def _spend(attack: Attack) -> None:
    """B32 and B39: a hurled weapon lands by its target, unless a trait has taken it, and a crossbow needs loading."""
    item = attack.item
    if item is None or attack.gear.natural or not any(item is other for other in attack.attacker.items):
        return
    if attack.mode is Mode.HURL:
        place = attack.target.place
        kit.drop(attack.trice, attack.attacker, item, attack.line[-1] if place == grid.OFF else place)
    elif attack.mode is Mode.FIRE and attack.gear.reloads:
        item.memo[UNLOADED] = 1


def _carry_out(attack: Attack, table: Table) -> None:
    roll_to_hit(attack, table)
    conclude(attack, table)


def conclude(attack: Attack, table: Table) -> None:
    """Judge `attack.roll`, and do all that follows. A second target of the same roll starts here."""
    for trait in traits_of(attack.trice, attack.target):
        trait.rolled_against(attack, table)
    total = sum(attack.roll)
    attack.margin = attack.score() - total - guard_points(attack.guard, len(attack.roll))
    attack.hit = attack.margin >= 0 and total < miss_limit(attack, attack.dice)
    table.tell(
        "B26", story.attacks, attack, guard_points(attack.guard, len(attack.roll)), miss_limit(attack, attack.dice)
    )
    if attack.hit:
        for trait in traits_of(attack.trice, attack.target):
            trait.lands_against(attack, table)
        if not attack.harmless:
            deal(attack, table, damage_count(attack, len(attack.roll)))
    for trait in _attackers_traits(attack):
        trait.after(attack, table)
    for trait in traits_of(attack.trice, attack.target):
        trait.after_against(attack, table)


def guard_points(guard: int, dice: int) -> int:
    return share(guard * dice, 2)


def miss_limit(attack: Attack, bid: int) -> int:
    """B26: the total that misses whatever the score."""
    return attack.limit * (bid + attack.spare_dice) + attack.limit_change


def ceiling(attack: Attack, bid: int) -> int:
    """B26: the highest total that hits with this bid, before any die is added for a zero."""
    dice = bid + attack.spare_dice + attack.late_dice
    return min(attack.score() - guard_points(attack.guard, dice), miss_limit(attack, bid) - 1)


def worth_rerolling(score: int, guard: int, limit: int, total: int, dice: int) -> bool:
    """B42: whether a new die of 4 would still hit."""
    total += WORTH_A_REROLL
    return total < limit and total + guard_points(guard, dice + 1) <= score


def roll_to_hit(attack: Attack, table: Table) -> None:
    """B25."""
    why = f"{attack.attacker.name} to hit"
    attack.roll = rolls.dice(table, attack.dice + attack.spare_dice, "B25", why)
    rights = len([face for face in attack.roll if face <= attack.reroll_up_to])
    if attack.reroll_all:
        attack.roll += rolls.dice(table, rights, "B25", why)
    while rights and not attack.reroll_all and _rerolls(attack, table):
        attack.roll.append(rolls.die(table, "B25", why))
        rights -= 0 if attack.roll[-1] <= attack.reroll_up_to else 1
    attack.roll += rolls.dice(table, attack.late_dice, "B25", why)


def _rerolls(attack: Attack, table: Table) -> bool:
    total, limit, count = sum(attack.roll), miss_limit(attack, attack.dice), len(attack.roll)
    wise = worth_rerolling(attack.score(), attack.guard, limit, total, count)
    if attack.attacker.seat == NOBODY or not attack.trice.settings.ask_rerolls:
        return wise
    room = min(limit - 1, attack.score() - guard_points(attack.guard, count + 1)) - total
    if room < 0:
        return False
    table.tell("B25", story.rolls_so_far, attack)
    prompt = f"{attack.attacker.name} has rolled {total} with a zero. Roll one more die for a heavier hit?"
    yes = f"Roll another die: {min(room, 5) + 1} in 6 that it still hits"
    return agree(table, attack.attacker.seat, "B25", prompt, yes, "Keep the hit", wise)


def whole_damage_count(attack: Attack, final_dice: int) -> int:
    """B29: the damage dice of a hit roll with this many dice, before a Jab halves them."""
    count = final_dice - attack.spare_dice - attack.late_dice - attack.code.fewer
    return max(0, max(0, count) + attack.more_damage_dice)


def damage_count(attack: Attack, final_dice: int) -> int:
    count = whole_damage_count(attack, final_dice)
    return share(count, 2) if attack.jab else count


def shortfall_dice(attack: Attack) -> int:
    """B29: how many dice after the Top die lose 2, for a wielder who is too weak."""
    needed = attack.weapon.strength + attack.more_strength
    return share(max(0, needed - heft(attack.trice, attack.attacker)), 2)


def deal(attack: Attack, table: Table, count: int) -> None:
    """Roll this many damage dice, put them through the target's protection, and wound it."""
    trice, target = attack.trice, attack.target
    roll_damage(attack, table, count)
    left = attack.damage
    for layer in attack.layers:
        layer.stopped = min(left, _stopping(attack, table, layer)) if left else 0
        left -= layer.stopped
    attack.wounds = left if is_thing(target) else harm.bearable(trice, target, left)
    attack.fatigue = harm.fatigue_share(attack.wounds, attack.unskilled)
    table.tell("B33", story.damages, attack)
    for trait in _attackers_traits(attack):
        trait.wounding(attack, table)
    harm.wound(trice, table, target, "B35", attack.fatigue, attack.wounds - attack.fatigue, attack.attacker, True)


def roll_damage(attack: Attack, table: Table, count: int) -> None:
    """B29."""
    why = f"the damage by {attack.attacker.name}"
    attack.damage_rolled = rolls.dice(table, count, "B29", why)
    for trait in _attackers_traits(attack):
        trait.damage_rolled(attack, table)
    attack.damage_rolled.sort(reverse=True)
    listed = attack.damage_dice = list(attack.damage_rolled)
    if listed:
        less = rolls.die(table, "B29", why) if attack.code.needs_die(listed[0]) else 0
        listed[0] = max(0, attack.code.top(listed[0], less) + attack.top_bonus)
        for at in range(1, min(len(listed), 1 + shortfall_dice(attack))):
            listed[at] = max(0, listed[at] - 2)
        for trait in _attackers_traits(attack):
            trait.damage_listed(attack, table)
        for trait in traits_of(attack.trice, attack.target):
            trait.damage_against(attack, table)
    attack.damage = sum(attack.damage_dice)


def _stopping(attack: Attack, table: Table, layer: Layer) -> int:
    """B33. T0.17: dice in armour values are rolled for each hit."""
    known = {"mST": max(0, attack.target.strength()), "TD": attack.top()}
    why = f"the {layer.name} of {attack.target.name}"
    layer.always = max(0, layer.code.always.roll(table, "B33", why, known))
    layer.threshold = max(0, layer.code.threshold.roll(table, "B33", why, known))
    layer.block = max(0, layer.code.block.roll(table, "B33", why, known))
    for trait in traits_of(attack.trice, attack.target):
        trait.protect(attack, layer, table)
    for trait in _attackers_traits(attack):
        trait.pierce(attack, layer, table)
    layer.functions = functions(attack.trice, attack.margin, layer.threshold)
    return layer.always + (layer.block if layer.functions else 0)


def functions(trice: Trice, margin: int, threshold: int) -> bool:
    return threshold > 0 and margin < threshold + (1 if trice.settings.rt_inclusive else 0)
