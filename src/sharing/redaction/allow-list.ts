import { isOwner, type Around } from "./identities.ts";
import { isHarmless, isPublicAddress, isWordLike, looksRandom } from "./shapes.ts";
import { isStandIn, REMOVED, type StandInKind } from "./stand-ins.ts";
import { partsOf, type Vocabulary } from "./vocabulary.ts";

/** Says what takes the place of a value that is not known to be safe. */
export type Replace = (kind: StandInKind, value: string, around?: Around) => string;

const named = (parts: Record<string, RegExp>): RegExp =>
  new RegExp(
    Object.values(parts)
      .map(({ source }) => `(${source})`)
      .join("|"),
    "gu",
  );

/** What a piece of text is cut into. The first part that fits is taken, and whatever lies between is punctuation. */
const TOKEN = named({
  address:
    /(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?![\p{L}\d]|\.\d{1,3}(?:\.|$))|(?<![\w:])(?:[23f][\da-f]{3}:(?:[\da-f]{1,4}:){0,6}(?::[\da-f]{1,4}){0,6}:?(?:[\da-f]{1,4})?)(?![\w:])(?<=::.*|(?::\w+){7})/u,
  // Each piece of these would pass by itself: a UUID, a hardware address, a row of escapes.
  id: /[\da-fA-F]{8}(?:[-_][\da-fA-F]{4}){3}[-_][\da-fA-F]{12}(?![\p{L}\d])|(?<!\d[:-])(?:(?:[\da-fA-F]{2}:){5,}|(?:[\da-fA-F]{2}-){5,})[\da-fA-F]{2}(?![\p{L}\d])|(?:%[89A-Fa-f][\dA-Fa-f]|%[46][1-9A-F]|%[57][\dA]|\\{1,8}u(?!00[2-7])[\da-fA-F]{4}|\\{1,8}x[89a-f][\da-f]|&#\d{3,6})+/u,
  // An escape, the fraction of a second, and the ending that a controller gives to the name of a pod or a job.
  safe: /(?<![a-z])pod(?=[\da-f]{8}[-_])|\\{1,8}(?:u00[2-7][\da-fA-F]|[nrt])|%[2-7][\dA-F]|(?<=:\d\d[.,])\d{1,9}Z?(?![\p{L}\d])|(?<=[a-z\d]-)(?:[b-df-hj-np-tv-z\d]{6,10}-[b-df-hj-np-tv-z\d]{5}|(?=\d*[bcdf])[4-9bcdf]{8,10}|[b-df-hj-np-tv-xz24-9]{5}|(?:2[6-9]|3[0-3])\d{6})(?![\p{L}\d])/u,
  word: /[\p{L}\p{N}\p{M}]+/u,
});

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Each scrap would pass by itself. */
const IN_SCRAPS = /^(?=(?:[^A-Za-z]*[A-Za-z]){5})(?:[A-Za-z\d]{1,2}[-_.+/]){3,}[A-Za-z\d]{1,2}[.:]?$/;
const ENCODED = /[\w+/-]{20,}/g;
/** Letters and digits with symbols among them, as password generators make them. */
const WITH_SYMBOLS = /^[!#$%&*+?@^~]*(?:[A-Za-z\d]+[!#$%&*+?@^~]+){1,40}[A-Za-z\d]*(?=[.:]?$)/;
const JOINED = /\w[-_./\\@:]+\w|^[/@]/;
const INFLECTED = /^(?:un)?([a-z]{4,}?|[a-z]{3}(?=s$))(?:s|ed|ing|able)?$/;
const MOST_DIGITS_AFTER_A_WORD = 2;
/** A digest or a container's id, which no other test would let through. */
const HASH = /^(?=\d{0,30}[a-f])(?=[a-f]{0,30}\d)[\da-f]+$/;
const SHORTEST_HASH = 32;
const MOST_REMEMBERED = 20_000;

/** An everyday word passes in a sentence. Joined to others, as in `apple-prod`, it is a name that somebody chose. */
type Verdict = "passes" | "passes alone" | "is hidden";
/** `kind` is that of its stand-in, should it need one. */
type Judged = { verdict: Verdict; kind: StandInKind };

const A_HASH: Judged = { verdict: "is hidden", kind: "id" };

const passes = ({ verdict }: Judged, standsAlone: boolean): boolean =>
  verdict === "passes" || (standsAlone && verdict === "passes alone");

/** Lets through only known words and harmless shapes. */
export class AllowList {
  /** Everyday words that name somebody in this case. */
  private readonly names = new Set<string>();
  private readonly verdicts = new Map<string, Judged>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly replace: Replace,
  ) {}

  isTechnical(word: string): boolean {
    const { technical } = this.vocabulary;
    const lower = word.toLowerCase();
    if (technical.has(lower)) return true;
    const stem = INFLECTED.exec(lower)?.[1];
    return stem !== undefined && (technical.has(stem) || technical.has(`${stem}e`));
  }

  private isEveryday(word: string): boolean {
    const lower = word.toLowerCase();
    return this.vocabulary.everyday.has(lower) && !this.names.has(lower);
  }

  /** Capitalised words side by side are a name, unless one of them is a technical word. */
  learnTitle(words: readonly string[]): void {
    if (!words.some((word) => this.vocabulary.technical.has(word.toLowerCase())))
      for (const word of words) this.learnName(word);
  }

  learnName(word: string): void {
    this.names.add(word.toLowerCase());
    this.verdicts.clear();
  }

  /** `FailedToRetrieveSecret` and `worker03` are made of technical words. `BlueRiver` and `Summer2024` are not. */
  private isCompound(token: string): boolean {
    const parts = partsOf(token);
    const words = parts.filter((part) => !/^\d/.test(part));
    const others = words.filter((word) => word.length > 2 && !this.isTechnical(word));
    return (
      parts.join("") === token &&
      words.join("").length >= 3 * Math.max(1, words.length) &&
      parts.every((part) => !/^\d/.test(part) || part.length <= MOST_DIGITS_AFTER_A_WORD) &&
      2 * others.length < words.length &&
      others.every((word) => this.isEveryday(word))
    );
  }

  private judge(token: string): Verdict {
    if (isHarmless(token) || isStandIn(token) || token === REMOVED || this.isTechnical(token)) return "passes";
    if (this.names.has(token.toLowerCase())) return "is hidden";
    return this.isCompound(token) ? "passes" : this.isEveryday(token) ? "passes alone" : "is hidden";
  }

  private judged(token: string): Judged {
    if (token.length >= SHORTEST_HASH && HASH.test(token)) return A_HASH;
    let judged = this.verdicts.get(token);
    if (!judged) {
      if (this.verdicts.size === MOST_REMEMBERED) this.verdicts.clear();
      this.verdicts.set(token, (judged = { verdict: this.judge(token), kind: isWordLike(token) ? "name" : "id" }));
    }
    return judged;
  }

  private isPassword(piece: string): boolean {
    const tokens = piece.match(/[A-Za-z\d]+/g) ?? [];
    const isKnown = (token: string): boolean =>
      /^(\d+|v\d+|0x\w+)$/.test(token) || (token.length > 2 && passes(this.judged(token), true));
    const sorts = [/[a-z]/, /[A-Z]/, /\d/].filter((sort) => sort.test(piece)).length;
    return (
      piece.length >= 8 &&
      sorts >= 2 &&
      !/%[2-7][\dA-F]|@sha\d|^[a-z\d]+@[a-z\d]+$/.test(piece) &&
      !tokens.every(isKnown)
    );
  }

  /** `piece` has no spaces, quotes or brackets in it. */
  filter(piece: string): string {
    if (UUID.test(piece) || (IN_SCRAPS.test(piece) && /[a-z]/.test(piece) && /[A-Z]/.test(piece)))
      return this.replace("id", piece);
    const password = WITH_SYMBOLS.exec(piece)?.[0];
    if (password && this.isPassword(password)) return this.replace("id", password) + piece.slice(password.length);
    const text =
      piece.length < 20 || !/[A-Z]/.test(piece)
        ? piece
        : piece.replace(ENCODED, (run) => (looksRandom(run) ? REMOVED : run));
    return this.filterTokens(text);
  }

  /** `replace` with a function takes twice as long as this loop. */
  private filterTokens(text: string): string {
    const standsAlone = !JOINED.test(text);
    const mayHaveOwner = /@|\.com?\b/i.test(text);
    let filtered = "";
    let copied = 0;
    TOKEN.lastIndex = 0;
    for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
      const kind = this.kindToHide(found, standsAlone, mayHaveOwner);
      if (!kind) continue;
      filtered += text.slice(copied, found.index) + this.replace(kind, found[0], { text, at: found.index });
      copied = TOKEN.lastIndex;
    }
    return filtered + text.slice(copied);
  }

  private kindToHide(found: RegExpExecArray, standsAlone: boolean, mayHaveOwner: boolean): StandInKind | undefined {
    const { 0: token, 1: address, 2: id, 3: safe, input: text, index } = found;
    if (address) return isPublicAddress(address) && !isStandIn(address) ? "address" : undefined;
    if (id) return "id";
    if (safe) return undefined;
    const isOwned = mayHaveOwner && isOwner(token, text, index + token.length) && isWordLike(token);
    if (isOwned && !isStandIn(token) && token !== REMOVED) return "name";
    const judged = this.judged(token);
    return passes(judged, standsAlone) ? undefined : judged.kind;
  }
}
