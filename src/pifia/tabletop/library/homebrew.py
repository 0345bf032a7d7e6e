"""A campaign's own creatures, gear, races and classes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal, errors_at
from pifia.core.game import Command, Fact, Game, S, Scope
from pifia.core.reading import Reader
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.tabletop import named
from pifia.tabletop.library.copies import Edits, with_edits, with_ids
from pifia.tabletop.library.encounters import GroupSet
from pifia.tabletop.library.entries import OWN, BaseHomebrew, HomebrewEntry
from pifia.tabletop.scenes.acting import acting_in, by_scene
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import VARIANTS, variant_of

_ID_LENGTH = 60


def reader_with_homebrew(game: Game[S], state: S) -> Reader:
    """It knows the campaign's own entries by name, as well as the bundled ones."""
    variant = VARIANTS.get(type(state))
    return variant.reader(state) if variant else game.reader(state.language)


class HomebrewKept(Fact[CampaignState], frozen=True):
    """Each of the `entries` takes the place of the one with its id."""

    audience = Audience.REFEREE
    entries: BaseHomebrew

    def apply(self, state: CampaignState) -> None:
        state.homebrew = state.homebrew.with_entries(self.entries)

    def variant(self) -> str:
        return "several" if len(self.entries.entries) > 1 else ""


class HomebrewRemoved(Fact[CampaignState], frozen=True, tag="homebrew_removed"):
    audience = Audience.REFEREE
    kind: str
    source: str
    name: str

    def apply(self, state: CampaignState) -> None:
        state.homebrew = state.homebrew.without(self.kind, self.source)


def own_entry(state: CampaignState, kind: str, name: str) -> Any:
    return state.homebrew.find(kind, name) or named.find(state.homebrew.shelf(kind), name, "entry")


def _unused_id(name: str, taken: set[str]) -> str:
    stem = candidate = OWN + fold(name)[:_ID_LENGTH]
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}_{number}"
    return candidate


def ids_here(state: CampaignState, reader: Reader, entries: Mapping[str, object]) -> dict[str, str]:
    """The ids in a pack that must change, since here they are another entry's or not its own."""
    kinds = state.homebrew.kinds()
    named_ids = []
    for kind, listed in reader.split(entries, kinds)[0].items():
        for raw in listed if isinstance(listed, list | tuple) else ():
            if isinstance(raw, Mapping) and str(source := raw.get("source")).startswith(OWN):
                name = reader.split(raw, ["name"])[0].get("name")
                named_ids.append((kind, str(name or ""), str(source)))
    here = {each.source for each in state.homebrew.entries}
    taken, ids = here | {source for *_, source in named_ids}, {}
    for kind, name, source in named_ids:
        if namesake := state.homebrew.find(kind, name):
            ids[source] = namesake.source
        elif source in here:
            ids[source] = _unused_id(name, taken)
            taken.add(ids[source])
    return {old: new for old, new in ids.items() if old != new}


def _kind_named(state: CampaignState, word: str) -> str:
    with errors_at(field="kind"):
        return variant_of(state).reader(state).code(word, state.homebrew.kinds())


def keep(
    table: Table,
    state: CampaignState,
    kind: str,
    entries: Iterable[tuple[Any, HomebrewEntry | None]],
) -> None:
    """Each entry comes with the one whose place and id it takes, if any.

    Entries that carry it and prepared encounters follow the change, and figures do not.
    """
    taken = {each.source for each in state.homebrew.entries}
    pairs = []
    for entry, old in entries:
        # An id that comes in a pack is kept if it can be, since its other entries cite it.
        free = entry.source.startswith(OWN) and entry.source not in taken
        source = old.source if old else entry.source if free else _unused_id(entry.name, taken)
        taken.add(source)
        pairs.append((old, replace(entry, source=source)))
    if len(taken) > limits.HOMEBREW:
        raise BadInput("too_much_homebrew", limit=limits.HOMEBREW)
    if pairs:
        _record(table, state, kind, pairs)
    if edits := {new.source: (old, new) for old, new in pairs if old and old != new}:
        _pass_on(table, state, kind, edits)


def _record(
    table: Table, state: CampaignState, kind: str, pairs: Iterable[tuple[Any, Any]]
) -> None:
    entries = type(state.homebrew)(**{kind: tuple(new for _, new in pairs)})
    table.record(variant_of(state).own(HomebrewKept)(entries))


def _pass_on(table: Table, state: CampaignState, kind: str, edits: Edits) -> None:
    kinds, edits, variant = list(state.homebrew.kinds()), dict(edits), variant_of(state)

    def following(holder: Any) -> Any:
        return variant.follow_edits(state, with_edits(holder, edits), edits)

    for later in kinds[kinds.index(kind) + 1 :]:
        pairs = ((each, following(each)) for each in state.homebrew.shelf(later))
        if changed := {new.source: (old, new) for old, new in pairs if old != new}:
            _record(table, state, later, changed.values())
            edits |= changed
    for encounter in state.encounters:
        for number, group in enumerate(encounter.groups, 1):
            old, new = edits.get(group.sheet.source, (None, None))
            sheet = new if group.sheet == old else following(group.sheet)
            if sheet != group.sheet:
                edited = replace(group, sheet=sheet)
                table.record(variant.own(GroupSet)(encounter.name, number, edited))


class KeepHomebrew(Command[CampaignState], frozen=True, tag="homebrew"):
    """It takes the place of its namesake, or of the one that it `replaces`, unless `fresh`."""

    scope = Scope.ASIDE
    kind: Name
    entry: object
    replaces: Label = ""
    fresh: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        kind, reader = _kind_named(state, self.kind), variant_of(state).reader(state)
        entry = reader.read(self.entry, state.homebrew.kinds()[kind], "entry")
        shelf = state.homebrew.shelf(kind)
        name = named.place_for(
            shelf, entry.name, self.replaces, "entry", limits.HOMEBREW + 1, self.fresh
        )
        keep(table, state, kind, [(replace(entry, source=""), named.called(shelf, name))])


class KeepPack(Command[CampaignState], frozen=True, tag="homebrew_pack"):
    """Entries by kind. Each takes the place of its namesake."""

    scope = Scope.ASIDE
    entries: dict[Name, Annotated[tuple[object, ...], Meta(max_length=limits.HOMEBREW)]]

    def run(self, table: Table, state: CampaignState) -> None:
        kinds, reader = state.homebrew.kinds(), variant_of(state).reader(state)
        entries = with_ids(self.entries, ids_here(state, reader, self.entries))
        written = reader.under_keys(entries, kinds)
        for kind in kinds:
            if isinstance(listed := written.get(kind), tuple):
                keep(table, state, kind, list(self._read(state, kind, listed)))

    def _read(
        self, state: CampaignState, kind: str, listed: tuple[object, ...]
    ) -> Iterator[tuple[HomebrewEntry, HomebrewEntry | None]]:
        reader, struct = variant_of(state).reader(state), state.homebrew.kinds()[kind]
        namesakes = {fold(each.name): each for each in state.homebrew.shelf(kind)}
        seen = set()
        for number, raw in enumerate(listed, 1):
            entry = reader.read(raw, struct, f"{kind}[{number}]")
            if (name := fold(entry.name)) in seen:
                raise BadInput("already_kept", name=entry.name).at(field=f"{kind}[{number}]")
            seen.add(name)
            yield entry, namesakes.get(name)


class RemoveHomebrew(Command[CampaignState], frozen=True, tag="remove_homebrew"):
    """Figures and encounters keep their copies of it."""

    scope = Scope.ASIDE
    kind: Name
    name: Name

    def run(self, table: Table, state: CampaignState) -> None:
        kind = _kind_named(state, self.kind)
        entry = own_entry(state, kind, self.name)
        table.record(HomebrewRemoved(kind, entry.source, entry.name))


class UpdateFigures(Command[CampaignState], frozen=True, tag="update_figures"):
    """Those made from an entry or carrying it, or only `who`, get it as it is now."""

    spans_scenes = True
    kind: Name
    name: Name
    who: Annotated[tuple[Name, ...], Meta(max_length=limits.FIGURES)] = ()

    def run(self, table: Table, state: CampaignState) -> None:
        variant = variant_of(state)
        kind = variant.reader(state).code(self.kind, state.homebrew.kinds())
        entry = own_entry(state, kind, self.name)
        wanted = {name for names in by_scene(state, self.who).values() for name in names}
        behind = [e.name for e in variant.outdated(state, kind, entry)]
        if not (behind := [name for name in behind if not wanted or name in wanted]):
            raise Refusal("nobody_to_update", name=entry.name)
        for scene, names in by_scene(state, behind).items():
            with acting_in(table, state, scene):
                variant.update(table, state, state.each(names), kind, entry)
