"""Set-up, and the order of a turn. A step is one turn."""

from typing import Final

from tablewright.engine import Table
from tablewright.games.tropes import story
from tablewright.games.tropes.components.board import ADJACENT
from tablewright.games.tropes.components.cards import CARDS
from tablewright.games.tropes.components.effects import Alter, Ready
from tablewright.games.tropes.components.templates import ANY, TEMPLATES
from tablewright.games.tropes.rules.admin import admin_roll
from tablewright.games.tropes.rules.building import build, turn_over
from tablewright.games.tropes.rules.editing import detach, edit, free_attach
from tablewright.games.tropes.rules.fighting import attacks, fight
from tablewright.games.tropes.rules.holdings import discard, draw
from tablewright.games.tropes.rules.markers import cash_markers
from tablewright.games.tropes.rules.moving import move_phase
from tablewright.games.tropes.rules.places import wander
from tablewright.games.tropes.rules.questions import BUILD, EDIT, END, Topic
from tablewright.games.tropes.rules.rewinds import redone
from tablewright.games.tropes.state import HAND_LIMIT, Cause, Wiki

OPENING_HAND: Final = 4


def setup(wiki: Wiki, table: Table) -> None:
    """TV2, TV3, TV79. TV72: a shared home is turned over once."""
    settings = wiki.settings
    for home in dict.fromkeys([troper.home for troper in wiki.tropers]):
        turn_over(wiki, table, home, "TV2")
        wiki.sites[home].built = True
    free = [template for template in TEMPLATES if template not in settings.templates + settings.left_out]
    for seat, template in enumerate(settings.templates):
        wiki.active = seat
        if template == ANY:
            choosing = settings.choose_templates
            template = table.ask(seat, "TV2", list(free), Topic.TEMPLATE) if choosing else table.pick(free, "TV2")
            free.remove(template)
        troper = wiki.tropers[seat]
        troper.template, troper.skills = template, settings.skills(template)
        table.tell("TV2", story.signs_in, seat, template, wiki.name(troper.home))
    for seat in range(len(wiki.tropers)):
        draw(wiki, table, seat, opening_hand(wiki, seat), "TV3")
    wiki.turn, wiki.active = 1, 0


def opening_hand(wiki: Wiki, seat: int) -> int:
    """TV3. TV77: `late_cards` go round backwards from the last seat, missing out the first."""
    last = len(wiki.tropers) - 1
    return OPENING_HAND + len([card for card in range(wiki.settings.late_cards) if last - card % last == seat])


def turn(wiki: Wiki, table: Table) -> None:
    """TV8, TV9."""
    begin_turn(wiki, table)
    scatter(wiki, table)
    draw_phase(wiki, table)
    if wiki.settings.admin:
        admin_roll(wiki, table)
    if wiki.may_move:
        move_phase(wiki, table)
    if wiki.may_play:
        play_phase(wiki, table)
        if wiki.settings.free_attach:
            free_attach(wiki, table)
    end_turn(wiki, table)


def begin_turn(wiki: Wiki, table: Table) -> None:
    """TV15: skips fall due. TV48, TV56: weapons are ready again. TV58: markers may be cashed."""
    seat, troper = wiki.active, wiki.tropers[wiki.active]
    wiki.may_move, wiki.may_play, wiki.pace = not troper.skips_move, not troper.skips_play, 0
    troper.skips_move = troper.skips_play = False
    for site in wiki.sites:
        for attached in site.cards:
            attached.clearing = attached.caught == seat
    for other in wiki.tropers:
        if other.used:
            other.used = [name for name in other.used if not _ready_again(name, other is troper)]
    table.tell("TV9", story.turn_begins, seat, wiki.round())
    if not (wiki.may_move and wiki.may_play):
        table.tell("TV15", story.skips, seat, not wiki.may_move, not wiki.may_play)
    for each in wiki.clockwise():
        cash_markers(wiki, table, each)


def _ready_again(name: str, own_turn: bool) -> bool:
    ready = CARDS[name].ready
    return ready is Ready.ANY_TURN or (ready is Ready.OWN_TURN and own_turn)


def scatter(wiki: Wiki, table: Table) -> None:
    """TV26: hexes are numbered by q and then r, which is the order that they resolve in."""
    for at, site in enumerate(wiki.sites):
        attached = site.altered(Alter.SCATTER)
        if attached is not None and wiki.on(at) and wiki.built(ADJACENT[at]):
            rule = CARDS[attached.card].rule
            wander(wiki, table, table.pick(wiki.on(at), rule), rule)


def draw_phase(wiki: Wiki, table: Table) -> None:
    """TV63, TV64."""
    powers, extra = wiki.tropers[wiki.active].powers(), wiki.site_of(wiki.active).effects().draws
    rule = powers.rule if powers.draws > 1 else "TV64" if extra else "TV8"
    draw(wiki, table, wiki.active, powers.draws + extra, rule)


def play_phase(wiki: Wiki, table: Table) -> None:
    """TV8: one action. TV51: after a wasted one, perhaps another."""
    seat = wiki.active
    while wiki.may_play:
        cash_markers(wiki, table, seat)
        start = wiki.tropers[seat].at
        pages = [(BUILD, at) for at in wiki.buildable(start)] + [(EDIT, at) for at in wiki.editable(start)]
        choices: list[tuple[str, int] | str] = [*pages, *attacks(wiki, seat, wiki.clockwise()), END]
        choice = table.ask(seat, "TV8", choices, Topic.PLAY, window=not pages)
        if isinstance(choice, str):
            table.tell("TV9", story.passes, seat)
            break
        action, aim = choice
        if action == BUILD:
            worked = build(wiki, table, aim)
        elif action == EDIT:
            worked = edit(wiki, table, aim)
        else:
            target, aim = aim, wiki.tropers[aim].at
            worked = fight(wiki, table, seat, target, action, Cause.ACTION)
        if worked or not redone(wiki, table, start, aim):
            break
    wiki.may_play = False


def end_turn(wiki: Wiki, table: Table) -> None:
    """TV9: the hand limit. TV28: a snare goes with the turn that it cost. TV7: the round limit."""
    seat, hand = wiki.active, wiki.hands[wiki.active]
    while len(hand) > HAND_LIMIT:
        card = table.ask(seat, "TV9", hand.kinds(), Topic.HAND_LIMIT, window=True)
        discard(wiki, table, seat, card)
        table.tell("TV9", story.discards, seat, card)
    for at, site in enumerate(wiki.sites):
        snare = site.altered(Alter.SNARE)
        if snare is not None and snare.clearing:
            detach(wiki, at, snare)
            table.tell(CARDS[snare.card].rule, story.cleans_up, seat, snare.card, wiki.name(at))
    if wiki.turn >= wiki.settings.round_limit * len(wiki.tropers):
        most = max([troper.mow for troper in wiki.tropers])
        leaders = [other for other, troper in enumerate(wiki.tropers) if troper.mow == most]
        table.tell("TV7", story.time_is_up, wiki.round(), leaders, most)
        table.end(leaders, "limit")
    wiki.turn, wiki.active, wiki.pace = wiki.turn + 1, (seat + 1) % len(wiki.tropers), 0
