import { isReferee, runsFigure } from "../../../api/viewer.ts";
import type { OldschoolToken, Side as SideSummary } from "../../../api/types.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { send, view } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send, TextButton } from "../../../ui/buttons.tsx";
import { nearestFirst } from "../../../features/play/cycling.ts";
import { bannerOf, names } from "../../../features/play/sides.ts";
import { KeyedSend, States, Vitals } from "../controls.tsx";
import { Zones } from "./Powers.tsx";
import { ICONS } from "../icons.ts";
import { actingSides, inScene, looks, onSide, pick, selected, table, targetId } from "../table.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { PlaySide } from "./Advice.tsx";
import { STATE_ICONS } from "./states.ts";

export function Tracker() {
  const waiting = table().figures.filter((each) => each.presence === "reserve");
  return (
    <div class="tracker">
      {table().sides.map((side) => <Side key={side.key} side={side} />)}
      <Zones />
      {!!waiting.length && (
        <section class="reserves">
          <h3>{t("page.fight.reserves")}</h3>
          {[...new Set(waiting.map((each) => each.group))].map((group) => {
            const who = names(waiting.filter((each) => each.group === group));
            const label = t("page.fight.enter", { group, count: who.length });
            return <Send key={group} label={label} command={{ do: "enter", who }} />;
          })}
        </section>
      )}
      {isReferee() && !onSide("heroes").length && (
        <TextButton
          class="primary"
          label={t("page.first.party")}
          onClick={() => goTo("party")}
        />
      )}
    </div>
  );
}

function Side({ side }: { side: SideSummary }) {
  const { fight } = table();
  const { unmet, members } = view.value!.scene;
  const fought = Object.values(members).includes(view.value!.scene.name);
  // Those who have not joined the fight would only lengthen the list. They are still on the map.
  const figures = inScene().filter((each) =>
    each.side === side.key && !(fought && table().rows && unmet.includes(each.name))
  );
  if (!figures.length) return null;
  const acting = actingSides().includes(side.key);
  const roll = fight?.rolls[side.key];
  return (
    <section
      class={`muster side-${bannerOf(side.key)} ${acting ? "up" : ""}`}
      aria-label={side.name}
    >
      <header>
        <h3>{side.name}</h3>
        {roll && <b title={t("page.fight.initiative")}>{roll}</b>}
        {isReferee() && (
          <>
            {!fight && side.key !== "heroes" && (
              <Opener square icon={ICONS.reaction} label={t("form.reaction")}>
                {(close) => (
                  <CommandForm
                    title={`${t("form.reaction")} · ${side.name}`}
                    given={{ do: "reaction" }}
                    onClose={close}
                  />
                )}
              </Opener>
            )}
            <Opener square icon={ICONS.group_attack} label={t("form.group_attack")}>
              {(close) => <GroupAttack side={side} onClose={close} />}
            </Opener>
            <Opener square icon={ICONS.morale} label={t("form.morale")}>
              {(close) => (
                <CommandForm
                  title={`${t("form.morale")} · ${side.name}`}
                  given={{ do: "morale", side: side.key }}
                  onClose={close}
                />
              )}
            </Opener>
          </>
        )}
      </header>
      {isReferee() && side.key !== "heroes" && <AllAttack figures={figures} />}
      {figures.map((each) => (
        <button
          key={each.id}
          type="button"
          class={lineClass(each)}
          style={isReferee() ? undefined : inTheRow(each)}
          aria-pressed={each.id === selected()?.id}
          data-line={each.name}
          data-name={table().rows ? undefined : each.name}
          onClick={() => pick(each)}
        >
          <Portrait {...looks(each)} />
          {each.states[0] && <Icon class="badge" of={STATE_ICONS[each.states[0].key]} />}
          <span>
            <span class="name-line">
              <strong>{each.name}</strong>
              <Vitals figure={each} />
            </span>
            <States figure={each} />
          </span>
        </button>
      ))}
    </section>
  );
}

function lineClass({ id, side, to_act, fighting }: OldschoolToken) {
  const marks = {
    figure: true,
    ready: to_act,
    targeted: id === targetId.value,
    beaten: side !== "heroes" && !fighting,
  };
  return Object.entries(marks).filter(([, on]) => on).map(([mark]) => mark).join(" ");
}

const OTHER_HEROES = 900;

/** A phone has one row: its own figures, then strangers from the nearest, then the other heroes. */
function inTheRow(figure: OldschoolToken) {
  const [now, most] = figure.hit_points;
  const away = 1 + nearestFirst(inScene(), selected() ?? figure).indexOf(figure);
  return {
    "--order": runsFigure(figure.name) ? 0 : figure.side === "heroes" ? OTHER_HEROES : away,
    "--health": `${Math.max(0, 100 * now / most)}%`,
  };
}

/** Those who lie hidden are not given away, unless the whole side is. */
function AllAttack({ figures }: { figures: OldschoolToken[] }) {
  const ready = figures.filter((each) => each.to_act);
  const shown = ready.filter((each) => !each.hidden);
  const who = names(figures.some((each) => each.fighting && !each.hidden) ? shown : ready);
  if (!who.length) return null;
  return (
    <div class="row whole-side">
      <KeyedSend
        class="primary"
        shortcut="play_side"
        label={t("page.fight.all_attack")}
        command={{ do: table().rows ? "close_in" : "group_attack", who }}
      />
      <PlaySide side={ready[0].side} />
    </div>
  );
}

function GroupAttack({ side, onClose }: { side: SideSummary; onClose: () => void }) {
  const { fight, sides } = table();
  return (
    <CommandForm given={{ do: "group_attack", side: side.key }} onClose={onClose}>
      {() => (
        <div class="row">
          {sides.filter(({ key }) => key !== side.key).map(({ key, name }) => (
            <Switch
              key={key}
              label={t("page.fight.allied", { name })}
              on={!side.hostile_to.includes(key)}
              onChange={(allied) => send({ do: "ally", sides: [side.key, key], allied })}
            />
          ))}
          {!fight && (
            <Send
              icon={ICONS.surprise}
              label={t("page.fight.ambush")}
              command={{ do: "surprise", surprised: side.hostile_to, met: true }}
            />
          )}
        </div>
      )}
    </CommandForm>
  );
}

/** Wandering monsters that have been rolled, and wait for the referee's word. */
export function Wanderers() {
  const { wanderers } = table();
  if (!wanderers) return null;
  const enter = async () => {
    if (await send({ do: "bring_wanderers" })) goTo("fight");
  };
  return (
    <div class="omen row" role="status">
      <strong class="grows">{t("page.wandering.come")} {wanderers.text}</strong>
      {!!wanderers.monsters.length && (
        <TextButton class="primary" label={t("page.wandering.enter")} onClick={enter} />
      )}
      <Send label={t("page.wandering.pass")} command={{ do: "let_pass" }} />
    </div>
  );
}
