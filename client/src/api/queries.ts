import { useEffect, useState } from "preact/hooks";
import { signal } from "@preact/signals";
import { language } from "../ui/preferences.ts";
import { call, Refused } from "./requests.ts";
import { connected, view } from "./state.ts";

export const ask = <T>(name: string, asked: object = {}) =>
  call<T>(`api/queries/${name}`, undefined, { with: JSON.stringify(asked) });

/**
 * A route's answer, asked again when `basis` changes, and never while there are no `parameters`.
 * It is undefined until the first comes, and null if refused. The last stays until the next comes.
 */
export function useFetched<T>(
  route: string,
  parameters: Record<string, string> | null,
  ...basis: unknown[]
) {
  const [answer, setAnswer] = useState<T | null>();
  useEffect(() => {
    let wanted = true;
    if (!parameters) setAnswer(undefined);
    else {
      call<T>(route, undefined, parameters).then(
        (found) => wanted && setAnswer(found),
        (error) => wanted && error instanceof Refused && setAnswer(null),
      );
    }
    return () => void (wanted = false);
  }, [route, JSON.stringify(parameters), connected.value, ...basis]);
  return parameters && answer;
}

/** A query's answer, asked again after every change, or only when `basis` changes if one is given. */
export function useQuery<T>(name: string, asked: object | null = {}, basis?: string): T | null {
  const { revision, seat } = view.value ?? {};
  const parameters = asked && { with: JSON.stringify(asked) };
  const when = [basis ?? revision, seat?.figures.join(), language.value];
  return useFetched<T>(`api/queries/${name}`, parameters, ...when) ?? null;
}

const kept = signal<unknown>(null);
let keptFor = "";

/** The bundled content and the campaign's own, which any action of the referee's may change. */
export function currentLibrary(): unknown {
  const wanted = `${language.value} ${view.value!.seat ? "" : view.value!.revision}`;
  if (keptFor !== wanted) {
    keptFor = wanted;
    ask("library").then((found) => {
      const changed = JSON.stringify(found) !== JSON.stringify(kept.peek());
      if (changed && keptFor === wanted) kept.value = found;
    }, () => keptFor = "");
  }
  return kept.value;
}
