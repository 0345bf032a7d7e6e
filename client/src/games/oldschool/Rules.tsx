import { Book } from "../../features/manual/Book.tsx";
import { isReferee } from "../../api/viewer.ts";
import { send } from "../../api/server.ts";
import { Select, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Remove, Send } from "../../ui/buttons.tsx";
import { useDraft } from "../../ui/drafts.ts";
import { choices, nameOf, table } from "./table.ts";

export const Rules = () => <Book extras={{ skills: isReferee() && <OwnSkills /> }} />;

function OwnSkills() {
  const [skill, bind] = useDraft(null, { name: "", group: "other" });
  return (
    <div class="passage" data-seal="ruling">
      <h4>{t("page.skills.own")}</h4>
      <p class="hint">{t("page.skills.about")}</p>
      <ul class="ledger">
        {Object.entries(table().skills).map(([name, group]) => (
          <li key={name}>
            <span class="grows">
              {name} <small>{nameOf("group", group)}</small>
            </span>
            <Remove
              cross
              name={name}
              onClick={() => send({ do: "list_skill", name, remove: true })}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <TextField class="grows" label={t("page.name")} {...bind("name")} />
        <Select label={t("page.skills.group")} options={choices("group")} {...bind("group")} />
        <Send label={t("page.add")} command={{ do: "list_skill", ...skill }} />
      </div>
    </div>
  );
}
