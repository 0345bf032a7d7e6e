export { tactics } from "../games/tactics/screens.ts";
export { oldschool } from "../games/oldschool/screens.ts";
