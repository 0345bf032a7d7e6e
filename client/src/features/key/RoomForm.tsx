import plus from "@iconify-icons/lucide/plus";
import { send, view } from "../../api/server.ts";
import type { RoomCard } from "../../api/types.ts";
import { openRoom } from "../../board/Rooms.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { Form } from "../../ui/Dialog.tsx";
import { NumberField, Switch, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Remove, TextButton } from "../../ui/buttons.tsx";
import { useDraft } from "../../ui/drafts.ts";
import { useGame } from "../game.ts";
import { BandFields } from "./pickers.tsx";
import { TreasureField } from "./TreasureField.tsx";

type Props = { old?: RoomCard; corners?: [Square, Square]; onClose: () => void };

export function RoomForm({ old, corners, onClose }: Props) {
  const { name: scene, rooms } = view.value!.scene;
  const number = old?.number ?? Math.max(0, ...rooms.map((each) => each.number)) + 1;
  const [draft, bind, set] = useDraft(["room", scene, old?.name], {
    number,
    name: old?.name ?? t("page.room.numbered", { number }),
    read_aloud: old?.read_aloud ?? "",
    private: old?.private ?? "",
    treasure: old?.treasure ?? "",
    monsters: old?.monsters ?? [],
    safe: old?.safe ?? false,
  });
  const { hasWanderers } = useGame().library;
  const { monsters } = draft;
  // Treasure that was never typed has no text to edit, and stays until some is written.
  const treasure = draft.treasure === old?.treasure ? null : draft.treasure;
  const [at, to] = corners ?? [];
  const save = async () => {
    const fields = { ...draft, treasure, at, to, replaces: old?.name, fresh: !old };
    const saved = await send({ do: "room", ...fields, in_scene: scene });
    if (saved) openRoom.value = draft.name.trim();
    return saved;
  };
  return (
    <Form wide title={old?.name ?? t("page.room.new")} onClose={onClose} onSubmit={save}>
      <div class="row">
        <TextField required class="grows" label={t("page.room.name")} {...bind("name")} />
        <NumberField label={t("page.room.number")} min={1} {...bind("number")} />
      </div>
      <TextField rows={3} label={t("field.read_aloud")} {...bind("read_aloud")} />
      <TextField rows={3} label={t("page.room.private")} {...bind("private")} />
      <TreasureField value={draft.treasure} onInput={(treasure) => set({ treasure })} />
      {treasure === null && old?.spoils && <p class="hint">{old.spoils}</p>}
      {monsters.map((band, index) => (
        <div key={index} class="row">
          <BandFields
            band={band}
            onChange={(now) => set({ monsters: monsters.with(index, now) })}
          />
          <Remove
            name={band.sheet}
            onClick={() => set({ monsters: monsters.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <div class="row">
        <TextButton
          icon={plus}
          label={t("page.room.add_monsters")}
          onClick={() => set({ monsters: [...monsters, { sheet: "" }] })}
        />
        {hasWanderers && (at ?? old?.at) && (
          <Switch
            label={t("page.room.safe")}
            on={draft.safe}
            onChange={(safe) => set({ safe })}
          />
        )}
      </div>
    </Form>
  );
}
