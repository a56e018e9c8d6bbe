import {
  BACKSLASH,
  CAPITAL,
  CLASSES,
  COLON,
  DIGIT,
  LETTER,
  MARK,
  NEWLINE,
  NOT_HEX,
  QUOTE,
  SPACE,
} from "./byte-classes.ts";
import { extendHash, hashAfter, type Vocabulary } from "./vocabulary.ts";

// What the line hasher asks about a token, which is a run of letters and digits.

/** What stays of a token of letters and digits: its letters, or nothing if it is as jumbled as a random id. */
export function lettersOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  let changes = 0;
  for (let at = start, previous = 0; at < end; at++) {
    const byte = bytes[at] as number;
    const sort = (CLASSES[byte] as number) & (LETTER | CAPITAL);
    if (sort !== 0) hash = extendHash(hash, byte);
    if (sort !== previous) changes++;
    previous = sort;
  }
  return end - start >= 12 && changes * 3 > end - start ? 0 : hash;
}

/** The last byte before a position that phrases do not ignore. */
function byteBefore(bytes: Uint8Array, position: number): number {
  for (let at = position - 1; at >= 0; at--) {
    const byte = bytes[at] as number;
    if (byte !== SPACE && byte !== QUOTE && byte !== BACKSLASH && byte !== 39 && byte !== 9) return byte;
  }
  return NEWLINE;
}

/** Whether a token with letters is an id. A capital and four digits are klog's level and date. */
export function looksGenerated(flags: number, length: number): boolean {
  if ((flags & NOT_HEX) !== 0) return false;
  return (flags & DIGIT) !== 0 ? length !== 5 || (flags & CAPITAL) === 0 : length >= 8 || length === 4;
}

/** A quoted word before a colon is a key of JSON. */
export const isKey = (bytes: Uint8Array, end: number): boolean => bytes[end + (bytes[end] === QUOTE ? 1 : 2)] === COLON;

/** The minutes and seconds of a time are no port, though they follow a colon. */
function isInClock(bytes: Uint8Array, start: number, end: number): boolean {
  if (end - start !== 2 || start < 4 || bytes[start - 1] !== COLON) return false;
  return bytes[start - 4] === COLON || (bytes[end] === COLON && CLASSES[bytes[end + 1] as number] === DIGIT);
}

/** The letters of a value such as `30ms`, if a rule reads them. */
export function unitOf(vocabulary: Vocabulary, bytes: Uint8Array, start: number, end: number): number {
  const letters = lettersOf(bytes, start, end);
  return vocabulary.mayHave(letters) && vocabulary.has(letters) ? letters : 0;
}

/** Whether the bytes at an offset are µs, in which Go writes short durations, and end a token. */
export function isMicroseconds(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 1] === 0xb5 && bytes[at + 2] === 115 && (CLASSES[bytes[at + 3] as number] as number) >= MARK;
}

export function isKnown(vocabulary: Vocabulary, bytes: Uint8Array, start: number, end: number, token: number): boolean {
  return (
    vocabulary.has(token) ||
    (!isInClock(bytes, start, end) && vocabulary.has(hashAfter(byteBefore(bytes, start), token)))
  );
}
