"""The log's lines, and the names of places."""

from typing import Final

from tablewright.engine import count, detail, listed, news
from tablewright.games.krull_quest.state import LAST_TURN, REGIONS, RING, VILLAGES, Aid, Die, Spell

_GIFTS: Final = {
    Aid.MAGICIAN: "who can have one die a turn rolled again",
    Aid.CYCLOPS: "who blunts Slayers and Changelings by 1",
    Aid.GLAIVE: "which adds 1 in the duel and blunts Slayers by 1",
}


def place(space: int) -> str:
    region = REGIONS[space * len(REGIONS) // RING]
    return f"village {space} in the {region}" if space in VILLAGES else f"space {space} in the {region}"


def men(number: int) -> str:
    return count(number, "man", "men")


def _sum(total: int, bonus: int, aid: Aid) -> str:
    return f"{total - bonus} + {bonus} for the {aid} = {total}" if bonus else str(total)


def sets_out(castle: int, company: int) -> str:
    return f"The Prince sets out with {men(company)} from his Castle, at {place(castle)}."


def fortress_appears(space: int) -> str:
    return f"The Black Fortress appears at {place(space)}."


def die_falls(die: Die, face: int) -> str:
    return detail(f"A {face} for {die}.")


def rerolled(die: Die, first: int, second: int) -> str:
    return f"The Magician rerolls {die}: the {first} {'stays' if first == second else 'becomes'} a {second}."


def prince_rides(space: int) -> str:
    return f"The Prince rides to {place(space)}."


def coins_destroyed(slayers: int, changelings: int) -> str:
    foes = [count(number, name) for number, name in ((slayers, "Slayer"), (changelings, "Changeling")) if number]
    return news(f"The Prince cuts down {listed(foes)}.")


def cursed_ground(loss: int, left: int) -> str:
    return news(f"Cursed Earth swallows {men(loss)}, leaving {left}. The curse is spent.")


def prince_finds_fortress() -> str:
    return "He has found the Black Fortress. Nothing else moves this turn."


def welcomed(face: int, volunteers: bool) -> str:
    found = "volunteers step forward" if volunteers else "a stranger is waiting there"
    return detail(f"The village rolls {face}: {found}.")


def recruited(recruits: int, company: int) -> str:
    return news(f"The village gives the Prince {men(recruits)}. He now has {company}.")


def fire_mares(face: int) -> str:
    return f"Special table, {face}: the Fire Mares, who can run to any space."


def mares_land(space: int) -> str:
    return f"The Fire Mares carry the Prince to {place(space)}."


def aid_joins(face: int, aid: Aid) -> str:
    line = f"Special table, {face}: the Prince {'finds' if aid is Aid.GLAIVE else 'is joined by'} the {aid}"
    return news(f"{line}, {_GIFTS[aid]}.") if aid in _GIFTS else detail(f"{line}.")


def lore_gained(aid: Aid, lore: int, price: int, left: int) -> str:
    paid = f" Her price is {men(price)}, leaving {left}." if price else ""
    return news(f"The {aid} shares what is known of the Beast: the Prince has {lore} Lore.{paid}")


def fortress_moves(space: int) -> str:
    return f"The Black Fortress moves to {place(space)}."


def beast_finds_prince() -> str:
    return "It comes down on the Prince himself. Nothing else moves this turn."


def razed(village: int, so_far: int, needed: int) -> str:
    return news(f"The Beast burns {place(village)}: {so_far} of {needed}.")


def land_in_ashes() -> str:
    return news("The land lies in ashes. The Beast has won.")


def summoned(face: int, spell: Spell) -> str:
    return f"Black Magic, {face}: {spell} leaves the Fortress."


def spell_cast(face: int, spell: Spell, has_room: bool) -> str:
    deed = "the Beast curses the earth" if spell is Spell.CURSE else "the Fortress vanishes"
    if not has_room:
        return f"Black Magic, {face}: no space is empty, and the spell fails."
    return detail(f"Black Magic, {face}: {deed}.")


def earth_cursed(space: int) -> str:
    return f"Cursed Earth spreads over {place(space)}."


def coin_moves(name: str, space: int, meets_prince: bool) -> str:
    line = f"The {name} moves to {place(space)}"
    return f"{line} and falls on the Prince." if meets_prince else detail(f"{line}.")


def slayer_strikes(face: int, aids: list[Aid], loss: int, left: int) -> str:
    less = listed([f"1 for the {aid}" for aid in (Aid.GLAIVE, Aid.CYCLOPS) if aid in aids])
    return news(
        f"The Slayer strikes for {face}{f', less {less}' if less else ''}, and dies: {men(loss)} lost, {left} left."
    )


def prince_murdered(total: int, bonus: int) -> str:
    return news(
        f"The Changeling rolls {_sum(total, bonus, Aid.CYCLOPS)}, and its knife finds the Prince. The Beast has won."
    )


def man_murdered(total: int, bonus: int, left: int) -> str:
    return news(f"The Changeling rolls {_sum(total, bonus, Aid.CYCLOPS)}: it kills a man unseen, leaving {left}.")


def changeling_found(total: int, bonus: int) -> str:
    return news(f"The Changeling rolls {_sum(total, bonus, Aid.CYCLOPS)}: it is found out and killed.")


def at_the_gates(lore: int, needed: int) -> str:
    if lore >= needed:
        return "The gates of the Black Fortress open. The duel begins."
    return news(f"The gates stay shut: the Prince has {lore} Lore, and needs {needed}.")


def beast_strikes(total: int, bonus: int, loss: int, left: int) -> str:
    return news(f"Duel, {_sum(total, bonus, Aid.GLAIVE)}: the Beast kills {men(loss)}, leaving {left}.")


def beast_slain(total: int, bonus: int) -> str:
    return news(f"Duel, {_sum(total, bonus, Aid.GLAIVE)}: the Beast is slain, and Princess Lyssa is free.")


def last_man_falls() -> str:
    return news("The Prince's last man has fallen. The Beast has won.")


def stalemate() -> str:
    return f"After {LAST_TURN} turns neither side has won. The game is drawn."
