import close from "@iconify-icons/lucide/x";
import { send } from "../server.ts";
import { CampaignTitle, Defaults, Rulings } from "../shell/Settings.tsx";
import { Stage } from "../shell/Stage.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../words.ts";
import { Send } from "./controls.tsx";
import { choices, library, nameOf, table, useDraft } from "./table.ts";

export function Rules() {
  const readings = library()?.rulings;
  return (
    <Stage>
      <section class="card">
        <CampaignTitle />
      </section>
      {readings && <Rulings readings={readings} rulings={table().rulings} />}
      <Defaults defaults={table().defaults} />
      <OwnSkills />
    </Stage>
  );
}

function OwnSkills() {
  const [skill, set] = useDraft({ name: "", group: "other" });
  return (
    <section class="card">
      <h2>{t("page.skills.own")}</h2>
      <p class="hint">{t("page.skills.about")}</p>
      <ul class="ledger">
        {Object.entries(table().skills).map(([name, group]) => (
          <li key={name}>
            <span class="grows">
              {name} <small>{nameOf("group", group)}</small>
            </span>
            <IconButton
              icon={close}
              label={t("page.remove", { name })}
              onClick={() => send({ do: "list_skill", name, remove: true })}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <TextField class="grows" label={t("page.name")} value={skill.name} onInput={set("name")} />
        <Select
          label={t("page.skills.group")}
          value={skill.group}
          options={choices("group")}
          onChange={set("group")}
        />
        <Send label={t("page.add")} command={{ do: "list_skill", ...skill }} />
      </div>
    </section>
  );
}
