"""What a game is written with. Its look is in `cards`, `scene` and `art`; `hexes` and `migrations` have helpers."""

from tablewright.engine.core.choices import Ask
from tablewright.engine.core.luck import Luck
from tablewright.engine.core.piles import Hand, Pile
from tablewright.engine.core.table import Table
from tablewright.engine.core.text import count, has_control_characters, listed, slug, who
from tablewright.engine.core.weighing import weigh
from tablewright.engine.errors import BadOption, described, quoted, suggestion
from tablewright.engine.files import decode_text
from tablewright.engine.game import Game, Orders, Preference, Ranges, Stretch, View, Vocabulary, open_view
from tablewright.engine.lines import briefly, detail, news
from tablewright.engine.measures import Measures
from tablewright.engine.options import (
    Builder,
    Flag,
    Number,
    Options,
    Preset,
    Roster,
    Text,
    Upgrade,
    Upload,
    Verdict,
    Word,
    Words,
)
from tablewright.engine.payoffs import Payoffs

__all__ = [
    "Ask",
    "BadOption",
    "Builder",
    "Flag",
    "Game",
    "Hand",
    "Luck",
    "Measures",
    "Number",
    "Options",
    "Orders",
    "Payoffs",
    "Pile",
    "Preference",
    "Preset",
    "Ranges",
    "Roster",
    "Stretch",
    "Table",
    "Text",
    "Upgrade",
    "Upload",
    "Verdict",
    "View",
    "Vocabulary",
    "Word",
    "Words",
    "briefly",
    "count",
    "decode_text",
    "described",
    "detail",
    "has_control_characters",
    "listed",
    "news",
    "open_view",
    "quoted",
    "slug",
    "suggestion",
    "weigh",
    "who",
]
