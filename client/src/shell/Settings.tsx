import { send, view } from "../server.ts";
import { Choice, NumberField, TextField } from "../ui/fields.tsx";
import { capitalised, t } from "../words.ts";

type Value = string | number | boolean;

export function CampaignTitle() {
  return (
    <TextField
      label={t("page.title")}
      value={view.value!.title}
      onChange={(title) => send({ do: "retitle", title })}
    />
  );
}

/** Each ruling as a switch, worded by `setting.<key>.<value>`. Its first reading is the default. */
export function Rulings(
  { readings, rulings }: { readings: Record<string, Value[]>; rulings: Record<string, Value> },
) {
  return (
    <section class="card">
      <h2>{t("page.rulings")}</h2>
      <p class="hint">{t("page.rulings.about")}</p>
      <div class="rulings">
        {Object.entries(readings).map(([key, values]) => (
          <Choice
            key={key}
            label={t(`setting.${key}`)}
            value={rulings[key]}
            options={values.map((value) => [value, capitalised(t(`setting.${key}.${value}`))])}
            onChange={(value) => send({ do: "settings", rulings: { [key]: value } })}
          />
        ))}
      </div>
    </section>
  );
}

export function Defaults({ defaults }: { defaults: Record<string, number> }) {
  return (
    <section class="card">
      <h2>{t("page.defaults")}</h2>
      <p class="hint">{t("page.defaults.about")}</p>
      <div class="defaults">
        {Object.entries(defaults).map(([key, value]) => (
          <NumberField
            key={key}
            label={t(`setting.${key}`)}
            value={value}
            onChange={(now) => send({ do: "settings", defaults: { [key]: now } })}
          />
        ))}
      </div>
    </section>
  );
}
