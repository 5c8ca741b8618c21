"""The Dark Order: five stats, training points, and one d20 for everything."""

from game.engine.mechanics.fog import FOG, unwatched_ground, watch_all_round
from game.engine.mechanics.obstacles import obstacle_markers
from game.engine.mechanics.roaming import gait_on_squares
from game.engine.orders import End, Move
from game.engine.rounds import last_side_standing
from game.engine.ruleset import Ruleset
from game.engine.saved import saved_types
from game.rules.darkorder import components, events, model, sheet
from game.rules.darkorder.citations import cite
from game.rules.darkorder.display import actions, cards, previews
from game.rules.darkorder.display.exchanges import DarkExchanges
from game.rules.darkorder.luck import draws
from game.rules.darkorder.orders import Attack, Cast, Hide, Search, Use
from game.rules.darkorder.referee import REFEREE
from game.rules.darkorder.soundness import is_sound
from game.rules.darkorder.steps import powers, stealth, turns, walking
from game.rules.darkorder.tactics import plans
from game.rules.darkorder.tactics.sketching import sketch
from game.rules.darkorder.tactics.temper import STYLES
from game.rules.darkorder.traits import conceals, sees

RULESET = Ruleset(
    name="dark-order",
    title="The Dark Order",
    saved_types=saved_types(model, components, events, powers, stealth, turns, walking),
    is_sound=is_sound,
    verbs=(Move, Attack, Cast, Use, Hide, Search, End),
    options=(FOG,),
    option_help=((FOG, "A side knows only the enemies within 12 squares and in sight of its units."),),
    is_sheet=sheet.is_sheet,
    read_sheet=sheet.read_sheet,
    stock_unit="crusader",
    is_cards=sheet.is_cards,
    read_cards=sheet.read_cards,
    read_trial=sheet.read_trial,
    read_people=sheet.read_people,
    hazard_scale=4,
    opening=turns.opening,
    sees=sees,
    watch=watch_all_round,
    conceals=conceals,
    gait=gait_on_squares,
    outcome=last_side_standing,
    unit_fields=cards.unit_fields,
    coming=cards.coming,
    phases=cards.phases,
    card=cards.card,
    reach=actions.reach,
    actions=actions.actions,
    markers=obstacle_markers,
    unwatched=unwatched_ground,
    preview=previews.preview,
    outlook=DarkExchanges.outlook,
    menace=DarkExchanges.menace,
    cite=cite,
    referee=REFEREE,
    write_sheet=sheet.write_sheet,
    draws=draws,
    plans=plans,
    sketch=sketch,
    styles=STYLES,
)
