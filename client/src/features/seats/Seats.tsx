import eye from "@iconify-icons/game-icons/semi-closed-eye";
import tower from "@iconify-icons/game-icons/lighthouse";
import meeples from "@iconify-icons/game-icons/meeple-group";
import pencil from "@iconify-icons/lucide/pencil";
import trash from "@iconify-icons/lucide/trash-2";
import { useEffect, useState } from "preact/hooks";
import type { Invitation, Seat, Seating } from "../../api/types.ts";
import { RefereeSeat } from "../no_referee/RefereeSeat.tsx";
import { noReferee } from "../no_referee/wishes.ts";
import { Section } from "../play/Section.tsx";
import { call, complain, send, view } from "../../api/server.ts";
import type { Screen } from "../../ui/screens.ts";
import { Stage } from "../play/Stage.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { Away } from "./Away.tsx";
import { SeatForm } from "./SeatForm.tsx";

export const SEATS: Screen = { key: "seats", icon: meeples, Show: Seats };

const NEW_SEAT: Seat = { id: 0, name: "", figures: [], grants: [] };

function Seats() {
  const [seating, setSeating] = useState<Seating | null>(null);
  const [editing, setEditing] = useState<Seat | null>(null);
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const [relinking, setRelinking] = useState<Seat | null>(null);
  const [revoking, setRevoking] = useState<Seat | null>(null);
  const reload = () => call<Seating>("api/seats").then(setSeating, () => {});
  useEffect(() => void reload(), [view.value]);
  if (!seating) return <Stage>{null}</Stage>;

  async function request(route: string, body?: object, method?: string) {
    try {
      const answer = await call<Invitation | Seating>(route, body, {}, method);
      if ("qr" in answer) setInvitation(answer);
      await reload();
      return true;
    } catch (error) {
      return complain(error);
    }
  }
  const save = (seat: Seat) => request(seat.id ? `api/seats/${seat.id}` : "api/seats", seat);
  const cast = [...seating.party, ...seating.others];
  const named = (name: string) => cast.includes(name) ? name : t("page.seat.gone", { name });
  const openUp = async (id: number) =>
    await request("api/network", { lan: true }) && request(`api/seats/${id}/link`, {});

  return (
    <Stage>
      <Section class="paper gear" title={t("page.seats")} icon={meeples}>
        {!seating.seats.length && <p class="hint">{t("page.seats.none")}</p>}
        <ul>
          {seating.seats.map((seat) => (
            <li key={seat.id} class="seat">
              <span class="grows">
                <strong>{seat.name}</strong>
                <small>{seat.figures.map(named).join(", ") || t("page.seat.spectator")}</small>
              </span>
              <a class="button" href={`./?as=${seat.id}`} target="_blank">{t("page.seat.look")}</a>
              <TextButton label={t("page.seat.new_link")} onClick={() => setRelinking(seat)} />
              <IconButton
                icon={pencil}
                label={t("page.edit", seat)}
                onClick={() => setEditing(seat)}
              />
              <IconButton
                icon={trash}
                label={t("page.seat.revoke", seat)}
                onClick={() => setRevoking(seat)}
              />
            </li>
          ))}
        </ul>
        <div class="row">
          <TextButton
            class="primary"
            label={t("page.seat.invite")}
            onClick={() => setEditing(NEW_SEAT)}
          />
          <TextButton
            label={t("page.seat.invite_tv")}
            onClick={() => save({ ...NEW_SEAT, name: "TV" })}
          />
          <a class="button" href="./?as=0" target="_blank">{t("page.seat.tv_here")}</a>
        </div>
      </Section>
      <Section title={t("page.network")} icon={tower}>
        <Choice
          label={t("page.network.who")}
          value={seating.lan}
          options={[[false, t("page.network.closed")], [true, t("page.network.open")]]}
          onChange={(lan) => request("api/network", { lan })}
        />
        <p class="hint">
          {seating.lan_url
            ? t("page.network.at", { url: seating.lan_url })
            : t(seating.lan ? "page.network.none" : "page.network.about")}
        </p>
        <Away
          seats={seating.seats}
          onLink={setRelinking}
          onInvite={() => setEditing(NEW_SEAT)}
          onChange={reload}
        />
      </Section>
      <RefereeSeat />
      {!noReferee() && <Secrecy />}
      {editing && (
        <SeatForm
          seat={editing}
          seating={seating}
          onSave={save}
          onClose={() => setEditing(null)}
        />
      )}
      {relinking && (
        <Confirm
          title={t("page.seat.new_link")}
          action={t("page.seat.new_link.confirm")}
          onConfirm={() => request(`api/seats/${relinking.id}/link`, {})}
          onClose={() => setRelinking(null)}
        >
          {t("page.seat.new_link.warning", relinking)}
        </Confirm>
      )}
      {revoking && (
        <Confirm
          title={t("page.seat.revoke", revoking)}
          action={t("page.seat.revoke.confirm")}
          onConfirm={() => request(`api/seats/${revoking.id}`, undefined, "DELETE")}
          onClose={() => setRevoking(null)}
        >
          {t("page.seat.revoke.warning", revoking)}
        </Confirm>
      )}
      {invitation && !editing && !relinking && (
        <InvitationCard
          invitation={invitation}
          onOpen={seating.reachable ? undefined : () => openUp(invitation.id)}
          onClose={() => setInvitation(null)}
        />
      )}
    </Stage>
  );
}

function Secrecy() {
  const { fog, enemy_stats } = view.value!.overlay;
  return (
    <Section title={t("page.secrecy")} icon={eye}>
      <div class="rulings">
        <Choice
          label={t("page.fog")}
          value={fog}
          options={[[true, t("page.fog.on")], [false, t("page.fog.off")]]}
          onChange={(fog) => send({ do: "secrecy", fog })}
        />
        <Choice
          label={t("page.enemy_stats")}
          value={enemy_stats}
          options={[["hidden", t("page.enemy_stats.hidden")], ["open", t("page.enemy_stats.open")]]}
          onChange={(enemy_stats) => send({ do: "secrecy", enemy_stats })}
        />
      </div>
    </Section>
  );
}

/** `onOpen` is given while no phone can reach the table. */
type CardProps = { invitation: Invitation; onOpen?: () => void; onClose: () => void };

function InvitationCard({ invitation, onOpen, onClose }: CardProps) {
  const links = [invitation.link, ...invitation.other_links];
  const [chosen, choose] = useState(0);
  return (
    <Dialog title={t("page.invitation", invitation)} onClose={onClose}>
      {onOpen && (
        <>
          <p>{t("page.invitation.closed")}</p>
          <TextButton class="primary" label={t("page.invitation.open")} onClick={onOpen} />
        </>
      )}
      <img
        class={onOpen ? "qr useless" : "qr"}
        src={[invitation.qr, ...invitation.other_qrs][chosen]}
        alt={t("page.invitation.qr")}
      />
      <input
        type="text"
        readOnly
        aria-label={t("page.invitation.link")}
        value={links[chosen]}
        onFocus={(event) => event.currentTarget.select()}
      />
      {links.length > 1 && (
        <Choice
          label={t("page.invitation.address")}
          value={chosen}
          options={links.map((link, n) => [n, new URL(link).hostname])}
          onChange={choose}
        />
      )}
      <p class="hint">{t("page.invitation.about")}</p>
    </Dialog>
  );
}
