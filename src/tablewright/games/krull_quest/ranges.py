"""What a stored quest can hold."""

from tablewright.engine import Ranges
from tablewright.games.krull_quest import options
from tablewright.games.krull_quest.state import OFF_BOARD, RING


def ranges(seats: int) -> Ranges:
    space = range(OFF_BOARD, RING)
    return {
        "int": range(10_000),
        "len": range(1000),
        "Quest.lore_needed": options.LORE,
        "Quest.razes_needed": options.RAZES,
        "Quest.men": range(-100, 10_000),
        "Quest.acting": range(seats),
        "Quest.castle": space,
        "Quest.prince": space,
        "Quest.beast": space,
        "Quest.razed": range(RING),
        "Quest.cursed": range(RING),
        "Coin.at": space,
        "Tables.recruit_faces": options.RECRUIT_FACES,
        "Tables.widow_price": options.WIDOW_PRICE,
        "Tables.slayer_faces": options.SLAYER_FACES,
        "Tables.changeling_faces": options.CHANGELING_FACES,
        "Tables.curse_faces": options.CURSE_FACES,
        "Tables.changeling_kills": options.CHANGELING_KILLS,
        "Tables.changeling_found": options.CHANGELING_FOUND,
        "Tables.duel_target": options.DUEL_TARGET,
    }
