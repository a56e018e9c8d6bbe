import { Refusal } from "../../limits.ts";
import { allOf } from "../../typed-arrays.ts";
import type { Bytes, Host, Part } from "../model.ts";

const UNCONFIRMED =
  "The text was recognised in a picture, and a letter or digit may be wrong. " +
  "Until it is confirmed, no name from it goes into a command that changes something.";

/** Each takes seconds, and a folder with more is not a set of screenshots. */
const MOST_PICTURES = 30;
const counts = new WeakMap<Host, number>();

export async function open(file: Bytes, host: Host = {}): Promise<Part[]> {
  const bytes = allOf(file);
  let recognised = host.recognisedBefore?.(bytes);
  if (!recognised) {
    const count = (counts.get(host) ?? 0) + 1;
    counts.set(host, count);
    if (count > MOST_PICTURES) throw new Refusal(`is past the limit of ${MOST_PICTURES} pictures. Add it by itself.`);
    host.report?.("Loading text recognition");
    const { recognise } = await import("./recognise.ts").catch(() => {
      throw new Refusal("is a picture, and text recognition could not be loaded. Its first use needs a connection.");
    });
    recognised = await recognise(bytes, (percent) => host.report?.(`Recognising the text in a picture, ${percent}%`));
  }
  const { text: content, bands, isConfirmed = false } = recognised;
  if (!isConfirmed && !/\w{3}/.test(content)) throw new Refusal("is a picture in which no text was found.");
  const notice = isConfirmed ? undefined : UNCONFIRMED;
  return [{ content, notice, picture: { bytes, bands, isConfirmed }, isFinal: true }];
}
