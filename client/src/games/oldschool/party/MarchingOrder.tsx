import down from "@iconify-icons/lucide/arrow-down";
import up from "@iconify-icons/lucide/arrow-up";
import { useState } from "preact/hooks";
import { send } from "../../../api/server.ts";
import { isReferee } from "../../../api/viewer.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, TextButton } from "../../../ui/buttons.tsx";
import { names } from "../../../features/play/sides.ts";
import { ICONS } from "../icons.ts";
import { party, table } from "../table.ts";

export function MarchingOrder() {
  if (party().length < 2) return null;
  return (
    <Opener square={isReferee()} icon={ICONS.track} label={t("page.marching")}>
      {(close) => <OrderForm onClose={close} />}
    </Opener>
  );
}

function OrderForm({ onClose }: { onClose: () => void }) {
  const { marching_order } = table();
  const [who, setWho] = useState([...new Set([...marching_order, ...names(party())])]);
  const move = (name: string, to: number) => () =>
    setWho(who.filter((each) => each !== name).toSpliced((to + who.length) % who.length, 0, name));
  const clear = async () => await send({ do: "marching_order", who: [] }) && onClose();
  return (
    <Form
      title={t("page.marching")}
      onClose={onClose}
      onSubmit={() => send({ do: "marching_order", who })}
    >
      <p class="hint">{t("page.marching.about")}</p>
      <ol class="ledger">
        {who.map((name, place) => (
          <li key={name}>
            <span class="grows">{place + 1}. {name}</span>
            <IconButton
              icon={up}
              label={t("page.marching.forward", { name })}
              onClick={move(name, place - 1)}
            />
            <IconButton
              icon={down}
              label={t("page.marching.back", { name })}
              onClick={move(name, place + 1)}
            />
          </li>
        ))}
      </ol>
      {!!marching_order.length && <TextButton label={t("page.marching.none")} onClick={clear} />}
    </Form>
  );
}
