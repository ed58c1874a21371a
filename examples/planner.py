#!/usr/bin/python3
"""A bot that beats `normal` at tactics, by choosing the square that is fewest rolls from the end.

    ladders arena --games 500 examples/planner.py normal

It plans for two dice and a bounce at the end, and ignores the other pieces. See docs/bots.md.
"""

from itertools import product

from bot import Bot, Message, main


def rolls_to_go(board: Message, sides: int) -> list[float]:
    """For each square, the rolls that a piece needs on average, by value iteration."""
    last: int = board["columns"] * board["rows"]
    jumps = {j["from"]: j["to"] for j in board.get("snakes", []) + board.get("ladders", [])}

    def end_of(square: int) -> int:
        square = last - abs(last - square)
        while square in jumps:
            square = jumps[square]
        return square

    throws = list(product(range(1, sides + 1), repeat=2))
    to_go = [0.0] * (last + 1)
    for _ in range(30):
        for square in reversed(range(last)):
            after = [to_go[end_of(square + distance)] for distance in range(2 * sides + 1)]
            best = [min(after[a], after[b], after[a + b]) for a, b in throws]
            to_go[square] = 1 + sum(best) / len(throws)
    return to_go


class Planner(Bot):
    to_go: list[float] = []

    def choose(self, prospects: list[Message]) -> Message:
        self.to_go = self.to_go or rolls_to_go(self.state["board"], self.state["rules"]["sides"])
        return min(prospects, key=lambda prospect: self.to_go[prospect["ends"]])


if __name__ == "__main__":
    main(Planner)
