import type { Seat, Seating } from "../../api/types.ts";
import { Form } from "../../ui/Dialog.tsx";
import { Switches, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { useDraft } from "../../ui/drafts.ts";

type Props = {
  seat: Seat;
  seating: Seating;
  onSave: (seat: Seat) => Promise<boolean>;
  onClose: () => void;
};

export function SeatForm({ seat, seating, onSave, onClose }: Props) {
  const cast = [...seating.party, ...seating.others];
  const [draft, bind] = useDraft(null, {
    ...seat,
    figures: seat.figures.filter((name) => cast.includes(name)),
  });

  const name = draft.name.trim() || draft.figures[0] || "TV";
  const invite = draft.figures.length ? "page.seat.make_link" : "page.seat.make_spectator";
  return (
    <Form
      title={seat.name || t("page.seat.invite")}
      action={t(seat.id ? "page.save" : invite)}
      onClose={onClose}
      onSubmit={() => onSave({ ...draft, name })}
    >
      <TextField label={t("page.seat.name")} {...bind("name")} />
      <h3>{t("page.seat.runs")}</h3>
      <Switches names={seating.party} {...bind("figures")} />
      {!!seating.others.length && (
        <details>
          <summary>{t("page.seat.others")}</summary>
          <Switches names={seating.others} {...bind("figures")} />
        </details>
      )}
      {!draft.figures.length && <p class="lowered" role="status">{t("page.seat.no_figure")}</p>}
      <Switches
        names={seating.grants}
        labelOf={(grant) => t(`page.grant.${grant}`)}
        {...bind("grants")}
      />
    </Form>
  );
}
