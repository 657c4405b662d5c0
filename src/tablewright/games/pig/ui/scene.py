"""Pig as a race across a farmyard: each pig runs out by its pot, and its flag marks what is safe."""

from tablewright.engine import View, art
from tablewright.engine.scene import Panel, Piece, Scene, Space, Stat
from tablewright.games.pig.state import GOAL, Move, Pig

_COLOURS = ("#e0587f", "#3f88d4", "#d68a1c", "#8d66d1", "#1f9e8c", "#c4553a")
_WIDTH, _START, _FINISH, _TOP, _LANE = 800, 70, 720, 290, 84


def scene(view: View[Pig]) -> Scene:
    pig = view.state
    seats = range(len(pig.scores))
    height = _TOP + _LANE * len(seats) + 50
    return Scene(
        width=_WIDTH,
        height=height,
        status=f"Turn {pig.turn}: " + ("the end" if view.result else f"the pot is {pig.pot}"),
        colour="#1d2b22",
        backdrop=_farm(len(seats), height),
        spaces=[
            _button(Move.ROLL, 190, "rolling-dices"),
            _button(Move.HOLD, 610, "piggy-bank"),
            *(
                Space(id=f"lane{seat}", x=_FINISH + 40, y=_lane(seat), size=1, name=f"lane {seat + 1}", glyph="|")
                for seat in seats
            ),
        ],
        overlay=(
            art.text(400, 112, str(pig.pot), 96, fill="#4a2c17", font_weight=800),
            art.text(400, 178, "in the pot", 26, fill="#4a2c17"),
            *(art.text(400, _lane(seat) - 20, view.names[seat], 24, fit=500, fill="#3a2410") for seat in seats),
            *(shape for seat in seats for shape in _progress(pig, seat)),
        ),
        pieces=[_runner(view, seat) for seat in seats],
        panels=[
            Panel(
                id=f"seat{seat}",
                title=view.names[seat],
                icon="pig-face",
                colour=_COLOURS[seat],
                active=seat == pig.seat and not view.result,
                seat=seat,
                stats=[
                    Stat("Banked", pig.scores[seat], "piggy-bank", "Banked points are safe.", out_of=GOAL, key=True)
                ],
            )
            for seat in seats
        ],
        grid=(60, 5 + 2 * len(seats)),
        legend=f"| the finish, at {GOAL}",
    )


def _x(points: int) -> float:
    return _START + (_FINISH - _START) * min(points, GOAL) / GOAL


def _lane(seat: int) -> float:
    return _TOP + _LANE * (seat + 0.5)


def _farm(lanes: int, height: float) -> art.Art:
    bottom = _TOP + _LANE * lanes
    return (
        art.gradient("sky", "#8fd0f0", "#fdf0cf", "#fdf0cf"),
        art.rect(0, 0, _WIDTH, height, rx=24, fill="url(#sky)"),
        art.path(
            f"M0 250Q200 190 420 245T800 225V{height - 24}q0 24-24 24H24q-24 0-24-24Z",
            fill="#6cb356",
        ),
        art.icon("barn", 55, 208, 72, fill="#b5452f"),
        art.icon("oak", 748, 196, 84, fill="#3d7d3a"),
        *(art.rect(24, _lane(seat) - 34, _WIDTH - 48, 68, rx=34, fill="#b98a58") for seat in range(lanes)),
        *(
            shape
            for points in range(0, GOAL + 1, 20)
            for shape in (
                art.line([(_x(points), _TOP + 8), (_x(points), bottom - 8)], stroke="#fff6", stroke_width=3),
                art.text(_x(points), bottom + 20, str(points), 24, fill="#17351a", font_weight=700),
            )
        ),
    )


def _button(move: Move, x: float, icon: str) -> Space:
    picture = (
        art.icon(icon, 0, -18, 78, fill="#7a4423"),
        art.text(0, 42, move.title(), 26, fill="#4a2c17", font_weight=700),
    )
    return Space(id=move, x=x, y=125, size=78, name=move.title(), fill="#fff8e8", art=picture, glyph="", choices=[move])


def _progress(pig: Pig, seat: int) -> art.Art:
    y, score = _lane(seat), pig.scores[seat]
    at_risk = pig.pot if seat == pig.seat else 0
    return (
        art.line([(_x(score), y), (_x(score + at_risk), y)], stroke="#fff", stroke_width=8, stroke_dasharray="1 14"),
        art.line([(_START, y), (_x(score), y)], stroke=_COLOURS[seat], stroke_width=18),
    )


def _runner(view: View[Pig], seat: int) -> Piece:
    pig = view.state
    points = pig.scores[seat] + (pig.pot if seat == pig.seat else 0)
    return Piece(
        id=f"pig{seat}",
        at=f"lane{seat}",
        x=_x(points),
        y=_lane(seat),
        size=32,
        name=view.names[seat],
        icon="pig",
        colour=_COLOURS[seat],
        badge=str(points),
        tally=Stat("points", points),
        active=seat == pig.seat,
        note=f"{pig.scores[seat]} banked, {points - pig.scores[seat]} at risk.",
        glyph=str(seat + 1),
    )
