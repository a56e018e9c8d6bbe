import { SURE_FRAME } from "../messages/stack-frames.ts";
import { mix } from "./hash.ts";
import type { Meaning, Meanings } from "./meanings.ts";
import type { Neighbours } from "./neighbours.ts";
import type { ScannedLog } from "./scanned-log.ts";
import type { Variant } from "./variants.ts";

/** A message never takes more lines than this, as in the readers. */
const MOST_LINES = 200;
/** A few lines with keys or columns may be a fragment of a manifest or table. More than these are a log. */
const MOST_FRAGMENT_LINES = 1000;
/** How soon in a stack a sure frame comes. */
const LINES_TO_A_FRAME = 4;

/**
 * The messages of a text: each is a line with those that continue it, such as a stack trace and its causes.
 * All but `count` are by the number of a message.
 */
export class Messages {
  count = 0;
  /** The index of its first line. One more ends the last message. */
  readonly starts: Int32Array;
  private readonly meaningIds: Int32Array;
  /** Hashes of its pattern and those of its exceptions; of their wordings and values too; and of its object's name. */
  readonly patterns: Int32Array;
  readonly details: Int32Array;
  readonly objects: Int32Array;
  /** The first message of each log. A typed command or a dump's marker starts one. */
  readonly sections = [0];

  constructor(
    readonly log: ScannedLog,
    private readonly meaningOf: Meanings,
    readonly neighbours: Neighbours,
  ) {
    this.starts = new Int32Array(log.lineCount + 1);
    this.meaningIds = new Int32Array(log.lineCount);
    this.patterns = new Int32Array(log.lineCount);
    this.details = new Int32Array(log.lineCount);
    this.objects = new Int32Array(log.lineCount);
    let fragmentLines = 0;
    for (let index = 0; index < log.lineCount; this.starts[++this.count] = index) {
      const head = log.variantAt(index);
      const role = head?.sample.role;
      if (role === "boundary" && this.count > 0) this.sections.push(this.count);
      const isMessage =
        role === "entry" ||
        role === "output" ||
        role === "exception" ||
        (role === "continuation" && this.isInStack(index)) ||
        (role === "structure" && ++fragmentLines > MOST_FRAGMENT_LINES);
      index = head && isMessage ? this.addMessage(head, index) : this.addStructure(index);
    }
  }

  /** Indented lines that belong to no message are a manifest, unless they are the rest of a long stack or a dump of goroutines. */
  private isInStack(index: number): boolean {
    const { log } = this;
    for (let at = index; at < Math.min(log.lineCount, index + LINES_TO_A_FRAME); at++)
      if (SURE_FRAME.test(log.variantAt(at)?.sample.message ?? "")) return true;
    return false;
  }

  private addStructure(start: number): number {
    const { log } = this;
    let end = start + 1;
    while (end < log.lineCount && (log.roleAt(end) ?? "continuation") === "continuation") end++;
    return end;
  }

  private addMessage(head: Variant, start: number): number {
    const { log, meaningOf } = this;
    let meaning = meaningOf.of(head);
    let pattern = head.pattern.id;
    let detail = mix(0, log.details[start] as number);
    let object = log.objects[start] as number;
    let hasException = head.sample.role === "exception";
    let end = start + 1;
    for (const limit = Math.min(log.lineCount, start + MOST_LINES); end < limit; end++) {
      const next = log.variantAt(end);
      if (next?.sample.role === "exception") {
        if (hasException && !next.sample.message.startsWith("Caused by")) break;
        hasException = true;
        pattern = mix(pattern, next.pattern.id);
        detail = mix(detail, log.details[end] as number);
      } else if (next?.sample.role !== "continuation") break;
      const continued = meaningOf.of(next);
      if (continued.isRoutine && !continued.isReadWhole) continue;
      meaning = meaningOf.continued(meaning, continued);
      detail = mix(detail, log.details[end] as number);
      object ||= log.objects[end] as number;
    }
    if (meaning.nearbyTests.length > 0)
      meaning = meaningOf.surrounded(meaning, this.neighbours.found(meaning.nearbyTests, start, end));
    this.meaningIds[this.count] = meaning.id;
    this.patterns[this.count] = pattern;
    if (!meaning.isRoutine) this.details[this.count] = detail;
    if (object !== 0) this.objects[this.count] = object;
    return end;
  }

  /** None for what is not a message, and so is never folded. */
  meaningAt(message: number): Meaning | undefined {
    return this.meaningOf.byId[this.meaningIds[message] as number];
  }

  /** Whether two messages have the same meaning, pattern and object and, unless they are routine, the same details. */
  areAlike(one: number, other: number, isRoutine: boolean): boolean {
    const { meaningIds, patterns, objects, details } = this;
    return (
      meaningIds[one] === meaningIds[other] &&
      patterns[one] === patterns[other] &&
      objects[one] === objects[other] &&
      (isRoutine || details[one] === details[other])
    );
  }

  startOf(message: number): number {
    return this.starts[message] as number;
  }

  textOf(message: number): string {
    return this.log.textOf(this.startOf(message), this.startOf(message + 1));
  }

  /** The message that holds a line near another message. */
  holding(line: number, near: number): number {
    let message = near;
    while (this.startOf(message) > line) message--;
    while (this.startOf(message + 1) <= line) message++;
    return message;
  }
}
