"""The referee's routes for long analysis."""

from pifia.web.room import RoomEndpoint

ROUTES: list[tuple[str, list[str], RoomEndpoint]] = []
