import moon from "@iconify-icons/lucide/moon";
import download from "@iconify-icons/lucide/download";
import plus from "@iconify-icons/lucide/plus";
import trash from "@iconify-icons/lucide/trash-2";
import { useState } from "preact/hooks";
import { address, call, complain, send, useFetched, view } from "../../api/server.ts";
import type { Journal as Pages, ReadPage } from "../../api/types.ts";
import { isReferee } from "../../api/viewer.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { pictureUrl } from "../../ui/PictureField.tsx";
import type { Screen } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../ui/buttons.tsx";
import { CommandForm } from "../../ui/CommandForm.tsx";
import { useSettled } from "../play/settled.ts";
import { Stage } from "../play/Stage.tsx";
import { KINDS, standing } from "./kinds.ts";
import { PageForm } from "./PageForm.tsx";
import { isOwn, openPage } from "./reading.ts";

export const JOURNAL: Screen = { key: "journal", icon: KINDS.recap, Show: Journal };

function Journal() {
  const [typed, setTyped] = useState("");
  const [editing, setEditing] = useState<{ old?: ReadPage } | null>(null);
  const [ending, setEnding] = useState(false);
  const search = useSettled(typed);
  const found = useFetched<Pages>("api/journal", { search, brief: "true" }, view.value!.journal);
  const edit = ({ name, seat }: ReadPage) =>
    call<ReadPage>("api/journal/page", undefined, { name, seat: String(seat) })
      .then((old) => setEditing({ old }), complain);
  return (
    <Stage>
      <div class="row journal-tools">
        <input
          type="search"
          class="grows"
          maxLength={100}
          aria-label={t("page.journal.search")}
          placeholder={t("page.journal.search")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <TextButton icon={plus} label={t("page.journal.new")} onClick={() => setEditing({})} />
        {isReferee() && (
          <TextButton
            icon={moon}
            label={t("form.end_evening")}
            onClick={() => setEnding(true)}
          />
        )}
        {!isReferee() && (
          <a class="button" href={address("api/chronicle")} download>
            <Icon of={download} />
            {t("page.log")}
          </a>
        )}
      </div>
      {found?.pages.length === 0 && (
        <Empty
          icon={KINDS.note}
          text={t(search ? "page.journal.not_found" : "page.journal.none")}
        />
      )}
      <div class="leaves">
        {found?.pages.map((page) => (
          <Card
            key={`${page.seat}/${page.name}`}
            page={page}
            onEdit={() => edit(page)}
          />
        ))}
      </div>
      {editing && <PageForm old={editing.old} onClose={() => setEditing(null)} />}
      {ending && (
        <CommandForm
          given={{ do: "end_evening" }}
          onDone={openRecap}
          onClose={() => setEnding(false)}
        />
      )}
    </Stage>
  );
}

function Card({ page, onEdit }: { page: ReadPage; onEdit: () => void }) {
  const [asking, setAsking] = useState(false);
  const { name, seat } = page;
  const remove = () => send({ do: "remove_page", name, ...isReferee() && { seat } });
  const removal = t("page.remove", { name });
  return (
    <section class="card chapter paper journal-card" aria-label={name}>
      <header>
        <Icon of={KINDS[page.kind]} />
        <h2>
          <TextButton label={name} onClick={() => openPage(page)} />
        </h2>
        {isOwn(page)
          ? (
            <EditAndRemove
              name={name}
              onEdit={onEdit}
              onRemove={isReferee() ? remove : () => setAsking(true)}
            />
          )
          : isReferee() && <IconButton icon={trash} label={removal} onClick={remove} />}
      </header>
      <div class="excerpt">
        {page.picture && <img loading="lazy" src={pictureUrl(page.picture)} alt="" />}
        <p>{page.text}</p>
      </div>
      <p class="hint">{standing(page)}</p>
      {asking && (
        <Confirm
          title={removal}
          action={t("page.journal.tear")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {t("page.journal.tear.about")}
        </Confirm>
      )}
    </section>
  );
}

const openRecap = () =>
  call<ReadPage | null>("api/journal/recap").then((page) => page && openPage(page), complain);
