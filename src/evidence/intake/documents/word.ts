import mammoth from "mammoth";
import { allOf } from "../../typed-arrays.ts";
import type { Bytes, Part } from "../model.ts";
import { tableText } from "./table.ts";

/** A node of mammoth's document tree. */
type Node = {
  type: string;
  value?: string;
  children?: Node[];
  /** Of a footnote or a comment. */
  body?: Node[];
  indent?: { start?: string | null };
  contentType?: string;
  readAsArrayBuffer?: () => Promise<ArrayBuffer>;
};

type Document = Node & { notes: { _notes: Record<string, Node> }; comments: Node[] };

/** Twentieths of a point in the width of a character, roughly. */
const CHARACTER_WIDTH = 120;

function textOf(node: Node, pictures: Node[]): string {
  const { type, children = [] } = node;
  const inner = (parent: Node): string => (parent.children ?? []).map((child) => textOf(child, pictures)).join("");
  if (type === "image") pictures.push(node);
  if (type === "text") return node.value ?? "";
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  if (type === "table") return `${tableText(children.map((row) => (row.children ?? []).map(inner)))}\n\n`;
  if (type !== "paragraph") return inner(node);
  const indent = Math.min(Math.max(Number(node.indent?.start) / CHARACTER_WIDTH || 0, 0), 80);
  return `${" ".repeat(indent)}${inner(node)}\n`;
}

export async function open(file: Bytes): Promise<Part[]> {
  const bytes = allOf(file);
  const pictures: Node[] = [];
  let content = "";
  // The library has one build for Node and one for browsers, which name their input differently.
  const input = { buffer: bytes, arrayBuffer: bytes } as unknown as { arrayBuffer: ArrayBuffer };
  await mammoth.convertToHtml(input, {
    // Its own output would lose the indentation, so the tree is read here and an empty one handed back.
    transformDocument(tree: Document): Document {
      const asides = [...Object.values(tree.notes._notes), ...tree.comments].flatMap(({ body }) => body ?? []);
      content = [tree, ...asides].map((node) => textOf(node, pictures)).join("");
      return { ...tree, children: [] };
    },
  });
  const attached = pictures.map(async ({ contentType = "", readAsArrayBuffer }, at): Promise<Part> => {
    const path = `picture ${at + 1}.${contentType.split("/")[1] ?? "bin"}`;
    const picture = await readAsArrayBuffer?.().catch(() => undefined);
    return picture ? { path, content: new Uint8Array(picture) } : { path, unread: "is only linked from the document." };
  });
  return [{ content, notice: "The text was taken out of a Word document." }, ...(await Promise.all(attached))];
}
