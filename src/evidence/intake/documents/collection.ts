import { COLLECTION_END, DELETIONS_HEADING } from "../collection-marks.ts";
import { decode } from "../decode.ts";
import type { Bytes, Part } from "../model.ts";

/** The collector's own lack of rights, which says nothing about the customer's fault. */
const FORBIDDEN = /^Error from server \(Forbidden\):.* User .* cannot (?:list|get) /m;
/** Answers to asking for everything: a kind that this version lacks, or a log that is not there. */
const NOTHING_THERE =
  /^(?:error: the server doesn't have a resource type|Error from server \(BadRequest\): (?:previous terminated container|container .* is waiting to start)|unable to retrieve container logs for)/m;
const DEPRECATION = /^Warning: \S+ \w+ is deprecated in v\d.*/gm;
/** One command asks for many kinds there, and is refused or warned for each by itself. */
const ABOUT_ONE_KIND = /^(?:Error from server \((?:Forbidden|NotFound|MethodNotAllowed)\)|Warning): .*/gm;
/** kubectl's own messages come within so many characters. Past them is the output. */
const MESSAGE_LENGTH = 2000;

/** Empties the lines and keeps their number, so that every other line keeps its place in the file. */
const emptied = (section: string): string => section.replace(/[^\n]+/g, "");

/** The file that the script of `kubetriage collect` writes: commands, each with its output. */
export function open(bytes: Bytes): Part[] {
  const text = decode(bytes);
  const sections = text.split(/^(?=\$ kubectl )/m);
  const denied: string[] = [];
  const isWhole = text.includes(COLLECTION_END);
  const kept = sections.map((section, at) => {
    if (section.startsWith(DELETIONS_HEADING)) {
      if (FORBIDDEN.test(section)) denied.push("some other kinds");
      return section.replace(DELETIONS_HEADING, "$ kubectl get -o yaml").replace(ABOUT_ONE_KIND, "");
    }
    const [command = "", ...output] = section.slice(0, MESSAGE_LENGTH).trimEnd().split(/\r?\n/);
    const said = output.join("\n");
    if (FORBIDDEN.test(said)) denied.push(command.split(" ").slice(2, 4).join(" "));
    if (FORBIDDEN.test(said) || NOTHING_THERE.test(said)) return emptied(section);
    // A listing that was cut does not show what is absent, and may end in the middle of an object.
    if (!isWhole && at === sections.length - 1 && command.startsWith("$ kubectl get")) return emptied(section);
    return section.replace(DEPRECATION, "");
  });
  const parts: Part[] = [{ content: kept.join("").replace(/^# kubetriage .*/gm, ""), isFinal: true }];
  if (denied.length > 0)
    parts.push({ unread: `lacks what its user was forbidden to read: ${[...new Set(denied)].join(", ")}.` });
  if (!isWhole) parts.push({ unread: "is cut short, perhaps at the script's bound on size. Collect one namespace." });
  return parts;
}
