import type { Bytes } from "../intake/model.ts";
import { tooManyItems, tooMuchKept, type Budget } from "../limits.ts";
import type { Passage } from "../model.ts";
import { earlier, later } from "../moment.ts";
import { splitLines, type Line } from "../repair/line.ts";
import { Groups, SHORT_LOG } from "./groups.ts";
import { Meanings } from "./meanings.ts";
import { Messages } from "./messages.ts";
import { Neighbours } from "./neighbours.ts";
import { MOST_OBJECTS } from "./objects.ts";
import { noRules, type FoldingRules } from "./rules.ts";
import { timeOfPasted, type Role } from "./samples.ts";
import { ScannedLog } from "./scanned-log.ts";
import { TextBytes } from "../text-bytes.ts";

export type Repeats = Pick<Passage, "count" | "lastLine" | "first" | "last">;

export type Folded = {
  /** The lines to read: unrepaired, and with their true numbers. */
  lines: Line[];
  /** For the number of a line that stands for others. */
  repeats: Map<number, Repeats>;
  /** The numbers of the lines that follow the line before them with only messages left out between. */
  resumed: Set<number>;
  /** For a long text: those lines and the last of each group, with every other line emptied. */
  text: string | undefined;
};

/** Numbers of messages. `earliest` and `latest` go by the clock, since logs are also merged and reversed. */
type Tally = Record<"count" | "first" | "last" | "earliest" | "latest" | "earliestClock" | "latestClock", number>;

const newTally = (first: number, clock: number): Tally => ({
  count: 1,
  first,
  last: first,
  earliest: first,
  latest: first,
  earliestClock: clock,
  latestClock: clock,
});

/** So many lines with no header after a message that is read may be the rest of it, wrapped. */
const WRAPPED_LINES = 3;

const HEADLESS = new Set<Role | undefined>(["output", "continuation", "exception", "structure"]);

const NOTICES = {
  errors: "It has very many different errors. All were tried against the rules, but not all are listed.",
  objects: `Its errors name over ${MOST_OBJECTS} objects. Those of which it says the same are counted with a few of them.`,
};

/**
 * The readers give a run of entries the component that some of them name. So in each run of which something is read,
 * this adds the first entry that names each.
 */
function addComponentsOfRuns(messages: Messages, isRead: Uint8Array): void {
  const { log, count } = messages;
  const naming = new Map<string, number>();
  let component: string | undefined;
  for (let message = 0, isAnyRead = false; message < count; message++) {
    const named = log.variantAt(messages.startOf(message))?.sample.component;
    if (named !== undefined && named !== component && !naming.has(named)) naming.set(named, message);
    component = named ?? component;
    isAnyRead ||= isRead[message] === 1;
    const last = log.variantAt(messages.startOf(message + 1) - 1);
    if (last && !last.sample.isBlank && messages.meaningAt(message) && message + 1 < count) continue;
    if (isAnyRead) for (const first of naming.values()) isRead[first] = 1;
    if (naming.size > 0) naming.clear();
    component = undefined;
    isAnyRead = false;
  }
}

/** Marks the messages that are read: the first of each group, and what those need around them. */
function messagesToRead(messages: Messages, { firstOf }: Groups): Uint8Array {
  const { log, neighbours, sections, count } = messages;
  const isRead = new Uint8Array(count);
  const roleOf = (message: number): string | undefined => log.roleAt(messages.startOf(message));
  const pending: number[] = [];
  for (let message = 0; message < count; message++) {
    if (firstOf[message] !== message) continue;
    pending.push(message);
    const isEntry = roleOf(message) === "entry";
    for (let next = message + 1; isEntry && next < count && next <= message + WRAPPED_LINES; next++) {
      if (roleOf(next) !== "output") break;
      pending.push(next);
    }
    // Without the entry between them, two manifests or tables would run together.
    if (!messages.meaningAt(message) && message + 1 < count && roleOf(message) !== "boundary")
      pending.push(message + 1);
  }
  // The end of a long log is its present, even if only routine lines stand there.
  sections.forEach((from, at) => {
    const until = sections[at + 1] ?? count;
    if (messages.startOf(until) - messages.startOf(from) > SHORT_LOG) pending.push(until - 1);
  });
  for (let message = pending.pop(); message !== undefined; message = pending.pop()) {
    if (isRead[message] === 1) continue;
    isRead[message] = 1;
    const tests = messages.meaningAt(message)?.nearbyTests ?? [];
    if (tests.length === 0) continue;
    for (const line of neighbours.nearest(tests, messages.startOf(message), messages.startOf(message + 1)))
      pending.push(messages.holding(line, message));
  }
  addComponentsOfRuns(messages, isRead);
  return isRead;
}

function talliesOf(messages: Messages, { firstOf, isOnlyCounted }: Groups, isRead: Uint8Array): Tally[] {
  const { starts, count } = messages;
  const { clocks } = messages.log;
  const tallies: Tally[] = [];
  /** By a group's first message: one more than the index of its tally. */
  const places = new Int32Array(count);
  for (let message = 0; message < count; message++) {
    if (isRead[message] === 1) continue;
    const first = firstOf[message] as number;
    if (places[first] === 0) places[first] = tallies.push(newTally(first, clocks[starts[first] as number] as number));
    const tally = tallies[(places[first] as number) - 1] as Tally;
    tally.count++;
    if (isOnlyCounted[message] === 1) continue;
    tally.last = message;
    const clock = clocks[starts[message] as number] as number;
    if (clock < tally.earliestClock) [tally.earliest, tally.earliestClock] = [message, clock];
    if (clock < tally.latestClock) continue;
    tally.latest = message;
    tally.latestClock = clock;
  }
  return tallies;
}

function repeatsOf(messages: Messages, { count, first, last, earliest, latest }: Tally): Repeats {
  const ends = [...new Set([first, last, earliest, latest])];
  const times = ends.map((message) => timeOfPasted(messages.log.lineAt(messages.startOf(message))));
  return { count, lastLine: messages.startOf(last) + 1, first: times.reduce(earlier), last: times.reduce(later) };
}

/** The first and after the last message of each unbroken run of marked ones. */
function* runsOf(isMarked: Uint8Array): Generator<[from: number, until: number]> {
  for (let from = isMarked.indexOf(1); from >= 0;) {
    const gap = isMarked.indexOf(0, from);
    yield [from, gap < 0 ? isMarked.length : gap];
    from = gap < 0 ? -1 : isMarked.indexOf(1, gap);
  }
}

function linesOf(messages: Messages, isRead: Uint8Array): Pick<Folded, "lines" | "resumed"> {
  const { log } = messages;
  const lines: Line[] = [];
  const resumed = new Set<number>();
  let gapStart = 0;
  for (const [from, until] of runsOf(isRead)) {
    const [start, end] = [messages.startOf(from), messages.startOf(until)];
    while (gapStart < start && !log.variantAt(gapStart)?.sample.isBlank) gapStart++;
    if (from > 0 && gapStart === start) resumed.add(start + 1);
    // Or a reader would take a line with no header for the rest of the one before the gap.
    if (from > 0 && HEADLESS.has(log.roleAt(start))) lines.push({ text: "...", line: start, followsFolded: true });
    for (const line of splitLines(`${log.textOf(start, end)}\n`, start + 1).slice(0, -1)) lines.push(line);
    gapStart = end;
  }
  return { lines, resumed };
}

function textOf(messages: Messages, isShown: Uint8Array): string {
  let line = 0;
  const pieces = [...runsOf(isShown)].map(([from, until]) => {
    const [start, end] = [messages.startOf(from), messages.startOf(until)];
    const gap = "\n".repeat(start - line);
    line = end - 1;
    return gap + messages.log.textOf(start, end);
  });
  return pieces.join("");
}

/** Reading so much would take minutes and gigabytes, so it is refused before it starts. */
function refuseTooMuch(messages: Messages, isRead: Uint8Array, room: Budget): void {
  const { log } = messages;
  let [bytes, items] = [0, 0];
  for (const [from, until] of runsOf(isRead)) {
    const [start, end] = [messages.startOf(from), messages.startOf(until)];
    bytes += (log.starts[end] as number) - (log.starts[start] as number);
    for (let index = start; index < end; index++) if (!log.isIndented(index)) items++;
  }
  if (bytes > room.keptBytes) throw tooMuchKept();
  if (items > room.items) throw tooManyItems();
}

/** Folds the logs in a UTF-8 text, so that each thing that they say is read once. Gives nothing if no line repeats. */
export function fold(content: Bytes, rules: FoldingRules, room: Budget, notices: Set<string>): Folded | undefined {
  const bytes = new TextBytes(content);
  // A bundle may have thousands of files of one line.
  if (bytes.endOfLine(0) >= bytes.length - 1 && bytes.length <= room.keptBytes) return undefined;
  const isShort = !bytes.hasMoreLinesThan(SHORT_LOG);
  const applied = isShort ? noRules : rules;
  const log = new ScannedLog(bytes, applied);
  const messages = new Messages(log, new Meanings(log.variants, applied), new Neighbours(log));
  const groups = new Groups(messages);
  const isRead = messagesToRead(messages, groups);
  refuseTooMuch(messages, isRead, room);
  if (!isRead.includes(0)) return undefined;
  if (groups.overflowed.errors) notices.add(NOTICES.errors);
  if (groups.overflowed.objects) notices.add(NOTICES.objects);

  const isShown = isRead.slice();
  const repeats = new Map<number, Repeats>();
  for (const tally of talliesOf(messages, groups, isRead)) {
    const { first } = tally;
    const ofMessage = repeatsOf(messages, tally);
    // The readers may make several passages of one message.
    for (let index = messages.startOf(first); index < messages.startOf(first + 1); index++)
      repeats.set(index + 1, ofMessage);
    isShown[tally.last] = 1;
  }
  return { ...linesOf(messages, isRead), repeats, text: isShort ? undefined : textOf(messages, isShown) };
}
