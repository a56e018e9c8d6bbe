import { mayBeDump, parseDump } from "./documents/dump.ts";
import { fold } from "./folding/fold.ts";
import type { FoldingRules } from "./folding/rules.ts";
import { decode } from "./intake/decode.ts";
import type { Bytes, NamedText } from "./intake/model.ts";
import { reasonFor, tooManyItems, tooMuchKept, type Budget } from "./limits.ts";
import type { Source } from "./model.ts";
import { splitLines } from "./repair/line.ts";
import { readDump, readSource } from "./source.ts";
import type { Keep } from "./storage.ts";

/** One text as it was read, or why it was not. It is plain data, in which a long text has only its sifted text. */
export type Content = { source: Source; notices: string[] } | { unread: string };

/** A dump that has this much that nothing reads is held without it, as a long log is. */
const WORTH_SIFTING = 20_000;

function sourceOf(
  { name, content }: NamedText,
  folding: FoldingRules | false,
  room: Budget,
  notices: Set<string>,
): Source {
  const isText = typeof content === "string";
  if (mayBeDump(content) && content.length <= room.keptBytes) {
    const text = isText ? content : decode(content);
    const dump = parseDump(text);
    const isSifted = dump && text.length - dump.text.length > WORTH_SIFTING;
    if (dump) return { ...readDump(name, dump, notices), ...(isSifted ? { text: "", sifted: dump.text } : { text }) };
  }
  const folded = folding
    ? fold(isText ? new TextEncoder().encode(content) : content, folding, room, notices)
    : undefined;
  const text = folded?.text ?? (isText ? content : decode(content));
  const source = readSource(name, text, folded ?? { lines: splitLines(text) }, notices);
  return folded?.text === undefined ? source : { ...source, text: "", sifted: text };
}

/** Reads one file or paste, with its logs folded. What is sure not to fit in `room` is refused early. */
export function readContent(input: NamedText, folding: FoldingRules | false, room: Budget): Content {
  const notices = new Set<string>();
  try {
    return { source: sourceOf(input, folding, room, notices), notices: [...notices] };
  } catch (error) {
    return { unread: reasonFor(error) };
  }
}

/** The text last asked for. Those of a whole bundle would not fit in memory together. */
let decoded: { bytes: () => Bytes; text: string } | undefined;

function withTextOnDemand(source: Source, bytes: () => Bytes): Source {
  const get = (): string => (decoded = decoded?.bytes === bytes ? decoded : { bytes, text: decode(bytes()) }).text;
  return Object.defineProperty({ ...source, bytes }, "text", { get, enumerable: true });
}

/** Takes what stays in memory from the budget, and gives a long log the way back to its whole text. */
export function admit(source: Source, content: NamedText["content"], keep: Keep, budget: Budget): Source {
  const bytes = (source.sifted ?? source.text).length;
  const items = Math.max(source.objects.length, source.passages.length);
  if (bytes > budget.keptBytes) throw tooMuchKept();
  if (items > budget.items) throw tooManyItems();
  budget.keptBytes -= bytes;
  budget.items -= items;
  const sized = { ...source, size: content.length };
  if (source.sifted === undefined) return sized;
  return typeof content === "string" ? { ...sized, text: content } : withTextOnDemand(sized, keep(content));
}
