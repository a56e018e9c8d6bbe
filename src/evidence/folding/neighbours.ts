import { grown } from "../typed-arrays.ts";
import { asKey, mix } from "./hash.ts";
import { NEAR_LINES, type NearbyTest } from "./rules.ts";
import { messageIn } from "./samples.ts";
import { STRUCTURED, type ScannedLog } from "./scanned-log.ts";

const UNTRIED = 0;
const PASSES = 1;
const FAILS = 2;

/** Sorts lines into kinds, as they are asked about. Those of one variant and the same near words pass the same tests. */
class Kinds {
  private readonly messages: string[] = [];
  private readonly byKey = new Map<number, number>();
  /** By the index of a line: its kind and one more, or 0 while nobody has asked. */
  private byLine: Int32Array | undefined;

  constructor(private readonly log: ScannedLog) {}

  of(index: number): number {
    const { log } = this;
    if (index < 0 || index >= log.lineCount || log.variantIds[index] === STRUCTURED) return STRUCTURED;
    const byLine = (this.byLine ??= new Int32Array(log.lineCount));
    if (byLine[index] === 0) {
      const key = asKey(mix(mix(0, log.variantIds[index] as number), log.nearWords[index] as number));
      let kind = this.byKey.get(key);
      if (kind === undefined) this.byKey.set(key, (kind = this.messages.push(messageIn(log.lineAt(index)))));
      byLine[index] = kind;
    }
    return (byLine[index] as number) - 1;
  }

  messageOf(kind: number): string {
    return this.messages[kind] as string;
  }
}

/** Finds the lines that pass one test. Each kind is tried once, and only if a line of it is near one that asks. */
class Search {
  private outcomes = new Int32Array(64);
  private lookedUntil = 0;
  private latest = -Infinity;

  constructor(
    private readonly kinds: Kinds,
    private readonly test: NearbyTest,
  ) {}

  private passes(index: number): boolean {
    const kind = this.kinds.of(index);
    if (kind === STRUCTURED) return false;
    while (kind >= this.outcomes.length) this.outcomes = grown(this.outcomes);
    if (this.outcomes[kind] === UNTRIED) this.outcomes[kind] = this.test(this.kinds.messageOf(kind)) ? PASSES : FAILS;
    return this.outcomes[kind] === PASSES;
  }

  /** Ask in the order of the lines: no line is looked at twice. */
  isNear(from: number, until: number): boolean {
    for (let index = Math.max(this.lookedUntil, from - NEAR_LINES); index < until + NEAR_LINES; index++)
      if (this.passes(index)) this.latest = index;
    this.lookedUntil = until + NEAR_LINES;
    return this.latest >= from - NEAR_LINES;
  }

  nearest(from: number, until: number): number | undefined {
    for (let index = from; index < until; index++) if (this.passes(index)) return index;
    for (let distance = 1; distance <= NEAR_LINES; distance++) {
      if (this.passes(from - distance)) return from - distance;
      if (this.passes(until - 1 + distance)) return until - 1 + distance;
    }
    return undefined;
  }
}

/** What stands around the lines from one index up to another, of all that rules look for there. */
export class Neighbours {
  private readonly searches = new Map<readonly NearbyTest[], Search[]>();
  private readonly byTest = new Map<NearbyTest, Search>();

  private readonly kinds: Kinds;

  constructor(log: ScannedLog) {
    this.kinds = new Kinds(log);
  }

  private searchesFor(tests: readonly NearbyTest[]): Search[] {
    let searches = this.searches.get(tests);
    if (!searches) {
      for (const test of tests) if (!this.byTest.has(test)) this.byTest.set(test, new Search(this.kinds, test));
      this.searches.set(tests, (searches = tests.map((test) => this.byTest.get(test) as Search)));
    }
    return searches;
  }

  /** A bit for each test that a line nearby passes. */
  found(tests: readonly NearbyTest[], from: number, until: number): number {
    const searches = this.searchesFor(tests);
    let found = 0;
    for (let at = 0; at < searches.length; at++) if ((searches[at] as Search).isNear(from, until)) found |= 1 << at;
    return found;
  }

  /** For each test, the index of the nearest line that passes it. */
  nearest(tests: readonly NearbyTest[], from: number, until: number): number[] {
    return this.searchesFor(tests).flatMap((search) => search.nearest(from, until) ?? []);
  }
}
