import type { Moment, Passage, Source } from "../model.ts";
import { earlier, later } from "../moment.ts";
import { allOf, decoder } from "../typed-arrays.ts";
import { Meanings } from "./meanings.ts";
import { Messages } from "./messages.ts";
import { Neighbours } from "./neighbours.ts";
import type { Pattern } from "./patterns.ts";
import { noRules } from "./rules.ts";
import { timeOfPasted } from "./samples.ts";
import { ScannedLog } from "./scanned-log.ts";
import { TextBytes } from "../text-bytes.ts";
import type { Variant } from "./variants.ts";

type Level = NonNullable<Passage["level"]>;

/** The messages that say the same of different things. A stack trace counts with its entry. */
export type LogPattern = {
  id: number;
  /** Its first line, with `<*>` wherever its lines differ. */
  template: string;
  level?: Level;
  count: number;
  firstLine: number;
  lastLine: number;
  first?: Moment;
  last?: Moment;
  /** How many of its messages fall in each bucket of the view's span. */
  overTime: number[];
};

/** All but `linesOf` is plain JSON. */
export type LogView = {
  /** The most frequent first. */
  patterns: LogPattern[];
  span?: { from: Moment; bucketMs: number; buckets: number };
  /** A message with no level counts as `info`. */
  overTime: Record<Level, number[]>;
  /** The numbers of the first lines of a pattern's messages. */
  linesOf: (id: number, skip?: number, most?: number) => number[];
};

/** True line numbers, both included. */
export type LineRange = { from: number; to: number };

const BUCKETS = 60;
const LONGEST_TEMPLATE = 1000;

const noCounts = (): number[] => Array.from({ length: BUCKETS }, () => 0);

function within(bytes: Uint8Array, { from, to }: LineRange): Uint8Array {
  let [start, end] = [0, 0];
  for (let line = 1; line <= to && end <= bytes.length; line++) {
    if (line <= from) start = end;
    end = (bytes.indexOf(10, end) >>> 0) + 1;
  }
  return bytes.subarray(start, Math.min(end - 1, bytes.length));
}

function templateOf(pattern: Pattern, log: ScannedLog): string {
  const { scanner } = log;
  log.scanAgain(pattern.firstLine);
  let at = scanner.start;
  let template = "";
  for (const field of pattern.slots) {
    template += `${decoder.decode(scanner.bytes.subarray(at, scanner.fieldStarts[field]))}<*>`;
    at = scanner.endOfField(field);
  }
  return (template + decoder.decode(scanner.bytes.subarray(at, scanner.end))).trimEnd().slice(0, LONGEST_TEMPLATE);
}

/** The time of each line, if asked in order. Lines of one second share a reading of it. */
function clockOf(log: ScannedLog): (index: number) => Moment | undefined {
  let clock = 0;
  let time: Moment | undefined;
  return (index) => {
    if (clock === 0 || log.clocks[index] !== clock) time = timeOfPasted(log.lineAt(index));
    clock = log.clocks[index] as number;
    return time;
  };
}

function viewOf(bytes: Uint8Array, firstLine: number): LogView {
  const log = new ScannedLog(new TextBytes(bytes), noRules);
  const messages = new Messages(log, new Meanings(log.variants, noRules), new Neighbours(log));
  const byKey = new Map<string, LogPattern>();
  const byVariant: LogPattern[] = [];
  const patternOf = ({ id, pattern, sample: { level } }: Variant, line: number): LogPattern => {
    const key = `${pattern.id} ${level}`;
    const template = byKey.get(key)?.template ?? templateOf(pattern, log);
    const empty = { id: byKey.size, template, level, count: 0, firstLine: line, lastLine: line, overTime: noCounts() };
    if (!byKey.has(key)) byKey.set(key, empty);
    return (byVariant[id] = byKey.get(key) as LogPattern);
  };

  const ids = new Int32Array(log.lineCount).fill(-1);
  const times = new Float64Array(log.lineCount).fill(Number.NaN);
  const timeAt = clockOf(log);
  for (let message = 0; message < messages.count; message++) {
    const index = messages.startOf(message);
    const variant = log.variantAt(index);
    if (!variant || variant.sample.isBlank || variant.sample.role === "boundary") continue;
    const pattern = byVariant[variant.id] ?? patternOf(variant, index + firstLine);
    const time = timeAt(index);
    ids[index] = pattern.id;
    times[index] = time?.ms ?? Number.NaN;
    pattern.count++;
    pattern.lastLine = index + firstLine;
    pattern.first = earlier(pattern.first, time);
    pattern.last = later(pattern.last, time);
  }

  const patterns = [...byKey.values()];
  const span = spanOf(patterns);
  const overTime = { info: noCounts(), warning: noCounts(), error: noCounts(), fatal: noCounts() };
  for (let index = 0; span && index < log.lineCount; index++) {
    const bucket = Math.floor(((times[index] as number) - span.from.ms) / span.bucketMs);
    if (!(bucket >= 0 && bucket < BUCKETS)) continue;
    const pattern = patterns[ids[index] as number] as LogPattern;
    (pattern.overTime[bucket] as number)++;
    (overTime[pattern.level ?? "info"][bucket] as number)++;
  }
  const linesOf = (id: number, skip = 0, most = 200): number[] => {
    const lines: number[] = [];
    for (let at = ids.indexOf(id), seen = 0; at >= 0 && lines.length < most; at = ids.indexOf(id, at + 1))
      if (seen++ >= skip) lines.push(at + firstLine);
    return lines;
  };
  return { patterns: patterns.toSorted((a, b) => b.count - a.count), span, overTime, linesOf };
}

/** Times with a year and times without one are decades apart, so the span is that of the commoner kind. */
function spanOf(patterns: readonly LogPattern[]): LogView["span"] {
  const linesWith = (hasYear: boolean): number =>
    patterns.reduce((sum, { first, count }) => sum + (first?.hasYear === hasYear ? count : 0), 0);
  const hasYear = linesWith(true) >= linesWith(false);
  const ends = patterns.flatMap(({ first, last }) => [first, last]).filter((end) => end?.hasYear === hasYear);
  const [from, to] = [ends.reduce(earlier, undefined), ends.reduce(later, undefined)];
  return from && to && { from, bucketMs: Math.floor((to.ms - from.ms) / BUCKETS) + 1, buckets: BUCKETS };
}

/** Only the latest is kept, since it holds a few bytes for each line. */
const latest = new WeakMap<Source, { range: string; view: LogView }>();

/** The patterns of a source's logs, or of some of its lines: the folding that the rules read, with every line counted. */
export function logViewOf(source: Source, range: LineRange = { from: 1, to: Infinity }): LogView {
  const key = `${range.from} ${range.to}`;
  let known = latest.get(source);
  if (known?.range !== key) {
    const bytes = source.bytes ? allOf(source.bytes()) : new TextEncoder().encode(source.text);
    latest.set(source, (known = { range: key, view: viewOf(within(bytes, range), range.from) }));
  }
  return known.view;
}
