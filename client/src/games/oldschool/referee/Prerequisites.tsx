import close from "@iconify-icons/lucide/x";
import type { OldschoolCard } from "../../../api/types.ts";
import { send } from "../../../api/server.ts";
import { isReferee } from "../../../api/viewer.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { NumberField, Select, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Send } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";

const KINDS = ["quest", "ritual", "laboratory"];

export function Prerequisites({ who, card }: { who: string; card: OldschoolCard }) {
  return (
    <>
      {card.prerequisites.map(({ kind, name, spell, gold }) => (
        <div key={name} class="row project">
          <span class="grows">
            <b>{name}</b>{" "}
            <small>
              {[
                t(`value.kind.${kind}`),
                gold && t("coins.gold", { count: gold }),
                spell ? t("page.prerequisite.for", { spell }) : t("page.prerequisite.for_any"),
              ].filter(Boolean).join(" · ")}
            </small>
          </span>
          {isReferee() && (
            <>
              <Send
                label={t("page.prerequisite.met")}
                command={{ do: "meet_prerequisite", who, name }}
              />
              <IconButton
                icon={close}
                label={t("page.prerequisite.drop", { name })}
                onClick={() => send({ do: "meet_prerequisite", who, name, dropped: true })}
              />
            </>
          )}
        </div>
      ))}
    </>
  );
}

type Props = { who: string; spell: string; onClose: () => void };

export function PrerequisiteForm({ who, spell, onClose }: Props) {
  const [wanted, bind] = useDraft(null, { kind: "quest", name: "", gold: 0, spell });
  const name = wanted.name.trim() || t(`value.kind.${wanted.kind}`);
  return (
    <Form
      title={`${t("page.prerequisite")} · ${who}`}
      action={t("page.add")}
      onClose={onClose}
      onSubmit={() => send({ do: "prerequisite", who, ...wanted, name })}
    >
      <TextField label={t("page.name")} {...bind("name")} />
      <div class="row">
        <Select
          label={t("page.field.kind")}
          options={KINDS.map((kind) => [kind, t(`value.kind.${kind}`)])}
          {...bind("kind")}
        />
        <NumberField label={t("page.field.gold")} min={0} {...bind("gold")} />
      </div>
      <TextField label={t("page.prerequisite.spell")} {...bind("spell")} />
    </Form>
  );
}
