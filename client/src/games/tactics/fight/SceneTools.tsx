import { useState } from "preact/hooks";
import { MapForm } from "../../../board/MapForm.tsx";
import { type Command, send } from "../../../api/server.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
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
  const tool = (label: string, command: Command) => (
    <TextButton
      key={label}
      label={label}
      onClick={() => sendAndClose(command)}
    />
  );
  const gone = figures.filter((f) =>
    f.side !== "heroes" && f.presence !== "elsewhere" && (f.out || f.presence === "away")
  );
  const fighting = inScene().filter((each) => !each.out && !each.surrendered);
  const inPlay = sides.filter(({ key }) => fighting.some((each) => each.side === key));
  return (
    <Dialog title={t("page.scene")} onClose={onClose}>
      <div class="row">
        <TextButton label={t("page.add_figure")} onClick={() => setForm("figure")} />
        <TextButton label={t("page.map")} onClick={() => setForm("map")} />
        {rows && tool(t("page.put_the_board_away"), { do: "board", map: null })}
        {!!gone.length &&
          tool(t("page.clear_the_fallen"), { do: "remove_figure", who: gone.map((f) => f.name) })}
      </div>
      {!fight?.side && (
        <>
          <h3>{t("page.opening_the_fight")}</h3>
          <div class="row">
            {!fight &&
              inPlay.map((side) =>
                tool(t("page.surprise_for", side), { do: "surprise", side: side.key, met: true })
              )}
          </div>
          <Select
            label={t("page.initiative_by")}
            value=""
            options={[["", "—"], ...fighting.map(({ name }) => [name, name] as const)]}
            onChange={(who) => sendAndClose({ do: "initiative", who, met: true })}
          />
        </>
      )}
      {fight && (
        <>
          <h3>{t("page.closing_the_fight")}</h3>
          <div class="row">
            {inPlay.filter(({ key }) => key !== "heroes").flatMap((side) => [
              tool(t("page.rout.surrender", side), { do: "rout", side: side.key }),
              tool(t("page.rout.flee", side), { do: "rout", side: side.key, flee: true }),
            ])}
            <TextButton label={t("page.end_fight")} onClick={() => (onClose(), onEndFight())} />
          </div>
        </>
      )}
      <Alliances />
    </Dialog>
  );
}

function Alliances() {
  const { sides } = table();
  const pairs = sides.flatMap((a, index) => sides.slice(index + 1).map((b) => [a, b]));
  if (!pairs.length) return null;
  return (
    <>
      <h3>{t("page.alliances")}</h3>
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
    </>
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
              <Send class="primary" label={t("page.enter")} command={command} onDone={onClose} />
              {table().rows && (
                <TextButton
                  label={t("page.enter_where")}
                  onClick={() => (placing.value = { what: group, command }, onClose())}
                />
              )}
            </div>
          </section>
        );
      })}
    </Dialog>
  );
}
