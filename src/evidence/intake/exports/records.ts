import { loadAll } from "js-yaml";
import Papa from "papaparse";
import { fieldsAt, isFields, listAt, textAt } from "../../fields.ts";
import type { Field, Fields } from "../../model.ts";
import { isHeading } from "./entry.ts";
import { GCLOUD_YAML, PRINTED_EXPORT } from "./signs.ts";

/** Where each store's API puts its entries. */
const LISTS = [
  ["entries"], // Cloud Logging
  ["events"], // CloudWatch: get-log-events, filter-log-events
  ["logEvents"], // CloudWatch subscriptions
  ["results"], // Splunk, and CloudWatch's get-query-results
  ["records"], // Azure's resource logs
  ["logs"], // Datadog, version 1
  ["data"], // Datadog, version 2
  ["hits", "hits"], // Elasticsearch and OpenSearch
  ["rawResponse", "hits", "hits"], // Kibana's inspector
];

const lokiRecords = (stream: Field): Fields[] =>
  listAt(stream, "values").map((value) => {
    const [timestamp, line] = Array.isArray(value) ? value : [];
    return { labels: fieldsAt(stream, "stream"), timestamp, line };
  });

/** Of two columns with one heading, the first that has a value counts. */
function recordOf(headings: readonly string[], cells: readonly Field[]): Fields {
  const record: Fields = {};
  for (let at = 0; at < headings.length; at++) record[headings[at] as string] ||= cells[at];
  return record;
}

/** Azure's query API, and Splunk's `json_rows`. */
function tableRecords(table: Field): Fields[] {
  const columns = [...listAt(table, "columns"), ...listAt(table, "fields")];
  const names = columns.map((column) => (typeof column === "string" ? column : (textAt(column, "name") ?? "")));
  return listAt(table, "rows").map((row) => recordOf(names, Array.isArray(row) ? row : []));
}

/** A row of Logs Insights is a list of fields and values. */
const insightsRecord = (row: Field[]): Fields =>
  Object.fromEntries(row.map((cell) => [textAt(cell, "field") ?? "", textAt(cell, "value")]));

function recordsIn(value: Field): Field[] {
  if (Array.isArray(value)) return value;
  if (textAt(value, "data", "resultType") === "streams") return listAt(value, "data", "result").flatMap(lokiRecords);
  const tables = [value, ...listAt(value, "tables")].flatMap(tableRecords);
  if (tables.length > 0) return tables;
  const list = LISTS.map((path) => listAt(value, ...path)).find(({ length }) => length > 0);
  return list?.map((entry) => (Array.isArray(entry) ? insightsRecord(entry) : entry)) ?? [value];
}

function parsed(text: string): Field | undefined {
  try {
    return JSON.parse(text) as Field;
  } catch {
    return undefined;
  }
}

type Take = (record: Field) => void;

/** The text of an export, in stretches of whole lines. */
type Body = Iterable<string>;

/** Cuts a text where each stretch last has `between`, which belongs to neither batch. */
function* batchesOf(body: Body, between: string): Generator<{ text: string; isLast: boolean }> {
  let waiting = "";
  for (const stretch of body) {
    const cut = stretch.lastIndexOf(between);
    if (cut >= 0) yield { text: waiting + stretch.slice(0, cut), isLast: false };
    waiting = cut < 0 ? waiting + stretch : stretch.slice(cut + between.length);
  }
  yield { text: waiting, isLast: true };
}

/** An indented list, as gcloud and az print it, can be cut between any two of its entries. */
function takeIndentedList(body: Body, indent: string, take: Take): boolean {
  let opening = "";
  for (const { text, isLast } of batchesOf(body, `${indent}},${indent}{`)) {
    const records = parsed(`${opening}${text}${isLast ? "" : "}]"}`);
    if (!Array.isArray(records)) return false;
    records.forEach(take);
    opening = "[{";
  }
  return true;
}

/** One document a line. A line that is not JSON stays a string, unless it is the first. */
function takeJsonLines(body: Body, take: Take): boolean {
  let isFirst = true;
  for (const stretch of body)
    for (const line of stretch.split("\n")) {
      if (line.trim() === "") continue;
      const value = parsed(line);
      if (isFirst && value === undefined) return false;
      isFirst = false;
      recordsIn(value ?? line).forEach(take);
    }
  return true;
}

function takeJson(body: Body, head: string, take: Take): boolean {
  const indent = /^\[(\r?\n[ \t]+)\{/.exec(head)?.[1];
  if (indent) return takeIndentedList(body, indent, take);
  if (takeJsonLines(body, take)) return true;
  const whole = parsed([...body].join(""));
  if (whole !== undefined) recordsIn(whole).forEach(take);
  return whole !== undefined;
}

/** The last row of a stretch may go on in the next, so it is parsed again with that. */
function takeRows(body: Body, skipped: number, delimiter: string, takeRow: (cells: string[]) => void): void {
  let newline: Papa.ParseConfig["newline"];
  let last: string[] | undefined;
  const parse = (text: string): string => {
    let [start, end] = [0, 0];
    last = undefined;
    const step = ({ data, meta }: Papa.ParseStepResult<string[]>): void => {
      if (last) takeRow(last);
      last = data;
      start = end;
      end = meta.cursor;
      newline = meta.linebreak as typeof newline;
    };
    // In fast mode, it splits a table with no quotes into all its rows first.
    Papa.parse<string[]>(text, { delimiter, newline, fastMode: false, step });
    return text.slice(start);
  };
  let [waiting, unended, from] = ["", 0, skipped];
  for (const stretch of body) {
    waiting += stretch.slice(from);
    from = 0;
    // A quote that never closes would have all that follows it parsed again for each stretch.
    if (waiting.length >= 2 * unended) unended = (waiting = parse(waiting)).length;
  }
  parse(waiting);
  if (last) takeRow(last);
}

/** A title or a `sep=` line may stand above the heading. */
function takeCsv(body: Body, head: string, take: Take): boolean {
  for (const line of head.split(/\r?\n|\r/, 6)) {
    const delimiter = [",", ";", "\t"].find((one) =>
      isHeading(Papa.parse<string[]>(line, { delimiter: one }).data[0] ?? []),
    );
    if (!delimiter) continue;
    let headings: string[] | undefined;
    // Papa's own records take as long to make as the table takes to parse.
    takeRows(body, head.indexOf(line), delimiter, (cells) => {
      if (!headings) headings = cells;
      else if (cells.some((cell) => cell.trim() !== "")) take(recordOf(headings, cells));
    });
    return true;
  }
  return false;
}

const PRINTED_ENTRY = /^(?:\d{13}\t)?(\d{4}-\d\d-\d\d[T ][\w:.+-]+)(?:\t| \{(.*?)\} +)([^]*)/;

/** An entry may go on for several lines, and so into the next stretch. */
function* printedEntriesOf(body: Body): Generator<string> {
  let waiting = "";
  for (const stretch of body) {
    const [rest, ...entries] = stretch.split(/^(?=(?:\d{13}\t)?\d{4}-\S+(?: [\d:.]+)?(?:\t| \{))/m);
    waiting += rest;
    for (const entry of entries) {
      yield waiting;
      waiting = entry;
    }
  }
  yield waiting;
}

/** Grafana's text and logcli's. Grafana's own notes come first. */
function takePrinted(body: Body, take: Take): boolean {
  for (const entry of printedEntriesOf(body)) {
    const [, timestamp, labels = "", line] = PRINTED_ENTRY.exec(entry) ?? [];
    const pairs = [...labels.matchAll(/(\w+)="([^"]*)"/g)].map(([, name = "", value]) => [name, value] as const);
    take(line === undefined ? entry : { timestamp, line, labels: Object.fromEntries(pairs) });
  }
  return true;
}

function takeYaml(body: Body, take: Take): boolean {
  try {
    for (const { text } of batchesOf(body, "\n---")) (loadAll(text) as Field[]).filter(isFields).forEach(take);
    return true;
  } catch {
    return false;
  }
}

/** Hands over the entries of an export in JSON, JSON Lines, CSV or gcloud's YAML, and tells whether it parsed as one. */
export function takeRecords(body: Body, take: Take): boolean {
  const [head = ""] = body;
  if (/^[[{]/.test(head)) return takeJson(body, head, take);
  if (PRINTED_EXPORT.test(head)) return takePrinted(body, take);
  return GCLOUD_YAML.test(head) ? takeYaml(body, take) : takeCsv(body, head, take);
}
