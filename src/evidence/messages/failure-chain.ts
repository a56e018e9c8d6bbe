import { withoutHeader, wordsOfEntry } from "./entry-words.ts";
import { DATED_ERROR } from "./levels.ts";
import { FRAME } from "./stack-frames.ts";

/** A message as its language prints a failure: what each link says, the outermost first. */
export type FailureChain = { links: string[]; thrown: boolean };

const LONGEST_LINK = 3000;
const LONGEST_FRAME = 200;

/** Symfony's console, which Laravel and Composer use, heads an uncaught exception so. */
export const PHP_PLACE = /^In \S+\.php line \d+:/;
/** Python and Node print the line of source that failed. */
const SHOWS_SOURCE_NEXT = /^File ".*", line \d+|^(?:file:\/\/|node:)?[\w/.@-]+(?:\.[cm]?[jt]s)?:\d+$/;
/** Node prints an error's fields after its stack. */
export const ERROR_FIELD = /^(?:errno|code|syscall|path|address|port|hostname|input|requireStack): /;
/** Where line breaks were lost, the entry that failed stands behind routine ones. */
const BEFORE_LAST_ENTRY = new RegExp(String.raw`^.*\s(?=${DATED_ERROR})`);
/** A child's output that lost its line breaks: the warnings before its error did not end it. */
const WARNINGS_BEFORE_ERROR = /\bWARN(?:ING)?: .*?\s(?=(?:ERROR|FATAL): )/;
/** curl writes its error on the line of its progress meter. */
const PROGRESS_METER = /^.*--:--:--[\s\d:kM-]*(?=curl: \()/;
/** An image scanner asks each runtime in turn, and the registry last. Only that answer tells why it failed. */
const RUNTIMES_ASKED =
  /\* (?:\w+ error: )?(?:unable to inspect the image|unable to initialize Podman client|containerd socket not found)[^*]*(?=\* )/g;
const PACKAGE = /\b(?:[a-z_]\w*\.)+(?=[A-Z][\w$]*(?:Error|Exception)\b)/g;
const SOURCE_LINE = /^(?:throw|raise) \w/;
/** In a JSON field, a stack trace has lost its line breaks. */
const FRAME_IN_LINE =
  /\s+at (?:async )?[\w$.<>/]+ ?\((?:[\w$]+\.\w+:\d|[^\s)]+:\d+:\d|Native|Unknown)|\s+[\w./@-]+\.[\w(*).]+\s+\/\S+\.go:\d|\s+Stack trace: #0 /;
const EXCEPTION = String.raw`(?:\w+(?:[.$\\]|::))*[A-Z]\w*(?:Error|Exception)\b`;
/** Not every class ends in "Error". Its module may say what it is, as in `kafka.errors.NoBrokersAvailable`, and only Ruby's exceptions open a line as `Ledger::Stale: ` does. */
const OF_ERROR_MODULE = String.raw`(?:[a-z_]\w*\.)+(?:errors?|exceptions?|exc)\.[A-Z]\w*|Errno::E[A-Z]+|(?:[A-Z]\w*::)+[A-Z]\w*(?=: [^:])`;
export const STARTS_WITH_EXCEPTION = new RegExp(
  String.raw`^(?:${EXCEPTION}|${OF_ERROR_MODULE})(?: \[\w+\]| \(\w+\))?(?::|$)`,
);
export const startsWithException = (text: string): boolean => STARTS_WITH_EXCEPTION.test(text.slice(0, 300));
const THROWN = new RegExp(
  String.raw`^(?:panic: |fatal error: |Exception in thread |Unhandled [Ee]xception|Uncaught |terminate called |\*\* \([\w.]+\) |(?:PHP )?Fatal error:|thread '.*' .*panicked at)|:\d+:in [\x60'].*\((?:${EXCEPTION}|\w+(?:::\w+)+)\)`,
);
const INNER_CAUSE = /(?:^|\s)(?:[Cc]aused by:|nested exception is|--->|\[cause\]:|what\(\):)\s+/;
const OPENING =
  /^(?:Exception in thread "[^"]*"|In \S+\.php line \d+:|Unhandled [Ee]xception[.:]|\S+:\d+:in [`'][^']*':|thread '.*' .*?panicked at \S+:(?= ))\s*/;

/** A journal or a logger may give each line of a traceback a header, and so make an entry of its source code. */
export function isSourceCode(entry: string, above = ""): boolean {
  if (entry.includes("\n")) return false;
  const own = withoutHeader(entry.slice(0, 400));
  // Few entries name a file, and taking a header off is costly.
  const followsPlace =
    above.includes('File "') &&
    !above.includes("\n") &&
    /^File ".*", line \d+/.test(withoutHeader(above.slice(0, 400)));
  return SOURCE_LINE.test(own) || (followsPlace && !STARTS_WITH_EXCEPTION.test(own));
}

/** A paste that lost its line breaks may open in the middle of an earlier stack. */
const withoutLeadingFrames = (line: string): string =>
  line.length > LONGEST_FRAME && line.startsWith("at ") ? line.replace(BEFORE_LAST_ENTRY, "") : line;

/** Joins wrapped lines, and leaves out stack frames and source code. */
function paragraphsOf(lines: readonly string[]): string[] {
  const paragraphs: string[] = [];
  let isOpen = false;
  for (const [index, line] of lines.entries()) {
    const isSource = SOURCE_LINE.test(line) || (ERROR_FIELD.test(line) && index > 1) || SHOWS_SOURCE_NEXT.test(line);
    const followsPlace = SHOWS_SOURCE_NEXT.test(lines[index - 1] ?? "");
    const isException = STARTS_WITH_EXCEPTION.test(line);
    const isWords = isException || !(isSource || followsPlace || FRAME.test(line.slice(0, 300)));
    if (isWords) paragraphs.push(isOpen && !isException ? `${paragraphs.pop()} ${line}` : line);
    isOpen = isWords;
  }
  return paragraphs;
}

export function readFailureChain(text: string): FailureChain {
  const lines = text.split(/\n+/).map((line) => withoutLeadingFrames(line.slice(0, LONGEST_LINK)));
  const links = paragraphsOf(lines)
    .map((paragraph) => paragraph.slice(0, LONGEST_LINK).replace(BEFORE_LAST_ENTRY, "").replace(PROGRESS_METER, ""))
    .flatMap((paragraph) =>
      wordsOfEntry(paragraph.replace(WARNINGS_BEFORE_ERROR, "").replace(RUNTIMES_ASKED, "")).split(INNER_CAUSE),
    )
    .map((link) => (link.split(FRAME_IN_LINE)[0] ?? "").replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const isFrame = (line: string): boolean =>
    (line.startsWith("at ") || line.includes(".rb:")) && FRAME.test(line.slice(0, 300));
  const hasStack = lines.some(isFrame);
  const thrown =
    hasStack || PHP_PLACE.test(text) || links.some((link) => STARTS_WITH_EXCEPTION.test(link) || THROWN.test(link));
  return { links: links.map((link) => link.replace(OPENING, "").replace(PACKAGE, "") || link), thrown };
}
