import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type {
  OldschoolCard,
  OldschoolLibrary,
  OldschoolToken,
  OldschoolView,
} from "../../api/types.ts";
import { inHand, isReferee, runsFigure } from "../../api/viewer.ts";
import { currentLibrary, useQuery, view } from "../../api/server.ts";
import { capitalised, hasWords, t } from "../../ui/words.ts";
import { asOptions } from "../../ui/fields.tsx";
import { areHostile, bannerOf, names } from "../../features/play/sides.ts";
import { emblemOf } from "./icons.ts";

export const table = () => view.value!.table as OldschoolView;

export const selectedId = signal<number | null>(null);
export const targetId = signal<number | null>(null);

export const figureById = (id: number | null) => table().figures.find((each) => each.id === id);

/** Until a player chooses, they hold one of theirs that has yet to act, or else one that stands. */
function usual() {
  const own = isReferee() ? [] : inScene().filter((each) => runsFigure(each.name));
  return (own.find((each) => each.to_act) ?? own.find((each) => each.fighting))?.id ?? null;
}

export const selected = () => inHand(table().figures, selectedId.value ?? usual());

export function select(id: number | null) {
  selectedId.value = id;
  targetId.value = null;
}

/** With one figure selected, an enemy becomes its target, unless it is that enemy's turn. */
export function pick(figure: OldschoolToken) {
  const actor = selected();
  if (actor?.id === figure.id) return select(targetId.value === null ? null : figure.id);
  const aims = actor && areHostile(actor, figure) && (actor.to_act || !figure.to_act);
  if (!aims && runsFigure(figure.name)) return select(figure.id);
  selectedId.value = actor?.id ?? null;
  targetId.value = figure.id;
}

export const actingSides = () => table().fight?.order[table().fight!.step] ?? [];

export const onSide = (side: string) => table().figures.filter((each) => each.side === side);

export const inScene = () => table().figures.filter((each) => each.presence === "scene");

export const alive = (figure: OldschoolToken) => figure.status !== "dead";

export const party = () => onSide("heroes").filter(alive);

export const companionsOf = (figure: OldschoolToken) =>
  party().filter((each) => each.id !== figure.id);

export const characters = () => party().filter((each) => each.calling);

export const looks = (figure: OldschoolToken) => ({
  name: figure.name,
  icon: emblemOf(figure.icon || figure.calling || ""),
  side: bannerOf(figure.side),
  out: !figure.fighting && figure.presence === "scene",
});

/** A code's name; a person's own word, such as a style of theirs, stands as it is. */
export const nameOf = (namespace: string, code: string) =>
  capitalised(hasWords(`${namespace}.${code}`) ? t(`${namespace}.${code}`) : code);

export function timeOfDay() {
  const [, hour, minute] = table().date;
  return `${hour}:${String(minute).padStart(2, "0")}`;
}

export const figureOptions = (figures: OldschoolToken[]) => asOptions(names(figures));

export const library = () => currentLibrary() as OldschoolLibrary | null;

export const choices = (kind: string, namespace = kind) =>
  (library()?.choices[kind] ?? []).map((code) =>
    [code, library()!.names[code] ?? nameOf(namespace, code)] as const
  );

/** Never another figure's, even for the moment that the answer takes to come. */
export function useParticulars(who: string | undefined): OldschoolCard | null {
  const card = useQuery<OldschoolCard>("figure", who ? { who } : null);
  return (card?.character ?? card?.monster)?.name === who ? card : null;
}

/** All of `options` but those left out, so that a newcomer among them starts chosen. */
export function useAllBut(options: string[], leftOutAtFirst: string[] = []) {
  const [leftOut, leaveOut] = useState(leftOutAtFirst);
  const choose = (chosen: string[]) => leaveOut(options.filter((each) => !chosen.includes(each)));
  return [options.filter((each) => !leftOut.includes(each)), choose] as const;
}

/** One of `options`: the one chosen while it is still among them, or else the first. */
export function useOneOf(options: string[]) {
  const [chosen, choose] = useState<string | null>(null);
  return [chosen !== null && options.includes(chosen) ? chosen : options[0] ?? "", choose] as const;
}
