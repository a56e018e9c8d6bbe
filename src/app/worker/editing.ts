import type { Place, Source } from "../../evidence/model.ts";
import { linesOf } from "../../evidence/source-lines.ts";
import { openCase } from "./open-case.ts";
import type { EvidenceRequest } from "./protocol.ts";

/** What a textarea lays out without a pause. */
const EDITABLE = { lines: 2000, characters: 100_000 };

export type EditablePart = { from: number; to: number; text: string; whole: boolean };

/** An archive's files have names of their own, and cannot be written back into it. A picture has its own pane. */
async function soleSource(request: EvidenceRequest, id: string): Promise<Source | undefined> {
  const { sources: [source, other] = [], unread = [] } = (await openCase(request)).byInput.get(id) ?? {};
  if (source?.picture || unread.length > 0) return undefined;
  return !other && source?.name === request.inputs.find((input) => input.id === id)?.name ? source : undefined;
}

/** All of a small source; of a large one, the lines around the one in view. */
export async function editablePart(
  request: EvidenceRequest,
  id: string,
  inView?: Place,
): Promise<EditablePart | undefined> {
  const source = await soleSource(request, id);
  if (!source) return undefined;
  const lines = linesOf(source);
  const [from, to] = lines.around(inView?.source === source.name ? inView.line : 1, EDITABLE);
  const text = lines.textBetween(from, to);
  return text.length > EDITABLE.characters ? undefined : { from, to, text, whole: from === 1 && to === lines.count };
}

export async function withEdit(
  request: EvidenceRequest,
  id: string,
  { from, to }: EditablePart,
  text: string,
): Promise<Blob> {
  const source = await soleSource(request, id);
  if (!source) throw new Error("That source is no longer in the case.");
  const lines = linesOf(source);
  const rest = lines.textBetween(to + 1, lines.count);
  const seam = rest !== "" && text !== "" && !text.endsWith("\n") ? "\n" : "";
  return new Blob([lines.textBetween(1, from - 1), text, seam, rest]);
}
