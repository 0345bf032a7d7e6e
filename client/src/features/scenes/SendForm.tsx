import { useState } from "preact/hooks";
import { send, useQuery, view } from "../../api/server.ts";
import type { SceneCard } from "../../api/types.ts";
import type { Square } from "../../board/Terrain.tsx";
import { Form } from "../../ui/Dialog.tsx";
import { Select, Several, Switch } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { names } from "../play/sides.ts";
import { SquarePicker } from "./SquarePicker.tsx";

type Props = { to?: string; onClose: () => void };

export function SendForm(props: Props) {
  const cards = useQuery<SceneCard[]>("scenes");
  return cards && <Sending cards={cards} {...props} />;
}

/** It offers the party, wherever each is, and anyone else in the referee's scene. */
function Sending({ cards, to, onClose }: Props & { cards: SceneCard[] }) {
  const here = view.value!.scene.name;
  const party = cards.flatMap((card) => card.figures).filter((each) => each.side === "heroes");
  const others = cards.find(({ name }) => name === here)?.figures.filter((e) => !party.includes(e));
  const partyIsHere = cards.some(({ name, shown }) => name === here && shown);
  const usual = partyIsHere ? cards.find(({ name }) => name !== here)?.name ?? here : here;
  const [scene, setScene] = useState(to ?? usual);
  const [who, setWho] = useState(party.filter((each) => each.present).map((each) => each.name));
  const [at, setAt] = useState<Square | null>(null);
  const [follow, setFollow] = useState(true);
  const among = (label: string, figures = party) => (
    <Several label={label} names={names(figures)} value={who} onChange={setWho} />
  );
  return (
    <Form
      title={t("page.scenes.send")}
      action={t("page.scenes.send.go")}
      onClose={onClose}
      onSubmit={() => send({ do: "send", who, scene, at, follow })}
    >
      {among(t("page.scenes.party"))}
      {among(t("page.scenes.others_in", { name: here }), others ?? [])}
      <Select
        label={t("page.exit.destination")}
        value={scene}
        options={cards.map(({ name }) => [name, name])}
        onChange={(chosen) => (setScene(chosen), setAt(null))}
      />
      <SquarePicker scene={scene} value={at} onChange={setAt} />
      <div class="row">
        <Switch label={t("field.follow")} on={follow} onChange={setFollow} />
      </div>
    </Form>
  );
}
