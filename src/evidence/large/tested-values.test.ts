import { expect, test } from "vitest";
import { TestedValues } from "./tested-values.ts";

/** Whether each later line fares as the first does, under a test that the captured value ends in 10. */
function faresAlike(capture: RegExp, first: string, ...later: string[]): boolean[] {
  const tested = new TestedValues(first, (line) => [
    { value: capture.exec(line.replaceAll("\\/", "/"))?.[1], passes: (value) => value?.endsWith("10") === true },
  ]);
  const outcomeOf = (line: string): number => {
    const bytes = new TextEncoder().encode(`before\n${line}\nafter`);
    return tested.outcomeOf(new DataView(bytes.buffer), "before\n".length, bytes.length - "\nafter".length);
  };
  return later.map((line) => outcomeOf(line) === outcomeOf(first));
}

test.each([
  ["between marks", /on (\S+):/, "7:01 µs on 10.0.0.10:53", "17:2 µs on 172.20.0.10:53", "7:01 µs on 10.0.0.11:53"],
  ["at the start", /^(\S+)/, "a-10 is down", "bb-10 is down", "a-11 is down"],
  ["at the end", /on (\S+)/, "on 110", "on 10", "on 11"],
  ["inside a word", /size=(\d+)/, "size=10Mi here", "size=210Mi here", "size=12Mi here"],
  ["that holds its closing mark", /at (\S+):53/, "at fd::10:53", "at fe::110:53", "at fd::11:53"],
  ["that stands twice", /to (\S+)/, "from 10 to 10", "from 110 to 210", "from 10 to 11"],
  ["that is escaped", /at (\S+)/, "at a\\/10", "at b\\/110", "at a\\/11"],
])("a value %s is tested in later lines", (_, capture, first, alike, otherwise) => {
  expect(faresAlike(capture, first, alike, otherwise)).toEqual([true, false]);
});
