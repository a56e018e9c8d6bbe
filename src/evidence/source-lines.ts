import type { Bytes } from "./intake/model.ts";
import type { Source } from "./model.ts";
import { remembered } from "./remembered.ts";
import { TextBytes } from "./text-bytes.ts";
import { decoder } from "./typed-arrays.ts";

const LINES_TO_A_MARK = 16;

/** The lines of a text, which count from 1. Of UTF-8 it decodes only those that are asked for, and offsets are in bytes. */
export class SourceLines {
  private readonly text: string | TextBytes;
  /** Where every so many lines start. They are found only as far as they are asked for. */
  private readonly marks = [0];
  private counted: number | undefined;

  constructor(content: string | Bytes) {
    this.text = typeof content === "string" ? content : new TextBytes(content);
  }

  private startAfter(start: number, lines: number): number {
    const { text } = this;
    let at = start;
    for (let left = lines; left > 0 && at < text.length; left--) {
      if (typeof text !== "string") at = text.endOfLine(at) + 1;
      // Nearly every line of a sifted log is empty.
      else at = text.charCodeAt(at) === 10 ? at + 1 : text.indexOf("\n", at) + 1 || text.length;
    }
    return Math.min(at, text.length);
  }

  private markWhile(isNeeded: (lastMark: number) => boolean): void {
    const { marks, text } = this;
    for (let at = marks.at(-1) ?? 0; at < text.length && isNeeded(at); marks.push(at))
      at = this.startAfter(at, LINES_TO_A_MARK);
  }

  /** The text's length for any line past the last. */
  startOf(line: number): number {
    const { marks, text } = this;
    const mark = Math.floor((line - 1) / LINES_TO_A_MARK);
    this.markWhile(() => marks.length <= mark);
    return this.startAfter(marks[mark] ?? text.length, (line - 1) % LINES_TO_A_MARK);
  }

  /** The last line, for an offset past the end. */
  lineAt(offset: number): number {
    const last = Math.max(0, Math.min(offset, this.text.length - 1));
    this.markWhile((at) => at <= last);
    const mark = this.marks.findLastIndex((at) => at <= last);
    let line = mark * LINES_TO_A_MARK + 1;
    for (let at = this.startAfter(this.marks[mark] ?? 0, 1); at <= last && at < this.text.length; line++)
      at = this.startAfter(at, 1);
    return line;
  }

  get count(): number {
    return (this.counted ??= this.lineAt(Infinity));
  }

  private slice(start: number, end: number): string {
    return typeof this.text === "string" ? this.text.slice(start, end) : decoder.decode(this.text.between(start, end));
  }

  textOf(line: number): string {
    const start = this.startOf(line);
    const text = this.slice(start, this.startAfter(start, 1));
    const ended = text.endsWith("\n") ? text.slice(0, -1) : text;
    return ended.endsWith("\r") ? ended.slice(0, -1) : ended;
  }

  /** With their line breaks. */
  textBetween(from: number, to: number): string {
    return this.slice(this.startOf(from), this.startOf(to + 1));
  }

  /** The widest run of lines around one that fits both limits, counting no line as longer than `longest`. */
  around(line: number, most: { lines: number; characters: number; longest?: number }): [from: number, to: number] {
    const sizeOf = (one: number): number =>
      Math.min(this.startOf(one + 1) - this.startOf(one), most.longest ?? Infinity);
    let from = Math.min(Math.max(1, line), this.count);
    let to = from;
    let room = most.characters - sizeOf(from);
    while (to - from + 1 < most.lines && (from > 1 || to < this.count)) {
      const next = from > 1 && (to === this.count || line - from < to - line) ? from - 1 : to + 1;
      room -= sizeOf(next);
      if (room < 0) break;
      [from, to] = [Math.min(from, next), Math.max(to, next)];
    }
    return [from, to];
  }
}

/** The lines of what was read of a source. The others are empty. */
export const readLinesOf = remembered((source: Source) => new SourceLines(source.sifted ?? source.text));

const heldLinesOf = remembered((source: Source) => new SourceLines(source.text));

/** Of the long logs only the last is kept, since those of a whole bundle would not fit in memory together. */
let ofLongLog: { bytes: Source["bytes"]; lines: SourceLines } | undefined;

/** All the lines of a source, as pasted. */
export function linesOf(source: Source): SourceLines {
  const { bytes, sifted } = source;
  if (!bytes) return sifted === undefined ? readLinesOf(source) : heldLinesOf(source);
  if (ofLongLog?.bytes !== bytes) ofLongLog = { bytes, lines: new SourceLines(bytes()) };
  return ofLongLog.lines;
}
