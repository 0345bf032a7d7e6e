import { useEffect } from "preact/hooks";
import type { Scores } from "../../../api/types.ts";
import { Prompts } from "../../../features/log/Prompts.tsx";
import { send } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { useDraft, useKept } from "../../../ui/drafts.ts";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Send } from "../../../ui/buttons.tsx";
import { signed } from "../../../ui/spelling.ts";
import { emblemOf, ICONS } from "../icons.ts";
import { choices, library, nameOf, table } from "../table.ts";
import { shopping } from "./Shop.tsx";

const AVERAGE: Scores = {
  strength: 10,
  dexterity: 10,
  constitution: 10,
  intelligence: 10,
  wisdom: 10,
  charisma: 10,
};

/** Scores, then class and race, then a name; it ends in the shop. */
export function Create({ onClose }: { onClose: () => void }) {
  const { draft } = table();
  const [scores, bindScore, setScores] = useDraft("character.scores", AVERAGE);
  const [styles, setStyles] = useKept<string[]>("character.styles", []);
  const [made, bind, set] = useDraft("character.made", {
    name: "",
    class: "fighter",
    race: "human",
    alignment: "lawful",
    feminine: false,
    level: 1,
    gold: 100,
    spell: "sleep",
  });
  useEffect(() => {
    if (!draft) return;
    setScores(draft.scores);
    set({ gold: draft.gold });
  }, [JSON.stringify(draft)]);
  const content = library();
  if (!content) return null;
  const calling = content.classes.find(({ key }) => key === made.class) ?? content.classes[0];
  const titleOf = (key: string) => content.names[key] ?? nameOf("class", key);
  const callings = [...content.classes].sort((a, b) =>
    titleOf(a.key).localeCompare(titleOf(b.key))
  );
  const chosen = Array.from(
    { length: calling.styles[made.level] ?? 0 },
    (_, index) => styles[index] ?? content.choices.style[index],
  );
  const create = async () => {
    const worked = await send({ do: "create", ...made, scores, styles: chosen });
    if (worked) shopping.value = made.name.trim();
    return worked;
  };
  return (
    <Form
      wide
      title={t("page.create.guided")}
      action={t("page.create.finish")}
      onClose={onClose}
      onSubmit={create}
    >
      <div class="row">
        <TextField required class="grows" label={t("page.name")} {...bind("name")} />
        <Send icon={ICONS.check} label={t("page.create.roll")} command={{ do: "roll_scores" }} />
      </div>
      <Prompts />
      <div class="score-boxes">
        {(Object.keys(AVERAGE) as (keyof Scores)[]).map((key) => (
          <div key={key} class={calling.prime.includes(key) ? "score prime" : "score"}>
            <NumberField label={t(`term.${key}`)} {...bindScore(key)} />
            <b>{scores[key] in content.bonuses ? signed(content.bonuses[scores[key]]) : "3–18"}</b>
          </div>
        ))}
      </div>
      <div class="gallery callings" role="group" aria-label={t("page.sheet.class")}>
        {callings.map(({ key, like, prime, hit_die, alignment }) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === made.class}
            onClick={() => set({ class: key, alignment })}
          >
            <Icon of={emblemOf(like)} />
            <span>
              {titleOf(key)}
              <small>d{hit_die} · {prime.map((score) => t(`term.${score}`)).join(", ")}</small>
            </span>
          </button>
        ))}
      </div>
      <div class="row">
        <Select label={t("page.sheet.race")} options={choices("race")} {...bind("race")} />
        <Select
          label={t("page.sheet.alignment")}
          options={choices("alignment")}
          {...bind("alignment")}
        />
        <Switch label={t("page.sheet.feminine")} {...bind("feminine")} />
        <NumberField label={t("page.sheet.level")} {...bind("level")} />
        <NumberField label={t("page.field.gold")} {...bind("gold")} />
        {chosen.map((style, index) => (
          <Select
            key={index}
            label={t("page.sheet.style")}
            value={style}
            options={choices("style")}
            onChange={(now) => setStyles(chosen.map((old, at) => at === index ? now : old))}
          />
        ))}
        {calling.like === "magic_user" && (
          <Select
            label={t("page.create.spell")}
            options={content.first_spells.map(({ source, name }) => [source!, name])}
            {...bind("spell")}
          />
        )}
      </div>
      {calling.closed[made.race] && <p class="caution">{calling.closed[made.race]}</p>}
    </Form>
  );
}
