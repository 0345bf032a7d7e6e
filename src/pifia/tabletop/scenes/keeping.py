"""Making, changing and removing scenes, and choosing the one that the referee works on."""

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, PictureId, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.tabletop.figures.placing import mark_entry
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.named import place_for
from pifia.tabletop.scenes.acting import SceneTaken, acting_in, turn_to
from pifia.tabletop.scenes.scene import Look, StoredScene
from pifia.tabletop.state import FIRST_SCENE, BoardLaid, CampaignState
from pifia.tabletop.variant import variant_of


class SceneMade(Fact[CampaignState], frozen=True, tag="scene_made"):
    audience = Audience.REFEREE
    rule = "scenes"
    id: int
    name: str
    look: Look
    picture: PictureId

    def apply(self, state: CampaignState) -> None:
        scene = type(state.scene)(id=self.id, name=self.name, look=self.look, picture=self.picture)
        state.others, state.last_scene = state.others | {self.id: StoredScene(scene)}, self.id


class SceneEdited(Fact[CampaignState], frozen=True, tag="scene_edited"):
    audience = Audience.REFEREE
    rule = "scenes"
    name: str
    look: Look
    picture: PictureId

    def apply(self, state: CampaignState) -> None:
        state.scene.name, state.scene.look, state.scene.picture = self.name, self.look, self.picture


class SceneRemoved(Fact[CampaignState], frozen=True, tag="scene_removed"):
    """The exits that led to it wait for another destination."""

    audience = Audience.REFEREE
    rule = "scenes"
    id: int
    name: str

    def apply(self, state: CampaignState) -> None:
        state.others = {key: each for key, each in state.others.items() if key != self.id}
        state.entered = tuple(each for each in state.entered if each != self.id)
        state.change_exits_to(self.id, lambda each: replace(each, to=None, arrive=None))


class Focused(SceneTaken, frozen=True, tag="focused"):
    rule = "scenes"
    name: str

    def apply(self, state: CampaignState) -> None:
        state.focus = self.scene
        if self.scene != state.scene.id:
            super().apply(state)

    def variant(self) -> str:
        return ""


def make_scene(
    table: Table, state: CampaignState, name: str, look: Look = "dungeon", picture: str = ""
) -> int:
    place_for(state.scenes(), name, "", "scene", limits.SCENES, fresh=True)
    table.record(SceneMade(state.last_scene + 1, name, look, picture))
    return state.last_scene


def is_unused(state: CampaignState) -> bool:
    """Whether the scene in hand is the one that the campaign began with, still empty."""
    scene = state.scene
    blank = scene.name == FIRST_SCENE[state.language] and not (scene.board or scene.picture)
    return blank and not scene.exits and all(each.side == HEROES for each in state.here())


def focus_on(table: Table, state: CampaignState, scene: int) -> None:
    if scene != state.focus:
        table.record(Focused(scene, state.scene.id, state.scene_numbered(scene).name))


class MakeScene(Command[CampaignState], frozen=True, tag="scene"):
    """The players learn nothing of it until one of the party is there."""

    name: Name
    map: str | None = None
    look: Look = "dungeon"
    picture: PictureId = ""
    entry: Square | None = None
    focus: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        rows = Board.parse(self.map).rows if self.map is not None else ()
        scene = make_scene(table, state, self.name, self.look, self.picture)
        if rows or self.entry:
            with acting_in(table, state, scene):
                table.record(BoardLaid(rows))
                mark_entry(table, state, self.entry)
        if self.focus:
            focus_on(table, state, scene)


class EditScene(Command[CampaignState], frozen=True, tag="edit_scene"):
    """Changes what is given. An empty `picture` takes it away."""

    scope = Scope.ASIDE
    scene: Name
    name: Name | None = None
    look: Look | None = None
    picture: PictureId | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        old = state.scene_called(self.scene)
        name, picture = self.name or old.name, old.picture if self.picture is None else self.picture
        place_for(state.scenes(), name, old.name, "scene", limits.SCENES)
        with acting_in(table, state, old.id):
            table.record(SceneEdited(name, self.look or old.look, picture))


class RemoveScene(Command[CampaignState], frozen=True, tag="remove_scene"):
    """Whoever is in it goes with it, so none of the party may be."""

    scope = Scope.TABLE
    scene: Name

    def validate(self, state: CampaignState) -> None:
        scene = state.scene_called(self.scene)
        if not state.others:
            raise Refusal("last_scene")
        for figure in state.figures.values():
            if figure.side == HEROES and state.scene_of(figure) == scene.id:
                raise Refusal("party_in_scene", who=figure.name, name=scene.name)

    def run(self, table: Table, state: CampaignState) -> None:
        scene = state.scene_called(self.scene)
        if scene.id == state.focus:
            others = [each.id for each in state.scenes() if each.id != scene.id]
            focus_on(table, state, state.shown if state.shown in others else others[0])
        turn_to(table, state, state.focus)
        with acting_in(table, state, scene.id):
            for figure in state.here():
                variant_of(state).remove(table, figure.name)
        table.record(SceneRemoved(scene.id, scene.name))


class Focus(Command[CampaignState], frozen=True, tag="focus"):
    """The players notice nothing."""

    scene: Name

    def run(self, table: Table, state: CampaignState) -> None:
        scene = state.scene_called(self.scene)
        table.record(Focused(scene.id, state.scene.id, scene.name))
