import { useQuery, view } from "../api/server.ts";
import { t } from "../ui/words.ts";
import { Send } from "../ui/buttons.tsx";

/** Asks the referee about hidden notes that a search would find though nobody has said so. */
export function OpenNotes() {
  const count = useQuery<number>("undecided_notes", view.value!.seat ? null : {});
  if (!count) return null;
  return (
    <div class="row open-notes" role="status">
      <p class="grows">{t("page.notes.undecided", { count })}</p>
      <Send
        class="primary"
        label={t("page.notes.make_private", { count })}
        command={{ do: "private_notes" }}
      />
      <Send
        label={t("page.notes.leave_findable", { count })}
        command={{ do: "private_notes", private: false }}
      />
    </div>
  );
}
