/** An entry with a long stack in a list has more, and is read as any other JSON. */
export const MOST_ENTRY_LINES = 80;

const LEVEL_KEY = /[{,]"(?:level|levelname|severity|log\.level)": ?["\d]/i;
const MESSAGE_KEY = /[{,]"(?:msg|message)": ?"/i;
export const OBJECT_KEY = /"(?:apiVersion|kind|metadata|spec)":/;

export const isEntryText = (json: string): boolean =>
  json.startsWith("{") && LEVEL_KEY.test(json) && MESSAGE_KEY.test(json) && !OBJECT_KEY.test(json);

/** A log's entry as its program wrote it, if these lines are one that `jq` or the like has indented. */
export function asOneEntry(lines: string): string | undefined {
  const joined = lines.trim().replace(/\r?\n\s*/g, "");
  return isEntryText(joined) ? joined : undefined;
}
