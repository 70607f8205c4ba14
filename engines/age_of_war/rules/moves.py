"""What can be done with the dice that are showing, and the chance that each move leaves."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.age_of_war.model.lines import Line, dice_for, without
from engines.age_of_war.model.state import Board
from engines.age_of_war.rules.solver import chance_to_fill


class Move(NamedTuple):
    castle: str
    line: Line | None
    """`None` drops a die."""
    dice: int
    """How many it sets aside."""
    chance: float
    """Of taking `castle` this turn, with best play from then on."""
    takes: bool = False


def moves_against(board: Board, castle: str) -> list[Move]:
    """Each line of the castle that can be filled, and then the drop."""
    die, roll, lines = board.rules.faces, board.state.roll, board.open_lines(castle)
    moves = []
    for line in dict.fromkeys(lines):
        if used := dice_for(line, roll):
            rest = without(lines, [line])
            chance = chance_to_fill(die, rest, len(roll) - used)
            moves.append(Move(castle, line, used, chance, takes=not rest))
    return [*moves, Move(castle, None, 1, chance_to_fill(die, lines, len(roll) - 1))]


def best_first(moves: Iterable[Move]) -> list[Move]:
    """Equal moves keep their order, whatever the last digits of their chances."""
    return sorted(moves, key=lambda move: -round(move.chance, 12))


def best_against(board: Board, castle: str) -> Move:
    return best_first(moves_against(board, castle))[0]


def legal_moves(board: Board) -> list[Move]:
    """The best first. There is one drop, which names the castle that is likeliest after it."""
    moves = [move for castle in board.targets for move in moves_against(board, castle)]
    drop = best_first(move for move in moves if not move.line)[0]
    return best_first([*(move for move in moves if move.line), drop])


def sieges(board: Board) -> list[Move]:
    """The first move against each castle that can still be taken, the likeliest first."""
    moves = (best_against(board, castle) for castle in board.targets)
    return best_first(move for move in moves if move.chance)


def forced_move(board: Board) -> Move | None:
    """The move that nobody needs to be asked about: no other leaves any chance.

    Ending the game is always a choice, because the attacker may be behind.
    """
    moves = legal_moves(board)
    hopeful = [move for move in moves if move.chance]
    if not hopeful:
        return next(move for move in moves if not move.line)
    if len(hopeful) > 1 or (hopeful[0].takes and board.ends_game(hopeful[0].castle)):
        return None
    return hopeful[0]
