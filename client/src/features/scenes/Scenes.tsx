import layers from "@iconify-icons/lucide/layers";
import mapIcon from "@iconify-icons/lucide/map";
import plus from "@iconify-icons/lucide/plus";
import users from "@iconify-icons/lucide/users";
import { useState } from "preact/hooks";
import { send, useQuery, view } from "../../api/server.ts";
import type { SceneCard } from "../../api/types.ts";
import { Exits } from "../../board/Exits.tsx";
import { Form } from "../../ui/Dialog.tsx";
import { Choice, Select, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { PictureField, pictureUrl } from "../../ui/PictureField.tsx";
import { type Desk, goTo, openDesk } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../ui/buttons.tsx";
import { lookOptions } from "../../board/ground/looks.ts";
import { Section } from "../play/Section.tsx";
import { Preview } from "../prepare/maps/Preview.tsx";
import { SendForm } from "./SendForm.tsx";

export const SCENES: Desk = { key: "scenes", icon: layers, Show: Scenes };

const NAMES_SHOWN = 6;

const focusOn = async (scene: string) =>
  scene === view.value!.scene.name || await send({ do: "focus", scene });

function Scenes() {
  const cards = useQuery<SceneCard[]>("scenes");
  const [editing, setEditing] = useState<{ old?: SceneCard } | null>(null);
  const [sending, setSending] = useState("");
  if (!cards) return null;
  return (
    <div class="encounters scenes">
      <div class="row">
        <p class="hint grows">{t("page.scenes.about")}</p>
        <TextButton
          class="primary"
          icon={plus}
          label={t("page.scenes.new")}
          onClick={() => setEditing({})}
        />
      </div>
      <div class="dockets">
        {cards.map((card) => (
          <Card
            key={card.name}
            card={card}
            onEdit={() => setEditing({ old: card })}
            onSend={() => setSending(card.name)}
          />
        ))}
      </div>
      {editing && <SceneForm old={editing.old} onClose={() => setEditing(null)} />}
      {sending && <SendForm to={sending} onClose={() => setSending("")} />}
    </div>
  );
}

type CardProps = { card: SceneCard; onEdit: () => void; onSend: () => void };

function Card({ card, onEdit, onSend }: CardProps) {
  const { name, figures, leads_to, waiting_exits } = card;
  const party = figures.filter((each) => each.side === "heroes").map((each) => each.name);
  const others = figures.filter((each) => each.side !== "heroes");
  const standing = others.filter((each) => each.able).map((each) => each.name);
  const [more, beaten] = [standing.length - NAMES_SHOWN, others.length - standing.length];
  return (
    <Section class="paper" title={name} icon={layers}>
      <Thumbnail card={card} />
      <p class="tags">
        {name === view.value!.scene.name && <span class="tag">{t("page.scenes.in_focus")}</span>}
        {card.shown && <span class="tag">{t("page.scenes.on_tv")}</span>}
        {!card.entered && !card.shown && <span class="tag">{t("page.scenes.unknown")}</span>}
      </p>
      {!!party.length && (
        <p>
          <b>{party.join(", ")}</b>
        </p>
      )}
      {!!others.length && (
        <p>
          {[
            ...standing.slice(0, NAMES_SHOWN),
            ...more > 0 ? [`+${more}`] : [],
            ...beaten ? [t("page.scenes.beaten", { count: beaten })] : [],
          ].join(", ")}
        </p>
      )}
      {!!leads_to.length && (
        <p class="hint">{t("page.scenes.leads_to", { names: leads_to.join(", ") })}</p>
      )}
      {!!waiting_exits && <p class="hint">{t("page.scenes.waiting", { count: waiting_exits })}</p>}
      <div class="row">
        <TextButton
          class="primary"
          label={t("page.scenes.open")}
          onClick={async () => await focusOn(name) && goTo("fight")}
        />
        <IconButton icon={users} label={t("page.scenes.send_to", card)} onClick={onSend} />
        <IconButton
          icon={mapIcon}
          label={t("page.scenes.map_of", card)}
          onClick={async () => await focusOn(name) && openDesk("map")}
        />
        <EditAndRemove
          name={name}
          onEdit={onEdit}
          onRemove={() => send({ do: "remove_scene", scene: name })}
        />
      </div>
    </Section>
  );
}

function Thumbnail(
  { card: { name, rows, look, picture, size, exits, figures } }: { card: SceneCard },
) {
  if (!rows && picture) return <img class="map-preview" src={pictureUrl(picture)} alt={name} />;
  if (!rows) {
    const [width, height] = size ?? [];
    return (
      <p class="hint">
        {size ? t("page.encounter.size", { width, height }) : t("page.scenes.no_map")}
      </p>
    );
  }
  return (
    <Preview rows={rows} look={look}>
      <Exits rows={rows} squares={exits} />
      {figures.map(({ name, at, side, present, able }) =>
        at && present && (
          <circle
            key={name}
            class={`dot ${side === "heroes" ? "ours" : ""} ${able ? "" : "faint"}`}
            cx={at[0] + 0.5}
            cy={at[1] + 0.5}
            r={0.42}
          />
        )
      )}
    </Preview>
  );
}

/** A new one with a map goes on to the map desk, where it is drawn or imported. */
function SceneForm({ old, onClose }: { old?: SceneCard; onClose: () => void }) {
  const [name, setName] = useState(old?.name ?? "");
  const [look, setLook] = useState(old?.look ?? "dungeon");
  const [picture, setPicture] = useState(old?.picture ?? "");
  const [mapped, setMapped] = useState(!old || !!old.size);
  const save = async () => {
    if (old) return send({ do: "edit_scene", scene: old.name, name, look, picture });
    const made = await send({ do: "scene", name, look, picture, focus: mapped });
    if (made && mapped) openDesk("map");
    return made;
  };
  return (
    <Form title={old?.name ?? t("page.scenes.new")} onClose={onClose} onSubmit={save}>
      <TextField required label={t("page.scenes.name")} value={name} onInput={setName} />
      {!old && (
        <Choice
          label={t("page.map")}
          value={mapped}
          options={[[true, t("page.scenes.with_map")], [false, t("page.scenes.no_map")]]}
          onChange={setMapped}
        />
      )}
      <Select label={t("field.look")} value={look} options={lookOptions()} onChange={setLook} />
      {!mapped && <PictureField label={t("field.picture")} value={picture} onChange={setPicture} />}
    </Form>
  );
}
