import { convert, type FormatCallback, type HtmlToTextOptions } from "html-to-text";
import { decode } from "../decode.ts";
import type { Bytes, Part } from "../model.ts";

const EMBEDDED_PICTURE = /^data:image\/(png|jpeg|webp);base64,([\w\s+/=]+)$/;
/** A browser shows no empty line for a break that ends a line of text. */
const CLOSING_BREAK =
  /<br ?\/?>(?<!<(?:div|p)(?: [^>]{0,300})?><br ?\/?>)(?=(?:<\/(?:span|font)>){0,3}\s?<\/(?:div|p)>)/gi;
const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const KEEPS_SPACES = ['[style*="white-space:pre"]', '[style*="white-space: pre"]'];

type Element = Parameters<FormatCallback>[0];
const textIn = (node: Element): string =>
  node.name === "br" ? "\n" : node.type === "text" ? (node.data ?? "") : (node.children ?? []).map(textIn).join("");

const literal: FormatCallback = (element, _walk, builder) => {
  for (const [at, line] of textIn(element).split("\n").entries()) {
    if (at > 0) builder.addLineBreak();
    builder.addLiteral(line);
  }
};

/** Mail programs make a paragraph or a `div` of every line, so neither leaves an empty line. */
const SELECTORS: HtmlToTextOptions["selectors"] = [
  ...["p", "div", "blockquote", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
    selector,
    format: "block",
    options: LINE,
  })),
  ...KEEPS_SPACES.flatMap((style) => [
    { selector: `div${style}`, format: "pre", options: LINE },
    { selector: `p${style}`, format: "pre", options: LINE },
    { selector: `span${style}`, format: "literal" },
    { selector: `code${style}`, format: "literal" },
  ]),
  { selector: "pre", format: "pre", options: LINE },
  { selector: "a", format: "inline" },
  { selector: "img", format: "picture" },
  { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false, maxColumnWidth: 1e6 } },
];

/** The text of a page, and the pictures that are embedded in it. */
export function htmlParts(html: string, notice: string): Part[] {
  const pictures: Part[] = [];
  const picture: FormatCallback = (element) => {
    const [, type, data] = EMBEDDED_PICTURE.exec((element.attribs as { src?: string }).src ?? "") ?? [];
    if (data === undefined) return;
    const content = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    pictures.push({ path: `picture ${pictures.length + 1}.${type}`, content });
  };
  const text = convert(html.replace(CLOSING_BREAK, ""), {
    wordwrap: false,
    selectors: SELECTORS,
    formatters: { literal, picture },
    limits: { maxInputLength: html.length, maxDepth: 500 },
  });
  return [{ content: text.replaceAll("\u00a0", " "), notice }, ...pictures];
}

export const open = (bytes: Bytes): Part[] => htmlParts(decode(bytes), "The text was taken out of HTML.");
