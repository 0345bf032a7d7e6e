import type { Desk } from "../Prepare.tsx";

export const MAP_DESKS: Desk[] = [];
