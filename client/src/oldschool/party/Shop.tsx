import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Fighter, Particulars, Ware } from "../../api.ts";
import { send, useQuery } from "../../server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../words.ts";
import { Offers } from "../controls.tsx";
import { nameOf } from "../table.ts";

const SHELVES = ["weapons", "armour", "gear"];

/** Who is in the shop. */
export const shopping = signal("");

export function Shop({ figure, card }: { figure: Fighter; card: Particulars }) {
  const who = figure.name;
  const wares = useQuery<Ware[]>("shop", { who });
  const [shelf, setShelf] = useState(SHELVES[0]);
  const { coins } = (card.character ?? card.monster)!;
  const purse = Object.entries(coins).filter(([metal, count]) => count || metal === "gold").map((
    [metal, count],
  ) => t(`coins.${metal}`, { count }));
  const burden = nameOf("burden", figure.burden);
  const shown = wares?.filter((ware) => ware.shelf === shelf).sort((a, b) =>
    +!!a.warning - +!!b.warning
  );
  return (
    <Dialog wide title={`${t("page.shop")} · ${who}`} onClose={() => shopping.value = ""}>
      <div class="counter">
        <p class="row spread" role="status">
          <b>{purse.join(" · ")}</b>
          <span>{t("page.sheet.ac")} {figure.armour_class}</span>
          <span class={figure.burden === "light" ? "" : "lowered"}>
            {t("page.shop.load", { load: figure.load })} ·{" "}
            {t("page.load.total", { burden, movement: figure.movement })}
          </span>
        </p>
        <Choice
          label={t("page.shop.about")}
          value={shelf}
          options={SHELVES.map((key) => [key, t(`page.shop.${key}`)])}
          onChange={setShelf}
        />
      </div>
      {figure.calling && !card.items.length && (
        <Offers offers={[{ label: t("page.shop.kit"), command: { do: "buy_kit", who } }]} />
      )}
      <div class="gallery wares">
        {shown?.map((ware) => (
          <button
            key={ware.key}
            type="button"
            class={ware.affordable ? "" : "dear"}
            data-ware={ware.key}
            onClick={() => send({ do: "buy", who, item: ware.key })}
          >
            <span>
              <strong>{ware.name}</strong>
              {!!ware.owned && <span class="tag">×{ware.owned}</span>}
              <small>
                {[ware.text, ware.load && t("page.shop.load", ware)].filter(Boolean).join(" · ")}
              </small>
              {ware.warning && <small class="lowered">{t("page.shop.unsuited")}</small>}
            </span>
            <b>{ware.price}</b>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
