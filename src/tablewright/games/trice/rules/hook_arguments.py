"""What a trait's hooks are handed. None of it is kept in the state."""

from collections.abc import Sequence
from enum import Enum, auto

from tablewright.games.trice.rules.gear_stats import GearStats
from tablewright.games.trice.rules.grid import OFF, Edge
from tablewright.games.trice.rules.notation import DamageCode, ProtectionCode, WeaponCode
from tablewright.games.trice.state import Figure, Gait, Item, Trice


class Stat(Enum):
    """The numbers that `adjust` may change."""

    ST = auto()  # Basic ST, which leaves mST alone.
    HEFT = auto()  # ST as it counts for a weapon's RQ.
    DX = auto()
    IQ = auto()
    MA = auto()  # After armour, and before the cap of 3.
    LEVEL = auto()
    DURESS = auto()  # What B37 takes from mDX.
    FLOOR = auto()  # The mST at which it is helpless.
    SAVE = auto()  # The number to roll under in an ordinary SV.
    LIMIT = auto()  # The automatic failure for each die, in SVs and hit rolls.
    PIVOT = auto()  # The number for a Pivot SV.
    PROFICIENCY = auto()
    RECOVERY = auto()  # Incidental eST regained at the end of a round.
    TIES = auto()  # Above 0 it wins tied bids; below 0 it loses every tie, and its side's IT ties.


class Act(Enum):
    """What `allows` may forbid a figure. `other` is the second figure, where there is one."""

    STEP = auto()
    BACK_STEP = auto()
    PIVOT = auto()
    DISENGAGE = auto()
    STAND = auto()
    ENGAGE = auto()
    BE_ENGAGED = auto()
    OBSTRUCT = auto()  # Keep the other out of its hex.
    PUSH = auto()
    BE_PUSHED = auto()
    BE_TARGETED = auto()
    BE_GRAPPLED = auto()
    BE_PROVOKED = auto()  # By being engaged. An attack always provokes.
    BE_SURPRISED = auto()
    BE_FELLED = auto()  # By a round's wounds (B37).
    FALL = auto()
    HEAL = auto()
    MOVE_FIRST = auto()  # Its side, on winning IT.
    OUTBID = auto()  # Go before others by bidding more dice, with the plan that it has declared.
    CAST = auto()  # Have a magical effect reach its object: see `rolls.casts`.


class Moment(Enum):
    """When `at` and `on` are called, in order."""

    ARRIVAL = auto()  # Before the entry is set up.
    READY = auto()  # Everyone is placed.
    ROUND = auto()  # Before IT.
    INITIATIVE = auto()  # After IT, before anyone moves.
    PARTY_MOVED = auto()
    MOVED = auto()
    ACTED = auto()
    ROUND_END = auto()  # Before recovery.
    RECOVERED = auto()
    OVER = auto()  # The fight has ended; temporary effects are still there.
    DEPARTURE = auto()  # The entry's outcome has been read.
    ENDING = auto()  # The adventure is over, and its Ep is about to be counted.


class Role(Enum):
    """T0.5: why a figure is in an entry."""

    STANDARD = auto()
    FAIRY = auto()
    RAIDER = auto()


class Newcomer:
    """A kind of creature that an entry is about to bring on."""

    def __init__(self, kind: str, name: str, role: Role) -> None:
        self.kind = kind  # The key of its `Creature`.
        self.name = name
        self.role = role


class Step:
    """One step, real or only planned: so read where the mover is from here, not from the figure."""

    def __init__(self, trice: Trice, figure: Figure) -> None:
        self.trice = trice
        self.figure = figure
        self.origin = OFF
        self.to = OFF
        self.direction = OFF
        self.gait = Gait.FRONT
        self.disengages = False
        # The move before this step.
        self.facing = OFF
        self.spent = 0
        self.path: tuple[int, ...] = ()
        self.forward = True
        # For hooks to change.
        self.cost = 0
        self.barred = False
        self.halts = False
        self.risks: tuple[str, ...] = ()
        self.worry = 0

    def risk(self, words: str, worry: int) -> None:
        """Warn of something that luck may bring, and weigh it in tenths of a movement point."""
        self.risks = (*self.risks, words)
        self.worry += worry


class Mode(Enum):
    STRIKE = "strike"
    HURL = "hurl"
    FIRE = "fire"


class Layer:
    """B33: one layer of protection. Its numbers are rolled from its code when a hit lands on it."""

    def __init__(
        self, name: str, code: ProtectionCode, gear: GearStats | None = None, item: Item | None = None
    ) -> None:
        self.name = name
        self.code = code
        self.gear = gear
        self.item = item
        self.always = 0  # PR
        self.threshold = 0  # RT
        self.block = 0  # BL
        self.functions = False
        self.stopped = 0


class Attack:
    """One attack. Its fields are filled in the order they are listed, and hooks may change those filled so far."""

    def __init__(self, trice: Trice, attacker: Figure, target: Figure, gear: GearStats, item: Item | None, mode: Mode):
        assert gear.weapon is not None
        self.trice = trice
        self.attacker = attacker
        self.target = target
        self.gear = gear
        self.item = item
        self.weapon: WeaponCode = gear.weapon
        self.mode = mode
        self.deed = mode.value
        # Lining up.
        self.line: Sequence[int] = ()  # From attacker to target, both included.
        self.distance = 0
        self.angle = 0  # Hexsides from the target's facing to where the attack comes from: 2 is a side, 3 the rear.
        self.parts: dict[str, int] = {}  # The score to hit, by reason.
        self.guard = 0  # Halves of a point added for each die: 2 with Guard.
        self.limit = 4  # The automatic miss, for each initial die,
        self.limit_change = 0  # and in all.
        self.spare_dice = 0  # Added to the initial roll, but not counted for damage.
        self.late_dice = 0  # The same for the final roll.
        self.reroll_up_to = 0
        self.reroll_all = False  # Reroll every zero of the initial roll, and no others.
        self.jab = False
        self.code: DamageCode = gear.weapon.damage
        self.more_damage_dice = 0  # Before a Jab halves them.
        self.top_bonus = 0
        self.more_strength = 0  # Needed beyond the weapon's RQ.
        self.unskilled = gear.weapon.skill == "Unskilled"
        self.harmless = False
        self.layers: list[Layer] = []
        self.caveats: list[str] = []  # What the forecast leaves out, in plain words.
        # Rolling.
        self.dice = 0  # The bid.
        self.cancelled = False
        self.roll: list[int] = []
        self.hit = False
        self.margin = 0
        # On a hit.
        self.damage_rolled: list[int] = []  # Highest first.
        self.damage_dice: list[int] = []  # The same once changed; the first is the Top die.
        self.damage = 0
        self.wounds = 0
        self.fatigue = 0

    def add(self, reason: str, amount: int) -> None:
        """Change the score to hit. The reason is shown to players: "from behind"."""
        if amount:
            self.parts[reason] = self.parts.get(reason, 0) + amount

    def score(self) -> int:
        return max(0, sum(self.parts.values()))

    def top(self) -> int:
        return self.damage_dice[0] if self.damage_dice else 0

    def missile(self) -> bool:
        return self.mode is not Mode.STRIKE


class Harm:
    """Wounds just taken."""

    def __init__(self, victim: Figure, fatigue: int, injury: int, by: Figure | None) -> None:
        self.victim = victim
        self.fatigue = fatigue
        self.injury = injury
        self.by = by


class Goal:
    """What an automated figure moves for, in place of closing with the nearest enemy."""

    def __init__(
        self,
        places: Sequence[int] = (),
        edges: Sequence[Edge] = (),
        quarry: Figure | None = None,
        runs: bool = False,
        most_steps: int = 99,
        most_mp: int = 99,
    ) -> None:
        self.places = places  # Go to the nearest of these.
        self.edges = edges  # Leave by one of these: near `places`, if there are any.
        self.quarry = quarry  # Close with this figure or object, and attack it.
        self.runs = runs  # B42: Disengage rather than fight.
        self.most_steps = most_steps
        self.most_mp = most_mp
