"""The routes for files in and out: spreadsheets, exports and printing."""

from pifia.web.room import RoomEndpoint

ROUTES: list[tuple[str, list[str], RoomEndpoint]] = []
