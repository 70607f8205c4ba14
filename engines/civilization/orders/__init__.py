"""The orders, one file for each verb or small family of verbs."""

from engines.civilization.orders.base import CivOrder
from engines.civilization.orders.build import BuildArmy, BuildBomb, BuildFleet, Disband, Found, Levy
from engines.civilization.orders.build_several import BuildArmies, BuildFleets
from engines.civilization.orders.convert import Convert
from engines.civilization.orders.diplomacy import Cancel, Treaty, War
from engines.civilization.orders.give import GiveCell, GiveResource, GiveTech
from engines.civilization.orders.inspire import InspireCity, InspireUnit
from engines.civilization.orders.intrigue import Revolt, UnrestCity, UnrestUnit
from engines.civilization.orders.land import Assimilate, Clean, Raze, Scorch
from engines.civilization.orders.move import Move
from engines.civilization.orders.nuke import Nuke
from engines.civilization.orders.science import Claim, Govern, Research, Start
from engines.civilization.orders.wonder import BuildWonder

ORDERS: tuple[type[CivOrder], ...] = (
    Start, Convert, Research, Claim, Govern,
    Found, BuildArmy, BuildArmies, BuildFleet, BuildFleets, BuildBomb, Levy, Disband,
    Assimilate, InspireCity, InspireUnit, UnrestCity, UnrestUnit, Revolt,
    Raze, Scorch, Clean, Nuke, Move,
    GiveResource, GiveTech, GiveCell, Treaty, Cancel, War, BuildWonder,
)  # fmt: skip

__all__ = [
    "ORDERS", "Assimilate", "BuildArmies", "BuildArmy", "BuildBomb", "BuildFleet", "BuildFleets",
    "BuildWonder", "Cancel", "CivOrder", "Claim",
    "Clean", "Convert", "Disband", "Found", "GiveCell", "GiveResource", "GiveTech", "Govern",
    "InspireCity", "InspireUnit", "Levy", "Move", "Nuke", "Raze", "Research", "Revolt", "Scorch",
    "Start", "Treaty", "UnrestCity", "UnrestUnit", "War",
]  # fmt: skip
