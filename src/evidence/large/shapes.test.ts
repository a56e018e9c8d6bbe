import { expect, test } from "vitest";
import { routineLines } from "../../../e2e/bench/logs.ts";
import { controlPlaneLog, outageLog } from "../../../e2e/bench/other-logs.ts";
import { FORM_ROOM } from "./fixed-forms.ts";
import { lineHasher, type LineHashes } from "./line-hasher.ts";
import { findShapes } from "./shapes.ts";
import { Vocabulary } from "./vocabulary.ts";

const vocabulary = new Vocabulary(
  ["webhook", "kube*", ": 53", "10.96.", "x509", "mi", "6dae42f8", "6443"],
  "read-only\nkind secret\n",
);
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

function hashesOf(lines: readonly string[]): LineHashes[] {
  const hashes = { low: 0, high: 0, outline: 0, names: 0, words: 0 };
  const hash = lineHasher(encode(lines.join("\n") + "\n".repeat(FORM_ROOM)), vocabulary, hashes);
  let at = 0;
  return lines.map(() => {
    at = hash(at);
    return { ...hashes };
  });
}

test.each([
  ["a kubelet's log", routineLines("klog", 200_000, 1)],
  ["a JSON log", routineLines("json", 200_000, 1)],
  ["a control plane's log", controlPlaneLog(200_000, 1).split("\n")],
  ["an outage", outageLog(200_000, 1).split("\n")],
])("a line of %s, whole or cut, hashes the same whatever came before it", (_, whole) => {
  const lines = whole.flatMap((line, at) => (at % 7 === 0 && at > 300 ? [line, line.slice(0, at % 200)] : line));
  expect(hashesOf(lines)).toEqual(lines.flatMap((line) => hashesOf([line])));
});

const shapesIn = (...lines: string[]): number =>
  findShapes(encode(lines.map((line) => line.padEnd(line.length + FORM_ROOM)).join("\n")), vocabulary).firsts.length;

test.each([
  ['sync pod="shop/cart-api-5d4f8b7c9d-x2k7q"', 'sync pod="mail/relay-worker-oiu7ayeq1-abzoe"'],
  ["GET /api/v1/namespaces/shop/pods took 3ms", "GET /api/v1/namespaces/mail/services took 12ms"],
  ['{"namespace":"shop"}', '{"namespace":"mail"}'],
  ['latency="3.5ms" and "1.2s"', 'latency="650.7µs" and "12.25ms"'],
  ["cgroup /pod04add1ad-e295/x", "cgroup /pod9f0a7c2b-beef/x"],
  ["I0311 06:00:00.123456    2210 kubelet.go:24] up", "I0312 17:53:53.000001    7777 kubelet.go:24] up"],
  ['"ts":"2025-03-11T06:00:00.1Z" up', '"ts":"2025-04-12T17:53:53.123456Z" up'],
  ["uid 04add1ad-e295-4c0f-b53a-9f0a7c2b7d11 gone", "uid deadbeef-cafe-face-feed-abcdefabcdef gone"],
  [`id ${"0a".repeat(32)} gone`, `id ${"9f".repeat(16)}abc gone`],
])("%s has the shape of %s", (one, other) => expect(shapesIn(one, other)).toBe(1));

test.each([
  ["a word of the sentence", "the volume is full", "the volume is gone"],
  ["a known word", "calling policy-engine failed", "calling policy-webhook failed"],
  ["a known stem", "in /var/lib/docker", "in /var/lib/kubelet"],
  ["a known pair", "is read-write", "is read-only"],
  ["a known pair, with quotes", 'kind "role" is absent', 'kind "secret" is absent'],
  ["a known unit", "size=30ki", "size=30mi"],
  ["a flag", "FLAG: --audit-log", "FLAG: --audit-file"],
  ["a known number after a clock", "[at 06:00:00 8443 /api/v1] up", "[at 06:00:00 6443 /api/v1] up"],
  ["a level", "I0311 06:00:00.123456 1 a.go:24] up", "E0311 06:00:00.123456 1 a.go:24] up"],
  ["a caller", "I0311 06:00:00.123456 1 a.go:24] up", "I0311 06:00:00.123456 1 b.go:24] up"],
  ["a known id", "app 04add1ad-e295-4c0f-b53a-9f0a7c2b7d11", "app 6dae42f8-e295-4c0f-b53a-9f0a7c2b7d11"],
  [
    "a known word in a name laid out as an id",
    "deadbeef-cafe-face-feed-abcdefabcdef",
    "deadbeef-cafe-kube-feed-abcdefabcdef",
  ],
  ["the spaces of a header", "I0311 06:00:00.123456  1 a.go:24] up", "I0311 06:00:00.123456 11 a.go:24] up"],
  ["the dashes of an id", "id 04add1ad-e295-4c0f-b53a-9f0a7c2b7d11", `id ${"0a".repeat(32)}`],
  ["the colons of a clock", "at 06:00:00 up", "at 60000 up"],
  ["a key", '{"msg":1}', '{"err":1}'],
])("lines that differ in %s have different shapes", (_, one, other) => expect(shapesIn(one, other)).toBe(2));
