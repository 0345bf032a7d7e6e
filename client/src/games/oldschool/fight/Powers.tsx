import type { OldschoolCard, OldschoolToken } from "../../../api/types.ts";
import { type Command, send, useQuery } from "../../../api/server.ts";
import { isReferee } from "../../../api/viewer.ts";
import { t } from "../../../ui/words.ts";
import { Remove, Send } from "../../../ui/buttons.tsx";
import { table } from "../table.ts";

type LineProps = { name: string; text: string; ends: Command };

function Lasting({ name, text, ends }: LineProps) {
  return (
    <li>
      <span class="grows">{text}</span>
      {isReferee() && <Remove cross name={name} onClick={() => send(ends)} />}
    </li>
  );
}

/** What is on a figure and what it can do unasked. The referee waives each with one tap. */
export function Powers({ figure, card }: { figure: OldschoolToken; card?: OldschoolCard | null }) {
  const who = figure.name;
  const drained = t("page.powers.drained", { count: figure.drained });
  const hasButton = (name: string) => card?.castables.some(({ command }) => command.name === name);
  if (!figure.effects.length && !figure.drained && !card?.powers.length) return null;
  return (
    <ul class="powers" aria-label={t("page.powers")}>
      {figure.effects.map(({ name, text }) => (
        <Lasting key={name} name={name} text={text} ends={{ do: "end_effect", who, name }} />
      ))}
      {figure.drained > 0 && (
        <Lasting name={drained} text={drained} ends={{ do: "restore_levels", who }} />
      )}
      {card?.powers.map(({ name, label, text, waived }) => (
        <li key={label} class={waived ? "waived" : undefined}>
          <span class="grows">
            <strong>{label}</strong> {hasButton(name) ? "" : text}
          </span>
          {isReferee() && (
            <Send
              class="quiet"
              label={t(waived ? "page.powers.apply" : "page.powers.waive")}
              command={{ do: "waive", who, name, waived: !waived }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function Zones() {
  const { zones } = table();
  if (!zones.length) return null;
  return (
    <section class="zones">
      <h3>{t("page.powers.zones")}</h3>
      <ul class="powers">
        {zones.map(({ name, left }) => (
          <Lasting
            key={name}
            name={name}
            text={[name, left].filter(Boolean).join(", ")}
            ends={{ do: "end_zone", name }}
          />
        ))}
      </ul>
    </section>
  );
}

/** An offer to the referee, while some figures lack their powers. */
export function PowersAtWork() {
  const behind = useQuery<string[]>("without_powers", isReferee() ? {} : null);
  if (!behind?.length) return null;
  return (
    <div class="row power-notice">
      <span class="grows">{t("page.powers.outdated", { count: behind.length })}</span>
      <Send label={t("page.powers.update")} command={{ do: "update_powers" }} />
      <Send
        label={t("page.powers.by_hand")}
        command={{ do: "settings", rulings: { powers: "by_hand" } }}
      />
    </div>
  );
}
