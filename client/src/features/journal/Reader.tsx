import { useEffect, useState } from "preact/hooks";
import { notice, send, view } from "../../api/server.ts";
import type { ReadPage } from "../../api/types.ts";
import { isReferee } from "../../api/viewer.ts";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { Several, Switch } from "../../ui/fields.tsx";
import { pictureUrl } from "../../ui/PictureField.tsx";
import { t } from "../../ui/words.ts";
import { Send, TextButton } from "../../ui/buttons.tsx";
import { standing } from "./kinds.ts";
import { PageForm } from "./PageForm.tsx";
import { isOwn, opened, openPage, type PageKey, useOtherSeats, usePage } from "./reading.ts";
import { whispering } from "./Whisper.tsx";

const close = () => void (opened.value = null);

function follow(event: MouseEvent) {
  const link = (event.target as Element).closest("a")?.getAttribute("href");
  if (!link) return;
  event.preventDefault();
  const [, seat, name] = link.split("/");
  openPage({ name: decodeURIComponent(name), seat: Number(seat) });
}

/** The server made this HTML from Markdown, and let none of the writer's own through. */
export const Markup = ({ html = "" }) => (
  <div class="markup" onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />
);

export function PageText({ page }: { page: ReadPage }) {
  return (
    <div class="paper journal-page">
      {page.picture && <img src={pictureUrl(page.picture)} alt={page.name} />}
      <Markup html={page.html} />
      {page.private && (
        <aside aria-label={t("field.private")}>
          <span class="tag">{t("field.private")}</span>
          <Markup html={page.private_html} />
        </aside>
      )}
    </div>
  );
}

/** A page over whichever screen is open. It closes if the page leaves the viewer's journal. */
export function Reader({ of }: { of: PageKey }) {
  const [page, [form, setForm]] = [usePage(of), useState<"edit" | "show" | null>(null)];
  useEffect(() => void (page === null && close()), [page]);
  if (!page) return null;
  const named = { page: page.name, ...isReferee() && { seat: page.seat } };
  const mayShow = isReferee() || isOwn(page);
  const done = () => setForm(null);
  return (
    <>
      <Dialog wide title={page.name} onClose={close}>
        <PageText page={page} />
        <div class="row end page-actions">
          {standing(page) && <p class="hint grows">{standing(page)}</p>}
          {isOwn(page) && (
            <TextButton
              label={t("page.journal.edit")}
              onClick={() => setForm("edit")}
            />
          )}
          {mayShow && (page.everyone || !!page.readers?.length) && (
            <Send label={t("page.journal.unshow")} command={{ do: "unshow", ...named }} />
          )}
          {mayShow
            ? (
              <TextButton
                class="primary"
                label={t("page.journal.show")}
                onClick={() => setForm("show")}
              />
            )
            : (
              <>
                {!view.value!.no_referee && (
                  <TextButton
                    label={t("page.whisper")}
                    onClick={() => whispering.value = []}
                  />
                )}
                <TextButton class="primary" label={t("page.no_referee.read")} onClick={close} />
              </>
            )}
        </div>
      </Dialog>
      {form === "edit" && (
        <PageForm
          old={page}
          onClose={done}
          onSaved={(name) => openPage({ ...of, name })}
        />
      )}
      {form === "show" && <ShowForm named={named} onClose={done} />}
    </>
  );
}

function ShowForm({ named, onClose }: { named: { page: string }; onClose: () => void }) {
  // Null is everyone. Nobody is chosen at first, since showing cannot be taken back.
  const [to, setTo] = useState<string[] | null>([]);
  const show = () => {
    if (to?.length !== 0) return send({ do: "show", ...named, to });
    notice.value = { message: t("page.journal.choose") };
    return Promise.resolve(false);
  };
  return (
    <Form
      title={t("page.journal.show_this", { name: named.page })}
      action={t("page.journal.show")}
      onClose={onClose}
      onSubmit={show}
    >
      <Several
        names={useOtherSeats()}
        label={t("page.whisper.to")}
        value={to ?? []}
        onChange={setTo}
      >
        <Switch label={t("page.journal.all")} on={!to} onChange={(on) => setTo(on ? null : [])} />
      </Several>
    </Form>
  );
}
