"""A seat at a campaign, and everything that it can get out of it."""

import msgspec

import pifia
from pifia.campaigns import found_campaign
from pifia.i18n.narration import error_object
from pifia.i18n.words import words_for
from pifia.storage.seats import Seat
from pifia.views import view
from pifia.views.import_export.exports import chronicle
from pifia.views.journal import JournalReader


def campaign_of(figures, drawing=None, **document):
    return found_campaign({"map": drawing, "figures": figures, **document}, language="en", seed=1)


class Player:
    def __init__(self, campaign, *figures, grants=(), name="Ana"):
        self.campaign = campaign
        token = campaign.seats.invite(Seat(name, figures, grants))
        self.number = campaign.seats.holding(token).id

    @property
    def seat(self):
        return self.campaign.seats.numbered(self.number)

    def play(self, **command):
        self.campaign.play(command, seat=self.seat)

    def tries(self, **command):
        """The error as the server would send it, or None."""
        return self._outcome(lambda: self.play(**command))

    def asks(self, name, **asked):
        return self._outcome(lambda: view.ask(self.campaign, "en", name, asked, self.seat))

    def view(self):
        return msgspec.to_builtins(view.view(self.campaign, "en", self.seat))

    def log(self):
        return [entry.text for entry in view.log(self.campaign, "en", 1000, self.seat)]

    def pages(self, search=""):
        pages = JournalReader(self.campaign, self.seat).journal(search).pages
        return {page.name: page for page in pages}

    def upload(self, data):
        return self.campaign.uploads.add(data, self.seat.author)

    def everything(self):
        """The view, and all else that the seat can fetch about the story."""
        reading = JournalReader(self.campaign, self.seat)
        return (
            self.view(),
            view.log_page(self.campaign, "en", 1000, self.seat),
            [reading.page(page.name, page.seat) for page in reading.pages],
            reading.journal("secret"),
            reading.recap(),
            [chronicle(self.campaign, form, "en", self.seat) for form in ("md", "html")],
        )

    def figures(self):
        return {figure["name"]: figure for figure in self.view()["table"]["figures"]}

    def rows(self):
        return list(self.view()["table"]["rows"])

    def _outcome(self, attempt):
        try:
            return msgspec.to_builtins(attempt())
        except pifia.PifiaError as error:
            words = words_for("en", self.campaign.game.key)
            return error_object(words, error)["error"] | {"kind": type(error).__name__}
