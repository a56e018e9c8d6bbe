import { endsField } from "./bytes.ts";
import { asKey } from "./hash.ts";
import type { LineScanner } from "./line-scanner.ts";

/** With this many patterns of one layout, a new line joins the nearest, so that random words cannot make one a line. */
const MOST_OF_A_LAYOUT = 48;
/** Of this many words in a sentence, one may vary. */
const WORDS_TO_A_SLOT = 5;

const isLetter = (byte: number): boolean => ((byte | 32) - 97) >>> 0 < 26;

/** Whether a field is a word of a sentence. A number, a name, a key or a key's value is not. */
function isPlainWord({ bytes, fieldStarts }: LineScanner, field: number): boolean {
  const start = fieldStarts[field] as number;
  let end = start;
  while (isLetter(bytes[end] as number)) end++;
  if (end === start || bytes[start - 1] === 61) return false;
  if (bytes[end] === 58 || bytes[end] === 46) end++;
  return endsField(bytes[end] as number) && bytes[end] !== 61 && (bytes[end] === 32 || bytes[start - 1] === 32);
}

/** Lines that say the same of different things. It starts as one line, and a field that differs becomes a slot. */
export class Pattern {
  /** The positions of the fields that have never differed. */
  private fixed: number[] = [];
  /** The positions of the others, and the start and end of each run of them. A wider pattern has new lists. */
  slots: readonly number[] = [];
  slotRuns: readonly number[] = [];
  private readonly hashes: number[] = [];
  private readonly isWord: boolean[] = [];
  private wordsThatMayVary: number;
  /** The fixed field that last turned a line away, which is tried first. */
  private telling = -1;
  private tellingHash = 0;

  /** `firstLine` is an index. */
  constructor(
    readonly id: number,
    readonly firstLine: number,
    line: LineScanner,
  ) {
    let words = 0;
    for (let field = 0; field < line.fieldCount; field++) {
      this.fixed.push(field);
      this.hashes.push(line.fieldHashes[field] as number);
      this.isWord.push(isPlainWord(line, field));
      if (this.isWord[field]) words++;
    }
    this.wordsThatMayVary = Math.round(words / WORDS_TO_A_SLOT);
  }

  fits(hashes: Int32Array): boolean {
    const { fixed } = this;
    if (this.telling >= 0 && hashes[this.telling] !== this.tellingHash) return false;
    for (let at = 0; at < fixed.length; at++) {
      const field = fixed[at] as number;
      if (hashes[field] === this.hashes[field]) continue;
      this.telling = field;
      this.tellingHash = this.hashes[field] as number;
      return false;
    }
    return true;
  }

  /** How many words of its sentence a line has otherwise. */
  distanceTo(hashes: Int32Array): number {
    let words = 0;
    for (const field of this.fixed) if (this.isWord[field] && hashes[field] !== this.hashes[field]) words++;
    return words;
  }

  admits(distance: number): boolean {
    return distance <= Math.max(0, this.wordsThatMayVary);
  }

  widenTo(hashes: Int32Array): void {
    this.wordsThatMayVary -= this.distanceTo(hashes);
    this.telling = -1;
    const differs = (field: number): boolean => hashes[field] !== this.hashes[field];
    this.slots = [...this.slots, ...this.fixed.filter(differs)].sort((a, b) => a - b);
    this.slotRuns = this.slots.flatMap((field, at, all) => [
      ...(all[at - 1] === field - 1 ? [] : [field]),
      ...(all[at + 1] === field + 1 ? [] : [field + 1]),
    ]);
    this.fixed = this.fixed.filter((field) => !differs(field));
  }
}

/** Learns the patterns of a log as its lines come, in the manner of Drain: by layout first, and then by likeness. */
export class Patterns {
  readonly all: Pattern[] = [];
  private readonly byLayout = new Map<number, Pattern[]>();

  /** The pattern of the line just scanned, whose index is given. */
  of(line: LineScanner, index: number): Pattern {
    let alike = this.byLayout.get(asKey(line.layout));
    if (!alike) this.byLayout.set(asKey(line.layout), (alike = []));
    for (let at = 0; at < alike.length; at++) {
      const pattern = alike[at] as Pattern;
      if (pattern.fits(line.fieldHashes)) return pattern;
    }
    return this.learn(alike, line, index);
  }

  private learn(alike: Pattern[], line: LineScanner, index: number): Pattern {
    const isFull = alike.length >= MOST_OF_A_LAYOUT;
    let nearest: Pattern | undefined;
    let least = Infinity;
    for (const pattern of alike) {
      const distance = pattern.distanceTo(line.fieldHashes);
      if (distance >= least || !(isFull || pattern.admits(distance))) continue;
      nearest = pattern;
      least = distance;
    }
    nearest?.widenTo(line.fieldHashes);
    if (nearest) return nearest;
    const pattern = new Pattern(this.all.length, index, line);
    alike.push(pattern);
    this.all.push(pattern);
    return pattern;
  }
}
