/** Long work of the server's: a POST starts it, a GET says how it is going, and it can be cancelled. */
import { useEffect, useRef, useState } from "preact/hooks";
import { call, complaint, view } from "../api/server.ts";
import { language } from "./preferences.ts";
import { t } from "./words.ts";
import { TextButton } from "./buttons.tsx";

const POLL_MS = 300;

type Going = { status: string; problem: string; revision: number; done: number };

/** What each route was last asked, so that a dialog that is opened again finds its work. */
const asked = new Map<string, string>();

/** It starts whenever `asking` changes, and goes on after the component has gone. */
export function useJob<T extends Going>(route: string, asking: object) {
  const [progress, setProgress] = useState<T | null>(null);
  const [problem, setProblem] = useState("");
  const starts = useRef(0);
  const key = JSON.stringify(asking);
  const request = async (path: string, body?: object) => {
    const number = starts.current;
    try {
      const answer = await call<T>(`api/${route}${path}`, body);
      if (number !== starts.current) return;
      setProblem(answer.problem);
      setProgress(answer);
      return answer;
    } catch (error) {
      if (number === starts.current) setProblem(complaint(error));
    }
  };
  const start = async () => {
    starts.current++;
    asked.delete(route);
    // Or the work that this one replaces would be polled, and taken for it.
    setProgress((last) => last && { ...last, status: "starting", done: 0 });
    if (await request("", asking)) asked.set(route, key);
    else setProgress((last) => last?.status === "starting" ? null : last);
  };
  useEffect(() => {
    if (asked.get(route) !== key) return void start();
    request("").then((last) => {
      const isCurrent = last?.status === "done" && last.revision === view.peek()!.revision;
      if (!isCurrent && last?.status !== "running") start();
    });
  }, [key, language.value]);
  useEffect(() => {
    if (progress?.status !== "running") return;
    const timer = setTimeout(() => request(""), POLL_MS);
    return () => clearTimeout(timer);
  }, [progress, problem]);
  const running = progress ? ["starting", "running"].includes(progress.status) : !problem;
  return { progress, problem, running, start, request, cancel: () => request("/cancel", {}) };
}

type WorkingProps = { done: number; label: string; onCancel: () => unknown };

export function Working({ done, label, onCancel }: WorkingProps) {
  return (
    <div class="fought">
      <progress value={done} aria-label={label} />
      <span class="hint">{label}</span>
      <TextButton label={t("page.cancel")} onClick={onCancel} />
    </div>
  );
}
