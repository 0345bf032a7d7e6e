"""Imported once by the process that `tests.copies` copies, so that no copy pays for start-up."""

import gc
import os
import pkgutil
from importlib import import_module

import pifia
from pifia.cli import commands
from pifia.games import GAMES
from pifia.i18n.words import words_for
from pifia.storage.seats import Seat
from pifia.views.view import view

# OpenBLAS would otherwise reserve memory for each core of the machine.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

for module in (
    *(f"{commands.__name__}.{each.name}" for each in pkgutil.iter_modules(commands.__path__)),
    "anyio._backends._asyncio",
    "charset_normalizer",
    "pifia.web.server",
    "uvicorn.lifespan.off",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
):
    import_module(module)
for language in ("es", "en"):
    words_for(language, "")
    for game in GAMES:
        dict(words_for(language, game, page=True).templates)
        with pifia.new_campaign(game=game, demo=True, language=language) as campaign:
            view(campaign, language)
            view(campaign, language, Seat("TV"))
gc.freeze()
