import type { Desk } from "../Prepare.tsx";

export const LIBRARY_DESKS: Desk[] = [];
