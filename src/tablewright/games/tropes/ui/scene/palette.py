"""The colours and icons that the board, the panels and the cards share."""

from tablewright.games.tropes.components.effects import Kind, Skill

SEATS = ("#e0483e", "#2f7fe0", "#2c9a55", "#d98a00", "#9a5be0", "#d9479b")
PORTRAITS = ("#4a5a78", "#8a3d62", "#5d7a2a", "#2a7f86", "#3d3d66", "#a2571b", "#2f6fb0", "#7a5c3a", "#8347b8")
KINDS = {
    Kind.ATTACK: "#c9453b",
    Kind.DEFEND: "#2f78c9",
    Kind.EDIT: "#2b8a57",
    Kind.ITEM: "#b07d12",
    Kind.ABILITY: "#8a55cf",
}
SKILLS = {
    Skill.MOVE: "boot-prints",
    Skill.ATTACK: "crossed-swords",
    Skill.DEFEND: "shield",
    Skill.EDIT: "quill-ink",
}

NIGHT = "#101826"
PAPER = "#fbf6e8"
INK = "#1d2838"
LINK_BLUE = "#1668d9"
RED_LINK = "#ff9d94"
GOLD = "#f4c542"
VOID = "#c77dff"
