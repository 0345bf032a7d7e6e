import { Book } from "../../features/manual/Book.tsx";
import { isReferee } from "../../api/viewer.ts";
import { send } from "../../api/server.ts";
import { t } from "../../ui/words.ts";
import { Remove } from "../../ui/buttons.tsx";
import { CommandForm } from "../../ui/CommandForm.tsx";
import { nameOf, table } from "./table.ts";

export const Rules = () => <Book extras={{ skills: isReferee() && <OwnSkills /> }} />;

function OwnSkills() {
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
      <CommandForm given={{ do: "list_skill" }} />
    </div>
  );
}
