import { send, view } from "../../api/server.ts";
import type { QuestCard } from "../../api/types.ts";
import { Form } from "../../ui/Dialog.tsx";
import { Several, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Remove } from "../../ui/buttons.tsx";
import { binder, useDraft } from "../../ui/drafts.ts";
import { type Awards, useGame } from "../game.ts";
import { Worth } from "./Worth.tsx";

type Props = { quest?: QuestCard; most: number; onClose: () => void };
type Typed = { won: string; lost: string };
type Draft = Typed & { name: string; awards: Awards; done?: boolean; was?: string };

const lines = (text: string) => text.split("\n").filter((line) => line.trim());
const listed = ({ won, lost }: Typed) => ({ won: lines(won), lost: lines(lost) });
const typed = (of?: { won?: string[]; lost?: string[] }): Typed => ({
  won: of?.won?.join("\n") ?? "",
  lost: of?.lost?.join("\n") ?? "",
});

function AssetFields({ of, set }: { of: Typed; set: (change: Partial<Typed>) => void }) {
  const bind = binder(of, set);
  return (
    <div class="row">
      <TextField class="grows" rows={2} label={t("page.quest.won")} {...bind("won")} />
      <TextField class="grows" rows={2} label={t("page.quest.lost")} {...bind("lost")} />
    </div>
  );
}

export function QuestForm({ quest, most, onClose }: Props) {
  const { AwardFields } = useGame().quests;
  const [draft, bind, set] = useDraft(["quest", quest?.name], {
    name: quest?.name ?? "",
    notes: quest?.notes ?? "",
    scenes: quest?.scenes ?? [],
    objectives:
      quest?.objectives.map((e): Draft => ({ awards: {}, ...e, ...typed(e), was: e.name })) ?? [],
    ...typed(quest),
  });
  const { objectives } = draft;
  const setAt = (index: number, change: Partial<Draft>) =>
    set({ objectives: objectives.with(index, { ...objectives[index], ...change }) });
  const save = () =>
    send({
      do: "quest",
      ...draft,
      ...listed(draft),
      objectives: objectives.map((each) => ({ ...each, ...listed(each), was: undefined })),
      renamed: objectives.filter((e) => e.was && e.was !== e.name).map((e) => [e.was, e.name]),
      replaces: quest?.name,
      fresh: !quest,
    });
  return (
    <Form title={quest?.name ?? t("page.quest.new")} onClose={onClose} onSubmit={save}>
      <TextField required label={t("page.name")} {...bind("name")} />
      <TextField rows={4} label={t("field.notes")} {...bind("notes")} />
      <Several
        label={t("page.quest.scenes")}
        names={view.value!.scene.scenes}
        {...bind("scenes")}
      />
      {objectives.map((each, index) => {
        const label = t("page.objective.number", { number: index + 1 });
        return (
          <div key={index} class="objective-draft" role="group" aria-label={label}>
            <div class="row">
              <TextField
                required
                class="grows"
                label={label}
                value={each.name}
                onInput={(name) => setAt(index, { name })}
              />
              <Remove
                name={label}
                onClick={() => set({ objectives: objectives.toSpliced(index, 1) })}
              />
            </div>
            <details>
              <summary>
                {t("page.objective.worth")} <Worth awards={each.awards} {...listed(each)} />
              </summary>
              <AwardFields
                most={most}
                awards={each.awards}
                onChange={(awards) => setAt(index, { awards })}
              />
              <AssetFields of={each} set={(change) => setAt(index, change)} />
            </details>
          </div>
        );
      })}
      <div class="row">
        <button
          type="button"
          onClick={() => set({ objectives: [...objectives, { name: "", awards: {}, ...typed() }] })}
        >
          + {t("page.objective")}
        </button>
      </div>
      <details open={!!(quest?.won.length || quest?.lost.length)}>
        <summary>{t("page.quest.own_assets")}</summary>
        <AssetFields of={draft} set={set} />
      </details>
    </Form>
  );
}

/** It opens on what the ticked objectives have earned. */
export function EndForm({ quest, most, onClose }: Props) {
  const { AwardFields, AwardAdvice } = useGame().quests;
  const [draft, bind, set] = useDraft(["quest.end", quest?.name], {
    name: quest?.name ?? "",
    reason: "",
    awards: quest?.outcome.awards ?? {},
    ...typed(quest?.outcome),
  });
  return (
    <Form
      title={quest?.name ?? t("page.quest.end_unwritten")}
      action={t("page.quest.end")}
      onClose={onClose}
      onSubmit={() => send({ do: "end_quest", ...draft, ...listed(draft) })}
    >
      {!quest && <TextField required label={t("page.name")} {...bind("name")} />}
      <AwardFields most={most} awards={draft.awards} onChange={(awards) => set({ awards })} />
      {AwardAdvice && <AwardAdvice awards={draft.awards} />}
      <TextField rows={2} label={t("field.reason")} {...bind("reason")} />
      <AssetFields of={draft} set={set} />
    </Form>
  );
}
