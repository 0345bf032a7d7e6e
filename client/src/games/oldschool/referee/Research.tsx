import close from "@iconify-icons/lucide/x";
import type { ProjectSummary, Spellbook } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { send, useQuery } from "../../../api/server.ts";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { names } from "../../../features/play/sides.ts";
import { Offers } from "../controls.tsx";
import { editor } from "../party/editing.tsx";
import { Learning } from "../party/Spells.tsx";
import { characters, figureOptions, nameOf, table, useOneOf, useParticulars } from "../table.ts";
import { PrerequisiteForm, Prerequisites } from "./Prerequisites.tsx";

const TASKS = ["scroll", "potion", "wand", "spell", "other"];

export function Study() {
  const mages = characters().filter(({ calling }) =>
    calling === "magic_user" || calling === "ranger"
  );
  const [who, setWho] = useOneOf(names(mages));
  const figure = mages.find(({ name }) => name === who);
  if (!figure) return <p class="hint">{t("page.spells.no_mage")}</p>;
  return (
    <>
      <Select label={t("page.who")} value={who} options={figureOptions(mages)} onChange={setWho} />
      <Learning figure={figure} />
    </>
  );
}

export function Research() {
  return (
    <>
      {table().projects.map((project) => <Project key={project.who} project={project} />)}
      <NewProject />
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

function NewProject() {
  const scholars = characters().filter(({ calling }) =>
    calling === "magic_user" || calling === "cleric"
  );
  const [who, setWho] = useOneOf(names([...scholars, ...characters()]));
  const card = useParticulars(who);
  const grimoire = useQuery<Spellbook>("grimoire", who ? { who } : null);
  const known = grimoire?.circles.flatMap((circle) => circle.spells) ?? [];
  const [stored, setStored] = useOneOf(known.map((spell) => spell.name));
  const [plan, bind] = useDraft(null, {
    task: "scroll",
    days: 7,
    level: 1,
    time: "6d6",
    gold_a_day: 50,
    may_curse: true,
  });
  const [idea, bindIdea] = useDraft(null, { name: "", text: "" });
  const figure = characters().find(({ name }) => name === who);
  if (!figure) return <p class="hint">{t("page.party.none")}</p>;
  const invents = plan.task === "spell" || plan.task === "other";
  const named = invents || !known.length;
  const spell = named ? idea.name.trim() : stored;
  const command = {
    do: "research",
    who,
    spell: spell || nameOf("task", plan.task),
    text: idea.text,
    ...plan,
  };
  return (
    <>
      <div class="row">
        <Select
          label={t("page.who")}
          value={who}
          options={figureOptions(characters())}
          onChange={setWho}
        />
        <Select
          label={t("page.research.task")}
          options={TASKS.map((task) => [task, nameOf("task", task)])}
          {...bind("task")}
        />
        <NumberField label={t("page.field.days")} min={1} {...bind("days")} />
      </div>
      {!named && (
        <Select
          label={t("page.field.spell")}
          value={stored}
          options={known.map(({ name, level = 1 }) => [name, `${level} · ${name}`])}
          onChange={setStored}
        />
      )}
      {named && (
        <TextField label={t(invents ? "page.name" : "page.field.spell")} {...bindIdea("name")} />
      )}
      {plan.task === "spell" && (
        <div class="row">
          <TextField class="grows" label={t("page.description")} {...bindIdea("text")} />
          <NumberField label={t("page.sheet.level")} {...bind("level")} />
        </div>
      )}
      {plan.task === "other" && (
        <div class="row">
          <TextField class="grows" label={t("page.research.time")} {...bind("time")} />
          <NumberField label={t("page.retainers.wage")} {...bind("gold_a_day")} />
        </div>
      )}
      <div class="row">
        <Switch
          label={t(
            figure.calling === "cleric" ? "page.research.shrine" : "page.research.laboratory",
          )}
          on={!!card?.character?.workshop}
          onChange={editor(figure)("workshop")}
        />
        <Switch label={t("page.research.curse")} {...bind("may_curse")} />
        <Opener label={t("page.prerequisite.add")}>
          {(close) => <PrerequisiteForm who={who} spell={spell} onClose={close} />}
        </Opener>
      </div>
      {card && <Prerequisites who={who} card={card} />}
      {invents || spell
        ? <Offers offers={[{ label: t("page.research.begin"), command }]} />
        : grimoire && <p class="hint">{t("page.research.no_spell", { who })}</p>}
    </>
  );
}
