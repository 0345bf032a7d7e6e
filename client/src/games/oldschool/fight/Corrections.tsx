import { useState } from "preact/hooks";
import type { OldschoolToken } from "../../../api/types.ts";
import { send } from "../../../api/server.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Remove, Send } from "../../../ui/buttons.tsx";
import { sideOptions } from "../../../features/play/sides.ts";
import { CommandForm } from "../../../ui/CommandForm.tsx";

const STATUSES = ["active", "surrendered", "fled", "turned", "dead"] as const;

export function Wounds({ figure: { name: who } }: { figure: OldschoolToken }) {
  const [amount, setAmount] = useState(1);
  return (
    <div class="row wounds">
      <NumberField label={t("page.points")} min={0} value={amount} onInput={setAmount} />
      <Send class="grows" label={t("page.hurt")} command={{ do: "damage", who, amount }} />
      <Send class="grows" label={t("page.heal")} command={{ do: "heal", who, amount }} />
    </div>
  );
}

/** The referee's last word on how one figure stands. */
export function Corrections({ figure, onClose }: { figure: OldschoolToken; onClose: () => void }) {
  const who = figure.name;
  const correct = (key: string) => (value: unknown) => send({ do: "correct", who, [key]: value });

  return (
    <Dialog wide title={`${t("page.correct")} · ${who}`} onClose={onClose}>
      <div class="row">
        <NumberField
          label={t("page.sheet.hit_points")}
          value={figure.hit_points[0]}
          onChange={correct("hit_points")}
        />
        <Select
          label={t("page.correct.status")}
          value={figure.status}
          options={STATUSES.map((status) => [status, t(`page.state.${status}`)])}
          onChange={correct("status")}
        />
        <Select
          label={t("page.side")}
          value={figure.side}
          options={sideOptions()}
          onChange={correct("side")}
        />
        <TextField label={t("page.side.new")} value="" onChange={correct("side")} />
        <Switch label={t("page.state.hidden")} on={figure.hidden} onChange={correct("hidden")} />
      </div>
      <div class="row">
        <Send label={t("page.correct.turn")} command={{ do: "correct", who, fresh_turn: true }} />
        {figure.presence === "scene"
          ? <Send label={t("page.correct.withdraw")} command={{ do: "withdraw", who }} />
          : <Send label={t("page.correct.enter")} command={{ do: "enter", who }} />}
        <Send label={t("page.remove", figure)} command={{ do: "remove_figure", who }} />
      </div>
      <h3>{t("page.effects")}</h3>
      <ul class="ledger">
        {figure.effects.map(({ name, text }) => (
          <li key={name}>
            <span class="grows">{text}</span>
            <Remove cross name={name} onClick={() => send({ do: "end_effect", who, name })} />
          </li>
        ))}
      </ul>
      <CommandForm given={{ do: "effect", who }} />
    </Dialog>
  );
}
