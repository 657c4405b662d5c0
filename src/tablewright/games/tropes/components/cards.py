"""Every card, item and ability. One entry here puts it in the libraries, the rules, the bot and the scene."""

from typing import Final

from tablewright.engine import slug
from tablewright.games.tropes.components.effects import (
    Alter,
    Bonus,
    Card,
    Do,
    Effect,
    Kind,
    Plus,
    Ready,
    Reward,
    Skill,
)

# fmt: off
_ALL: Final = (
    Card("TV26", "Split", Kind.EDIT, 3, "split-arrows",
         "The page doubles its Surf, or throws tropers out.",
         copies=3, alters=(Alter.DOUBLE, Alter.SCATTER)),
    Card("TV27", "Lump", Kind.EDIT, 3, "linked-rings",
         "Two pages add their Surf and share neighbours.",
         copies=3, alters=(Alter.LUMP,)),
    Card("TV28", "Natter", Kind.EDIT, 4, "conversation",
         "The next troper to enter skips a turn.",
         copies=3, alters=(Alter.SNARE,)),
    Card("TV29", "Justifying Edit", Kind.EDIT, 1, "scroll-quill",
         "Others pay a third more to leave.",
         copies=3, alters=(Alter.TOLL,)),

    Card("TV36", "No One Could Survive That!", Kind.ATTACK, 5, "mushroom-cloud",
         "On a miss, discard another Attack card.",
         on_miss=(Effect(Do.FORFEIT),)),
    Card("TV37", "Mooks", Kind.ATTACK, 1, "minions",
         "On a miss you may try again with a different card.",
         on_miss=(Effect(Do.RETRY),)),
    Card("TV38", "Macross Missile Massacre", Kind.ATTACK, 2, "missile-swarm",
         "+1 for each point that you give up from your bank.",
         plus=Plus.BANK),
    Card("TV39", "Hope Spot", Kind.ATTACK, 2, "sunbeams",
         "If it would miss, add your Edit and compare again.",
         plus=Plus.EDIT_IF_SHORT),
    Card("TV40", "Improvised Weapon", Kind.ATTACK, 0, "wooden-chair",
         "Worth half of your page's Surf.",
         plus=Plus.HALF_SURF),
    Card("TV41", "Ban Hammer", Kind.ATTACK, 4, "banging-gavel",
         "A Ban card. A hit may make the target skip a whole turn.",
         copies=1, ban=True, rewards=(Reward.SKIP_TURN,)),
    Card("TV42", "Topic Ban", Kind.ATTACK, 3, "silenced",
         "A Ban card. As your Play it reaches next door, with no counter or melee.",
         copies=1, ban=True, ranged=True),

    Card("TV43", "Beehive Barrier", Kind.DEFEND, 4, "honeycomb",
         "On a miss it becomes an item: +2 Defend for good.",
         copies=1, on_miss=(Effect(Do.KEEP),), bonuses=(Bonus(Skill.DEFEND, 2),)),
    Card("TV44", "Made of Iron", Kind.DEFEND, 2, "anvil",
         "If you are hit, draw a card.",
         on_hit=(Effect(Do.DRAW),)),
    Card("TV45", "Punch Punch Punch Uh-Oh", Kind.DEFEND, 3, "punch-blast",
         "On a miss you may steal 1 MoW from the attacker.",
         copies=1, on_miss=(Effect(Do.STEAL),)),
    Card("TV46", "Determinator", Kind.DEFEND, 2, "muscle-up",
         "You may counterattack even if hit.",
         on_hit=(Effect(Do.COUNTER),), on_miss=(Effect(Do.COUNTER),)),

    Card("TV48", "BFS", Kind.ITEM, 3, "relic-blade",
         "Strikes as an Attack 3 card, once in each player's turn. A hit also makes the target discard at random.",
         copies=3, weapon=True, ready=Ready.ANY_TURN, on_hit=(Effect(Do.DISARM),)),
    Card("TV49", "Power Crystal", Kind.ITEM, 0, "crystal-shine",
         "Fixed when found as +2 Attack, +2 Edit or +4 Move.",
         copies=3, bonuses=(Bonus(Skill.ATTACK, 2), Bonus(Skill.EDIT, 2), Bonus(Skill.MOVE, 4))),
    Card("TV50", "Soul Jar", Kind.ITEM, 0, "covered-jar",
         "The next strike on you cannot steal MoW, and if it misses you steal up to 2. Then it is discarded.",
         copies=3, ward=True, on_miss=(Effect(Do.STEAL, 2),)),
    Card("TV51", "Timey-Wimey Ball", Kind.ITEM, 0, "wool",
         "+3 Edit. Discard it to cancel an action or a strike, or to grant a new Play after a wasted one. "
         "Outside your turn that takes a Time Travel page, and more Edit than the actor has.",
         copies=3, rewinds=True, bonuses=(Bonus(Skill.EDIT, 3),)),

    Card("TV54", "Strunk & White Surprise", Kind.ABILITY, 0, "book-cover",
         "Once a game, strike with no card, adding your Edit.",
         plus=Plus.EDIT),
    Card("TV56", "Personal Attack", Kind.ABILITY, 0, "shouting",
         "Once a round, attack a troper as it moves into your hex, with a card or without.",
         ready=Ready.OWN_TURN),
)
# fmt: on

CARDS: Final = {slug(card.name.replace("&", "").rstrip("!")): card for card in _ALL}


def _copies(*kinds: Kind) -> tuple[str, ...]:
    return tuple([name for name, card in CARDS.items() if card.kind in kinds for _ in range(card.copies)])


LIBRARY: Final = _copies(Kind.ATTACK, Kind.DEFEND, Kind.EDIT)
ITEMS: Final = _copies(Kind.ITEM)
BEST_EDIT_CARD: Final = max([card.value for card in _ALL if card.kind is Kind.EDIT])
NO_ITEM: Final = "no-item"
