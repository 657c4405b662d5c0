"""The large-sample figures of TV Tropes, on its first preset. It exits 1 if a target is missed.

python benchmarks/tropes.py equals [--games 1000]    Actions, endings, seats, templates, powers and length.
python benchmarks/tropes.py barred [--games 1000]    What a troper loses by never attacking, or never editing.
python benchmarks/tropes.py neither [--games 1000]   Only the last of those rows: it does neither.

`--seats 3,4`, `--preset balanced`, `--option K=V`, `--bot search:iterations=30` and `--seed N` change what is played.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tablewright.bots import seat_bot
from tablewright.cli.settings import preset_options
from tablewright.engine import Ask, Hand, Luck, Pile, Table
from tablewright.engine.core.luck import child_seed
from tablewright.engine.game import AnyGame
from tablewright.engine.play.bot import Bot
from tablewright.engine.play.playout import Playout
from tablewright.engine.play.session import Session
from tablewright.games.tropes import GAME
from tablewright.games.tropes.bot.knowledge import Knowledge
from tablewright.games.tropes.bot.sensible import choose, sensible
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Kind
from tablewright.games.tropes.components.templates import TEMPLATES
from tablewright.games.tropes.rules.questions import BUILD, EDIT, Topic, topic_of
from tablewright.games.tropes.state import Cause, Wiki

SECONDS_A_QUESTION = 8  # As in the lab's reports.
ACTIONS = ("build", "attack", "edit")

# The rule and kind of each log line that shows a template's power at work.
POWERS = {
    ("TV52", "jumps"): "unknown-troper",
    ("TV53", "corrected"): "grammar-nazi",
    ("TV54", "strikes"): "grammar-nazi",
    ("TV55", "ambushes"): "troll",
    ("TV57", "accepts_guard"): "shepherd",
    ("TV59", "evades"): "lurker",
    ("TV59", "fails_to_evade"): "lurker",
    ("TV60", "links"): "entry-pimp",
    ("TV60", "attaches"): "entry-pimp",
    ("TV61", "draws"): "splitter",
    ("TV62", "steps"): "lumper",
    ("TV63", "draws"): "spammer",
}
# The same, for tactics that are open to anyone.
TACTICS = {
    ("TV28", "snared"): "a trap springs",
    ("TV26", "attaches"): "a page is blocked",
    ("TV27", "attaches"): "a page is blocked",
    ("TV29", "attaches"): "a page is blocked",
    ("TV23", "links"): "a link is made",
    ("TV32", "steals"): "a hit steals",
    ("TV75", "steals"): "a revert steals",
}
BARS = {"Never attacks": (True, False), "Never edits or attaches": (False, True), "Neither": (True, True)}


@dataclass
class Bar:
    """A house rule that one seat may not attack, or may not edit. It is in the game, so it binds any bot."""

    seat: int
    attacking: bool
    editing: bool

    def game(self) -> AnyGame:
        return replace(
            GAME, step=lambda wiki, table: GAME.step(wiki, BarringTable(table, self)), sensible=self.sensible
        )

    def forbids(self, topic: object, choice: object) -> bool:
        if not isinstance(choice, tuple):
            return False
        if topic is Topic.FREE_CARD or (topic is Topic.PLAY and choice[0] == EDIT):
            return self.editing
        armed = topic in (Topic.PLAY, Topic.AMBUSH, Topic.COUNTER, Topic.MELEE)
        return self.attacking and armed and choice[0] != BUILD

    def sensible(self, wiki: Wiki, ask: Ask, luck: Luck) -> object:
        """The barred troper knows its bar, so it goes nowhere and keeps no card in order to break it."""
        if ask.seat != self.seat:
            return sensible(wiki, ask, luck)
        hand = wiki.hands[ask.seat].cards
        useless = [card for card in hand if self.attacking and CARDS[card].kind is Kind.ATTACK]
        if useless and topic_of(ask) is Topic.HAND_LIMIT:
            return useless[0]
        web = replace(wiki, settings=replace(wiki.settings, edit_wars=False)) if self.editing else wiki
        return choose(Knowledge(web, ask.seat, [card for card in hand if card not in useless]), ask, luck)


class BarringTable(Table):
    """Passes everything on to another table, less the choices that a bar forbids."""

    def __init__(self, table: Table, bar: Bar) -> None:
        super().__init__(table.listening)
        self.table, self.bar = table, bar

    def answer(self, seat: int, rule: str, choices: Sequence[Any], about: object, window: bool) -> Any:
        if seat == self.bar.seat:
            choices = [choice for choice in choices if not self.bar.forbids(about, choice)]
        return self.table.ask(seat, rule, choices, about, window)

    def die(self, sides: int, low: int, left: int, rule: str, why: str, by: int | None) -> int:
        return self.table.die(sides, low, left, rule, why, by)

    def select(self, things: Sequence[Any], rule: str) -> Any:
        return self.table.select(things, rule)

    def deal(self, pile: Pile[Any], hand: Hand[Any], rule: str) -> Any:
        return self.table.deal(pile, hand, rule)

    def give(self, card: Any, source: Pile[Any], hand: Hand[Any]) -> None:
        self.table.give(card, source, hand)

    def hear(self, audience: Sequence[int] | None, rule: str, line: Callable[..., str], facts: Any) -> None:
        self.table.hear(audience, rule, line, facts)


class Counted(Bot):
    """Counts the questions in which another bot has a real choice."""

    def __init__(self, bot: Bot, sample: "Sample") -> None:
        super().__init__(bot.luck)
        self.bot, self.sample, self.needs_match = bot, sample, bot.needs_match

    def index(self, game: AnyGame, state: Any, ask: Ask) -> int:
        self.sample.questions += 1
        return self.bot.index(game, state, ask)

    def decide(self, session: Session, deadline: float | None = None) -> str:
        self.sample.questions += 1
        return self.bot.decide(session, deadline)


class Sample:
    def __init__(self, seats: int, options: Mapping[str, object]) -> None:
        self.seats, self.options = seats, GAME.configure(seats, options)
        self.games = self.rounds = self.questions = self.shared = 0
        self.actions: Counter[str] = Counter()
        self.reasons: Counter[str] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.played: Counter[str] = Counter()  # This and the next two are games, by template.
        self.won: Counter[str] = Counter()
        self.used: Counter[str] = Counter()
        self.tactics: Counter[str] = Counter()  # Games.
        self.heard: set[tuple[str, str]] = set()  # In this game.

    def hear(self, rule: str, kind: str, facts: Any) -> None:
        if kind in ("starts_building", "starts_editing"):
            self.actions["build" if kind == "starts_building" else "edit"] += 1
        elif kind == "strikes" and facts[3] is Cause.ACTION:
            self.actions["attack"] += 1
        self.heard.add((rule, kind))

    def play(self, bots: Sequence[Bot], seed: int, game: AnyGame = GAME) -> tuple[int, ...]:
        """Adds one game, and gives its winners."""
        playout = Playout(game, self.options, [Counted(bot, self) for bot in bots], seed, self.hear)
        result = playout.play()
        assert result is not None
        wiki: Wiki = playout.state
        self.games += 1
        self.rounds += wiki.round()
        self.reasons[result.reason] += 1
        self.seat_wins.update(result.winners)
        self.shared += len(result.winners) > 1
        self.played.update(troper.template for troper in wiki.tropers)
        self.won.update(wiki.tropers[seat].template for seat in result.winners)
        self.used.update({POWERS[line] for line in self.heard & POWERS.keys()})
        self.tactics.update({TACTICS[line] for line in self.heard & TACTICS.keys()})
        self.heard.clear()
        return result.winners

    def by_template(self, counts: Counter[str]) -> dict[str, float]:
        return {name: counts[name] / self.played[name] for name in TEMPLATES if self.played[name]}


def among_equals(seats: int, options: Mapping[str, object], bot: str, games: int, seed: int) -> Sample:
    sample = Sample(seats, options)
    for number in range(games):
        each = child_seed(seed, number)
        sample.play([seat_bot(bot, seat, each) for seat in range(seats)], each)
    return sample


def row(title: str, shares: Sequence[float]) -> None:
    print(f"  {title}: {', '.join(f'{share:.1%}' for share in shares)}", flush=True)


def equals(seats: int, options: Mapping[str, object], bot: str, games: int, seed: int) -> bool:
    sample = among_equals(seats, options, bot, games, seed)
    actions = [sample.actions[action] / sample.actions.total() for action in ACTIONS]
    endings = [sample.reasons[reason] / games for reason in ("wins", "zone", "limit")]
    by_seat = [sample.seat_wins[seat] / games for seat in range(seats)]
    wins, powers = sample.by_template(sample.won), sample.by_template(sample.used)
    gaps = {name: share - sum(wins.values()) / len(wins) for name, share in wins.items()}
    minutes = sample.questions / games * SECONDS_A_QUESTION / 60
    print(f"  {sample.rounds / games:.1f} rounds, {minutes:.0f} minutes")
    row("Build, attack, edit", actions)
    row("By MoW, the Zone, the limit", endings)
    row("Wins by seat", by_seat)
    row("Shared wins", [sample.shared / games])
    for tactic in dict.fromkeys(TACTICS.values()):
        row(f"Games in which {tactic}", [sample.tactics[tactic] / games])
    for name, gap in gaps.items():
        print(f"  {TEMPLATES[name].name}: {100 * gap:+.1f} points from the mean, power used in {powers[name]:.1%}")
    targets = {
        "actions": min(actions) >= 0.15,
        "endings": min(endings[:2]) >= 0.2,
        "seats": max(by_seat) - min(by_seat) <= 0.05,
        "templates": max(map(abs, gaps.values())) <= 0.07,
        "powers": min(powers.values()) > 0.5,
        "length": seats != 4 or 25 <= minutes <= 45,
    }
    print(f"  Missed: {', '.join(name for name, met in targets.items() if not met) or 'nothing'}")
    return all(targets.values())


def barred(seats: int, options: Mapping[str, object], bot: str, games: int, seed: int, first: int = 0) -> bool:
    """The barred troper takes each seat in turn, and is compared with the mean of its free rivals in the same game."""
    losses = []
    for title, bars in list(BARS.items())[first:]:
        sample, own, gaps = Sample(seats, options), 0, []
        for number in range(games):
            each, seat = child_seed(seed, number), number % seats
            bots = [seat_bot(bot, other, each) for other in range(seats)]
            winners = sample.play(bots, each, Bar(seat, *bars).game())
            won = seat in winners
            own += won
            gaps.append((len(winners) - won) / (seats - 1) - won)
        loss = sum(gaps) / games
        margin = 1.96 * (sum((gap - loss) ** 2 for gap in gaps) / (games - 1) / games) ** 0.5
        print(f"  {title}: wins {own / games:.1%}, {100 * loss:.1f} ± {100 * margin:.1f} points less", flush=True)
        losses.append((loss, margin))
    return all(loss > margin for loss, margin in losses) and losses[-1][0] >= 0.1


MEASURES = {"equals": equals, "barred": barred, "neither": partial(barred, first=-1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=MEASURES)
    parser.add_argument("--seats", type=lambda text: [int(each) for each in text.split(",")], default=GAME.seats)
    parser.add_argument("--option", type=lambda text: text.partition("=")[::2], action="append", default=[])
    parser.add_argument("--preset", default="edit-war")
    parser.add_argument("--bot", default="sensible")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    print(f"{arguments.games:,} games of each kind, from seed {arguments.seed}")
    met = []
    for seats in arguments.seats:
        # Templates are dealt, so that each is measured in every seat and against every other.
        options = {**preset_options(GAME, GAME.check_seats(seats), arguments.preset), "choose_templates": False}
        options |= dict(arguments.option)
        print(f"{seats} seats")
        met.append(MEASURES[arguments.what](seats, options, arguments.bot, arguments.games, arguments.seed))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
