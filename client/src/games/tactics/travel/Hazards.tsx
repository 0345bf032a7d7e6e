import rocks from "@iconify-icons/game-icons/falling-rocks";
import { useState } from "preact/hooks";
import type { CheckChance, Hazard, TravelView } from "../../../api/types.ts";
import { useDraft, useKept } from "../../../ui/drafts.ts";
import { Section } from "../../../features/play/Section.tsx";
import { send, useQuery } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { percent, t } from "../../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../../ui/buttons.tsx";
import { EffectsEditor } from "../EffectsEditor.tsx";
import { library, termName } from "../table.ts";

type Props = { camp: TravelView; who: string[] };

/** Party checks: those kept by name take one click, and any other is made up in a form. */
export function Hazards({ camp, who }: Props) {
  const [editing, setEditing] = useState<{ old?: Hazard } | null>(null);
  const other = <TextButton label={t("page.hazard.other")} onClick={() => setEditing({})} />;
  return (
    <Section title={t("page.party_checks")} icon={rocks} tools={other}>
      {!camp.hazards.length && <p class="hint empty">{t("page.hazards.none")}</p>}
      <div class="actions">
        {camp.hazards.map(({ hazard, effects, prospects }) => (
          <div key={hazard.name} class="action">
            <button
              type="button"
              onClick={() => send({ do: "party_check", hazard: hazard.name, who })}
            >
              <span>
                <strong>{hazard.name}</strong>
                <small>{[asked(hazard), ...effects].join(" · ")}</small>
              </span>
              <Passing
                chances={prospects.filter((e) => who.includes(e.who)).map((e) => e.chance)}
              />
            </button>
            <EditAndRemove
              name={hazard.name}
              onEdit={() => setEditing({ old: hazard })}
              onRemove={() => send({ do: "remove_hazard", careful: true, name: hazard.name })}
            />
          </div>
        ))}
      </div>
      {editing && <CheckForm camp={camp} who={who} {...editing} onClose={() => setEditing(null)} />}
    </Section>
  );
}

/** From the worst chance of passing to the best. */
function Passing({ chances }: { chances: number[] }) {
  if (!chances.length) return null;
  const [worst, best] = [Math.min(...chances), Math.max(...chances)].map((each) => percent(each));
  return <b class="chance">{worst === best ? best : `${worst.replace(/\s?%/, "")}–${best}`}</b>;
}

const asked = ({ attribute, target }: Hazard) =>
  attribute
    ? t("page.hazard.asks", { attribute: termName(attribute), target })
    : t("page.hazard.no_check");

function CheckForm({ camp, who, old, onClose }: Props & { old?: Hazard; onClose: () => void }) {
  const blank: Hazard = { name: "", attribute: "agility", target: camp.target, effects: [] };
  const [draft, bind, set] = useDraft(["hazard.draft", old?.name], old ?? blank);
  const [keeping, setKeeping] = useKept(["hazard.keeping", old?.name], !!old);
  const { attribute, target } = draft;
  const odds = useQuery<CheckChance[]>("party_odds", attribute && { attribute, target });
  const attributes = (library()?.choices.attribute ?? []) as Hazard["attribute"][];
  const keep = { do: "set_hazard", replaces: old?.name, fresh: !old };
  return (
    <Form
      wide
      title={old?.name ?? t("page.party_check")}
      action={t(keeping ? "page.save" : "page.hazard.roll")}
      onClose={onClose}
      onSubmit={() => send({ ...draft, ...keeping ? keep : { do: "party_check", who } })}
    >
      <div class="row">
        <TextField class="grows" required={keeping} label={t("page.name")} {...bind("name")} />
        <Select
          label={t("page.hazard.attribute")}
          value={attribute}
          options={[
            ...attributes.map((each) => [each, termName(each!)] as const),
            [null, t("page.hazard.no_check")],
          ]}
          onChange={(attribute) => set({ attribute })}
        />
        {attribute && (
          <NumberField
            label={t("page.difficulty")}
            value={target}
            onInput={(target) => set({ target })}
          />
        )}
      </div>
      <p class="tags">
        {odds?.filter((each) => who.includes(each.who)).map(({ who, chance }) => (
          <span key={who} class="tag">
            {who} <b class="raised">{percent(chance)}</b>
          </span>
        ))}
      </p>
      <h3>{t(attribute ? "page.hazard.on_failure" : "page.hazard.on_all")}</h3>
      <EffectsEditor effects={draft.effects} onChange={(effects) => set({ effects })} />
      {!old && (
        <div class="row">
          <Switch label={t("page.hazard.keep")} on={keeping} onChange={setKeeping} />
        </div>
      )}
    </Form>
  );
}
