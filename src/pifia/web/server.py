"""Starting the server. Nothing is written until the port is ours."""

import gc
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from pifia.core.text import Language
from pifia.web.addresses import is_loopback
from pifia.web.app import WebApp
from pifia.web.campaign_list import CampaignList, slug, url_of
from pifia.web.keys import RefereeKeys
from pifia.web.network import Network


class _Server(uvicorn.Server):
    """It can change its listener while it runs."""

    def __init__(self, config: uvicorn.Config, network: Network) -> None:
        super().__init__(config)
        self._network = network
        network.pause, network.resume = self.pause, self.resume

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listener if a client drops while it is being accepted.
        # The loop that does not cannot run worker processes there.
        if self._network.listener.fileno() == -1:
            with suppress(OSError):
                await self._network.listen_again()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # After a signal uvicorn ends the process itself, and a tunnel would outlive it.
        self._network.go_private()
        await super().shutdown(sockets)

    def pause(self) -> None:
        for server in self.servers:
            server.close()

    async def resume(self, listener: socket.socket) -> None:
        await self.startup([listener])
        if is_loopback(listener.getsockname()[0]):
            for connection in list(self.server_state.connections):
                peer = connection.transport.get_extra_info("peername")
                if peer and not is_loopback(peer[0]):
                    connection.transport.close()


def serve(
    served: Path,
    network: Network,
    *,
    single: bool,
    language: Language,
    listening: Callable[[str, str], None],
) -> None:
    """Serve one campaign or a folder of them. `listening` gets the URL and the referee's token."""
    with closing(network), closing(CampaignList(served, single=single)) as campaigns:
        path = "/"
        if single:
            campaigns.live(slug(served))
            path = url_of(slug(served))
        keys = RefereeKeys(served)
        config = uvicorn.Config(
            WebApp(campaigns, keys, network, language).app(),
            log_level="error",
            access_log=False,  # it would hold the links' tokens
            lifespan="off",
            timeout_graceful_shutdown=2,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=1024,  # a page sends nothing over its socket
        )
        server = _Server(config, network)
        config.load()
        # Otherwise the collector walks every module now and then, in the middle of a command.
        gc.freeze()
        # By default it would also take a millisecond of every fourth command.
        gc.set_threshold(10_000)
        with suppress(KeyboardInterrupt):
            listening(network.local_url + path, keys.token)
            server.run([network.listener])
