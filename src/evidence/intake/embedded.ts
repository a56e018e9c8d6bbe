import { TextBytes } from "../text-bytes.ts";
import { decode } from "./decode.ts";
import type { Bytes } from "./model.ts";

/** So much of a ticket's words, a typed command or a title may come first. */
const LONGEST_INTRODUCTION = 2000;
/** So much of a long export is decoded and parsed at a time. All of it at once would take ten times its size. */
const STRETCH = 256 * 1024;

/** Where an export starts that was pasted among other text: JSON at the start of a line, or whatever is in the first fence. */
export function findEmbedded(text: string): { from: number; end?: RegExp } {
  const head = text.slice(0, LONGEST_INTRODUCTION);
  const json = /^(?:\[\s*\{|\{\s*")/m.exec(head);
  if (json) {
    const isOneALine = /^.*[\]}][ \t]*(?:\r?\n|$)/.test(text.slice(json.index));
    return { from: json.index, end: isOneALine ? /\n(?=[^{\r\n])/ : /(?<=\n[\]}])/ };
  }
  const fence = /^```\w*\r?\n/m.exec(head);
  if (fence) return { from: fence.index + fence[0].length, end: /^```/m };
  return { from: /^\s*(?:[$%>#] .*\n\s*)?/.exec(head)?.[0].length ?? 0 };
}

/** An export, and the text around it. */
export class Embedded {
  /** It may be asked for again and again. No stretch ends within a line, and each but the first starts with a line feed. */
  readonly body: Iterable<string> = { [Symbol.iterator]: () => this.stretches() };
  private readonly bytes: TextBytes;
  private before = "";
  private afterStretch = "";
  private restStart: number;

  constructor(bytes: Bytes) {
    this.bytes = new TextBytes(bytes);
    this.restStart = bytes.length;
  }

  /** The rest, to put back before and after what was made of the export. Ask once all of the body is read. */
  get around(): [before: string, after: string] {
    const after = this.afterStretch + decode(this.bytes.between(this.restStart, this.bytes.length));
    return [this.before.trim() && this.before, after.trim() && after];
  }

  private *stretches(): Generator<string> {
    const { bytes } = this;
    let found: ReturnType<typeof findEmbedded> | undefined;
    for (let start = 0, until = 0; start < bytes.length; start = until) {
      until = bytes.endOfLine(start + STRETCH);
      let text = decode(bytes.between(start, until));
      if (!found) {
        found = findEmbedded(text);
        [this.before, text] = [text.slice(0, found.from), text.slice(found.from)];
      }
      const length = found.end ? text.search(found.end) : -1;
      if (length >= 0) {
        [this.afterStretch, this.restStart] = [text.slice(length), until];
        return yield text.slice(0, length);
      }
      yield text;
    }
  }
}
