import { useEffect, useState } from "preact/hooks";
import type { Button, Token } from "../../../api/types.ts";
import type { Square } from "../../../board/Terrain.tsx";
import { isReferee, runsFigure } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Switch, Switches } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { areHostile } from "../../../features/play/sides.ts";
import { Approach } from "../../../features/no_referee/Approach.tsx";
import { mayAsk } from "../../../features/no_referee/wishes.ts";
import { table } from "../table.ts";
import { FigureHeading, States } from "../Vitals.tsx";
import { Aiming, Bystanders, Choices, Claims, Folded, Modifier, useButtons } from "./aiming.tsx";
import { approach, backToCard, select } from "./choosing.ts";

type Pair = { figure: Token; target: Token };

/** What one figure can do to another, each with its odds. */
export function TargetPanel({ figure, target }: Pair) {
  const [push, setPush] = useState(false);
  const pair = { who: figure.name, target: target.name };
  const { buttons, stale, saying } = useButtons("target", pair);
  const ofKind = (...kinds: string[]) => buttons.filter(({ kind }) => kinds.includes(kind));
  const charge = ofKind("charge")[0]?.commands[0].to as Square | undefined;
  useEffect(() => {
    approach.value = charge ?? null;
    return () => void (approach.value = null);
  }, [String(charge)]);

  const [boardless, hostile] = [!table().rows, areHostile(figure, target)];
  const unusual = ofKind("unusual");
  const usual = buttons.filter(({ kind }) => kind !== "unusual" && kind !== "together");
  const together = isReferee() ? ofKind("together") : [];
  const extra = { accept: push ? ["push"] : [] };
  return (
    <Aiming title={t("page.against", pair)}>
      <div class="row">
        <FigureHeading figure={target} />
        {runsFigure(target.name) && (
          <TextButton
            label={t("page.select")}
            onClick={() => select(target.id)}
          />
        )}
      </div>
      <States figure={target} />
      {target.side === "bystanders" && mayAsk("attack") && (
        <Approach who={target.name} onDone={backToCard} />
      )}
      {boardless && hostile && (
        <div class="row claims">
          <Claims claims={["flank"]} {...saying} />
          {!!ofKind("shoot").length && <Claims claims={["cover", "long_range"]} {...saying} />}
          {isReferee() && <Locked figure={figure} target={target} />}
        </div>
      )}
      <Choices buttons={boardless ? usual : [...usual, ...together]} stale={stale} extra={extra} />
      <div class="row spread">
        {!boardless && hostile && (
          <Switch label={t("page.push_on_hit")} on={push} onChange={setPush} />
        )}
        {isReferee() && <Modifier {...saying} />}
      </div>
      {boardless && together[0] && (
        <Band leader={figure.name} everyone={together[0]} stale={stale} />
      )}
      {boardless && !!ofKind("shoot", "cast", "use").length && (
        <Bystanders besides={target.id} {...saying} />
      )}
      {!!unusual.length && (
        <Folded title={t("page.unusual_actions")}>
          <Choices buttons={unusual} stale={stale} extra={extra} />
        </Folded>
      )}
    </Aiming>
  );
}

/** Two miniatures that stand together. Their sizes say who holds whom. */
function Locked({ figure, target }: Pair) {
  return (
    <Switch
      label={t("page.said.engaged")}
      on={figure.held_by.includes(target.name) || target.held_by.includes(figure.name)}
      onChange={(on) => send({ do: "lock", who: figure.name, target: target.name, apart: !on })}
    />
  );
}

/** With no board everyone is within reach, so the referee says who joins in. */
function Band({ leader, everyone, stale }: { leader: string; everyone: Button; stale: boolean }) {
  const [joining, setJoining] = useState<string[]>([]);
  const able = (everyone.commands[0].who as string[]).filter((name) => name !== leader);
  const who = [leader, ...joining.filter((name) => able.includes(name))];
  const label = t("page.band.attack", { count: who.length });
  const detail = everyone.commands[0].flank ? t("page.band.flank") : "";
  return (
    <Folded title={t("page.band")}>
      <Switches inOrder names={able} value={joining} onChange={setJoining} />
      {who.length > 1 && (
        <Choices buttons={[{ ...everyone, label, detail }]} stale={stale} extra={{ who }} />
      )}
    </Folded>
  );
}
