import { BRACKET, CAPITAL_T, COLON, DASH, PERIOD, SPACE } from "./byte-classes.ts";
import { hashOfId, type Vocabulary } from "./vocabulary.ts";

const TOP_BITS = 0x80808080 | 0;
/** How many bytes must follow an offset that is asked about. */
export const FORM_ROOM = 40;
const BRACKETS = BRACKET * 0x01010101;
const UUID_LENGTH = 36;
const SHORTEST_DIGEST = 32;
const LONGEST_CALLER = 80;

const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57;

/** Of four bytes, the top bit of each that is a digit. Adding to a byte carries into that bit once it is large enough. */
const digitsIn = (four: number): number => (four + 0x50505050) & ~(four + 0x46464646) & ~four & TOP_BITS;

/** Not 0 if any of four bytes is below a value. */
const belowIn = (four: number, value: number): number => (four - Math.imul(value, 0x01010101)) & ~four & TOP_BITS;

/** Like `digitsIn`, for 0 to 9 and a to f. */
const hexIn = (four: number): number =>
  (((four + 0x50505050) & ~(four + 0x46464646)) | ((four + 0x1f1f1f1f) & ~(four + 0x19191919))) & ~four & TOP_BITS;

/**
 * Clocks, UUIDs and digests make up most of what changes from line to line. Their forms are fixed, so they can be passed
 * four bytes at a time. Each method gives the offset after the form, or the same if there is none.
 */
export class FixedForms {
  /** What stays of the form in a shape. It differs wherever the number of marks does, on which `TestedValues` relies. */
  outline = 0;
  /** Tells one id from another. */
  id = 0;
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly vocabulary: Vocabulary,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** `07:00:59.123`, `11T07:00:59`, or klog's header up to its bracket. Of that, the level and the caller are hashed. */
  afterClock(start: number): number {
    const { bytes, view } = this;
    const isKlog = bytes[start + 5] === SPACE && digitsIn(view.getInt32(start + 1, true)) === TOP_BITS;
    const isDated = bytes[start + 2] === CAPITAL_T && isDigit(bytes[start + 1] as number);
    const from = isKlog ? start + 6 : isDated ? start + 3 : start;
    // Less 10, a colon is a zero.
    const hours = view.getInt32(from, true);
    const seconds = view.getInt32(from + 4, true);
    if ((hours & 0xff0000) !== 0x3a0000 || (seconds & 0xff00) !== 0x3a00) return start;
    if ((digitsIn(hours - 0xa0000) & digitsIn(seconds - 0xa00)) !== TOP_BITS) return start;
    let end = from + 8;
    if (bytes[end] === PERIOD && isDigit(bytes[end + 1] as number)) while (isDigit(bytes[++end] as number));
    this.outline = isKlog ? (bytes[start] as number) : COLON;
    // Only after klog's date is the next number a process id.
    const hasDate = from >= 5 && bytes[from - 1] === SPACE && digitsIn(view.getInt32(from - 5, true)) === TOP_BITS;
    return hasDate && bytes[end] === SPACE ? this.endOfCaller(end) : end;
  }

  private endOfCaller(start: number): number {
    const { bytes, view } = this;
    let at = start;
    while (bytes[at] === SPACE) at++;
    let hash = (this.outline << 8) + at - start;
    while (isDigit(bytes[at] as number)) at++;
    if (bytes[at] !== SPACE) return start;
    const limit = Math.min(++at + LONGEST_CALLER, bytes.length - 4);
    for (; at < limit; at += 4) {
      const four = view.getInt32(at, true);
      if ((belowIn(four, SPACE + 1) | belowIn(four ^ BRACKETS, 1)) !== 0) break;
      hash = (Math.imul(hash, 0x01000193) + four) | 0;
    }
    let byte = bytes[at] as number;
    for (; byte > SPACE && byte !== BRACKET && at < limit; byte = bytes[++at] as number)
      hash = (Math.imul(hash, 31) + byte) | 0;
    if (byte !== BRACKET || !isDigit(bytes[at - 1] as number)) return start;
    this.outline = hash;
    return at;
  }

  /** A UUID, or 32 and more hex digits, unless a rule spells out one that starts alike. */
  afterId(start: number): number {
    const { bytes, view, vocabulary } = this;
    const first = view.getInt32(start, true);
    const second = view.getInt32(start + 4, true);
    if ((hexIn(first) & hexIn(second)) !== TOP_BITS) return start;
    const hash = hashOfId(first, second);
    if (vocabulary.mayHave(hash) && vocabulary.has(hash)) return start;
    const isDashed = bytes[start + 8] === DASH;
    const end = isDashed ? this.endOfUuid(start) : this.endOfDigest(start);
    if (end === 0) return start;
    this.outline = isDashed ? DASH : 0;
    this.id = hash ^ view.getInt32(end - 4, true);
    return end;
  }

  private endOfUuid(start: number): number {
    const { bytes, view } = this;
    if (bytes[start + 13] !== DASH || bytes[start + 18] !== DASH || bytes[start + 23] !== DASH) return 0;
    let hex = hexIn(view.getInt32(start + 9, true));
    for (let at = start + 14; at <= start + 24; at += 5) hex &= hexIn(view.getInt32(at, true));
    hex &= hexIn(view.getInt32(start + 28, true)) & hexIn(view.getInt32(start + 32, true));
    return hex === TOP_BITS ? start + UUID_LENGTH : 0;
  }

  private endOfDigest(start: number): number {
    const { bytes, view } = this;
    let end = start + 8;
    while (end + 4 < bytes.length && hexIn(view.getInt32(end, true)) === TOP_BITS) end += 4;
    while (hexIn(bytes[end] as number) !== 0) end++;
    return end - start >= SHORTEST_DIGEST ? end : 0;
  }
}
