"""The mountain: a space for each height, and a pawn for each climber."""

from collections.abc import Sequence

from tablewright.engine import art
from tablewright.engine.scene import Panel, Piece, Scene, Space, Stat

COLOURS = ("#f08a5d", "#58b4f0", "#7dd87d", "#d9a0f5")


def mountain(heights: Sequence[int], summit: int, active: int, names: Sequence[str]) -> Scene:
    def where(height: int) -> art.Point:
        along = height / summit
        return 400 + (-1) ** height * 260 * (1 - along), 560 - 480 * along

    spaces = [
        Space(
            id=str(height),
            x=where(height)[0],
            y=where(height)[1],
            name=f"Height {height}",
            size=24,
            fill="#f4efe2",
            art=(art.text(0, 0, str(height), 22, fill="#333333"),),
            glyph=str(height),
            next=[str(other) for other in (height - 1, height + 1) if 0 <= other <= summit],
        )
        for height in range(summit + 1)
    ]
    pawns = [
        Piece(
            id=f"climber{seat}",
            at=str(height),
            x=where(height)[0] + 22 * seat - 11 * (len(heights) - 1),
            y=where(height)[1] - 30,
            name=names[seat],
            size=22,
            icon="hiking",
            colour=COLOURS[seat],
            ink="#1b2027",
            active=seat == active,
            glyph="ABCD"[seat],
        )
        for seat, height in enumerate(heights)
    ]
    panels = [
        Panel(
            id=f"seat{seat}",
            title=names[seat],
            icon="hiking",
            colour=COLOURS[seat],
            active=seat == active,
            stats=[Stat("Height", height, out_of=summit)],
        )
        for seat, height in enumerate(heights)
    ]
    backdrop = (
        art.rect(0, 0, 800, 620, rx=20, fill="#a9d7f2"),
        art.polygon([(10, 610), (400, 20), (790, 610)], fill="#6f7c8c"),
        art.line(map(where, range(summit + 1)), stroke="#d8cdb0", stroke_width=5),
    )
    status = f"{names[active]} is climbing"
    return Scene(width=800, height=620, status=status, backdrop=backdrop, spaces=spaces, pieces=pawns, panels=panels)
