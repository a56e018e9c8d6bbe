/** The fields of an entry. The first two are the hasher's state where the stretch starts. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
/** Where an earlier line has the stretch. */
const SOURCE = 2;
export const LENGTH = 3;
/** The state at its end. Those of names, words and meanings are what it adds. */
export const LOW = 4;
export const HIGH = 5;
export const NAMES = 6;
export const WORDS = 7;
export const PREVIOUS = 8;
export const JOINT = 9;
export const LEAD = 10;
export const FOLLOWS_NAME = 11;
export const PLACES = 12;
export const MEANINGS = 13;
/** One cache line. */
const FIELDS = 16;

const MOST_SLOTS = 1 << 17;
/** They are compared four bytes at a time. */
export const SHORTEST_STRETCH = 4;
const LONGEST_STRETCH = 4096;

/**
 * Most of a log line is the same as in the last line that began alike. This remembers, for each state of the hasher,
 * the bytes that have always come next and the state that they lead to, so that they are compared and not read again.
 * A stretch first runs to the end of its line, and is cut short wherever a later line differs.
 */
export class Stretches {
  readonly entries: Int32Array;
  /** Open addressing. Each holds an offset in `entries`, or 0. */
  private readonly slots: Int32Array;
  private readonly view: DataView;
  private readonly shift: number;
  private used = FIELDS;

  constructor(private readonly bytes: Uint8Array) {
    this.shift = Math.clz32(Math.min(MOST_SLOTS - 1, (bytes.length >> 6) + 16));
    this.slots = new Int32Array(1 << (32 - this.shift));
    this.entries = new Int32Array((this.slots.length / 2) * FIELDS);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The entry of a state. A new one has a length of -1. */
  entryOf(low: number, high: number): number {
    const { entries, slots } = this;
    for (let slot = Math.imul(low ^ high, 0x9e3779b1) >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot] as number;
      if (entry === 0) return this.add(slot, low, high);
      if (entries[entry + KEY_LOW] === low && entries[entry + KEY_HIGH] === high) return entry;
    }
  }

  private add(slot: number, low: number, high: number): number {
    const { entries, slots, used: entry } = this;
    slots[slot] = entry;
    entries[entry + KEY_LOW] = low;
    entries[entry + KEY_HIGH] = high;
    entries[entry + LENGTH] = -1;
    this.used += FIELDS;
    if (this.used === entries.length) {
      slots.fill(0);
      this.used = FIELDS;
    }
    return entry;
  }

  /** How many bytes of an entry's stretch stand at an offset too. For a new entry, as many as it may take. */
  matchAt(entry: number, at: number): number {
    const { entries, view, bytes } = this;
    const source = entries[entry + SOURCE] as number;
    const length = entries[entry + LENGTH] as number;
    if (length < 0) return LONGEST_STRETCH;
    let same = 0;
    if (at + length < bytes.length) {
      const last = length - 4;
      while (same < last && view.getInt32(at + same, true) === view.getInt32(source + same, true)) same += 4;
      if (same >= last && view.getInt32(at + last, true) === view.getInt32(source + last, true)) return length;
    }
    while (same < length && bytes[at + same] === bytes[source + same]) same++;
    return same;
  }

  /** Empties an entry, for the hasher to fill from the line that it is on. */
  restart(entry: number, at: number): void {
    this.entries[entry + SOURCE] = at;
    this.entries[entry + LENGTH] = 0;
  }
}
