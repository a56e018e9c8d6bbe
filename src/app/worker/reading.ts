import { linesOf } from "../../evidence/source-lines.ts";
import type { Target } from "../case/view.ts";
import { visible, withCommas } from "../controls/wording.ts";
import type { Piece } from "../evidence/find-hits.ts";
import { openCase } from "./open-case.ts";
import type { EvidenceRequest, LineWindow } from "./protocol.ts";

/** Wrapping is what costs the editor time, so characters are limited as well as lines. */
const WINDOW = { lines: 2000, characters: 150_000, longest: 4000 };
/** How much of a very long line a quotation has before its match. */
const QUOTED_BEFORE = 600;
const CONTEXT = [-2, -1, 0, 1, 2];

/** Where in a line the part is that a quotation is about: its middle if it was cut around that, and otherwise its end. */
function columnOf(text: string, quoted: string | undefined): number {
  const bare = visible(quoted ?? "").replace(/^…|…$/g, "");
  const at = bare === "" || bare.length === text.length ? -1 : text.indexOf(bare);
  if (at < 0) return 0;
  return (
    at + (quoted?.startsWith("…") ? Math.min(bare.length, QUOTED_BEFORE) : quoted?.endsWith("…") ? 0 : bare.length)
  );
}

/** A very long line is cut around `column`, so that proof and what search finds can be seen. */
function shownLine(text: string, column = 0): { text: string; column: number } {
  if (text.length <= WINDOW.longest) return { text, column };
  const start = Math.max(0, column - WINDOW.longest / 4);
  const lead = start > 0 ? "… " : "";
  const part = text.slice(start, start + WINDOW.longest);
  return {
    text: `${lead}${part} … (${withCommas(text.length)} characters in all)`,
    column: column - start + lead.length,
  };
}

/** With `only`, just those lines and a little context. */
export async function linesAround(request: EvidenceRequest, place: Target, only?: number[]): Promise<LineWindow> {
  const { evidence, received } = await openCase(request);
  const source = evidence.sources.find(({ name }) => name === place.source);
  if (!source) return { source: place.source, text: "", numbers: [], lastLine: 0, partial: false, column: 0 };
  const lines = linesOf(source);
  const [from, to] = lines.around(place.line, WINDOW);
  // The lines that a link left out are blank in its text, and are not shown.
  const held = received?.excerpts.find((excerpt) => excerpt.source === source.name)?.lines;
  const chosen = held ?? (only && [place.line, ...only].flatMap((line) => CONTEXT.map((offset) => line + offset)));
  const numbers = chosen
    ? [...new Set(chosen)]
        .filter((line) => line >= 1 && line <= lines.count)
        .slice(0, WINDOW.lines)
        .sort((a, b) => a - b)
    : Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const shown = numbers.map((line) => {
    const text = visible(lines.textOf(line));
    return shownLine(text, line === place.line ? columnOf(text, place.text) : 0);
  });
  return {
    source: source.name,
    text: shown.map(({ text }) => text).join("\n"),
    column: shown[numbers.indexOf(place.line)]?.column ?? 0,
    numbers,
    lastLine: lines.count,
    partial: !chosen && numbers.length < lines.count,
  };
}

/** About what the page can pass from one worker to another without a pause. */
const PIECE = { characters: 2_000_000, sources: 200 };

/** `source` is a position in the case's list. */
type Cursor = { source: number; line: number };

/** The next stretch of the case's text, for searching. */
export async function piecesFrom(request: EvidenceRequest, from: Cursor): Promise<{ pieces: Piece[]; next?: Cursor }> {
  const { sources } = (await openCase(request)).evidence;
  const pieces: Piece[] = [];
  let at = from;
  for (let room = PIECE.characters; room > 0 && pieces.length < PIECE.sources;) {
    const source = sources[at.source];
    if (!source) return { pieces };
    const lines = linesOf(source);
    const last = lines.lineAt(lines.startOf(at.line) + room);
    const text = lines.textBetween(at.line, last);
    pieces.push({ source: source.name, line: at.line, text });
    room -= text.length;
    at = last < lines.count ? { source: at.source, line: last + 1 } : { source: at.source + 1, line: 1 };
  }
  return { pieces, next: at };
}
