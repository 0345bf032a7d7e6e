/** Fetching the journal, and which of its pages is open. */
import { signal } from "@preact/signals";
import { useFetched, view } from "../../api/server.ts";
import type { ReadPage } from "../../api/types.ts";

/** A page is known by its name and by the `seat` that wrote it; the referee's have none. */
export type PageKey = { name: string; seat?: number };

export const opened = signal<PageKey | null>(null);

export const openPage = (page: PageKey) => void (opened.value = page);

export const usePage = ({ name, seat = 0 }: PageKey) =>
  useFetched<ReadPage>("api/journal/page", { name, seat: String(seat) }, view.value!.journal);

/** The names of the TV and of every seat but the viewer's own. */
export function useOtherSeats(): string[] {
  const { seat, seated } = view.value!;
  const names = useFetched<string[]>("api/journal/seats", {}, seated);
  return names?.filter((name) => name !== seat?.name) ?? [];
}

export function isOwn(page: ReadPage): boolean {
  const { seat } = view.value!;
  return seat ? !!page.seat && page.seat === seat.id : !page.seat;
}
