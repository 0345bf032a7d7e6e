import dice from "@iconify-icons/game-icons/rolling-dices";
import { send, view } from "../../api/server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Opener } from "../../ui/buttons.tsx";
import { surface } from "../../board/tokens.ts";
import { names, sides } from "../play/sides.ts";

const KINDS = ["virtual", "real"] as const;
const ASKING = ["notable", "always", "never"] as const;

const diceOf = (name: string) => view.value!.habits.figures[name]?.dice ?? view.value!.habits.dice;

/** For a `side`, `who` are those on it now; the choice also holds for those who join it later. */
export function DiceChoice({ label, who, side }: { label: string; who: string[]; side?: string }) {
  const { habits } = view.value!;
  const usual = habits.sides[side ?? ""] ?? habits.dice;
  const kinds = new Set(who.length ? who.map(diceOf) : [usual]);
  return (
    <Choice<string | null>
      label={label}
      value={kinds.size === 1 ? [...kinds][0] : null}
      options={KINDS.map((kind) => [kind, t(`page.dice.${kind}`)])}
      onChange={(dice) => send({ do: "habits", dice, ...side ? { side } : { who } })}
    />
  );
}

/** When one figure is interrupted with an offer, worded by `page.asking.<choice>`. */
export function AskingChoice({ who, choice }: { who: string; choice: string }) {
  const word = (asking: string) =>
    t(asking === "notable" ? `page.asking.${choice}.notable` : `page.asking.${asking}`);
  return (
    <Choice
      label={t(`page.asking.${choice}`)}
      value={view.value!.habits.figures[who]?.asking?.[choice] ?? "notable"}
      options={ASKING.map((asking) => [asking, word(asking)])}
      onChange={(asking) => send({ do: "habits", who: [who], asking: { [choice]: asking } })}
    />
  );
}

export function DiceMode() {
  const { habits } = view.value!;

  const chosen = [...Object.values(habits.sides), ...Object.keys(habits.figures).map(diceOf)];
  const kinds = new Set([habits.dice, ...chosen]);
  const on = (side: string) => names(surface().figures.filter((each) => each.side === side));
  return (
    <Opener
      class="quiet"
      icon={dice}
      label={t(`page.dice_mode.${kinds.size > 1 ? "mixed" : habits.dice}`)}
    >
      {(close) => (
        <Dialog title={t("page.dice")} onClose={close}>
          <p class="hint">{t("page.dice.about")}</p>
          <DiceChoice label={t("page.dice.everyone")} who={[]} />
          {sides().map(({ key, name }) => (
            <DiceChoice key={key} label={name} who={on(key)} side={key} />
          ))}
        </Dialog>
      )}
    </Opener>
  );
}
