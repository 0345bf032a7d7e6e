"""A figure's portrait."""

from collections.abc import Mapping

from pifia.core.game import Command, Fact, FigureName, Participant, PictureId, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.tabletop.state import CampaignState


def portraits(state: CampaignState, known: CampaignState) -> Mapping[str, str]:
    """By name, of the figures that are in a viewer's copy of the state."""
    if not state.portraits:
        return {}
    ids = {name: found[1].id for name in known.figures if (found := state.locate(name))}
    return {name: state.portraits[key] for name, key in ids.items() if key in state.portraits}


class Portrayed(Fact[CampaignState], frozen=True, tag="portrayed"):
    audience = Audience.WITNESSES
    rule = "journal"
    who: FigureName
    picture: PictureId

    def apply(self, state: CampaignState) -> None:
        key = state.figures[self.who].id
        others = {each: picture for each, picture in state.portraits.items() if each != key}
        state.portraits = others | {key: self.picture} if self.picture else others

    def variant(self) -> str:
        return "" if self.picture else "removed"


class SetPortrait(Command[CampaignState], frozen=True, tag="portrait"):
    """An empty `picture` removes it."""

    scope = Scope.ASIDE
    referee_only = False
    plain_errors = True
    who: Participant[Name]
    picture: PictureId

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(Portrayed(state.find(self.who).name, self.picture))
