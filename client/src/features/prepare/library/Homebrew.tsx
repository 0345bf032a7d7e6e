import abacus from "@iconify-icons/game-icons/abacus";
import dice from "@iconify-icons/game-icons/rolling-dices";
import copy from "@iconify-icons/lucide/copy";
import download from "@iconify-icons/lucide/download";
import plus from "@iconify-icons/lucide/plus";
import { useRef, useState } from "preact/hooks";
import type { LibraryEntry } from "../../../api/types.ts";
import { RandomTables } from "../../play/RandomTables.tsx";
import { language } from "../../../ui/preferences.ts";
import { address, call, complaint, notice, send, sendFile } from "../../../api/server.ts";
import { Defaults } from "../../manual/CampaignSettings.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { FilePicker } from "../../../ui/FilePicker.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../../ui/buttons.tsx";
import { open, place } from "../address.ts";
import { useLibraryEntries } from "./entries.ts";
import { useGame } from "../../game.ts";

const SHOWN_AT_ONCE = 60;

export function Homebrew() {
  const { kinds, defaults } = useGame().library;
  const shelves = { ...kinds, tables: dice, defaults: abacus };
  const kind = Object.keys(shelves).find((key) => key === place.value[1]) ?? "creatures";
  return (
    <>
      <div class="shelves" role="group" aria-label={t("page.desk.homebrew")}>
        {Object.entries(shelves).map(([key, icon]) => (
          <TextButton
            key={key}
            icon={icon}
            label={t(`page.shelf.${key}`)}
            pressed={key === kind}
            onClick={() => open("homebrew", key)}
          />
        ))}
      </div>
      <Packs />
      {kind === "tables" && <RandomTables />}
      {kind === "defaults" && <Defaults defaults={defaults()} />}
      {kind in kinds && <Entries key={kind} kind={kind} />}
    </>
  );
}

/** What a pack brought that is new or changed, kind by kind. */
function told(brought: Record<string, number>) {
  const kinds = Object.entries(brought).filter(([, count]) => count)
    .map(([kind, count]) => t(`page.pack.brought.${kind}`, { count }));
  const list = new Intl.ListFormat(language.value).format(kinds);
  return t(kinds.length ? "page.pack.imported" : "page.pack.nothing_new", { list });
}

type LeftOut = { encounters: string[]; megabytes: number };

function Packs() {
  const [report, setReport] = useState("");
  const take = async (file: File) => {
    notice.value = null;
    setReport("");
    try {
      setReport(told(await sendFile("api/pack", file)));
    } catch (error) {
      notice.value = { message: t("page.pack.refused", { cause: complaint(error) }) };
    }
  };
  const give = async () => {
    try {
      const { encounters, megabytes } = await call<LeftOut>("api/pack/left_out");
      const list = encounters.join(", ");
      setReport(list && t("page.pack.left_out", { list, megabytes }));
      location.assign(address("api/pack"));
    } catch (error) {
      notice.value = { message: complaint(error) };
    }
  };
  return (
    <div class="row homebrew-pack">
      <p class={report ? "grows raised" : "grows hint"} role="status">
        {report || t("page.pack.about")}
      </p>
      <TextButton icon={download} label={t("page.pack.export")} onClick={give} />
      <FilePicker label={t("page.pack.import")} onPick={take} />
    </div>
  );
}

type Editing = { entry?: { name: string }; replaces?: string };

function Entries({ kind }: { kind: string }) {
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<Editing | null>(null);
  const found = useLibraryEntries(kind, search);
  const mine = useRef<HTMLElement>(null);
  const { Editor } = useGame().library;
  const [own, ours] = [true, false].map((so) => found?.filter((each) => each.own === so) ?? []);
  const save = async (entry: object) => {
    const { replaces = "" } = editing!;
    const saved = await send({ do: "homebrew", kind, entry, replaces, fresh: !replaces });
    if (saved && !replaces) {
      setTimeout(() => mine.current?.scrollIntoView({ block: "center" }), 100);
    }
    return saved;
  };
  const list = (volumes: LibraryEntry[]) => (
    <>
      <ul class="volumes">
        {volumes.slice(0, SHOWN_AT_ONCE).map((each) => (
          <ListedEntry key={each.source} kind={kind} listed={each} onEdit={setEditing} />
        ))}
      </ul>
      {volumes.length > SHOWN_AT_ONCE && (
        <p class="hint">{t("page.shelf.more", { count: volumes.length - SHOWN_AT_ONCE })}</p>
      )}
    </>
  );
  return (
    <>
      <div class="row">
        <TextField
          class="grows"
          label={t("page.shelf.search")}
          value={search}
          onInput={setSearch}
        />
        <TextButton
          class="primary"
          icon={plus}
          label={t(`page.shelf.${kind}.new`)}
          onClick={() => setEditing({})}
        />
      </div>
      <section ref={mine} class="paper tome" aria-label={t("page.shelf.own")}>
        <h2>{t("page.shelf.own")}</h2>
        {list(own)}
        {found && !own.length && (
          <p class="hint">{t(search ? "page.shelf.no_match" : "page.shelf.none")}</p>
        )}
      </section>
      {ours.length > 0 && (
        <section class="card tome" aria-label={t("page.shelf.bundled")}>
          <h2>{t("page.shelf.bundled")}</h2>
          {list(ours)}
        </section>
      )}
      {editing && (
        <Editor
          kind={kind}
          entry={editing.entry}
          onSave={save}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

type EntryProps = { kind: string; listed: LibraryEntry; onEdit: (editing: Editing) => void };

function ListedEntry({ kind, listed, onEdit }: EntryProps) {
  const { kinds, emblem } = useGame().library;
  const { name, outdated } = listed;
  const entry = listed.entry as { name: string };
  return (
    <li>
      <Icon of={kind === "creatures" ? emblem(listed.icon) : kinds[kind]} />
      <span class="grows">
        <strong>{name}</strong>
        <small>{listed.text}</small>
      </span>
      {outdated.length > 0 && (
        <button
          type="button"
          title={outdated.join(", ")}
          onClick={() => send({ do: "update_figures", kind, name })}
        >
          {t("page.shelf.update", { count: outdated.length })}
        </button>
      )}
      <IconButton
        icon={copy}
        label={t("page.shelf.copy", { name })}
        onClick={() => onEdit({ entry: { ...entry, name: t("page.shelf.copy_name", { name }) } })}
      />
      {listed.own && (
        <EditAndRemove
          name={name}
          onEdit={() => onEdit({ entry, replaces: name })}
          onRemove={() => send({ do: "remove_homebrew", kind, name })}
        />
      )}
    </li>
  );
}
