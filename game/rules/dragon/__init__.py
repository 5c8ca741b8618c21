"""Dragon Dice RPG: icon dice, spells and dragons."""

from game.engine.mechanics.fog import is_foggy, sees_all_round, unwatched_ground, watch_all_round
from game.engine.orders import End, Move, React, Standing
from game.engine.ruleset import Ruleset
from game.engine.saved import saved_types
from game.rules.dragon import components, events, options, sheet
from game.rules.dragon.citations import cite
from game.rules.dragon.display import actions, cards, previews, turns
from game.rules.dragon.display.exchanges import DiceExchanges
from game.rules.dragon.dragons import gait_of
from game.rules.dragon.legality import TOPICS
from game.rules.dragon.luck import draws
from game.rules.dragon.model import codex, fighter
from game.rules.dragon.orders import Attack, Cast, Charge, Conjure, Shoot, Stand, Teleport
from game.rules.dragon.referee import REFEREE
from game.rules.dragon.secrets import veil
from game.rules.dragon.soundness import is_sound
from game.rules.dragon.steps import acting, attacks, casting, death, effects, picking, rampage, rounds, sending, walking
from game.rules.dragon.tactics import plans
from game.rules.dragon.tactics.sketching import sketch
from game.rules.dragon.tactics.temper import STYLES

_STEPS = (acting, attacks, casting, death, effects, picking, rampage, rounds, sending, walking)

RULESET = Ruleset(
    name="dragon-dice",
    title="Dragon Dice RPG",
    saved_types=saved_types(codex, fighter, components, events, *_STEPS),
    is_sound=is_sound,
    verbs=(Move, Attack, Charge, Shoot, Conjure, Cast, Stand, Teleport, End, React, Standing),
    options=tuple(options.HELP),
    option_help=tuple(options.HELP.items()),
    is_sheet=sheet.is_sheet,
    read_sheet=sheet.read_sheet,
    stock_unit="footman",
    is_cards=sheet.is_cards,
    read_cards=sheet.read_cards,
    read_trial=sheet.read_trial,
    hazard_scale=10,
    regions=sheet.REGIONS,
    opening=rounds.opening,
    sees=sees_all_round,
    watch=watch_all_round,
    veil=veil,
    conceals=is_foggy,
    gait=gait_of,
    outcome=rounds.outcome,
    topics=lambda view, unit: TOPICS,
    unit_fields=cards.unit_fields,
    coming=turns.coming,
    phases=turns.phases,
    card=cards.card,
    reach=actions.reach,
    actions=actions.actions,
    markers=actions.markers,
    unwatched=unwatched_ground,
    preview=previews.preview,
    outlook=DiceExchanges.outlook,
    menace=DiceExchanges.menace,
    cite=cite,
    referee=REFEREE,
    write_sheet=sheet.write_sheet,
    draws=draws,
    plans=plans,
    styles=STYLES,
    sketch=sketch,
)
