"""Buttons, selects and text boxes. Any module here may declare handlers with `@verb`."""

from bot.chat.buttons.router import on_component
from bot.chat.discovery import import_modules

__all__ = ["on_component"]

import_modules(__name__)
