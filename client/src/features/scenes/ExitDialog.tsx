import { useState } from "preact/hooks";
import { send, view } from "../../api/server.ts";
import type { ExitCard } from "../../api/types.ts";
import { isReferee, runsFigure } from "../../api/viewer.ts";
import { exitLabel, openExit } from "../../board/Exits.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { surface } from "../../board/tokens.ts";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { asOptions, Select, Several, Switch, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Send, TextButton } from "../../ui/buttons.tsx";
import { askFor, mayAsk } from "../no_referee/wishes.ts";
import { SquarePicker } from "./SquarePicker.tsx";

const close = () => openExit.value = null;

export function ExitDialog() {
  const open = openExit.value;
  if (!open) return null;
  const exit = view.value!.scene.exits.find(({ at, name }) =>
    open.at ? String(at) === String(open.at) : !at && name === open.name
  );
  if (open.editing) return <ExitForm at={open.at} old={exit} />;
  return exit ? <TakeExit exit={exit} /> : null;
}

function TakeExit({ exit }: { exit: ExitCard }) {
  const { at, name } = exit;
  const here = surface().figures.filter((each) => each.presence === "scene");
  const party = here.filter((each) => each.side === "heroes").map((each) => each.name);
  const near = exit.near.filter(runsFigure);
  const ours = near.filter((each) => party.includes(each));
  const [chosen, choose] = useState(ours.length ? ours : near);
  const who = chosen.filter((each) => near.includes(each));
  // The referee's screen goes with the last of the party to leave.
  const follow = isReferee() && party.every((each) => who.includes(each));
  const act = async (command: object) => await send({ at, name, ...command }) && close();
  const waits = isReferee() && !exit.to;
  const leader = ours[0] ?? party.find(runsFigure);
  const asOne = mayAsk("exit") && !!leader;
  // The fallen and the stragglers would otherwise have to be sent after the others.
  const gathers = isReferee() && !!exit.to && ours.length < party.length;
  return (
    <Dialog title={exitLabel(exit)} onClose={close}>
      {exit.hidden && <p class="hint">{t("page.exit.is_hidden")}</p>}
      {waits
        ? <p class="hint">{t("page.exit.waits")}</p>
        : near.length
        ? <Several label={t("page.exit.who")} names={near} value={who} onChange={choose} />
        : <p class="hint">{t(asOne ? "page.wish.exit.far" : "page.exit.nobody_near")}</p>}
      <div class="row end">
        {isReferee() && (
          <>
            <TextButton label={t("page.exit.remove")} onClick={() => act({ do: "remove_exit" })} />
            {exit.hidden && at && (
              <Send label={t("page.marker.reveal")} command={{ do: "reveal", at }} />
            )}
            <TextButton
              label={t("page.exit.edit")}
              onClick={() => openExit.value = { at, name, editing: true }}
            />
          </>
        )}
        {gathers && (
          <Send
            label={t("page.wish.exit")}
            command={{ do: "send", who: party, scene: exit.to, at: exit.arrive, follow: true }}
            onDone={close}
          />
        )}
        {!waits && (!asOne || !!near.length) && (
          <TextButton
            class={asOne ? "" : "primary"}
            label={t("page.exit.take")}
            disabled={!who.length}
            onClick={() => act({ do: "take_exit", who, follow })}
          />
        )}
        {asOne && (
          <TextButton
            class="primary"
            label={t("page.wish.exit")}
            onClick={async () => await askFor("exit", { who: leader, at, name }) && close()}
          />
        )}
      </div>
    </Dialog>
  );
}

function ExitForm({ at, old }: { at: Square | null; old?: ExitCard }) {
  const { scene } = view.value!;
  const [name, setName] = useState(old?.name ?? "");
  const [to, setTo] = useState(old?.to ?? "");
  const [arrive, setArrive] = useState<Square | null>(old?.arrive ?? null);
  const [oneWay, setOneWay] = useState(old?.one_way ?? false);
  const [hidden, setHidden] = useState(old?.hidden ?? false);
  const destinations = scene.scenes.filter((each) => at || each !== scene.name);
  return (
    <Form
      title={t("page.exit")}
      onClose={close}
      onSubmit={() =>
        send({ do: "exit", at, name, to: to || null, arrive, one_way: oneWay, hidden })}
    >
      <div class="row">
        {(at || !old) && (
          <TextField
            class="grows"
            label={t("page.exit.name")}
            hint={t("page.exit.name.hint")}
            value={name}
            onInput={setName}
          />
        )}
        <Select
          label={t("page.exit.destination")}
          value={to}
          options={[["", t("page.exit.later")], ...asOptions(destinations)]}
          onChange={(chosen) => (setTo(chosen), setArrive(null))}
        />
      </div>
      {to && <SquarePicker scene={to} value={arrive} onChange={setArrive} />}
      <div class="row">
        <Switch label={t("field.one_way")} on={oneWay} onChange={setOneWay} />
        <Switch label={t("page.exit.hidden")} on={hidden} onChange={setHidden} />
      </div>
    </Form>
  );
}
