import { asOneEntry, OBJECT_KEY } from "../documents/indented-entry.ts";
import { startsLogEntry } from "../messages/log-header.ts";

// Tools that run a command elsewhere answer in JSON, with all that it printed in one string or a list of lines.

/** A string, which a paste may cut off at the end of its line. */
const STRING = String.raw`"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*(?:"|\\?$)`;
const STRINGS = new RegExp(STRING, "gm");
const LIST = String.raw`\[\s*${STRING}(?:,\s*${STRING})*,?\s*(?:\]|(?![^]))`;
/** A member's key and value, or a value that stands alone, as `--query` and `jq` print it. */
const VALUE = new RegExp(String.raw`(?:(?<=[{,\s])"([\w.\[\]'-]{1,100})": ?|(?<![^]))(${STRING}|${LIST})`, "gm");

/** Indented JSON may be a manifest's data, so an answer starts its line, or follows Ansible's host. */
const START = /^[{[](?=\s*["{])|^"(?=[^"\n]*\\[n"])|(?<==> )\{(?=\s*")/gm;
/** What an API object holds is its data, and never something that happened. */
const HOLDS_DATA = new RegExp(`${OBJECT_KEY.source}|"(?:data|stringData|annotations)":`);
/** `az vm run-command` answers with a level and a message, as a log's entry has, and marks the output in that. */
const STREAM_MARK = "[stdout]";

const OUTPUT_KEY = /(?:^|[._])(?:std_?(?:out|err)(?:_lines)?|logs|output|Standard(?:Output|Error)Content)$/i;
const TABLE_OR_DESCRIPTION = /^(?:(?:NAME(?:SPACE)?|LAST SEEN) {2,}[A-Z]|Name: {2,}\S)/m;

function isLogEntry(answer: string): boolean {
  if (answer.includes(STREAM_MARK)) return false;
  if (answer.includes("\n")) return asOneEntry(answer) !== undefined;
  // By its keys alone, since the output in it may be a log.
  return startsLogEntry(answer.slice(0, 500).replace(VALUE, '"$1": ""'));
}

/** An answer is the rest of its line or, where that is only a bracket, reaches to the line that closes it. */
function* answersIn(text: string): Generator<{ from: number; answer: string }> {
  const [start, close] = [new RegExp(START), /^[\]}]/gm];
  const endOfLine = (at: number): number => Math.min(text.indexOf("\n", at) >>> 0, text.length);
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const from = found.index;
    close.lastIndex = from;
    const isIndented = text.slice(from, endOfLine(from)).trimEnd().length === 1;
    start.lastIndex = endOfLine(isIndented ? (close.exec(text)?.index ?? text.length) : from);
    const answer = text.slice(from, start.lastIndex);
    const mayBeEntry = answer.startsWith("{") && !text.endsWith("=> ", from);
    if (!(mayBeEntry && isLogEntry(answer)) && !HOLDS_DATA.test(answer)) yield { from, answer };
  }
}

function unquoted(literal: string): string | undefined {
  for (const whole of [literal, `${literal.replace(/\\(?:u\w{0,3})?$/, "")}"`]) {
    try {
      return JSON.parse(whole) as string;
    } catch {
      // It may only lack its end.
    }
  }
  return undefined;
}

function stringsOf(value: string): string[] | undefined {
  const strings = (value.match(STRINGS) ?? []).map(unquoted);
  return strings.includes(undefined) ? undefined : (strings as string[]);
}

/** Output is known by its key, or else by its look. A container's state keeps the log in its `message`. */
function isOutput(key: string | undefined, value: string, text: string): boolean {
  const lines = text.split("\n", 20);
  if (lines.length < 2) return false;
  if (key === undefined ? value.startsWith('"') : OUTPUT_KEY.test(key)) return true;
  if (TABLE_OR_DESCRIPTION.test(text) || lines.includes(STREAM_MARK)) return true;
  return key !== "message" && lines.filter(startsLogEntry).length > 1;
}

/** Ansible gives each output twice, as a string and as a list. */
type Run = { command?: string; stdout: Set<string>; stderr: Set<string> };

const runOf = (command?: string): Run => ({ command, stdout: new Set(), stderr: new Set() });

/** As a terminal would have shown it. The bare prompt keeps the command from claiming the lines that follow. */
function transcriptOf({ command, stdout, stderr }: Run): string[] {
  const outputs = [...stdout, ...stderr];
  if (outputs.length === 0) return [];
  return command && !command.includes("\n") ? ["", `$ ${command}`, ...outputs, "$"] : ["", outputs.join("\n\n"), ""];
}

function unpackAnswer(answer: string): string {
  let run = runOf();
  const runs = [run];
  const rest = answer.replace(VALUE, (member, key: string | undefined, value: string) => {
    if (key === "cmd") runs.push((run = runOf(stringsOf(value)?.join(" ").trim())));
    const text = stringsOf(value)?.join("\n").replaceAll("\r\n", "\n");
    if (key === "cmd" || !text?.trim() || !isOutput(key, value, text)) return member;
    // A listing that was cut off must not pass for all that its command found.
    if (!/["\]]$/.test(value)) run.command = undefined;
    run[/err/i.test(key ?? "") ? "stderr" : "stdout"].add(unpackOutput(text.trimEnd()));
    return key === undefined ? "" : `"${key}": ${value.startsWith("[") ? "[]" : '""'}`;
  });
  return [rest, ...runs.flatMap(transcriptOf)].join("\n");
}

/** The text with each command's output taken out of its JSON, and put after that in plain lines. */
export function unpackOutput(text: string): string {
  let unpacked = "";
  let at = 0;
  for (const { from, answer } of answersIn(text)) {
    const plain = unpackAnswer(answer);
    if (plain === answer) continue;
    unpacked += text.slice(at, from) + plain;
    at = from + answer.length;
  }
  return unpacked + text.slice(at);
}

/** A quick look at a text's start. A playbook's log may run long before the task that prints something. */
export const mayHoldOutput = (head: string): boolean =>
  head.includes("TASK [") || ((head.includes("\\n") || /(?:^|": ?)\[\s*"/.test(head)) && unpackOutput(head) !== head);
