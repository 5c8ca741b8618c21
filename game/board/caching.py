"""Caches whose keys hold a board. Left alone, the large ones would keep hundreds of finished battles' boards alive."""

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from game.board.blocks import Board

T = TypeVar("T")

MOST_BOARDS = 16
_caches: "list[_lru_cache_wrapper[Any]]" = []
_boards: "set[Board]" = set()


def by_board(maxsize: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """An `lru_cache` that is emptied whenever so many new boards have come into play."""

    def cached(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        _caches.append(wrapper := lru_cache(maxsize)(function))
        return wrapper

    return cached


def bring_into_play(board: "Board") -> None:
    if board not in _boards and len(_boards) >= MOST_BOARDS:
        _boards.clear()
        for cache in _caches:
            cache.cache_clear()
    _boards.add(board)
