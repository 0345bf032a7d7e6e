import { deskKey } from "../prepare/Prepare.tsx";
import { goTo } from "../shell/screens.ts";
import { select } from "./fight/choosing.ts";

export function openSheet(id: number) {
  select(id);
  goTo("party");
}

/** One of the desks of the Prepare screen. */
export function openDesk(key: string) {
  deskKey.value = key;
  goTo("prepare");
}
