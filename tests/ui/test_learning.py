"""The tutorial, and the manual in the game."""

import re

import pygame
import pytest

from game import ai
from game.board.space import Spot
from game.engine.foresight.outlooks import Citation
from game.files.manual import anchor_of, read_page
from game.files.shipped import DOCS
from game.ui.canvas import Canvas
from game.ui.manual.reader import ReaderScene
from game.ui.manual.typeset import Page

PAGES = sorted(path.stem for path in DOCS.glob("*.md"))


def test_a_pupil_who_does_as_told_meets_every_lesson_and_wins(menu):
    menu.press("Tutorial")
    tutor, met = menu.scene, []

    def aim():
        menu.hover(menu.pixel_of_button("part Neck"))
        menu.press("Next lesson")

    def finish():
        menu.key(pygame.K_ESCAPE)
        while menu.battle.decision:
            menu.press("part Neck") if menu.director.commander.targets() else menu.key(pygame.K_SPACE)
            menu.wait()

    deeds = {
        "Look before you step": lambda: menu.click_on(Spot(3, 5, 0)),
        "Aim": aim,
        "Fire": lambda: menu.press("part Neck"),
        "Escape": lambda: menu.click_on(Spot(2, 5, 0)),
        "Facing": lambda: menu.press("face east"),
        "End the move": lambda: menu.key(pygame.K_SPACE),
        "Ask why": lambda: menu.press(f"log {len(menu.director.animator.log) - 1}"),
        "Finish it": finish,
    }
    while (lesson := tutor.lesson) and lesson not in met:
        met.append(lesson)
        assert any(name.startswith(lesson.lights) for name in menu.buttons()), lesson.title
        deeds.get(lesson.title, lambda: menu.press("Next lesson"))()
        menu.wait()
    assert met == tutor.lessons
    assert menu.battle.view().outcome.winner == "blue" and menu.battle.view().clock.round <= 4
    assert menu.app.settings.tutorial_done


def test_a_step_to_a_tile_with_no_shot_does_not_pass_the_lesson(menu):
    menu.key(pygame.K_l)
    menu.key(pygame.K_n, pygame.K_n)
    menu.click_on(Spot(1, 7, 0))
    menu.wait()
    assert menu.scene.lesson.title == "Look before you step"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_keeps_its_words_within_its_width_and_its_links_lead_somewhere(name):
    blocks = read_page(name)
    page = Page(Canvas(pygame.Surface((1280, 720)), None), blocks, 870)
    letters = "".join(block.bullet + block.words for block in blocks)
    assert re.sub(r"\s", "", "".join(word.words for word in page.words)) == re.sub(r"\s", "", letters)
    assert max(word.rect.right for word in page.words) <= 880
    for target, _, anchor in {word.link.partition("#") for word in page.words if "#" in word.link}:
        assert anchor.strip("-") in [anchor_of(each.words) for each in read_page(target) if each.kind == "heading"]


@pytest.mark.parametrize("name", PAGES)
def test_every_heading_of_a_page_is_listed_beside_it(menu, name):
    menu.app.push(ReaderScene(menu.app, Citation(name)))
    menu.app.step(0)
    headings = [f"heading {block.words}" for block in read_page(name) if block.kind == "heading"]
    assert [button for button in menu.buttons() if button.startswith("heading ")] == headings[1:]


def test_an_example_in_a_page_keeps_its_lines():
    assert 'name = "The Long Road"' in [block.words for block in read_page("scenarios") if block.kind == "code"]


def test_a_link_is_followed_and_back_returns(menu):
    menu.app.push(reader := ReaderScene(menu.app, Citation("playing")))
    menu.app.step(0)
    link = next(name for name in menu.buttons() if name.startswith("link ") and "playing" not in name)
    menu.press(link)
    assert reader.page == link.split()[2].partition("#")[0]
    menu.key(pygame.K_BACKSPACE)
    assert reader.page == "playing"


@pytest.mark.parametrize("by_keys", [False, True])
def test_straight_after_a_move_the_target_is_aimed_at_and_enter_fires(menu, written, by_keys):
    menu.key(pygame.K_l)
    menu.key(pygame.K_UP, pygame.K_RIGHT, pygame.K_RETURN) if by_keys else menu.click_on(Spot(3, 5, 0))
    menu.wait()
    assert "TARGET Rook" in written(menu)
    menu.key(pygame.K_e)
    menu.settle()
    assert "aimed at each part" in written(menu)
    menu.key(pygame.K_RETURN)
    menu.wait()
    assert menu.scene.lesson.title == "Escape"


def test_a_pupil_with_no_mp_left_is_not_told_to_escape(menu):
    menu.key(pygame.K_l)
    menu.click_on(Spot(5, 5, 0))
    menu.wait()
    menu.key(pygame.K_RETURN)
    menu.wait()
    menu.app.step(0)
    assert menu.scene.lesson.title == "Facing"


def test_a_pupil_who_ends_the_move_early_is_not_told_to_end_the_next(menu):
    menu.press("Tutorial")
    tutor = menu.scene
    menu.wait()
    tutor.go_to([lesson.title for lesson in tutor.lessons].index("Facing"))
    menu.director.give([menu.battle.read("Reed: face north"), menu.battle.read("Reed: end")])
    menu.wait()
    assert tutor.lesson.title == "Ask why"


def test_a_win_counts_though_the_lessons_were_hidden(menu):
    menu.press("Tutorial")
    menu.wait()
    menu.scene.go_to(len(menu.scene.lessons))
    while menu.battle.decision:
        menu.director.give([ai.decide(menu.battle, "normal")])
        menu.wait()
    assert menu.app.settings.tutorial_done
