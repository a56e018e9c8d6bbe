import fc from "fast-check";
import { examples } from "virtual:examples";
import { knowledge } from "virtual:knowledge";
import { expect, test } from "vitest";
import { gistOf } from "../../e2e/bench/gist.ts";
import { routineLines } from "../../e2e/bench/logs.ts";
import { analyze } from "../facts/analyze.ts";
import { lineText } from "../facts/lines.ts";
import { foldingRulesOf } from "../facts/folding-rules.ts";
import { asFile } from "../evidence/fixtures/as-file.ts";
import { readEvidence } from "../evidence/read.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import { noChoices } from "../diagnosis/model.ts";
import { hashOf } from "../knowledge/hash.ts";
import { toOutput } from "./output.ts";

const ONE_IN = process.env.ALL_EXAMPLES ? 1 : 25;
const TODAY = Date.UTC(2025, 5, 1);
const rules = foldingRulesOf(knowledge);
const UNFOLDED = false;
const LOGS = { klog: routineLines("klog", 70_000, 1), json: routineLines("json", 70_000, 2) };

function read(lines, folding = rules, encode = (text) => new TextEncoder().encode(text)) {
  const evidence = readEvidence([{ name: "log", content: encode(lines.join("\n")) }], { folding });
  const analysis = analyze(evidence, knowledge, TODAY);
  return { source: evidence.sources[0], analysis, gist: gistOf(toOutput(diagnose(analysis, noChoices(), knowledge))) };
}

const entry = (message, second = 0) =>
  `E0311 07:00:${String(second % 60).padStart(2, "0")}.000000    2210 worker.go:7] ${message}`;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
/** The same words with other numbers: if the two are folded together, the paste itself is lost. */
const decoyOf = (paste) => paste.replace(/\b\d+\b(?![:-]\d\d\b)/g, (number) => "7".repeat(number.length));
/** The same, with one in three of the words that could be part of a name changed. */
function namesakeOf(paste, copy) {
  let count = copy;
  const namePart = /(?<=[-/_=:"])[a-z]+\b|\b[a-z]+(?=[-/])/g;
  return paste.replace(namePart, (word) => (count++ % 3 === 0 ? "zorbit" : word));
}
const EARLIER = {
  nothing: () => [],
  decoy: (paste) => times(7, () => decoyOf(paste)),
  namesake: (paste) => times(7, (copy) => namesakeOf(paste, copy)),
  itself: (paste) => times(7, () => paste),
};
const eachLine = (wrap) => (paste) =>
  paste
    .split("\n")
    .map((line, at) => wrap(line, `07:00:${String(at % 60).padStart(2, "0")}`))
    .join("\n");
const FORMS = {
  stamped: (paste) => `\n${eachLine((line, clock) => `2025-03-11T${clock}.123456789Z stderr F ${line}`)(paste)}`,
  journal: eachLine((line, clock) => `Mar 11 ${clock} node-1 agent[812]: ${line}`),
  json: eachLine((msg, clock) => JSON.stringify({ level: "error", ts: `2025-03-11T${clock}Z`, msg })),
  // Set apart, or the readers may take it for the rest of a wrapped entry.
  pasted: (paste) => `\n${paste}\n`,
  logged: (paste) => paste.split("\n").map(entry).join("\n"),
};

function planted(paste, { format, form, before, at }) {
  const lines = LOGS[format].toSpliced(at, 0, FORMS[form](paste));
  EARLIER[before](paste).forEach((text, index) => lines.splice(200 - index * 5, 0, FORMS[form](text)));
  return lines;
}

test("an example planted in a log gives what reading every line gives", () => {
  const planting = fc.record({
    format: fc.constantFrom("klog", "json"),
    form: fc.constantFrom(...Object.keys(FORMS)),
    before: fc.constantFrom(...Object.keys(EARLIER)),
    at: fc.integer({ min: 220, max: 280 }),
  });
  // Each example is its own seed, so that adding one changes no other's draw.
  const seedOf = (paste) => Number.parseInt(hashOf([paste]), 36) % 2 ** 31;
  const drawn = examples.map(({ paste }) => paste.trim()).filter((paste) => seedOf(paste) % ONE_IN === 0);
  const results = drawn.map((paste) => {
    const [{ format, form, before, at }] = fc.sample(fc.noBias(planting), { seed: seedOf(paste), numRuns: 1 });
    const lines = planted(paste, { format, form, before, at });
    const [folded, whole] = [read(lines), read(lines, UNFOLDED)];
    expect.soft(folded.gist, `${format} ${form} ${before}: ${paste}`).toEqual(whole.gist);
    return { isFolded: folded.source.passages.length < whole.source.passages.length, ...whole.gist };
  });
  expect(results.filter(({ isFolded }) => isFolded).length).toBeGreaterThan(drawn.length * 0.8);
  expect(results.filter(({ causes }) => causes.length > 0).length).toBeGreaterThan(drawn.length / 4);
}, 600_000);

test.each([
  ["journal", "decoy", "Mar 04 11:20:31 cp-1 kube-scheduler[2210]: Error: unknown flag: --leader-elct"],
  [
    "logged",
    "namesake",
    'Failed to pull image "hub.example.com/cart:2": Get "https://hub.example.com/v2/": context deadline exceeded',
  ],
  ["logged", "namesake", 'error: no matches for kind "ClusterIssuer" in version "cert-manager.io/v1alpha2"'],
  ["pasted", "namesake", "GET at: https://10.96.0.1/api/v1/namespaces/shop/pods/cart-0.\nMessage: Not Found."],
])("a %s message after its %s gives what reading every line gives: %s", (form, before, paste) => {
  const lines = planted(paste, { format: "json", form, before, at: 240 });
  expect(read(lines).gist).toEqual(read(lines, UNFOLDED).gist);
});

test.each([
  [
    "an address",
    (host) => `Get "https://${host}/api": dial tcp ${host}:443: i/o timeout`,
    "203.0.114.9",
    "203.0.113.123",
  ],
  ["a port", (port) => `dial tcp 10.0.0.4:${port}: connect: connection refused`, 7001, 2379],
  ["a tested value", (server) => `lookup db.shop.svc on ${server}:53: no such host`, "10.7.7.7", "8.8.8.8"],
])("a line that differs only in %s that a rule reads is not folded away", (_, message, usual, telling) => {
  const lines = times(401, (at) => entry(message(at === 300 ? telling : usual), at));
  const factsOf = ({ analysis }) => analysis.facts.map(({ id }) => id).sort();
  expect(factsOf(read(lines))).toEqual(factsOf(read(lines, UNFOLDED)));
  expect(factsOf(read(lines))).not.toEqual(factsOf(read(lines.toSpliced(300, 1))));
});

test.each([
  [
    "commands",
    "rbac.wrong-binding",
    "$ kubectl create clusterrolebinding exporter --clusterrole=view --serviceaccount=default:exporter",
    "$ kubectl logs -n metrics deploy/exporter",
    'pods is forbidden: User "system:serviceaccount:metrics:exporter" cannot list resource "pods" in API group "" at the cluster scope',
  ],
  ["events", "image.pull-timeout", 'Normal  Pulling    26m  kubelet  Pulling image "registry.example.com/ranker:7"'],
])("%s behind a log header are read, however many like them came before", (_, cause, ...paste) => {
  const copies = times(12, (copy) => namesakeOf(paste.join("\n"), copy).replace("26m", "2m"));
  const lines = [...copies, paste.join("\n")].flatMap((text) => [FORMS.logged(text), ...LOGS.klog.slice(0, 20)]);
  const { gist } = read(lines);
  expect(gist.causes.map(({ id }) => id)).toContain(cause);
  expect(gist).toEqual(read(lines, UNFOLDED).gist);
});

test("every row of a table in a CI job's log is read", () => {
  const row = (at) => `cart-5d4f8b7c9d-x${1000 + at}   ${at === 20 ? 0 : 1}/1     Running   0          25m`;
  const table = ["NAME                    READY   STATUS    RESTARTS   AGE", ...times(40, row)];
  const steps = times(300, (at) => `Step ${at} done`);
  const lines = [FORMS.stamped([...steps, ...table, "", ...steps].join("\n"))];
  const { gist, source } = read(lines);
  expect(source.objects).toHaveLength(40);
  expect(gist).toMatchObject({ outcome: "fault" });
  expect(gist).toEqual(read(lines, UNFOLDED).gist);
});

test("a rule that needs a typed command is tried on the entries below it", () => {
  const lines = ["> $ k logs web-0", ...times(300, (at) => `2025-03-11 07:00:00 INFO served request ${at}`)];
  const unknown = times(
    1100,
    (at) => `2025-03-11 07:00:01 INFO Job${String(at).replace(/\d/g, (digit) => "ghijklmnop"[digit])} done`,
  );
  const log = [...lines, ...unknown, "2025-03-11 07:00:02 INFO caught Exception in the ledger", ...lines.slice(1)];
  expect(read(log).analysis.facts.map(({ id }) => id)).toContain("container-log-has-own-error");
});

test("a fault's message about a rare workload is kept after a flood of it about another", () => {
  const crash = (pod, at) =>
    entry(`"Error syncing pod" err="CrashLoopBackOff: back-off 10s restarting failed container" pod="shop/${pod}"`, at);
  const flood = (from) => times(300, (at) => crash(`cart-5d4f8b7c9d-x${from + at}`, at));
  const { analysis, source } = read([...flood(1000), crash("till-5d4f8b7c9d-b8mzt", 0), ...flood(2000)]);
  expect(analysis.facts.map(({ subject }) => subject?.name)).toContain("till-5d4f8b7c9d-b8mzt");
  expect(source.passages.length).toBeLessThan(300);
});

test("a fault's message is not kept again for each mix of known words in it", () => {
  const words = [
    "leases",
    "csinodes",
    "tokenreview",
    "issuer",
    "tunnel",
    "jenkins",
    "traefik",
    "kafka",
    "ceph",
    "tiller",
  ];
  const lines = times(1000, (at) => {
    const path = [100, 10, 1].map((place) => words[Math.floor(at / place) % 10]).join("/");
    return entry(`Get "https://10.0.0.4/${path}": x509: certificate signed by unknown authority`, at);
  });
  const { source, gist } = read(lines);
  expect(source.passages.length).toBeLessThan(600);
  expect(source.passages.reduce((sum, { count }) => sum + count, 0)).toBe(1000);
  expect(gist.causes).toEqual(read(lines, UNFOLDED).gist.causes);
});

test("a fault is over when its pod's recovery stands in a flood of others", () => {
  const event = (pod, reason, message, at) =>
    entry(`"Event occurred" pod="shop/${pod}" reason="${reason}" message="${message}"`).replace(
      "07:00:00.000000",
      `07:00:00.${100_000 + at}`,
    );
  const placed = (pod, at) => event(pod, "Scheduled", `Successfully assigned shop/${pod} to node-1`, at);
  const lines = times(900, (at) => placed(`cart-5d4f8b7c9d-x${1000 + at}`, at));
  lines[700] = event("cart-5d4f8b7c9d-b8mzt", "FailedScheduling", "0/3 nodes are available: 3 Too many pods.", 700);
  const isOver = (log) => !!read(log).analysis.facts.find(({ id }) => id === "scheduler-found-no-node").history;
  expect(isOver(lines)).toBe(false);
  expect(isOver(lines.with(800, placed("cart-5d4f8b7c9d-b8mzt", 800)))).toBe(true);
});

test("a fault that repeats keeps its count, its times and each pod that it names", () => {
  const pods = ["web-5d4f8b7c9d-x2k7q", "web-5d4f8b7c9d-b8mzt", "web-5d4f8b7c9d-qq4wn"];
  const lines = times(600, (at) =>
    entry(
      `"Error syncing pod" err="CrashLoopBackOff: back-off ${at}s restarting failed container" pod="shop/${pods[Math.floor(at / 200)]}"`,
      at,
    ),
  );
  const summaryOf = ({ analysis }) =>
    analysis.facts.map(({ id, subject, first, last }) => [id, subject?.name, first.ms, last.ms]);
  const fast = read(lines);
  expect(summaryOf(fast)).toEqual(summaryOf(read(lines, UNFOLDED)));
  expect(new Set(fast.analysis.facts.flatMap(({ subject }) => subject?.name ?? []))).toEqual(new Set(pods));
  expect(fast.source.passages.length).toBeLessThan(16);
  expect(fast.source.passages.reduce((sum, { count }) => sum + count, 0)).toBe(600);
});

test.each([700, 1200, 20_000])(
  "%i nodes that recovered are history, and one among them that did not is not",
  (count) => {
    const event = (node, reason, at) =>
      `I0311 07:00:00.${100_000 + at} 1 event.go:389] "Event occurred" object="node-${node}" kind="Node" reason="${reason}" message="Node node-${node} status is now: ${reason}"`;
    const lines = ["NodeNotReady", "NodeReady"].flatMap((reason, half) =>
      times(count, (node) => event(node, reason, half * count + node)),
    );
    const stillDown = (log) =>
      read(log).analysis.facts.flatMap(({ id, history, subject }) =>
        id === "node-became-not-ready" && !history ? subject.name : [],
      );
    expect(stillDown(lines)).toEqual([]);
    expect(stillDown(lines.toSpliced(count + 600, 1))).toEqual(["node-600"]);
  },
);

test.each([
  (pod) => `$ kubectl logs ${pod}`,
  (pod) => `==== START logs for container app of pod shop/${pod} ====`,
  (pod) => `==> ${pod} <==`,
])("nothing is folded across the start of another log, and each log's last line is read", (start) => {
  const log = (pod) => [start(pod), ...times(300, (at) => entry(`the sprocket slipped ${at} times`, at))];
  const { passages } = read([...log("web-1"), ...log("web-2")]).source;
  const entries = passages.filter(({ kind }) => kind === "log");
  expect(entries.map(({ line, lastLine, count }) => [line, lastLine, count])).toEqual([
    [2, 300, 299],
    [301, undefined, 1],
    [303, 601, 299],
    [602, undefined, 1],
  ]);
});

test("a message's first and last time are true in a log that was merged out of order", () => {
  const lines = times(300, (at) => entry("the sprocket slipped", at === 100 ? 59 : at === 200 ? 1 : 30));
  const [{ first, last }] = read(lines).source.passages;
  expect(last.ms - first.ms).toBe(58_000);
});

test("a new cause at the end of a known stack trace is kept, with its whole trace", () => {
  const trace = (cause, at) => [
    `2025-03-11 07:00:00 ERROR Request ${at} was not served`,
    "java.lang.IllegalStateException: no order",
    ...times(at % 7, (depth) => `\tat com.example.Shop.step${depth}(Shop.java:${at})`),
    `Caused by: ${cause}: row ${at}`,
    "\t... 9 more",
  ];
  const traces = times(300, (at) => trace(at === 250 ? "com.example.LedgerException" : "java.io.EOFException", at));
  const { passages } = read(traces.flat()).source;
  expect(passages.find(({ text }) => text.includes("LedgerException")).text).toContain("Shop.java:250");
  expect(passages.length).toBeLessThan(20);
});

test("a stack of any length is folded, and a new cause at its end is kept", () => {
  const frames = (copy) => times(450, (at) => `\tat com.shop.Filter${at}.apply(Filter.java:${copy + at})`);
  const trace = (copy) => [entry("request failed", copy), "java.lang.IllegalStateException: chain", ...frames(copy)];
  const lines = [...times(40, trace).flat(), "Caused by: java.lang.OutOfMemoryError: Java heap space"];
  const { source, gist } = read(lines);
  expect(source.sifted.match(/^\tat /gm).length).toBeLessThan(2000);
  expect(source.sifted).toContain("Java heap space");
  expect(gist.causes).toEqual(read(lines, UNFOLDED).gist.causes);
});

test("JSON entries that jq indented are read and folded as they are on one line", () => {
  const record = (at, level, msg) => ({ ts: `2025-03-11T07:00:${10 + (at % 50)}Z`, level, msg, order: { id: at } });
  const records = [
    ...times(300, (at) => record(at, "info", "could not find a coupon")),
    record(48, "error", "the ledger does not add up"),
    record(49, "error", "open /data/ledger.db: permission denied"),
  ];
  const [compact, indented] = [0, 2].map((indent) =>
    read([...records.map((one) => JSON.stringify(one, null, indent)), ""]),
  );
  const summaryOf = ({ source }) => source.passages.map(({ level, count, first }) => [level, count, first.ms]);
  expect(summaryOf(indented)).toEqual(summaryOf(compact));
  expect(indented.source.passages.length).toBeLessThan(5);
  expect(indented.gist.causes.map(({ id }) => id)).toEqual(compact.gist.causes.map(({ id }) => id));
  expect(indented.analysis.errors[0].line.text).toBe('  "msg": "the ledger does not add up",');
});

test("a log that is escaped in one string is not healthy for a harmless line in it", () => {
  const logs = [...LOGS.klog, entry("the ledger does not add up")].join("\n");
  expect(logs).toContain("Nameserver limits exceeded");
  expect(read([JSON.stringify({ exitCode: 0, logs })]).gist).toMatchObject({ outcome: read([logs]).gist.outcome });
  expect(read([`result=${JSON.stringify(logs)}`]).gist.outcome).not.toBe("healthy");
});

test("a dump of goroutines is folded", () => {
  const goroutine = (at) => [`goroutine ${at} [select]:`, `main.wait(0xc000${at})`, "\t/src/main.go:40 +0x1d", ""];
  const { source } = read(times(5000, goroutine).flat());
  expect(source.sifted.match(/^goroutine/gm).length).toBeLessThan(200);
});

test("a long manifest that is indented under a sentence is read whole", () => {
  const pod = (at) => ["---", "apiVersion: v1", "kind: Pod", "metadata:", `  name: cart-${at}`, "spec: {}"];
  const lines = ["These are our pods:", "", ...times(200, pod).flatMap((rows) => rows.map((row) => `    ${row}`))];
  expect(read(lines).source.objects).toHaveLength(200);
});

test("an unknown error, its stack, the version and the platform are found late in a log", () => {
  const late = [
    'I0311 07:00:00.000000    2210 server.go:4] "Started" kubeletVersion="v1.30.4-eks-a737599"',
    entry("the sprocket came loose"),
    "\tsprocket.Turn(0xc000123456)",
  ];
  const { source, analysis } = read(LOGS.klog.toSpliced(250, 0, ...late));
  expect(source.context).toMatchObject({ version: { value: "1.30.4" }, platform: { value: "eks", line: 251 } });
  expect(source.passages.find(({ line }) => line === 252)).toMatchObject({ endLine: 253, component: "kubelet" });
  expect(analysis.errors.map(({ line }) => line.line)).toContain(252);
});

test.each([
  ["a string", (text) => text],
  ["UTF-8", (text) => new TextEncoder().encode(text)],
  ["UTF-16 with CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
])("lines that were left out of %s can still be shown", (_, encode) => {
  const { source } = read(LOGS.klog, rules, encode);
  expect(source.sifted.length).toBeLessThan(source.text.length);
  expect(LOGS.klog.map((_line, at) => lineText(source, at + 1))).toEqual(LOGS.klog);
});

test("the entries after an empty line keep the component that only some of them name", () => {
  const lines = [...LOGS.json.slice(0, 250), "", ...LOGS.json.slice(250)];
  const { passages } = read(lines).source;
  expect(passages.at(-1).line).toBe(lines.length);
  expect([...new Set(passages.map(({ component }) => component))]).toEqual(["kubelet"]);
});

test.each([53, 443, 5432])("each pod keeps its own error about port %i, after another's like it", (port) => {
  const failure = (pod, to) => `[pod/web-${pod}/app] ${entry(`dial tcp 10.0.0.9:${to}: connect: connection refused`)}`;
  const routine = times(300, (at) => `[pod/web-0/app] I0311 07:00:00.000000    2210 worker.go:9] served ${at}`);
  const { passages } = read([
    failure(0, 7777),
    ...routine,
    ...[1, 2, 3].map((pod) => failure(pod, port)),
    ...routine,
  ]).source;
  const failed = passages.filter(({ text }) => text.includes(`:${port}:`));
  expect(failed.map(({ subject }) => subject.name)).toEqual(["web-1", "web-2", "web-3"]);
});

test("what is kept of a log does not turn on which logs were read before it", () => {
  const logOf = (suffixOf) =>
    times(300, (at) =>
      entry(`"Probe failed" probeType="Liveness" note="a-${suffixOf(at)}" pod="shop/a-${at % 2}"`, at),
    );
  const [one, other] = [logOf(() => 0), logOf((at) => 100 + at)];
  const linesKept = (...logs) => {
    const folding = foldingRulesOf({ ...knowledge });
    return logs.map((log) => read(log, folding).source.passages.map(({ line }) => line)).at(-1);
  };
  expect(linesKept(one, other)).toEqual(linesKept(other));
  expect(linesKept(other, one)).toEqual(linesKept(one));
});

test.each(["", "\ufeff"])("a log that is read from its file in stretches gives what it does in memory: %j", (mark) => {
  const indented = (stack) => JSON.stringify({ level: "error", msg: "µ failed", stack }, null, 2);
  const lines = [
    indented(""),
    ...routineLines("klog", 600_000, 3),
    entry(`x509: certificate signed by unknown authority ${"long ".repeat(60_000)}`),
    ...times(900, (at) => indented("at main ".repeat(at))),
    "kind: Pod\nmetadata:\n  name: last",
  ];
  const [held, streamed] = [read(lines), read(lines, rules, (text) => asFile(mark + text))];
  expect(streamed.source.passages).toEqual(held.source.passages);
  expect(streamed.source.objects).toMatchObject([{ name: "last" }]);
  expect(lineText(streamed.source, 1000)).toBe(lines[995]);
});
