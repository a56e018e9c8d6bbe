import { isSecretKey, isSecretName } from "./names.ts";
import { isHarmlessSetting } from "./settings.ts";
import { spansOf, type Span } from "../span.ts";

const NOT_A_VALUE =
  /^(true|false|null|none|nil|yes|no|REDACTED|DATA\+OMITTED|[|>][+-]?|\*+|\[\]?|\{\}?|<[^>]*>|<([a-z]+|\d+)|\$\{?\(?[A-Z_]+[})]?|\{\{.*)$|^\/(etc|var|run|srv|home|root|opt|tmp)\/|^<set to/i;

const QUOTE = String.raw`(?:\\{0,8}["']|[“”‘’])`;
const NAME = String.raw`(?<name>[\w.-]{2,80})`;
const VALUE = String.raw`(?:\\{1,8}"((?:[^"\\\n]|\\{1,8}[^"\\\n])+)|"((?:[^"\\\n]|\\.)+)|'((?:[^'\n]|'')+)|[“‘]([^”’\n]+)|(\d+|true|false)(?=[,}][",\s{}\]])|(?<plain>[^\s"'\\](?:[^\s"']|["'](?=\w))*))`;
const NEXT_LINE = String.raw`[ \t]{0,80}\r?\n[\s>│]{0,80}`;
const BETWEEN_FIELDS = String.raw`${QUOTE}?,?(?:[\s>│]{1,80}#[^\n]{0,200}(?=\n)){0,3}[\s>│]{0,200}${QUOTE}?`;
/** A line that holds one word, and so no key of its own. */
const LONE_WORD = String.raw`(?=(?![\w.-]+:\s)\S+[ \t]*(?:\r?\n|$))`;

const ASSIGNMENT = new RegExp(String.raw`[=:](?<=([\w.-]{1,80}[A-Za-z]\d{0,3})((?:${QUOTE}|\*\*)?[ \t]{0,80}).)`, "g");
const ASSIGNED = new RegExp(
  String.raw`(?:${QUOTE}|\*\*)?[ \t]*(?:=>|:=|:\*\*(?= )|:${NEXT_LINE}(?:value:|(?<= )${LONE_WORD})|[=:])[ \t]*${VALUE}`,
  "dy",
);

/** An environment variable in YAML, in JSON, and as Go prints it. */
const VARIABLES = [
  String.raw`\b(?:name|key)${QUOTE}?[:=]\s*${QUOTE}?${NAME}${BETWEEN_FIELDS}(?:--set\S* \S+\.)?value${QUOTE}?[:=](?:[ \t]*|${NEXT_LINE}${LONE_WORD})${VALUE}`,
  String.raw`(?:- |\{\s*${QUOTE}?)value${QUOTE}?: ?${VALUE}${BETWEEN_FIELDS}name${QUOTE}?: ?${QUOTE}?${NAME}`,
  String.raw`\{${NAME} ([^\s{}]+) <?nil>?\}`,
].map((source) => new RegExp(source, "dgim"));

/** Each has the name in a group called `name`, and the value in another. */
const PAIRS = [
  // "--token is required" is a message, and "--token abc1" a value.
  String.raw`-(?<![\w-]-)(?:-|(?<=\s-))(?<name>\w[\w-]{1,60})(?:${QUOTE}?,\s*|[ \t]+(?:\\\r?\n[\s>]*)?|${NEXT_LINE}(?:- |${LONE_WORD}))(?!-|(?:is|flag|and|or|must|to|was|via)\s)${VALUE}`,
  // An XML element, a table in a ticket, and a ConfigMap in `describe`.
  String.raw`<${NAME}>([^<\n]+)</`,
  String.raw`\| *${NAME} *\| *([^\s|]+) *\|`,
  String.raw`^${NAME}:\r?\n----\r?\n([^\r\n]+)`,
  // Configuration files that part a name from its value by a space alone.
  String.raw`(?:^[ \t>]*|\bset )${NAME}[ \t]+(?=\S*\d)([^\s:=][^\s]{5,})[ \t\r]*$`,
].map((source) => new RegExp(source, "dgim"));

const IS_PASSWORD = /(pass(word|wd)?|phrase|pwd|mnemonic)$/i;
const FAILED_TO = /\b(?:[Ff]ail\w*|[Ee]rror|[Uu]nable|not|[Cc]annot|[Ii]nvalid|[Ww]rong|[Mm]issing|[Nn]o)\b[a-z ]* $/;

/** In "failed to fetch token: connection refused", the word after the colon is the error, not a token. */
function readsAsError(text: string, name: string, match: RegExpExecArray): boolean {
  const plain = match.groups?.plain;
  if (plain === undefined || !/^(\\{0,8}")?\s*:/.test(match[0]) || /^[A-Z\d_]+$/.test(name)) return false;
  const [nameStart, end] = [match.index - name.length, match.index + match[0].length];
  if (
    match[0].startsWith(":") &&
    IS_PASSWORD.test(name) &&
    !FAILED_TO.test(text.slice(Math.max(0, nameStart - 50), nameStart))
  )
    return false;
  const isYamlKey = /\n +(- )?$|(^|\n) *[\w.-]+\/$/.test(text.slice(Math.max(0, nameStart - 100), nameStart));
  if (isYamlKey) return false;
  const isSentence = /[a-z] $/i.test(text.slice(Math.max(0, nameStart - 2), nameStart));
  const goesOn = /^ [^\s#]/.test(text.slice(end, end + 2));
  return (
    (isSentence || goesOn) &&
    /^\[?([A-Z]?[a-z]+){1,6}[:,.]?$|^(x509|oauth2|\d{1,4}):?$|^[a-z-]+\/[a-z-]+:$/.test(plain) &&
    (goesOn || plain.length < 13)
  );
}

/** The value of a match. A plain one in YAML or `describe` runs to the end of its line, spaces and all. */
function valueOf(text: string, match: RegExpExecArray): Span[] {
  const name = match.indices?.groups?.name;
  const [start = 0, end = 0] = match.indices?.slice(1).find((group) => group && group[0] !== name?.[0]) ?? [];
  if (NOT_A_VALUE.test(text.slice(start, end))) return [];
  const startsLine = /(^|\n)[\s>│-]*[\w./-]+:[ \t]*$/.test(text.slice(Math.max(0, start - 160), start));
  const rest = match.groups?.plain && startsLine ? /^[^\r\n]*/.exec(text.slice(end, end + 500))?.[0].trimEnd() : "";
  return [{ start, end: end + (rest?.length ?? 0), kind: "secret" }];
}

function variableOf(text: string, match: RegExpExecArray): Span[] {
  if (isSecretName(match.groups?.name ?? "")) return valueOf(text, match);
  // A taint or a toleration has a key and a value too.
  if (/^key/i.test(match[0])) return [];
  return valueOf(text, match).flatMap((span): Span[] =>
    isHarmlessSetting(text.slice(span.start, span.end)) ? [] : [{ ...span, kind: "setting" }],
  );
}

/** A password without quotes may be several words, up to the next name or mark. */
const FURTHER_WORDS = /(?: (?!-)[^\s=:;,"'&|)\]}]+(?=[\s;,"'&|)\]}]|$)){1,24}/y;

function withFurtherWords(text: string, span: Span): Span[] {
  FURTHER_WORDS.lastIndex = span.end;
  const isEnded = /[;,]$/.test(text.slice(span.start, span.end));
  return !isEnded && FURTHER_WORDS.test(text) ? [span, { ...span, end: FURTHER_WORDS.lastIndex }] : [span];
}

function assignmentsIn(text: string): Span[] {
  const spans: Span[] = [];
  const mayBeSecret = new Map<string, boolean>();
  for (const { 1: name = "", 2: between = "", index } of text.matchAll(ASSIGNMENT)) {
    if (!mayBeSecret.has(name)) mayBeSecret.set(name, /key$/i.test(name) || isSecretName(name));
    if (!mayBeSecret.get(name)) continue;
    ASSIGNED.lastIndex = index - between.length;
    const match = ASSIGNED.exec(text);
    if (!match || readsAsError(text, name, match)) continue;
    const isSecret = ({ start, end }: Span): boolean => isSecretName(name) || isSecretKey(name, text.slice(start, end));
    const mayGoOn = match.groups?.plain !== undefined && IS_PASSWORD.test(name) && !name.startsWith("-");
    for (const span of valueOf(text, match).filter(isSecret))
      spans.push(...(mayGoOn ? withFurtherWords(text, span) : [span]));
  }
  return spans;
}

const IN_WORDS = [
  /\b(?<![-_])(?:password|passphrase) ["“]([^"”\n]+)/dgi,
  /\b(?:verification|security|access|recovery|one-time) code:? (\d{4,})/dgi,
  // A .netrc file, and Redis' command.
  /\blogin \S+\s+password ([^\r\n]+)/dg,
  /\bAUTH (?!\w+ed\b|[A-Z]+\b|error|command)([^\s"']{4,})/dg,
  /\b(?:password|passphrase)(?: (?:for|of|to) \S+(?: \S+)?)? (?:is|was)(?: now| set to)?[: ]+(?:["'`“]([^"'`”\n]+)|(?!(?:\w+(?:ed|ing|ly)|not?|in|on|an?|the|too|set|wrong|right|incorrect|(?:in)?valid|empty|blank|fine|ok|still|now|also|never|correct(?= *(?:[,.;]|and|but|$)))\b)([^\n,;]+?)(?=[,;]|\.?(?:\r?\n|$)|\. ))/dgi,
  /\b(?:password|passphrase|pwd?|token|secret|key) (?:is|was)[: ]+["'`]?((?=\S*\d)[^\s"'`]{6,})/dgi,
  /\b(?:password|passphrase)(?: (?:for|of|to) [^\n:]{1,60}:)? +["'`]?((?=[^\s"'`]*\d)(?=[^\s"'`]*[a-z])[^\s"'`]{6,})/dgi,
  /\b(?:(?:secret access|unseal|recovery) key)[^\n:]{0,30}: +(\S{16,})/dgi,
  /\b(?:PASSWORD|IDENTIFIED BY) +'([^'\n]+)/dg,
];

/** Values that the name beside them gives away. */
export function namedSecretsIn(text: string): Span[] {
  return [
    ...assignmentsIn(text),
    ...VARIABLES.flatMap((pattern) => [...text.matchAll(pattern)].flatMap((match) => variableOf(text, match))),
    ...PAIRS.flatMap((pattern) =>
      [...text.matchAll(pattern)].flatMap((match) =>
        isSecretName(match.groups?.name ?? "") ? valueOf(text, match) : [],
      ),
    ),
    ...IN_WORDS.flatMap((pattern) => spansOf(text, pattern, "secret", (value) => !NOT_A_VALUE.test(value))),
  ];
}
