"""Pinging a square, and dragging a ruler between two."""

import msgspec
from msgspec import Struct
from starlette.responses import Response

from pifia.board.geometry import Place, Square, distance
from pifia.campaigns import AnyCampaign
from pifia.core.errors import BadInput, Forbidden
from pifia.core.group import TV_NAME
from pifia.core.reading import Reader
from pifia.storage.seats import Seat
from pifia.web.events import Event
from pifia.web.play import SeatRequest
from pifia.web.replies import json_body, reply


class _Pointing(Struct):
    at: Square
    to: Square | None = None


class Ping(Struct, frozen=True):
    """A ruler, if its ends differ. `by` is a seat's name, and empty for the referee."""

    by: str
    at: Square
    to: Square
    squares: int
    scene: str


def pinged(
    campaign: AnyCampaign, seat: Seat | None, at: Square, to: Square, scene: str = ""
) -> Event:
    """It reaches those who see the scene that its sender sees."""
    if seat and not seat.figures:
        raise Forbidden("referee_only")
    known = campaign.state_for(seat, scene)
    board = known.board
    if not (board and at in board and to in board):
        raise BadInput("nothing_to_point_at")
    name, everyone = known.scene.name, (None, Seat(TV_NAME), *campaign.seats.all())
    states = {each.id if each else None: campaign.state_for(each) for each in everyone}
    viewers = frozenset(key for key, state in states.items() if state.scene.name == name)
    visitors = frozenset(k for k, it in states.items() if any(e.name == name for e in it.scenes()))
    ping = Ping(
        seat.name if seat else "", at, to, distance(Place(*at), Place(*to)), known.scene.name
    )
    data = msgspec.json.encode(ping).decode()
    return Event("ping", data, viewers, name, visitors)


async def point(visit: SeatRequest) -> Response:
    asked, seat = Reader().read(await json_body(visit.request), _Pointing), visit.seat()
    at, to = asked.at, asked.to or asked.at
    event = await visit.live.do(lambda it: pinged(it, seat, at, to, visit.scene))
    visit.live.announce(event)
    return reply(event.data.encode())
