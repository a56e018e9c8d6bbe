import type { Moment, Subject } from "../model.ts";

/** A repaired line. Several may share a number, where joined lines were split again. */
export type Line = {
  text: string;
  /** In the text as pasted, counted from 1. */
  line: number;
  /** The last line of the paste that went into this one, where a hard wrap was undone. */
  endLine?: number;
  /** An indented key with at most one plain word, as are most lines of a manifest, or a frame of a Java stack. No repair has to look at it. */
  sound?: boolean;
  /** Inside a fence or backticks, so not prose. */
  code?: boolean;
  /** Where a fence or box opened or closed. It has no text. */
  edge?: boolean;
  /** It marks where folding left messages out, and was not pasted. */
  followsFolded?: boolean;
  /** From a prefix that a runtime, a CI system or `kubectl logs` added. */
  stamp?: Moment;
  subject?: Subject;
  container?: string;
};

export const isBlank = (line: Line | undefined): boolean => !line || !/\S/.test(line.text);

export const lastLineOf = (line: Line): number => line.endLine ?? line.line;

/** `...`, `[...]`, `<snip>`: the writer left something out. */
export const isElision = (text: string): boolean =>
  text.length < 80 &&
  /^(?:[#-] ?)?(?:[[(<]? ?(?:\.{2,}|…+|\. \. \.) ?[\])>]?,?|[[(<.-]+ ?(?:output |lines |rest )?(?:snip|snipped|truncated|omitted|trimmed|cut|skipped)[\w ]*[\])>.-]+)$/i.test(
    text.trim(),
  );

export function indentOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 32) width++;
    else if (code === 9) width += 8 - (width % 8);
    else break;
  }
  return width;
}

/** The lines that repeat come back within an object or two, and a larger table is slower than reading them anew. */
const MOST_REMEMBERED_LINES = 4096;
const SOUND = /^ +(?:- )?"?[A-Za-z][\w./-]*"?:(?: (?:[\w"./:@=,+-]+|\{\}?|\[\]?))?$|^\tat [\w$.]+\([\w.: ]+\)$/;

/** A dump says most of its lines many times over. Equal ones share a string, which spares memory and later hashing. */
export function splitLines(whole: string, firstNumber = 1): Line[] {
  const lineBreak = whole.includes("\n") ? "\n" : "\r";
  const firsts = new Map<string, Line>();
  const lines: Line[] = [];
  for (let start = 0, end = 0; start <= whole.length; start = end + 1) {
    end = whole.indexOf(lineBreak, start);
    if (end < 0) end = whole.length;
    const text = whole.slice(start, end);
    const first = firsts.get(text);
    const line = {
      text: first?.text ?? text,
      line: lines.length + firstNumber,
      sound: first?.sound ?? SOUND.test(text),
      // Lines keep one shape, whatever the repairs set.
      code: undefined,
      stamp: undefined,
      subject: undefined,
      container: undefined,
    };
    if (firsts.size === MOST_REMEMBERED_LINES) firsts.clear();
    if (!first && line.sound) firsts.set(text, line);
    lines.push(line);
  }
  return lines;
}
