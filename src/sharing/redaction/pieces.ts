import { detached } from "../../evidence/remembered.ts";

/** A piece is what lies between spaces, quotes and brackets. */
const BETWEEN = /[\s"'`,;=(){}[\]<>|]/;
/** For each character: 1 if it lies between pieces, 2 if not, and 0 until it is met. */
const places = new Uint8Array(2 ** 16);
/** Times and short numbers are passed over: a log has new ones on each line. */
const PASSED_OVER = /:?1\.[5-9]\d{0,16}e\+09|\d{1,7}(?![\d:-])|(?:\d{4}-\d\d-\d\dT)?\d\d:\d\d:\d\d(?:\.\d{1,9})?Z?|:/y;
/** The words around such a number tell whether it may leave. */
const LONG_NUMBER = /:?\d{8,20}(?:\.\d+|[.:])?/y;
const REMEMBERED = 1 << 17;

const isBetween = (code: number): boolean => (places[code] ||= BETWEEN.test(String.fromCharCode(code)) ? 1 : 2) === 1;

function spans(pattern: RegExp, text: string, start: number, end: number): boolean {
  pattern.lastIndex = start;
  return pattern.test(text) && pattern.lastIndex === end;
}

/** `startsWith` costs more to call than this takes for a word. */
function standsAt(piece: string, text: string, start: number): boolean {
  for (let at = 0; at < piece.length; at++) if (piece.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}

/** Puts each piece of a text through a filter. It remembers recent answers, so that a known piece makes no string. */
export class Pieces {
  /** By the hash of a piece: the piece, and then what it becomes. */
  private readonly remembered = Array<string | undefined>(2 * REMEMBERED).fill(undefined);
  /** A piece is remembered when it comes again. Ids that come once would push out the words. */
  private readonly seen = new Int32Array(REMEMBERED);

  private remembersAny = false;

  constructor(
    private readonly filter: (piece: string) => string,
    private readonly filterNumber: (text: string, start: number, end: number) => string,
  ) {}

  /** Call it when the filter changes. */
  forget(): void {
    if (this.remembersAny) this.remembered.fill(undefined);
    this.remembersAny = false;
  }

  /** What a piece becomes, unless it stays. */
  private changed(text: string, start: number, end: number, hash: number): string | undefined {
    const first = text.charCodeAt(start);
    if (first >= 48 && first <= 58) {
      if (spans(PASSED_OVER, text, start, end)) return undefined;
      if (spans(LONG_NUMBER, text, start, end)) return this.filterNumber(text, start, end);
    }
    const { remembered } = this;
    const slot = 2 * ((hash ^ (hash >>> 15)) & (REMEMBERED - 1));
    const isSeen = this.seen[slot / 2] === hash;
    const known = isSeen ? remembered[slot] : undefined;
    if (known?.length === end - start && standsAt(known, text, start)) return remembered[slot + 1];
    const piece = text.slice(start, end);
    const filtered = this.filter(piece);
    const changed = filtered === piece ? undefined : filtered;
    if (isSeen) {
      remembered[slot] = detached(piece);
      remembered[slot + 1] = changed && detached(changed);
      this.remembersAny = true;
    }
    this.seen[slot / 2] = hash;
    return changed;
  }

  filtered(text: string): string {
    const parts: string[] = [];
    let copied = 0;
    for (let at = 0, start = 0, hash = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 32;
      if (!isBetween(code)) {
        hash = (Math.imul(hash, 33) + code) | 0;
        continue;
      }
      const changed = at > start ? this.changed(text, start, at, hash) : undefined;
      if (changed !== undefined) {
        parts.push(text.slice(copied, start), changed);
        copied = at;
      }
      start = at + 1;
      hash = 0;
    }
    parts.push(text.slice(copied));
    return parts.join("");
  }
}
