import { detectContext, latestTime, linesWithClues } from "./context.ts";
import { deriveContainerdConfig, holdsContainerdConfig } from "./derived/containerd.ts";
import {
  deriveClaims,
  deriveEncodedCredentials,
  derivePrintedCertificates,
  holdsEncodedCredential,
  holdsPrintedCertificate,
} from "./derived/credentials.ts";
import { deriveFlags } from "./derived/flags.ts";
import { readDescription } from "./describe/describe-reader.ts";
import type { Dump } from "./documents/dump.ts";
import { readJson } from "./documents/json-reader.ts";
import { addDocument } from "./documents/objects.ts";
import { joined, lineFinderIn } from "./documents/line-finder.ts";
import { readYaml } from "./documents/yaml-reader.ts";
import type { Folded, Repeats } from "./folding/fold.ts";
import { placeLogs } from "./layouts/place-logs.ts";
import { readCommand, readDumpMarker, readEvent, readLogEntry, readMessage, readProse } from "./messages/readers.ts";
import { spreadComponents } from "./messages/spread-components.ts";
import type { Passage, Source } from "./model.ts";
import type { Reader, Reading } from "./reading.ts";
import { isElision, splitLines, type Line } from "./repair/line.ts";
import { repairLines } from "./repair/repair.ts";
import { readTable } from "./tables/table-reader.ts";

/** The first reader that knows a line takes it. */
const READERS: Reader[] = [
  readJson,
  readDumpMarker,
  readCommand,
  readEvent,
  readLogEntry,
  readTable,
  readDescription,
  readYaml,
  readProse,
];

function readAt(reading: Reading, at: number, line: Line): number {
  for (const reader of READERS) {
    const end = reader(reading, at, line);
    if (end !== undefined) return end;
  }
  return readMessage(reading, at, line);
}

/** A command's output ends with its fence. One table ends at an empty line, unless several kinds were asked for. */
function endsOutput({ command }: Reading, line: Line): boolean {
  return line.edge === true || (command?.verb === "get" && command.kind !== undefined);
}

function readLines(reading: Reading): void {
  let hasOutput = false;
  for (let at = 0, line = reading.lines[0]; line; line = reading.lines[at]) {
    if (!line.text || isElision(line.text)) {
      if (!line.text && hasOutput && endsOutput(reading, line)) reading.command = undefined;
      if (line.edge) reading.described = undefined;
      at++;
      continue;
    }
    const { command } = reading;
    at = Math.max(readAt(reading, at, line), at + 1);
    hasOutput = reading.command === command;
  }
}

/** An entry that is quoted within another has a time of its own, which the other's repeats do not change. */
function addRepeats(passage: Passage, repeats: Repeats | undefined): void {
  if (!repeats) return;
  const { ms } = passage.first ?? {};
  const hasOwnTime = ms !== undefined && !(ms >= (repeats.first?.ms ?? Infinity) && ms <= (repeats.last?.ms ?? 0));
  Object.assign(passage, hasOwnTime ? { count: repeats.count, lastLine: repeats.lastLine } : repeats);
}

const startReading = (source: string, lines: Line[], notices: Set<string>): Reading => ({
  source,
  lines,
  passages: [],
  objects: [],
  listings: [],
  syntaxFaults: [],
  notices,
  damage: [],
  searched: { yaml: 0, json: 0, describe: 0 },
});

type Deriver = (reading: Reading) => void;

/** Those that look at every line, and so run only on a text that may hold what they read. */
const lineDeriversFor = (text: string): Deriver[] => [
  ...(holdsPrintedCertificate(text) ? [derivePrintedCertificates] : []),
  ...(holdsContainerdConfig(text) ? [deriveContainerdConfig] : []),
];

function finish(
  reading: Reading,
  text: string,
  derivers: readonly Deriver[],
  { repeats, resumed }: Partial<Folded> = {},
): Source {
  reading.passages.sort((a, b) => a.line - b.line);
  const collected = placeLogs(reading);
  for (const { notice } of reading.damage) reading.notices.add(notice);
  spreadComponents(reading.passages, resumed);
  for (const passage of reading.passages) addRepeats(passage, repeats?.get(passage.line));
  reading.command = undefined;
  for (const derive of [deriveFlags, deriveClaims, ...derivers]) derive(reading);
  const context = detectContext(reading);
  const { source: name, passages, objects, listings, syntaxFaults } = reading;
  return { name, text, context, collected, time: latestTime(reading), passages, objects, listings, syntaxFaults };
}

/** Reads the lines of a text: all of them, or those that folding kept. */
export function readSource(
  name: string,
  text: string,
  kept: Partial<Folded> & { lines: Line[] },
  notices: Set<string>,
): Source {
  const reading = startReading(name, repairLines(kept.lines, notices), notices);
  readLines(reading);
  const { lines } = reading;
  const derivers = lineDeriversFor(text);
  if (holdsEncodedCredential(text))
    derivers.push(() => deriveEncodedCredentials(reading, joined(lines), (index) => lines[index]?.line ?? 1));
  return finish(reading, text, derivers, kept);
}

/** Reads a dump that is parsed already. Of its lines, only those are looked at that tell something beside its objects. */
export function readDump(name: string, { value, spot, text }: Dump, notices: Set<string>): Source {
  const derivers = lineDeriversFor(text);
  const reading = startReading(name, derivers.length > 0 ? splitLines(text) : linesWithClues(text), notices);
  const numberAt = (index: number): number => index + 1;
  addDocument(reading, { value, spot, endLine: lineFinderIn(text, numberAt)(text.trimEnd().length - 1), whole: true });
  if (holdsEncodedCredential(text)) derivers.push(() => deriveEncodedCredentials(reading, text, numberAt));
  return finish(reading, text, derivers);
}
