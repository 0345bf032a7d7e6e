import { send, useQuery, view } from "../../../api/server.ts";
import type { TableUses } from "../../../api/types.ts";
import { asOptions, Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { table } from "../table.ts";

const CUED_ROW = "{1d4} × {!Kobold}";

export function SceneWanderers() {
  const { scene_table, scene_safe } = table();
  const { wanderers = [], loot = [] } = useQuery<TableUses>("table_uses") ?? {};
  return (
    <>
      <Select<string | null>
        label={t("page.wandering.here", { scene: view.value!.scene.name })}
        value={scene_safe ? null : scene_table}
        options={[
          ["", t("page.wandering.as_campaign")],
          [null, t("page.wandering.safe")],
          ...asOptions([...new Set([...wanderers, scene_table])].filter(Boolean)),
        ]}
        onChange={(name) => send({ do: "scene_wanderers", table: name ?? "", safe: name === null })}
      />
      {loot.includes(scene_table) && (
        <p class="caution">{t("page.wandering.uncued", { row: CUED_ROW })}</p>
      )}
    </>
  );
}

export function SceneSettings() {
  return (
    <div class="row">
      <SceneWanderers />
      <Switch
        label={t("page.lights.darkness")}
        on={table().dark}
        onChange={(dark) => send({ do: "darkness", dark })}
      />
    </div>
  );
}
