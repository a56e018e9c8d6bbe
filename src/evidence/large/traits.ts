import { parseCommand, typedCommand } from "../command.ts";
import { isComplaint } from "../messages/complaint.ts";
import { parseEventRow } from "../messages/event-row.ts";
import { readSpeaker, startsLogEntry } from "../messages/log-header.ts";
import { DUMP_MARKER, dumpedCommand } from "../messages/readers.ts";
import { mendCharacters, unescape } from "../repair/characters.ts";
import type { Line } from "../repair/line.ts";
import { removePrefixes } from "../repair/prefixes.ts";
import { repairLines } from "../repair/repair.ts";
import { isTableStart } from "../tables/shapes.ts";
import type { Shapes } from "./shapes.ts";
import { NO_INTEREST, type Interest, type Sieve } from "./sieve.ts";

/**
 * `document` opens a manifest, a description or a table, or is an event, whose age and order count. `structure` could
 * be part of one. `heading` opens one behind a time stamp, as in a CI job's log or a container's own.
 * `entry` has a log header, and `output` is any other line.
 */
export type Role = "entry" | "output" | "indented" | "blank" | "structure" | "document" | "heading" | "command";

/** What holds for every line of a shape, judged from the first. */
export type Traits = {
  role: Role;
  interest: Interest;
  trouble?: "warning" | "error" | "fatal";
  component?: string;
  /** It ends as if the message went on below. */
  dangles: boolean;
};

/** `traits` are by shape, and `textOf` takes the index of a line. `shapeOf` gives stand-ins, and `ownShapeOf` none. */
export type ShapedText = Shapes & { ownShapeOf: Int32Array; traits: Traits[]; textOf: (index: number) => string };

const DOCUMENT = /^(?:- )?(?:apiVersion|kind|metadata|spec|status|Name):(?:\s+\S+)?$|^[{[]$|^-----BEGIN|^```/;
const OBJECT_START = /^(?:apiVersion|Name):\s+\S+$/;
const STRUCTURE = /^(?:[-{}[\]#$|>]\s|[-{}[\],]+$|[\w"][\w ./"-]{0,40}:(?:$|\s+\S+$|\s\s))|\S {2,}\S+ {2,}\S/;

const isObjectOnOneLine = (text: string): boolean =>
  text.startsWith("{") &&
  text.includes('"apiVersion":') &&
  text.includes('"metadata":') &&
  !text.includes('"auditID":');

function roleOf(text: string, isWrapped: boolean): Role {
  if (text === "") return "blank";
  if (text.charCodeAt(0) <= 32) return "indented";
  if (isObjectOnOneLine(text)) return "document";
  // In the readers' order: a CI job puts a header before its commands and their output too.
  if (typedCommand(text) !== undefined || DUMP_MARKER.test(text)) return "command";
  if (parseEventRow(text)) return "document";
  if (startsLogEntry(text)) return "entry";
  if (isWrapped) return OBJECT_START.test(text) || isTableStart(text) ? "heading" : "output";
  if (DOCUMENT.test(text) || isTableStart(text)) return "document";
  return STRUCTURE.test(text.slice(0, 200)) ? "structure" : "output";
}

function repaired(pasted: string, notices: Set<string>): Line {
  const line: Line = { text: mendCharacters(pasted.trimEnd(), notices), line: 0 };
  removePrefixes(line);
  line.text = line.text.trimEnd();
  return line;
}

/** A line as rules see it. */
export const messageIn = (pasted: string): string => unescape(repaired(pasted, new Set()).text);

/** As the readers will give them. One that goes on in the next line is undefined. */
function commandsIn(pasted: string): (string | undefined)[] {
  return repairLines([{ text: pasted, line: 0 }], new Set()).flatMap(({ text }) => {
    const typed = dumpedCommand(text) ?? typedCommand(text);
    if (!typed) return [];
    return [typed.endsWith("\\") ? undefined : parseCommand(typed).text];
  });
}

function traitsIn(text: string, role: Role, message: string): Omit<Traits, "interest"> {
  const { level, component } = role === "entry" ? readSpeaker(text) : {};
  const trouble = level === "info" ? undefined : (level ?? (isComplaint(message) ? "error" : undefined));
  return { role, trouble, component, dangles: /[:,=([{\\]$/.test(text.slice(-1)) };
}

/** The traits of each shape, given the first line of each. Which rules count depends on the commands among them. */
export function traitsOf(
  { firsts, outlines }: Shapes,
  textOf: ShapedText["textOf"],
  sieve: Sieve,
  notices: Set<string>,
): Traits[] {
  // An API server's log has thousands of shapes to an outline, and most need no repair.
  const ofEntries = new Map<number | undefined, { isSound: boolean; traits: Omit<Traits, "interest"> }>();
  const commands: (string | undefined)[] = [];
  const lines = firsts.map((index, shape) => {
    const pasted = textOf(index);
    const known = ofEntries.get(outlines[shape]);
    if (known) return { message: known.isSound ? unescape(pasted) : messageIn(pasted), traits: known.traits };
    const { text, stamp } = repaired(pasted, notices);
    const message = unescape(text);
    const traits = traitsIn(text, roleOf(text, stamp !== undefined), message);
    if (traits.role === "entry") ofEntries.set(outlines[shape], { isSound: text === pasted, traits });
    else commands.push(...commandsIn(pasted));
    return { message, traits };
  });
  const interestOf = sieve.judgeAfter(commands.every((command) => command !== undefined) ? commands : undefined);
  return lines.map(({ message, traits: { role, trouble, component, dangles } }) => {
    const interest = role === "blank" ? NO_INTEREST : interestOf(message, component);
    return { role, interest, trouble, component, dangles };
  });
}
