"""Playing a turn by touch."""

from engines.civilization.advice.menu.pages import menu

__all__ = ["menu"]
