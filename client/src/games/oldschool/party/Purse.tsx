import { useState } from "preact/hooks";
import type { OldschoolCard, OldschoolToken } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { NumberField, ReadOnly, Select } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send, TextButton } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { companionsOf, figureOptions, useOneOf } from "../table.ts";
import { editor, Part } from "./editing.tsx";

type Props = { figure: OldschoolToken; card: OldschoolCard };

const METALS = ["gold", "silver", "copper"] as const;

export function Purse({ figure, card }: Props) {
  const { coins } = (card.character ?? card.monster)!;
  const tools = !!companionsOf(figure).length && (
    <Opener label={t("page.purse.give")}>
      {(close) => <GiveCoins figure={figure} card={card} onClose={close} />}
    </Opener>
  );
  return (
    <Part title={t("page.purse")} tools={tools}>
      <div class="row coinage">
        {METALS.map((metal) => (
          <NumberField
            key={metal}
            label={t(`page.field.${metal}`)}
            value={coins[metal]}
            onChange={(now) => editor(figure)("coins")({ ...coins, [metal]: now })}
          />
        ))}
      </div>
      <div class="row">
        <span class="grows">{card.gems.join(", ")}</span>
        {card.character && (
          <Opener label={t("form.bank.saved", card.character)}>
            {(close) => <CommandForm given={{ do: "bank", who: figure.name }} onClose={close} />}
          </Opener>
        )}
        {(isReferee() || !!card.gems.length) && (
          <Opener label={t("page.field.gems")}>
            {(close) => <Gems figure={figure} card={card} onClose={close} />}
          </Opener>
        )}
      </div>
    </Part>
  );
}

function Gems({ figure, card, onClose }: Props & { onClose: () => void }) {
  const { gems } = (card.character ?? card.monster)!;
  const save = editor(figure)("gems");
  const change = (line: number, key: string) => (now: number) =>
    save(
      gems.map((gem, at) => at === line ? { ...gem, [key]: now } : gem).filter((gem) => gem.count),
    );
  return (
    <Dialog title={t("page.field.gems")} onClose={onClose}>
      <ReadOnly.Provider value={!isReferee()}>
        {gems.map(({ count, value }, line) => (
          <div key={line} class="row">
            <NumberField
              label={t("page.field.count")}
              value={count}
              onChange={change(line, "count")}
            />
            <NumberField
              label={t("page.field.gem_value")}
              value={value}
              onChange={change(line, "value")}
            />
          </div>
        ))}
      </ReadOnly.Provider>
      <div class="row">
        {isReferee() && (
          <TextButton
            label={t("page.add")}
            onClick={() => save([...gems, { count: 1 }])}
          />
        )}
        <Send label={t("page.purse.sell_gems")} command={{ do: "sell_gems", who: figure.name }} />
      </div>
    </Dialog>
  );
}

function GiveCoins({ figure, card, onClose }: Props & { onClose: () => void }) {
  const held = (card.character ?? card.monster)!;
  const [counts, setCounts] = useState<Record<number, number>>({});
  const gems = held.gems.map((gem, line) => ({ ...gem, count: counts[line] })).filter((gem) =>
    gem.count
  );
  const [coins, bind] = useDraft(null, { gold: 0, silver: 0, copper: 0 });
  const [to, setTo] = useOneOf(companionsOf(figure).map((each) => each.name));
  return (
    <Form
      title={t("page.purse.give")}
      action={t("page.accept")}
      onClose={onClose}
      onSubmit={() => send({ do: "give", who: figure.name, to, coins, gems, careful: true })}
    >
      <div class="row">
        {METALS.map((metal) => (
          <NumberField key={metal} label={t(`page.field.${metal}`)} min={0} {...bind(metal)} />
        ))}
      </div>
      <p class="hint">{t("page.purse.holds", { ...held.coins })}</p>
      <div class="row">
        {card.gems.map((text, line) => (
          <NumberField
            key={line}
            label={text}
            min={0}
            value={counts[line] ?? 0}
            onInput={(count) => setCounts({ ...counts, [line]: count })}
          />
        ))}
      </div>
      <Select
        label={t("page.purse.to")}
        value={to}
        options={figureOptions(companionsOf(figure))}
        onChange={setTo}
      />
    </Form>
  );
}
