import sword from "@iconify-icons/game-icons/broadsword";
import sack from "@iconify-icons/game-icons/swap-bag";
import search from "@iconify-icons/game-icons/magnifying-glass";
import chest from "@iconify-icons/game-icons/locked-chest";
import coins from "@iconify-icons/game-icons/two-coins";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Holder, Thing, TravelView } from "../../../api/types.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { Section } from "../../../features/play/Section.tsx";
import { send } from "../../../api/server.ts";
import { Actions } from "../../../ui/Actions.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { NumberField, Switches } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { goTo } from "../../../ui/screens.ts";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { isTravelling } from "../fight/marching.tsx";
import { NoHeroes } from "../NoHeroes.tsx";
import { GearForm } from "../party/GearForm.tsx";
import { looks, onSide } from "../table.ts";

/** A thing in someone's hands, or with no `thing` their gold. */
type Held = { holder: Holder; thing?: Thing };

let dragged: Held | null = null;

const give = ({ holder, thing }: Held, to: string, amount: number) =>
  send({
    do: "give",
    who: holder.name,
    to,
    ...thing ? { item: thing.name, which: thing.which, count: amount } : { gold: amount },
  });

export function Spoils({ camp }: { camp: TravelView }) {
  const [handing, setHanding] = useState<Held | null>(null);
  const [adding, setAdding] = useState<"gold" | "weapons" | "items" | null>(null);
  const { spoils, loot, share, beaten } = camp;
  const buttons = [...loot.detail ? [loot] : [], ...spoils.gold ? [share] : []];
  return (
    <div class="spoils">
      <Receiver name="">
        <Section class="paper" title={t("page.journey.spoils")} icon={chest}>
          {isTravelling() && (
            <TextButton
              class={buttons.length ? "" : "primary"}
              label={t("page.spoils.back")}
              onClick={() => goTo("fight")}
            />
          )}
          {!!buttons.length && (
            <Actions buttons={buttons} icons={{ loot: search, share_gold: coins }} />
          )}
          <Belongings holder={spoils} onPick={setHanding} />
          <p class="hint">{t(spoils.things.length ? "page.spoils.about" : "page.spoils.none")}</p>
          <div class="row">
            <TextButton label={t("form.add_spoils")} onClick={() => setAdding("gold")} />
            {(["weapons", "items"] as const).map((kind) => (
              <TextButton
                key={kind}
                label={t(`page.${kind}.add`)}
                onClick={() => setAdding(kind)}
              />
            ))}
            {!!spoils.things.length && (
              <Send label={t("page.spoils.discard")} command={{ do: "discard_spoils" }} />
            )}
            {!!beaten.length && !loot.detail && (
              <Send label={t("page.spoils.clear")} command={{ do: "remove_figure", who: beaten }} />
            )}
          </div>
        </Section>
      </Receiver>
      <div class="packs">
        {!camp.company.length && (
          <div class="card">
            <NoHeroes />
          </div>
        )}
        {camp.company.map((holder) => (
          <Receiver key={holder.name} name={holder.name}>
            <section class="card" aria-label={holder.name}>
              <h2>
                <Face name={holder.name} /> {holder.name}
              </h2>
              <Belongings holder={holder} onPick={setHanding} />
            </section>
          </Receiver>
        ))}
      </div>
      {handing && <Handing camp={camp} held={handing} onClose={() => setHanding(null)} />}
      {adding === "gold" && (
        <CommandForm
          given={{ do: "add_spoils" }}
          onClose={() => setAdding(null)}
        />
      )}
      {adding && adding !== "gold" && (
        <GearForm
          kind={adding}
          onSave={(gear) => send({ do: "add_spoils", [adding]: [gear] })}
          onClose={() => setAdding(null)}
        />
      )}
    </div>
  );
}

function Face({ name }: { name: string }) {
  const figure = onSide("heroes").find((each) => each.name === name);
  return figure ? <Portrait {...looks(figure)} /> : <Icon of={chest} />;
}

/** Whatever is dropped on it goes, whole, to the holder of that name. */
function Receiver({ name, children }: { name: string; children: ComponentChildren }) {
  const [over, setOver] = useState(false);
  const welcome = (event: DragEvent) => {
    if (!dragged || dragged.holder.name === name) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    setOver(false);
    if (dragged) give(dragged, name, dragged.thing?.count ?? dragged.holder.gold);
  };
  return (
    <div
      class={over ? "receiver over" : "receiver"}
      onDragOver={welcome}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </div>
  );
}

function Belongings({ holder, onPick }: { holder: Holder; onPick: (held: Held) => void }) {
  const handle = (thing?: Thing) => ({
    class: thing ? "chip" : "chip purse",
    draggable: !!(thing || holder.gold),
    onClick: () => onPick({ holder, thing }),
    onDragStart(event: DragEvent) {
      dragged = { holder, thing };
      // Firefox starts no drag that carries nothing.
      event.dataTransfer?.setData("text/plain", thing?.name ?? "");
    },
    onDragEnd: () => dragged = null,
  });
  return (
    <div class="belongings">
      <button type="button" {...handle()}>
        <Icon of={coins} />
        {t("page.gold_count", holder)}
      </button>
      {holder.things.map((thing) => (
        <button key={`${thing.name}.${thing.which}`} type="button" {...handle(thing)}>
          <Icon of={thing.weapon ? sword : sack} />
          {thing.name}
          {thing.count > 1 && ` ×${thing.count}`}
        </button>
      ))}
    </div>
  );
}

function Handing({ camp, held, onClose }: { camp: TravelView; held: Held; onClose: () => void }) {
  const { holder, thing } = held;
  const [amount, setAmount] = useState(1);
  const done = async (sent: Promise<boolean>) => await sent && onClose();
  const who = holder.name;
  const earning = who ? { do: "gold", who, amount } : { do: "add_spoils", gold: amount };
  const takers = [...camp.company, camp.spoils].filter(({ name }) => name !== who);
  const owner = who || t("page.journey.spoils");
  return (
    <Dialog title={thing?.name ?? t("page.gold_of", { ...holder, owner })} onClose={onClose}>
      {thing?.text && <p class="hint">{thing.text}</p>}
      {thing?.count !== 1 && (
        <div class="row">
          <NumberField label={t("page.how_many")} min={1} value={amount} onInput={setAmount} />
          {!thing && (
            <TextButton
              label={t(who ? "page.gold.earn" : "form.add_spoils")}
              onClick={() => done(send(earning))}
            />
          )}
          {!thing && who && (
            <TextButton
              label={t("page.gold.spend")}
              onClick={() => done(send({ do: "gold", who, amount: -amount }))}
            />
          )}
        </div>
      )}
      {!!(thing || holder.gold) && (
        <>
          <h3>{t("page.give_to")}</h3>
          <div class="company">
            {takers.map(({ name }) => (
              <button
                key={name}
                type="button"
                class="figure"
                onClick={() => done(give(held, name, amount))}
              >
                <Face name={name} />
                {name || t("page.journey.spoils")}
              </button>
            ))}
          </div>
        </>
      )}
      {!thing && !who && !!holder.gold && (
        <Sharing
          names={camp.company.map(({ name }) => name)}
          onShare={(who) => done(send({ do: "share_gold", who }))}
        />
      )}
    </Dialog>
  );
}

function Sharing({ names, onShare }: { names: string[]; onShare: (who: string[]) => void }) {
  const [chosen, setChosen] = useState(names);
  return (
    <>
      <h3>{t("page.share_among")}</h3>
      <Switches inOrder names={names} value={chosen} onChange={setChosen} />
      <TextButton
        label={t("do.share_gold")}
        disabled={!chosen.length}
        onClick={() => onShare(chosen)}
      />
    </>
  );
}
