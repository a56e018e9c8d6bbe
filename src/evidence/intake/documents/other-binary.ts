import { fileTypeFromBuffer } from "file-type";
import { Refusal } from "../../limits.ts";
import { allOf } from "../../typed-arrays.ts";
import { latin1 } from "../decode.ts";
import type { Bytes } from "../model.ts";

const ADVICE: [mime: RegExp, advice: string][] = [
  [/7z|rar|cab|cpio/, "Unpack it with `7z x`, and add its files."],
  [/lz4/, "Unpack it with `unlz4`, and add what comes out."],
  [/lzip/, "Unpack it with `lzip -d`, and add what comes out."],
  [/x-compress$/, "Unpack it with `uncompress`, and add what comes out."],
  [/x-cfb/, "That is Outlook's .msg or an old Office file. Save it as .eml, .docx or PDF, and add that."],
  [/^image/, "Save it as PNG or JPEG, and add that."],
  [/^video/, "Take a screenshot of the frame that matters, and add that."],
  [/pcap/, "Print it with `tcpdump -nr`, and add the text."],
];

/** Reads nothing: it names what a file is, from its start, and says how to get text out of it. */
export async function open(head: Bytes): Promise<never> {
  if (latin1(head.subarray(0, 8)) === "LPKSHHRH")
    throw new Refusal("is a binary journal. Export it with `journalctl --file`, and add the text.");
  const type = await fileTypeFromBuffer(allOf(head)).catch(() => undefined);
  if (!type) throw new Refusal("is binary, not text. If it is UTF-16 with no byte order mark, save it as UTF-8.");
  const advice = ADVICE.find(([mime]) => mime.test(type.mime))?.[1] ?? "";
  throw new Refusal(`is a file of type ${type.ext} (${type.mime}), which is not read. ${advice}`.trimEnd());
}
