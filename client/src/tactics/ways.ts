import { goTo } from "../shell/screens.ts";
import { select } from "./fight/choosing.ts";

export function openSheet(id: number) {
  select(id);
  goTo("party");
}

export { openDesk } from "../shell/screens.ts";
