from tablewright.games.krull_quest.state import Coin, Quest

CW, ACW = "clockwise", "anticlockwise"


def position(men=10, lore=2, razes=8, slayers=(), changelings=(), **fields):
    """Turn 1, with the Prince on 1 and the Beast on 17. Coins are given by their spaces, oldest first."""
    fields = {name: list(value) if isinstance(value, (list, tuple)) else value for name, value in fields.items()}
    quest = Quest(men, lore, razes, **{"turn": 1, "castle": 0, "prince": 1, "beast": 17} | fields)
    coins = [Coin(number, at) for number, at in enumerate([*slayers, *changelings], start=1)]
    quest.slayers, quest.changelings, quest.coins_made = coins[: len(slayers)], coins[len(slayers) :], len(coins)
    return quest


def spaces(coins):
    return [coin.at for coin in coins]


def ending(script):
    return script.result and (script.result.winners, script.result.reason)
