import robot from "@iconify-icons/game-icons/rolling-dices";
import { Confirm } from "../../ui/Confirm.tsx";
import { t } from "../../ui/words.ts";
import { Opener, TextButton } from "../../ui/buttons.tsx";
import { Section } from "../play/Section.tsx";
import { noReferee, seatPifia } from "./wishes.ts";

export function RefereeSeat() {
  return (
    <Section title={t("page.no_referee")} icon={robot}>
      <p class="hint">{t(noReferee() ? "page.no_referee.on" : "page.no_referee.about")}</p>
      <div class="row">
        {noReferee()
          ? <TakeBack />
          : <TextButton label={t("page.no_referee.hand_over")} onClick={() => seatPifia(true)} />}
      </div>
    </Section>
  );
}

export function TakeBack() {
  const label = t("page.no_referee.take_back");
  return (
    <Opener label={label}>
      {(close) => (
        <Confirm
          title={label}
          action={t("page.no_referee.take_back.confirm")}
          onConfirm={() => seatPifia(false)}
          onClose={close}
        >
          {t("page.no_referee.take_back.warning")}
        </Confirm>
      )}
    </Opener>
  );
}
