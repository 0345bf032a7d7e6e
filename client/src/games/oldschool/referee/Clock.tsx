import pencil from "@iconify-icons/lucide/pencil";
import close from "@iconify-icons/lucide/x";
import { useState } from "preact/hooks";
import type { TableUses } from "../../../api/types.ts";
import { Section } from "../../../features/play/Section.tsx";
import { send, useQuery } from "../../../api/server.ts";
import { asOptions, NumberField, Select, Switch } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send, TextButton } from "../../../ui/buttons.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { ICONS } from "../icons.ts";
import { party, table, timeOfDay } from "../table.ts";
import { SceneWanderers } from "./SceneSettings.tsx";
import { Town } from "./Town.tsx";

export function Clock() {
  const [inTown, setInTown] = useState(false);
  return (
    <>
      <Face onTown={() => setInTown(true)} />
      {inTown && <Town onClose={() => setInTown(false)} />}
    </>
  );
}

function Face({ onTown }: { onTown: () => void }) {
  const [day, , minute] = table().date;
  const [days, setDays] = useState(1);
  const [fed, setFed] = useState(false);
  return (
    <section class="paper clock" aria-label={t("page.clock")}>
      <header>
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {[0, 1, 2, 3, 4, 5].map((turn) => (
            <path
              key={turn}
              class={turn * 10 < minute ? "gone" : ""}
              d="M0 0V-46A46 46 0 0 1 39.84 -23z"
              transform={`rotate(${60 * turn})`}
            />
          ))}
        </svg>
        <h2 class="grows">
          <small>{t("page.clock.day", { day })}</small>
          {timeOfDay()}
        </h2>
        <Opener square icon={pencil} label={t("form.set_clock")}>
          {(close) => <CommandForm given={{ do: "set_clock" }} onClose={close} />}
        </Opener>
      </header>
      <div class="row">
        <Send
          class="primary"
          icon={ICONS.pass_turns}
          label={t("page.clock.turn")}
          command={{ do: "pass_turns" }}
        />
        <Send label={t("page.clock.hour")} command={{ do: "pass_turns", turns: 6 }} />
        <Send label={t("page.clock.night")} command={{ do: "rest", days: 0 }} />
        {(table().wandering || table().scene_table) && (
          <Send label={t("page.clock.safe_night")} command={{ do: "rest", days: 0, safe: true }} />
        )}
      </div>
      <div class="row">
        <NumberField label={t("page.field.days")} min={1} value={days} onInput={setDays} />
        <Send icon={ICONS.rest} label={t("page.clock.rest")} command={{ do: "rest", days, fed }} />
        <Send label={t("page.clock.pass")} command={{ do: "pass_days", days, fed }} />
      </div>
      <div class="row">
        <TextButton icon={ICONS.buy} label={t("page.town")} onClick={onTown} />
        {table().rulings.rations === "counted" && (
          <Switch label={t("field.fed")} on={fed} onChange={setFed} />
        )}
      </div>
    </section>
  );
}

export function Lights() {
  const { lights, wandering, wandering_table } = table();
  const tables = useQuery<TableUses>("table_uses")?.wanderers ?? [wandering_table].filter(Boolean);
  const unlit = party().flatMap(({ name: who, lights }) => lights.map((item) => ({ who, item })));
  return (
    <Section title={t("page.lights")} icon={ICONS.light}>
      {!lights.length && (
        <p class="hint">{t(unlit.length ? "page.lights.dark" : "page.lights.none")}</p>
      )}
      {lights.map(({ name, bearer, left, turns }) => (
        <div key={bearer} class="row flame">
          <label class="grows">
            {name} · {bearer} <small>{t("left.turns", { count: left })}</small>
            <progress max={turns} value={left} />
          </label>
          <IconButton
            icon={close}
            label={t("page.lights.douse", { name })}
            onClick={() => send({ do: "douse", who: bearer })}
          />
        </div>
      ))}
      <div class="row">
        {unlit.map(({ who, item }) => (
          <Send
            key={who + item}
            icon={ICONS.light}
            label={t("page.lights.light_of", { name: item, who })}
            command={{ do: "light", who, item }}
          />
        ))}
      </div>
      <Select
        label={t("page.wandering")}
        value={wandering_table}
        options={[["", "—"], ...asOptions(tables)]}
        onChange={(name) => send({ do: "wandering", on: wandering, table: name })}
      />
      <SceneWanderers />
      <div class="row">
        <Switch
          label={t("page.wandering.on")}
          on={wandering}
          onChange={(on) => send({ do: "wandering", on })}
        />
        <Send label={t("page.wandering.now")} command={{ do: "check_wandering" }} />
      </div>
    </Section>
  );
}
