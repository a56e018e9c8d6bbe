import { allOf } from "../typed-arrays.ts";
import type { Bytes } from "./model.ts";
import type { Task } from "./task.ts";

const PIECE = 1024 * 1024;

/** It empties the list as it goes, so that each piece can be freed. */
export function joined(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  const whole = new Uint8Array(size);
  let end = size;
  for (let piece = pieces.pop(); piece; piece = pieces.pop()) whole.set(piece, (end -= piece.length));
  return whole;
}

export function withoutStart(bytes: Bytes, count: number): Bytes {
  const { length, readInto } = bytes;
  if (!readInto) return bytes.subarray(count, length);
  return {
    length: length - count,
    subarray: (from, to) => bytes.subarray(from + count, to + count),
    readInto: (target, from) => readInto(target, from + count),
  };
}

/** Bytes that are read once, from start to end, and are not kept. */
export class ByteStream {
  /** Known for a file and an entry of a tar, but not for what is being decompressed. */
  readonly size: number | undefined;
  readonly #pull: () => Task<Uint8Array | undefined>;
  #held: Uint8Array = new Uint8Array();
  #stored: Bytes | undefined;

  /** `pull` gives the next piece, and nothing at the end. */
  constructor(pull: () => Task<Uint8Array | undefined>, size?: number) {
    this.#pull = pull;
    this.size = size;
  }

  static of(bytes: Bytes): ByteStream {
    let at = 0;
    // oxlint-disable-next-line require-yield
    const stream = new ByteStream(function* () {
      return at < bytes.length ? bytes.subarray(at, (at = Math.min(at + PIECE, bytes.length))) : undefined;
    }, bytes.length);
    if (bytes.length > PIECE) stream.#stored = bytes;
    return stream;
  }

  /** The next piece, of at most `most` bytes. */
  *next(most = Infinity): Task<Uint8Array | undefined> {
    while (this.#held.length === 0) {
      const pulled = yield* this.#pull();
      if (!pulled) return undefined;
      this.#held = pulled;
    }
    const piece = this.#held.subarray(0, most);
    this.#held = this.#held.subarray(piece.length);
    return piece;
  }

  /** The next `count` bytes, or as many as are left. */
  *take(count: number): Task<Uint8Array> {
    const pieces: Uint8Array[] = [];
    let size = 0;
    while (size < count) {
      const piece = yield* this.next(count - size);
      if (!piece) break;
      pieces.push(piece);
      size += piece.length;
    }
    return joined(pieces);
  }

  /** As `take`, but the bytes stay in the stream. */
  *peek(count: number): Task<Uint8Array> {
    while (this.#held.length < count) {
      const pulled = yield* this.#pull();
      if (!pulled) break;
      this.#held = this.#held.length > 0 ? joined([this.#held, pulled]) : pulled;
    }
    return this.#held.subarray(0, count);
  }

  /** Passes over `count` bytes, and tells whether there were that many. */
  *skip(count: number): Task<boolean> {
    for (let left = count; left > 0;) {
      const piece = yield* this.next(left);
      if (!piece) return false;
      left -= piece.length;
    }
    return true;
  }

  /** All of a stream that has only been peeked at, or nothing if that is more than `most` bytes. */
  *whole(most: number): Task<Bytes | undefined> {
    if ((this.size ?? 0) > most) return undefined;
    if (this.#stored) return this.#stored.readInto ? this.#stored : allOf(this.#stored);
    const bytes = yield* this.take(most + 1);
    return bytes.length > most ? undefined : bytes;
  }
}
