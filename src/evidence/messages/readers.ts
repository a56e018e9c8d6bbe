import { parseCommand, typedCommand } from "../command.ts";
import { componentNamed } from "../components.ts";
import { isClusterWide } from "../kinds.ts";
import { DUMP_MARKER, endsWithMarker } from "../layouts/sections.ts";
import type { Passage, Subject } from "../model.ts";
import { addPassage, type Reader, type Reading } from "../reading.ts";
import { unescape } from "../repair/characters.ts";
import { isBlank, lastLineOf, type Line } from "../repair/line.ts";
import { gatherMessage, startsSomethingElse } from "./continuation.ts";
import { isEventHeading, parseEventRow } from "./event-row.ts";
import { PHP_PLACE } from "./failure-chain.ts";
import { KLOG, NATIVE_ABORT } from "./levels.ts";
import { readSpeaker, startsLogEntry, timeOfLine } from "./log-header.ts";
import { onlyMentions } from "./mention.ts";
import { addProse, isProse } from "./prose.ts";

const KUBECTL_ERROR =
  /^(?:Error from server|Unable to connect to the server|The connection to the server (?!was lost))/;
const ERROR_MARK = /^(?:\[[A-Z][\w\\]*Exception\]$|(?:\[|\*{3} |\d{10}: )?error\b|err: |[❌⨯] )/i;
const HELM_ERROR = /^Error: (?:INSTALLATION|UPGRADE) FAILED/;

/** `cluster-info dump` marks each container's log, which says as much as a typed `kubectl logs`. */
export function dumpedCommand(text: string): string | undefined {
  const [, edge, container, namespace, pod] = DUMP_MARKER.exec(text) ?? [];
  return edge === "START" ? `kubectl logs ${pod} -n ${namespace} -c ${container}` : undefined;
}

export const readDumpMarker: Reader = (reading, at, line) => {
  const { text } = line;
  if (endsWithMarker(text)) {
    const last = { ...line, text: text.slice(0, text.lastIndexOf("==== END")) };
    readMessage({ ...reading, lines: [last] }, 0, last);
  } else if (!DUMP_MARKER.test(text)) return undefined;
  const typed = dumpedCommand(text);
  reading.command = typed === undefined ? undefined : parseCommand(typed);
  return at + 1;
};

export const readCommand: Reader = (reading, at, line) => {
  let typed = typedCommand(line.text);
  if (typed === undefined) return undefined;
  let last = line;
  let end = at + 1;
  for (let next = reading.lines[end]; next && typed.endsWith("\\") && !isBlank(next); next = reading.lines[++end]) {
    typed = `${typed.slice(0, -1)} ${next.text.trim()}`;
    last = next;
  }
  reading.described = undefined;
  reading.command = typed ? parseCommand(typed) : undefined;
  if (reading.command) addPassage(reading, "command", reading.command.text, line.line, { endLine: lastLineOf(last) });
  return end;
};

function inNamespace(subject: Subject | undefined, namespace: string | undefined): Subject | undefined {
  return subject && namespace && !isClusterWide(subject.kind) ? { namespace, ...subject } : subject;
}

function describedByCommand({ command }: Reading): Subject | undefined {
  return command?.verb === "describe" && command.kind ? { kind: command.kind, name: command.name ?? "" } : undefined;
}

export const readEvent: Reader = (reading, at, line) => {
  if (isEventHeading(line.text)) return at + 1;
  const row = parseEventRow(line.text);
  if (!row) return undefined;
  const { reason, message, namespace, ...details } = row;
  const { rest, end, last } = gatherMessage(reading.lines, at, line, true);
  const subject = row.subject ?? reading.described ?? describedByCommand(reading);
  addPassage(reading, "event", unescape(`${reason}: ${message}${rest}`), line.line, {
    ...details,
    endLine: lastLineOf(last),
    subject: subject?.name ? inNamespace(subject, namespace ?? reading.command?.namespace) : undefined,
  });
  return end;
};

function outputLevel(text: string): Passage["level"] {
  if (/^(?:fatal|panic)\b/i.test(text) || NATIVE_ABORT.test(text)) return "fatal";
  if (ERROR_MARK.test(text) || PHP_PLACE.test(text) || KUBECTL_ERROR.test(text)) return "error";
  if (text.startsWith("Info: ")) return "info";
  return /^\[?warning\b/i.test(text) ? "warning" : undefined;
}

/** The kubelet prints a container's whole spec before it says why the start failed. Rules would match its paths and names. */
const withoutContainerSpec = (text: string): string =>
  text.includes("&Container{") ? text.replace(/&Container\{Name:([\w-]+),.*\} start failed/s, "$1 start failed") : text;

/** A log entry or any other output: it takes whatever it is given. */
export const readMessage = (reading: Reading, at: number, line: Line): number => {
  const { rest, end, last } = gatherMessage(reading.lines, at, line);
  const { command } = reading;
  const start = line.text.trim();
  const hasHeader = startsLogEntry(start);
  const header = hasHeader ? readSpeaker(start) : { level: outputLevel(start) };
  const tool = KUBECTL_ERROR.test(start) ? "kubectl" : HELM_ERROR.test(start) ? "helm" : undefined;
  const subject = line.subject ?? (tool ? undefined : command?.subject);
  const time = timeOfLine(line, hasHeader);
  const above = reading.passages.at(-1);
  // A program's last words, such as "Error: …", have no header.
  const logger = above?.kind === "log" && above.endLine === line.line - 1 && !hasHeader ? above.component : undefined;
  // Helm gives its own errors no time, so such an entry is a pod's. Its client library's are in klog's form.
  const isOfPod =
    command?.component === "helm" &&
    !!time &&
    (header.level === "error" || header.level === "fatal") &&
    !KLOG.test(start);
  const typedTool = isOfPod ? undefined : command?.component;
  const kind = hasHeader || line.stamp ? "log" : onlyMentions(start) ? "guess" : "output";
  addPassage(reading, kind, withoutContainerSpec(unescape(start + rest)), line.line, {
    endLine: lastLineOf(last),
    level: header.level,
    component: tool ?? header.component ?? logger ?? (line.subject ? componentNamed(line.subject.name) : typedTool),
    subject,
    container: line.container ?? (subject && command?.container),
    first: time,
    last: time,
    isVerbatim: line.code,
  });
  // Helm ends with its error, so what stands apart below it is another program's.
  if (tool === "helm" && isBlank(reading.lines[end])) reading.command = undefined;
  return end;
};

export const readLogEntry: Reader = (reading, at, line) =>
  startsLogEntry(line.text) ? readMessage(reading, at, line) : undefined;

export const readProse: Reader = (reading, at, line) => {
  const followsOutput = reading.command?.showsLog && !isBlank(reading.lines[at - 1]);
  if (line.code || line.stamp || followsOutput || !isProse(line.text)) return undefined;
  let text = line.text.trim();
  let last = line;
  let end = at + 1;
  // Mail wraps sentences.
  for (let next = reading.lines[end]; next && end < at + 20; next = reading.lines[++end]) {
    const isWrapped = last.text.length > 55 && !/[.?!:]$/.test(last.text) && /^[a-z]/.test(next.text);
    if (!isWrapped || next.code || /^[\w.-]+:/.test(next.text) || startsSomethingElse(next.text)) break;
    text += ` ${next.text}`;
    last = next;
  }
  addProse(reading, text, line.line, lastLineOf(last));
  return end;
};
