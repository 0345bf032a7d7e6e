import type { ComponentChildren } from "preact";
import { useQuery } from "../../api/server.ts";
import type { ListedForm } from "../../api/types.ts";
import { namedIcon } from "../../ui/ActionList.tsx";
import { CommandForm } from "../../ui/CommandForm.tsx";
import { Section } from "./Section.tsx";

/** A card for each command that has a `form_order`. `own` takes the place of some, by tag. */
export function RefereeForms({ own = {} }: { own?: Record<string, ComponentChildren> }) {
  const listed = useQuery<ListedForm[]>("forms", {}, "once");
  if (!listed?.length) return null;
  return (
    <div class="screen-cards">
      {listed.map(({ tag, title, icon }) => (
        <Section key={tag} title={title} icon={namedIcon(icon)}>
          {own[tag] ?? <CommandForm given={{ do: tag }} />}
        </Section>
      ))}
    </div>
  );
}
