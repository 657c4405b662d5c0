"""Traits: the one way in which creatures, items, terrain, effects and entries change the base rules.

A trait is a stateless object that overrides a few hooks. Its memory is a number in a `memo` or `effects` dict: the
figure's, the item's, the fight's or the adventure's.

Whose hooks are called
    A figure's *own* traits come from its race, its `Creature`, its items (see `Gear`) and its `Effect`s. The *field* is
    the `Entry`, each `Terrain` laid, and the `Effect`s in `fight.effects` and `trice.effects`. A hook about a figure
    goes to its own traits and then to the field, so an aura is a field trait that looks for its source (`Creature`
    takes an `aura`). Attack hooks come in pairs: one for the attacker's traits and its weapon's, and an `_against` one
    for the target's. The field gets both.

Pure hooks and lucky ones
    A hook without a table is pure. It is called for forecasts, routes and bots too, so it changes nothing but the
    `Step`, `Attack` or list that it is given. A hook with a table is called once, when the thing really happens: it
    may roll, ask, tell and change the state. Pair them: `price` warns of what `pay` may roll.

Where to start
    A number is different            adjust            Something is forbidden      allows
    Something happens at a time      at, on            Terrain                     price, pay, stepped, walls
    A new option                     deeds (a `Deed`)  Fewer or other options      qualifies, options
    The score or the dice to hit     aim, aim_against  Armour                      aim_against, protect, pierce
    Where it goes                    goal, appeal      What it does                prefers, choose

Speed
    Routes are kept from one playout to the next only if every trait that bears on steps is `steady`, so mark terrain
    that is. Steps that look too dear are not priced, so mark a trait that `eases` them.

`squares/woods/` is a short square to copy from. Rules that traits call are in `combat` (`harm.wound`, `rolls.save`,
`attack.prepare`, `movement.walk`, `kit.drop`) and `adventure` (`summoning.summon`, `encounter.reaction`,
`encounter.narrate`, `encounter.set_mark`). An `Effect`, `Terrain` or `Deed` must be listed in its square's `contents`.
"""

from collections.abc import Collection, Sequence
from typing import Final

from tablewright.engine import Table
from tablewright.games.trice.rules.actions import Deed, Errand
from tablewright.games.trice.rules.hook_arguments import Act, Attack, Goal, Harm, Layer, Moment, Newcomer, Stat, Step
from tablewright.games.trice.rules.notation import Dice
from tablewright.games.trice.rules.questions import Route
from tablewright.games.trice.state import Figure, Plan, Trice


class Trait:
    """Does nothing until a hook is overridden."""

    note: str = ""  # What it does, in plain words, for its owner's card.
    eases: bool = False  # Its `price` may make a step cheaper than B15 does.
    steady: bool = False  # Its `price`, `leaps` and `walls` read only what `Survey.situation` lists.

    def adjust(self, stat: Stat, value: int, trice: Trice, figure: Figure) -> int:
        return value

    def allows(self, act: Act, trice: Trice, figure: Figure, other: Figure | None) -> bool:
        return True

    # Time. `at` is for the field; `on` is called for each figure on the map, and each adventurer.

    def at(self, moment: Moment, trice: Trice, table: Table) -> None:
        pass

    def on(self, moment: Moment, trice: Trice, table: Table, figure: Figure) -> None:
        pass

    # Setting up. These go to the field and to the adventurers' own traits.

    def admits(self, trice: Trice, table: Table, newcomer: Newcomer) -> bool:
        """Whether creatures that have been rolled up do appear."""
        return True

    def avoided(self, trice: Trice, table: Table, newcomer: Newcomer, number: int) -> int:
        """How many of this number of standard opponents the party gets round."""
        return 0

    def start_places(self, trice: Trice, places: list[int]) -> list[int]:
        return places

    def fixed_reaction(self, trice: Trice, table: Table, rule: str, dice: Dice, why: str) -> int | None:
        """What the dice of an Rx check show, if they are not to be rolled."""
        return None

    def errands(self, trice: Trice, figure: Figure) -> Sequence[Errand]:
        """What an adventurer may do between encounters."""
        return ()

    def appears(self, trice: Trice, table: Table, figure: Figure) -> None:
        """A figure has been rolled up. This goes to its own traits and the field."""

    # Moving.

    def move_begins(self, trice: Trice, table: Table, figure: Figure) -> None:
        """Before engagement and mMA are looked at."""

    def price(self, step: Step) -> None:
        """Set what is sure about a step: `cost`, `barred` and `halts`. Call `risk` for the rest."""

    def pay(self, step: Step, table: Table) -> None:
        """Roll for a step's cost. It is not taken if it then costs more than is left, or is `barred`."""

    def stepped(self, step: Step, table: Table) -> None:
        """The figure has arrived and paid. A planned route stops if this moves it or halts it."""

    def leaps(self, trice: Trice, figure: Figure, place: int) -> Sequence[int]:
        """For a creature's traits: far hexes that are one step from this one."""
        return ()

    def walls(self, trice: Trice, a: int, b: int) -> bool:
        """Whether the hexside between two neighbours stops steps, attacks and engagement. For `walled` terrain."""
        return False

    def steps_end(self, trice: Trice, table: Table, figure: Figure) -> None:
        """It has taken its last step, if any, and has yet to pivot."""

    def pushed(self, trice: Trice, table: Table, figure: Figure, by: Figure) -> None:
        pass

    # Options and bids.

    def deeds(self, trice: Trice, figure: Figure) -> Sequence[Deed]:
        """Options beyond those of B23."""
        return ()

    def qualifies(self, trice: Trice, figure: Figure, deed: Deed, move: Route, usual: bool) -> bool:
        """Whether an option is open after such a move."""
        return usual

    def options(self, trice: Trice, figure: Figure, plans: list[Plan]) -> list[Plan]:
        """Add plans, remove them, or change their bids. Judge each by itself: the list may hold only one deed's."""
        return plans

    def precedence(self, trice: Trice, figure: Figure, plan: Plan | None) -> int:
        """A change to it. The plan is None for the order of declaring, and given for settling equal bids."""
        return 0

    def precedence_against(self, trice: Trice, bidder: Figure, target: Figure) -> int:
        return 0

    def ranked(self, trice: Trice, table: Table, order: list[Figure]) -> None:
        """For the field: reorder a bid cycle, or take figures out of it."""

    def acted(self, trice: Trice, table: Table, figure: Figure, plan: Plan) -> None:
        pass

    def readied(self, trice: Trice, table: Table, figure: Figure, plan: Plan, spare: int) -> None:
        """It has passed a Ready SV, with this much to spare."""

    # An attack, in order.

    def aim(self, attack: Attack) -> None:
        """Change anything under "Lining up" in `Attack`."""

    def aim_against(self, attack: Attack) -> None:
        pass

    def launch(self, attack: Attack, table: Table) -> None:
        """Before the hit roll. Change `dice`, set `cancelled`, or call `attack.redirect` in `combat`."""

    def launch_against(self, attack: Attack, table: Table) -> None:
        pass

    def rolled_against(self, attack: Attack, table: Table) -> None:
        """Change the final `roll` before it is judged."""

    def lands_against(self, attack: Attack, table: Table) -> None:
        """It has hit. Change `jab`, `code`, `more_damage_dice` or `harmless`."""

    def damage_rolled(self, attack: Attack, table: Table) -> None:
        """Change or add to `damage_rolled` before the dice are listed."""

    def damage_listed(self, attack: Attack, table: Table) -> None:
        """Change `damage_dice` before they are summed."""

    def damage_against(self, attack: Attack, table: Table) -> None:
        pass

    def protect(self, attack: Attack, layer: Layer, table: Table) -> None:
        """For the target: change a layer's numbers before it is applied."""

    def pierce(self, attack: Attack, layer: Layer, table: Table) -> None:
        """The same for the attacker, afterwards."""

    def wounding(self, attack: Attack, table: Table) -> None:
        """For the attacker: change `wounds` and their `fatigue` share before they are dealt."""

    def after(self, attack: Attack, table: Table) -> None:
        """Hit or miss, unless it was cancelled."""

    def after_against(self, attack: Attack, table: Table) -> None:
        pass

    # Hand-to-hand.

    def grip(self, trice: Trice, table: Table, figure: Figure, strength: int) -> int:
        """The mST with which it Attempts HtH."""
        return strength

    def grappled(self, trice: Trice, table: Table, figure: Figure, target: Figure, held: bool) -> None:
        """It has Attempted HtH."""

    def struggled(self, trice: Trice, table: Table, figure: Figure, free: bool) -> None:
        """It has tried to Disengage HtH."""

    # Wounds and Ep.

    def wounded(self, trice: Trice, table: Table, harm: Harm) -> None:
        """For the victim, once it has fallen if it is going to."""

    def earns(self, trice: Trice, figure: Figure, ep: int) -> int:
        """How much of a gain or loss goes to the figure's own Ep. This may keep the rest in a memo."""
        return ep

    def levelled(self, trice: Trice, table: Table, figure: Figure) -> None:
        pass

    # Automated figures, and the sensible bot.

    def goal(self, trice: Trice, figure: Figure) -> Goal | None:
        """The first goal given is followed: effects come first, then the creature's traits, then the field."""
        return None

    def appeal(self, trice: Trice, figure: Figure, route: Route) -> float:
        """Added to the worth of ending a move so. One hex nearer is worth 1, and being able to Strike about 20."""
        return 0.0

    def keeps_off(self, trice: Trice, place: int) -> bool:
        """For the field: whether a sensible adventurer neither enters this hex nor drives anyone into it."""
        return False

    def must_be_stopped(self, trice: Trice, figure: Figure) -> bool:
        """Whether the party should engage it at all costs. One bound for a place or an object need not say so."""
        return False

    def takes_move(self, trice: Trice, table: Table, figure: Figure) -> bool:
        """Make an automated figure's steps in place of the tactics, and say so. It may still pivot unless it has."""
        return False

    def prefers(self, trice: Trice, figure: Figure, plan: Plan, worth: float) -> float:
        """A plan's worth, roughly in wounds dealt. Doing nothing is worth 0."""
        return worth

    def choose(self, trice: Trice, table: Table, figure: Figure, plans: list[Plan]) -> Plan | None:
        """An automated figure's declaration in each bid cycle, where luck decides it. `Plan(WAIT)` passes."""
        return None


def overriding(traits: list[Trait], hook: str) -> list[Trait]:
    """Those that do something in this hook. Worth finding before it is called for every hex or option."""
    idle = getattr(Trait, hook)
    return [trait for trait in traits if getattr(type(trait), hook) is not idle]


class Effect(Trait):
    """A trait that comes and goes: put its `key` in the `effects` of a figure, the fight or the adventure.

    In a weapon's `memo`, it applies to attacks made with that weapon.
    """

    key: str = ""
    name: str = ""
    icon: str = ""
    lasting: bool = False  # On an adventurer, it outlasts the encounter.


class Terrain(Trait):
    """A kind of ground. It is part of the field once it has been laid, even on no hexes."""

    key: str = ""
    name: str = ""
    icon: str = ""
    colour: str = ""
    glyph: str = "."
    walled: bool = False  # It overrides `walls`.

    def lay(self, trice: Trice, places: Collection[int]) -> None:
        trice.fight.terrain[self.key] = self.places(trice) | frozenset(places)

    def clear(self, trice: Trice, places: Collection[int]) -> None:
        trice.fight.terrain[self.key] = self.places(trice) - frozenset(places)

    def places(self, trice: Trice) -> frozenset[int]:
        """Override this for terrain that follows a figure. Sort it before going through it."""
        return trice.fight.terrain.get(self.key, _NOWHERE)


_NOWHERE: Final[frozenset[int]] = frozenset()
