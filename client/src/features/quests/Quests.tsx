import flag from "@iconify-icons/game-icons/flying-flag";
import { useState } from "preact/hooks";
import { send, useQuery } from "../../api/server.ts";
import type { Asset, QuestCard, QuestList } from "../../api/types.ts";
import { isReferee } from "../../api/viewer.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { QuestForecast } from "../../ui/QuestForecast.tsx";
import { t } from "../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../ui/buttons.tsx";
import { Section } from "../play/Section.tsx";
import { EndForm, QuestForm } from "./forms.tsx";
import { Worth } from "./Worth.tsx";

/** The quests, and after them their assets. A player sees nothing until there is something. */
export function Quests() {
  const list = useQuery<QuestList>("quests");
  const [opened, setOpened] = useState<"new" | "end" | null>(null);
  const editable = isReferee();
  if (!list || (!editable && !list.quests.length)) return null;
  const { quests, assets, most } = list;
  const close = () => setOpened(null);
  const add = editable && (
    <TextButton
      label={t("page.quest.new")}
      onClick={() => setOpened("new")}
    />
  );
  return (
    <Section title={t("page.quests")} icon={flag} tools={add}>
      {!quests.length && <p class="hint empty">{t("page.quests.none")}</p>}
      <ul class="quests">
        {quests.map((quest) => <Quest key={quest.name} quest={quest} most={most} />)}
      </ul>
      {editable && quests.every((each) => each.ended !== null) && (
        <TextButton
          label={t("page.quest.end_unwritten")}
          onClick={() => setOpened("end")}
        />
      )}
      {opened === "new" && <QuestForm most={most} onClose={close} />}
      {opened === "end" && <EndForm most={most} onClose={close} />}
      {!!assets.length && <Assets assets={assets} />}
    </Section>
  );
}

function Assets({ assets }: { assets: Asset[] }) {
  return (
    <>
      <h3>{t("page.assets")}</h3>
      <ul class="assets">
        {assets.map((each) => (
          <li key={each.name}>
            {each.lost_in ? <s>{each.name}</s> : <strong>{each.name}</strong>}{" "}
            <small>
              {[
                each.won_in && t("page.asset.won_in", each),
                each.lost_in && t("page.asset.lost_in", each),
              ].filter(Boolean).join(", ")}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Quest({ quest, most }: { quest: QuestCard; most: number }) {
  const [opened, setOpened] = useState<"edit" | "end" | null>(null);
  const [editable, going] = [isReferee(), quest.ended === null];
  const close = () => setOpened(null);
  return (
    <li class="stack">
      <div class="row">
        <p class="grows">
          <strong>{quest.name}</strong>{" "}
          <small>{going ? quest.scenes.join(" · ") : t("page.quest.ended", quest)}</small>
        </p>
        {editable && (
          <EditAndRemove
            name={quest.name}
            onEdit={() => setOpened("edit")}
            onRemove={() => send({ do: "remove_quest", name: quest.name })}
          />
        )}
      </div>
      {quest.notes && <p class="written hint">{quest.notes}</p>}
      {going &&
        quest.objectives.map(({ name, done, ...worth }) => (
          <label key={name} class="objective">
            <input
              type="checkbox"
              checked={!!done}
              onClick={(event) => {
                // The box shows what the server holds, also if it refuses.
                event.preventDefault();
                send({ do: "objective", quest: quest.name, name, done: !done });
              }}
            />
            <span>{name}</span>
            <Worth {...worth} />
          </label>
        ))}
      {quest.reason && <p class="written">{quest.reason}</p>}
      <Worth {...quest.outcome} label={going && editable ? t("page.quest.so_far") : ""} />
      {editable && going && (
        <div class="row">
          <TextButton label={t("page.quest.end")} onClick={() => setOpened("end")} />
          {!!quest.scenes.length && <QuestForecast name={quest.name} />}
        </div>
      )}
      {opened === "edit" && <QuestForm quest={quest} most={most} onClose={close} />}
      {opened === "end" && <EndForm quest={quest} most={most} onClose={close} />}
    </li>
  );
}

/** A button for the quests that list the scene, with their notes and objectives. */
export function QuestsAtHand({ names }: { names: string[] }) {
  const [open, setOpen] = useState(false);
  const list = useQuery<QuestList>("quests", open ? {} : null);
  const label = names.length > 1 ? t("page.quests") : names[0];
  return (
    <>
      <button type="button" class="quests-at-hand" aria-label={label} onClick={() => setOpen(true)}>
        <Icon of={flag} />
        <span>{label}</span>
      </button>
      {open && list && (
        <Dialog title={t("page.quests")} onClose={() => setOpen(false)}>
          <ul class="quests">
            {list.quests.filter((each) => names.includes(each.name)).map((quest) => (
              <Quest key={quest.name} quest={quest} most={list.most} />
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
