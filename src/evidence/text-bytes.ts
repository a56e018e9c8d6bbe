import type { Bytes } from "./intake/model.ts";

/** So much is read beyond what was asked. It doubles while a file is read in order. */
const READ_FURTHER = { least: 16 * 1024, most: 2048 * 1024 };

/**
 * The bytes of a text, in memory or in a file. Of a file it holds one stretch at a time, always in the same memory:
 * reading all of it into new memory takes a quarter as long as scanning it.
 */
export class TextBytes {
  readonly length: number;
  private held: Uint8Array;
  private heldFrom = 0;
  private heldUntil: number;
  private further = READ_FURTHER.least;

  constructor(private readonly source: Bytes) {
    this.length = source.length;
    const held = source.subarray(0, source.readInto ? 0 : source.length);
    // A Buffer is of another class, and code that reads bytes is quickest when it meets only one.
    this.held = new Uint8Array(held.buffer, held.byteOffset, held.length);
    this.heldUntil = held.length;
  }

  private hold(from: number, until: number): void {
    const isInOrder = from >= this.heldFrom && from <= this.heldUntil + READ_FURTHER.least;
    this.further = isInOrder ? Math.min(2 * this.further, READ_FURTHER.most) : READ_FURTHER.least;
    const length = Math.min(this.length, until + this.further) - from;
    if (length > this.held.length) this.held = new Uint8Array(length);
    this.source.readInto?.(this.held.subarray(0, length), from);
    this.heldFrom = from;
    this.heldUntil = from + length;
  }

  /** Past the end, it is 0. */
  at(index: number): number {
    if (index >= this.length) return 0;
    if (index < this.heldFrom || index >= this.heldUntil) this.hold(index, index + 1);
    return this.held[index - this.heldFrom] as number;
  }

  /** It holds until other bytes are asked for. */
  between(start: number, end: number): Uint8Array {
    const until = Math.min(end, this.length);
    const from = Math.min(start, until);
    if (from < this.heldFrom || until > this.heldUntil) this.hold(from, until);
    return this.held.subarray(from - this.heldFrom, until - this.heldFrom);
  }

  /** The index of the next line feed, or else the length. */
  endOfLine(start: number): number {
    for (let from = start; from < this.length; from = this.heldUntil) {
      if (from < this.heldFrom || from >= this.heldUntil) this.hold(from, from + 1);
      const end = this.held.indexOf(10, from - this.heldFrom) + this.heldFrom;
      if (end >= from && end < this.heldUntil) return end;
    }
    return this.length;
  }

  hasMoreLinesThan(count: number): boolean {
    let end = -1;
    for (let line = 0; line < count && end < this.length; line++) end = this.endOfLine(end + 1);
    return end < this.length;
  }
}
