import { countLines, viewOf } from "../typed-arrays.ts";
import { isWordByte, stemAt, STEM_LENGTH } from "./bytes.ts";
import { mix, roll } from "./hash.ts";
import type { LineScanner } from "./line-scanner.ts";

const SPACE = 32;
const STAR = 42;
const LINE_FEED = 10;

/** This sets apart the hash of a word that is known by its start, as "unauthori*" is. */
const OPEN = 0x27d4eb2f;

/** A bit for each of a vocabulary's two lists. They take the place of a hash's lowest bits. */
const MAIN = 1;
const APART = 2;
const LISTS = MAIN | APART;

/** A bit for each sort of entry. */
const WORD = 1;
const OPEN_WORD = 2;
const MARKED = 4;
const PAIR = 8;
const OPEN_PAIR = 16;
const PAIRS = PAIR | OPEN_PAIR;

/** Four numbers an entry: its own hash, its sort, its last word's stem, and the word before that or 0. */
export type Entries = Int32Array;

const ENTRY = 4;

export const NO_ENTRIES: Entries = new Int32Array();

export const hashOfEntry = (entries: Entries, index: number): number => entries[ENTRY * index] as number;

/** `context` is the word before, the mark before as in ":443", or 0. */
const hashOf = (context: number, word: number): number => Math.imul(Math.imul(context, 0x85ebca6b) + word, 0xc2b2ae35);

/** Each line is a word, two words with a space between, or a mark and a number. It may end in a star. */
export function entriesIn(lines: string): Entries {
  const bytes = new TextEncoder().encode(`${lines}\n`);
  const view = viewOf(bytes);
  const entries = new Int32Array(ENTRY * (countLines(bytes) - 1));
  for (let at = 0, count = 0, start = 0, word = 0, hasDigit = false, previous = 0, mark = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (isWordByte(byte)) {
      word = roll(word, byte);
      hasDigit ||= byte <= 57;
      continue;
    }
    const isOpen = byte === STAR && bytes[at + 1] === LINE_FEED;
    const isEnd = isOpen || byte === LINE_FEED;
    if (isEnd) {
      const stem = !hasDigit && at - start >= STEM_LENGTH ? stemAt(view, start) : word;
      entries[count++] = hashOf(previous || mark, isOpen ? stem ^ OPEN : word);
      entries[count++] = previous ? (isOpen ? OPEN_PAIR : PAIR) : mark ? MARKED : isOpen ? OPEN_WORD : WORD;
      entries[count++] = stem;
      entries[count++] = previous;
    }
    if (isOpen) at++;
    previous = byte === SPACE ? word : 0;
    mark = isEnd ? 0 : byte;
    start = at + 1;
    word = 0;
    hasDigit = false;
  }
  return entries;
}

/** The slot of a hash in a table that `shift` fits, or else the free one where it belongs. */
function slotIn(table: Int32Array, shift: number, hash: number): number {
  let slot = hash >>> shift;
  while (table[slot] !== 0 && ((table[slot] as number) ^ hash) >>> 2 !== 0) slot = (slot + 1) & (table.length - 1);
  return slot;
}

/** For a table that so many hashes fill to a half at most. */
const shiftFor = (count: number): number => Math.clz32(2 * count + 32);

const MOST_STEM_BITS = 15;

let scratch = new Int32Array();

/** Rules share most of their words, and a bundle needs thousands of vocabularies. */
function countDistinct(lists: readonly Entries[]): number {
  const shift = shiftFor(lists.reduce((sum, { length }) => sum + length / ENTRY, 0));
  const size = 2 ** (32 - shift);
  if (scratch.length < size) scratch = new Int32Array(size);
  const seen = scratch.subarray(0, size).fill(0);
  let count = 0;
  for (const entries of lists)
    for (let at = 0; at < entries.length; at += ENTRY) {
      const slot = slotIn(seen, shift, entries[at] as number);
      if (seen[slot] === 0) count++;
      seen[slot] = (entries[at] as number) | LISTS;
    }
  return count;
}

/**
 * Words that can change what a line means. It may take an unknown word for a known one, which only tells apart lines
 * that could have been folded.
 */
export class Vocabulary {
  /** Of the words in `apart` that the last fields asked about hold. One pass gives both hashes. */
  hashOfApart = 0;
  /** Each entry's own hash, with the lists that have it. */
  private readonly exact: Int32Array;
  private readonly shift: number;
  /** The sorts of entry that end in a stem. It turns most words away, and stays small enough for the processor's cache. */
  private readonly byStem: Uint8Array;
  private readonly stemShift: number;
  /** The same for a stem after a word, with eight places to each of `exact`. */
  private readonly byPair: Uint8Array;

  constructor(lists: readonly Entries[], apart: Entries = NO_ENTRIES) {
    this.shift = shiftFor(countDistinct([...lists, apart]));
    this.stemShift = Math.max(this.shift - 3, 32 - MOST_STEM_BITS);
    this.exact = new Int32Array(2 ** (32 - this.shift));
    this.byStem = new Uint8Array(2 ** (32 - this.stemShift));
    this.byPair = new Uint8Array(8 * this.exact.length);
    for (const entries of lists) this.add(entries, MAIN);
    this.add(apart, APART);
  }

  private add(entries: Entries, list: number): void {
    const { exact, shift, byStem, byPair } = this;
    for (let at = 0; at < entries.length; at += ENTRY) {
      const hash = entries[at] as number;
      const sort = entries[at + 1] as number;
      const stem = entries[at + 2] as number;
      (exact[slotIn(exact, shift, hash)] as number) |= (hash & ~LISTS) | list;
      (byStem[hashOf(0, stem) >>> this.stemShift] as number) |= sort;
      (byPair[hashOf(entries[at + 3] as number, stem) >>> (shift - 3)] as number) |= sort & PAIRS;
    }
  }

  /** The sorts of entry that a word may end. */
  private sortsEndedBy(words: Int32Array, at: number): number {
    const stem = words[at + 1] as number;
    const sorts = this.byStem[hashOf(0, stem) >>> this.stemShift] as number;
    if ((sorts & PAIRS) === 0) return sorts;
    return sorts & (~PAIRS | (this.byPair[hashOf(words[at - 3] as number, stem) >>> (this.shift - 3)] as number));
  }

  private listsWith(context: number, word: number): number {
    return (this.exact[slotIn(this.exact, this.shift, hashOf(context, word))] as number) & LISTS;
  }

  /** The hashes of the entries that the line just scanned may hold. */
  entriesOf({ words, fieldWords, wordCount }: LineScanner): number[] {
    const found: number[] = [];
    const add = (context: number, word: number): void => {
      if ((this.listsWith(context, word) & MAIN) !== 0) found.push(hashOf(context, word));
    };
    for (let at = fieldWords[0] as number; at < wordCount; at += 3) {
      const sorts = this.sortsEndedBy(words, at);
      if (sorts & WORD) add(0, words[at] as number);
      if (sorts & OPEN_WORD) add(0, (words[at + 1] as number) ^ OPEN);
      if (sorts & PAIR) add(words[at - 3] as number, words[at] as number);
      if (sorts & OPEN_PAIR) add(words[at - 3] as number, (words[at + 1] as number) ^ OPEN);
      if (sorts & MARKED) add(words[at + 2] as number, words[at] as number);
    }
    return found;
  }

  /** A hash of the known words in the line just scanned, or 0 if it has none. */
  hashOfKnown(line: LineScanner): number {
    return this.hashOfKnownIn(line, [0, line.fieldCount]);
  }

  /** The same for some of its fields, given as the start and end of each run. The word after one may make a pair. */
  hashOfKnownIn({ words, fieldWords, wordCount }: LineScanner, runs: readonly number[]): number {
    let hash = 0;
    this.hashOfApart = 0;
    for (let run = 0; run < runs.length; run += 2) {
      const until = Math.min(wordCount, (fieldWords[runs[run + 1] as number] as number) + 3);
      for (let at = fieldWords[runs[run] as number] as number; at < until; at += 3) {
        const sorts = this.sortsEndedBy(words, at);
        if (sorts !== 0) hash = this.withWord(hash, words, at, sorts);
      }
    }
    return hash;
  }

  /** A word counts with what it is known after. */
  private withWord(hash: number, words: Int32Array, at: number, sorts: number): number {
    const word = words[at] as number;
    const open = (words[at + 1] as number) ^ OPEN;
    const mark = words[at + 2] as number;
    const previous = words[at - 3] as number;
    const paired =
      (sorts & PAIR && this.listsWith(previous, word)) | (sorts & OPEN_PAIR && this.listsWith(previous, open));
    const marked = sorts & MARKED && mark && this.listsWith(mark, word);
    const lists =
      paired | marked | (sorts & WORD && this.listsWith(0, word)) | (sorts & OPEN_WORD && this.listsWith(0, open));
    if (lists & APART)
      this.hashOfApart = mix(this.hashOfApart, hashOf(paired & APART ? previous : marked & APART ? mark : 0, word));
    return lists & MAIN ? mix(hash, hashOf(paired & MAIN ? previous : marked & MAIN ? mark : 0, word)) : hash;
  }
}

/** These stand beside rarer words in the expressions, and would tell very many lines apart. */
const EVERYDAY =
  /^(?:..?|get|create|update|edit|export|validate|server|agent|service|image|default|worker|kind|remote|version|ready|http)$/i;

/** The words that some regular expressions spell out, as entries. A word that an expression leaves open has a star. */
export function wordsIn(patterns: readonly RegExp[]): string {
  const runs = patterns.flatMap(({ source }) =>
    source
      .replace(/\\w[*+]|(?<=[a-z]{4})\((?!\?[!=<])/g, "*|")
      .replace(/\\[a-z]|\[[^\]]*\]|\{[\d,]+\}|\(\?<?[:=!]|.\?/gi, "|")
      .split(/[|()]/),
  );
  return runs
    .flatMap((run) => {
      const words = run.match(/[a-z\d]+\*?/gi) ?? [];
      return words.length > 1
        ? words.slice(1).map((word, at) => `${words[at]} ${word}`)
        : words.filter((word) => !EVERYDAY.test(word));
    })
    .join("\n");
}
