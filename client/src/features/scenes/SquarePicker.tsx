import type { ComponentChildren } from "preact";
import { useQuery } from "../../api/server.ts";
import type { SceneMap } from "../../api/types.ts";
import { Exits } from "../../board/Exits.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { Preview } from "../prepare/maps/Preview.tsx";

type Props = {
  scene: string;
  value: Square | null;
  onChange: (at: Square | null) => void;
  label?: string;
  /** They are drawn on the map. */
  children?: ComponentChildren;
};

/** A square of a scene, if that has a map. */
export function SquarePicker({ scene, value, onChange, label, children }: Props) {
  const map = useQuery<SceneMap>("scene_map", { name: scene });
  if (map?.name !== scene || !map.rows) return null;
  const [width, height] = [map.rows[0].length, map.rows.length];
  const pick = (event: MouseEvent) => {
    const toSquares = (event.currentTarget as SVGGraphicsElement).getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toSquares);
    onChange([Math.min(width - 1, Math.floor(x)), Math.min(height - 1, Math.floor(y))]);
  };
  const [x, y] = value ?? [0, 0];
  return (
    <div class="field square-picker">
      <span>{label ?? t("page.scenes.arrival")}</span>
      <Preview rows={map.rows} look={map.look}>
        <Exits rows={map.rows} squares={map.exits} />
        {children}
        {value && <rect class="picked" x={x} y={y} width={1} height={1} />}
        <rect class="pickable" width={width} height={height} onClick={pick} />
      </Preview>
      <div class="row">
        {value
          ? <TextButton label={t("page.square.any")} onClick={() => onChange(null)} />
          : <p class="hint grows">{t("page.scenes.arrival.usual")}</p>}
        <NumberField
          label={t("page.scenes.column")}
          min={0}
          max={width - 1}
          value={x}
          onInput={(column) => onChange([column, y])}
        />
        <NumberField
          label={t("page.scenes.row")}
          min={0}
          max={height - 1}
          value={y}
          onInput={(row) => onChange([x, row])}
        />
      </div>
    </div>
  );
}
