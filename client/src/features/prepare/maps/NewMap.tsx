import { useState } from "preact/hooks";
import { isOutdoors, type Look, lookOptions } from "../../../board/ground/looks.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { Choice, NumberField, Select } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { type Canvas, post } from "./canvas.ts";
import { layLabel, Replaces } from "./Import.tsx";

const [SMALLEST, LARGEST] = [3, 256];
const FIRST_ROOM = 6;

function drawing(width: number, height: number, rock: boolean): string {
  const dug = (at: number, side: number) => {
    const margin = rock ? Math.max(1, (side - FIRST_ROOM) >> 1) : 0;
    return at >= margin && at < side - margin;
  };
  const row = (y: number) =>
    Array.from({ length: width }, (_, x) => dug(x, width) && dug(y, height) ? "." : "#").join("");
  return Array.from({ length: height }, (_, y) => row(y)).join("\n");
}

export function NewMap({ canvas, onClose }: { canvas: Canvas; onClose: () => void }) {
  const [width, setWidth] = useState(30);
  const [height, setHeight] = useState(20);
  const [rock, setRock] = useState(!isOutdoors(canvas.look));
  const [look, setLook] = useState<Look>(canvas.look);
  const range = { min: SMALLEST, max: LARGEST };
  return (
    <Form
      title={t("page.maps.new")}
      action={layLabel(canvas)}
      onClose={onClose}
      onSubmit={() => post(canvas, "import", new Blob([drawing(width, height, rock)]), { look })}
    >
      <div class="row">
        <NumberField label={t("page.maps.width")} value={width} onInput={setWidth} {...range} />
        <NumberField label={t("page.maps.height")} value={height} onInput={setHeight} {...range} />
        <Select
          label={t("field.look")}
          value={look}
          options={lookOptions()}
          onChange={(look) => (setLook(look), setRock(!isOutdoors(look)))}
        />
      </div>
      <Choice
        label={t("page.maps.ground")}
        value={rock}
        options={[[true, t("page.maps.ground.rock")], [false, t("page.maps.ground.open")]]}
        onChange={setRock}
      />
      <Replaces canvas={canvas} />
    </Form>
  );
}
