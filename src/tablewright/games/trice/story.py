"""The log's lines for the base rules. Entries tell their own story through `says`."""

import re
from collections.abc import Sequence

from tablewright.engine import briefly, count, detail, listed, news
from tablewright.games.trice.rules import grid
from tablewright.games.trice.rules.catalogue import creature_of
from tablewright.games.trice.rules.grid import COMPASS, OFF, Edge
from tablewright.games.trice.rules.hook_arguments import Attack, Mode
from tablewright.games.trice.rules.items import UNARMED, gear_of, title
from tablewright.games.trice.state import Figure


def the(figure: Figure) -> str:
    """ "Sael", "the Wolfcoat", "Rogue Orc 2"."""
    bare = figure.hero or creature_of(figure).named or figure.name[-1].isdigit()
    return figure.name if bare else f"the {figure.name}"


def subject(figure: Figure) -> str:
    """The same, to start a sentence."""
    return figure.name if figure.hero else capital(the(figure))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def summed(faces: Sequence[int]) -> str:
    return f"{'+'.join([str(face) for face in faces])} = {sum(faces)}" if len(faces) > 1 else str(sum(faces))


def says(words: str, sums: str = "") -> str:
    return briefly(words, f"{words} {sums}") if sums else words


def appears(figures: list[Figure]) -> str:
    def scores(figure: Figure) -> str:
        return f"{the(figure)} at {grid.name(figure.place)} (strength {figure.st}, dexterity {figure.dx})"

    brief = f"You see {listed([the(figure) for figure in figures])}."
    return briefly(brief, f"You see {listed([scores(figure) for figure in figures])}.")


def takes_places(heroes: list[Figure]) -> str:
    return detail(f"The party forms up: {listed([f'{hero.name} at {grid.name(hero.place)}' for hero in heroes])}.")


def reaction(why: str, rx: int, rolled: int) -> str:
    """`why` may end with what the roll needs, which is arithmetic too."""
    brief = f"The dice decide {re.split(', (?:on|under|over) ', why)[0]}."
    whole = f"{capital(why)}: reaction {number(rx)}, {signed(rolled)} on the dice, makes {number(rx + rolled)}."
    return briefly(detail(brief), whole)


def initiative(round_number: int, ours: int, theirs: int, won: bool) -> str:
    how = " after a tie" if ours == theirs else ""
    winner = "the party wins" if won else "the raiders win"
    return detail(f"Round {round_number}. Initiative {ours} to {theirs}: {winner}{how}.")


def moves_first(party: bool) -> str:
    return detail("The party moves first." if party else "The raiders move first.")


def surprised(figure: Figure) -> str:
    return f"{subject(figure)} is too surprised to move."


def saves(figure: Figure, to: str, faces: list[int], target: int, passed: bool) -> str:
    verdict = "success" if passed else "failure" if sum(faces) > target else "too high for so few dice: failure"
    brief = f"{subject(figure)} {'manages' if passed else 'fails'} to {to}."
    whole = f"{subject(figure)} tries to {to}: {summed(faces)} against {target}, {verdict}."
    return briefly(detail(brief) if passed else brief, whole)


def moves(figure: Figure, steps: int, back: bool, engagers: list[Figure]) -> str:
    verb = "backs" if back else "flies" if figure.flying else "crawls" if figure.prone else "moves"
    engaged = f", and is engaged by {listed([the(other) for other in engagers])}" if engagers else ""
    line = f"{subject(figure)} {verb} {count(steps, 'hex', 'hexes')} to {grid.name(figure.place)}{engaged}."
    return line if engaged else detail(line)


def stopped_short(figure: Figure) -> str:
    return f"The going is too slow for {the(figure)} to get further."


def leaves(figure: Figure, edge: Edge) -> str:
    return news(f"{subject(figure)} leaves by the {edge.value} edge.")


def turns(figure: Figure) -> str:
    return detail(f"{subject(figure)} turns to face {COMPASS[figure.facing]}.")


def stands(figure: Figure) -> str:
    return f"{subject(figure)} gets up."


def flies(figure: Figure) -> str:
    return f"{subject(figure)} {'takes off' if figure.flying else 'lands'}."


def pushes(figure: Figure, enemy: Figure, to: int) -> str:
    where = ", with no room to give" if to == OFF else f" to {grid.name(to)}"
    return f"{subject(figure)} drives {the(enemy)} back{where}."


def provoked(figure: Figure, by: Figure) -> str:
    return news(f"{subject(figure)} takes offence at {the(by)}, and will now fight the party too.")


def roll_off(figures: list[Figure]) -> str:
    rolls = [f"{the(figure)} {', then '.join([str(face) for face in figure.turn.tiebreak])}" for figure in figures]
    return detail(f"A roll-off for who is quicker: {'; '.join(rolls)}.")


def wins_bid(winner: Figure, others: list[Figure]) -> str:
    beaten = listed([f"{the(figure)} ({figure.turn.dice})" for figure in others])
    return detail(f"{subject(winner)} bids {winner.turn.dice} dice and acts ahead of {beaten}.")


def guards(figure: Figure, deed: str) -> str:
    return detail(f"{subject(figure)} {deed}s.")


def watches(figure: Figure) -> str:
    stored = [f"+{points} {use}" for points, use in ((figure.aim, "to hit"), (figure.gauge, "damage")) if points]
    return detail(f"{subject(figure)} watches, and has {listed(stored)} stored.")


def now_holds(figure: Figure) -> str:
    held = [f"the {title(item)}" for item in figure.held() if not gear_of(item).natural]
    return f"{subject(figure)} now holds {listed(held) or 'nothing'}."


def hands_over(figure: Figure, other: Figure, what: str) -> str:
    return f"{subject(figure)} hands {the(other)} the {what}."


def drops(figure: Figure, what: str) -> str:
    return f"{subject(figure)} drops the {what}."


def score_parts(attack: Attack) -> str:
    """ "dexterity 11, position +2"."""
    parts = list(attack.parts.items())
    return ", ".join(
        [f"{parts[0][0]} {parts[0][1]}"] + [f"{why} {signed(amount)}" for why, amount in parts[1:] if amount]
    )


def rolls_so_far(attack: Attack) -> str:
    return f"{subject(attack.attacker)} rolls {summed(attack.roll)}."


def attacks(attack: Attack, guard: int, limit: int) -> str:
    """`limit` is the total that misses whatever the score."""
    target, weapon = the(attack.target), attack.gear.name
    if attack.mode is Mode.HURL:
        deed = f"hurls the {weapon} at {target}"
    elif attack.mode is Mode.FIRE:
        deed = f"shoots at {target}"
    else:
        deed = f"{'jabs' if attack.jab else 'strikes'} at {target}"
        deed += " unarmed" if attack.gear is UNARMED else f" with the {weapon}"
    guarded = f", +{guard} for its guard," if guard else ""
    why = f" ({score_parts(attack)})" if len(attack.parts) > 1 else ""
    verdict = "a hit" if attack.hit else "a miss" if attack.margin < 0 else "too high for so few dice: a miss"
    most, bid = min(attack.score() - guard, limit - 1), attack.dice + attack.spare_dice
    added = attack.roll[bid : len(attack.roll) - attack.late_dice]
    brief = f"{subject(attack.attacker)} {'hits' if attack.hit else 'misses'} {target}: {sum(attack.roll)}, needing "
    brief += f"{most} or less.{_added_dice(added, not attack.hit and sum(attack.roll) - sum(added) <= most)}"
    whole = (
        f"{subject(attack.attacker)} {deed}: {summed(attack.roll)}{guarded} against {attack.score()}{why}, {verdict}."
    )
    return briefly(brief if attack.hit else news(brief), whole + _added_dice(added, False))


def _added_dice(added: list[int], spoilt: bool) -> str:
    """B25."""
    if not added:
        return ""
    dice = "A zero added the last die" if len(added) == 1 else f"Zeroes added the last {len(added)} dice"
    return f" {dice}, for a heavier blow{', and that spoilt it' if spoilt else ''}."


def damages(attack: Attack) -> str:
    if not attack.damage_dice:
        return "It is too light a blow to roll for damage."
    rolled = attack.damage_rolled
    changed = f" (the top die was {rolled[0]})" if rolled and rolled[0] != attack.top() else ""
    stops = [
        f"{layer.stopped} for {'the ' if layer.gear else ''}{layer.name}" for layer in attack.layers if layer.stopped
    ]
    left = attack.damage - sum([layer.stopped for layer in attack.layers])
    less = f", less {listed(stops)}" if stops else ""
    whole = f"Damage {summed(attack.damage_dice)}{changed}{less}: {count(left, 'wound') if left else 'no wound'}."
    return (
        detail(whole)
        if left
        else briefly(news(f"{subject(attack.attacker)}'s blow does {the(attack.target)} no harm."), whole)
    )


def wounded(victim: Figure, fatigue: int, injury: int, by: Figure | None, ep: int) -> str:
    loss = listed([f"{points} {kind}" for points, kind in ((injury, "injury"), (fatigue, "fatigue")) if points])
    earned = f" {by.name} earns {ep} experience." if by is not None and by.hero and ep else ""
    wounds = count(fatigue + injury, "wound") + ("" if by is None or by is victim else f" from {the(by)}")
    whole = f"{subject(victim)} takes {loss}, and is at strength {number(victim.strength())} of {victim.st}.{earned}"
    return briefly(news(f"{subject(victim)} takes {wounds}: {max(0, victim.strength())} of {victim.st} left."), whole)


def shaken(figure: Figure, wounds: int) -> str:
    return f"{wounds} wounds in a round leave {the(figure)} shaken: −2 dexterity until the end of the next."


def falls_prone(figure: Figure) -> str:
    return f"{subject(figure)} is knocked to the ground."


def collapses(figure: Figure) -> str:
    if figure.hero:
        return news(f"{figure.name} is out of the fight, kept half awake by the fairies' spell.")
    return news(f"{subject(figure)} is {'killed' if figure.dead else 'out of the fight'}.")


def finishes(figure: Figure, target: Figure) -> str:
    return f"{subject(figure)} finishes off {the(target)}."


def catches_breath(figure: Figure, points: int) -> str:
    return detail(f"{subject(figure)} shakes off {points} fatigue.")


def lunges(figure: Figure, target: Figure) -> str:
    return f"{subject(figure)} lunges to grapple {the(target)}."


def grapples(figure: Figure, target: Figure) -> str:
    return f"{subject(figure)} and {the(target)} are locked hand to hand."


def steps_clear(figure: Figure) -> str:
    return f"{subject(figure)} steps clear, to {grid.name(figure.place)}."


def magic_strays(figure: Figure) -> str:
    return f"The magic that {the(figure)} calls on is drawn astray, and spent for nothing."


def field_won() -> str:
    return news("No enemy is left on the field.")


def stalemate(rounds: int) -> str:
    return f"After {rounds} rounds without a wound, the party gives up the fight."


def left_behind(hero: Figure) -> str:
    return f"{hero.name} is left behind, and lost."


def goes_along(hero: Figure) -> str:
    return f"{hero.name} stumbles off after the others."


def comes_down(place: int) -> str:
    return f"The missile comes down at {grid.name(place)}, and hits nobody."
