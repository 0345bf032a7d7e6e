import dice from "@iconify-icons/game-icons/rolling-dices";
import back from "@iconify-icons/lucide/arrow-left";
import { useState } from "preact/hooks";
import { refusal, whileInFlight } from "../../api/requests.ts";
import { address, call, complain, send } from "../../api/server.ts";
import type { AdventureAdded, DungeonPreview, DungeonProgress } from "../../api/types.ts";
import { NumberField, Select } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useJob, Working } from "../../ui/jobs.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { RefereeChoice, startAdventure } from "../no_referee/starting.tsx";
import { seatPifia } from "../no_referee/wishes.ts";
import { open, place } from "../prepare/address.ts";
import { Levels } from "./Levels.tsx";
import { freshSeed, readRecipe, type Recipe, RISKS, writeRecipe } from "./recipe.ts";

const generate = (recipe: Recipe) => open("adventure", "generate", ...writeRecipe(recipe));

export const isGenerating = () => place.value[1] === "generate";

export const GenerateButton = () => (
  <TextButton
    icon={dice}
    label={t("page.generate")}
    onClick={() => generate({ ...readRecipe([]), seed: freshSeed() })}
  />
);

export function Generator() {
  const recipe = readRecipe(place.value.slice(2));
  const { unseen, ...asked } = recipe;
  const { progress, problem, running, start, cancel } = useJob<DungeonProgress>("dungeon", asked);
  const dungeon = progress?.dungeon;
  // A roll that is on its way has yet to change the dungeon on the screen.
  const isCurrent = !!dungeon && !problem && (progress.status as string) !== "starting";
  return (
    <section class="generator" aria-label={t("page.generate")} aria-busy={running}>
      <div class="row recipe">
        <IconButton icon={back} label={t("page.generate.back")} onClick={() => open("adventure")} />
        {dungeon && <Choices recipe={recipe} dungeon={dungeon} />}
      </div>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {dungeon && (
        <>
          <div class="row">
            <h2 class="grows">{dungeon.title}</h2>
            <Keeping
              key={progress.id}
              id={progress.id}
              ready={isCurrent}
              {...{ dungeon, unseen }}
            />
          </div>
          {running && dungeon.party.length
            ? <Working done={progress.done} label={t("page.generate.tuning")} onCancel={cancel} />
            : <Tuned dungeon={dungeon} done={progress.done} onResume={start} />}
          {unseen
            ? (
              <>
                <p class="hook">{dungeon.hook}</p>
                <p class="hint">{t("page.generate.unseen")}</p>
              </>
            )
            : (
              <Levels
                key={dungeon.levels.map((each) => each.name + each.rooms.length).join()}
                dungeon={dungeon}
                onAgain={(level, room) =>
                  generate({ ...recipe, again: [...recipe.again, [level, room]] })}
              />
            )}
        </>
      )}
    </section>
  );
}

const numbers = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, n) => [least + n, String(least + n)] as const);

function Choices({ recipe, dungeon }: { recipe: Recipe; dungeon: DungeonPreview }) {
  const change = (changes: Partial<Recipe>) => generate({ ...recipe, again: [], ...changes });
  return (
    <>
      <Select
        label={t("page.generate.theme")}
        value={recipe.theme}
        options={[["", t("page.generate.any_theme")], ...Object.entries(dungeon.themes)]}
        onChange={(theme) => change({ theme })}
      />
      <Select
        label={t("page.generate.levels")}
        value={recipe.levels ?? dungeon.levels.length}
        options={numbers(1, 10)}
        onChange={(levels) => change({ levels })}
      />
      <Select
        label={t("page.generate.rooms")}
        value={recipe.rooms ?? dungeon.levels[0].rooms.length}
        options={numbers(5, 20)}
        onChange={(rooms) => change({ rooms })}
      />
      <Select
        label={t("page.generate.risk")}
        value={recipe.risk}
        options={RISKS.map((each) => [each, t(`hardness.${each}`)] as const)}
        onChange={(risk) => generate({ ...recipe, risk })}
      />
      <NumberField
        label={t("field.seed")}
        min={0}
        value={recipe.seed}
        onChange={(seed) => change({ seed })}
      />
      <TextButton
        icon={dice}
        label={t("page.generate.another")}
        onClick={() => change({ seed: freshSeed() })}
      />
      {(dungeon.party.length > 0 || recipe.unseen) && (
        <RefereeChoice
          value={recipe.unseen}
          onChange={(unseen) => generate({ ...recipe, unseen })}
        />
      )}
    </>
  );
}

type TunedProps = { dungeon: DungeonPreview; done: number; onResume: () => void };

function Tuned({ dungeon: { party }, done, onResume }: TunedProps) {
  const state = !party.length ? "no_party" : done < 1 ? "half_tuned" : "tuned";
  return (
    <div class="fought">
      <p class="hint grows" role="status">
        {t(`page.generate.${state}`, { names: party.join(", ") })}
      </p>
      {state === "half_tuned" && (
        <TextButton
          label={t("page.generate.resume")}
          onClick={onResume}
        />
      )}
    </div>
  );
}

async function pack(id: string, heroes: boolean) {
  const response = await fetch(address("api/dungeon/pack", { id, heroes: String(heroes) }));
  if (!response.ok) throw await refusal(response);
  return new File([await response.blob()], id, { lastModified: 0 });
}

type KeepingProps = { id: string; dungeon: DungeonPreview; ready: boolean; unseen: boolean };

function Keeping({ id, dungeon, ready, unseen }: KeepingProps) {
  const [added, setAdded] = useState<AdventureAdded | null>(null);
  const [busy, setBusy] = useState(false);
  const button = (key: string, work: () => Promise<unknown>, primary = false) => (
    <TextButton
      class={primary ? "primary" : undefined}
      label={t(`page.generate.${key}`)}
      disabled={busy || !ready}
      onClick={() => {
        setBusy(true);
        whileInFlight(work()).catch(complain).finally(() => setBusy(false));
      }}
    />
  );
  const enter = async () => {
    const first = dungeon.levels[0].name;
    const scene = added!.renamed.find((each) => each.startsWith(first)) ?? first;
    // Pifia takes the seat before the screen changes, which would show the whole level.
    const sent = await send({ do: "send", who: dungeon.party, scene, follow: true });
    if (sent && (!unseen || await seatPifia(true))) location.hash = "";
  };
  if (added) {
    return (
      <>
        <p class="raised" role="status">{t("page.generate.added", added)}</p>
        {dungeon.party.length > 0 && button(unseen ? "play" : "enter", enter, true)}
      </>
    );
  }
  return (
    <>
      {button("found", async () => startAdventure("/api/adventures", await pack(id, true), unseen))}
      {button("add", async () => setAdded(await call("api/dungeon/add", { id })), true)}
    </>
  );
}
