import { useState } from "preact/hooks";
import type { AimView, Castable, OldschoolCard, OldschoolToken } from "../../../api/types.ts";
import { useQuery } from "../../../api/server.ts";
import { AimOnBoard } from "../../../board/aiming.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { type Glyph, Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { Among, Offers } from "../controls.tsx";

import { ICONS } from "../icons.ts";
import { alive, inScene, table } from "../table.ts";

type Props = {
  card: OldschoolCard;
  at?: OldschoolToken;
  /** The board is on this screen, so a square can be tapped. */
  besideBoard?: boolean;
};

function iconOf({ command }: Castable, card: OldschoolCard): Glyph {
  if (command.do !== "use") return ICONS.cast;
  const source = card.items.find(({ item }) => item.name === command.item)?.item.source;
  return source === "scroll" ? ICONS.scroll : ICONS.use;
}

const TWO_LINES = 100;

/** Its figures if they fit on a button. The dialog has them either way. */
function smallPrint({ ways: [{ text }], note }: Castable): string {
  return note && (!text || text.length > TWO_LINES) ? note : text;
}

/**
 * Spells, magic items and powers, each of which then asks where it falls.
 * Aimed `at` an enemy, only the spells and items that are left and could harm it.
 */
export function Castings({ card, at, besideBoard }: Props) {
  const [casting, setCasting] = useState<Castable | null>(null);
  const castings = card.castables.filter(({ harmful, spent, command }) =>
    !at || (harmful && !spent && command.do !== "power")
  );

  if (!castings.length) return null;
  return (
    <div class="actions">
      {castings.map((each) => (
        <div key={each.label} class={each.spent ? "action barred" : "action"}>
          <button type="button" onClick={() => setCasting(each)}>
            <Icon of={iconOf(each, card)} />
            <span>
              <strong>{each.label}</strong>
              <small>{smallPrint(each)}</small>
            </span>
          </button>
        </div>
      ))}
      {casting && (
        <Aim
          key={casting.label}
          casting={casting}
          at={at}
          besideBoard={besideBoard}
          onClose={() => setCasting(null)}
        />
      )}
    </div>
  );
}

type AimProps = Pick<Props, "at" | "besideBoard"> & { casting: Castable; onClose: () => void };

function Aim({ casting: { label, note, command, ways }, at, besideBoard, onClose }: AimProps) {
  const [number, setNumber] = useState(0);
  const way = ways[number];
  const mapped = (way.squares > 0 || way.area) && !!table().rows && !!besideBoard;
  const [onBoard, setOnBoard] = useState(mapped && way.area && ways.length === 1);
  const [chosen, choose] = useState(at ? [at.name] : []);

  const unaimed = { ...command, ...ways.length > 1 && { way: way.name }, careful: true };
  const whole = {
    ...unaimed,
    target: way.targets ? chosen : [],
  };
  const fall = useQuery<AimView>("aim", onBoard ? null : { command: whole });
  if (onBoard) {
    return (
      <AimOnBoard
        name={label}
        command={way.area ? unaimed : whole}
        squares={way.squares}
        start={at?.at}
        onEnd={onClose}
        onNames={way.targets ? () => setOnBoard(false) : undefined}
      />
    );
  }
  return (
    <Dialog title={label} onClose={onClose}>
      <p class="hint">{note}{note && way.text && <br />}{way.text}</p>
      {ways.length > 1 && (
        <Choice
          label={t("page.powers.way")}
          value={number}
          options={ways.map(({ name }, index) => [index, name])}
          onChange={setNumber}
        />
      )}
      {mapped && (
        <div class="row">
          <TextButton label={t("page.powers.square")} onClick={() => setOnBoard(true)} />
        </div>
      )}
      {way.targets && (
        <>
          <Among
            label={t("page.targets")}
            figures={inScene().filter((each) => alive(each) !== way.on_the_dead)}
            value={chosen}
            onChange={choose}
          />
          {!chosen.length && !way.area && <p class="hint">{t("page.spells.no_target")}</p>}
        </>
      )}
      {fall && <Chances fall={fall} />}
      <div class="aiming">
        <Offers
          offers={[{
            label: t(command.do === "cast" ? "page.spells.cast" : "page.spells.use"),
            command: whole,
          }]}
          onDone={onClose}
        />
      </div>
    </Dialog>
  );
}

/** Each one's chance to save, or why it is spared. */
function Chances({ fall }: { fall: AimView }) {
  const told = fall.caught.filter(({ saves, spared }) => saves !== null || spared);
  if (!told.length) return null;
  return (
    <ul class="caught">
      {told.map(({ name, friend, saves, spared }) => (
        <li key={name} class={friend ? "friend" : undefined}>
          {spared || `${name} ${t("page.powers.saves", { percent: Math.round(100 * saves!) })}`}
        </li>
      ))}
    </ul>
  );
}
