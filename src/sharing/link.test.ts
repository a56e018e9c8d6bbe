import { deflateRawSync, inflateRawSync } from "node:zlib";
import { examples } from "virtual:examples";
import { knowledge } from "virtual:knowledge";
import { describe, expect, test } from "vitest";
import { chooseIncident } from "../diagnosis/choices.ts";
import { noChoices } from "../diagnosis/model.ts";
import { readEvidence } from "../evidence/read.ts";
import { openCaseFile, refusalOf, writeCaseFile } from "./case-file.ts";
import { handOver } from "../engine/hand-over.ts";
import { LONGEST_LINK, makeLink } from "./link.ts";
import { caseOf, reopen } from "../engine/case.ts";
import { openLink } from "./open-link.ts";
import { differsFromSent } from "./received.ts";

const today = Date.UTC(2026, 11, 1);
const base = "https://example.com/triage/";
const open = (content, choices) => caseOf(readEvidence([{ name: "paste", content }]), knowledge, today, choices);
const linkTo = (content, options = {}) => makeLink(open(content), knowledge, { base, ...options });
const crafted = (json) => `${base}#/shared/2/${deflateRawSync(json).toString("base64url")}`;
const fault = "E0301 10:00:00.000000       1 status.go:71] etcdserver: mvcc: database space exceeded";

test("every cause survives a link and a redacted case file", () => {
  const oneEach = new Map(examples.filter(({ kind }) => kind === "example").map((example) => [example.id, example]));
  const differing = [...oneEach.values()].flatMap(({ paste, path, line }) => {
    const sent = open(paste);
    const received = [
      openLink(makeLink(sent, knowledge, { base }).url),
      openCaseFile({ name: "case", content: [...writeCaseFile(sent, knowledge)].join("") }),
    ];
    return received
      .filter((one) => differsFromSent(one, reopen(one, knowledge, today).diagnosis))
      .map(({ from }) => `${path}:${line} ${from}`);
  });
  expect(differing).toEqual([]);
});

describe("a link", () => {
  const { url } = linkTo(fault);

  test("is raw-deflated JSON in base64url", () => {
    const [, packed] = url.split(`${base}#/shared/2/`);
    expect(JSON.parse(inflateRawSync(Buffer.from(packed, "base64url")).toString()).verdict.causes[0].id).toBe(
      "etcd.space-exceeded",
    );
  });

  test("keeps line numbers, stays within its limit and says what is left out, however much is added", () => {
    const noise = Array.from(
      { length: 30_000 },
      (_, n) => `I0301 09:00:00.000000       1 sync.go:88] item ${(n * 2654435761).toString(36)} synced`,
    );
    const more = noise.slice(0, 2000).map((_, index) => ({ source: "paste", line: index + 1 }));
    const link = linkTo([...noise, fault].join("\n"), { more });
    expect(link.url.length).toBeLessThanOrEqual(LONGEST_LINK);
    expect(link.leftOut.join(" ")).toMatch(/of 30001 lines.*do not fit/);
    expect(reopen(openLink(link.url), knowledge, today).diagnosis.causes[0].evidence[0]).toMatchObject({
      line: 30_001,
      text: fault,
    });
  });

  test("carries the choices, the chosen fix, its check, a note and the line that it points at", () => {
    const choices = {
      ...noChoices(),
      answers: [{ question: "a.b", answer: "c" }],
      done: ["a.b/c/d"],
      checks: { "a.b/c": "not-fixed" },
    };
    const progress = { cause: "a.b", fix: "c" };
    const options = { base, note: "Since Monday", progress, focus: { source: "paste", line: 1 } };
    const state = { choices, progress, notes: ["Since Monday"], date: "2026-12-01" };
    const sent = open(fault, choices);
    expect(openLink(makeLink(sent, knowledge, options).url)).toMatchObject({ ...state, focus: { line: 1 } });
    expect(
      openCaseFile({ name: "case", content: [...writeCaseFile(sent, knowledge, options)].join("") }),
    ).toMatchObject(state);
  });

  test("opens at the chosen incident, and keeps the steps of the other", () => {
    const row = (name) => `${name}-7d9f8c6b5-x2k4q   0/1     OOMKilled   7          20m`;
    const pods = `$ kubectl get pods -n shop\nNAME                     READY   STATUS      RESTARTS   AGE\n${row("quokka")}\n${row("numbat")}`;
    const first = open(pods, { ...noChoices(), done: ["a.b/c/d"], checks: { "a.b/c": "fixed" } });
    const [, second] = first.diagnosis.incidents;
    const sent = open(pods, chooseIncident(first.choices, first.diagnosis, second));
    const link = makeLink(sent, knowledge, { base });
    const { diagnosis, choices } = reopen(openLink(link.url), knowledge, today);
    const { standIn } = link.replacements.find(({ value }) => value === second.subject.name);
    expect(diagnosis.incidents.map(({ subject }) => subject.name)).toEqual([standIn, choices.others[0].incident.name]);
    expect(choices).toMatchObject({ done: [], others: [{ done: ["a.b/c/d"], checks: { "a.b/c": "fixed" } }] });
    expect(choices.checks).toBeUndefined();
  });

  test("holds no line beside the proof", () => {
    expect(linkTo(`$ date\nbefore\n${fault}\nafter`).content.sources[0].lines).toEqual([[3, fault]]);
  });

  test("that is shared again keeps its stand-ins apart, its notes, and that it is an excerpt", () => {
    const refused = (address, host) =>
      `Unable to connect to the server: dial tcp ${address}:443: i/o timeout (${host})`;
    const first = linkTo(`$ date\n$ date\n${refused("52.14.9.77", "quokka")}\n$ date\n`, { note: "First" });
    const added = reopen(openLink(first.url), knowledge, today, [
      { name: "more", content: refused("34.8.1.2", "numbat") },
    ]);
    const options = { base, note: "Second", more: [{ source: "more", line: 1 }] };
    const file = openCaseFile({ name: "case", content: [...writeCaseFile(added, knowledge, options)].join("") });
    for (const again of [openLink(makeLink(added, knowledge, options).url), file]) {
      const texts = again.inputs.map(({ content }) => content.trim()).sort();
      expect(texts).toEqual([refused("240.1.1.1", "hidden1"), refused("240.2.1.1", "hidden2")]);
      expect(again.notes).toEqual(["First", "Second"]);
      expect(again.excerpts).toContainEqual({ source: "paste", lines: [3], length: 4 });
    }
  });

  test.each([
    ["wrapped by mail", `Hi,\r\n> ${url.replace(/.{31}/g, "$&\r\n> ")}\r\nThanks`],
    ["in a sentence", `Have a look at ${url} and tell me.`],
    ["in Markdown", `[the diagnosis](${url.replaceAll("_", "\\_")})`],
    ["behind a mail filter", `https://filter.example.com/?url=${encodeURIComponent(url)}&data=05`],
  ])("opens %s", (_, text) => expect(openLink(text)).toEqual(openLink(url)));

  test("takes further evidence and can be shared again", () => {
    const added = reopen(openLink(url), knowledge, today, [
      { name: "more", content: "failed to run Kubelet: running with swap on is not supported, please disable swap!" },
    ]);
    const ids = openLink(makeLink(added, knowledge, { base }).url).verdict.causes.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(["etcd.space-exceeded", "node.swap-enabled"]));
  });

  test("keeps the sender's verdict when today's knowledge decides otherwise", () => {
    const later = {
      ...knowledge,
      version: "later",
      causes: knowledge.causes.filter(({ id }) => id !== "etcd.space-exceeded"),
    };
    const received = openLink(url);
    expect(received.verdict.causes[0].id).toBe("etcd.space-exceeded");
    expect(differsFromSent(received, reopen(received, later, today).diagnosis)).toBe(true);
  });

  test.each([")", ".", ">", "%29", "_", "--", "?utm=1", "|label]", "\u200b"])(
    "opens with %j added at its end",
    (tail) => {
      expect(openLink(url + tail)).toEqual(openLink(url));
    },
  );

  test.each([
    ["cut off", url.slice(0, -20), /cut off or damaged/],
    ["empty", `${base}#/shared/1/`, /cut off or damaged/],
    ["of another shape", crafted('{"verdict":"run this"}'), /cut off or damaged/],
    ["from a newer release", url.replace("/shared/2/", "/shared/3/"), /newer release/],
    ["a bomb", crafted(Buffer.alloc(50_000_000, " ")), /more than a link may hold/],
  ])("that is %s says so", (_, link, message) => expect(() => openLink(link)).toThrow(message));
});

describe("hand-over text", () => {
  const hostile = "``` {noformat} @everyone [x](https://example.com) <b> \x1b[2J\x07";
  const report = (format) =>
    handOver(
      format,
      linkTo(`${fault} ${hostile}`, { note: `\n${hostile}`, reveal: ["everyone", "noformat"] }),
      knowledge,
      { articles: {} },
      today,
    );

  test.each([
    ["markdown", /^````text\n[^]*?\n````$/gm],
    ["jira", /\{noformat\}[^]*?\{noformat\}/g],
  ])("as %s keeps pasted text inside its block", (format, block) => {
    expect(report(format)).toContain("@everyone");
    expect(report(format).replace(block, "")).not.toMatch(/@everyone|<b>|noformat|\[x\]/);
  });

  test("as plain text has no mention, link or terminal escape from the paste", () => {
    expect(report("plain").replace(base, "")).not.toMatch(/@everyone|https:\/\/|\x1b|\x07/);
  });
});

test.each([
  ['{"kubetriage":"case","format":1,"sour', /not valid JSON/],
  ['{"kubetriage":"case","format":3}', /newer release/],
  ['{"kubetriage":"case","format":1}', /damaged at date/],
])("the case file %s is refused with its reason", (content, message) => {
  expect(() => openCaseFile({ name: "case.json", content })).toThrow(message);
});

test("a case that is too large for a case file is told so", () => {
  const sized = (size) => refusalOf({ sources: [{ size }, { text: fault }] });
  expect(sized(399e6)).toBeUndefined();
  expect(sized(600e6)).toMatch(/400 MB at most, and this case has 601/);
});

describe("a long case file", () => {
  const log = `${'INFO served "订单" in 3 ms\\\n'.repeat(30_000)}INFO got correcthorse9battery\n${fault}\n`;
  const sent = caseOf(
    readEvidence([
      { name: "log", content: new TextEncoder().encode(log) },
      { name: "settings", content: "password=correcthorse9battery" },
    ]),
    knowledge,
    today,
  );

  test("is written in short parts, which hold every line", () => {
    const parts = [...writeCaseFile(sent, knowledge, { unredacted: true })];
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(log.length / 4);
    expect(openCaseFile({ name: "case", content: parts.join("") }).inputs[0].content).toBe(log);
  });

  test("loses a secret that only a later file gives away", () => {
    const [{ text }] = JSON.parse([...writeCaseFile(sent, knowledge)].join("")).sources;
    expect(text.split("\n").at(-3)).toBe("INFO got REDACTED");
  });

  test("is given up if a file changes between the search for secrets and their removal", () => {
    const [source] = sent.sources;
    let text = log;
    const changing = Object.defineProperty({ ...source }, "text", { get: () => text });
    const parts = writeCaseFile({ ...sent, sources: [{ ...source, name: "first" }, changing] }, knowledge);
    parts.next();
    text = `password=moved\n${log}`;
    expect(() => [...parts]).toThrow("log changed while it was being shared");
  });
});

test("a case file that escapes would make too long to open is stopped", () => {
  const sent = open(fault);
  const text = `${"\x01".repeat(999)}\n`.repeat(1000);
  const sources = Array.from({ length: 90 }, (_, at) => ({ ...sent.sources[0], name: `log ${at}`, text, size: 1e6 }));
  const large = { ...sent, sources: [...sent.sources, ...sources] };
  expect(refusalOf(large)).toBeUndefined();
  const parts = writeCaseFile(large, knowledge, { unredacted: true });
  expect(() => {
    while (!parts.next().done);
  }).toThrow("too long to open");
});
