import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Prompt, Question } from "../../api/types.ts";
import { type Command, send, view } from "../../api/server.ts";
import { NumberField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Send, TextButton } from "../../ui/buttons.tsx";
import { useDigits } from "./digits.ts";
import { Die, Lines } from "./Lines.tsx";

const MOST_KEYS = 20;
const D6 = 6;

type Asked = Prompt & { question: Question };
type Answering = { prompt: Asked; answer: (answer: Command) => unknown };

/** The last faces tapped in. An opposed roll has no line of its own until both sides have rolled. */
const tapped = signal<{ prompt: Asked; faces: number[] } | null>(null);

function Untold({ prompt }: { prompt: Asked }) {
  const { prompt: last, faces = [] } = tapped.value ?? {};
  const follows = last?.action === prompt.action && last.step === prompt.step - 1;
  if (!follows || last.lines.length !== prompt.lines.length) return null;
  return (
    <p class="line">
      {last.question.by}{" "}
      {faces.map((face, index) => <Die key={index} face={face} sides={last.question.sides} />)}
    </p>
  );
}

/** The actions that wait for a person. One question is open, and a tap opens any other. */
export function Prompts() {
  const [chosen, choose] = useState<number | null>(null);
  const { prompts } = view.value!;
  const asked = prompts.filter((each): each is Asked => !!each.question);
  const open = asked.find((each) => each.action === chosen) ?? asked[0];
  return (
    <>
      {open && <PromptCard key={`${open.action}.${open.step}`} prompt={open} />}
      <div class="waiting-actions">
        {prompts.filter((each) => each !== open).map(({ action, question, lines, text }) =>
          question
            ? <TextButton key={action} label={text} onClick={() => choose(action)} />
            : (
              <section key={action} class="awaited" role="status">
                <Lines lines={lines.slice(-2)} />
                <strong>{text}</strong>
              </section>
            )
        )}
      </div>
    </>
  );
}

function PromptCard({ prompt }: { prompt: Asked }) {
  const card = useRef<HTMLElement>(null);
  const answered = useRef(false);
  const { kind } = prompt.question;
  const answer = async (answer: Command) => {
    if (answered.current) return;
    answered.current = true;
    answered.current = await send({
      do: "answer",
      action: prompt.action,
      step: prompt.step,
      ...answer,
    });
  };
  useLayoutEffect(() => {
    const lines = card.current!.querySelector(".so-far");
    lines?.scrollTo({ top: lines.scrollHeight });
    if (document.activeElement?.matches("input, textarea")) return;
    card.current!.querySelector<HTMLElement>(".pad button, .pad input")?.focus();
  }, []);
  useDigits(card);
  const waiting = view.value!.prompts.length;
  const isRoll = kind !== "offer" && kind !== "select";
  return (
    <section ref={card} class="prompt paper" data-kind={kind} aria-label={t("page.prompt")}>
      {!!prompt.lines.length && (
        <div class="so-far" tabIndex={0}>
          <Lines lines={prompt.lines} />
        </div>
      )}
      <Untold prompt={prompt} />
      <h2 aria-live="assertive">{prompt.text}</h2>
      {kind === "hand"
        ? <Faces prompt={prompt} answer={answer} />
        : isRoll
        ? <Numbers from={prompt.least} to={prompt.greatest} onPick={(value) => answer({ value })} />
        : <Options prompt={prompt} answer={answer} />}
      <div class="row end">
        {isRoll && (
          <TextButton
            class="quiet"
            label={t("page.roll_for_me")}
            onClick={() => answer({ virtual: true })}
          />
        )}
        {!view.value!.seat && (
          <Send
            class="quiet"
            label={t("page.cancel_action")}
            command={{ do: "cancel", action: prompt.action }}
          />
        )}
        {!view.value!.seat && waiting > 1 && (
          <Send
            class="quiet"
            label={t("page.cancel_all", { count: waiting })}
            command={{ do: "cancel", all: true }}
          />
        )}
      </div>
    </section>
  );
}

function Options({ prompt, answer }: Answering) {
  const offer = prompt.question.kind === "offer";
  const pick = (index: number) =>
    answer(offer ? { take: index === 1 } : { option: prompt.question.options![index] });
  return (
    <div class="pad options">
      {prompt.options.map((text, index) => (
        <button
          key={text}
          type="button"
          class={offer && index === 1 ? "primary" : ""}
          data-digits={index + 1}
          onClick={() => pick(index)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

/**
 * One tap a die, and the last sends them. A fistful of d6 is counted face by face instead, from the
 * sixes down: five taps at most, and no hint of which faces matter.
 */
function Faces({ prompt, answer }: Answering) {
  const { count = 1, sides = D6 } = prompt.question;
  const [faces, setFaces] = useState<number[]>([]);
  const [counting, setCounting] = useState(D6);
  const left = count - faces.length;
  const startOver = () => {
    setFaces([]);
    setCounting(D6);
  };
  const add = (...more: number[]) => {
    const all = [...faces, ...more];
    if (all.length < count) return setFaces(all);
    startOver();
    tapped.value = { prompt, faces: all };
    answer({ faces: all });
  };
  const tally = (many: number) => {
    const ones = counting === 2 ? left - many : 0;
    setCounting(counting - 1);
    add(...Array(many).fill(counting), ...Array(ones).fill(1));
  };
  return (
    <>
      {sides === D6 && count >= D6
        ? (
          <>
            <p class="row tapped" role="status">
              <span class="dice">
                <Die face={counting} />
              </span>
              <b>{t("page.how_many_of", { face: counting })}</b>
            </p>
            <Numbers from={0} to={count} most={left} onPick={tally} />
          </>
        )
        : <Numbers from={1} to={sides} asDice={sides === D6} onPick={add} />}
      {count > 1 && (
        <p class="row tapped">
          <span class="dice">
            {faces.map((face, index) => <Die key={index} face={face} sides={sides} />)}
          </span>
          {t("page.dice_left", { count: left })}
          {(left < count || counting < D6) && (
            <TextButton class="quiet" label={t("page.start_over")} onClick={startOver} />
          )}
        </p>
      )}
    </>
  );
}

/** Keys over `most` are greyed and stay, so that the rest do not shift under a finger. */
type Range = {
  from: number;
  to: number;
  most?: number;
  asDice?: boolean;
  onPick: (value: number) => unknown;
};

function Numbers({ from, to, most = to, asDice, onPick }: Range) {
  const [value, setValue] = useState(from);
  if (to - from >= MOST_KEYS) {
    const submit = (event: Event) => {
      event.preventDefault();
      onPick(value);
    };
    return (
      <form class="pad typed" onSubmit={submit}>
        <NumberField
          label={`${from}–${most}`}
          value={value}
          min={from}
          max={most}
          onInput={setValue}
        />
        <button type="submit" class="primary">{t("page.accept")}</button>
      </form>
    );
  }
  const values = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return (
    <div class="pad keys" data-repeats>
      {values.map((each) => (
        <button
          key={each}
          type="button"
          aria-label={String(each)}
          disabled={each > most}
          data-digits={each > most ? undefined : each}
          onClick={() => onPick(each)}
        >
          {asDice ? <Die face={each} /> : each}
        </button>
      ))}
    </div>
  );
}
