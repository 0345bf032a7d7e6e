"""The routes for packs of homebrew."""

from pifia.web.room import RoomEndpoint

ROUTES: list[tuple[str, list[str], RoomEndpoint]] = []
