import close from "@iconify-icons/lucide/x";
import { useEffect, useState } from "preact/hooks";
import type { Button, Options, Reachable, Token } from "../../api.ts";
import type { Square } from "../../board/Terrain.tsx";
import { isReferee, runsFigure } from "../../seats/viewer.ts";
import { useQuery } from "../../server.ts";
import { Actions } from "../../ui/Actions.tsx";
import { Stepper, Switch } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { ACTION_ICONS } from "../icons.ts";
import { inScene, table } from "../table.ts";
import { States } from "../Vitals.tsx";
import { approach, select } from "./choosing.ts";
import { FigureHeading } from "./FigureCard.tsx";

const SAID = ["flank", "cover", "long_range"] as const;

type Aim = { modifier: number; also: string[] } & { [key in typeof SAID[number]]?: boolean };

/** What one figure can do to another, each with its odds. */
export function TargetPanel({ figure, target }: { figure: Token; target: Token }) {
  const [aim, setAim] = useState<Aim>({ modifier: 0, also: [] });
  const [push, setPush] = useState(false);
  const buttons = useQuery<Button[]>("target", { who: figure.name, target: target.name, ...aim });
  const charge = buttons?.find(({ kind }) => kind === "charge")?.commands[0].to as
    | Square
    | undefined;
  useEffect(() => {
    approach.value = charge ?? null;
    return () => void (approach.value = null);
  }, [String(charge)]);
  const back = () => select(figure.id);
  const [usual, improvised] = [false, true].map((hurl) =>
    buttons?.filter(({ kind }) => (kind === "hurl") === hurl) ?? []
  );
  const shared = { icons: ACTION_ICONS, extra: { accept: push ? ["push"] : [] }, onDone: back };
  const toggle = (name: string, on: boolean) =>
    setAim({ ...aim, also: on ? [...aim.also, name] : aim.also.filter((each) => each !== name) });
  return (
    <section
      class="stack target-panel"
      aria-label={t("page.against", { who: figure.name, target: target.name })}
    >
      <div class="row">
        <p class="hint grows">{t("page.against", { who: figure.name, target: target.name })}</p>
        <IconButton icon={close} label={t("page.back")} onClick={back} />
      </div>
      <div class="row">
        <FigureHeading figure={target} />
        {runsFigure(target.name) && (
          <button type="button" onClick={() => select(target.id)}>{t("page.select")}</button>
        )}
      </div>
      <States figure={target} />
      {!table().rows && (
        <div class="row">
          {SAID.map((key) => (
            <Switch
              key={key}
              label={t(`page.said.${key}`)}
              on={!!aim[key]}
              onChange={(on) => setAim({ ...aim, [key]: on })}
            />
          ))}
        </div>
      )}
      <Actions buttons={usual} {...shared} />
      <div class="row spread">
        {table().rows && <Switch label={t("page.push_on_hit")} on={push} onChange={setPush} />}
        {isReferee() && (
          <Stepper
            label={t("page.modifier")}
            value={aim.modifier}
            shown={`${t("page.modifier.short")} ${aim.modifier > 0 ? "+" : ""}${aim.modifier}`}
            onChange={(modifier) => setAim({ ...aim, modifier })}
          />
        )}
      </div>
      {!table().rows && (
        <details>
          <summary>{t("page.beside_target")}</summary>
          <div class="row">
            {inScene().filter((each) => !each.out && each.id !== target.id).map(({ name }) => (
              <Switch
                key={name}
                label={name}
                on={aim.also.includes(name)}
                onChange={(on) => toggle(name, on)}
              />
            ))}
          </div>
        </details>
      )}
      {!!improvised.length && (
        <details>
          <summary>{t("page.throw_something")}</summary>
          <Actions buttons={improvised} {...shared} />
        </details>
      )}
    </section>
  );
}

/** A run or a jump, before it is made. */
export function MovePanel(
  { figure, move: [to, , gait], options }: { figure: Token; move: Reachable; options: Options },
) {
  const way = (kind: string, run: boolean, jump: boolean): Button => ({
    kind,
    label: t(`page.gait.${kind}`),
    detail: t(`page.gait.${kind}.about`),
    commands: [{ do: "move", who: figure.name, to, run, jump }],
    odds: jump && options.jump
      ? { main: options.jump, others: [], spread: [], spread_label: "" }
      : null,
  });
  const back = () => select(figure.id);
  const buttons = [way(gait!, gait!.startsWith("run"), gait!.endsWith("jump"))];
  if (gait === "jump" && options.runs_to.some(([x, y]) => x === to[0] && y === to[1])) {
    buttons.push(way("run", true, false));
  }
  return (
    <section class="stack" aria-label={figure.name}>
      <div class="row">
        <FigureHeading figure={figure} />
        <IconButton icon={close} label={t("page.back")} onClick={back} />
      </div>
      <Actions buttons={buttons} icons={ACTION_ICONS} onDone={back} />
    </section>
  );
}
