"""The table that answers from a list of faces: tests, `--dice` and scripts."""

from collections.abc import Iterable

from pifia.core.errors import BadInput
from pifia.core.game import GameState
from pifia.core.table import Table


class ScriptedTable(Table):
    """With a `screen`, the referee's own rolls come from it and not from the list."""

    def __init__(
        self,
        faces: Iterable[int],
        state: GameState | None = None,
        accept: Iterable[str] = (),
        screen: Table | None = None,
    ) -> None:
        super().__init__(state, accept)
        self._screen = screen
        self._faces = tuple(faces)
        self._used = 0

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        if self._screen and not by:
            return self._screen.hand(count, sides, why)
        faces = self._faces[self._used : self._used + count]
        check_faces(faces, sides)
        if len(faces) < count:
            missing = count - len(faces)
            raise BadInput("too_few_dice", given=len(self._faces), missing=missing, why=why)
        self._used += count
        return faces

    def finish(self) -> None:
        """Faces left over mean that they were meant for some other roll."""
        if self._used < len(self._faces):
            raise BadInput("too_many_dice", given=len(self._faces), used=self._used)


def check_faces(faces: Iterable[int], sides: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise BadInput("impossible_face", face=face, sides=sides)
