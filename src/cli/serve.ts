import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { SITE_FILE, type SiteSettings } from "../sharing/site.ts";
import { serveFolder } from "./server.ts";
import { BASE_OPTION, KNOWLEDGE_OPTION } from "./options.ts";
import { baseAddress, loadKnowledge } from "./team.ts";
import { UsageError } from "./usage-error.ts";

export const USUAL_PORT = 8642;
export const SERVE_OPTIONS = { port: { type: "string" }, ...BASE_OPTION, ...KNOWLEDGE_OPTION } as const;
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ "../app", import.meta.url));

/** Returns the address that the page is served at. */
export async function servePage(port: string, settings: SiteSettings): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new UsageError(`--port takes a number up to 65535, not "${port}".`);
  const server = await serveFolder(APP_FOLDER, Number(port), new Map([[`/${SITE_FILE}`, JSON.stringify(settings)]]));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export async function run(args: string[]): Promise<number> {
  const { port = String(USUAL_PORT), base, knowledge } = parseArgs({ args, options: SERVE_OPTIONS }).values;
  const { packs } = await loadKnowledge(knowledge);
  process.stdout.write(`kubetriage is at ${await servePage(port, { base: baseAddress(base), packs })}\n`);
  return 0;
}
