import book from "@iconify-icons/lucide/book-open";
import { useQuery } from "../../api/server.ts";
import type { PersonCard } from "../../api/types.ts";
import { isReferee } from "../../api/viewer.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { openPage } from "../journal/reading.ts";

/** On a person's card, for the referee: what the person says and knows. */
export function PersonPage({ figure: { name, side } }: { figure: { name: string; side: string } }) {
  const people = useQuery<PersonCard[]>("people", isReferee() && side === "bystanders" ? {} : null);
  if (!people?.some((each) => each.name === name && each.has_page)) return null;
  return (
    <TextButton
      class="primary"
      icon={book}
      label={t("page.person.page", { name })}
      onClick={() => openPage({ name })}
    />
  );
}
