import type { Button, Card, Token } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { useQuery } from "../../../api/server.ts";
import { AimOnBoard } from "../../../board/aiming.ts";
import { t } from "../../../ui/words.ts";
import { Group, Switches } from "../../../ui/fields.tsx";
import { table } from "../table.ts";
import { Aiming, Bystanders, Choices, Claims, Folded, Modifier, useButtons } from "./aiming.tsx";
import { backToCard } from "./choosing.ts";

type Props = { figure: Token; power: Button; target: Token | undefined };

/** A spell or an item that waits for its target, from this list or from the board. */
export function PowerPanel({ figure, power: { kind, label: name, detail }, target }: Props) {
  const { buttons, stale, saying } = useButtons("power", { who: figure.name, kind, power: name });
  const card = useQuery<Card>("figure", { who: figure.name });
  const burst = card && Object.hasOwn(card.bursts, name) ? card.bursts[name] : null;
  const strikes = !!card?.sheet.spells?.find((each) => each.name === name)?.dice;
  const isFirst = (each: Button) =>
    target ? each.label === target.name : each.kind === kind && !each.refusal;
  const first = buttons.filter(isFirst);
  const rest = buttons.filter((each) => !isFirst(each));
  const boardless = !table().rows;
  return (
    <Aiming title={burst ? figure.name : t(`page.aim.${kind}`, { who: figure.name })}>
      <header>
        <h2>{name}</h2>
        <p class="hint">{detail}</p>
      </header>
      {card?.areas.includes(name) && (
        <AimOnBoard
          name={name}
          command={{
            do: kind,
            who: figure.name,
            careful: true,
            ...kind === "cast" ? { spell: name } : { item: name },
            ...saying.said.modifier && { modifier: saying.said.modifier },
          }}
          squares={1}
          start={target?.at}
          onEnd={backToCard}
        />
      )}
      {burst && (
        <Group label={t("page.in_radius")}>
          <Switches inOrder names={burst} {...saying.bind("also")} />
        </Group>
      )}
      <Choices buttons={first.length ? first : rest} stale={stale} />
      {kind === "cast" && (
        <div class="row spread">
          {boardless && strikes && <Claims claims={["flank"]} {...saying} />}
          {isReferee() && <Modifier {...saying} />}
        </div>
      )}
      {boardless && !burst && <Bystanders {...saying} />}
      {!!first.length && !!rest.length && (
        <Folded title={t("page.other_targets")}>
          <Choices buttons={rest} stale={stale} />
        </Folded>
      )}
    </Aiming>
  );
}
