import chest from "@iconify-icons/game-icons/locked-chest";
import signs from "@iconify-icons/game-icons/direction-signs";
import scroll from "@iconify-icons/game-icons/scroll-unfurled";
import { effect, signal } from "@preact/signals";
import type { TacticsView, TravelView } from "../../../api/types.ts";
import { Latest } from "../../../features/play/Latest.tsx";
import { RandomTables } from "../../../features/play/RandomTables.tsx";
import { useQuery, view } from "../../../api/server.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { RefereeForms } from "../../../features/play/RefereeForms.tsx";
import { Road } from "./Road.tsx";
import { Spoils } from "./Spoils.tsx";

const PARTS = { road: signs, spoils: chest, tables: scroll };

const part = signal("road");

// The end of a fight leads here, and should find the spoils open.
let fighting = false;
effect(() => {
  const now = !!(view.value?.table as TacticsView | undefined)?.fight;
  if (fighting && !now) part.value = "spoils";
  fighting = now;
});

export function Travel() {
  const camp = useQuery<TravelView>("journey");
  return (
    <Stage>
      <div class="segments parts" role="group" aria-label={t("page.screen.journey")}>
        {Object.entries(PARTS).map(([key, icon]) => (
          <TextButton
            key={key}
            icon={icon}
            label={t(`page.journey.${key}`)}
            pressed={key === part.value}
            onClick={() => part.value = key}
          />
        ))}
      </div>
      {camp && part.value === "road" && <Road camp={camp} />}
      {part.value === "road" && <RefereeForms />}
      {camp && part.value === "spoils" && <Spoils camp={camp} />}
      {part.value === "tables" && <RandomTables />}
      <Latest />
    </Stage>
  );
}
