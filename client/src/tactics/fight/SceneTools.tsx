import { useState } from "preact/hooks";
import { MapForm } from "../../board/MapForm.tsx";
import { type Command, send } from "../../server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select, Switch } from "../../ui/fields.tsx";
import { t } from "../../words.ts";
import { AddFigure } from "../AddFigure.tsx";
import { inScene, table } from "../table.ts";
import { placing } from "./choosing.ts";

type Closing = { onClose: () => void };

export function SceneTools({ onClose, onEndFight }: Closing & { onEndFight: () => void }) {
  const { fight, rows, sides, figures } = table();
  const [form, setForm] = useState<"figure" | "map" | null>(null);
  if (form === "figure") return <AddFigure side="enemies" onClose={onClose} />;
  if (form === "map") return <MapForm rows={rows} onClose={onClose} />;
  const sendAndClose = async (command: Command) => await send(command) && onClose();
  const gone = figures.filter((f) => f.side !== "heroes" && (f.out || f.presence === "away"));
  const pairs = sides.flatMap((a, index) => sides.slice(index + 1).map((b) => [a, b]));
  return (
    <Dialog title={t("page.scene")} onClose={onClose}>
      <div class="row">
        <button type="button" onClick={() => setForm("figure")}>{t("page.add_figure")}</button>
        <button type="button" onClick={() => setForm("map")}>{t("page.map")}</button>
        {!!gone.length && (
          <button
            type="button"
            onClick={() => sendAndClose({ do: "remove_figure", who: gone.map((f) => f.name) })}
          >
            {t("page.clear_the_fallen")}
          </button>
        )}
        {fight && (
          <button type="button" onClick={() => (onClose(), onEndFight())}>
            {t("page.end_fight")}
          </button>
        )}
      </div>
      {!fight?.side && (
        <Select
          label={t("page.initiative_by")}
          value=""
          options={[["", "—"], ...inScene().map(({ name }) => [name, name] as const)]}
          onChange={(who) => sendAndClose({ do: "initiative", who })}
        />
      )}
      {!fight && (
        <div class="row">
          {sides.map(({ key, name }) => (
            <button
              key={key}
              type="button"
              onClick={() => sendAndClose({ do: "surprise", side: key })}
            >
              {t("page.surprise_for", { name })}
            </button>
          ))}
        </div>
      )}
      {!!pairs.length && <h3>{t("page.alliances")}</h3>}
      <div class="row">
        {pairs.map(([a, b]) => (
          <Switch
            key={`${a.key}.${b.key}`}
            label={`${a.name} + ${b.name}`}
            on={!a.hostile_to.includes(b.key)}
            onChange={(friendly) => send({ do: "alliance", sides: [a.key, b.key], friendly })}
          />
        ))}
      </div>
    </Dialog>
  );
}

const waiting = () => table().figures.filter((each) => each.presence === "reserve");

export const reserveGroups = () => [...new Set(waiting().map((each) => each.group))];

export function Reserves({ onClose }: Closing) {
  return (
    <Dialog title={t("page.reinforcements")} onClose={onClose}>
      {reserveGroups().map((group) => {
        const command = { do: "reinforce", group };
        return (
          <section key={group} class="stack">
            <h3>{group}</h3>
            <p class="hint">
              {waiting().filter((each) => each.group === group).map((each) => each.name).join(", ")}
            </p>
            <div class="row">
              <button
                type="button"
                class="primary"
                onClick={async () => await send(command) && onClose()}
              >
                {t("page.enter")}
              </button>
              {table().rows && (
                <button
                  type="button"
                  onClick={() => (placing.value = { what: group, command }, onClose())}
                >
                  {t("page.enter_where")}
                </button>
              )}
            </div>
          </section>
        );
      })}
    </Dialog>
  );
}
