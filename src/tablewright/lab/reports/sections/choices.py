"""A report's sections on broken choices: those worth nothing or always best, and questions that decide nothing."""

from collections import Counter

from tablewright.engine.core.text import count, listed
from tablewright.engine.game import AnyGame
from tablewright.engine.rulebook import rules
from tablewright.lab import statistics
from tablewright.lab.choices.census import Census
from tablewright.lab.choices.kinds import commonest, kinds_of
from tablewright.lab.choices.testing import FEWEST_PAIRS, HabitTests, Trial
from tablewright.lab.choices.watching import Topic
from tablewright.lab.plan import Plan
from tablewright.lab.reports.figures import Bar, Bars, Finding, NameList, Section
from tablewright.lab.wording import PAYOFF, POINTS, cited, figure, gist, many, seat_name, sentence, stated

_MOST_FINDINGS = 3  # Of gains, and again of choices that are worth nothing.
_MOST_NAMED = 3
_NEARLY_ALWAYS, _AT_LEAST = 0.97, 0.9  # The share of one answer, and the low end of its interval.


def habits(game: AnyGame, plan: Plan, census: Census, tests: HabitTests, budget: int) -> Section:
    section = Section("choices", "Choices taken away, or always taken")
    trials, form = tests.trials, PAYOFF if game.payoffs else POINTS
    if not trials:
        section.note = "No question offered choices of two kinds."
        if tests.untested:
            section.note = f"A limit of {many(budget)} is too few to test any choice. Play more games."
        return section
    who = "All the players keep" if game.cooperative and len(plan.players) > 1 else "One seat keeps"
    untested = f" {sentence(count(tests.untested, 'rarer kind'))} of choice went untested." * bool(tests.untested)
    section.note = (
        f"{who} a habit: never taking a kind of choice unless forced, or always taking it. Each game is also played "
        f"without the habit, from the same seed. {sentence(many(len(trials), 'habit'))} took "
        f"{many(census.games + tests.played)}, of at most {budget:,}. The intervals allow for how many were tried: all "
        "hold together 19 times in 20. A bot does not plan around its habit, and a choice that bots use badly will "
        "look worthless."
    ) + untested

    ranked = sorted(trials, key=lambda trial: -trial.change.value)
    gains, dead = [trial for trial in ranked if trial.gains], list(filter(tests.is_dead, trials))
    random = " These players choose at random." * (set(plan.players) == {"random"})
    for some, write in ((gains, _gain), (dead, _dead)):
        for trial in _distinct(some)[:_MOST_FINDINGS]:
            headline, detail = write(game, trial)
            section.findings.append(Finding(headline, detail + _failures(trial) + random))
    if not section.findings:
        unsure = sum(not (trial.loses or trial.is_free) for trial in trials)
        detail = f"The bots tried {count(len(trials), 'way')} of playing, such as never taking one kind of choice."
        detail += f" For {unsure}, these games are too few to tell whether it costs anything." * bool(unsure)
        detail += untested
        section.findings.append(Finding("No choice is shown to be worthless, or always best.", detail))

    note = f"The change in {'payoff' if game.payoffs else 'wins, in percentage points'}. n is the pairs of games."
    plots = {
        "Shown to gain": gains,
        "Shown to cost little or nothing": [trial for trial in ranked if trial in dead or _is_even(trial)],
        "Shown to cost something": [trial for trial in ranked if trial.loses and trial not in dead],
        "Too few games to tell": [trial for trial in ranked if not (trial.gains or trial.loses or trial.is_free)],
    }
    for title, some in plots.items():
        bars = [Bar(_label(game, each), each.change, not (each.gains or each.loses or each in dead)) for each in some]
        section.figures += [Bars(title, note, bars, form, 0)] * bool(bars)
    book, named = rules(game), sorted({topic[0] for trial in trials for topic in trial.candidate.topics})
    if items := [(rule, gist(book[rule])) for rule in named if rule in book]:
        section.listings.append(NameList("The rules named here", "", items))
    return section


def _is_even(trial: Trial) -> bool:
    return trial.is_free and not (trial.gains or trial.loses)


def _distinct(trials: list[Trial]) -> list[Trial]:
    """One of a question's habits can imply others, so only its first "always" and its first "never" are told."""
    found: dict[object, Trial] = {}
    for trial in trials:
        own = trial.candidate
        key = (*own.topics, bool(own.always)) if trial.gains or not trial.swayed else own.habit
        found.setdefault(key, trial)
    return list(found.values())


def _habit(game: AnyGame, trial: Trial, always: bool) -> str:
    """With "always" or "never" as asked, if it can be put that way."""
    own = trial.candidate
    always = bool(own.always) and (always or not own.never)
    words = f"{'always' if always else 'never'} choosing {(own.always if always else own.never)[0].name}"
    role = own.topics[0][2]
    return sentence(words) if role < 0 else f"For {seat_name(game, role)}, {words}"


def _rules(topics: list[Topic]) -> str:
    """One rule may ask several questions, which their `about` tells apart."""
    names = dict.fromkeys(f"{rule} ‘{about}’" if about else rule for rule, about, _ in topics)
    return f"rule{'s' * (len(names) > 1)} {listed(names)}"


def _where(game: AnyGame, topics: list[Topic]) -> str:
    """For a finding, which is read without the list of rules."""
    first, *others = dict.fromkeys(topic[0] for topic in topics)
    return cited(game, first) + f" and {count(len(others), 'other rule')}" * bool(others)


def _label(game: AnyGame, trial: Trial) -> str:
    always = trial.gains or any(kind.declines for kind in trial.candidate.never)
    return f"{_habit(game, trial, always)} ({_rules(trial.candidate.topics)}).{_failures(trial)}".removesuffix(".")


def _failures(trial: Trial) -> str:
    return f" {sentence(many(trial.failed))} then crashed or dragged on, and counted as lost." * bool(trial.failed)


def _change(game: AnyGame, trial: Trial) -> str:
    what = "The payoff changes" if game.payoffs else "Wins change"
    change = stated(trial.change, PAYOFF if game.payoffs else POINTS)
    where = _where(game, trial.candidate.topics)
    return f"{what} by {change}, in {trial.change.size:,} pairs of games. The choice comes under {where}."


def _gain(game: AnyGame, trial: Trial) -> Finding:
    return Finding(f"{_habit(game, trial, True)} {'pays' if game.payoffs else 'wins'} more.", _change(game, trial))


def _dead(game: AnyGame, trial: Trial) -> Finding:
    most = figure(-trial.change.low, PAYOFF if game.payoffs else POINTS).lstrip("+") + " points" * (not game.payoffs)
    detail = f"{_change(game, trial)} It costs at most {most}, though it changed an answer in {many(trial.altered)}."
    return Finding(f"{_habit(game, trial, False)} costs {'almost ' * trial.loses}nothing.", detail)


def formalities(game: AnyGame, census: Census) -> Section:
    note = (
        f"From {many(census.games)}. A question that nearly always gets one answer takes time and decides nothing. "
        "Either the other answers are poor, or the bots do not know their use."
    )
    section = Section("formalities", "Questions that decide nothing", note)
    found = []
    for topic, games in sorted(census.asked.items()):
        answers = Counter({answer: times for (each, answer), times in census.answers.items() if each == topic})
        answer = commonest(answers, "")
        part = answers[answer] / answers.total()
        # Answers within a game are not independent, so the sample is as large as its games, and no larger.
        low, high = statistics.wilson(part * games, games, statistics.stricter(len(census.asked)))
        if part >= _NEARLY_ALWAYS and low >= _AT_LEAST:
            texts = Counter({key[2]: n for key, n in census.answer_labels.items() if key[:2] == (topic, answer)})
            prompts = Counter({text: n for (each, text), n in census.prompts.items() if each == topic})
            prompt = f" (“{commonest(prompts, '')}”)" * bool(prompts)
            words = f"{sentence(_asked(game, [topic]))}{prompt} gets “{commonest(texts, answer)}”"
            found.append((answers.total(), Bar(words, statistics.Estimate(part, low, high, games))))
    bars = [bar for _, bar in sorted(found, key=lambda each: -each[0])]
    if bars:
        section.figures.append(Bars("How often it gets that answer", "n is the games in which it was asked.", bars))
        headline = (
            f"{sentence(count(len(bars), 'question'))} nearly always {'get' + 's' * (len(bars) == 1)} one answer."
        )
        each_game = sum(times for times, _ in found) / census.games
        detail = (
            f"{bars[0].label} {stated(bars[0].estimate)} of the time. Such questions come {each_game:.1f} times a game."
        )
        section.findings.append(Finding(headline, detail))
    else:
        section.note += " None is shown to be like that here."
    unused = [kind for kind in kinds_of(census) if not kind.taken and kind.offered >= FEWEST_PAIRS]
    if unused := [kind for kind in unused if not kind.declines]:
        items = [
            (sentence(kind.name), f"{_asked(game, kind.topics)}, offered {kind.offered:,} times") for kind in unused
        ]
        section.listings.append(NameList("Choices that were never taken", "", items))
        names = [f"{sentence(kind.name)}, under {_where(game, kind.topics)}." for kind in unused[:_MOST_NAMED]]
        names += [f"And {count(len(unused) - _MOST_NAMED, 'other')}."] * (len(unused) > _MOST_NAMED)
        headline = f"The bots never took {count(len(unused), 'kind')} of choice."
        section.findings.append(Finding(headline, f"{' '.join(names)} That is in {many(census.games)}."))
    return section


def _asked(game: AnyGame, topics: list[Topic]) -> str:
    role = topics[0][2]
    return _rules(topics) + ("" if role < 0 else f" for {seat_name(game, role)}")
