import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { chromium, type Browser, type Locator, type Page } from "@playwright/test";
import { serveFolder } from "../../src/cli/server.ts";
import { launchOptions } from "../support/browser.ts";
import type { Figure } from "./report.ts";

export const LONGEST_TASK = 200;
const LONGEST_WAIT = 90_000;
const POLL = 20;
/** The least that a person takes between seeing the page and pasting. */
export const PAUSE = 1000;

// Scripts for the page are strings, since the TypeScript loader adds helpers to functions that the page lacks.
const WATCH_TASKS = `
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });`;

/** From the paste event to the frame that shows the selector. The clipboard is filled in an earlier task. */
const timedPaste = (selector: string): string => `new Promise((resolve) => setTimeout(() => {
  const start = performance.now();
  window.longest = 0;
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: clipboard, bubbles: true, cancelable: true }));
  const look = () =>
    document.querySelector(${JSON.stringify(selector)}) ? resolve(performance.now() - start) : requestAnimationFrame(look);
  requestAnimationFrame(look);
}, 300))`;

export async function paste(page: Page, text: string, until: string): Promise<number> {
  await page.evaluate((pasted) => {
    const clipboard = new DataTransfer();
    clipboard.setData("text/plain", pasted);
    Object.assign(window, { clipboard });
  }, text);
  return page.evaluate<number>(timedPaste(until));
}

export const verdictOn = (cause: string): string => `[data-cause-id="${cause}"]`;

/** Monaco's first start is not ours to shorten, so it is done with before the watch begins. */
export async function startMonaco(page: Page): Promise<void> {
  await paste(page, readFileSync("e2e/fixtures/healthy-pod.txt", "utf8"), ".monaco-editor .view-line");
  await page.getByRole("button", { name: "New case" }).click();
  await page.waitForTimeout(PAUSE);
  await page.evaluate(WATCH_TASKS);
}

/** Since it was last asked. The browser reports no task under 50 ms. */
export async function longestTask(page: Page, of: string): Promise<Figure> {
  await page.waitForTimeout(PAUSE);
  return { of, own: await page.evaluate<number>("[longest, (longest = 0)][0]") };
}

/** Playwright's own wait looks only twice a second, which is too coarse to time anything by. */
export async function until(holds: () => Promise<boolean>): Promise<void> {
  for (const end = performance.now() + LONGEST_WAIT; !(await holds()); await setTimeout(POLL))
    if (performance.now() > end) throw new Error(`Waited in vain for ${String(holds)}`);
}

export const shown = (locator: Locator): Promise<void> => until(() => locator.first().isVisible());

export async function search(page: Page, proof: string): Promise<void> {
  await page.locator(".lines-editor .view-line").first().waitFor();
  await page.getByLabel("Search all evidence").fill(proof);
  await page.keyboard.press("Enter");
  await shown(page.getByRole("status", { name: "Matches" }).getByText("1 of 1"));
}

type Visit = <T>(work: (page: Page) => Promise<T>) => Promise<T>;

export async function inBrowser(work: (visit: Visit, browser: Browser) => Promise<void>): Promise<void> {
  const server = await serveFolder("dist/app", 0, new Map());
  const browser = await chromium.launch(launchOptions);
  const visit: Visit = async (use) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    page.setDefaultTimeout(LONGEST_WAIT);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.getByRole("button", { name: "A pod stays Pending" }).waitFor();
    await page.waitForTimeout(PAUSE);
    return use(page).finally(() => page.close());
  };
  try {
    await work(visit, browser);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Of the process that runs the page and its workers, and the browser's own, which holds blobs. As Linux counts it. */
export async function peakMbOf(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peakOf = (id: number): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  const highest = (kind: string): number =>
    Math.max(...processInfo.filter(({ type }) => type === kind).map(({ id }) => peakOf(id)));
  return ((highest("renderer") + highest("browser")) * 1024) / 1e6;
}
