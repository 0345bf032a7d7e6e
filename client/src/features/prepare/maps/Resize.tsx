import { useState } from "preact/hooks";
import { Form } from "../../../ui/Dialog.tsx";
import { Choice, NumberField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { useDraft } from "../../../ui/drafts.ts";
import { type Canvas, post } from "./canvas.ts";
import { Preview } from "./Preview.tsx";

const EDGES = ["left", "top", "right", "bottom"] as const;

type Props = { canvas: Canvas; rows: string[]; onClose: () => void };

/** The map, inside or across the outline that it would have. */
export function Resize({ canvas, rows, onClose }: Props) {
  const [margins, bind] = useDraft(null, { left: 0, top: 0, right: 0, bottom: 0 });
  const [fill, setFill] = useState("wall");
  const { left, top, right, bottom } = margins;
  const [across, down] = [rows[0].length, rows.length];
  const size = {
    width: Math.max(0, across + left + right),
    height: Math.max(0, down + top + bottom),
  };
  const [x, y, toX, toY] = EDGES.map((edge) => Math.max(0, margins[edge]) + 1);
  return (
    <Form
      title={t("page.maps.resize")}
      action={t("page.apply")}
      onClose={onClose}
      onSubmit={() => post(canvas, "resize", { ...margins, fill })}
    >
      <Preview rows={rows} look={canvas.look} box={[-x, -y, x + across + toX, y + down + toY]}>
        <rect class="outline" x={-left} y={-top} {...size} />
      </Preview>
      <p class="hint">{t("page.maps.resize.about", size)}</p>
      <div class="margins">
        {EDGES.map((edge) => (
          <NumberField key={edge} label={t(`page.maps.edge.${edge}`)} {...bind(edge)} />
        ))}
      </div>
      <Choice
        label={t("page.maps.fill")}
        value={fill}
        options={["wall", "floor"].map((each) => [each, t(`page.maps.tool.${each}`)])}
        onChange={setFill}
      />
    </Form>
  );
}
