import type { TestedValue } from "./sieve.ts";

const MOST_PLACES = 32;
const MOST_REMEMBERED = 20_000;
/** Lines of one shape have equally many of each of these. Dots are not among them, since a number may have any. */
const STEADY_MARK = /[^\w.\x7f-\uffff]/;

/** Between the `openings`th `open` mark of a line and the `closings`th `close` mark after that. */
type Bounds = { open: number; openings: number; close: number; closings: number };
type Test = (text: string) => boolean;
/** `outcomes` are by the hash of the value. */
type Place = Bounds & { tests: Test[]; outcomes: Map<number, number> };

const decoder = new TextDecoder();
const textIn = ({ buffer, byteOffset }: DataView, start: number, end: number): string =>
  decoder.decode(new Uint8Array(buffer, byteOffset + start, end - start));

const timesIn = (text: string, mark: string): number => text.split(mark).length - 1;
const mixed = (hash: number, verdict: number): number => Math.imul(hash ^ (verdict + 1), 0x9e3779b1);

/** Every place at which a value stands, since the rule does not say which it read. */
function placesOf({ value, passes }: TestedValue, line: string): [Bounds, Test][] {
  // It comes from another line or the command, so it is alike for all.
  if (!value) return [];
  const places: [Bounds, Test][] = [];
  for (let at = line.indexOf(value); at >= 0 && places.length < MOST_PLACES; at = line.indexOf(value, at + 1)) {
    let [start, end] = [at, at + value.length];
    while (start > 0 && !STEADY_MARK.test(line.charAt(start - 1))) start--;
    while (end < line.length && !STEADY_MARK.test(line.charAt(end))) end++;
    const [open = "\n", close = "\n"] = [line[start - 1], line[end]];
    const [before, after] = [line.slice(start, at), line.slice(at + value.length, end)];
    const trimmed = (text: string): string =>
      text.slice(text.startsWith(before) ? before.length : 0, text.length - (text.endsWith(after) ? after.length : 0));
    const bounds = {
      open: open.charCodeAt(0),
      openings: timesIn(line.slice(0, start), open),
      close: close.charCodeAt(0),
      closings: timesIn(value, close) + 1,
    };
    places.push([bounds, (text) => passes(trimmed(text))]);
  }
  return places;
}

/** Rules often test the same value, which then needs finding only once. */
function merged(found: readonly [Bounds, Test][]): Place[] {
  const places = new Map<string, Place>();
  for (const [bounds, test] of found) {
    const key = Object.values(bounds).join();
    const place = places.get(key) ?? { ...bounds, tests: [], outcomes: new Map<number, number>() };
    places.set(key, place);
    place.tests.push(test);
  }
  return [...places.values()];
}

/** The offset after a mark's `times`th occurrence. Far from it, four bytes are counted at once. */
function afterMarks(view: DataView, from: number, end: number, mark: number, times: number): number {
  const marks = Math.imul(mark, 0x01010101);
  let at = from;
  let left = times;
  for (; at + 4 <= end; at += 4) {
    const differences = view.getInt32(at, true) ^ marks;
    const zeros = ~(((differences & 0x7f7f7f7f) + 0x7f7f7f7f) | differences | 0x7f7f7f7f);
    const count = Math.imul(zeros >>> 7, 0x01010101) >>> 24;
    if (count >= left) break;
    left -= count;
  }
  for (; left > 0 && at < end; at++) if (view.getUint8(at) === mark) left--;
  return at;
}

function outcomeAt(place: Place, view: DataView, lineStart: number, lineEnd: number): number {
  const { close, outcomes } = place;
  const start = afterMarks(view, lineStart, lineEnd, place.open, place.openings);
  let end = start;
  let hash = 0;
  for (let left = place.closings; end < lineEnd; end++) {
    const byte = view.getUint8(end);
    if (byte === close && --left === 0) break;
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  let outcome = outcomes.get(hash);
  if (outcome === undefined) {
    const value = textIn(view, start, end);
    outcome = place.tests.reduce((sum, test) => mixed(sum, Number(test(value))), 0);
    if (outcomes.size < MOST_REMEMBERED) outcomes.set(hash, outcome);
  }
  return outcome;
}

/**
 * Tells how each line of one shape fares in the tests that rules make of its values. The first line shows where those
 * stand, so the rest need no matching, unless a value is hard to place.
 */
export class TestedValues {
  private readonly places: Place[] | undefined;

  constructor(
    firstLine: string,
    private readonly testedIn: (line: string) => TestedValue[],
  ) {
    const tested = testedIn(firstLine);
    const places = tested.flatMap((one) => placesOf(one, firstLine));
    const isEscaped = tested.some(({ value = "" }) => !firstLine.includes(value));
    this.places = isEscaped || places.length >= MOST_PLACES ? undefined : merged(places);
  }

  /** A number that is the same for lines that fare alike. */
  outcomeOf(view: DataView, start: number, end: number): number {
    let outcome = 0;
    if (this.places) for (const place of this.places) outcome = mixed(outcome, outcomeAt(place, view, start, end));
    else {
      const tested = this.testedIn(textIn(view, start, end));
      for (const { value, passes } of tested) outcome = mixed(outcome, Number(passes(value)));
    }
    return outcome;
  }
}
