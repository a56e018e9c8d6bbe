// What the line hasher needs to know of each byte, as tables.

export const DIGIT = 1;
export const LETTER = 2;
export const NOT_HEX = 4;
export const VOWEL = 8;
export const CAPITAL = 16;
/** This and `BREAK` end a token, and are above the rest. */
export const MARK = 32;
export const BREAK = 64;

export const NEWLINE = 10;
export const SPACE = 32;
export const QUOTE = 34;
export const DASH = 45;
export const PERIOD = 46;
export const COLON = 58;
export const CAPITAL_T = 84;
export const BACKSLASH = 92;
export const BRACKET = 93;

function classesOfBytes(): Uint8Array {
  const classes = new Uint8Array(256).fill(MARK).fill(DIGIT, 48, 58);
  classes[NEWLINE] = BREAK;
  for (const letter of "abcdefghijklmnopqrstuvwxyz") {
    // The x is that of 0xc000123456.
    const flags = LETTER | ("abcdefx".includes(letter) ? 0 : NOT_HEX) | ("aeiou".includes(letter) ? VOWEL : 0);
    classes[letter.charCodeAt(0)] = flags;
    classes[letter.charCodeAt(0) - 32] = flags | CAPITAL;
  }
  return classes;
}

export const CLASSES = classesOfBytes();

const AFTER_MARK = 1;
const BEFORE_MARK = 2;
export const QUOTED = 4;
export const ANY_PLACE = AFTER_MARK | BEFORE_MARK | QUOTED;

function tableOf(usual: number, extra: [marks: string, bit: number][]): Uint8Array {
  const table = new Uint8Array(256).fill(usual);
  for (const [marks, bit] of extra) for (const mark of marks) table[mark.charCodeAt(0)] = usual | bit;
  return table;
}

/** A token stands where a name may if the entries for the bytes before and after it have a bit in common. */
export const LEADS = tableOf(BEFORE_MARK, [
  ["-/_=:", AFTER_MARK],
  ['"', QUOTED],
]);
export const FOLLOWERS = tableOf(AFTER_MARK, [
  ["-/", BEFORE_MARK],
  ['"\\', QUOTED],
]);

/** Each mark itself, or 0 if phrases ignore it. */
export const JOINTS = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte > SPACE && byte < 127 && !"\"'`\\".includes(String.fromCharCode(byte)) ? byte : 0,
);
