import type { Button, Card, Token } from "../../api.ts";
import { isReferee } from "../../seats/viewer.ts";
import { useQuery } from "../../server.ts";
import { t } from "../../words.ts";
import { table } from "../table.ts";
import { Aiming, Bystanders, Choices, Claims, Folded, Modifier, useButtons } from "./aiming.tsx";

type Props = { figure: Token; power: Button; target: Token | undefined };

/** A spell or an item that waits for its target, from this list or from the board. */
export function PowerPanel({ figure, power: { kind, label: name, detail }, target }: Props) {
  const { buttons, stale, saying } = useButtons("power", { who: figure.name, kind, power: name });
  const spells = useQuery<Card>("figure", { who: figure.name })?.sheet.spells;
  const strikes = !!spells?.find((each) => each.name === name)?.dice;
  const isFirst = (each: Button) =>
    target ? each.label === target.name : each.kind === kind && !each.refusal;
  const first = buttons.filter(isFirst);
  const rest = buttons.filter((each) => !isFirst(each));
  const boardless = !table().rows;
  return (
    <Aiming title={t(`page.aim.${kind}`, { who: figure.name })}>
      <header>
        <h2>{name}</h2>
        <p class="hint">{detail}</p>
      </header>
      <Choices buttons={first.length ? first : rest} stale={stale} />
      {kind === "cast" && (
        <div class="row spread">
          {boardless && strikes && <Claims claims={["flank"]} {...saying} />}
          {isReferee() && <Modifier {...saying} />}
        </div>
      )}
      {boardless && <Bystanders {...saying} />}
      {!!first.length && !!rest.length && (
        <Folded title={t("page.other_targets")}>
          <Choices buttons={rest} stale={stale} />
        </Folded>
      )}
    </Aiming>
  );
}
