import { groupBy } from "../evidence/group.ts";
import { isComplaint } from "../evidence/messages/complaint.ts";
import type { Passage, Source } from "../evidence/model.ts";
import type { Log, Resource } from "./model.ts";
import type { Registry } from "./registry.ts";

const OF_EARLIER_RUN = / (?:-p|--previous(?:=true)?)(?: |$)/;
const CAPTION = /^[^:\n]{0,60}\blogs?\b[^:\n]{0,60}:$/i;
const SHORTEST_POD_NAME = 6;

/** An error, or a warning or an entry of no level that reads as one. */
export const isFailure = ({ level, text }: Passage): boolean =>
  level === "error" || level === "fatal" || (level !== "info" && isComplaint(text));

/** Where the last of its repeats starts. */
export const lastLineOf = ({ lastLine, line }: Passage): number => lastLine ?? line;

/** The pod whose name a file's path holds, as collection scripts of every make write it. The longest name wins. */
function podNamedIn(path: string, registry: Registry): Resource | undefined {
  const names: string[] = [];
  for (const part of path.split("/")) {
    const starts = [0, ...[...part.matchAll(/[_.-]/g)].map(({ index }) => index + 1), part.length + 1];
    for (const start of starts)
      for (const next of starts)
        if (next - start > SHORTEST_POD_NAME && next - start <= 100) names.push(part.slice(start, next - 1));
  }
  return names
    .sort((a, b) => b.length - a.length)
    .map((name) => registry.find({ kind: "Pod", name }))
    .find((pod) => pod?.object);
}

function ownerOf({ subject, host }: Passage, registry: Registry): Resource | undefined {
  if (subject?.name) return registry.named(subject);
  return host === undefined ? undefined : registry.nodeOn(host);
}

/** People leave an empty line or a fence between what they paste and what they say of it. */
function breaksIn({ passages, sifted, collected }: Source): number[] {
  if (sifted !== undefined || collected) return [];
  return passages.flatMap(({ kind, text, line, isVerbatim }, at) => {
    const above = passages[at - 1];
    if (!above || above.endLine + 1 >= line || kind === "log" || isVerbatim) return [];
    return kind === "prose" || above.isVerbatim || CAPTION.test(text) ? line : [];
  });
}

/** The logs in a source, each with the pod, workload or node that wrote it. */
export function logsIn(source: Source, registry: Registry): Log[] {
  const entries = source.passages.filter(({ kind }) => kind === "log" || kind === "output");
  const keyOf = ({ command, subject, container, host, component }: Passage): string =>
    `${command} ${subject?.name} ${container} ${host} ${command || subject ? "" : component}`;
  const breaks = breaksIn(source);
  const isOneLog = source.name.includes("/") && source.objects.every(({ form }) => form === "derived");
  const named = isOneLog && entries.some(({ subject }) => !subject) ? podNamedIn(source.name, registry) : undefined;
  return [...groupBy(entries, named ? ({ command }) => `${command}` : keyOf).values()].flatMap((passages): Log[] => {
    const first = passages[0] as Passage;
    const isWritten =
      passages.some(({ kind }) => kind === "log") ||
      / (logs|status) |^journalctl -u dmesg/.test(first.command ?? "") ||
      // A console's output has no times, and only its place in the bundle shows it to be a log.
      (!!source.collected && !!first.command?.startsWith("journalctl ")) ||
      !!named;
    if (!isWritten) return [];
    const owner = (first.subject ? undefined : named) ?? ownerOf(first, registry);
    const isPrevious = OF_EARLIER_RUN.test(first.command ?? "") || (!!named && /previous/i.test(source.name));
    return [{ source: source.name, owner, container: first.container, isPrevious, passages, breaks }];
  });
}
