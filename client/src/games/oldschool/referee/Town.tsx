import { useState } from "preact/hooks";
import type { MemberSummary, Saleable, TownVisit } from "../../../api/types.ts";
import { send, useQuery, view } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { asOptions, NumberField, Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { useDraft } from "../../../ui/drafts.ts";
import { names } from "../../../features/play/sides.ts";
import { Among } from "../controls.tsx";
import { party, table, useAllBut } from "../table.ts";

const SUPPLIES = ["rations", "torches", "oil"] as const;

const keyOf = ({ who, item }: Saleable) => JSON.stringify([who, item]);

export function Town({ onClose }: { onClose: () => void }) {
  const { scenes, party: places } = view.value!.scene;
  const { rations, ammunition } = table().rulings;
  const present = party().filter((each) => each.name in places);
  const [who, setWho] = useAllBut(names(present));
  const [plan, bind] = useDraft("town", {
    scene: null as string | null,
    share: true,
    sell_gems: true,
    days: 1,
    rations: rations === "counted" ? 7 : 0,
    torches: 3,
    oil: 2,
    ammunition: ammunition === "counted",
    banks: true,
    keep: 50,
  });
  const [selling, setSelling] = useState<Saleable[]>([]);
  const { banks, ...fields } = plan;
  const sell = selling.filter((each) => !each.who || who.includes(each.who));
  const command = {
    do: "return_to_town",
    ...fields,
    who,
    keep: banks ? plan.keep : null,
    sell: sell.map(({ who, item, count }) => ({ who, item, count })),
  };
  const visit = useQuery<TownVisit>("town", { command });
  const sold = new Set(selling.map(keyOf));
  const choose = (ware: Saleable) => (on: boolean) =>
    setSelling(visit!.saleable.filter((e) => keyOf(e) === keyOf(ware) ? on : sold.has(keyOf(e))));
  return (
    <Form
      wide
      title={t("page.town")}
      action={t("page.town.go")}
      onClose={onClose}
      // With nobody named, the command would take the whole party.
      onSubmit={async () => !!who.length && await send(command)}
    >
      <Among label={t("page.who")} figures={present} value={who} onChange={setWho} />
      <div class="row">
        <NumberField label={t("page.town.days")} min={0} {...bind("days")} />
        {SUPPLIES.map((key) => (
          <NumberField key={key} label={t(`page.town.${key}`)} min={0} {...bind(key)} />
        ))}
        {banks && <NumberField label={t("field.keep")} min={0} {...bind("keep")} />}
        {scenes.length > 1 && (
          <Select<string | null>
            label={t("page.town.scene")}
            options={[[null, "—"], ...asOptions(scenes)]}
            {...bind("scene")}
          />
        )}
      </div>
      <div class="row">
        <Switch label={t("page.town.share")} {...bind("share")} />
        <Switch label={t("field.sell_gems")} {...bind("sell_gems")} />
        <Switch label={t("page.town.quivers")} {...bind("ammunition")} />
        <Switch label={t("page.town.bank")} {...bind("banks")} />
      </div>
      <details>
        <summary>{t("page.town.sell", { count: sell.length })}</summary>
        {[null, ...who].map((owner) => {
          const wares = visit?.saleable.filter((each) => each.who === owner) ?? [];
          const label = owner ?? t("page.spoils");
          return !!wares.length && (
            <div key={label} class="field" role="group" aria-label={`${t("field.sell")}: ${label}`}>
              <span>{label}</span>
              <div class="row">
                {wares.map((ware) => (
                  <Switch
                    key={ware.item}
                    label={`${ware.text} · ${ware.price}`}
                    on={sold.has(keyOf(ware))}
                    onChange={choose(ware)}
                  />
                ))}
              </div>
            </div>
          );
        })}
      </details>
      {!who.length
        ? <p class="caution">{t("page.town.nobody")}</p>
        : visit?.refusal
        ? <p class="caution">{visit.refusal}</p>
        : visit && <Afterwards visit={visit} />}
    </Form>
  );
}

function summary(each: MemberSummary) {
  return [
    t("page.town.hit_points", each),
    each.purse,
    each.savings && t("page.town.savings", each),
    each.experience && t("experience", { points: each.experience }),
    each.rations && t("page.town.carried", each),
    each.owed && t("page.town.owed", each),
  ].filter(Boolean).join(" · ");
}

function Afterwards({ visit }: { visit: TownVisit }) {
  return (
    <section class="paper" aria-label={t("page.town.after", visit)}>
      <h3>{t("page.town.after", visit)}</h3>
      <ul class="ledger">
        {visit.after.map((each) => (
          <li key={each.name}>
            <span class="grows">
              <b>{each.name}</b> <small>{summary(each)}</small>
              {each.can_level && <span class="tag">{t("page.state.can_level")}</span>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
