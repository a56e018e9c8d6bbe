import { FRAME } from "../evidence/messages/stack-frames.ts";
import type { Passage, Source } from "../evidence/model.ts";
import { isLoneLineNumber } from "../evidence/repair/prefixes.ts";
import { linesOf, readLinesOf } from "../evidence/source-lines.ts";
import { SearchText } from "./phrases/search-text.ts";
import type { Line } from "./model.ts";

const LONGEST_LINE = 1200;
const MOST_LINES_SEARCHED = 200;

/** What was read of a source, with true line numbers. Scanning this never costs a pass over a large log. */
export const readText = (source: Pick<Source, "text" | "sifted">): string => source.sifted ?? source.text;

const readLine = (source: Source, line: number): string => readLinesOf(source).textOf(line);

/** Any line as pasted, also one that was not read. */
export const lineText = (source: Source, line: number): string =>
  readLine(source, line) || (source.sifted === undefined ? "" : linesOf(source).textOf(line));

function cutAround(searched: SearchText, squashedWords: string): string {
  const { text } = searched;
  const start = Math.max(
    0,
    searched.offsetOf(Math.max(0, searched.squashed.indexOf(squashedWords))) - LONGEST_LINE / 2,
  );
  const end = start + LONGEST_LINE;
  // Whole words or JSON fields only: half a secret would no longer be recognised as one.
  const head = start > 0 ? text.slice(start, end).replace(/^\S*/, "…") : text.slice(0, end);
  return end < text.length ? `${/^.*(?:\s|",(?="))/s.exec(head)?.[0] ?? head}…` : head;
}

type LongLine = { searched: SearchText; cuts: Map<string, string> };

/** A log that lost its line breaks has thousands of messages on one line, and each is quoted. */
const longLines = new WeakMap<Source, Map<number, LongLine>>();

function excerptOf(source: Source, line: number, squashedWords: string): string {
  const text = readLine(source, line);
  if (text.length <= LONGEST_LINE) return text;
  const ofSource = longLines.get(source) ?? new Map<number, LongLine>();
  const long = ofSource.get(line) ?? { searched: new SearchText(text), cuts: new Map<string, string>() };
  longLines.set(source, ofSource.set(line, long));
  const cut = long.cuts.get(squashedWords) ?? cutAround(long.searched, squashedWords);
  long.cuts.set(squashedWords, cut);
  return cut;
}

export const quoteLine = (source: Source, line: number, squashedWords = ""): Line => ({
  source: source.name,
  line,
  text: excerptOf(source, line, squashedWords),
});

/** Indented JSON starts with a brace, which says nothing. */
const keyOfMessage = ({ text }: Passage): string =>
  (text.startsWith("{") && /"(msg|message|error)": ?"/i.exec(text)?.[1]?.toLowerCase().concat(":")) || "";

/** The line of a passage that holds the matched words, or as much of them as one line does. */
export function quotePassage(source: Source, passage: Passage, squashedWords = keyOfMessage(passage)): Line {
  const last = Math.min(passage.endLine, passage.line + MOST_LINES_SEARCHED);
  if (last > passage.line) {
    for (const words of [squashedWords, squashedWords.slice(0, 12), squashedWords.slice(-12)]) {
      for (let line = passage.line; line <= last; line++) {
        if (!new SearchText(readLine(source, line)).squashed.includes(words)) continue;
        return { ...quoteLine(source, line, words), ...(line > passage.line && { start: passage.line }) };
      }
    }
  }
  return quoteLine(source, passage.line, squashedWords);
}

/** Names the message that a line belongs to. */
export const messageOf = (line: { source: string; line: number; start?: number }): string =>
  `${line.start ?? line.line}:${line.source}`;

export function distinctLines(lines: readonly Line[]): Line[] {
  return [...new Map(lines.map((line) => [`${line.line}:${line.source}`, line])).values()];
}

const MOST_WRAPPED_LINES = 8;

/** YAML folds a long value onto lines that are indented further than its key. */
function lastFoldedLine(source: Source, line: number): number {
  const indent = /^[ -]*(?=\w+: +\S)/.exec(readLine(source, line))?.[0].length ?? Infinity;
  let last = line;
  while (last - line < MOST_WRAPPED_LINES && readLine(source, last + 1).search(/\S/) > indent) last++;
  return last;
}

/** The numbers of the lines over which a line's message was wrapped. A stack trace is not part of it. */
export function wrappedLinesOf(source: Source, { line, start = line }: Line): number[] {
  const passage = source.passages.findLast((one) => one.line === start && one.endLine >= line);
  const last = Math.max(passage?.endLine ?? line, lastFoldedLine(source, line));
  const numbers = Array.from({ length: Math.min(last - start + 1, MOST_WRAPPED_LINES) }, (_, at) => start + at);
  const end = numbers.findIndex((number) => {
    const text = readLine(source, number);
    const isNumbering = isLoneLineNumber(text, readLine(source, number + 2));
    return text.trim() === "" || text.length > LONGEST_LINE || FRAME.test(text.trim()) || isNumbering;
  });
  const wrapped = end < 0 ? numbers : numbers.slice(0, end);
  return wrapped.includes(line) ? wrapped : [line];
}
