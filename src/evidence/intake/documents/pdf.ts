import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { Refusal } from "../../limits.ts";
import { allOf } from "../../typed-arrays.ts";
import type { Bytes, Host, Part } from "../model.ts";
import { layOut, median, rowsOf, type Run } from "./layout.ts";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** A picture smaller than this many pixels is an icon or a logo. */
const SMALLEST_SCREENSHOT = 20_000;

async function runsOn(page: Page): Promise<Run[]> {
  const { items } = await page.getTextContent();
  const view = page.getViewport({ scale: 1 });
  return items.flatMap((item) => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const [, , , , x = 0, y = 0] = item.transform as number[];
    const [left = 0, bottom = 0] = view.convertToViewportPoint(x, y) as number[];
    return { text: item.str, left, right: left + item.width, top: bottom - item.height, bottom };
  });
}

async function hasPicture(page: Page): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  return fnArray.some((operation, at) => {
    if (operation !== OPS.paintImageXObject) return false;
    const [, width, height] = argsArray[at] as [string, number, number];
    return width * height >= SMALLEST_SCREENSHOT;
  });
}

export async function open(bytes: Bytes, host?: Host): Promise<Part[]> {
  // The library takes the array over, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(allOf(bytes)), { verbosity: 0, disableFontFace: true }).catch(
    (error: Error) => {
      const isLocked = error.name === "PasswordException";
      if (!isLocked && error.name !== "InvalidPDFException") throw error;
      throw new Refusal(isLocked ? "is a PDF with a password. Print it to a new PDF." : "is a damaged PDF.");
    },
  );
  const pages: Run[][] = [];
  const pictured: number[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    host?.report?.(`Reading page ${number} of ${pdf.numPages} of a PDF`);
    const page = await pdf.getPage(number);
    pages.push(await runsOn(page));
    if (await hasPicture(page)) pictured.push(number);
    page.cleanup();
  }
  await pdf.loadingTask.destroy();
  const runs = pages.flat();
  const pitch = median(runs.map(({ text, left, right }) => (right - left) / text.length)) || 1;
  const margin = runs.reduce((least, { left }) => Math.min(least, left), Infinity);
  const content = pages.flatMap((page) => layOut(rowsOf(page), pitch, margin).map(({ text }) => text)).join("\n");
  const parts: Part[] = content === "" ? [] : [{ content, notice: "The text was taken out of a PDF." }];
  const advice = "Take a screenshot of what matters, and add that.";
  if (pictured.length > 0)
    parts.push({ unread: `has pictures that were not read, on page ${pictured.join(", ")}. ${advice}` });
  else if (content === "") parts.push({ unread: `is a PDF with no text. ${advice}` });
  return parts;
}
