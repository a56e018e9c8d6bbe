import type { Passage } from "../model.ts";
import { readRequest } from "./access-log.ts";

type Level = Passage["level"];

export const LEVEL_WORDS =
  "trace|debug|info|notice|warn|warning|error|err|fatal|crit|critical|emerg|alert|panic|dpanic|severe";
/** As logrus, Serilog and zerolog cut them for a terminal. */
export const SHORT_LEVELS = "DEBU|ERRO|FATA|PANI|VRB|TRC|DBG|INF|WRN|FTL|PNC";
/** pino and Bunyan number their levels. */
export const NUMBERED_LEVELS = { warning: 40, error: 50, fatal: 60 };

export const KLOG = /(?:^|[\s"':])([IWEF])\d{4}(?:\d{4})? \d\d:\d\d:\d\d[.\d]* +(?:\d+ +)?[\w./-]*:\d+\]/;
const LEVEL_FIELD =
  /(?:\b(?:level|lvl|severity|levelname|level_name)|"(?:Level|LogLevel|@l))"?[=:] ?"?([A-Za-z]+|[1-6]0\b)/;
/** Kibana and hapi give the level as one of an entry's tags. */
const LEVEL_TAG = /"tags":\[(?:"[^"]*",){0,3}"(trace|debug|info|warning|error|fatal)"/;
const MONGODB_LEVEL = /^\{"t":\{"\$date":"[^"]*"\},\s*"s":"([FEWID])/;
/** PostgreSQL's FATAL ends one session, and the server goes on. */
const POSTGRES_LEVEL = /(?:^|[\]\w] )(LOG|DETAIL|HINT|STATEMENT|CONTEXT|FATAL): {2}/;
/** It logs what is wrong in its settings at no level, and then ends on "contains errors". */
const POSTGRES_SETTING = /LOG: {2}(?:unrecognized configuration|invalid value for parameter|syntax error in file)/;
/** Operators and job runners log all that a child process prints as info, its errors too. An entry's own error field is not that. */
const PIPED_ERROR = /(?<!\berr(?:or)?=)[\s"'[](?:ERROR|FATAL)(?:\]:?|:| \d{4} \(\w{5}\):) | spawnerr: /;
/** Where a child's whole output is one entry, its error is a late line of it. */
const PIPED_LINE = /\\n(?:ERROR|FATAL): /;
/** How an error's entry starts. Where line breaks were lost, it stands behind routine ones. */
export const DATED_ERROR = String.raw`\[?\d{4}[-/]\d\d[-/]\d\d[ T][\d:.,Z+]{8,30}\]? {1,3}\[?(?:ERROR|FATAL|CRIT|[Ee]rror|[Ff]atal|crit|emerg)\b`;
const LATER_ERROR_ENTRY = new RegExp(String.raw`\S ${DATED_ERROR}`);
const LONGEST_PIPED = 3000;
/** Controllers log each event that they record as information. */
const LOGGED_WARNING_EVENT = /"Event occurred" .* type="Warning"/;
/** It ends one request, and PHP-FPM passes it on as a notice or a warning. */
const PHP_FATAL = /PHP message: PHP (?:Fatal|Parse) error:/;
/** What glibc says as it ends a process, mostly one that has overwritten its own memory. */
export const GLIBC_ABORT =
  /\b(?:free|malloc|realloc|m[a-z]+_chunk|malloc_consolidate)\(\): (?:invalid|corrupted|double|unaligned|memory|unsorted|smallbin|largebin|mismatching)|double free or corruption|corrupted (?:size vs|double-linked)|\*{3} [a-z ]+ detected \*{3}|The futex facility returned |Fatal glibc error: /;
/** What glibc, the C++ runtime, the JVM and the shell print, with no header, as a process is aborted. */
export const NATIVE_ABORT = new RegExp(
  String.raw`^(?:${GLIBC_ABORT.source}|terminate called |# (?:A fatal error has been detected by|There is insufficient memory for) the Java |(?:Segmentation fault|Bus error|Aborted|Killed)(?: +\(core dumped\))?$)`,
);
const LEVEL_WORD = new RegExp(
  [
    String.raw`\b(${LEVEL_WORDS.toUpperCase()}|${SHORT_LEVELS})\b`,
    String.raw`(?:^|\t|\[ ?(?:\w+:)?)(${LEVEL_WORDS}|Note|System|Warning|Info|Error)[\]\t]`,
    String.raw` <(Fatal|Error|Warning|Information|Debug|Trace)> |(?:GMT|UTC) (${LEVEL_WORDS}) `,
    String.raw`^(?:\S+ )?([DIWE])! `, // Telegraf
    String.raw`(?:^|[\d)] )\[([DIWEFC])(?:\] | \d{4}-)|(?:^|\d )([DIWEF]) {1,2}[A-Z-]+ +\[`, // Gitea, Tornado and older MongoDB
    String.raw`\|(Fatal|Error|Warn|Info|Debug|Trace)\|`, // NLog
    String.raw`(?:^|[\]Z\d] )(info|warn|error|debug|dbug|trce|fail|crit): `,
    String.raw`\d ([DINWEC]) \| `,
    String.raw`^\d+:[MCSX] [\w .:]+? ([*.-]) `, // Redis
    String.raw`\[([ℹ✖!])\]`,
    String.raw`^(panic|fatal error): `,
  ].join("|"),
);

function levelNamed(word: string | undefined): Level {
  if (!word) return undefined;
  const number = Number(word);
  if (number >= NUMBERED_LEVELS.fatal || /^(f(?!ail)|pani|pnc|dpanic|c(?!onfig)|emerg|alert)/i.test(word))
    return "fatal";
  if (number >= NUMBERED_LEVELS.error || /^(e|fail|severe|✖)/i.test(word)) return "error";
  return number >= NUMBERED_LEVELS.warning || /^(w|!)/i.test(word) ? "warning" : "info";
}

function statedLevel(start: string, message: string): Level {
  const named = (KLOG.exec(start.slice(0, 200)) ??
    MONGODB_LEVEL.exec(start) ??
    LEVEL_FIELD.exec(start) ??
    LEVEL_TAG.exec(start))?.[1];
  if (named) return levelNamed(named);
  // klog's JSON format has no level: errors have `err`, and the rest a verbosity.
  if (start.startsWith('{"ts":')) return /"v":\d/.test(start) ? "info" : /"err":/.test(start) ? "error" : undefined;
  // Serilog's compact format leaves out the level Information.
  if (start.startsWith('{"@t":')) return "info";
  const ofPostgres = POSTGRES_LEVEL.exec(message.slice(0, 100))?.[1];
  if (ofPostgres) return ofPostgres === "FATAL" || POSTGRES_SETTING.test(start) ? "error" : "info";
  return levelNamed(LEVEL_WORD.exec(message.slice(0, 80))?.slice(1).find(Boolean));
}

/** `message` is the entry without a journal's prefix. A request is judged by its status, whatever its path says. */
export function levelOfEntry(start: string, message: string, whole: string): Level {
  const stated = statedLevel(start, message);
  if (stated === "info" && (PIPED_ERROR.test(start) || PIPED_LINE.test(whole.slice(0, LONGEST_PIPED)))) return "error";
  if (stated !== "fatal" && stated !== "error" && LATER_ERROR_ENTRY.test(whole.slice(0, LONGEST_PIPED))) return "error";
  if (stated === "info" && LOGGED_WARNING_EVENT.test(start)) return "warning";
  if (PHP_FATAL.test(start)) return "error";
  const status = stated === undefined || stated === "info" ? readRequest(start)?.status : undefined;
  return status === undefined ? stated : status >= 500 ? "error" : "info";
}
