import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  inBrowser,
  LONGEST_TASK,
  longestTask,
  paste,
  PAUSE,
  peakMbOf,
  search,
  startMonaco,
  verdictOn,
} from "./browser.ts";
import { SMALL_PASTES, type BenchInput } from "./inputs.ts";
import { MOST_MEMORY_MB } from "./large-cases.ts";
import { logWithFault } from "./logs.ts";
import { reportAmount, reportRatio, type Figure } from "./report.ts";
import { median } from "./timing.ts";

const VISITS = 3;

const smallPaste = (): string => readFileSync(SMALL_PASTES[0], "utf8");

export const measurePage = (log: BenchInput): Promise<void> =>
  inBrowser(async (visit) => {
    const { cause, proof } = log.recipe;
    const firstPastes: Figure[] = [];
    for (const of of SMALL_PASTES) {
      const times: number[] = [];
      while (times.length < VISITS)
        times.push(await visit((page) => paste(page, readFileSync(of, "utf8"), "[data-cause-id]")));
      firstPastes.push({ of, own: median(times) });
    }
    reportAmount("A first paste in the page, to its verdict", firstPastes, 100, "ms");
    const ofFile = await visit(async (page) => {
      const path = log.path();
      await startMonaco(page);
      const start = performance.now();
      await page.locator("input[type=file]").first().setInputFiles(path);
      await page.locator(verdictOn(cause)).first().waitFor();
      const peer = performance.now() - start;
      await search(page, proof);
      const longest = await longestTask(page, log.title);
      const own = await paste(page, smallPaste(), '[aria-label="What changed"]');
      reportRatio("A second paste after a 100 MB file", "Reading that file", [{ of: "ms", own, peer }], 0.25);
      return longest;
    });
    const ofPaste = await visit(async (page) => {
      await startMonaco(page);
      await paste(page, logWithFault("klog", 20e6, 1), verdictOn(cause));
      await search(page, proof);
      return longestTask(page, "20 MB as a paste");
    });
    reportAmount("The longest main-thread task, for that file or a 20 MB paste", [ofFile, ofPaste], LONGEST_TASK, "ms");
  });

/** Each is opened, then another of its incidents, then each view. */
export const measureOutagesInPage = (outages: readonly BenchInput[]): Promise<void> =>
  inBrowser(async (visit) => {
    const longest: Figure[] = [];
    const explore = async (page: Page, outage: BenchInput): Promise<Figure> => {
      const settled = async (): Promise<void> => {
        await page.waitForTimeout(PAUSE);
        await page.locator('.workbench[aria-busy="false"]').waitFor();
      };
      const path = outage.path();
      await startMonaco(page);
      await page.locator("input[type=file]").first().setInputFiles(path);
      await page.locator("[data-cause-id]").first().waitFor();
      await settled();
      const second = page.locator(".incidents .incident, .incident-list .row").nth(1);
      if (await second.isVisible()) await second.click().then(settled);
      for (const name of ["Overview", "Resources", "Timeline", "Files"]) {
        const tab = page.getByRole("tab", { name }).first();
        if (await tab.isVisible()) await tab.click().then(settled);
      }
      return longestTask(page, outage.title);
    };
    for (const outage of outages) longest.push(await visit((page) => explore(page, outage)));
    reportAmount("The longest main-thread task, for 4,000 workloads in trouble", longest, LONGEST_TASK, "ms");
  });

/** The overview must show the cause while the logs are still being read. Then each view is opened, and a log's lines. */
export const measureBundleInPage = (bundle: BenchInput, smaller = 1): Promise<void> =>
  inBrowser((visit, browser) =>
    visit(async (page) => {
      const path = bundle.path(smaller);
      await startMonaco(page);
      const start = performance.now();
      await page.locator("input[type=file]").first().setInputFiles(path);
      await page.locator(`.overview ${verdictOn(bundle.recipe.cause)}`).waitFor();
      const own = performance.now() - start;
      await page.locator('.workbench[aria-busy="false"]').waitFor();
      const peer = performance.now() - start;
      reportRatio("The overview of the 2 GB bundle, in the page", "Reading all of it", [{ of: "ms", own, peer }], 0.8);
      for (const name of ["Resources", "Timeline", "Logs"]) {
        await page.getByRole("tab", { name }).click();
        await page.waitForTimeout(PAUSE);
      }
      await page.locator(".patterns button").first().click();
      await page.locator(".pattern-lines .line").first().click();
      await page.locator(".lines-editor .view-line").first().waitFor();
      reportAmount(
        "The longest main-thread task, for that bundle and its views",
        [await longestTask(page, "ms")],
        LONGEST_TASK,
        "ms",
      );
      reportAmount("The page's peak memory on it", [{ of: "MB", own: await peakMbOf(browser) }], MOST_MEMORY_MB, "MB");
    }),
  );
