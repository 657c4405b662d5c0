"""What is printed on the cards, and the notes on monsters, magic and supplies."""

from typing import NamedTuple

from tablewright.games.troll_trouble.components.cards import Card, Magic, Supply
from tablewright.games.troll_trouble.story import MAGIC_DOES


class Face(NamedTuple):
    icon: str
    colour: str
    text: str


_TROLL, _SKILL, _PRANK, _MONSTER, _TRAVEL, _STORES = "#9c3d2e", "#2f7d4f", "#b0611a", "#5b3f8f", "#2d6a9f", "#8a6d1d"

FACES = {
    Card.THUMP: Face(
        "wood-club", _TROLL, "Before you run: a rival in the mine loses every card and is tossed into a chamber."
    ),
    Card.DWADDLE: Face("snail", _TROLL, "Cancel a Thump on any elf, unless a Brain answers."),
    Card.DROOL: Face("dripping-goo", _TROLL, "+3 to your Squirm, or -3 to a rival's Sneak."),
    Card.BRAIN: Face("brain", _TROLL, "Cancel a Dwaddle, so that the Thump goes on."),
    Card.POKE: Face("broadhead-arrow", _SKILL, "Roll to escape a Thump or to fight. Costs an arrow."),
    Card.TICKLE: Face("feather", _SKILL, "Roll to escape a Thump or to fight."),
    Card.FLASH: Face("sunbeams", _SKILL, "Roll to escape a Thump. Costs a powder."),
    Card.SNEAK: Face("footsteps", _SKILL, "Roll to escape a Thump, or to try again for the giant's hen."),
    Card.SQUEAK: Face("seated-mouse", _SKILL, "Roll to escape a Thump, or to try again for the egg. Costs a cheese."),
    Card.SQUIRM: Face("earth-worm", _SKILL, "Roll to escape a Thump. Your Drool adds 3."),
    Card.TRIP: Face("foot-trip", _PRANK, "A running rival rolls again and keeps the lower die."),
    Card.FUMBLE: Face("chicken", _PRANK, "Trip the hen's carrier, who drops it. Nearby elves scramble."),
    Card.DEMENTOR: Face("spectre", _MONSTER, "Move a Dementor to a random space. Your turn ends."),
    Card.BOGGART: Face("imp-laugh", _MONSTER, "Move a Boggart to a random space. Your turn ends."),
    Card.PIXIE: Face("fairy", _MONSTER, "Put a Pixie on a random space. Your turn ends."),
    Card.MINE_CART: Face("mine-wagon", _TRAVEL, "Go down through any gate. Not with the Runs."),
    Card.LADDER: Face("ladder", _TRAVEL, "Go up through a gate to A12 or U12."),
    Card.ROPE: Face("rope-coil", _TRAVEL, "Go up through the gate from C3 to L12."),
    Card.GERM: Face("virus", _PRANK, "Give a rival the Runs: -2 to move, -3 to Sneak, -1 at gates."),
    Card.SHAMAN: Face("totem-mask", _STORES, "Discard one Germ that was played on you."),
    Card.QUIVER: Face("quiver", _STORES, "Your arrows go back to 3."),
    Card.FLASH_POWDER: Face("powder-bag", _STORES, "Your powder goes back to 3."),
    Card.CHEESE: Face("cheese-wedge", _STORES, "Your cheese goes back to 3."),
}
ELF_ICONS = ("goblin-head", "woman-elf-face", "bad-gnome", "elf-helmet", "dwarf-face", "orc-head", "elf-ear", "goblin")
HEN = Face("chicken", "#b8860b", "Carry it to the entrance and Squeak for the golden egg.")
RUNS = Face("virus", "#5c7a14", "-2 to move, -3 to Sneak, -1 at gates, no Mine Cart. A Shaman cures it.")

MONSTER_NOTES = {
    Card.DEMENTOR: "Trolls dread it: an elf within 3 spaces adds 3 to its skill against a Thump.",
    Card.BOGGART: "End your run here and it whisks you to a random space.",
    Card.PIXIE: "End your run here and it gives you one piece of magic, then vanishes.",
}

SUPPLY_NOTES = {
    Supply.ARROWS: "Each Poke costs one. A Quiver card refills them.",
    Supply.POWDER: "Each Flash costs one. A Flash Powder card refills it.",
    Supply.CHEESE: "Each Squeak costs one, and so does each try for the egg. A Cheese card refills it.",
}

_MAGIC_ICONS = {
    Magic.DOUBLE_THUMP: "wood-club",
    Magic.DOUBLE_POKE: "broadhead-arrow",
    Magic.DOUBLE_TICKLE: "feather",
    Magic.DOUBLE_SQUEAK: "seated-mouse",
    Magic.TELEPORT: "teleport",
    Magic.SPEED: "wingfoot",
}
MAGIC = {magic: (icon, f"Once: {MAGIC_DOES[magic]}.") for magic, icon in _MAGIC_ICONS.items()}  # An icon and a note.
