import { isFields } from "../../fields.ts";
import { startsLogEntry } from "../../messages/log-header.ts";
import type { Field } from "../../model.ts";
import { Embedded } from "../embedded.ts";
import type { Bytes, Part } from "../model.ts";
import { entryOf, isHeading, type Entry } from "./entry.ts";
import { takeRecords } from "./records.ts";
import { isStoresJson } from "./signs.ts";
import { TimedText } from "./timed-text.ts";
import { stampOf, TimeColumn } from "./times.ts";

const LEVELS: [names: RegExp, level: string][] = [
  [/^(?:crit|fatal|alert|emerg|panic)/i, "FATAL"],
  [/^err/i, "ERROR"],
  [/^warn/i, "WARNING"],
];

/** Stores give a level of "info" to whatever went to standard output, so only a worse one says anything. */
function levelOf(message: string, level = ""): string {
  const name = level && LEVELS.find(([names]) => names.test(level))?.[1];
  return name && !/^[\s{]/.test(message) && !startsLogEntry(message) ? `[${name}] ` : "";
}

const wordIn = (text = ""): string => (/^[\w.-]+$/.test(text) ? text : "");

/** As `kubectl logs --prefix` prints it, with the namespace too. */
const writerOf = ({ pod, namespace, container }: Entry): string =>
  wordIn(pod) && `[pod/${wordIn(namespace)}/${pod}/${wordIn(container)}] `;

/** An export's records, written as the lines of a log as they come. */
class WrittenLog {
  readonly lines: TimedText;
  readonly times: TimeColumn;
  hasLogEntry = false;
  hasObject = false;

  constructor(expectedBytes: number, isDayFirst?: boolean) {
    this.lines = new TimedText(expectedBytes);
    this.times = new TimeColumn(isDayFirst);
  }

  /** An entry whose message is not found is kept whole, so that nothing is lost. */
  readonly add = (record: Field): void => {
    const entry = isFields(record) ? entryOf(record) : {};
    if (isFields(record)) {
      this.hasObject ||= "apiVersion" in record;
      this.hasLogEntry ||= entry.message !== undefined && (entry.time !== undefined || isHeading(Object.keys(record)));
    }
    const message = entry.message ?? (typeof record === "string" ? record : JSON.stringify(record));
    const time = entry.time === undefined ? undefined : this.times.read(entry.time);
    const prefix = writerOf(entry) + stampOf(time);
    const said = message.trimEnd();
    const lines = said.includes("\n") ? said.replace(/\r?\n/g, `\n${prefix}`) : said;
    this.lines.add(`${prefix}${levelOf(message, entry.level)}${lines}\n`, time?.ms);
  };
}

function logOf(body: Iterable<string>, size: number, isDayFirst?: boolean): WrittenLog | undefined {
  const log = new WrittenLog(size, isDayFirst);
  if (!takeRecords(body, log.add)) return undefined;
  return log.times.isMisread ? logOf(body, size, log.times.seemsDayFirst) : log;
}

/** A log's prefixes take more room than a table's cells. */
const ROOM_TO_GROW = 1.5;

/** Writes an export of Loki, Cloud Logging, CloudWatch, Azure, Splunk, Datadog or Elasticsearch as a plain log. */
export function open(bytes: Bytes): Part[] | undefined {
  const embedded = new Embedded(bytes);
  const log = logOf(embedded.body, Math.ceil(ROOM_TO_GROW * bytes.length));
  if (!log) {
    const [text = ""] = embedded.body;
    if (!/^[[{]/.test(text) || !isStoresJson(text.slice(0, 8192))) return undefined;
    const unread = "looks like a log export, but is cut short or is not valid JSON. Its entries may be misread.";
    return [{ content: bytes, isFinal: true }, { unread }];
  }
  if (!log.hasLogEntry || log.hasObject) return undefined;

  const { lines, times } = log;
  const order = lines.hasTimes ? "were put in order of time" : "have no times, and were taken as oldest first";
  const notice = `The ${lines.count} entries of a log export ${order}. ${times.assumed}`.trimEnd();
  const parts: Part[] = [{ content: lines.inOrder(...embedded.around), notice, isFinal: true }];
  if (times.unread)
    parts.push({
      unread: `has times that were not understood, such as "${times.unread.slice(0, 40)}". Export them as ISO 8601.`,
    });
  return parts;
}
