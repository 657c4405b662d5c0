"""A hint, and the review of a player's choices, in words."""

from collections.abc import Mapping

from tablewright.bots import advise, review_decisions
from tablewright.bots.search.decisions import SECONDS, Split, Verdict
from tablewright.bots.search.estimates import EVALUATED, PLAYED_OUT, UNFITTED
from tablewright.bots.search.hints import BEST, EQUAL, UNCLEAR, UNTRIED, WORSE
from tablewright.cli.play import display, info_commands
from tablewright.cli.terminal import Terminal
from tablewright.engine.core.text import count
from tablewright.engine.errors import IllegalChoice, quoted
from tablewright.engine.payoffs import Payoffs
from tablewright.engine.play.bot import open_question
from tablewright.engine.play.conceding import is_conceded
from tablewright.engine.play.session import Session
from tablewright.engine.play.views import game_view, label_of

_MOST_HINTS = 6
_STANDINGS = {BEST: "best", EQUAL: "about equal", UNCLEAR: "unclear", WORSE: "worse", UNTRIED: "not tried"}
_SOURCES = {
    PLAYED_OUT: "The figures come from bots playing to the end.",
    EVALUATED: "The figures come from bots playing a little way on, and an estimate of the position there.",
    UNFITTED: "There are no figures, since the bots' estimates were not fitted for these seats and options.",
}


def hint(terminal: Terminal, session: Session, keys: Mapping[str, str]) -> None:
    """`keys` has what to type for the choices that the menu numbers."""
    ask, payoffs, advice = open_question(session), session.setup.payoffs(), advise(session)
    view, choices = game_view(session, ask.seat), dict(zip(ask.ids(), ask.choices, strict=True))
    if advice.stakes:
        terminal.say(f"At stake: {advice.stakes}.")
    figures = f"Your {'expected payoff' if payoffs else 'chance of winning'}, roughly"
    terminal.say(f"{'Your choices' if advice.source == UNFITTED else figures}, with the best choice first:")
    for each in advice.hints[:_MOST_HINTS]:
        label = label_of(session.game, view, choices[each.choice]).text
        figure = "-" if advice.source == UNFITTED else _worth(each.chance, payoffs)
        typed = (each.choice.isdecimal() and keys.get(each.choice)) or each.choice  # A number means the menu's.
        words = f"{label} (type {typed}): {_STANDINGS[each.standing]}"
        info_commands.commands(terminal, {f"{figure:>{6 if payoffs else 4}}": words})
    if len(advice.hints) > _MOST_HINTS:
        terminal.say(f"  ...and {len(advice.hints) - _MOST_HINTS} more.", "dim")
    terminal.say(_SOURCES[advice.source], "dim")


def review(terminal: Terminal, session: Session, player: int | None) -> int | None:
    """Of this player, counted from 1, or else of each person. Gives the decision to try again, if one is chosen."""
    if session.result is None:
        raise IllegalChoice("A game can be reviewed only once it is over. Go on with it by 'tablewright resume'.")
    if player is not None and not 1 <= player <= session.seats:
        raise IllegalChoice(f"This game has players 1 to {session.seats}, not {quoted(player)}.")
    decisions: dict[str, int] = {}
    for seat in [player - 1] if player else session.setup.humans() or [0]:
        terminal.say(f"Going over the choices of {session.names[seat]}, for up to {SECONDS:g} seconds...", "bold")
        _tell(terminal, session, review_decisions(session, seat), decisions)
    while decisions and terminal.interactive:
        try:
            typed = terminal.read("Type a number to try again from there, or press Enter to leave. ").strip()
        except (KeyboardInterrupt, EOFError):
            return None
        if not typed or typed in decisions:
            return decisions.get(typed)
    return None


def _tell(terminal: Terminal, session: Session, verdict: Verdict, decisions: dict[str, int]) -> None:
    """Each mistake is added to `decisions`, under its number."""
    payoffs = session.setup.payoffs()
    if verdict.split:
        _tell_split(terminal, session, verdict.split)
    for each in verdict.mistakes:
        number = str(len(decisions) + 1)
        decisions[number] = each.decision
        cost = "" if verdict.source == UNFITTED else f" It cost about {_change(each.cost, payoffs).lstrip('+')}."
        words = f"Chosen: {each.chosen_label.text}. Better: {each.better_label.text}.{cost}"
        info_commands.commands(terminal, {number: f"Turn {each.turn}. {each.prompt} {words}"})
    if not verdict.mistakes:
        terminal.say("No choice was found to be clearly worse than another.")
    looked = count(verdict.decisions, "decision")
    if verdict.examined < verdict.decisions:
        looked = f"A random {verdict.examined} of {looked}"
    how = "judged by what the player knew then, as if bots played every seat from there"
    terminal.say(f"{looked}, {how}. {_SOURCES[verdict.source]}", "dim")


def _tell_split(terminal: Terminal, session: Session, split: Split) -> None:
    payoffs, baseline = session.setup.payoffs(), "the sensible bot's" if session.game.sensible else "random ones"
    doubt = _change(2 * split.error, payoffs).lstrip("+")
    info_commands.commands(
        terminal,
        {
            "At the start": _worth(split.start, payoffs),
            "Choices": f"{_change(split.choices, payoffs)} beside {baseline}, give or take {doubt}",
            "Luck": _change(split.luck, payoffs) + ", with the others' play" * (session.seats > 1),
            "When play stopped" if is_conceded(session.result) else "At the end": _worth(split.end, payoffs),
        },
    )


def _worth(share: float | None, payoffs: Payoffs | None) -> str:
    if share is None:
        return "?"
    return display.payoff_text(payoffs.at(share), payoffs.least < 0) if payoffs else f"{share:.0%}"


def _change(share: float, payoffs: Payoffs | None) -> str:
    if payoffs:
        return display.payoff_text(share * (payoffs.most - payoffs.least), True)
    points = round(100 * share)
    return f"{'+' if points > 0 else '-' * (points < 0)}{count(abs(points), 'point')}"
