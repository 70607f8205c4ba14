"""Civilization: nations write secret lists of orders, which resolve together."""

from engines.civilization.engine import Civilization

ENGINE = Civilization
