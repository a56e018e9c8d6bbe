import type { Line } from "../repair/line.ts";
import { isManifestDump } from "./manifest-dump.ts";
import { Selection } from "./selection.ts";
import { findShapes } from "./shapes.ts";
import type { Sieve } from "./sieve.ts";
import { withStandIns } from "./stand-ins.ts";
import { traitsOf, type ShapedText } from "./traits.ts";

export type Sifted = {
  /** In order, unrepaired and with their true numbers. A line that stands for others says so in `repeats`. */
  lines: Line[];
  /** The text with every other line emptied. */
  text: string;
  /** The numbers of the lines that follow the kept line before them with only log messages left out between. */
  resumed: Set<number>;
};

const NOTICES = [
  ["error", "It has very many different errors. All were tried against the rules, but not all are listed."],
  ["headed", "It holds very many tables or objects behind time stamps. Of the later ones, only new rows were read."],
  ["renamed", "Its faults name very many objects. Some are counted with the first that had the same message."],
] as const;

/** Counts each line that was left out towards a kept one of its shape, and if there is one, of its names or words. */
function foldInto(lines: Map<number, Line>, text: ShapedText, { kept, startsUnit }: Selection): void {
  const { lineCount, shapeOf, namesOf, wordsOf, traits } = text;
  const statesFacts = Uint8Array.from(traits, ({ interest }) => Number(interest.matches === "fact"));
  const ofShape = new Int32Array(traits.length).fill(-1);
  const ofPair = new Map<number, number>();
  const ofNames = new Map<number, number>();
  const keyOf = (shape: number, names: number): number => (Math.imul(shape, 0x9e3779b1) ^ names) >> 1;
  const [counts, lasts] = [new Int32Array(lineCount), new Int32Array(lineCount)];
  for (let index = 0; index < lineCount; index++) {
    const shape = shapeOf[index] as number;
    const isNamed = statesFacts[shape] === 1;
    const names = isNamed ? keyOf(shape, namesOf[index] as number) : 0;
    const words = isNamed ? keyOf(~shape, wordsOf[index] as number) : 0;
    // An entry that goes on below is another message than the same entry alone.
    const pair = startsUnit[index + 1] === 1 ? -1 : shape * traits.length + (shapeOf[index + 1] as number);
    if (kept[index] === 1) {
      if (pair >= 0) ofPair.set(pair, index);
      else ofShape[shape] = index;
      if (pair < 0 && isNamed) ofNames.set(names, index).set(words, index);
      continue;
    }
    const named = isNamed ? (ofNames.get(names) ?? ofNames.get(words)) : undefined;
    const alone = named !== undefined && shapeOf[named] === shape ? named : (ofShape[shape] as number);
    const target = pair < 0 ? alone : (ofPair.get(pair) ?? alone);
    if (target < 0) continue;
    counts[target] = (counts[target] as number) + 1;
    lasts[target] = index;
  }
  for (const [index, line] of lines) {
    const [count = 0, last = 0] = [counts[index], lasts[index]];
    if (count > 0) line.repeats = { count: count + 1, lastLine: last + 1, lastText: text.textOf(last) };
  }
}

function hasAny(isWanted: Uint8Array, shapeOf: Int32Array, from: number, until: number): boolean {
  for (let index = from; index < until; index++) if (isWanted[shapeOf[index] as number] === 1) return true;
  return false;
}

/** Picks the lines of a large UTF-8 text that are worth reading. Gives nothing if that is all of them. */
export function sift(bytes: Uint8Array, sieve: Sieve, notices: Set<string>): Sifted | undefined {
  if (isManifestDump(bytes)) return undefined;
  const decoder = new TextDecoder();
  const shapes = findShapes(bytes, sieve.vocabulary());
  const { starts, shapeOf, outlines } = shapes;
  const textOf = (index: number): string => decoder.decode(bytes.subarray(starts[index], (starts[index + 1] ?? 0) - 1));
  const traits = traitsOf(shapes, textOf, sieve, notices);
  const text = { ...shapes, textOf, traits, ownShapeOf: shapeOf, shapeOf: withStandIns(shapeOf, outlines, traits) };
  const selection = new Selection(text, sieve);
  const { kept, exhausted } = selection;
  if (!kept.includes(0)) return undefined;
  for (const [reason, notice] of NOTICES) if (exhausted.has(reason)) notices.add(notice);

  const lines = new Map<number, Line>();
  const resumed = new Set<number>();
  const pieces: string[] = [];
  const isBlank = Uint8Array.from(text.traits, ({ role }) => Number(role === "blank"));
  for (let index = kept.indexOf(1), previous = 0; index >= 0; previous = index, index = kept.indexOf(1, index + 1)) {
    const line = { text: textOf(index), line: index + 1 };
    lines.set(index, line);
    pieces.push("\n".repeat(index - previous), line.text);
    if (index > previous + 1 && !hasAny(isBlank, shapeOf, previous + 1, index)) resumed.add(line.line);
  }
  foldInto(lines, text, selection);
  return { lines: [...lines.values()], text: pieces.join(""), resumed };
}
