import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { linesOf } from "../evidence/source-lines.ts";
import { makeLink } from "../sharing/link.ts";
import { diagnosePaths } from "./read-case.ts";
import { SERVE_OPTIONS, servePage } from "./serve.ts";
import { baseAddress, loadKnowledge } from "./team.ts";
import { inert } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** What a command line can pass to the browser: 32,767 characters on Windows, and 128 kB an argument on Linux. */
const LONGEST_ADDRESS = process.platform === "win32" ? 30_000 : 100_000;
const MOST_LINES = 20_000;
const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

function showInBrowser(url: string): void {
  const [program = "", ...args] = process.env.BROWSER
    ? [process.env.BROWSER]
    : (OPENERS[process.platform] ?? ["xdg-open"]);
  spawn(program, [...args, url], { stdio: "ignore" }).on("error", () => {
    process.stderr.write(`Could not start ${program}. Open this address yourself:\n${url}\n`);
  });
}

/** The case travels in the address's fragment, so that the server still gives out nothing but the app. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: SERVE_OPTIONS, allowPositionals: true });
  const { knowledge, packs } = await loadKnowledge(values.knowledge);
  const open = await diagnosePaths(positionals, knowledge);
  if (open.diagnosis.refused) throw new UsageError(open.diagnosis.refused);
  const base = await servePage(values.port ?? "0", { base: baseAddress(values.base), packs });
  const more = open.sources
    .flatMap((source) =>
      Array.from({ length: Math.min(linesOf(source).count, MOST_LINES) }, (_, index) => ({
        source: source.name,
        line: index + 1,
      })),
    )
    .slice(0, MOST_LINES);
  const { url, leftOut } = makeLink(open, knowledge, { base, more, keep: "all-names", longest: LONGEST_ADDRESS });
  if (leftOut.length > 0)
    process.stderr.write(`${inert(leftOut[0] ?? "")} To see everything, drop the files on the page.\n`);
  process.stdout.write(`kubetriage is at ${base}\n`);
  showInBrowser(url);
  return 0;
}
