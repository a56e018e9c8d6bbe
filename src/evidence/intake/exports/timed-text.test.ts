import fc from "fast-check";
import { expect, test } from "vitest";
import { TimedText } from "./timed-text.ts";

test("pieces come back whole and in order of time, in any script and however many there are", () => {
  const word = fc.oneof({ arbitrary: fc.constant("served"), weight: 300 }, fc.constantFrom("µs", "订单", "🙂"));
  fc.assert(
    fc.property(fc.array(word, { minLength: 150, maxLength: 700, size: "max" }), (words) => {
      const lines = words.map((one, at) => `${at} ${one}\n`);
      const text = new TimedText(10);
      for (let at = lines.length - 1; at >= 0; at--) text.add(lines[at], at);
      expect(new TextDecoder().decode(text.inOrder("", ""))).toBe(lines.join(""));
    }),
    { seed: 1, numRuns: 30 },
  );
});
