"""The routes for maps: importing them, and their pictures."""

from pifia.web.playing import VisitEndpoint
from pifia.web.room import RoomEndpoint

ROUTES: list[tuple[str, list[str], RoomEndpoint]] = []
SHARED_ROUTES: list[tuple[str, list[str], VisitEndpoint]] = []
