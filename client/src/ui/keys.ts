import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { remembered } from "./preferences.ts";

/** In the order in which they are listed, each worded by `page.key.<name>`. */
export const LETTERS = {
  next: "n",
  aim: "o",
  actions: "a",
  turn_left: "q",
  turn_right: "e",
  move_on: "t",
  play_side: "j",
  override: "p",
  dice_box: "d",
  keys: "?",
};

export type Shortcut = keyof typeof LETTERS;
type Bindings = Partial<Record<Shortcut, () => unknown>>;

/** Dictation sends letters that nobody meant, so they can be turned off. */
export const letters = remembered<"on" | "off">("letters", "on");
const bindings = signal<{ current: Bindings }[]>([]);

export const boundTo = (name: Shortcut) =>
  bindings.value.findLast(({ current }) => name in current)?.current[name];

/** For as long as the component is shown. */
export function useKeys(own: Bindings) {
  const latest = useRef(own);
  latest.current = own;
  useLayoutEffect(() => {
    bindings.value = [...bindings.peek(), latest];
    return () => void (bindings.value = bindings.peek().filter((each) => each !== latest));
  }, []);
}

/** Whether a key is meant for the table, and not for a field, a dialog or the browser. */
export const isPlain = (event: KeyboardEvent) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.repeat) &&
  !(event.target as Element).matches("input, textarea, select") &&
  !document.querySelector("dialog[open]");

addEventListener("keydown", (event) => {
  if (letters.value === "off" || !isPlain(event)) return;
  const names = Object.keys(LETTERS) as Shortcut[];
  const name = names.find((each) => LETTERS[each] === event.key.toLowerCase());
  const act = name && boundTo(name);
  if (!act) return;
  event.preventDefault();
  act();
});

/** Hears Escape for as long as the component is shown, unless a dialog is open. */
export function useEscape(onEscape: () => unknown) {
  useEffect(() => {
    const hear = ({ key }: KeyboardEvent) =>
      key === "Escape" && !document.querySelector("dialog[open]") && onEscape();
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
