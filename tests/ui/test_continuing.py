from game.files.autosaves import Autosaves
from game.files.resuming import resumable
from game.files.saves import Capture
from game.ui.scenes.menu import MenuScene
from tests.saves.battles import play, played
from tests.ui.conftest import open_window


def test_continue_says_that_it_has_passed_over_a_damaged_autosave():
    keeper, battle = Autosaves(), played(fog=False)
    for _ in range(2):
        keeper.write(Capture.of(play(battle)))
    (newest := resumable()).write_bytes(newest.read_bytes()[:-99])
    player = open_window(MenuScene)
    player.press("Continue")
    assert player.scene.rows[0].words.startswith(f"{newest}: this save is damaged")
    player.press("Go on from that")
    assert player.battle.history.orders[0] == battle.history.orders[0]
