"""The page of keys, with only those that do something in this battle."""

from game.engine.orders import Standing
from game.ui.app import App
from game.ui.director import Director
from game.ui.scenes.dialog import Dialog, Row


def help_dialog(app: App, director: Director) -> Dialog:
    rules, tableau, wording = director.match.battle.rules, director.tableau, director.wording
    aims = any(unit.takes_aim for unit in tableau.units.values())
    is_timed, facing = tableau.clock.second is not None, tableau.has_facing
    entries = {
        "Click a tile": f"Move there; its number is {wording.reach}. Hold Shift for a tile behind a figure.",
        "Click an enemy": "Attack as the pointer says." + " Click a part of its diagram to aim there." * aims,
        "Point": "See what any order would do before you give it.",
        "Right click": "Look at a unit without attacking, or put a command back.",
        "Arrows, Enter": "Move the cursor, and act on what is under it. U picks another floor.",
        "Tab": "The next target." + " N picks the next unit." * (not is_timed),
        "1 to 9": "Pick a command, or an entry of its list. Any more have their keys on their buttons.",
        "Q, E": "Aim at the part before or after." * aims,
        "R": "Repeat the last attack.",
        "I": "Step in: an attack repeats until its target falls, and this stops them all." * bool(rules.again),
        "F": "Turn to the next facing." * facing,
        "Space": wording.ending + ", facing the nearest enemy unless you chose" * facing + ".",
        "O": f"Change the unit's {wording.settings.lower()}." * (Standing in rules.verbs),
        "? or F4": "Ask the coach for three plans. 1 to 3 shows one, and Enter carries it out.",
        "/": "Type an order, such as: move 3,4 via 2,2",
        "Drag, W A S D": "Pan. The wheel, + and - zoom, and C shows the whole board.",
        "V": "Switch between the isometric view and the top view, where small corner numbers are heights.",
        "L": "Open the log. The wheel, Page Up and Page Down scroll it.",
        "Ctrl+Z, Y, S": "Undo, redo and save. Undo stops at a roll or a discovery, unless it is casual.",
        "F3": "Edit a unit, as the referee." * director.match.sitting.referee,
        "F2": "Survey the map: its levels, its terrain, and where a unit can get to.",
        "Esc": "Put a command back, or open the menu.",
    }
    return Dialog(app, "How to play", [Row(words, lead=keys) for keys, words in entries.items() if words], width=760)
