import close from "@iconify-icons/lucide/x";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Button } from "../../api.ts";
import type { Command } from "../../server.ts";
import { Actions } from "../../ui/Actions.tsx";
import { Stepper, Switch } from "../../ui/fields.tsx";
import { dismissHint } from "../../ui/Hint.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { ACTION_ICONS } from "../icons.ts";
import { Names } from "../Names.tsx";
import { inScene, signed } from "../table.ts";
import { backToCard } from "./choosing.ts";

type Claim = "flank" | "cover" | "long_range";

/** What is said of an attack that no board can tell. `also` are those beside the target. */
export type Said = { modifier: number; also: string[] } & { [key in Claim]?: boolean };
type Saying = { said: Said; onChange: (said: Said) => void };

export const NOTHING_SAID: Said = { modifier: 0, also: [] };

/** Takes the place of a figure's card until something is done, or it is closed. */
export function Aiming({ title, children }: { title: string; children: ComponentChildren }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current!.scrollIntoView(), []);
  return (
    <section ref={panel} class="stack target-panel" aria-label={title}>
      <div class="row">
        <p class="hint grows">{title}</p>
        <IconButton icon={close} label={t("page.back")} onClick={backToCard} />
      </div>
      {children}
    </section>
  );
}

export function Choices({ buttons, extra = {} }: { buttons: Button[]; extra?: Command }) {
  const done = () => {
    dismissHint("fight");
    backToCard();
  };
  return <Actions buttons={buttons} icons={ACTION_ICONS} extra={extra} onDone={done} />;
}

export function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Claims({ claims, said, onChange }: Saying & { claims: Claim[] }) {
  return (
    <>
      {claims.map((claim) => (
        <Switch
          key={claim}
          label={t(`page.said.${claim}`)}
          on={!!said[claim]}
          onChange={(on) => onChange({ ...said, [claim]: on })}
        />
      ))}
    </>
  );
}

export function Modifier({ said, onChange }: Saying) {
  return (
    <Stepper
      label={t("page.modifier")}
      value={said.modifier}
      shown={`${t("page.modifier.short")} ${signed(said.modifier)}`}
      onChange={(modifier) => onChange({ ...said, modifier })}
    />
  );
}

/** Those whom a stray shot or a blast could catch. */
export function Bystanders({ besides, said, onChange }: Saying & { besides?: number }) {
  const others = inScene().filter((each) => !each.out && each.id !== besides);
  return (
    <Folded title={t("page.beside_target")}>
      <Names
        names={others.map(({ name }) => name)}
        chosen={said.also}
        onChange={(also) => onChange({ ...said, also })}
      />
    </Folded>
  );
}
