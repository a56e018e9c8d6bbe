import { decode } from "../decode.ts";
import type { Bytes, Part } from "../model.ts";
import { tableText } from "./table.ts";

const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\(\r\n|[^])|([{}])|([^\\{}\r\n]+)/gi;
/** Groups that describe the document and hold none of its text. */
const NOT_TEXT = /^(?:fonttbl|colortbl|stylesheet|info|listtext|pntext|nonshppict|object|header[lrf]?|footer[lrf]?)$/;
const CHARACTERS = new Map(
  Object.entries({
    par: "\n",
    line: "\n",
    page: "\n",
    tab: "\t",
    emdash: "—",
    endash: "–",
    lquote: "'",
    rquote: "'",
    ldblquote: '"',
    rdblquote: '"',
    "~": " ",
    _: "-",
    "-": "",
  }),
);
const PICTURE_TYPES = new Map(Object.entries({ pngblip: "png", jpegblip: "jpeg" }));

type Picture = { type?: string; hex: string };
/** `standIns` is how many characters follow a Unicode escape, for readers that do not know it. */
type Group = { isHidden: boolean; standIns: number; picture?: Picture };

/** Collects paragraphs, and the rows of a table until it ends. */
class Page {
  #text = "";
  #open = "";
  #rows: string[][] = [];
  #row: string[] = [];
  isInTable = false;

  write(text: string): void {
    this.#open += text;
    if (text === "\n" && !this.isInTable) this.finish();
  }

  endCell(): void {
    this.#row.push(this.#open);
    this.#open = "";
  }

  endRow(): void {
    this.#rows.push(this.#row);
    [this.#row, this.isInTable] = [[], false];
  }

  finish(): string {
    this.#text += (this.#rows.length > 0 ? `${tableText(this.#rows)}\n\n` : "") + this.#row.join("  ") + this.#open;
    [this.#open, this.#rows, this.#row] = ["", [], []];
    return this.#text;
  }
}

function pictureParts(pictures: readonly Picture[]): Part[] {
  return pictures.map(({ type, hex }, at) => {
    const path = `picture ${at + 1}`;
    if (!type) return { path, unread: "is a Windows drawing. Save the document as .docx, and add that." };
    const content = Uint8Array.from(hex.match(/[\da-f]{2}/gi) ?? [], (pair) => Number.parseInt(pair, 16));
    return { path: `${path}.${type}`, content };
  });
}

/** By the RTF specification. The libraries for it need Node's streams or a DOM, and a worker has neither. */
export function open(bytes: Bytes): Part[] {
  const page = new Page();
  const pictures: Picture[] = [];
  const outer: Group[] = [];
  const windows = new TextDecoder("windows-1252");
  let group: Group = { isHidden: false, standIns: 1 };
  let toDrop = 0;
  let wasHidden = false;
  for (const [, word, number, hex, symbol, brace, plain] of decode(bytes).matchAll(TOKEN)) {
    if (brace === "{") outer.push({ ...group });
    else if (brace === "}") group = outer.pop() ?? group;
    else if (symbol === "*") [wasHidden, group.isHidden] = [group.isHidden, true];
    else if (word === "shppict") group.isHidden = wasHidden;
    else if (group.isHidden) continue;
    else if (word && NOT_TEXT.test(word)) group.isHidden = true;
    else if (word === "pict") pictures.push((group.picture = { hex: "" }));
    else if (group.picture) {
      group.picture.type ??= PICTURE_TYPES.get(word ?? "");
      group.picture.hex += plain ?? "";
    } else if (word === "uc") group.standIns = Number(number);
    else if (word === "u") {
      page.write(String.fromCharCode(Number(number)));
      toDrop = group.standIns;
    } else if (word === "intbl") page.isInTable = true;
    else if (word === "cell" || word === "nestcell") page.endCell();
    else if (word === "row") page.endRow();
    else if (word) page.write(CHARACTERS.get(word) ?? "");
    else if (symbol) page.write(/[\r\n]/.test(symbol) ? "\n" : (CHARACTERS.get(symbol) ?? symbol));
    else {
      const text = plain ?? windows.decode(Uint8Array.of(Number.parseInt(hex ?? "", 16)));
      page.write(text.slice(toDrop));
      toDrop = Math.max(0, toDrop - text.length);
    }
  }
  return [{ content: page.finish(), notice: "The text was taken out of an RTF document." }, ...pictureParts(pictures)];
}
