import { splitAtBreaks, splitJoinedLines, undoDoubleSpacing, undoHardWraps } from "./breaks.ts";
import { mendCharacters } from "./characters.ts";
import { splitLines, type Line } from "./line.ts";
import { removeBackticks, removeFences, removeInlineMarkup, removeMargins, removeSectionBullets } from "./markup.ts";
import {
  joinPartialLines,
  joinTimesAlone,
  removeContainerPrefixes,
  removeLineNumbers,
  removePrefixes,
} from "./prefixes.ts";

/** Undoes what terminals, chats and ticket systems do to text, outermost damage first. */
export function repairLines(pasted: Line[], notices: Set<string>): Line[] {
  for (const line of pasted) {
    if (line.sound) continue;
    line.text = mendCharacters(line.text.endsWith("\r") ? line.text.replace(/\r{1,3}$/, "") : line.text, notices);
  }
  let lines = undoHardWraps(splitAtBreaks(joinPartialLines(pasted), notices), notices);
  for (const line of lines) if (!line.sound) line.text = line.text.trimEnd();
  removeSectionBullets(lines);
  lines = removeFences(lines);
  const boxed = lines.filter(({ sound, text }) => !sound && text.startsWith("│"));
  for (const line of lines) if (!line.sound) removeMargins(line, notices);
  removeContainerPrefixes(boxed);
  lines = removeLineNumbers(lines, notices);
  removeBackticks(lines);
  const writers = new Set<string>();
  for (const line of lines) {
    if (line.sound) continue;
    removePrefixes(line, writers);
    if (line.stamp) removeMargins(line, notices);
    line.text = removeInlineMarkup(line.text, notices).trimEnd();
  }
  return splitJoinedLines(joinTimesAlone(undoDoubleSpacing(lines)), notices);
}

export type RepairedText = {
  text: string;
  /** For each line of `text`, from index 0: the first and last line of the paste that it came from. */
  origins: { line: number; endLine: number }[];
  notices: string[];
};

/** The text as the readers see it. Escapes such as `\"` are still in it: see `unescape`. */
export function repairText(pasted: string): RepairedText {
  const notices = new Set<string>();
  const lines = repairLines(splitLines(pasted), notices);
  return {
    text: lines.map(({ text }) => text).join("\n"),
    origins: lines.map(({ line, endLine = line }) => ({ line, endLine })),
    notices: [...notices],
  };
}
