import map from "@iconify-icons/lucide/map";
import type { Desk } from "../Prepare.tsx";
import { MapDesk } from "./MapDesk.tsx";

export const MAP_DESKS: Desk[] = [{ key: "map", icon: map, Show: MapDesk, fills: true }];
