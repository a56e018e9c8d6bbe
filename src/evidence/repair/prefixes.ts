import { isFields, textAt } from "../fields.ts";
import { startsLogEntry } from "../messages/log-header.ts";
import { parseMoment } from "../moment.ts";
import { isBlank, type Line } from "./line.ts";

const STAMP =
  /^(?:(\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d))|\[(\d{4}-\d\d-\d\d[T ][\d:.]{8,18}Z?|\d\d:\d\d:\d\d)\])(?: std(?:out|err) [FP]| \d\d[OE]\+?)?(?: |$)/;
/** That of `kubectl logs --prefix`. A log export's lines are given the same, with the namespace before the pod. */
const KUBECTL_PREFIX = /^\[pod\/(?:([\w.-]*)\/)?([\w.-]+)\/([\w.-]*)\] ?/;
/** stern's `namespace pod container`, and kubetail's `[pod container]`. */
const TAILED_PREFIX =
  /^\[?(?:([a-z][\w-]*) )??([a-z][\w.]*(?:-[\w.]+)*-(?:[a-z\d]{5}|\d+)) ([a-z][\w-]*)(?:\] {1,2}| |$)/;
/** What a web console puts before a line: Rancher's and Kibana's time, and Synology's stream. */
const CONSOLE_PREFIX =
  /^(?:[A-Z][a-z]{2}, [A-Z][a-z]{2} \d\d? \d{4} [\d:]{7,8}(?: [ap]m)? \| ?|[A-Z][a-z]{2} \d\d?, \d{4} @ [\d:.]{12}\s+|\d{4}-[\d:.T-]{14,26}Z\tstd(?:out|err)\t?|\d{4}-\d\d-\d\d [\d:]{8}\.\d{6}\+00:00(?=\S))/;
const TOOL_PREFIX = /^(?:##\[(?:error|warning|debug|group|command)\]|(?:[\w-]+[_-]\d+|[a-z][\w-]* ) +\|(?: |$))/;

/** Docker's json-file driver, and the exports of CloudWatch and Cloud Logging. */
function unwrapJson(line: Line): void {
  if (!/"(?:log|textPayload)": ?"/.test(line.text)) return;
  let entry: unknown;
  try {
    entry = JSON.parse(line.text);
  } catch {
    return;
  }
  const text = isFields(entry) ? (textAt(entry, "log") ?? textAt(entry, "textPayload")) : undefined;
  if (!isFields(entry) || text === undefined || "msg" in entry || "message" in entry) return;
  const labels = entry.kubernetes ?? (isFields(entry.resource) ? entry.resource.labels : undefined);
  const name = textAt(labels, "pod_name");
  line.text = text.trimEnd().replace(/\r?\n/g, " ");
  line.stamp = parseMoment(textAt(entry, "time") ?? textAt(entry, "timestamp"));
  line.container = textAt(labels, "container_name");
  line.code = true;
  if (name) line.subject = { kind: "Pod", name, namespace: textAt(labels, "namespace_name") };
}

/** A sentence may open with a pod's name too, so a prefix counts from where a log entry follows it. */
function tailedPrefixOf(text: string, known: Set<string>): RegExpExecArray | null {
  const found = TAILED_PREFIX.exec(text.slice(0, 300));
  if (!found) return null;
  const writer = `${found[2]} ${found[3]}`;
  if (!known.has(writer) && !startsLogEntry(text.slice(found[0].length))) return null;
  known.add(writer);
  return found;
}

/** Takes off what was put before a program's own line, keeping the time and pod that it names. `writers` gathers those of the lines so far. */
export function removePrefixes(line: Line, writers = new Set<string>()): void {
  const first = line.text[0] ?? " ";
  if (first === " ") return;
  const kubectl = first === "[" ? KUBECTL_PREFIX.exec(line.text) : null;
  const stern = !kubectl && (first >= "a" || first === "[") ? tailedPrefixOf(line.text, writers) : null;
  const [, namespace, name, container] = kubectl ?? stern ?? [];
  if (name) {
    line.subject = { kind: "Pod", name, ...(namespace && { namespace }) };
    line.container = container || undefined;
    line.text = line.text.slice((kubectl ?? stern)?.[0].length);
  }
  line.text = line.text.replace(CONSOLE_PREFIX, "");
  for (let stamp = STAMP.exec(line.text), left = 2; stamp && left > 0; stamp = STAMP.exec(line.text), left--) {
    line.stamp = parseMoment(stamp[1] ?? stamp[2]) ?? line.stamp;
    line.text = line.text.slice(stamp[0].length);
  }
  const own = line.text.replace(TOOL_PREFIX, "");
  if (own !== line.text) [line.text, line.code] = [own, true];
  if (line.text.startsWith('{"')) unwrapJson(line);
}

const TIME_ALONE = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d$/;
const FEWEST_TIMES_ALONE = 3;

/** Copied from a dashboard, a list of events has each time on a line of its own, above its message. */
export function joinTimesAlone(lines: Line[]): Line[] {
  const headsMessage = ({ text }: Line, at: number): boolean =>
    TIME_ALONE.test(text) && /^\S/.test(lines[at + 1]?.text ?? "") && !startsLogEntry(lines[at + 1]?.text ?? "");
  if (lines.filter(headsMessage).length < FEWEST_TIMES_ALONE) return lines;
  return lines.filter((line, at) => {
    if (!headsMessage(line, at)) return true;
    (lines[at + 1] as Line).stamp ??= parseMoment(line.text);
    return false;
  });
}

const CONTAINER_PREFIX = /^([a-z][a-z\d-]*)(?: |$)/;
const FEWEST_PREFIXED = 3;

/** In its box of logs, k9s puts the container's name before each line. `boxed` are the lines that had its border. */
export function removeContainerPrefixes(boxed: readonly Line[]): void {
  const filled = boxed.filter((line) => !isBlank(line));
  const names = filled.map(({ text }) => CONTAINER_PREFIX.exec(text)?.[1]);
  const [first] = names;
  if (!first || filled.length < FEWEST_PREFIXED) return;
  const isName = (name: string | undefined, at: number): boolean =>
    // A wrapped line has no prefix, and a table's cell is followed by padding.
    name === first && !/^ {2,}\S+ {2,}\S/.test(filled[at]?.text.slice(first.length) ?? "");
  const prefixed = filled.filter((_, at) => isName(names[at], at));
  if (prefixed.length * 3 < filled.length * 2) return;
  for (const line of prefixed) [line.text, line.container] = [line.text.slice(first.length + 1).trimEnd(), first];
}

const CRI_PIECE = /^\d{4}-\S+ (stdout|stderr) ([PF])(?: |$)/;

/** A runtime splits a long line, and tags all but its last piece with P. The other stream may write in between. */
export function joinPartialLines(lines: Line[]): Line[] {
  const open = new Map<string, Line>();
  return lines.filter((line) => {
    const [prefix, stream = "", tag] = (!line.sound && CRI_PIECE.exec(line.text)) || [];
    if (prefix === undefined) return true;
    const first = open.get(stream);
    if (first) [first.text, first.endLine] = [first.text + line.text.slice(prefix.length), line.line];
    if (tag === "P") open.set(stream, first ?? line);
    else open.delete(stream);
    return !first;
  });
}

export const NUMBERED = /^\s{0,8}(\d{1,7})(?:\t|: ?| ?[|│] ?| |$)/;

const isNumberAlone = (text = ""): boolean => /^\s*\d{1,7}$/.test(text);

/** A CI job's page puts each line's number on a line of its own. */
export const isLoneLineNumber = (text?: string, twoBelow?: string): boolean =>
  isNumberAlone(text) && isNumberAlone(twoBelow) && Number(twoBelow) === Number(text) + 1;

/** Numbers that count up line by line come from an editor, `cat -n` or a CI page, on the line or between lines. */
export function removeLineNumbers(lines: Line[], notices: Set<string>): Line[] {
  const numberOf = (line: Line | undefined): number => Number(NUMBERED.exec(line?.text ?? "")?.[1] ?? Number.NaN);
  // Under a heading such as `helm history`'s REVISION, the numbers are the table's first column.
  const isHeading = (line: Line | undefined): boolean =>
    /^\s*[A-Z]{2,}(?: {2}| *\t)\s*[A-Z]{2}[^a-z]*$/.test(line?.text ?? "");
  const dropped = new Set<Line | undefined>();
  for (let at = 0; at < lines.length; at++) {
    if (lines[at]?.sound) continue;
    const first = numberOf(lines[at]);
    if (Number.isNaN(first)) continue;
    if (isLoneLineNumber(lines[at]?.text, lines[at + 2]?.text)) {
      dropped.add(lines[at]).add(lines[at + 2]);
      continue;
    }
    let count = 1;
    // Folding leaves lines out, and their numbers with them.
    const linesOn = (): number => (lines[at + count]?.line ?? 0) - (lines[at]?.line ?? 0);
    while ([count, linesOn()].includes(numberOf(lines[at + count]) - first)) count++;
    const isWholePaste = at === 0 && first === 1 && lines.slice(count).every(isBlank);
    if (count < 3 && !(isWholePaste && (count > 1 || /^\s*1(\t|:| ?\|)/.test(lines[0]?.text ?? "")))) continue;
    if (isHeading(lines[at - 1])) {
      at += count - 1;
      continue;
    }
    for (const line of lines.slice(at, at + count)) line.text = line.text.replace(NUMBERED, "");
    notices.add("Line numbers were removed.");
    at += count - 1;
  }
  if (dropped.size === 0) return lines;
  notices.add("Line numbers were removed.");
  return lines.filter((line) => !dropped.has(line));
}
