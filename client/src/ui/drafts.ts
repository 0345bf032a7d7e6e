/** What is entered in a form outlasts a reload, and is there when that form is opened again. */
import { useLayoutEffect, useState } from "preact/hooks";

let restored = false;

/** Whether the form that is being opened began from a draft. It answers true once. */
export function takeRestored(): boolean {
  const was = restored;
  restored = false;
  return was;
}

/** With storage blocked or full, a draft lasts as long as the page. */
function stored<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * `useState` for a component that renders a `Form` and goes when the form closes. `id` tells this
 * value from any other, such as `["page.text", page.name]`; with none, nothing is kept. A draft
 * is not offered over an `initial` that has changed since, because it would undo that change.
 */
export function useKept<T>(id: unknown, initial: T) {
  const [key] = useState(() => id && `pifia.draft.${JSON.stringify([location.pathname, id])}`);
  const [start] = useState(() => JSON.stringify([initial]));
  const [value, setValue] = useState<T>(() => {
    const draft = key && stored((storage) => JSON.parse(storage.getItem(String(key))!));
    if (draft?.start !== start) return initial;
    restored = true;
    return draft.value;
  });
  // A reload runs no clean-up, so only then does the draft stay.
  useLayoutEffect(() => {
    if (!key || JSON.stringify([value]) === start) return;
    stored((storage) => storage.setItem(String(key), JSON.stringify({ start, value })));
    return () => void stored((storage) => storage.removeItem(String(key)));
  }, [value]);
  return [value, setValue] as const;
}

type Bound<V> = { value: V; on: boolean; onInput: (now: V) => void; onChange: (now: V) => void };

/** Gives the props that tie any field to one key of a draft. `usual` stands for a missing value. */
export type Bind<T> = {
  <K extends keyof T>(key: K): Bound<T[K]>;
  <K extends keyof T>(key: K, usual: NonNullable<T[K]>): Bound<NonNullable<T[K]>>;
};

export function binder<T>(draft: T, set: (change: Partial<T>) => unknown) {
  return ((key: keyof T, usual?: unknown) => {
    const put = (now: unknown) => set({ [key]: now } as Partial<T>);
    const value = usual === undefined ? draft[key] : draft[key] ?? usual;
    return { value, on: !!value, onInput: put, onChange: put };
  }) as Bind<T>;
}

/** A form's values, kept as `useKept` does, with what binds a field to one and what changes some. */
export function useDraft<T extends object>(id: unknown, initial: T) {
  const [draft, setDraft] = useKept(id, initial);
  const set = (change: Partial<T>) => setDraft((old) => ({ ...old, ...change }));
  return [draft, binder(draft, set), set] as const;
}
