import { send, view } from "../../api/server.ts";
import { surface } from "../../board/tokens.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/words.ts";
import { Send } from "../../ui/buttons.tsx";
import { Several } from "../../ui/fields.tsx";

/** Who is in the fight. Each switch acts at once. */
export function Members({ onClose }: { onClose: () => void }) {
  const { name, unmet, members } = view.value!.scene;
  const listed = surface().figures.map((each) => each.name);
  const here = listed.filter((each) => unmet.includes(each) || members[each] === name);
  const away = listed.filter((each) => each in members && !here.includes(each));
  const chosen = Object.keys(members);
  const change = (now: string[]) => {
    const leave = now.length < chosen.length;
    const [some, others] = leave ? [chosen, now] : [now, chosen];
    send({ do: "join_fight", who: some.filter((each) => !others.includes(each)), leave });
  };
  return (
    <Dialog title={t("page.scenes.members")} onClose={onClose}>
      <p class="hint">{t("page.scenes.members.about")}</p>
      <Several label={name} names={here} value={chosen} onChange={change} />
      <Several label={t("page.scenes.elsewhere")} names={away} value={chosen} onChange={change} />
      {!!unmet.length && (
        <div class="row end">
          <Send
            label={t("page.scenes.members.all")}
            command={{ do: "join_fight", who: unmet }}
            onDone={onClose}
          />
        </div>
      )}
    </Dialog>
  );
}
