import { dump } from "js-yaml";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { asFile } from "../../fixtures/as-file.ts";
import { fullBudget } from "../../limits.ts";
import { readEvidence } from "../../read.ts";
import { decode } from "../decode.ts";
import { filesOf } from "../intake.ts";
import { TEXT_OPENERS } from "../text-openers.ts";

const read = (content) => readEvidence([{ name: "a", content }], { openers: TEXT_OPENERS });

/** Newest first, as most stores list them. */
const ENTRIES = [
  { time: "2026-03-14T13:00:05.250Z", level: "error", text: 'ledger "7", gone' },
  { time: "2026-03-14T09:00:00.000Z", level: "info", text: "listening" },
].map((entry) => ({ ...entry, ms: Date.parse(entry.time) }));
const json = (value) => JSON.stringify(value, null, 2);
const jsonLines = (make) => ENTRIES.map((entry) => JSON.stringify(make(entry))).join("\n");
const csv = (make, options) => Papa.unparse(ENTRIES.map(make), options);
const labels = { namespace: "shop", pod: "api-0" };

const google = ({ time, level, text }) => ({
  insertId: "a",
  jsonPayload: { message: text },
  resource: { labels: { namespace_name: "shop", pod_name: "api-0" } },
  severity: level.toUpperCase(),
  timestamp: time,
});
const collected = ({ level, text }) => ({
  log: text,
  level,
  kubernetes: { namespace_name: "shop", pod_name: "api-0" },
});
const azure = ({ time, level, text }) => ({
  TimeGenerated: time,
  PodNamespace: "shop",
  PodName: "api-0",
  LogLevel: level,
  LogMessage: text,
});
const portal = (locale) => (entry) => {
  const { TimeGenerated, ...rest } = azure(entry);
  const style = { timeZone: "UTC", hour: "numeric", minute: "2-digit", second: "2-digit", fractionalSecondDigits: 3 };
  return { "TimeGenerated [UTC]": new Date(TimeGenerated).toLocaleDateString(locale, style), ...rest };
};
const splunk = ({ time, level, text }) => ({
  _raw: text,
  _time: time.replace("Z", "+0000"),
  "k8s.namespace.name": "shop",
  "k8s.pod.name": "api-0",
  severity: level,
});
const elastic = ({ time, level, text }) => ({
  "@timestamp": time,
  message: text,
  log: { level },
  kubernetes: { namespace: "shop", pod: { name: "api-0" } },
});

test.each(
  Object.entries({
    "Loki's API": json({
      data: {
        resultType: "streams",
        result: ENTRIES.map(({ ms, level, text }) => ({
          stream: { ...labels, level },
          values: [[`${ms}000000`, text]],
        })),
      },
    }),
    "logcli's lines": ENTRIES.map(
      ({ time, level, text }) => `${time} {level="${level}", namespace="shop", pod="api-0"} ${text}\n`,
    ).join(""),
    "logcli's JSON": jsonLines(({ time, level, text }) => ({
      labels: { ...labels, level },
      line: text,
      timestamp: time,
    })),
    "Grafana's JSON": json(
      ENTRIES.map(({ ms, level, text }) => ({ line: text, timestamp: `${ms}000000`, fields: { ...labels, level } })),
    ),
    "Cloud Logging's JSON": `$ gcloud logging read --format json\n${json(ENTRIES.map(google))}`,
    "gcloud's YAML": ENTRIES.map((entry) => `---\n${dump(google(entry))}`).join(""),
    "CloudWatch's events": json({
      events: ENTRIES.map((entry) => ({ timestamp: entry.ms, message: JSON.stringify(collected(entry)) })),
    }),
    "Logs Insights' API": json({
      results: ENTRIES.map((entry) => [
        { field: "@timestamp", value: entry.time.replace("T", " ").slice(0, -1) },
        { field: "@message", value: JSON.stringify(collected(entry)) },
      ]),
    }),
    "Logs Insights' JSON": json(ENTRIES.map((entry) => ({ "@timestamp": entry.time, "@message": collected(entry) }))),
    "Azure's API": json({
      tables: [
        {
          columns: Object.keys(azure(ENTRIES[0])).map((name) => ({ name })),
          rows: ENTRIES.map((entry) => Object.values(azure(entry))),
        },
      ],
    }),
    "Azure's portal in the US": `\ufeff${csv(portal("en-US"), { quotes: true })}`,
    "Azure's portal in Germany": `sep=;\r\n${csv(portal("de-DE"), { delimiter: ";" })}`,
    "Splunk's JSON": jsonLines((entry) => ({ preview: false, result: splunk(entry) })),
    "Splunk's CSV": csv(splunk),
    "Datadog's API": json({
      data: ENTRIES.map(({ time, level, text }) => ({
        type: "log",
        attributes: { timestamp: time, status: level, message: text, tags: ["kube_namespace:shop", "pod_name:api-0"] },
      })),
    }),
    "Elasticsearch's API": json({ hits: { hits: ENTRIES.map((entry) => ({ _source: elastic(entry) })) } }),
    "Kibana's CSV": csv(({ time, level, text }) => ({
      "@timestamp": `Mar 14, 2026 @ ${time.slice(11, -1)}`,
      "log.level": level,
      "kubernetes.namespace": "shop",
      "kubernetes.pod.name": "api-0",
      message: text,
    })),
  }),
)("%s gives its entries oldest first, with their time, level and pod", (_, content) => {
  const { sources, unread } = read(content);
  const subject = { kind: "Pod", namespace: "shop", name: "api-0" };
  expect(sources[0].passages.slice(-2)).toMatchObject([
    { text: "listening", subject, first: { ms: ENTRIES[1].ms } },
    { text: '[ERROR] ledger "7", gone', level: "error", subject, first: { ms: ENTRIES[0].ms } },
  ]);
  expect(unread).toEqual([]);
});

test("Grafana's text is turned round, and an entry of several lines stays in order", () => {
  const { text } = read(
    "Line limit: 1000\n\n\n2026-03-14 13:00:00.000\tpanic: no\n  at main\n2026-03-14 09:00:00.000\tup\n",
  ).sources[0];
  expect(text.replace(/^\S+\] /gm, "")).toContain("up\npanic: no\n  at main");
});

test.each([json(ENTRIES.map(google)), csv(splunk)])("an export is read within a ticket, and the rest stays", (body) => {
  const { text } = read(`Our logs:\n\`\`\`\n${body}\n\`\`\`\nThanks`).sources[0];
  expect(text).toMatch(/^Our logs:\n```\n.* listening\n.* gone\s+```\nThanks$/);
});

test("a structured entry keeps its other fields", () => {
  const entry = { ...google(ENTRIES[1]), jsonPayload: { message: "failed", error: "no such host", pid: 1 } };
  expect(read(json([entry])).sources[0].text).toContain('failed error="no such host"\n');
});

test("a date that could be read either way is read one way, and says so", () => {
  expect(read('time,message\n"03/04/2026, 10:00:00",up').notices.join()).toContain("day first");
});

test("an export that is cut short counts as not read in full", () => {
  expect(read(json(ENTRIES.map(google)).slice(0, -40)).unread).toEqual([expect.stringContaining("cut short")]);
});

test.each([
  jsonLines(({ time, level, text }) => ({ time, level, message: text })),
  json([{ apiVersion: "v1", kind: "Event", timestamp: ENTRIES[0].time, message: "no" }]),
  jsonLines(({ time, text }) => ({ "@level": "info", "@message": text, "@timestamp": time })),
  jsonLines(({ time, text }) => ({ timestamp: time, type: "log", line: "12", message: text })),
  "Hello, at the time of the message,\nit failed",
])("%j is no export, and keeps its lines", (content) => {
  expect(read(content).sources[0].text).toBe(content);
});

test.each([
  ["an indented list", (records) => json(records).replaceAll("\n", "\r\n")],
  ["JSON Lines", (records) => records.map((record) => JSON.stringify(record)).join("\n")],
  ["YAML", (records) => records.map((record) => `---\n${dump(record)}`).join("")],
])("a long export as %s loses no entry between its batches", (_, write) => {
  const texts = Array.from({ length: 2500 }, (__, at) => `order ${at} ${"sent },{ ".repeat(100)}on`);
  const records = texts.map((text, at) => google({ time: new Date(2e12 - at).toISOString(), level: "info", text }));
  const [{ text }] = read(write(records)).sources;
  expect(text.match(/order .*/g)).toEqual(texts.toReversed());
});

test.each([
  ["CSV", (entries) => `${Papa.unparse(entries)}\r\n`],
  [
    "CSV with a title, line feeds and a mark",
    (entries) => `\ufeffOur logs\n${Papa.unparse(entries, { newline: "\n" })}\n`,
  ],
  [
    "Grafana's text",
    (entries) => entries.map(({ time, message }) => `${Date.parse(time)}\t${time}\t${message}\n`).join(""),
  ],
])("a long export as %s keeps each entry of many lines whole, and what follows its fence", (_, write) => {
  const messages = Array.from(
    { length: 900 },
    (__, at) => `order ${at}${'\n  sent "µ",on'.repeat(at === 450 ? 60_000 : 99)}`,
  );
  const entries = messages.map((message, at) => ({ time: new Date(2e12 - at).toISOString(), message }));
  const written = messages
    .map((message, at) => message.replace(/^/gm, `${entries[at].time} `))
    .toReversed()
    .join("\n");
  const textOf = (pasted) =>
    [...filesOf({ name: "a", content: asFile(pasted) }, fullBudget(), { openers: TEXT_OPENERS })]
      .map(({ content }) => decode(content))
      .join();
  const thanks = "Thanks\n".repeat(50_000);
  expect(textOf(write(entries)).endsWith(`${written}\n`)).toBe(true);
  expect(
    textOf(`\`\`\`\n${write(entries).replace("\ufeff", "")}\`\`\`\n${thanks}`).endsWith(
      `${written}\n\`\`\`\n${thanks}`,
    ),
  ).toBe(true);
});

test("a later date that shows the month to come first settles the earlier ones too", () => {
  const { sources, notices } = read('time,message\n"03/04/2026, 10:00:00",up\n"03/14/2026, 10:00:00",down');
  expect(sources[0].text).toBe("[2026-03-04T10:00:00.000] up\n[2026-03-14T10:00:00.000] down\n");
  expect(notices.join()).not.toContain("first.");
});
