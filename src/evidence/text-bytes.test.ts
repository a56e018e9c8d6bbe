import fc from "fast-check";
import { expect, test } from "vitest";
import { asFile } from "./fixtures/as-file.ts";
import { TextBytes } from "./text-bytes.ts";

test("a file gives the bytes and line ends that it has, in whatever order they are asked for", () => {
  const lengths = fc.array(fc.oneof(fc.nat(40), fc.nat(50_000)), { minLength: 1, maxLength: 9 });
  const asked = fc.array(fc.tuple(fc.nat(120_000), fc.nat(30_000)), { minLength: 5 });
  fc.assert(
    fc.property(lengths, asked, (ofLines, ranges) => {
      const text = ofLines.map((length, at) => String(at).repeat(length)).join("\n");
      const bytes = new TextBytes(asFile(text));
      for (const [start, length] of ranges) {
        expect(bytes.endOfLine(start)).toBe(Math.min(text.length, text.indexOf("\n", start) >>> 0));
        expect(new TextDecoder().decode(bytes.between(start, start + length))).toBe(text.slice(start, start + length));
        expect(bytes.at(length)).toBe(text.charCodeAt(length) || 0);
      }
      expect(bytes.hasMoreLinesThan(4)).toBe(ofLines.length > 4);
    }),
    { seed: 1, numRuns: 100 },
  );
});
