import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Monster, Section } from "../../../api/types.ts";
import { Reading } from "../../../features/manual/Prose.tsx";
import { Rule } from "../../../features/manual/Rule.tsx";
import { cited } from "../../../features/manual/cited.ts";
import type { Square } from "../../../board/Terrain.tsx";
import { type Command, send, useQuery } from "../../../api/server.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { useDraft, useKept } from "../../../ui/drafts.ts";
import { Select, Switch, TextField } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { folded, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { sideOptions } from "../../../features/play/sides.ts";
import { emblemOf } from "../icons.ts";
import { MonsterFields } from "../party/MonsterFields.tsx";
import { library, table } from "../table.ts";

/** Monsters that wait for the referee to say where on the board they go. */
export const arriving = signal<{ name: string; command: Command } | null>(null);

/** With no square, foes come from out of the party's sight. */
export async function bringIn(at: Square | null) {
  if (await send({ ...arriving.value!.command, at })) arriving.value = null;
}

export function Arriving() {
  useEffect(() => () => void (arriving.value = null), []);
  if (!arriving.value) return null;
  return (
    <div class="banner placing">
      <p role="status">{t("page.bestiary.where", arriving.value)}</p>
      <TextButton label={t("page.bestiary.anywhere")} onClick={() => bringIn(null)} />
      <TextButton label={t("page.cancel")} onClick={() => arriving.value = null} />
    </div>
  );
}

/** All that it can be sought by: its name, its id and its kinds. */
function namesOf({ name, source, kinds, undead }: Monster): string {
  const beings = [...kinds, ...undead ? ["undead"] : []].map((kind) => t(`being.${kind}`));
  return [name, source.replaceAll("_", " "), ...beings].join("\n");
}

export function AddMonsters({ onClose }: { onClose: () => void }) {
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<Monster | null>(null);
  const [level, setLevel] = useState<number | null>(null);
  if (chosen) return <GroupForm first={chosen} onClose={onClose} />;
  const all = library()?.monsters;
  const levels = [...new Set(all?.map(({ challenge }) => challenge))].sort((a, b) => a - b);
  const sought = folded(search).trim();
  const begins = ({ name }: Monster) => +folded(name).startsWith(sought);
  const found = all?.filter(({ sheet, challenge }) =>
    (level ?? challenge) === challenge && folded(namesOf(sheet)).includes(sought)
  ).sort((a, b) => begins(b.sheet) - begins(a.sheet) || a.sheet.name.localeCompare(b.sheet.name));
  return (
    <Dialog wide title={t("page.bestiary")} onClose={onClose}>
      <form
        class="row"
        onSubmit={(event) => (event.preventDefault(), found?.[0] && choose(found[0].sheet))}
      >
        <TextField class="grows" label={t("page.search")} value={search} onInput={setSearch} />
        <Select
          label={t("page.bestiary.challenge")}
          value={level}
          options={[
            [null, t("page.bestiary.any_challenge")],
            ...levels.map((each) => [each, String(each)] as const),
          ]}
          onChange={setLevel}
        />
      </form>
      <p class="hint">{t(found?.length === 0 ? "page.bestiary.none" : "page.bestiary.about")}</p>
      <div class="gallery">
        {found?.map(({ sheet, title, challenge }) => (
          <button
            key={sheet.source}
            type="button"
            onClick={() => choose(sheet)}
          >
            <Icon of={emblemOf(sheet.icon)} />
            <span>
              {sheet.name}
              <small>
                {title} · {t("page.sheet.ac")} {sheet.armour_class}
                {" · "}
                {t("page.bestiary.level", { level: challenge })}
              </small>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function GroupForm({ first, onClose }: { first: Monster; onClose: () => void }) {
  const [sheet, setSheet] = useKept(["monsters.sheet", first.name], first);
  const [how, bind] = useDraft(["monsters.how", first.name], {
    side: "enemies",
    reserve: "",
    hidden: false,
  });
  const page = useQuery<Section>("manual_page", { key: `monster.${first.source}` });
  const change = (changes: Partial<Monster>) => setSheet((old) => ({ ...old, ...changes }));
  const add = () => {
    const command = { do: "add_monsters", sheet, ...how };
    if (!table().rows) return send(command);
    arriving.value = { name: sheet.name, command };
    return Promise.resolve(true);
  };
  return (
    <Form
      wide
      title={first.name}
      action={t("page.add")}
      onClose={onClose}
      onSubmit={add}
    >
      <div class="row">
        <TextField
          label={t("page.bestiary.how_many")}
          value={sheet.appearing}
          onInput={(appearing) => change({ appearing })}
        />
        <Select label={t("page.side")} options={sideOptions()} {...bind("side")} />
        <TextField label={t("page.bestiary.reserve")} {...bind("reserve")} />
        <Switch label={t("page.state.hidden")} {...bind("hidden")} />
      </div>
      <details>
        <summary>{t("page.bestiary.adapt")}</summary>
        <div class="stack">
          <TextField
            label={t("page.name")}
            value={sheet.name}
            onInput={(name) => change({ name })}
          />
          <MonsterFields sheet={sheet} onChange={change} />
        </div>
      </details>
      {page && (
        <Reading.Provider value={{ follow: (rule) => void (cited.value = rule), sought: [] }}>
          <section class="paper folio entry" aria-label={t("page.bestiary.numbers")}>
            <Rule blocks={page.blocks} />
          </section>
        </Reading.Provider>
      )}
    </Form>
  );
}
