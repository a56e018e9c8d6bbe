import { detached } from "../../evidence/remembered.ts";
import type { Knowledge } from "../../knowledge/model.ts";
import { decodedText, toBase64 } from "../base64.ts";
import { secretsIn } from "../secrets/find.ts";
import type { Span } from "../span.ts";
import { AllowList } from "./allow-list.ts";
import { isResourceId, namingWordsIn, titlesIn, type Around } from "./identities.ts";
import { Literals, SHORTEST_LITERAL } from "./literals.ts";
import { isMeasure, withoutGroupedDigits } from "./numbers.ts";
import { Pieces } from "./pieces.ts";
import { isStandIn, REMOVED, StandIns, type StandInKind } from "./stand-ins.ts";
import { vocabularyOf } from "./vocabulary.ts";

export type RedactionChoices = {
  /** Words that the sender adds. */
  hide?: readonly string[];
  /** Values that the sender lets through. No secret can be one. */
  reveal?: readonly string[];
  /** The names of Kubernetes objects, for a colleague; or every name and address, for whoever sent the evidence. */
  keep?: "object-names" | "all-names";
};

/** For the preview. It holds the original value, so it never leaves the sender's browser. */
export type Replacement = { kind: StandInKind | "word"; value: string; standIn: string; revealed: boolean };

const TERMINAL_CODES = /\x1b(?:\[[0-9;?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?)|[\u200b-\u200d\u2060\ufeff]/g;
const LONGEST_LEARNT = 200;
const MOST_IDS_LEARNT = 5000;
const ID = /^(?=.{0,20}\d)(?=.{0,20}[a-z])[\w+/=-]{10,}(?: |$)/i;
const MOST_REMEMBERED = 50_000;
/** A long text is filtered in stretches of whole lines, so that what each makes on the way is soon freed. */
const STRETCH = 50_000;

const escapeForPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const tokensOf = (text: string): string[] => text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
const keyOf = (kind: Replacement["kind"], value: string): string => (kind === "id" ? value : value.toLowerCase());

export const withoutTerminalCodes = (text: string): string => text.replace(TERMINAL_CODES, "");

export function* stretchesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + STRETCH) + 1 || text.length;
    yield detached(text.slice(start, end));
  }
}

/** Line for line, so that every line keeps its number. */
function removed(text: string, spans: Span[]): string {
  let result = "";
  let from = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (end <= from) continue;
    const goesOn = start < from;
    const gone = text.slice(Math.max(from, start), end);
    result += text.slice(from, Math.max(from, start));
    result += (goesOn ? gone.replace(/^[^\r\n]*/, "") : gone).replace(/[^\s>│][^\r\n]*/g, REMOVED);
    from = end;
  }
  return result + text.slice(from);
}

/**
 * The one step that everything passes on its way out. First it removes what stands where secrets stand. Then it puts
 * a stand-in in the place of whatever is not known to be safe.
 */
export class Redactor {
  private readonly allowList: AllowList;
  private readonly standIns = new StandIns();
  private readonly longSecrets = new Literals();
  /** Secrets that are spelt like a word, and so are looked for only as whole words. */
  private readonly secretWords = new Set<string>();
  /** A name beside the word "secret" is that of a Secret more often than it is one. */
  protected readonly objectNames = new Set<string>();
  /** The words of the names that the sender keeps. */
  private readonly kept = new Set<string>();
  private readonly revealed: ReadonlySet<string>;
  private readonly ownWords: RegExp | undefined;
  private readonly made = new Map<string, Replacement>();
  private readonly pieces = new Pieces(
    (piece) => this.allowList.filter(piece),
    (text, start, end) => this.filterNumber(text, start, end),
  );
  private secretsMet = 0;

  constructor(
    knowledge: Knowledge,
    private readonly choices: RedactionChoices = {},
  ) {
    this.allowList = new AllowList(vocabularyOf(knowledge), (kind, value, around) => this.replace(kind, value, around));
    this.revealed = new Set(choices.reveal);
    const words = (choices.hide ?? []).map((word) => word.trim()).filter(Boolean);
    const longestFirst = words.sort((a, b) => b.length - a.length).map(escapeForPattern);
    // The whole token goes, since the rest of it may give the word away.
    const around = String.raw`[\p{L}\p{N}]{0,80}`;
    if (words.length > 0)
      this.ownWords = new RegExp(String.raw`(?<![\p{L}\p{N}])${around}?(${longestFirst.join("|")})${around}`, "giu");
  }

  /** The redactor meets the values of a whole case, and a preview is only about those that leave. */
  replacementsIn(leaving: string): Replacement[] {
    const text = leaving.toLowerCase();
    const standIns = new Set(text.match(/hidden(?:id)?\d+|\d+(?:\.\d+){3}|2001:db8::\w+/g));
    return [...this.made.values()].filter(({ value, standIn, revealed }) =>
      revealed ? text.includes(value.toLowerCase()) : standIns.has(standIn),
    );
  }

  protected learnName(name: string, isKept: boolean): void {
    for (const token of tokensOf(name)) if (/^\p{L}+$/u.test(token)) this.allowList.learnName(token);
    if (!isKept) return;
    for (const part of [...tokensOf(name), ...(name.match(/[\da-f-]{36}$|\d+(-\d+){3}/g) ?? [])]) this.kept.add(part);
  }

  learnNames(text: string): void {
    for (const word of namingWordsIn(text)) this.allowList.learnName(word);
    for (const title of titlesIn(text)) this.allowList.learnTitle(title);
    this.pieces.forget();
  }

  reserveStandIns(text: string): void {
    this.standIns.reserve(text);
  }

  private learnSecret(secret: string): void {
    if (secret.includes(REMOVED) || this.objectNames.has(secret) || this.allowList.isTechnical(secret)) return;
    if (/^[a-z]{4,11}$/i.test(secret)) {
      this.secretWords.add(secret.toLowerCase());
      this.allowList.learnName(secret);
      this.pieces.forget();
    } else if (secret.length >= SHORTEST_LITERAL && !/^([a-z.-]{1,11}|[\d.]{1,9})$/.test(secret))
      this.longSecrets.add(detached(secret));
  }

  /** Finds the secrets and settings of a text. The secrets then go wherever else they stand, also encoded or decoded. */
  findSecrets(text: string): Span[] {
    const spans = secretsIn(text);
    const found = spans.filter(({ kind }) => kind === "secret").map(({ start, end }) => text.slice(start, end));
    for (const pasted of new Set(found)) {
      // An id is never let out anyway, so knowing it again only keeps it from being revealed.
      if (++this.secretsMet > MOST_IDS_LEARNT && ID.test(pasted)) continue;
      // A certificate or a key gives itself away wherever it stands.
      if (pasted.length > LONGEST_LEARNT) continue;
      const secret = pasted.replace(/\s*(\n|\\{1,8}n)[\s>│]*/g, "").trim();
      const encoded = toBase64(new TextEncoder().encode(secret)).replace(/=+$/, "");
      // A value without quotes takes the punctuation after it along.
      const bare = secret.replace(/[;,&)\]}].*|[.:]$/, "");
      for (const form of [secret, bare, decodedText(secret)?.trim() ?? "", encoded]) this.learnSecret(form);
    }
    return spans;
  }

  /** The first half of the step, which needs the lines around a secret. */
  removeSecrets(text: string, spans: readonly Span[]): string {
    return removed(text, [...spans, ...this.longSecrets.in(text)]);
  }

  private replace(kind: StandInKind, value: string, around?: Around): string {
    const { keep } = this.choices;
    const key = keyOf(kind, value);
    if (this.kept.has(value)) return value;
    if (this.secretWords.has(key)) return REMOVED;
    if (keep === "all-names") return kind !== "id" || isResourceId(value, around) ? value : REMOVED;
    const standIn = this.standIns.of(kind, value);
    const revealed = this.revealed.has(key);
    if (this.made.size < MOST_REMEMBERED && !this.made.has(key))
      this.made.set(key, { kind, value: key, standIn: keyOf(kind, standIn), revealed });
    return revealed ? value : standIn;
  }

  private withoutOwnWords(text: string): string {
    if (!this.ownWords) return text;
    return text.replace(this.ownWords, (token: string, word: string) => {
      if (isStandIn(token) || token === REMOVED) return token;
      const standIn = this.standIns.of("name", token);
      const value = word.toLowerCase();
      this.made.set(` ${token}`, { kind: "word", value, standIn: standIn.toLowerCase(), revealed: false });
      return standIn;
    });
  }

  private filterNumber(text: string, start: number, end: number): string {
    const number = text.slice(start, end);
    if (isMeasure(text, start, end)) return number;
    const filtered = this.allowList.filter(number);
    const isJsonNumber = /":\s?$/.test(text.slice(Math.max(0, start - 3), start + (number.startsWith(":") ? 1 : 0)));
    return isJsonNumber && filtered !== number ? filtered.replace(/[^:]+/, '"$&"') : filtered;
  }

  protected *safeStretchesOf(withoutSecrets: string): Generator<string> {
    for (const stretch of stretchesOf(withoutSecrets)) {
      const text = this.withoutOwnWords(stretch);
      yield this.pieces.filtered(withoutGroupedDigits(text, (digits) => this.replace("id", digits)));
    }
  }

  /** The second half of the step, for any part of what the first gave. */
  keepOnlySafe(withoutSecrets: string): string {
    return [...this.safeStretchesOf(withoutSecrets)].join("");
  }

  /** The whole step, for a text that stands alone. */
  redact(pasted: string): string {
    const text = withoutTerminalCodes(pasted);
    return this.keepOnlySafe(this.removeSecrets(text, this.findSecrets(text)));
  }
}
