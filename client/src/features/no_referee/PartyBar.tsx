/** What the party may ask for: the pressing things in a row, and the rest in a dialog. */
import { useState } from "preact/hooks";
import { send, view } from "../../api/server.ts";
import type { PartyWish } from "../../api/types.ts";
import { surface } from "../../board/tokens.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select, Switch } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { DiceChoice } from "../log/Habits.tsx";
import { TakeBack } from "./RefereeSeat.tsx";
import { askFor, isHost, mayAsk, noReferee, together } from "./wishes.ts";

const PRESSING = ["end_turn", "break_off", "next_room"];
const AT_LEISURE = ["wait", "rest", "town", "attack", "finish"];
const MOST_PEOPLE = 2;

const label = (wish: PartyWish) => t(`page.wish.${wish.wish}`, wish);
const among = (kinds: string[]) => noReferee()!.wishes.filter(({ wish }) => kinds.includes(wish));

export function PartyBar() {
  const [open, setOpen] = useState<"party" | "spoils" | null>(null);
  if (!noReferee() || !view.value!.seat!.figures.length) return null;
  const { finds } = noReferee()!;
  const close = () => setOpen(null);
  const people = among(["talk"]);
  return (
    <div class="party-bar" role="group" aria-label={t("page.no_referee")}>
      {mayAsk("march") && surface().rows && (
        <Switch
          label={t("page.wish.march")}
          on={together.value}
          onChange={(on) => together.value = on}
        />
      )}
      {[...among(PRESSING), ...people.length > MOST_PEOPLE ? [] : people].map((each) => (
        <TextButton
          key={label(each)}
          label={label(each)}
          onClick={() => askFor(each.wish, each)}
        />
      ))}
      {!!finds.length && (
        <TextButton
          label={t("page.no_referee.spoils", { count: finds.length })}
          onClick={() => setOpen("spoils")}
        />
      )}
      {mayAsk("march") && (
        <TextButton
          label={t("page.no_referee.party")}
          onClick={() => setOpen("party")}
        />
      )}
      {open === "party" && <PartyDialog onClose={close} />}
      {open === "spoils" && !!finds.length && <Finds onClose={close} />}
    </div>
  );
}

function PartyDialog({ onClose }: { onClose: () => void }) {
  const people = among(["talk"]);
  const wishes = [...people.length > MOST_PEOPLE ? people : [], ...among(AT_LEISURE)];
  return (
    <Dialog title={t("page.no_referee.party")} onClose={onClose}>
      <div class="actions">
        {wishes.map((each) => (
          <div key={label(each)} class="action">
            <button
              type="button"
              onClick={async () => await askFor(each.wish, each) && onClose()}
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
      {finds.map(({ text, taking }, place) => (
        <Select
          key={`${text}.${place}`}
          label={text}
          value=""
          options={[
            ["", t("page.no_referee.who_takes")],
            ...Object.keys(taking).map((who) => [who, who] as const),
          ]}
          onChange={async (who) => who && await send(taking[who]) && isEmpty()}
        />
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
