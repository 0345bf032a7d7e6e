import type { ComponentChildren } from "preact";
import { type Glyph, Icon } from "./Icon.tsx";

type Props = { icon: Glyph; text: string; children?: ComponentChildren };

/** Where there is nothing yet: what it is for, and the buttons that start it. */
export function Empty({ icon, text, children }: Props) {
  return (
    <div class="nothing-yet">
      <Icon of={icon} />
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
