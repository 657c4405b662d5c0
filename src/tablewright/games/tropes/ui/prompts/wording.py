"""Phrases that prompts, labels and the scene share."""

from tablewright.engine import View, listed
from tablewright.games.tropes.components.board import ZONE
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Kind, Plus, Skill, Template
from tablewright.games.tropes.rules.building import finder
from tablewright.games.tropes.rules.edit_wars import at_stake, points, revert_total
from tablewright.games.tropes.rules.partners import share
from tablewright.games.tropes.state import FACE_DOWN, Web
from tablewright.games.tropes.view import Seen

ALTERS = {
    Alter.DOUBLE: "its own Surf is doubled",
    Alter.SCATTER: "at the start of every turn, one troper on it is thrown to a random built neighbour",
    Alter.LUMP: "the two pages add their Surf and share their neighbours",
    Alter.SNARE: "the next troper to enter skips its next turn",
    Alter.TOLL: "all but the attacher pay a third more to leave",
}


def sentence(text: str) -> str:
    """For our own words only: a page's name keeps the letter case that it was typed in."""
    return text[:1].upper() + text[1:]


def title(web: Web, at: int) -> str:
    return sentence(web.name(at)) if web.sites[at].page == FACE_DOWN else web.name(at)


def power(web: Web, template: Template) -> str:
    """TV78."""
    wide = template.lump_price and web.settings.wide_merge
    return f"Leaves lumped pages, and any with a card on, for {template.lump_price}." if wide else template.text


def stakes(view: View[Seen], at: int) -> list[str]:
    """TV74, TV75: what the active troper could score by editing a page."""
    web = view.state.web
    gain = points(web, web.active, at)
    found = [f"a card here gains {gain} MoW"] if gain else []
    totals = [revert_total(web, at, each) for each in web.sites[at].cards if at_stake(web, web.active, each)]
    return found + ([f"a revert at {min(totals)} steals 1 MoW"] if totals else [])


def own_hand(view: View[Seen]) -> list[str]:
    return [] if view.seat is None else view.state.known[view.seat]


def spare_edit(view: View[Seen]) -> int:
    return sum(CARDS[card].value for card in own_hand(view) if CARDS[card].kind is Kind.EDIT)


def build_chance(web: Web, at: int, total: int) -> float:
    if at == ZONE or web.sites[at].page != FACE_DOWN:
        return float(total >= web.cost(at))
    pages = web.unrevealed()
    return sum(page.cost + web.settings.extra_cost(at) <= total for page in pages) / len(pages)


def build_must_fail(view: View[Seen], at: int) -> bool:
    """With nobody to invite and no marker to take a card with, the hand is all the help there is."""
    web = view.state.web
    troper = web.tropers[web.active]
    guests = [seat for seat in web.on(troper.at) if seat != web.active and not web.tropers[seat].skips_play]
    most = web.build_edit(web.active, at) + spare_edit(view)
    return not (guests or troper.markers or build_chance(web, at, most))


def build_odds(view: View[Seen], at: int) -> str:
    web, spare = view.state.web, spare_edit(view)
    edit = web.build_edit(web.active, at)
    if build_must_fail(view, at):
        cost = web.cost(at) if at == ZONE or web.sites[at].page != FACE_DOWN else "more"
        return f"Must fail: you can reach only {edit + spare}, and it costs {cost}"
    if at == ZONE or web.sites[at].page != FACE_DOWN:
        cards = f", and your Edit cards could add {spare}" if spare and edit < web.cost(at) else ""
        return f"Costs {web.cost(at)}; your Edit is {edit}{cards}"
    alone, boosted = build_chance(web, at, edit), build_chance(web, at, edit + spare)
    cards = f", {boosted:.0%} with your Edit cards" if boosted > alone else ""
    return f"{alone:.0%} with your Edit of {edit}{cards}"


def attack_odds(view: View[Seen], seat: int, weapon: str, target: int, evadable: bool) -> str:
    web = view.state.web
    attack, defend = web.skill(seat, Skill.ATTACK) + web.force(seat, weapon), web.skill(target, Skill.DEFEND)
    bank = web.tropers[seat].bank if CARDS[weapon].plus is Plus.BANK else 0
    most = attack + bank + web.reserve(seat, weapon)
    outcome = f"hits unless a Defend card adds {most - defend}" if most > defend else "a miss"
    parts = [f"{attack}{f' (up to {most})' if most > attack else ''} against Defend {defend}: {outcome}"]
    if evadable and (evades := web.tropers[target].powers().evades):
        parts.append(f"{evades}% to be evaded")
    if ward := web.ward(target):
        parts.append(f"beware the {CARDS[ward].name}")
    return "; ".join(parts)


def terms(view: View[Seen], guest: int) -> str:
    """What each side gains if the guest joins the work in hand, in the words of whichever of them is looking."""
    web = view.state.web
    work = web.current_work()

    def name(seat: int) -> str:
        return "you" if seat == view.seat else view.names[seat]

    def does(seat: int, verb: str) -> str:
        return f"{name(seat)} {verb}{'' if seat == view.seat else 's'}"

    adds = share(web, work, guest)
    total = f"That adds {adds} Edit, for {work.total + adds}"
    if not work.building:
        spends = f"{total}, which {does(web.active, 'spend')} at will."
        return (
            f"{spends} For it {does(guest, 'gain')} nothing, and if the page is changed {does(guest, 'skip')} a Play."
        )
    total += f" against a cost of {web.cost(work.at)}."
    if work.at == ZONE:
        return f"{total} If it is built, {listed([name(seat) for seat in [*work.crew, guest]])} share the win."
    lucky = finder(web, [web.active, guest])
    gains = f"If it is built you each gain 1 MoW and move there, {does(lucky, 'take')} any item"
    winners = [name(seat) for seat in (web.active, guest) if web.tropers[seat].mow + 1 >= web.settings.mow_target]
    decisive = f" That would win the game for {listed(winners)}." if winners else ""
    return f"{total} {gains}, and {does(guest, 'skip')} the next Play.{decisive}"
