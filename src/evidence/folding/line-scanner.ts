import { decoder, viewOf } from "../typed-arrays.ts";
import {
  CLASSES,
  clockAt,
  COLON,
  DELIMITER,
  DIGIT,
  END,
  endOfEscape,
  ENDS_LABEL,
  endsField,
  ESCAPE,
  GRAVE_STEMS,
  HEX_LETTER,
  isClock,
  klogLevelAt,
  MARK,
  namesException,
  OPENERS,
  placeOfStem,
  SPACE,
  stemAt,
  STEM_LENGTH,
} from "./bytes.ts";
import { mix, roll } from "./hash.ts";
import type { TextBytes } from "../text-bytes.ts";

/** What a line has beyond these counts as its last field. */
const MOST_FIELDS = 128;

/** The first word has none before it. */
const FIRST_WORD = 3;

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

  constructor(private readonly source: TextBytes) {}

  /** Reads a line of the text, and gives the start of the next. Ask in order, and use no other scanner meanwhile. */
  scanAt(start: number): number {
    if (start >= this.blockEnd && !this.copyBlock(start)) {
      const end = this.source.endOfLine(start);
      this.scanLine(this.source.between(start, end));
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
    const block = this.source.between(start, start + BLOCK);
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
    this.layout = mix(this.layout, klogLevelAt(bytes, start, colon));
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
        } else if (kind === COLON && isClock(bytes, at)) {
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
