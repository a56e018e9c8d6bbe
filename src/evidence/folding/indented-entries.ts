import { isEntryText, MOST_ENTRY_LINES } from "../documents/indented-entry.ts";
import { asKey, mix } from "./hash.ts";
import type { LineScanner } from "./line-scanner.ts";
import type { TextBytes } from "../text-bytes.ts";

const OPENING_BRACE = 123;
const CLOSING_BRACE = 125;
const LINE_FEED = 10;
const SPACE = 32;
const MOST_REMEMBERED = 10_000;
const USUAL_ENTRY = 4096;

/** Reads the JSON entries that are indented over several lines, each as one line. */
export class IndentedEntries {
  /** For each line of the last entry, where the next one starts. */
  readonly nextStarts = new Int32Array(MOST_ENTRY_LINES);
  lineCount = 0;
  private joined = new Uint8Array(USUAL_ENTRY);
  private size = 0;
  /** Whether an object is an entry turns on its keys, which are part of its wording. */
  private readonly verdicts = new Map<number, boolean>();

  constructor(
    private readonly bytes: TextBytes,
    private readonly scanner: LineScanner,
  ) {}

  /** Whether an entry starts at some byte. If so, the scanner has read it. */
  scanAt(start: number): boolean {
    const { bytes, scanner, verdicts } = this;
    if (bytes.at(start) !== OPENING_BRACE || bytes.at(start + 1) > 13 || !this.join(start)) return false;
    scanner.scanLine(this.joined.subarray(0, this.size));
    const key = asKey(mix(scanner.layout, scanner.wording));
    let isEntry = verdicts.get(key);
    if (isEntry === undefined) {
      if (verdicts.size === MOST_REMEMBERED) verdicts.clear();
      verdicts.set(key, (isEntry = isEntryText(scanner.text())));
    }
    return isEntry;
  }

  /** Copies the lines up to a closing brace at the margin, without their indents and breaks. */
  private join(start: number, most = USUAL_ENTRY): boolean {
    const bytes = this.bytes.between(start, start + most);
    if (most > this.joined.length) this.joined = new Uint8Array(most);
    const { nextStarts, joined } = this;
    for (let at = 0, size = 0, lines = 0; lines < MOST_ENTRY_LINES;) {
      const isLast = bytes[at] === CLOSING_BRACE;
      if (lines > 0 && !isLast && (bytes[at] as number) > SPACE) return false;
      while (at < bytes.length && (bytes[at] as number) <= SPACE && bytes[at] !== LINE_FEED) at++;
      for (; at < bytes.length && bytes[at] !== LINE_FEED; at++)
        if (bytes[at] !== 13) joined[size++] = bytes[at] as number;
      if (at === bytes.length) return at === most && this.join(start, 2 * most);
      nextStarts[lines++] = start + ++at;
      if (!isLast) continue;
      this.size = size;
      this.lineCount = lines;
      return true;
    }
    return false;
  }
}
