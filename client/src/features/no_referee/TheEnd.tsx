import { useEffect, useState } from "preact/hooks";
import { root } from "../../api/addresses.ts";
import { view } from "../../api/server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/words.ts";
import { Send, TextButton } from "../../ui/buttons.tsx";
import { opened } from "../journal/reading.ts";
import { TakeBack } from "./RefereeSeat.tsx";
import { isHost, noReferee } from "./wishes.ts";

/** It waits for any page that is being read, and leaves a line on screen once it is closed. */
export function TheEnd() {
  const ending = noReferee()?.ending;
  const [read, setRead] = useState(false);
  useEffect(() => setRead(false), [ending?.outcome]);
  if (!ending) return null;
  const { outcome, done, missed } = ending;
  const title = t(`page.ending.${outcome}`);
  const { undo } = view.value!;
  const watching = !view.value!.seat!.figures.length;
  if (read || watching || opened.value) return <p class="banner" role="status">{title}</p>;
  return (
    <Dialog title={title} onClose={() => setRead(true)}>
      <p>{t(`page.ending.${outcome}.about`)}</p>
      {!!done.length && (
        <ul class="objectives-met">{done.map((name) => <li key={name}>{name}</li>)}</ul>
      )}
      {!!missed && <p class="hint">{t("page.ending.missed", { count: missed })}</p>}
      {isHost() && outcome === "lost" && undo && (
        <Send label={t("page.undo_this", { action: undo })} command={{ do: "undo" }} />
      )}
      <div class="row end">
        {isHost() && outcome === "left" && undo && (
          <Send label={t("page.undo")} command={{ do: "undo" }} />
        )}
        {isHost() && <TakeBack />}
        {isHost() && <a class="button" href={root}>{t("page.home")}</a>}
        <TextButton class="primary" label={t("page.ending.stay")} onClick={() => setRead(true)} />
      </div>
    </Dialog>
  );
}
