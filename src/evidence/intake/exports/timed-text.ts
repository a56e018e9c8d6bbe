import { LIMITS, Refusal } from "../../limits.ts";
import { grown } from "../../typed-arrays.ts";

const encoder = new TextEncoder();

/** UTF-8 takes at most this many bytes for each unit of a string. */
const MOST_BYTES_A_UNIT = 3;
/** So many pieces are encoded by one call, which costs as much as a few hundred bytes do. */
const BATCH = 200;

/** Pieces of text, each with its time. They are held as bytes, since millions of strings take long to collect. */
export class TimedText {
  private bytes: Uint8Array;
  private size = 0;
  private readonly starts: number[] = [];
  private readonly times: number[] = [];
  private waiting: string[] = [];
  private latest: number | undefined;

  constructor(expectedBytes: number) {
    this.bytes = new Uint8Array(expectedBytes);
  }

  get count(): number {
    return this.times.length;
  }

  get hasTimes(): boolean {
    return this.latest !== undefined;
  }

  /** A piece with no time stays behind the one before it. */
  add(text: string, ms = this.latest): void {
    if (this.waiting.push(text) === BATCH) this.encodeWaiting();
    if (this.latest === undefined && ms !== undefined) this.times.fill(ms);
    this.times.push(ms ?? 0);
    this.latest = ms;
  }

  private encodeWaiting(): void {
    const text = this.waiting.join("");
    const room = this.size + MOST_BYTES_A_UNIT * text.length;
    if (room > this.bytes.length) this.bytes = grown(this.bytes, Math.ceil(1.5 * room));
    const encode = (some: string): number => encoder.encodeInto(some, this.bytes.subarray(this.size)).written;
    const isAscii = encode(text) === text.length;
    for (const piece of this.waiting) {
      this.starts.push(this.size);
      this.size += isAscii ? piece.length : encode(piece);
    }
    this.waiting = [];
    if (this.size > LIMITS.fileBytes)
      throw new Refusal("is past the limit of 500 MB in one file once it is written as a log. Export a shorter time.");
  }

  private order(): number[] {
    const { times } = this;
    // Pieces of one millisecond keep their order, so a newest-first list is turned round beforehand.
    const direction = times.reduce((sum, time, at) => sum + Math.sign(time - (times[at - 1] ?? time)), 0);
    const indexes = times.map((_, at) => (direction < 0 ? times.length - 1 - at : at));
    return indexes.sort((a, b) => (times[a] as number) - (times[b] as number));
  }

  /** All of it, oldest first, between two other texts. */
  inOrder(before: string, after: string): Uint8Array {
    this.encodeWaiting();
    const { bytes, starts, size } = this;
    const order = this.order();
    if (before + after === "" && order.every((index, at) => index === at)) return bytes.subarray(0, size);
    const [first, last] = [encoder.encode(before), encoder.encode(after)];
    const sorted = new Uint8Array(first.length + size + last.length);
    sorted.set(first);
    let end = first.length;
    for (const index of order) {
      const piece = bytes.subarray(starts[index], starts[index + 1] ?? size);
      sorted.set(piece, end);
      end += piece.length;
    }
    sorted.set(last, end);
    return sorted;
  }
}
