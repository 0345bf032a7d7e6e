import { send, useQuery, view } from "../../../api/server.ts";
import type { TableUses } from "../../../api/types.ts";
import { Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { table } from "../table.ts";

export function SceneWanderers({ tables }: { tables: string[] }) {
  const { scene_table, scene_safe } = table();
  return (
    <Select<string | null>
      label={t("page.wandering.here", { scene: view.value!.scene.name })}
      value={scene_safe ? null : scene_table}
      options={[
        ["", t("page.wandering.as_campaign")],
        [null, t("page.wandering.safe")],
        ...[...new Set([...tables, scene_table])].filter(Boolean).map((e) => [e, e] as const),
      ]}
      onChange={(name) => send({ do: "scene_wanderers", table: name ?? "", safe: name === null })}
    />
  );
}

export function SceneSettings() {
  const tables = useQuery<TableUses>("table_uses")?.wanderers ?? [];
  return (
    <div class="row">
      <SceneWanderers tables={tables} />
      <Switch
        label={t("page.lights.darkness")}
        on={table().dark}
        onChange={(dark) => send({ do: "darkness", dark })}
      />
    </div>
  );
}
