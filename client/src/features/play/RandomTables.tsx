import die from "@iconify-icons/game-icons/rolling-dices";
import scroll from "@iconify-icons/game-icons/scroll-unfurled";
import eyeOff from "@iconify-icons/lucide/eye-off";
import plus from "@iconify-icons/lucide/plus";
import { useState } from "preact/hooks";
import type { TablePreview, TableSheet } from "../../api/types.ts";
import { send, useQuery } from "../../api/server.ts";
import { Form } from "../../ui/Dialog.tsx";
import { useDraft, useKept } from "../../ui/drafts.ts";
import { Switch, TextField } from "../../ui/fields.tsx";
import { percent, t } from "../../ui/words.ts";
import { EditAndRemove, Send, TextButton } from "../../ui/buttons.tsx";
import { useGame } from "../game.ts";
import { Section } from "./Section.tsx";
import { useSettled } from "./settled.ts";

/** The campaign's random tables, to roll and to edit. */
export function RandomTables() {
  const tables = useQuery<TableSheet[]>("tables");
  const [editing, setEditing] = useState<{ old?: TableSheet } | null>(null);
  if (!tables) return null;
  return (
    <>
      <div class="row">
        <p class="hint grows">{t(tables.length ? "page.tables.about" : "page.tables.none")}</p>
        <TextButton icon={plus} label={t("page.tables.new")} onClick={() => setEditing({})} />
      </div>
      <div class="leaves">
        {tables.map((table) => (
          <Section
            key={table.name}
            class="paper"
            title={table.name}
            icon={scroll}
            tools={
              <EditAndRemove
                name={table.name}
                onEdit={() => setEditing({ old: table })}
                onRemove={() => send({ do: "remove_table", name: table.name })}
              />
            }
          >
            <Rows table={table} />
            <Send
              icon={table.private ? eyeOff : die}
              label={t(table.private ? "page.tables.roll_privately" : "page.tables.roll", table)}
              command={{ do: "roll_table", table: table.name }}
            />
          </Section>
        ))}
      </div>
      {editing && <TableForm old={editing.old} onClose={() => setEditing(null)} />}
    </>
  );
}

/** The chances are those of a plain roll, so they are left out of one that is `modified`. */
export function Rows({ table, modified }: { table: TableSheet; modified?: boolean }) {
  return (
    <ol class="table-rows" tabIndex={0} aria-label={table.name}>
      {table.rows.map(({ totals, text, chance }) => (
        <li key={totals}>
          <b>{totals}</b>
          <span>
            {text.split(/\{!?([^{}]+)\}/).map((run, at) => at % 2 ? <em key={at}>{run}</em> : run)}
          </span>
          {!modified && <small>{percent(chance)}</small>}
        </li>
      ))}
    </ol>
  );
}

type FormProps = { old?: TableSheet; onClose: () => void };

function TableForm({ old, onClose }: FormProps) {
  const help = useGame().library.cueHelp();
  const [draft, bind] = useDraft(["table.draft", old?.name], {
    name: old?.name ?? "",
    formula: old?.dice ?? "",
    rows: old?.pasted ?? "",
    replaces: old?.name ?? "",
  });
  const [hush, setHush] = useKept<boolean | undefined>(["table.hush", old?.name], undefined);
  const asked = useSettled({ ...draft, name: draft.name.trim() || t("page.tables.new") });
  const preview = useQuery<TablePreview>("table_preview", asked.rows.trim() ? asked : null);
  return (
    <Form
      wide
      title={old?.name ?? t("page.tables.new")}
      onClose={onClose}
      onSubmit={() => send({ do: "set_table", ...draft, private: hush, fresh: !old })}
    >
      <div class="row">
        <TextField class="grows" required label={t("page.name")} {...bind("name")} />
        <TextField
          class="number"
          label={t("page.dice")}
          hint={preview?.table?.dice}
          {...bind("formula")}
        />
      </div>
      <div class="row">
        <Switch label={t("page.tables.private")} on={hush ?? !!old?.private} onChange={setHush} />
      </div>
      <div class="halves">
        <TextField
          required
          rows={11}
          label={t("page.tables.rows")}
          hint={t("page.tables.example", { dice: "{1d4}" })}
          {...bind("rows")}
        />
        <div class="field">
          <span>{t("page.tables.preview")}</span>
          {preview?.table && <Rows table={preview.table} />}
          {preview?.problem && <p class="problem" role="status">{preview.problem}</p>}
        </div>
      </div>
      <p class="hint">
        {t("page.tables.help", { dice: "{2d6}", table: `{${t("page.name")}}` })} {help}
      </p>
    </Form>
  );
}
