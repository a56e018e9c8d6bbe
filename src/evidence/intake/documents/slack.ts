import { listAt, textAt } from "../../fields.ts";
import type { Field } from "../../model.ts";
import { Embedded } from "../embedded.ts";
import type { Bytes, Part } from "../model.ts";

/** Slack's entities and links are left to the repairs that undo them in any paste. */
function textOf(message: Field): string {
  const attached = listAt(message, "attachments").map((one) => textAt(one, "text") ?? textAt(one, "fallback"));
  const previews = listAt(message, "files").map((file) => textAt(file, "preview"));
  return [textAt(message, "text"), ...attached, ...previews].filter(Boolean).join("\n\n");
}

/** One day of a channel, which is an array of messages. */
export function open(bytes: Bytes): Part[] {
  const embedded = new Embedded(bytes);
  let messages: Field[];
  try {
    messages = JSON.parse([...embedded.body].join("")) as Field[];
  } catch {
    return [
      { content: bytes, isFinal: true },
      { unread: "looks like a Slack export, but is cut short or is not valid JSON." },
    ];
  }
  const uploads = messages.flatMap((message) => listAt(message, "files"));
  return [
    {
      content: embedded.around.join(`${messages.map(textOf).join("\n\n")}\n`),
      notice: "The messages were taken out of a Slack export.",
    },
    ...uploads.map((file) => ({
      path: textAt(file, "name") ?? "upload",
      unread: "is only linked from Slack's export. Download it from Slack, and add it.",
    })),
  ];
}
