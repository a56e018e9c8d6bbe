import type { Locator, Page } from "@playwright/test";
import { screenshotOf } from "../screenshots/terminal.ts";
import {
  inBrowser,
  LONGEST_TASK,
  longestTask,
  peakMbOf,
  search,
  shown,
  startMonaco,
  until,
  verdictOn,
} from "./browser.ts";
import type { BenchInput } from "./inputs.ts";
import { MOST_MEMORY_MB } from "./large-cases.ts";
import { LOG_CAUSE, logWithFault } from "./logs.ts";
import { reportAmount, reportRatio, type Figure } from "./report.ts";

type Given = { paths: string[]; cause: string; proof: string };
type Step = (page: Page, given: Given) => Promise<unknown>;

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

const openingTab =
  (name: string, selector: string): Step =>
  async (page) => {
    await page.getByRole("tab", { name }).click();
    await shown(page.locator(selector));
  };

/** In the order in which one visit takes them. Each ends when its result shows. */
const STEPS: Record<string, Step> = {
  async overview(page, { paths, cause }) {
    await page.locator("input[type=file]").first().setInputFiles(paths);
    await shown(page.locator(`.overview ${verdictOn(cause)}`));
    await shown(page.locator('.workbench[aria-busy="false"]'));
  },
  resources: openingTab("Resources", ".kinds .list-row"),
  timeline: openingTab("Timeline", ".tracks"),
  "log view": openingTab("Logs", ".patterns button"),
  async "a log's lines"(page) {
    await page.locator(".patterns button").first().click();
    await shown(page.locator(".pattern-lines .line"));
    await page.locator(".pattern-lines .line").first().click();
    await shown(page.locator(".lines-editor .view-line"));
  },
  search: (page, { proof }) => search(page, proof),
  async link(page) {
    await button(page, "Share").click();
    const field = page.getByRole("dialog").getByRole("textbox", { name: "Link" });
    await until(async () => (await field.count()) > 0 && (await field.inputValue()).includes("#/shared/"));
  },
  async "case file"(page) {
    await page.getByRole("radio", { name: "Case file" }).check();
    await Promise.all([page.waitForEvent("download"), button(page, "Download the case file").click()]);
    await page.keyboard.press("Escape");
  },
  async save(page) {
    await button(page, "Save").click();
    await shown(button(page, "Saved"));
  },
  async reopen(page, { cause }) {
    await page.getByRole("link", { name: "Saved" }).click();
    await page.reload();
    await page.getByRole("list", { name: "Saved cases" }).getByRole("button").first().click();
    await shown(page.locator(verdictOn(cause)));
    await shown(page.locator('.workbench[aria-busy="false"]'));
  },
};

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Works a tenth of a case through every feature of the page, and then all of it. */
export const measureFeaturesInPage = (pods: BenchInput, log: BenchInput): Promise<void> =>
  inBrowser(async (visit, browser) => {
    const workThrough = (smaller: number): Promise<{ times: number[]; tasks: Figure[]; peakMb: number }> =>
      visit(async (page) => {
        const given = {
          paths: [pods.path(smaller), log.path(smaller)],
          cause: pods.recipe.cause,
          proof: log.recipe.proof,
        };
        const [times, tasks]: [number[], Figure[]] = [[], []];
        await startMonaco(page);
        for (const [name, step] of Object.entries(STEPS)) {
          times.push(await timed(() => step(page, given)));
          // Reopening loads the page anew, which ends the watch.
          if (name !== "reopen") tasks.push(await longestTask(page, name));
        }
        return { times, tasks, peakMb: await peakMbOf(browser) };
      });
    const [tenth, whole] = [await workThrough(10), await workThrough(1)];
    const growth = Object.keys(STEPS).map((of, at) => ({
      of,
      own: whole.times[at] ?? Infinity,
      peer: tenth.times[at],
    }));
    reportRatio(`Each of ${growth.length} features of the page, on those pods and that klog`, "A tenth", growth, 12);
    reportAmount("The longest main-thread task, for those features", whole.tasks, LONGEST_TASK, "ms");
    reportAmount("The page's peak memory for them", [{ of: "MB", own: whole.peakMb }], MOST_MEMORY_MB, "MB");
  });

/** About 6 lines of a terminal. */
const SHORT_SCREEN = 900;

export const measureScreenshotsInPage = (): Promise<void> =>
  inBrowser(async (visit, browser) => {
    const timeOf = async (size: number): Promise<number> => {
      const buffer = await screenshotOf(browser, logWithFault("klog", size, 1));
      return visit((page) =>
        timed(async () => {
          await page
            .locator("input[type=file]")
            .first()
            .setInputFiles({ name: "log.png", mimeType: "image/png", buffer });
          await shown(page.locator(verdictOn(LOG_CAUSE)));
        }),
      );
    };
    const figure = { of: "ms", peer: await timeOf(SHORT_SCREEN), own: await timeOf(10 * SHORT_SCREEN) };
    reportRatio("A screenshot of a log, in the page", "A tenth", [figure], 12);
  });
