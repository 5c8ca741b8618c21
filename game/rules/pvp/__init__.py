"""PVP-RP: location damage, movement points and facing, with units written as plain-text sheets."""

from game.engine.mechanics.fog import FOG, is_foggy
from game.engine.orders import End, Face, Move, React, Standing
from game.engine.ruleset import Ruleset
from game.engine.saved import saved_types
from game.rules.pvp import components, events, model, sheet, sight
from game.rules.pvp.aiming import FREE_AIM, RANDOM_LOCATION
from game.rules.pvp.body import outcome
from game.rules.pvp.citations import cite
from game.rules.pvp.display import actions, cards, parts, previews, sightlines
from game.rules.pvp.display.exchanges import PvpExchanges
from game.rules.pvp.impact import SCATTER
from game.rules.pvp.legality import NO_REPEAT_SECONDARY
from game.rules.pvp.luck import draws
from game.rules.pvp.orders import Adjust, Equip, Use, topics_of
from game.rules.pvp.referee import REFEREE
from game.rules.pvp.routes import gait_of
from game.rules.pvp.soundness import is_sound
from game.rules.pvp.steps import commands, facing, manual, moves, paying, terrain, turns, walking
from game.rules.pvp.tactics import plans
from game.rules.pvp.tactics.sketching import sketch
from game.rules.pvp.tactics.temper import STYLES

_STEPS = (commands, facing, manual, moves, paying, terrain, turns, walking)
_OPTIONS = {
    FOG: "A side knows only the enemies that its units can see.",
    FREE_AIM: "Any part can be aimed at, whatever the facing or cover.",
    RANDOM_LOCATION: "A die picks the part that is hit. Battles last far longer.",
    SCATTER: "A throw that misses goes off a tile or two away.",
    NO_REPEAT_SECONDARY: "Each Secondary can be used only once a move.",
}

RULESET = Ruleset(
    name="pvp-rp",
    title="PVP-RP",
    saved_types=saved_types(model.sheet, components, events, *_STEPS),
    is_sound=is_sound,
    verbs=(Move, Use, Equip, Face, End, React, Standing, Adjust),
    turn_orders=(turns.TIMELINE, turns.TEAMS),
    secret_turn_order=turns.TEAMS,
    options=tuple(_OPTIONS),
    option_help=tuple(_OPTIONS.items()),
    is_sheet=sheet.is_sheet,
    read_sheet=sheet.read_sheet,
    stock_unit="soldier",
    odds=sheet.accuracy_odds,
    opening=turns.opening,
    sees=sight.sees,
    watch=sight.watch,
    veil=sight.veil,
    conceals=is_foggy,
    gait=gait_of,
    outcome=outcome,
    topics=lambda view, unit: topics_of(view.get(unit, model.Sheet)),
    unit_fields=cards.unit_fields,
    coming=turns.coming,
    phases=cards.phases,
    card=cards.card,
    reach=actions.reach,
    actions=actions.actions,
    markers=actions.markers,
    unwatched=actions.unwatched,
    preview=previews.preview,
    outlook=PvpExchanges.outlook,
    menace=PvpExchanges.menace,
    arcs=sightlines.arcs,
    part_odds=parts.part_odds,
    blocker=sightlines.blocker,
    cite=cite,
    referee=REFEREE,
    write_sheet=sheet.write_sheet,
    draws=draws,
    plans=plans,
    styles=STYLES,
    sketch=sketch,
)
