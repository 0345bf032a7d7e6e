"""What a board keeps of the picture that lies under it."""

from msgspec import Struct

from pifia.board.segments import Bounds


class Picture(Struct, frozen=True):
    """`box` is the pixels that the board covers, and `span` the squares along a tile's side.

    `serial` tells it from the campaign's other pictures, and says nothing of what it shows.
    """

    span: int
    serial: int = 0
    digest: str = ""
    box: Bounds = (0, 0, 0, 0)

    def veiled(self) -> "Picture":
        return Picture(self.span, self.serial)
