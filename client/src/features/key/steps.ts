/** A trigger in words. Its commands are data here: the server reads and plays them. */
import type { TriggerCard, TriggerCondition } from "../../api/types.ts";
import { t } from "../../ui/words.ts";
import { middleOf } from "../../board/Segments.tsx";

export type WrittenCommand = Record<string, unknown>;

export const KINDS = [
  "bring_in",
  "reserve",
  "wake_room",
  "roll_damage",
  "set_door",
  "reveal",
  "show",
  "show_room",
  "objective",
  "end_quest",
  "rest",
  "draw_steel",
  "note",
] as const;

export type Kind = typeof KINDS[number];

/** None for a command that the form has no fields for. */
export function kindOf(step: WrittenCommand): Kind | undefined {
  if (step.in_scene) return;
  return step.do === "bring_in" && "reserve" in step ? "reserve" : KINDS.find((e) => e === step.do);
}

export const placeLabel = (place: number[]) =>
  `(${(place.length === 2 ? place : middleOf(place)).join(", ")})`;

export const placeOf = (step: WrittenCommand) => (step.at ?? step.segment ?? []) as number[];

export const whoLabel = (who: unknown) =>
  who === "@who" ? t("page.step.who") : who === "@all" ? t("page.step.all") : String(who);

export function told(step: WrittenCommand): string {
  const kind = kindOf(step);
  if (!kind) return Object.values(step).filter((each) => typeof each !== "object").join(" ");
  const state = step.state ? t(`page.step.door.${step.state}`).toLowerCase() : "";
  const place = placeLabel(placeOf(step));
  return t(`page.step.${kind}.told`, { count: 1, ...step, who: whoLabel(step.who), state, place });
}

function moment({ round, room, enters, out, opens = [] }: TriggerCondition): string {
  if (round) return t(room ? "page.when.round_in.told" : "page.when.round.told", { round, room });
  if (enters) return t("page.when.enters.told", { room: enters });
  return t(out ? "page.when.out.told" : "page.when.opens.told", { out, place: placeLabel(opens) });
}

export const summary = ({ when, then }: Pick<TriggerCard, "when" | "then">) =>
  `${moment(when)}: ${then.map(told).join("; ")}.`;
