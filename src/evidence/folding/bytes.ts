import { viewOf } from "../typed-arrays.ts";

// What the bytes of a line are to the scanner.

/** The first three make up a word, and are bits. */
export const DIGIT = 1;
export const HEX_LETTER = 2;
export const LETTER = 4;
export const MARK = 8;
export const COLON = 9;
export const ESCAPE = 10;
/** These three end a field. */
export const SPACE = 11;
export const DELIMITER = 12;
export const END = 13;

const among = (characters: string, byte: number): boolean => characters.includes(String.fromCharCode(byte));
const isDigit = (byte: number | undefined): boolean => ((byte as number) - 48) >>> 0 < 10;

export const isWordByte = (byte: number): boolean => byte > 127 || isDigit(byte) || ((byte | 32) - 97) >>> 0 < 26;

function classOf(byte: number): number {
  if (isWordByte(byte)) return isDigit(byte) ? DIGIT : among("abcdef", byte) ? HEX_LETTER : LETTER;
  if (among(" \r", byte)) return SPACE;
  if (among('"=,\t', byte)) return DELIMITER;
  return byte === 10 ? END : byte === 58 ? COLON : among("\\\x1b", byte) ? ESCAPE : MARK;
}

export const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => classOf(byte));
/** At the end of a field, these make a label, a prompt or a header of it. */
export const ENDS_LABEL = Uint8Array.from({ length: 256 }, (_, byte) => Number(among(":$#%>]|", byte)));

/** A line that opens with a mark or beyond ASCII may have a margin, which its fields do not show. */
export const OPENERS = Uint8Array.from({ length: 256 }, (_, byte) => (byte < 128 && isWordByte(byte) ? 0 : byte));

export const endsField = (byte: number): boolean => (CLASSES[byte] as number) >= SPACE;

/** Whether a colon is the first of 12:34:56. */
export const isClock = (bytes: Uint8Array, at: number): boolean =>
  bytes[at + 3] === 58 &&
  isDigit(bytes[at + 1]) &&
  isDigit(bytes[at + 2]) &&
  isDigit(bytes[at + 4]) &&
  isDigit(bytes[at + 5]);

/** The digits of a clock and of the date before it, as one number. */
export function clockAt(bytes: Uint8Array, lineStart: number, colon: number): number {
  let value = 0;
  for (let at = Math.max(lineStart, colon - 13); at < colon + 6; at++)
    if (isDigit(bytes[at])) value = value * 10 + (bytes[at] as number) - 48;
  return value;
}

/** The last index of `\n`, `\t` or a terminal's colour code, which would otherwise run into the next word. */
export function endOfEscape(bytes: Uint8Array, at: number): number {
  const next = bytes[at + 1];
  if (bytes[at] === 92) return next === 110 || next === 114 || next === 116 ? at + 1 : at;
  if (next !== 91) return at;
  let end = at + 2;
  while (isDigit(bytes[end]) || bytes[end] === 59) end++;
  return isWordByte(bytes[end] as number) ? end : at;
}

/** A word of at least so many letters has them as its stem. Any other word is its own. */
export const STEM_LENGTH = 4;

export const stemAt = (view: DataView, at: number): number => view.getInt32(at, true) | 0x20202020;

/** The stems of the words that tell how grave a line is. No two have the same place. */
export const GRAVE_STEMS = new Int32Array(256);
export const placeOfStem = (stem: number): number => Math.imul(stem, 0x9e3779b1) >>> 24;
for (const word of ["debug", "info", "warn", "error", "fatal", "panic", "fail", "exception"]) {
  const stem = stemAt(viewOf(new TextEncoder().encode(word)), 0);
  GRAVE_STEMS[placeOfStem(stem)] = stem;
}

/** Whether a word ends as IllegalStateException or KeyError does. */
export const namesException = (bytes: Uint8Array, end: number, length: number): boolean =>
  bytes[end - 1] === 114 ? bytes[end - 5] === 69 : bytes[end - 1] === 110 && length > 8 && bytes[end - 9] === 69;

/** The letter before the date of a klog header, given its clock's first colon; or else 0. */
export const klogLevelAt = (bytes: Uint8Array, lineStart: number, colon: number): number =>
  colon - lineStart >= 8 && bytes[colon - 3] === 32 && !isDigit(bytes[colon - 8]) && isDigit(bytes[colon - 7])
    ? (bytes[colon - 8] as number)
    : 0;
