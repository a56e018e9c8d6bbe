import { withoutTimes } from "../messages/log-header.ts";
import { asKey, mix } from "./hash.ts";
import type { Meaning } from "./meanings.ts";
import type { Messages } from "./messages.ts";
import { chooseObjects } from "./objects.ts";

/** In a log of up to this many lines, only entries that differ in nothing but their time are folded. */
export const SHORT_LOG = 200;

/** How many patterns, and how many wordings or values within those, are told apart for one meaning. */
const TOLD_APART = {
  routine: { patterns: 8, details: 0 },
  aboutOneObject: { patterns: 3, details: 4 },
  other: { patterns: 300, details: 100 },
};
const DETAILS_OF_A_PATTERN = 12;
const MOST_READ_WHOLE = 400;
const RECENT_PATTERNS = 256;

/** The messages of one meaning about one object, or about none. Each group is named by its first message. */
type Family = {
  byPattern: Map<number, { byDetail: Map<number, number>; others?: number }>;
  others?: number;
  patternsLeft: number;
  detailsLeft: number;
};

/** Which messages are read as one. Both lists are by the number of a message. */
export class Groups {
  /** The first message of its group. */
  readonly firstOf: Int32Array;
  /** 1 if it is about another object than that first message, so that it adds to the count and not to the times. */
  readonly isOnlyCounted: Uint8Array;
  readonly overflowed = { errors: false, objects: false };

  constructor(private readonly messages: Messages) {
    this.firstOf = new Int32Array(messages.count);
    this.isOnlyCounted = new Uint8Array(messages.count);
    const { sections, count } = messages;
    sections.forEach((from, at) => {
      const until = sections[at + 1] ?? count;
      if (messages.startOf(until) - messages.startOf(from) <= SHORT_LOG) this.groupShort(from, until);
      else this.groupLong(from, until);
    });
  }

  private withSameText(seen: Map<string, number>, message: number): number {
    const text = withoutTimes(this.messages.textOf(message).trimEnd());
    if (!seen.has(text)) seen.set(text, message);
    return seen.get(text) as number;
  }

  /** A line with no header may be the rest of a wrapped entry, so neither is folded. */
  private groupShort(from: number, until: number): void {
    const { messages } = this;
    const roleOf = (message: number): string | undefined => messages.log.roleAt(messages.startOf(message));
    const seen = new Map<string, number>();
    for (let message = from; message < until; message++) {
      const isWhole = roleOf(message) === "entry" && (message + 1 === until || roleOf(message + 1) !== "output");
      this.firstOf[message] = isWhole ? this.withSameText(seen, message) : message;
    }
  }

  private groupLong(from: number, until: number): void {
    const { messages } = this;
    const { objects, patterns } = messages;
    const chosen = chooseObjects(messages, from, until);
    const families = new Map<number, Family>();
    const latestOf: number[] = [];
    const seen = new Map<string, number>();
    /** By its pattern, the last message that was put in a group of its family. */
    const lastOf = new Int32Array(RECENT_PATTERNS).fill(-1);
    let readWhole = 0;
    for (let message = from; message < until; message++) {
      const meaning = messages.meaningAt(message);
      const object = objects[message] as number;
      if (!meaning) this.firstOf[message] = message;
      else if (object !== 0 && chosen?.has(asKey(object)) === false) {
        this.firstOf[message] = latestOf[meaning.id] as number;
        this.isOnlyCounted[message] = 1;
        this.overflowed.objects ||= meaning.isTrouble;
      } else if (meaning.isReadWhole && readWhole++ < MOST_READ_WHOLE)
        this.firstOf[message] = latestOf[meaning.id] = this.withSameText(seen, message);
      else {
        const place = (patterns[message] as number) & (RECENT_PATTERNS - 1);
        const last = lastOf[place] as number;
        const isAsLast = last >= 0 && messages.areAlike(last, message, meaning.isRoutine);
        const first = isAsLast ? (this.firstOf[last] as number) : this.groupIn(families, meaning, message);
        this.firstOf[message] = latestOf[meaning.id] = first;
        if (!isAsLast) lastOf[place] = message;
      }
    }
  }

  private groupIn(families: Map<number, Family>, meaning: Meaning, message: number): number {
    const { patterns, details, objects } = this.messages;
    const key = asKey(mix(objects[message] as number, meaning.id));
    let family = families.get(key);
    if (!family) families.set(key, (family = newFamily(meaning)));
    const pattern = asKey(mix(0, patterns[message] as number));
    let ofPattern = family.byPattern.get(pattern);
    if (!ofPattern) {
      if (family.patternsLeft-- <= 0) {
        this.overflowed.errors ||= meaning.isTrouble && !meaning.namesObject;
        return (family.others ??= message);
      }
      family.byPattern.set(pattern, (ofPattern = { byDetail: new Map() }));
      // A pattern's first wording is free, so that a flood of another's cannot crowd it out.
      family.detailsLeft++;
    }
    if (meaning.isRoutine) return (ofPattern.others ??= message);
    const detail = asKey(details[message] as number);
    const first = ofPattern.byDetail.get(detail);
    if (first !== undefined) return first;
    if (family.detailsLeft === 0 || ofPattern.byDetail.size === DETAILS_OF_A_PATTERN)
      return (ofPattern.others ??= message);
    family.detailsLeft--;
    ofPattern.byDetail.set(detail, message);
    return message;
  }
}

function newFamily({ isRoutine, namesObject }: Meaning): Family {
  const { patterns, details } = TOLD_APART[isRoutine ? "routine" : namesObject ? "aboutOneObject" : "other"];
  return { byPattern: new Map(), patternsLeft: patterns, detailsLeft: details };
}
