import type { Desk } from "../Prepare.tsx";

export const PAPER_DESKS: Desk[] = [];
