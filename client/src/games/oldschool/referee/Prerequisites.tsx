import close from "@iconify-icons/lucide/x";
import type { OldschoolCard } from "../../../api/types.ts";
import { send } from "../../../api/server.ts";
import { isReferee } from "../../../api/viewer.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Send } from "../../../ui/buttons.tsx";

export function Prerequisites({ who, card }: { who: string; card: OldschoolCard }) {
  return (
    <>
      {card.prerequisites.map(({ kind, name, spell, gold }) => (
        <div key={name} class="row project">
          <span class="grows">
            <b>{name}</b>{" "}
            <small>
              {[
                t(`value.kind.${kind}`),
                gold && t("coins.gold", { count: gold }),
                spell ? t("page.prerequisite.for", { spell }) : t("page.prerequisite.for_any"),
              ].filter(Boolean).join(" · ")}
            </small>
          </span>
          {isReferee() && (
            <>
              <Send
                label={t("page.prerequisite.met")}
                command={{ do: "meet_prerequisite", who, name }}
              />
              <IconButton
                icon={close}
                label={t("page.prerequisite.drop", { name })}
                onClick={() => send({ do: "meet_prerequisite", who, name, dropped: true })}
              />
            </>
          )}
        </div>
      ))}
    </>
  );
}
