import pencil from "@iconify-icons/lucide/pencil";
import type { OldschoolToken, Service } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { Choice, NumberField, Select, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Opener } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { Vitals } from "../controls.tsx";
import { characters, library, nameOf, table } from "../table.ts";
import { Part } from "./editing.tsx";

const TERMS = ["wage", "share", "load"] as const;
const kinds = () =>
  (["hireling", "follower"] as const).map((kind) => [kind, nameOf("service", kind)] as const);

/** Those who serve a figure, and whom it serves. */
export function Retainers({ figure }: { figure: OldschoolToken }) {
  const lines = table().figures.filter(({ id, service }) =>
    service && (service.leader === figure.name || id === figure.id)
  );
  if (!isReferee() && !lines.length) return null;
  const tools = isReferee() && figure.calling && (
    <Opener label={t("page.retainers.hire")}>
      {(close) => <Hire leader={figure} onClose={close} />}
    </Opener>
  );
  return (
    <Part title={t("page.retainers")} tools={tools}>
      <ul class="ledger">
        {lines.map((each) => (
          <li key={each.id}>
            <span class="grows">
              <span class="name-line">
                <b>{each.name}</b>
                <Vitals figure={each} />
              </span>
              <small>
                {t("page.retainers.line", {
                  ...each.service,
                  kind: nameOf("service", each.service!.kind),
                  load: each.load,
                })}
              </small>
            </span>
            {isReferee() && (
              <Opener square icon={pencil} label={t("page.edit", each)}>
                {(close) => <CommandForm given={{ do: "serve", who: each.name }} onClose={close} />}
              </Opener>
            )}
          </li>
        ))}
      </ul>
      {isReferee() && !figure.service && characters().some(({ id }) => id !== figure.id) && (
        <Opener class="quiet hint" label={t("page.retainers.serve")}>
          {(close) => <CommandForm given={{ do: "serve", who: figure.name }} onClose={close} />}
        </Opener>
      )}
    </Part>
  );
}

function Hire({ leader, onClose }: { leader: OldschoolToken; onClose: () => void }) {
  const [retainer, bind] = useDraft(["retainer.retainer", leader.id], {
    name: "",
    trade: "man_at_arms",
    kind: "hireling" as Service["kind"],
    wage: 1,
    share: 0,
    load: 0,
  });
  const people = library()?.monsters.filter(({ sheet }) => sheet.person) ?? [];
  return (
    <Form
      title={t("page.retainers.hire")}
      action={t("page.accept")}
      onClose={onClose}
      onSubmit={() => send({ do: "hire", who: leader.name, retainer })}
    >
      <TextField required label={t("page.name")} {...bind("name")} />
      <Select
        label={t("page.retainers.trade")}
        options={people.map(({ sheet }) => [sheet.source, sheet.name])}
        {...bind("trade")}
      />
      <Choice label={t("page.field.kind")} options={kinds()} {...bind("kind")} />
      <div class="row">
        {TERMS.map((key) => (
          <NumberField key={key} label={t(`page.retainers.${key}`)} min={0} {...bind(key)} />
        ))}
      </div>
    </Form>
  );
}
