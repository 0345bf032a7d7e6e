import close from "@iconify-icons/lucide/x";
import type { ProjectSummary } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Switch } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send } from "../../../ui/buttons.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { editor } from "../party/editing.tsx";
import { characters, table, useParticulars } from "../table.ts";
import { Prerequisites } from "./Prerequisites.tsx";

export function Research() {
  return (
    <>
      {table().projects.map((project) => <Project key={project.who} project={project} />)}
      <CommandForm given={{ do: "research" }}>
        {({ who, stored, name, spell }) => (
          <Means who={who as string} spell={stored ?? name ?? spell} />
        )}
      </CommandForm>
    </>
  );
}

export function Project({ project }: { project: ProjectSummary }) {
  const { who, name, days, days_left } = project;
  return (
    <div class="row project">
      <label class="grows">
        <b>{name}</b> · {who} <small>{t("page.research.left", project)}</small>
        <progress max={days} value={days - days_left} />
      </label>
      {isReferee() && (
        <>
          <Send
            label={t("page.research.wait")}
            command={{ do: "pass_days", days: days_left, fed: true }}
          />
          <IconButton
            icon={close}
            label={t("page.research.abandon", project)}
            onClick={() => send({ do: "abandon_research", who })}
          />
        </>
      )}
    </div>
  );
}

/** What a researcher has, and what the referee asks for first. */
function Means({ who, spell }: { who?: string; spell: unknown }) {
  const [figure, card] = [characters().find(({ name }) => name === who), useParticulars(who)];
  if (!figure) return null;
  return (
    <>
      <div class="row">
        <Switch
          label={t(
            figure.calling === "cleric" ? "page.research.shrine" : "page.research.laboratory",
          )}
          on={!!card?.character?.workshop}
          onChange={editor(figure)("workshop")}
        />
        <Opener label={t("page.prerequisite.add")}>
          {(close) => (
            <CommandForm
              title={`${t("page.prerequisite")} · ${who}`}
              given={{ do: "prerequisite", who }}
              answers={{ spell }}
              onClose={close}
            />
          )}
        </Opener>
      </div>
      {card && <Prerequisites who={figure.name} card={card} />}
    </>
  );
}
