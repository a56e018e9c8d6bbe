import fc from "fast-check";
import { expect, test } from "vitest";
import { asFile } from "./fixtures/as-file.ts";
import { SourceLines } from "./source-lines.ts";

const texts = fc.array(fc.stringMatching(/^[a-zµ订 ]{0,12}$/), { minLength: 1, maxLength: 70, size: "max" });

test.each([
  ["a text", (text) => text],
  ["a file", asFile],
])("finds in %s the same lines as splitting it does", (_, hold) => {
  fc.assert(
    fc.property(texts, fc.constantFrom("\n", "\r\n"), (rows, ending) => {
      const lines = new SourceLines(hold(rows.map((row) => row + ending).join("")));
      expect(lines.count).toBe(rows.length);
      expect([lines.textOf(0), lines.textOf(rows.length + 1)]).toEqual(["", ""]);
      rows.forEach((row, index) => {
        expect(lines.textOf(index + 1)).toBe(row);
        expect(lines.lineAt(lines.startOf(index + 1) + row.length)).toBe(index + 1);
      });
    }),
    { seed: 5 },
  );
});

test("a window is centred on its line, and shifts at the ends", () => {
  const lines = new SourceLines("row\n".repeat(100));
  const most = { lines: 11, characters: 1000 };
  expect(lines.around(50, most)).toEqual([45, 55]);
  expect(lines.around(2, most)).toEqual([1, 11]);
  expect(lines.around(500, most)).toEqual([90, 100]);
});

test("a window stops at its limit of characters, but always holds its own line", () => {
  const lines = new SourceLines(`a\n${"b".repeat(500)}\nc\n`);
  expect(lines.around(2, { lines: 10, characters: 100 })).toEqual([2, 2]);
  expect(lines.around(2, { lines: 10, characters: 100, longest: 50 })).toEqual([1, 3]);
});
