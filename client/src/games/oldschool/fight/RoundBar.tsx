import mapIcon from "@iconify-icons/lucide/map";
import plus from "@iconify-icons/lucide/plus";
import { MapForm } from "../../../board/MapForm.tsx";
import { PartyBar } from "../../../features/no_referee/PartyBar.tsx";
import { isReferee, runsFigure } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { askFor, mayAsk } from "../../../features/no_referee/wishes.ts";
import { names } from "../../../features/play/sides.ts";
import { Confirm } from "../../../ui/Confirm.tsx";
import { HowHard } from "../../../ui/Forecast.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send, TextButton } from "../../../ui/buttons.tsx";
import { ICONS } from "../icons.ts";
import { actingSides, inScene, table, timeOfDay } from "../table.ts";
import { KeyedSend } from "../controls.tsx";
import { AddMonsters } from "./AddMonsters.tsx";
import { RoundSteps } from "./Advice.tsx";
import { hasSpoils, spoilsOpen } from "./Spoils.tsx";

export function RoundBar() {
  return (
    <div class="turn-bar">
      <h2 class="grows">{table().fight ? <Round /> : <Exploring />}</h2>
      <PartyBar />
      {isReferee() ? <RefereeControls /> : isLastToAct()
        ? (
          <KeyedSend
            shortcut="move_on"
            label={t("page.fight.end_turn")}
            command={{ do: "end_turn" }}
          />
        )
        : mayAsk("end_turn") && <EndForAll />}
    </div>
  );
}

function Round() {
  const { round } = table().fight!;
  const whose = table().sides.filter(({ key }) => actingSides().includes(key));
  const heading = round ? "round" : whose.length ? "surprised" : "ready";
  return (
    <>
      {t(`page.fight.${heading}`, { round })}
      <small>
        {whose.map(({ name }) => name).join(" + ")}
        {whose.length > 1 && ` · ${t("page.fight.at_once")}`}
      </small>
    </>
  );
}

/** The hour, and how long the longest light will last. */
function Exploring() {
  const { lights, dark } = table();
  const left = Math.max(0, ...lights.map((light) => light.left));
  const unlit = dark && !inScene().some((each) => each.shines);
  return (
    <>
      {t("page.fight.exploring")}
      <small>
        {timeOfDay()}
        {!!left && ` · ${t("page.lights.left", { count: left })}`}
        {unlit && <span class="lowered">{` · ${t("page.lights.unlit")}`}</span>}
      </small>
    </>
  );
}

function isLastToAct() {
  const acting = actingSides();
  const ours = inScene().filter((each) => runsFigure(each.name) && acting.includes(each.side));
  const othersWait = table().figures.some((each) => each.to_act && !runsFigure(each.name));
  return acting.length === 1 && !!ours.length && !othersWait;
}

/** With no referee to move things on, any player may, since each might be waiting for another. */
function EndForAll() {
  const label = t("page.wish.end_turn");
  const others = inScene().filter((each) => each.to_act && !runsFigure(each.name));
  const waiting = names(others.filter((each) => each.side === "heroes"));
  if (!waiting.length) return <TextButton label={label} onClick={() => askFor("end_turn")} />;
  return (
    <Opener label={label}>
      {(close) => (
        <Confirm
          title={label}
          action={label}
          onConfirm={() => askFor("end_turn")}
          onClose={close}
        >
          {t("page.wish.end_turn.others", { who: waiting.join(", ") })}
        </Confirm>
      )}
    </Opener>
  );
}

function RefereeControls() {
  const { fight, decided, aftermath, rows } = table();
  const underWay = !!actingSides().length;
  const end = async () => spoilsOpen.value = await send({ do: "end_fight" }) && hasSpoils();
  const ending = (fight || aftermath) && (
    <TextButton class={decided ? "primary" : ""} label={t("page.fight.end")} onClick={end} />
  );
  return (
    <>
      <Opener square icon={mapIcon} label={t("page.map")}>
        {(close) => <MapForm rows={rows} onClose={close} />}
      </Opener>
      <Opener icon={plus} label={t("page.fight.monsters")}>
        {(close) => <AddMonsters onClose={close} />}
      </Opener>
      <TextButton
        label={t("page.spoils")}
        pressed={hasSpoils()}
        onClick={() => spoilsOpen.value = true}
      />
      {!decided && <HowHard />}
      <RoundSteps />
      {!fight && (
        <Send icon={ICONS.pass_turns} label={t("page.clock.turn")} command={{ do: "pass_turns" }} />
      )}
      {!fight && !decided && (
        <Send
          icon={ICONS.surprise}
          label={t("page.fight.surprise")}
          command={{ do: "surprise", met: true }}
        />
      )}
      {!decided && ending}
      {(underWay || !decided) && (
        <KeyedSend
          class={decided ? "" : "primary"}
          shortcut="move_on"
          label={t(underWay ? "page.fight.end_turn" : "page.fight.initiative")}
          command={underWay ? { do: "end_turn" } : { do: "initiative", met: true }}
        />
      )}
      {decided && ending}
    </>
  );
}
