import swords from "@iconify-icons/game-icons/crossed-swords";
import layers from "@iconify-icons/lucide/layers";
import plus from "@iconify-icons/lucide/plus";
import users from "@iconify-icons/lucide/users";
import { useEffect, useState } from "preact/hooks";
import { browsing, send, view } from "../../api/server.ts";
import { isReferee, runsFigure } from "../../api/viewer.ts";
import { addExit, exitIcon, exitLabel, openExit } from "../../board/Exits.tsx";
import { surface } from "../../board/tokens.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { pictureUrl } from "../../ui/PictureField.tsx";
import { openDesk } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { QuestsAtHand } from "../quests/Quests.tsx";
import { ExitDialog } from "./ExitDialog.tsx";
import { Members } from "./Members.tsx";
import { SendForm } from "./SendForm.tsx";

const NAMES_SHOWN = 2;

/** The referee works on it; a player only looks at it, until they go back or their figure moves on. */
function turnTo(name: string) {
  const { seat, scene } = view.value!;
  if (!seat) return send({ do: "focus", scene: name });
  browsing.value = name === ownScene() || !scene.scenes.includes(name) ? "" : name;
}

function ownScene() {
  const { seat, scene } = view.value!;
  return seat?.figures.map((name) => scene.party[name]).find(Boolean);
}

/** Which scene this is, who is in others, and the exits at hand. With one scene it takes no room. */
export function SceneBar() {
  const { seat, scene } = view.value!;
  const [open, setOpen] = useState<"send" | "members" | null>(null);
  const [own, known] = [ownScene(), scene.scenes.includes(browsing.value)];
  useEffect(() => void (browsing.value = ""), [own]);
  useEffect(() => void (known || (browsing.value = "")), [known]);
  useEffect(() => void (openExit.value = null), [scene.name]);
  if (seat && !seat.figures.length) return <Heading />;

  const several = scene.scenes.length > 1;
  const exits = scene.exits.filter(({ at, near }) => near.some(runsFigure) || (!at && !seat));
  const scattered = Object.values(scene.members).some((each) => each !== scene.name);
  const members = isReferee() && (!!scene.unmet.length || scattered);
  return (
    <>
      {(several || members || !!exits.length || !!scene.quests.length) && (
        <div class="scene-bar" role="group" aria-label={t("page.desk.scenes")}>
          {several && (
            <select
              aria-label={t("field.scene")}
              value={scene.name}
              onChange={(event) => turnTo(event.currentTarget.value)}
            >
              {scene.scenes.map((name) => <option key={name} value={name}>{name}</option>)}
            </select>
          )}
          {!!scene.quests.length && <QuestsAtHand names={scene.quests} />}
          <Elsewhere />
          <span class="grows" />
          {exits.map((each) => (
            <button
              key={each.at?.join() ?? each.name}
              type="button"
              onClick={() => openExit.value = each}
            >
              <Icon of={exitIcon(each.at)} />
              <span>{exitLabel(each)}</span>
            </button>
          ))}
          {members && (
            <TextButton
              icon={swords}
              label={scene.unmet.length
                ? t("page.scenes.unmet", { count: scene.unmet.length })
                : t("page.scenes.members")}
              onClick={() => setOpen("members")}
            />
          )}
          {isReferee() && several && (
            <>
              {!surface().rows && (
                <IconButton
                  icon={plus}
                  label={t("page.exit.add")}
                  onClick={() => addExit(null)}
                />
              )}
              <IconButton
                icon={users}
                label={t("page.scenes.send")}
                onClick={() =>
                  setOpen("send")}
              />
              <IconButton
                icon={layers}
                label={t("page.scenes.all")}
                onClick={() =>
                  openDesk("scenes")}
              />
            </>
          )}
        </div>
      )}
      <ExitDialog />
      {open === "send" && <SendForm onClose={() => setOpen(null)} />}
      {open === "members" && <Members onClose={() => setOpen(null)} />}
    </>
  );
}

function Heading() {
  const { name, scenes } = view.value!.scene;
  return scenes.length > 1 ? <h2 class="scene-heading">{name}</h2> : null;
}

/** A button for each other scene that holds some of the party, or of the fight. */
function Elsewhere() {
  const { name, party, members } = view.value!.scene;
  const where = Object.entries({ ...party, ...members }).filter(([, at]) => at && at !== name);
  return (
    <>
      {[...new Set(where.map(([, scene]) => scene))].map((scene) => {
        const who = where.filter(([, at]) => at === scene).map(([each]) => each);
        const more = who.length - NAMES_SHOWN;
        const shown = who.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` +${more}` : "");
        return (
          <button
            key={scene}
            type="button"
            class="quiet"
            title={who.join(", ")}
            onClick={() => turnTo(scene)}
          >
            <Icon of={users} />
            <span>{t("page.scenes.who_is_in", { who: shown, scene })}</span>
          </button>
        );
      })}
    </>
  );
}

/** A scene with no map is its picture and the people in it. */
export function Backdrop() {
  const { name, picture } = view.value!.scene;
  if (!picture || surface().rows) return null;
  return <img class="backdrop" src={pictureUrl(picture)} alt={name} />;
}
