import { mix, roll } from "./hash.ts";
import type { LineScanner } from "./line-scanner.ts";

/** Where a name stands in every line of a layout: in which field, and after how many other names in it. */
export type NamePlace = { field: number; after: number };

const NAME = /[\w.-]+/g;
const IN_NAME = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[a-z\d.-]/i.test(String.fromCharCode(byte))));
const IS_VOWEL = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[aeiouy]/i.test(String.fromCharCode(byte))));

/** The names that a value is made of. A name has the characters that Kubernetes allows in one. */
export const namesIn = (value: string): string[] => value.replaceAll("_", " ").match(NAME) ?? [];

/** Where the line just scanned has any of some names, or else has one inside a longer name, in order. */
export function placesOf(names: readonly string[], line: LineScanner): NamePlace[] {
  const { bytes, fieldStarts, fieldCount } = line;
  const found: (NamePlace & { text: string })[] = [];
  for (let field = 0; field < fieldCount && names.length > 0; field++) {
    const end = line.endOfField(field);
    for (let at = fieldStarts[field] as number, after = 0; at < end; at++) {
      let text = "";
      while (IN_NAME[bytes[at] as number] === 1) text += String.fromCharCode(bytes[at++] as number);
      if (text) found.push({ field, after: after++, text });
    }
  }
  const missing = names.filter((name) => !found.some(({ text }) => text === name));
  return found.filter(({ text }) => names.includes(text) || missing.some((name) => text.includes(name)));
}

function startOf({ field, after }: NamePlace, { bytes, fieldStarts }: LineScanner): number {
  let at = fieldStarts[field] as number;
  for (let left = after; ; left--) {
    while (IN_NAME[bytes[at] as number] === 0 && (bytes[at] as number) > 32) at++;
    if (left === 0) return at;
    while (IN_NAME[bytes[at] as number] === 1) at++;
  }
}

function hashOfName(bytes: Uint8Array, start: number): number {
  let whole = 0;
  for (let at = start, name = 0; IN_NAME[bytes[at] as number] === 1; at++) {
    name = roll(name, bytes[at] as number);
    // A sentence's full stop is no part of a name.
    if (bytes[at] !== 46) whole = name;
  }
  return whole;
}

/** A hash of a name up to its generated suffix, which has a digit or no vowel. The pods of a workload share it. */
function hashOfWorkload(bytes: Uint8Array, start: number): number {
  let hash = 0;
  for (let at = start, part = 0, vowels = 0; ; at++) {
    const byte = bytes[at] as number;
    if (byte >= 48 && byte <= 57) return hash;
    if (IN_NAME[byte] === 1 && byte > 46) {
      part = roll(part, byte);
      vowels |= IS_VOWEL[byte] as number;
      continue;
    }
    if (vowels === 0) return hash;
    hash = mix(hash, part);
    if (byte !== 45) return hash;
    part = vowels = 0;
  }
}

const RECENT_BITS = 12;

/** The hashes of the names in a text's lines. A log names the same few things again and again, so it remembers recent fields. */
export class Names {
  /** Of the last name asked about. */
  workload = 0;
  /** Three numbers a name: a hash of its field and place, its own, and its workload's. */
  private recent: Int32Array | undefined;

  constructor(private readonly line: LineScanner) {}

  /** A hash of the names at some places of the line just scanned. */
  hashAt(places: readonly NamePlace[]): number {
    const { line } = this;
    const recent = (this.recent ??= new Int32Array(3 << RECENT_BITS));
    let hash = 0;
    for (let index = 0; index < places.length; index++) {
      const place = places[index] as NamePlace;
      const key = mix(line.fieldHashes[place.field] as number, place.after);
      const at = 3 * (key >>> (32 - RECENT_BITS));
      if (recent[at] !== key) {
        const start = startOf(place, line);
        recent[at] = key;
        recent[at + 1] = hashOfName(line.bytes, start);
        recent[at + 2] = hashOfWorkload(line.bytes, start);
      }
      hash = mix(hash, recent[at + 1] as number);
      this.workload = recent[at + 2] as number;
    }
    return hash;
  }
}
