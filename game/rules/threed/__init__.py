"""The 3D RPG: four aptitudes, cards, and battles fought second by second."""

from game.engine.mechanics.fog import is_foggy, sees_all_round, unwatched_ground, watch_all_round
from game.engine.mechanics.roaming import gait_on_squares
from game.engine.orders import End, Move, React, Standing
from game.engine.rounds import last_side_standing
from game.engine.ruleset import Ruleset
from game.engine.saved import saved_types
from game.rules.threed import components, events, options, sheet
from game.rules.threed.citations import cite
from game.rules.threed.display import actions, cards, previews, ribbon
from game.rules.threed.display.exchanges import ConflictExchanges
from game.rules.threed.display.parts import part_odds
from game.rules.threed.luck import draws
from game.rules.threed.model import character
from game.rules.threed.orders import DESIRE, Attack, Drop, Set, Sprint, Take, Throw, Use, Wait
from game.rules.threed.referee import REFEREE
from game.rules.threed.secrets import veil
from game.rules.threed.soundness import is_sound
from game.rules.threed.steps import acting, harm, landing, rounds, tasks, walking
from game.rules.threed.tactics import plans
from game.rules.threed.tactics.sketching import sketch
from game.rules.threed.tactics.temper import STYLES

RULESET = Ruleset(
    name="3d-rpg",
    title="The 3D RPG",
    saved_types=saved_types(character, components, events, acting, harm, landing, rounds, tasks, walking),
    is_sound=is_sound,
    verbs=(Move, Attack, Throw, Use, Sprint, Wait, Drop, Take, Set, End, React, Standing),
    options=tuple(options.HELP),
    option_help=tuple(options.HELP.items()),
    is_sheet=sheet.is_sheet,
    read_sheet=sheet.read_sheet,
    stock_unit="spearman",
    is_cards=sheet.is_cards,
    read_cards=sheet.read_cards,
    read_trial=sheet.read_trial,
    opening=rounds.opening,
    sees=sees_all_round,
    watch=watch_all_round,
    veil=veil,
    conceals=is_foggy,
    gait=gait_on_squares,
    outcome=last_side_standing,
    topics=lambda view, unit: (DESIRE,),
    unit_fields=cards.unit_fields,
    coming=ribbon.coming,
    phases=cards.phases,
    card=cards.card,
    reach=actions.reach,
    actions=actions.actions,
    markers=actions.markers,
    unwatched=unwatched_ground,
    again=actions.again,
    preview=previews.preview,
    outlook=ConflictExchanges.outlook,
    menace=ConflictExchanges.menace,
    part_odds=part_odds,
    cite=cite,
    referee=REFEREE,
    write_sheet=sheet.write_sheet,
    draws=draws,
    plans=plans,
    styles=STYLES,
    sketch=sketch,
)
