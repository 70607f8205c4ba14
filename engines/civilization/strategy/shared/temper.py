"""How far a computer player will go."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Temper:
    ruthless: bool = False
    """It spares no small nation, and stops at neither treason nor the first bomb."""
    peaceful: bool = False
    """It starts no war, ends no treaty and does nothing that earns a bad name."""


PEACEFUL = Temper(peaceful=True)
