import { useEffect, useState } from "preact/hooks";
import { call, complain } from "../../api/server.ts";
import type { Remote, Seat } from "../../api/types.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";

const DOWNLOADS = {
  cloudflared:
    "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/",
  tailscale: "https://tailscale.com/download",
};
const WATCHING_MS = 1000;

type Change = (body?: object, method?: string) => void;
type Inviting = { seats: Seat[]; onLink: (seat: Seat) => void; onInvite: () => void };

/** Opens the table to the internet, and says for how long it is. `onChange` hears of its address. */
export function Away({ onChange, ...inviting }: Inviting & { onChange: () => void }) {
  const [remote, setRemote] = useState<Remote | null>(null);
  const [shown, setShown] = useState(false);
  const watching = shown || (!!remote && remote.state !== "closed");
  useEffect(() => {
    const look = () => call<Remote>("api/remote").then(setRemote, () => {});
    look();
    if (!watching) return;
    const timer = setInterval(look, WATCHING_MS);
    return () => clearInterval(timer);
  }, [watching]);
  useEffect(() => void (remote && onChange()), [remote?.url]);
  if (!remote) return null;

  const change: Change = (body, method) =>
    call<Remote>("api/remote", body, {}, method).then(setRemote, complain);
  const close = (
    <TextButton
      label={t(remote.state === "open" ? "page.away.close" : "page.cancel")}
      onClick={() => change(undefined, "DELETE")}
    />
  );
  return (
    <>
      {!shown && <Standing remote={remote} />}
      <div class="row">
        <TextButton label={t("page.away")} onClick={() => setShown(true)} />
        {!shown && remote.state === "open" && close}
      </div>
      {shown && (
        <Dialog title={t("page.away")} onClose={() => setShown(false)}>
          <Standing remote={remote} />
          {remote.state === "open" && <Links {...inviting} onChosen={() => setShown(false)} />}
          {remote.state === "open" || remote.state === "opening"
            ? <div class="row">{close}</div>
            : <Ways remote={remote} change={change} />}
        </Dialog>
      )}
    </>
  );
}

function Standing({ remote }: { remote: Remote }) {
  if (remote.state === "closed") return null;
  const key = { open: "page.away.at", opening: "page.away.opening", failed: "page.away.failed" };
  return (
    <div class="stack away" role="status">
      <p class={remote.state === "failed" ? "problem" : ""}>{t(key[remote.state], remote)}</p>
      {remote.said && <samp>{remote.said}</samp>}
      {remote.consent && (
        <a class="button primary" href={remote.consent} target="_blank" rel="noreferrer">
          {t("page.away.consent")}
        </a>
      )}
    </div>
  );
}

function Links({ seats, onLink, onInvite, onChosen }: Inviting & { onChosen: () => void }) {
  return (
    <>
      <p class="hint">{t("page.away.who")}</p>
      <div class="row">
        <TextButton
          class="primary"
          label={t("page.seat.invite")}
          onClick={() => (onChosen(), onInvite())}
        />
        {seats.map((seat) => (
          <TextButton
            key={seat.id}
            label={t("page.away.link_for", seat)}
            onClick={() => (onChosen(), onLink(seat))}
          />
        ))}
      </div>
    </>
  );
}

function Ways({ remote, change }: { remote: Remote; change: Change }) {
  const [url, setUrl] = useState("");
  const use = (event: Event) => {
    event.preventDefault();
    change({ url });
  };
  return (
    <>
      <p>{t("page.away.public")}</p>
      <p>{t("page.away.until")}</p>
      {!remote.installed.length && <p>{t("page.away.install")}</p>}
      {Object.entries(DOWNLOADS)
        .filter(([program]) => !remote.installed.length || remote.installed.includes(program))
        .map(([program, page]) => (
          <div key={program} class="row away">
            {remote.installed.length
              ? (
                <TextButton
                  class="primary"
                  label={t("page.away.open_with", { program })}
                  onClick={() => change({ program })}
                />
              )
              : (
                <a class="button" href={page} target="_blank" rel="noreferrer">
                  {t("page.away.download", { program })}
                </a>
              )}
            <p class="hint">{t(`page.away.program.${program}`)}</p>
          </div>
        ))}
      <form class="stack" onSubmit={use}>
        <TextField label={t("page.away.own")} value={url} onInput={setUrl} required />
        <div class="row away">
          <button type="submit">{t("page.away.own.use")}</button>
          <p class="hint">{t("page.away.own.target", { url: remote.local_url })}</p>
        </div>
      </form>
    </>
  );
}
