import type { Span } from "../span.ts";

export const SHORTEST_LITERAL = 6;

/** Each character shifts the hash by five bits, so that it depends on the last six alone. */
const roll = (hash: number, code: number): number => ((hash << 5) ^ code) & (2 ** (5 * SHORTEST_LITERAL) - 1);

function hashBefore(text: string, end: number): number {
  let hash = 0;
  for (let at = end - SHORTEST_LITERAL; at < end; at++) hash = roll(hash, text.charCodeAt(at));
  return hash;
}

const FILTER_BITS = 20;
const placeOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);

/** Finds any number of known secrets in one pass, which an alternation of them would not. */
export class Literals {
  private readonly all = new Set<string>();
  private readonly lengthsByStart = new Map<number, Set<number>>();
  /** A bit for how each starts, and one for how it ends. Many start as everyday names do. */
  private readonly filter = new Int32Array(2 ** FILTER_BITS / 32);

  private mark(hash: number): void {
    (this.filter[placeOf(hash) >> 5] as number) |= 1 << placeOf(hash);
  }

  private isMarked(hash: number): boolean {
    return ((this.filter[placeOf(hash) >> 5] as number) & (1 << placeOf(hash))) !== 0;
  }

  add(literal: string): void {
    const start = hashBefore(literal, SHORTEST_LITERAL);
    this.mark(start);
    this.mark(~hashBefore(literal, literal.length));
    this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set<number>()).add(literal.length));
    this.all.add(literal);
  }

  private addAt(text: string, start: number, hash: number, spans: Span[]): void {
    for (const length of this.lengthsByStart.get(hash) ?? []) {
      const end = start + length;
      if (end <= text.length && this.isMarked(~hashBefore(text, end)) && this.all.has(text.slice(start, end)))
        spans.push({ start, end, kind: "secret" });
    }
  }

  in(text: string): Span[] {
    const spans: Span[] = [];
    if (this.all.size === 0) return spans;
    for (let at = 0, hash = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      if (this.isMarked(hash) && at + 1 >= SHORTEST_LITERAL) this.addAt(text, at + 1 - SHORTEST_LITERAL, hash, spans);
    }
    return spans;
  }
}
