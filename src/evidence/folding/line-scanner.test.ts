import fc from "fast-check";
import { expect, test } from "vitest";
import { LineScanner } from "./line-scanner.ts";
import { TextBytes } from "../text-bytes.ts";

const encoder = new TextEncoder();

const findingsOf = (scanner) => ({
  text: scanner.text(),
  layout: scanner.layout,
  wording: scanner.wording,
  clock: scanner.clock,
  fields: scanner.fieldHashes.subarray(0, scanner.fieldCount).join(),
  words: scanner.wordCount,
  lastWord: scanner.words[scanner.wordCount - 3],
});

function scanned(text) {
  const bytes = encoder.encode(text);
  const scanner = new LineScanner(new TextBytes(bytes));
  const lines = [];
  for (let start = 0; start <= bytes.length; lines.push(findingsOf(scanner))) start = scanner.scanAt(start);
  return lines;
}

const piece = fc.constantFrom(
  "E0311 06:00:00.1",
  "1:",
  "KeyError",
  "xception",
  "E",
  "pod=a-1",
  "\\n",
  "\x1b[",
  "µs",
  " ",
);
const line = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));

test("a line is read alike wherever it stands, also across the end of a block", () => {
  fc.assert(
    fc.property(fc.integer({ min: 65_400, max: 65_540 }), fc.array(line, { minLength: 1 }), (length, lines) => {
      const alone = lines.map((one) => scanned(one)[0]);
      expect(scanned(["E".repeat(length), ...lines].join("\n")).slice(1)).toEqual(alone);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([40_000, 524_288, 600_000])("every word of a line of %i is read, and so is the next line", (count) => {
  const [short] = scanned("z");
  const [before, long, after] = scanned(`z\n${"a ".repeat(count - 1)}z\nz`);
  expect(long.words - short.words).toBe(3 * (count - 1));
  expect(long.lastWord).toBe(short.lastWord);
  expect([before, after]).toEqual([short, short]);
});

test.each(["debug", "INFO", "Warning", "error", "fatal", "panic", "failed", "exception", "KeyError"])(
  "%s gives a line a layout of its own",
  (word) => {
    const [grave, plain, other] = scanned(`it is ${word}\nit is served\nit is stored`);
    expect(plain.layout).toBe(other.layout);
    expect(grave.layout).not.toBe(plain.layout);
  },
);
