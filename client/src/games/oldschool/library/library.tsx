import sword from "@iconify-icons/game-icons/broadsword";
import dragon from "@iconify-icons/game-icons/dragon-head";
import dwarf from "@iconify-icons/game-icons/dwarf-face";
import potion from "@iconify-icons/game-icons/potion-ball";
import book from "@iconify-icons/game-icons/spell-book";
import helm from "@iconify-icons/game-icons/visored-helm";
import { TrapForm } from "../fight/TrapForm.tsx";
import type { ComponentType } from "preact";
import type { LibraryEntry } from "../../../api/types.ts";
import { emblemOf } from "../icons.ts";
import { SceneSettings } from "../referee/SceneSettings.tsx";
import { choices, table } from "../table.ts";
import { useQuery } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import type { EditorProps, GameLibrary } from "../../../features/game.ts";
import { useDraft } from "../../../ui/drafts.ts";
import {
  ClassFields,
  CreatureFields,
  type Fields,
  ItemFields,
  RaceFields,
  SpellFields,
} from "./fields.tsx";
import { PowerFields } from "./PowerFields.tsx";

type Named = { name: string };

const FIELDS = {
  creatures: CreatureFields,
  weapons: ItemFields,
  spells: SpellFields,
  items: ItemFields,
  races: RaceFields,
  classes: ClassFields,
} as unknown as Record<string, ComponentType<Fields<Named>>>;

const WITH_POWERS = ["creatures", "weapons", "spells", "items"];

/** The bundled entry whose numbers a new one starts from. */
const PLAIN: Record<string, string> = {
  creatures: "man_at_arms",
  weapons: "club",
  races: "human",
  classes: "fighter",
};

function Editor(props: EditorProps) {
  const { kind, entry } = props;
  const shelf = useQuery<LibraryEntry[]>("shelf", entry ? null : { kind, bundled: true });
  if (!entry && !shelf) return null;
  const plain = shelf?.find(({ source }) => source === PLAIN[kind])?.entry ?? {};
  const blank = { ...plain, name: "", ...kind === "creatures" && { notes: "", person: false } };
  return <EntryForm {...props} first={entry ?? blank} />;
}

function EntryForm({ kind, entry, first, onSave, onClose }: EditorProps & { first: Named }) {
  const [draft, bind, set] = useDraft(["entry.draft", kind, entry?.name], first);
  const Shown = FIELDS[kind];
  return (
    <Form
      wide
      title={entry?.name ?? t(`page.shelf.${kind}.new`)}
      onClose={onClose}
      onSubmit={() => onSave(draft)}
    >
      <div class="paper brew">
        <TextField required class="name" label={t("page.name")} {...bind("name")} />
        <Shown draft={draft} set={set} />
        {WITH_POWERS.includes(kind) && <PowerFields shelf={kind} draft={draft} set={set} />}
      </div>
    </Form>
  );
}

export const library: GameLibrary = {
  kinds: {
    creatures: dragon,
    weapons: sword,
    spells: book,
    items: potion,
    races: dwarf,
    classes: helm,
  },
  Editor,
  emblem: emblemOf,
  defaults: () => table().defaults,
  TrapForm,
  SceneSettings,
  cueHelp: () => t("page.papers.cues"),
  saves: () => [[null, t("page.trap.no_save")], ...choices("danger")],
  hasWanderers: true,
  faces: false,
};
