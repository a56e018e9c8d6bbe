/** A shorter one, such as the v of a version, would fit generated suffixes all the time. */
const SHORTEST_STEM = 3;

/** Adds a byte to a token's hash. Letters count without case; digits and dots are unchanged by the same bit. */
export function extendHash(hash: number, byte: number): number {
  return ((hash << 5) - hash + (byte | 32)) | 0;
}

/** The hash of a token as it stands after a certain character. */
export const hashAfter = (byte: number, token: number): number => (token + Math.imul(byte | 32, 0x9e3779b1)) | 0;

/** `joint` is the sum of the marks between the two tokens. */
export const hashOfPair = (first: number, joint: number, second: number): number =>
  (Math.imul(first, 0x01000193) + Math.imul(joint + 1, 0x85ebca6b) + second) | 0;

/** The hash of a UUID or digest, by its first four bytes and the next four. */
export const hashOfId = (first: number, second: number): number => (Math.imul(first, 0x01000193) + second) | 0;

/** `Vocabulary.mayHave` for the hasher's loop: V8 always inlines a function this small. */
export function isMarked(filter: Int32Array, mask: number, hash: number): number {
  return (filter[(hash >> 5) & mask] as number) & (1 << hash);
}

const hashOfStem = (stem: number): number => hashAfter(42, stem);

/** Five bits for each of a word's first three characters. */
const openingOf = (first: number, second: number, third: number): number =>
  ((first & 31) << 10) | ((second & 31) << 5) | (third & 31);

function hashOf(token: string): number {
  let hash = 0;
  for (let at = 0; at < token.length; at++) hash = extendHash(hash, token.charCodeAt(at));
  return hash;
}

/** The words of fixed text in some patterns. It may give more than that, which only folds less. */
export const wordsIn = (patterns: readonly RegExp[]): string[] =>
  patterns.flatMap(
    ({ source }) =>
      source
        .replace(/\\./g, " ")
        .toLowerCase()
        .match(/[a-z][a-z\d]+/g) ?? [],
  );

/**
 * The tokens that look like a counter or part of a name, and yet mean something: `x509`, `203.0.113.123`, `webhook`.
 * `": 6443"` stands for that number after a colon only, `"172.20."` for any address that starts so, and `"kube*"` for
 * any word that does.
 *
 * Most words mean something only beside another. `pairs` has each two on a line, with the marks between them or else a
 * space: `read-only`, `only file`. A token with a digit is written as 0.
 */
export class Vocabulary {
  /** A bit for each pair, and for each token wherever it stands. It is small enough to stay in the processor's cache. */
  readonly filter: Int32Array;
  /** Marks the openings of stems. */
  private readonly openings = new Uint8Array(1 << 15);
  /** The latest words that were searched for stems, each with what was found. */
  private readonly recent = new Int32Array(1 << 10);
  /** Open addressing, which is several times quicker than a `Set`. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** Those of its words that tell how a line is read: its level, its component, the platform. */
  readonly ofReaders: Vocabulary | undefined;

  constructor(ofRules: readonly string[], pairs = "", ofReaders: readonly string[] = []) {
    const entries = [...ofRules, ...ofReaders];
    this.ofReaders = ofReaders.length > 0 ? new Vocabulary(ofReaders) : undefined;
    this.shift = Math.clz32(entries.length * 4 + pairs.length / 4 + 1);
    this.slots = new Int32Array(2 ** (32 - this.shift));
    this.filter = new Int32Array(Math.max(1, this.slots.length >> 3));
    for (const entry of entries) {
      const word = entry.replace(/\*$/, "");
      if (word !== entry && word.length >= SHORTEST_STEM) this.addStem(word);
      else this.addToken(word);
    }
    this.addPairs(pairs);
  }

  private addToken(entry: string): void {
    const isPlaced = entry[1] === " ";
    const token = hashOf(isPlaced ? entry.slice(2) : entry);
    this.mark(token);
    this.add(isPlaced ? hashAfter(entry.charCodeAt(0), token) : token);
    if (/^[\da-f]{8}/.test(entry)) this.addId(new DataView(new TextEncoder().encode(entry).buffer));
  }

  private addId(id: DataView): void {
    const hash = hashOfId(id.getInt32(0, true), id.getInt32(4, true));
    this.mark(hash);
    this.add(hash);
  }

  private addStem(stem: string): void {
    this.openings[openingOf(stem.charCodeAt(0), stem.charCodeAt(1), stem.charCodeAt(2))] = 1;
    this.add(hashOfStem(hashOf(stem)));
  }

  private addPairs(pairs: string): void {
    for (let at = 0, first = 0, joint = 0, second = 0, isJoined = false; at < pairs.length; at++) {
      const code = pairs.charCodeAt(at);
      if (code === 10) {
        this.mark(hashOfPair(first, joint, second));
        this.add(hashOfPair(first, joint, second));
        first = joint = second = 0;
        isJoined = false;
      } else if (code >= 97 && code <= 122) {
        if (isJoined) second = extendHash(second, code);
        else first = extendHash(first, code);
      } else if (code !== 48) {
        if (code !== 32) joint += code;
        isJoined = true;
      }
    }
  }

  private mark(hash: number): void {
    const word = (hash >> 5) & (this.filter.length - 1);
    this.filter[word] = (this.filter[word] as number) | (1 << hash);
  }

  /** Turns away nearly all that is unknown at a glance. */
  mayHave(hash: number): boolean {
    return isMarked(this.filter, this.filter.length - 1, hash) !== 0;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = Math.imul(hash, 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && slots[slot] !== hash) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private add(hash: number): void {
    this.slots[this.slotOf(hash)] = hash;
  }

  has(hash: number): boolean {
    return this.slots[this.slotOf(hash)] !== 0;
  }

  /** What is known of a word whose hash is `token`: itself, the stems that it has, or 0 for nothing. */
  knownOf(bytes: Uint8Array, start: number, end: number, token: number): number {
    if (this.mayHave(token) && this.has(token)) return token;
    if (end - start < SHORTEST_STEM) return 0;
    const opening = openingOf(bytes[start] as number, bytes[start + 1] as number, bytes[start + 2] as number);
    return this.openings[opening] === 0 ? 0 : this.stemsOf(bytes, start, end, token);
  }

  private stemsOf(bytes: Uint8Array, start: number, end: number, token: number): number {
    const { recent } = this;
    const slot = (token << 1) & (recent.length - 1);
    if (recent[slot] === token) return recent[slot + 1] as number;
    let stems = 0;
    for (let at = start, stem = 0; at < end; at++) {
      stem = extendHash(stem, bytes[at] as number);
      if (this.has(hashOfStem(stem))) stems ^= hashOfStem(stem);
    }
    recent[slot] = token;
    recent[slot + 1] = stems;
    return stems;
  }
}
