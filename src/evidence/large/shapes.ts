import { NEWLINE } from "./byte-classes.ts";
import { lineHasher } from "./line-hasher.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Lines have one shape when they differ only in times, counters, addresses, ids and names. */
export type Shapes = {
  view: DataView;
  lineCount: number;
  /** The offset of each line, and of where one more would start. */
  starts: Int32Array;
  /** Shapes are numbered in the order in which they first occur. */
  shapeOf: Int32Array;
  /** A hash of the names that a line's shape leaves out, which tells one pod or node from another. */
  namesOf: Int32Array;
  /** The same without generated suffixes, which tells one workload from another. */
  wordsOf: Int32Array;
  /** For each shape, the index of its first line. */
  firsts: number[];
  /** For each shape, its outline. Shapes of one outline are read alike, and differ only in words that rules know. */
  outlines: number[];
};

/** Numbers pairs of hashes as they come. Open addressing, since a `Map` takes no 64-bit key without allocating. */
class Numbering {
  /** Four to a slot: the hashes, the number plus one, and a spare. */
  private slots = new Int32Array(4 << 10);
  private size = 0;

  numberOf(low: number, high: number): number {
    const at = this.find(low, high);
    const known = this.slots[at + 2] as number;
    return known === 0 ? this.add(at, low, high) : known - 1;
  }

  private find(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - 4;
    for (let at = (Math.imul(low ^ high, 0x9e3779b1) >>> 6) & mask; ; at = (at + 4) & mask) {
      if ((slots[at] === low && slots[at + 1] === high) || slots[at + 2] === 0) return at;
    }
  }

  private put(at: number, low: number, high: number, held: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = held;
  }

  private add(at: number, low: number, high: number): number {
    this.put(at, low, high, ++this.size);
    if (this.size * 12 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    for (let at = 0; at < old.length; at += 4) {
      const low = old[at] as number;
      const high = old[at + 1] as number;
      if (old[at + 2] !== 0) this.put(this.find(low, high), low, high, old[at + 2] as number);
    }
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(numbers.length * 2);
  larger.set(numbers);
  return larger;
}

/** The one pass that reads every byte of a large UTF-8 text. */
export function findShapes(text: Uint8Array, vocabulary: Vocabulary): Shapes {
  // Always the same class of array, which a Node Buffer is not, keeps the loop on its fast path.
  const bytes = new Uint8Array(text.buffer, text.byteOffset, text.length);
  const tailStart = bytes.lastIndexOf(NEWLINE) + 1;
  const tail = new Uint8Array(bytes.length - tailStart + 1).fill(NEWLINE);
  tail.set(bytes.subarray(tailStart));

  const hashes = { low: 0, high: 0, outline: 0, names: 0, words: 0 };
  let hash = lineHasher(bytes, vocabulary, hashes);
  const numbering = new Numbering();
  const outlineNumbering = new Numbering();
  const firsts: number[] = [];
  const outlines: number[] = [];
  const room = (bytes.length >> 6) + 2;
  let starts = new Int32Array(room);
  let shapeOf = new Int32Array(room);
  let namesOf = new Int32Array(room);
  let wordsOf = new Int32Array(room);
  let index = 0;
  for (let at = 0; at <= bytes.length; index++) {
    if (index + 1 === starts.length)
      [starts, shapeOf, namesOf, wordsOf] = [doubled(starts), doubled(shapeOf), doubled(namesOf), doubled(wordsOf)];
    const base = at < tailStart ? 0 : tailStart;
    if (at === tailStart) hash = lineHasher(tail, vocabulary, hashes);
    at = base + hash(at - base);
    const shape = numbering.numberOf(hashes.low, hashes.high);
    if (shape === firsts.length) {
      firsts.push(index);
      outlines.push(outlineNumbering.numberOf(hashes.outline, hashes.high));
    }
    starts[index + 1] = at;
    shapeOf[index] = shape;
    namesOf[index] = hashes.names;
    wordsOf[index] = hashes.words;
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { view, lineCount: index, starts, shapeOf, namesOf, wordsOf, firsts, outlines };
}
