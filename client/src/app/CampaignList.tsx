import archive from "@iconify-icons/lucide/archive";
import pencil from "@iconify-icons/lucide/pencil";
import bin from "@iconify-icons/lucide/trash-2";
import { useState } from "preact/hooks";
import type { ListedCampaign, Listing } from "../api/types.ts";
import { GAMES } from "./byKey.ts";
import { Recover } from "../features/history/Recover.tsx";
import { call, complain, complaint } from "../api/server.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Form } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { t, when } from "../ui/words.ts";
import { TextButton } from "../ui/buttons.tsx";

type Place = "shelf" | "archive" | "trash";
type Act = "rename" | "archive" | "trash" | "erase";
type Props = { listing: Listing; onChange: (listing: Listing) => void };

/** The campaigns in play, and below them those that are put away. */
export function CampaignList({ listing, onChange }: Props) {
  const [asked, setAsked] = useState<{ act: Act; campaign: ListedCampaign; place: Place } | null>(
    null,
  );
  const [title, setTitle] = useState("");
  const [problem, setProblem] = useState("");
  const all = [...listing.campaigns, ...listing.archive, ...listing.trash];
  const post = (route: string, body: object) =>
    call<Listing>(`/api/campaigns/${route}`, body).then((now) => {
      setProblem("");
      onChange(now);
      return true;
    });
  const goAhead = () => {
    const { act, campaign: { key }, place } = asked!;
    if (act === "rename") return post(act, { key, title }).catch(complain);
    if (act === "erase") return post(act, { key, place }).catch(complain);
    return post("move", { key, place, to: act }).catch(complain);
  };
  const bringBack = ({ key }: ListedCampaign, place: Place) =>
    post("move", { key, place, to: "shelf" }).catch((error) => setProblem(complaint(error)));

  const row = (campaign: ListedCampaign, place: Place) => {
    const game = GAMES[campaign.game];
    const hasNamesake = all.some((each) => each !== campaign && each.title === campaign.title);
    const button = (act: Act, icon: typeof bin) => (
      <IconButton
        icon={icon}
        label={t(`page.shelf.${act}`)}
        onClick={() => (setTitle(campaign.title), setAsked({ act, campaign, place }))}
      />
    );
    const cover = (
      <>
        {game && <Icon of={game.icon} />}
        <strong>{campaign.title}</strong>
        <small>
          {[
            game && t(`page.game.${campaign.game}`),
            when(campaign.changed),
            hasNamesake && campaign.file,
          ]
            .filter(Boolean).join(" · ")}
        </small>
      </>
    );
    return (
      <li key={campaign.key}>
        {place !== "shelf"
          ? <div class="away">{cover}</div>
          : game
          ? <a href={`.${campaign.url}`}>{cover}</a>
          : (
            <div class="problem">
              <p>{campaign.title}: {campaign.problem}</p>
              <Recover url={campaign.url} />
            </div>
          )}
        <div class="upkeep" role="group" aria-label={campaign.title}>
          {place === "shelf" && game && button("rename", pencil)}
          {place === "shelf" && listing.folder && button("archive", archive)}
          {place !== "shelf" && (
            <TextButton
              label={t("page.shelf.bring_back")}
              onClick={() => bringBack(campaign, place)}
            />
          )}
          {listing.folder && button(place === "trash" ? "erase" : "trash", bin)}
        </div>
      </li>
    );
  };

  if (!all.length) return null;
  const dialog = asked && {
    title: t(`page.shelf.${asked.act}`),
    action: t(`page.shelf.${asked.act}`),
    onClose: () => setAsked(null),
  };
  return (
    <section>
      <h2>{t("page.campaigns")}</h2>
      <ul class="shelf">{listing.campaigns.map((campaign) => row(campaign, "shelf"))}</ul>
      {(["archive", "trash"] as const).filter((place) => listing[place].length).map((place) => (
        <details key={place} class="put-away">
          <summary>{t(`page.shelf.in_${place}`, { count: listing[place].length })}</summary>
          <ul class="shelf">{listing[place].map((campaign) => row(campaign, place))}</ul>
        </details>
      ))}
      {problem && <p class="problem" role="alert">{problem}</p>}
      {dialog && (asked.act === "rename"
        ? (
          <Form {...dialog} onSubmit={goAhead}>
            <TextField label={t("page.title")} value={title} onInput={setTitle} />
          </Form>
        )
        : (
          <Confirm {...dialog} onConfirm={goAhead}>
            {t(`page.shelf.${asked.act}.about`, { title: asked.campaign.title })}
          </Confirm>
        ))}
    </section>
  );
}
