import { MOST_ENTRY_LINES } from "../documents/indented-entry.ts";
import { LIMITS, tooLargeFile } from "../limits.ts";
import { decoder, grown } from "../typed-arrays.ts";
import { mix } from "./hash.ts";
import { IndentedEntries } from "./indented-entries.ts";
import { LineScanner } from "./line-scanner.ts";
import { Names } from "./names.ts";
import { Patterns } from "./patterns.ts";
import type { FoldingRules } from "./rules.ts";
import { commandIn, type Role, type Sample } from "./samples.ts";
import type { TextBytes } from "../text-bytes.ts";
import { Variants, type Variant } from "./variants.ts";

/** In place of a variant, for a line of a manifest, a description or a table. */
export const STRUCTURED = -1;

/** A manifest that goes on after a value that a terminal wrapped to the margin. */
const KEY_SOON = /^(?:\S.*\n){0,20} {2,}(?:- )?"?[\w./-]+"?:/;

const encoder = new TextEncoder();
const MERE_CONTINUATION = encoder.encode(" }");

/** So many lines tell how many a long log will have. */
const FIRST_ROOM = 20_000;

/** Which structure is open after a line. A table's rows may look like anything, and end with an empty line. */
function structureAfter(open: Role | undefined, { role, isBlank, isIndented }: Sample): Role | undefined {
  if (open === "document" && isIndented) return open;
  if (role === "entry" || role === "boundary") return undefined;
  if (role === "table" || role === "document") return role;
  if (open === "table") return isBlank ? "document" : open;
  return role === "output" || role === "exception" ? undefined : open;
}

/** A text with the pattern and variant of each line. It holds a few numbers a line, and no object or string. */
export class ScannedLog {
  lineCount = 0;
  readonly patterns = new Patterns();
  readonly variants: readonly Variant[];
  /** These are by the index of a line. The hashes are 0 where a line names nothing. */
  starts: Int32Array;
  variantIds: Int32Array;
  objects: Int32Array;
  workloads: Int32Array;
  /** A hash of its wording and of the values that rules read in it. */
  details: Int32Array;
  nearWords: Int32Array;
  clocks: Float64Array;
  readonly scanner: LineScanner;
  private readonly entries: IndentedEntries;
  private readonly names: Names;
  /** The variant of an indented entry's further lines. */
  private continuation: number | undefined;

  constructor(
    private readonly bytes: TextBytes,
    rules: FoldingRules,
  ) {
    this.scanner = new LineScanner(bytes);
    this.names = new Names(this.scanner);
    this.entries = new IndentedEntries(bytes, this.scanner);
    const room = 2 * MOST_ENTRY_LINES + Math.min(FIRST_ROOM, bytes.length >> 7);
    this.starts = new Int32Array(room);
    this.variantIds = new Int32Array(room);
    this.objects = new Int32Array(room);
    this.workloads = new Int32Array(room);
    this.details = new Int32Array(room);
    this.nearWords = new Int32Array(room);
    this.clocks = new Float64Array(room);
    const variants = new Variants(rules);
    this.variants = variants.all;
    this.scanLines(variants);
  }

  /** The lines from one index up to another, without the last line break. */
  textOf(from: number, until = from + 1): string {
    return decoder.decode(this.bytes.between(this.starts[from] as number, (this.starts[until] as number) - 1));
  }

  /** A line, or all those of the indented entry that it opens, as one. */
  lineAt(index: number): string {
    return this.entries.scanAt(this.starts[index] as number) ? this.scanner.text() : this.textOf(index);
  }

  /** Has the scanner read a line that was read before. */
  scanAgain(index: number): void {
    this.scanner.scanLine(encoder.encode(this.lineAt(index)));
  }

  variantAt(index: number): Variant | undefined {
    const id = this.variantIds[index] as number;
    return id === STRUCTURED ? undefined : this.variants[id];
  }

  isIndented(index: number): boolean {
    return this.bytes.at(this.starts[index] as number) <= 32;
  }

  roleAt(index: number): Role | undefined {
    return this.variantAt(index)?.sample.role;
  }

  private scanLines(variants: Variants): void {
    const { bytes, scanner, patterns } = this;
    let structure: Role | undefined;
    for (let index = 0, start = 0; start <= bytes.length; this.lineCount = ++index) {
      if (index >= LIMITS.fileLines) throw tooLargeFile();
      if (index + MOST_ENTRY_LINES >= this.starts.length) this.grow(index, start);
      if (this.entries.scanAt(start)) {
        structure = undefined;
        index = this.noteEntry(index, variants);
        start = this.starts[index + 1] as number;
        continue;
      }
      // Nearly all of a manifest is indented, and has no pattern worth learning.
      const isSkipped = structure === "document" && bytes.at(start) === 32;
      start = isSkipped ? bytes.endOfLine(start) + 1 : scanner.scanAt(start);
      this.starts[index + 1] = start;
      this.variantIds[index] = STRUCTURED;
      if (isSkipped) continue;
      const variant = variants.of(scanner, patterns.of(scanner, index));
      if (variant.sample.role === "boundary") variants.startLog(commandIn(scanner.text()));
      const isWrapped = structure === "document" && variant.sample.role === "output" && this.hasKeySoon(start);
      if (!isWrapped) structure = structureAfter(structure, variant.sample);
      if (structure === undefined) this.note(index, variant, variants);
    }
  }

  private hasKeySoon(start: number): boolean {
    return KEY_SOON.test(decoder.decode(this.bytes.between(start, start + 2000)));
  }

  /** Its first line stands for all of it, and the others merely continue that. Gives the index of the last. */
  private noteEntry(index: number, variants: Variants): number {
    const { scanner, patterns } = this;
    const { nextStarts, lineCount } = this.entries;
    this.note(index, variants.of(scanner, patterns.of(scanner, index)), variants);
    if (this.continuation === undefined) {
      scanner.scanLine(MERE_CONTINUATION);
      this.continuation = variants.of(scanner, patterns.of(scanner, index + 1)).id;
    }
    for (let line = 0; line < lineCount; line++) {
      this.starts[index + line + 1] = nextStarts[line] as number;
      if (line > 0) this.variantIds[index + line] = this.continuation;
    }
    return index + lineCount - 1;
  }

  private note(index: number, { id, objectPlaces, valuePlaces }: Variant, { wording, nearWords }: Variants): void {
    const { scanner, names } = this;
    this.variantIds[index] = id;
    // Memory that is never written costs nothing.
    if (scanner.clock !== 0) this.clocks[index] = scanner.clock;
    if (nearWords !== 0) this.nearWords[index] = nearWords;
    this.details[index] = valuePlaces.length > 0 ? mix(wording, names.hashAt(valuePlaces)) : wording;
    if (objectPlaces.length === 0) return;
    this.objects[index] = names.hashAt(objectPlaces);
    this.workloads[index] = names.workload;
  }

  private grow(lines: number, bytesRead: number): void {
    const expected = Math.min(LIMITS.fileLines, (lines * this.bytes.length) / bytesRead);
    const room = 2 * MOST_ENTRY_LINES + Math.ceil(1.2 * Math.max(lines, expected));
    this.starts = grown(this.starts, room);
    this.variantIds = grown(this.variantIds, room);
    this.objects = grown(this.objects, room);
    this.workloads = grown(this.workloads, room);
    this.details = grown(this.details, room);
    this.nearWords = grown(this.nearWords, room);
    this.clocks = grown(this.clocks, room);
  }
}
