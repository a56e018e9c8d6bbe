import { COLLECTION_START } from "./collection-marks.ts";
import { findEmbedded } from "./embedded.ts";
import { mayBeLogExport } from "./exports/signs.ts";
import type { Opener } from "./model.ts";

/** A kind of document. Its opener, and the library behind that, is loaded only when one is met. */
export type Form = {
  /** Follows "is". */
  title: string;
  load: () => Promise<{ open: Opener }>;
  /** It is text itself, so something can be made of it without its opener. */
  isText?: boolean;
};

export const WORD: Form = { title: "a Word document", load: () => import("./documents/word.ts") };
export const OTHER_BINARY: Form = { title: "binary, not text", load: () => import("./documents/other-binary.ts") };

const textForm = (title: string, load: Form["load"]): Form => ({ title, load, isText: true });
const MAIL = textForm("a mail", () => import("./documents/mail.ts"));
export const HTML = textForm("HTML", () => import("./documents/html.ts"));
export const RTF = textForm("an RTF document", () => import("./documents/rtf.ts"));
export const SLACK = textForm("a Slack export", () => import("./documents/slack.ts"));
export const LOG_EXPORT = textForm("a log export", () => import("./exports/log-export.ts"));

export const COLLECTION = textForm("a collection", () => import("./documents/collection.ts"));

const SIGNATURES: [start: RegExp, form: Form][] = [
  [/^(?:\x89PNG\r\n|\xff\xd8\xff|RIFF[^]{4}WEBP)/, { title: "a picture", load: () => import("./pictures/picture.ts") }],
  [/^%PDF-\d/, { title: "a PDF", load: () => import("./documents/pdf.ts") }],
  [/^\{\\rtf1/, RTF],
];

/** `start` has one character a byte. */
export const formSigned = (start: string): Form | undefined => SIGNATURES.find(([each]) => each.test(start))?.[1];

function isMail(head: string): boolean {
  if (!/^(?:From \S.*\r?\n)?[\w-]+:/.test(head)) return false;
  const headers = head.slice(0, head.search(/\n\r?\n/) >>> 0);
  if (/^Content-Type: multipart\//im.test(headers)) return true;
  return (
    /^(?:From|Received):/im.test(headers) && /^(?:MIME-Version|Content-T(?:ype|ransfer-Encoding)):/im.test(headers)
  );
}

/** Markdown may open with `<details>` or `<pre>`, and a proxy's error page is evidence as it stands. */
const isHtml = (head: string): boolean =>
  /^\s*(?:<\?xml[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*)*<(?:!doctype html|html|head|meta|body|div|table|span|p)[\s>]/i.test(
    head,
  ) && /<(?:div|table|pre|br|span|style|p)[\s>/]/i.test(head);

const isSlackExport = (head: string): boolean =>
  head.startsWith("[") && /"(?:type|user|text)": ?"/.test(head) && /"ts": ?"\d{10}\.\d{6}"/.test(head);

/** A quick look at a text's start. The opener has the last word. */
export function formOfText(head: string): Form | undefined {
  if (head.trimStart().startsWith(COLLECTION_START)) return COLLECTION;
  if (isMail(head.replace(/\r(?!\n)/g, "\n"))) return MAIL;
  if (isHtml(head)) return HTML;
  const { from, end } = findEmbedded(head);
  const [body = ""] = end ? head.slice(from).split(end, 1) : [head.slice(from)];
  if (isSlackExport(body)) return SLACK;
  return mayBeLogExport(body.slice(0, 8192)) ? LOG_EXPORT : undefined;
}
