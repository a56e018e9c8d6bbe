import type { Passage } from "../model.ts";
import { earlier, later } from "../moment.ts";
import { withoutTimes } from "./log-header.ts";

/** Folds log entries that differ only in their time. Times are compared, since a log may run newest first. */
export function foldRepeats(passages: Passage[]): Passage[] {
  const firsts = new Map<string, Passage>();
  return passages.filter((passage) => {
    if (passage.kind !== "log") return true;
    const key = `${passage.subject?.name} ${passage.container} ${passage.command} ${withoutTimes(passage.text)}`;
    const first = firsts.get(key);
    if (!first) return firsts.set(key, passage);
    first.count += passage.count;
    first.lastLine = Math.max(first.lastLine ?? 0, passage.lastLine ?? passage.line);
    first.first = earlier(first.first, passage.first);
    first.last = later(first.last, passage.last);
    return false;
  });
}

/** In an unbroken run of entries that shows one component, the rest are that component's too. `resumed` lines follow a gap that breaks no run. */
export function spreadComponents(passages: Passage[], resumed?: ReadonlySet<number>): void {
  let run: Passage[] = [];
  const close = (): void => {
    const named = new Set(run.flatMap(({ component }) => component ?? []));
    const [component] = named;
    if (named.size === 1 && component !== "systemd" && component !== "kernel")
      for (const passage of run) passage.component = component;
    run = [];
  };
  for (const passage of passages) {
    const isEntry = passage.kind === "log" || (passage.kind === "output" && run.length > 0 && !passage.component);
    const previous = run.at(-1);
    if (!isEntry || (previous && passage.line > previous.endLine + 1 && !resumed?.has(passage.line))) close();
    if (isEntry && (passage.kind === "log" || run.length > 0)) run.push(passage);
  }
  close();
}
