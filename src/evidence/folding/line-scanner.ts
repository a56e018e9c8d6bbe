import { mix, roll } from "./hash.ts";

/** What a line has beyond these counts as its last field. */
export const MOST_FIELDS = 128;

/** A word of at least so many letters has them as its stem. Any other word is its own. */
export const STEM_LENGTH = 4;

/** The first word has none before it. */
const FIRST_WORD = 3;

/** The first three make up a word, and are bits. */
const DIGIT = 1;
const HEX_LETTER = 2;
const LETTER = 4;
const MARK = 8;
const COLON = 9;
const ESCAPE = 10;
/** These three end a field. */
const SPACE = 11;
const DELIMITER = 12;
const END = 13;

const among = (characters: string, byte: number): boolean => characters.includes(String.fromCharCode(byte));
const isDigit = (byte: number | undefined): boolean => ((byte as number) - 48) >>> 0 < 10;

export const isWordByte = (byte: number): boolean => byte > 127 || isDigit(byte) || ((byte | 32) - 97) >>> 0 < 26;

function classOf(byte: number): number {
  if (isWordByte(byte)) return isDigit(byte) ? DIGIT : among("abcdef", byte) ? HEX_LETTER : LETTER;
  if (among(" \r", byte)) return SPACE;
  if (among('"=,\t', byte)) return DELIMITER;
  return byte === 10 ? END : byte === 58 ? COLON : among("\\\x1b", byte) ? ESCAPE : MARK;
}

export const decoder = new TextDecoder();

const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => classOf(byte));
/** At the end of a field, these make a label, a prompt or a header of it. */
const ENDS_LABEL = Uint8Array.from({ length: 256 }, (_, byte) => Number(among(":$#%>]|", byte)));

/** A line that opens with a mark or beyond ASCII may have a margin, which its fields do not show. */
const OPENERS = Uint8Array.from({ length: 256 }, (_, byte) => (byte < 128 && isWordByte(byte) ? 0 : byte));

export const endsField = (byte: number): boolean => (CLASSES[byte] as number) >= SPACE;

/** Whether a colon is the first of 12:34:56. */
const isClock = (view: DataView, at: number): boolean => (view.getInt32(at + 1, true) & 0xf0fff0f0) === 0x303a3030;

/** The digits of a clock and of the date before it, as one number. */
function clockAt(bytes: Uint8Array, lineStart: number, colon: number): number {
  let value = 0;
  for (let at = Math.max(lineStart, colon - 13); at < colon + 6; at++)
    if (isDigit(bytes[at])) value = value * 10 + (bytes[at] as number) - 48;
  return value;
}

/** The last index of `\n`, `\t` or a terminal's colour code, which would otherwise run into the next word. */
function endOfEscape(bytes: Uint8Array, at: number): number {
  const next = bytes[at + 1];
  if (bytes[at] === 92) return next === 110 || next === 114 || next === 116 ? at + 1 : at;
  if (next !== 91) return at;
  let end = at + 2;
  while (isDigit(bytes[end]) || bytes[end] === 59) end++;
  return isWordByte(bytes[end] as number) ? end : at;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const stemAt = (view: DataView, at: number): number => view.getInt32(at, true) | 0x20202020;

/** The stems of the words that tell how grave a line is. No two have the same place. */
const GRAVE_STEMS = new Int32Array(256);
const placeOfStem = (stem: number): number => Math.imul(stem, 0x9e3779b1) >>> 24;
for (const word of ["debug", "info", "warn", "error", "fatal", "panic", "fail", "exception"]) {
  const stem = stemAt(viewOf(new TextEncoder().encode(word)), 0);
  GRAVE_STEMS[placeOfStem(stem)] = stem;
}

export function countLines(bytes: Uint8Array, most = Infinity): number {
  let count = 1;
  for (let at = bytes.indexOf(10); at >= 0 && count < most; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}

export function grown<T extends Uint8Array | Int32Array | Float64Array>(array: T, length = array.length * 2): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** Whether a word ends as IllegalStateException or KeyError does. */
const namesException = (bytes: Uint8Array, end: number, length: number): boolean =>
  bytes[end - 1] === 114 ? bytes[end - 5] === 69 : bytes[end - 1] === 110 && length > 8 && bytes[end - 9] === 69;

/** So much of a text is copied at a time. */
const BLOCK = 64 * 1024;
/** A look at a word or a clock may reach past the line's end. */
const PADDING = 8;

type Room = { bytes: Uint8Array; view: DataView; words: Int32Array };

/** For a block, and behind it for one line by itself. A word takes two bytes at least, and three numbers. */
function roomFor(longestLine: number): Room {
  const bytes = new Uint8Array(BLOCK + longestLine + PADDING);
  return { bytes, view: viewOf(bytes), words: new Int32Array(FIRST_WORD + 3 * ((longestLine >> 1) + 1)) };
}

const LONG_LINE = 16 * BLOCK;
const USUAL_ROOM = roomFor(LONG_LINE);

/** All scanners share these: V8 reads an array half again as fast if it is a constant. Only a long line replaces any. */
const shared = {
  ...USUAL_ROOM,
  fieldStarts: new Int32Array(MOST_FIELDS),
  fieldHashes: new Int32Array(MOST_FIELDS),
  fieldWords: new Int32Array(MOST_FIELDS + 1).fill(FIRST_WORD),
};

/**
 * Reads a line of UTF-8 in one pass that allocates nothing: the only work that is done for every byte of a log.
 * A field is what stands between spaces, quotes, commas and equals signs. A word is a run of letters and digits.
 * What it found holds until any scanner reads another line.
 */
export class LineScanner {
  /** Where a copy of the line is. It ends with a line feed. */
  bytes = shared.bytes;
  start = 0;
  end = 0;
  fieldCount = 0;
  readonly fieldStarts = shared.fieldStarts;
  readonly fieldHashes = shared.fieldHashes;
  /** A hash of its opening mark, the number of fields, what stands between them, where the clock is, and the words that tell how grave the line is. */
  layout = 0;
  /** A hash of the fields that have no digit. */
  wording = 0;
  /** From `FIRST_WORD` up to `wordCount`, three numbers a word: its hash, its stem's, and the mark before it. */
  words = shared.words;
  wordCount = 0;
  /** Where in `words` each field starts, and where the last ends. */
  readonly fieldWords = shared.fieldWords;
  /** Orders the lines of one layout by their time. It is 0 for a line with no clock. */
  clock = 0;
  /** Which whole lines of the text the block holds. */
  private blockStart = 0;
  private blockEnd = 0;

  constructor(private readonly source: Uint8Array) {}

  /** Reads a line of the text, and gives the start of the next. Ask in order, and use no other scanner meanwhile. */
  scanAt(start: number): number {
    if (start >= this.blockEnd && !this.copyBlock(start)) {
      const end = Math.min(this.source.indexOf(10, start) >>> 0, this.source.length);
      this.scanLine(this.source.subarray(start, end));
      return end + 1;
    }
    this.scan(start - this.blockStart);
    return this.blockStart + this.end + 1;
  }

  /** Reads any line, given without its line feed. */
  scanLine(line: Uint8Array): void {
    this.use(line.length > LONG_LINE ? roomFor(line.length) : USUAL_ROOM);
    this.bytes.set(line, BLOCK);
    this.bytes[BLOCK + line.length] = 10;
    this.scan(BLOCK);
  }

  private use(room: Room): void {
    if (shared.bytes === room.bytes && this.bytes === room.bytes) return;
    Object.assign(shared, room);
    [this.bytes, this.words, this.blockEnd] = [room.bytes, room.words, 0];
  }

  private copyBlock(start: number): boolean {
    const block = this.source.subarray(start, start + BLOCK);
    const length = block.lastIndexOf(10) + 1;
    this.use(USUAL_ROOM);
    this.bytes.set(block);
    this.blockStart = start;
    this.blockEnd = start + length;
    return length > 0;
  }

  private scan(start: number): void {
    const { bytes } = shared;
    const colon = this.split(start);
    this.clock = colon === 0 ? 0 : clockAt(bytes, start, colon);
    // klog's level is the letter before its date.
    if (colon - start >= 8 && bytes[colon - 3] === 32 && !isDigit(bytes[colon - 8]) && isDigit(bytes[colon - 7]))
      this.layout = mix(this.layout, bytes[colon - 8] as number);
  }

  /**
   * Gives the index of the clock's first colon, or 0.
   * V8 takes an array for a constant only if it is fetched before the loop, and `| 0` spares it a check for overflow.
   */
  private split(start: number): number {
    const { bytes, view, words, fieldStarts, fieldHashes, fieldWords } = shared;
    const classes = CLASSES;
    const graveStems = GRAVE_STEMS;
    const endsLabel = ENDS_LABEL;
    let wordCount = FIRST_WORD;
    let count = 0;
    let layout = OPENERS[bytes[start] as number] as number;
    let wording = 0;
    let fieldStart = start | 0;
    let field = 0;
    let fieldKinds = 0;
    let mark = 0;
    let isAligned = false;
    let colon = 0;
    let at = start | 0;
    for (; ; at = (at + 1) | 0) {
      let byte = bytes[at] as number;
      let kind = classes[byte] as number;
      if (kind < MARK) {
        const wordStart = at;
        let word = 0;
        let kinds = 0;
        do {
          word = roll(word, byte);
          kinds |= kind;
          byte = bytes[(at = (at + 1) | 0)] as number;
          kind = classes[byte] as number;
        } while (kind < MARK);
        field = Math.imul(field + word, 0x9e3779b1);
        fieldKinds |= kinds;
        const length = (at - wordStart) | 0;
        let stem = word;
        if ((kinds & DIGIT) === 0) {
          if (length >= STEM_LENGTH) stem = stemAt(view, wordStart);
          if (graveStems[placeOfStem(stem)] === stem || (length > 7 && namesException(bytes, at, length)))
            layout = mix(layout, word);
        } else if (kind === COLON && isClock(view, at) && isDigit(bytes[at + 5])) {
          if (colon === 0) layout = mix(layout, count + 512);
          colon ||= at;
          field = mix(field, stemAt(view, at + 2));
          at = (at + 5) | 0;
          continue;
        }
        // Half the words in a log's slots are parts of ids, which no rule spells out.
        if (kinds !== (DIGIT | HEX_LETTER) || length < STEM_LENGTH) {
          words[wordCount] = word;
          words[(wordCount + 1) | 0] = stem;
          words[(wordCount + 2) | 0] = mark;
          wordCount = (wordCount + 3) | 0;
        }
        mark = 0;
      }
      if (kind < SPACE) {
        if (kind === ESCAPE) at = endOfEscape(bytes, at);
        else field = (field + (mark = byte)) | 0;
        continue;
      }
      if (at > fieldStart) {
        if ((fieldKinds & DIGIT) === 0) wording = mix(wording, field);
        if (count < MOST_FIELDS) {
          fieldStarts[count] = fieldStart;
          fieldHashes[count++] = field;
        } else fieldHashes[count - 1] = mix(fieldHashes[count - 1] as number, field);
        fieldWords[count] = wordCount;
        const last = bytes[(at - 1) | 0] as number;
        if (endsLabel[last] === 1 && count < MOST_FIELDS) layout = mix(layout, last);
        field = fieldKinds = 0;
      } else if (byte === 32 && !isAligned && (at === start || bytes[at - 1] === 32)) {
        // An indent or a column, also behind a time stamp.
        isAligned = true;
        layout = mix(layout, count + 256);
      }
      fieldStart = (at + 1) | 0;
      if (kind === END) break;
      if (kind === DELIMITER) {
        if (count < MOST_FIELDS) layout = mix(layout, byte);
        if (byte === 61) mark = byte;
      }
    }
    this.start = start;
    this.end = at;
    this.fieldCount = count;
    this.layout = mix(layout, count);
    this.wording = wording;
    this.wordCount = wordCount;
    return colon;
  }

  text(): string {
    return decoder.decode(this.bytes.subarray(this.start, this.end));
  }

  /** The index after a field of the last line. */
  endOfField(field: number): number {
    let at = this.fieldStarts[field] as number;
    while (!endsField(this.bytes[at] as number)) at++;
    return at;
  }
}
