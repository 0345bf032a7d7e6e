import type { Library, TacticsView, Token } from "../../api/types.ts";
import { emblem } from "../../board/emblems.ts";
import { currentLibrary, view } from "../../api/server.ts";
import { capitalised, t } from "../../ui/words.ts";
import { bannerOf } from "../../features/play/sides.ts";

export const table = () => view.value!.table as TacticsView;

export const figureById = (id: number | null) => table().figures.find((each) => each.id === id);

export const onSide = (side: string) => table().figures.filter((each) => each.side === side);

export const inScene = () => table().figures.filter((each) => each.presence === "scene");

export const sideName = (key: string) => table().sides.find((s) => s.key === key)?.name ?? key;

export const termName = (key: string) => capitalised(t(`term.${key}`));

export const signed = (value: number) => value > 0 ? `+${value}` : String(value).replace("-", "−");

export const looks = (figure: Token) => ({
  name: figure.name,
  icon: emblem(figure.icon),
  side: bannerOf(figure.side),
  out: figure.out,
});

export const library = () => currentLibrary() as Library | null;

/** Those with no square keep their order. */
export function nearestFirst(figures: Token[], to: number[] | null) {
  const apart = ({ at }: Token) => at && to ? Math.hypot(at[0] - to[0], at[1] - to[1]) : 0;
  return figures.toSorted((a, b) => apart(a) - apart(b));
}
