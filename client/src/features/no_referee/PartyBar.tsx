/** What the party may ask for: the pressing things in a row, and the rest in a dialog. */
import campfire from "@iconify-icons/game-icons/campfire";
import group from "@iconify-icons/game-icons/meeple-group";
import chest from "@iconify-icons/game-icons/open-treasure-chest";
import undoIcon from "@iconify-icons/lucide/undo-2";
import { useState } from "preact/hooks";
import { send, view } from "../../api/server.ts";
import type { PartyWish } from "../../api/types.ts";
import { surface } from "../../board/tokens.ts";
import { Send, TextButton } from "../../ui/buttons.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { type Glyph, Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { DiceChoice } from "../log/Habits.tsx";
import { TakeBack } from "./RefereeSeat.tsx";
import { askFor, isHost, mayAsk, noReferee, together } from "./wishes.ts";

const PRESSING = ["break_off", "next_room"];
const AT_LEISURE = ["talk", "wait", "rest", "town", "attack", "finish"];
const MOST_PEOPLE = 2;

const label = (wish: PartyWish) => t(`page.wish.${wish.wish}`, wish);
const among = (kinds: string[]) => noReferee()!.wishes.filter(({ wish }) => kinds.includes(wish));

export function PartyBar() {
  const [open, setOpen] = useState<"party" | "spoils" | null>(null);
  if (!noReferee() || !view.value!.seat!.figures.length) return null;
  const { finds } = noReferee()!;
  const { undo } = view.value!;
  const close = () => setOpen(null);
  const people = among(["talk"]);
  const mapped = !!surface().rows;
  const spoils = t("page.no_referee.spoils", { count: finds.length });
  return (
    <div class="party-bar" role="group" aria-label={t("page.no_referee")}>
      {[...among(PRESSING), ...people.length > MOST_PEOPLE ? [] : people].map((each) => (
        <TextButton
          key={label(each)}
          label={label(each)}
          class={each.who && mapped ? "wide-only" : undefined}
          onClick={() => askFor(each.wish, each)}
        />
      ))}
      {!!finds.length && (
        <Tool
          icon={chest}
          class="primary"
          label={spoils}
          onClick={() => setOpen("spoils")}
        />
      )}
      {mayAsk("march") && mapped && (
        <Tool
          icon={group}
          label={t("page.wish.march")}
          pressed={together.value}
          onClick={() => together.value = !together.value}
        />
      )}
      {mayAsk("march") && (
        <Tool
          icon={campfire}
          label={t("page.no_referee.party")}
          brief={t("page.no_referee.party.brief")}
          onClick={() => setOpen("party")}
        />
      )}
      {isHost() && undo && (
        <Tool
          icon={undoIcon}
          class="narrow-only"
          label={t("page.undo_this", { action: undo })}
          brief={t("page.undo")}
          onClick={() => send({ do: "undo" })}
        />
      )}
      {open === "party" && <PartyDialog onClose={close} />}
      {open === "spoils" && !!finds.length && <Finds onClose={close} />}
    </div>
  );
}

type ToolProps = {
  icon: Glyph;
  label: string;
  /** What a phone shows under the icon, if the label is too long for it. */
  brief?: string;
  class?: string;
  pressed?: boolean;
  onClick: () => void;
};

function Tool({ icon, label, brief = label, class: name = "", pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class={`tool ${name}`}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon of={icon} />
      <span class="wide-only">{label}</span>
      <span class="narrow-only">{brief}</span>
    </button>
  );
}

function PartyDialog({ onClose }: { onClose: () => void }) {
  const [finishing, setFinishing] = useState(false);
  // One of a band stands for them all.
  const band = ({ wish, who }: PartyWish) =>
    wish + (wish === "attack" ? who.replace(/ \d+$/, "") : who);
  const wishes = AT_LEISURE.flatMap((kind) => among([kind]))
    .filter((each, _, all) => all.find((other) => band(other) === band(each)) === each);
  const ask = async (each: PartyWish) => await askFor(each.wish, each) && onClose();
  if (finishing) {
    return (
      <Confirm
        title={t("page.wish.finish")}
        action={t("page.wish.finish.confirm")}
        onConfirm={() => askFor("finish")}
        onClose={onClose}
      >
        {t("page.wish.finish.about")}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("page.no_referee.party")} onClose={onClose}>
      <div class="actions">
        {wishes.map((each) => (
          <div key={label(each)} class="action">
            <button
              type="button"
              onClick={() => each.wish === "finish" ? setFinishing(true) : ask(each)}
            >
              <span>
                <strong>{label(each)}</strong>
                {!each.who && <small>{t(`page.wish.${each.wish}.about`)}</small>}
              </span>
            </button>
          </div>
        ))}
      </div>
      <DiceChoice label={t("page.dice")} who={view.value!.seat!.figures} />
      {isHost() && (
        <div class="row end">
          <TakeBack />
        </div>
      )}
    </Dialog>
  );
}

function Finds({ onClose }: { onClose: () => void }) {
  const { finds } = noReferee()!;
  const isEmpty = () => noReferee()!.finds.length || onClose();
  return (
    <Dialog title={t("page.no_referee.spoils", { count: finds.length })} onClose={onClose}>
      <p class="hint">{t("page.no_referee.who_takes")}</p>
      {finds.map(({ text, about, taking }, place) => (
        <div key={`${text}.${place}`} class="find" role="group" aria-label={text}>
          <strong>{text}</strong>
          {about && <small>{about}</small>}
          <div class="row">
            {Object.entries(taking).map(([who, command]) => (
              <Send key={who} label={who} command={command} onDone={isEmpty} />
            ))}
          </div>
        </div>
      ))}
      {mayAsk("leave_spoils") && (
        <div class="row end">
          <TextButton
            label={t("page.wish.leave_spoils")}
            onClick={async () => await askFor("leave_spoils") && onClose()}
          />
        </div>
      )}
    </Dialog>
  );
}
