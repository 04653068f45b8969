"""One snake of a world."""

from typing import NamedTuple


class Snake(NamedTuple):
    """A snake at one moment. A dead one keeps the body that it had before its last move."""

    body: list[tuple[int, int]]
    """Each segment's cell, head first. Stacked segments repeat the tail's."""
    heading: str
    score: int
    health: int | None
    """None under rules without health."""
    is_alive: bool
    death: str | None
    """What killed it, such as "wall", or the name of the twist that did."""

    @property
    def head(self) -> tuple[int, int]:
        """The cell of its head."""
        return self.body[0]

    @property
    def length(self) -> int:
        """The number of its segments."""
        return len(self.body)
