import close from "@iconify-icons/lucide/x";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Button } from "../../../api/types.ts";
import { type Command, useQuery } from "../../../api/server.ts";
import { Actions } from "../../../ui/Actions.tsx";
import { Stepper, Switch, Switches } from "../../../ui/fields.tsx";
import { dismissHint } from "../../../ui/Hint.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { type Bind, useDraft } from "../../../ui/drafts.ts";
import { names } from "../../../features/play/sides.ts";
import { inScene, signed } from "../table.ts";
import { backToCard } from "./choosing.ts";

type Claim = "flank" | "cover" | "long_range";

/** What is said of an attack that no board can tell. `also` are those beside the target. */
type Said = { modifier: number; also: string[] } & { [key in Claim]?: boolean };
type Saying = { said: Said; bind: Bind<Said> };

/**
 * A query's buttons, asked for again as the switches change. Until the answer comes they are
 * `stale`, and pressing one would leave out what has just been said.
 */
export function useButtons(query: string, asked: object) {
  const [said, bind] = useDraft<Said>(null, { modifier: 0, also: [] });
  const buttons = useQuery<Button[]>(query, { ...asked, ...said });
  const answered = useMemo(() => JSON.stringify(said), [buttons]);
  const stale = answered !== JSON.stringify(said);
  return { buttons: buttons ?? [], stale, saying: { said, bind } };
}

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

type ChoicesProps = { buttons: Button[]; stale?: boolean; extra?: Command };

export function Choices({ buttons, stale = false, extra = {} }: ChoicesProps) {
  const done = () => {
    dismissHint("fight");
    backToCard();
  };
  return (
    <div inert={stale}>
      <Actions buttons={buttons} extra={extra} onDone={done} />
    </div>
  );
}

export function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Claims({ claims, bind }: Saying & { claims: Claim[] }) {
  return (
    <>
      {claims.map((claim) => (
        <Switch
          key={claim}
          label={t(`page.said.${claim}`)}
          {...bind(claim)}
        />
      ))}
    </>
  );
}

export function Modifier({ said, bind }: Saying) {
  return (
    <Stepper
      label={t("page.modifier")}
      shown={`${t("page.modifier.short")} ${signed(said.modifier)}`}
      {...bind("modifier")}
    />
  );
}

/** Those whom a stray shot or a blast could catch. */
export function Bystanders({ besides, bind }: Saying & { besides?: number }) {
  const others = inScene().filter((each) => !each.out && each.id !== besides);
  return (
    <Folded title={t("page.beside_target")}>
      <Switches inOrder names={names(others)} {...bind("also")} />
    </Folded>
  );
}
