"""How to play, the tips, and the story of how a game ended."""

from tablewright.engine import Ask, Options, View, count, listed
from tablewright.engine.scene import Ending, Tip
from tablewright.games.tropes.options import ADMIN, CITATION, EDIT_WARS, FREE_ATTACH, MOW_TARGET, ZONE_COST
from tablewright.games.tropes.rules.questions import Topic, topic_of
from tablewright.games.tropes.view import Seen

_BY_TOPIC = {
    Topic.TEMPLATE: "Each has four skills and a power. Edit builds pages, which is the main way to score.",
    Topic.MOVE: "A page's Surf, its blue number, is the price of leaving it. Unspent Move is saved.",
    Topic.BOOST: "An Edit card adds the number in its corner. What is over makes the page slower to leave.",
    Topic.INVITE: "A partner adds their Edit to yours. In a build, you each gain 1 MoW.",
    Topic.MOVE_IN: "Moving on puts new pages next to you, to build in your next turn.",
    Topic.EDIT: "Editing scores nothing. It clears your own way, or slows a rival's.",
    Topic.FREE_CARD: "Attached, an Edit card slows whoever uses that page. Kept, it can pay for a build.",
    Topic.DEFEND: "A strike hits if it beats your Defend. Then the attacker may steal 1 MoW from you.",
    Topic.COUNTER: "A miss lets you strike back with a red card. A hit can steal 1 MoW.",
    Topic.CASH: "One marker takes a card from that troper. Three are worth 1 MoW.",
}
_IN_AN_EDIT_WAR = {
    Topic.TEMPLATE: "Each has four skills and a power. You score by building, editing and attacking.",
    Topic.EDIT: "A card gains 2 MoW on a rival's page, and 1 next to it. Reverting a rival's card steals 1.",
}
_EDIT_WAR = (
    "Edit to score: attach an Edit card to a page that a rival is on for 2 MoW, or next to for 1. Remove a rival's "
    "card, with Edit that covers its number plus the page's Surf, and you steal 1 MoW from them."
)


def how_to_play(seats: int, options: Options) -> list[str]:
    cited = f" Each card of yours on those six adds {options[CITATION]}." if options[CITATION] else ""
    extras = [_EDIT_WAR] * options[EDIT_WARS]
    extras += ["After your action you may attach one Edit card to a page for free."] * options[FREE_ATTACH]
    extras += ["Each turn the Admin rolls an encounter for you."] * options[ADMIN]
    return [
        f"Win by collecting {options[MOW_TARGET]} Made of Win points (MoW), or by building the Forbidden Zone in the "
        f"middle. It costs {options[ZONE_COST]} Edit, once the six pages around it are built.{cited} Tropers who "
        "build it together win together.",
        "Each turn you draw a card, Move, and Play one action. Your Move goes into a bank, and leaving a page costs "
        "its Surf, so a long page can take more than a turn to get out of.",
        "Build to score: turn over a page next to you, and if your Edit covers its cost you gain 1 MoW, any item "
        "under it, and a free step onto it. Edit cards and a partner on your page can make up a shortfall.",
        "Attack a troper on your page to steal a point, but a miss invites a counterattack. Or Edit a page, to "
        "shorten it, link it or booby-trap it.",
        *extras,
    ]


def tips(view: View[Seen], ask: Ask) -> list[Tip]:
    web, topic = view.state.web, topic_of(ask)
    if web.settings.edit_wars and topic in _IN_AN_EDIT_WAR:
        return [Tip(f"{topic}-war", _IN_AN_EDIT_WAR[topic])]
    found = [Tip(topic, _BY_TOPIC[topic])] if topic in _BY_TOPIC else []
    if topic is not Topic.PLAY:
        return found
    target = web.settings.mow_target
    aim = f"Build a dark page for 1 Made of Win point (MoW). Win with {target}, or by building the Zone."
    found = [
        Tip("aim", aim),
        Tip("chance", "A dark page's cost is hidden. It shows your chance before any Edit cards."),
    ]
    if web.settings.edit_wars:
        found.append(Tip("edit-war", "Editing scores too: attach an Edit card where a rival stands, for 2 MoW."))
    if len(web.on(web.tropers[ask.seat].at)) > 1:
        found.append(Tip("attack", "A red card attacks a troper on your page. A hit can steal 1 MoW."))
    if web.inner_ring_built() >= 3:
        zone = f"Once its six neighbours are built, {web.settings.zone_cost} Edit builds the Zone, and wins at once."
        found.append(Tip("zone", zone))
        if web.settings.citation:
            found.append(Tip("cite", f"Each card of yours next to the Zone adds {web.settings.citation} towards it."))
    return found


def ending(view: View[Seen]) -> Ending:
    web, result = view.state.web, view.result
    assert result is not None
    names, rounds = listed(view.names[seat] for seat in result.winners), count(web.round(), "round")
    best = max(web.tropers[seat].mow for seat in result.winners)
    how = {
        "zone": f"Building the Forbidden Zone wins at once, whatever the score. It took {rounds}.",
        "wins": f"{best} MoW settled it after {rounds}.",
        "limit": f"After all {rounds}, {best} MoW was the most.",
    }[result.reason]
    if rest := [seat for seat in range(len(web.tropers)) if seat not in result.winners]:
        rival = max(rest, key=lambda seat: web.tropers[seat].mow)
        how += f" Of the others, {view.names[rival]} had most, with {web.tropers[rival].mow} MoW."
    return Ending(f"{names} {'wins' if len(result.winners) == 1 else 'win'}", how)
