import PostalMime from "postal-mime";
import { allOf } from "../../typed-arrays.ts";
import { decode } from "../decode.ts";
import type { Bytes, Part } from "../model.ts";
import { htmlParts } from "./html.ts";

const NOTICE = "The text was taken out of a mail.";
const MAILBOX_SEPARATOR = /^From \S+ +\w{3} \w{3} .*\d{4}\r?\n/m;
const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;

async function partsOfMail(bytes: Uint8Array): Promise<Part[]> {
  const { subject = "", html, text = "", attachments } = await PostalMime.parse(bytes);
  // Mail programs wrap the plain version's long lines, and leave the HTML's whole.
  const [body, ...pictures] = html ? htmlParts(html, NOTICE) : [{ content: text }];
  const written = body && "content" in body && typeof body.content === "string" ? body.content : "";
  const attached = attachments
    .filter(({ mimeType }) => !SIGNATURE.test(mimeType))
    .map(({ filename, content }, at) => ({
      path: filename ?? `attachment ${at + 1}`,
      content: typeof content === "string" ? content : new Uint8Array(content),
    }));
  // A body that is an export is known by its start, so nothing is put before it.
  const own = /^\s*[[{]/.test(written) ? written : `${subject}\n\n${written}`;
  return [{ content: own, notice: NOTICE }, ...pictures, ...attached];
}

/** One mail, or a mailbox of several. */
export async function open(file: Bytes): Promise<Part[]> {
  const saved = allOf(file);
  // Old Mac programs end lines with a carriage return alone, which the parser does not take for an end.
  const bytes = saved.includes(10) ? saved : saved.map((byte) => (byte === 13 ? 10 : byte));
  if (decode(bytes.subarray(0, 5)) !== "From ") return partsOfMail(bytes);
  const mails = decode(bytes).split(MAILBOX_SEPARATOR).filter(Boolean);
  if (mails.length === 1) return partsOfMail(bytes.subarray(bytes.indexOf(10) + 1));
  return mails.map((content, at) => ({ path: `mail ${at + 1}`, content }));
}
