import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SITE_FILE, type SiteSettings } from "../sharing/site.ts";
import { APP_FOLDER } from "./serve.ts";
import { BASE_OPTION, KNOWLEDGE_OPTION } from "./options.ts";
import { baseAddress, loadKnowledge } from "./team.ts";
import { reasonOf, UsageError } from "./usage-error.ts";

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { ...BASE_OPTION, ...KNOWLEDGE_OPTION },
    allowPositionals: true,
  });
  const [folder, extra] = positionals;
  if (!folder || extra) throw new UsageError("Name one folder to write the site to: kubetriage site DIR");
  const settings: SiteSettings = {
    base: baseAddress(values.base),
    packs: (await loadKnowledge(values.knowledge)).packs,
  };
  try {
    cpSync(APP_FOLDER, folder, { recursive: true });
    writeFileSync(join(folder, SITE_FILE), `${JSON.stringify(settings)}\n`);
  } catch (error) {
    throw new UsageError(`Cannot write the site to ${folder}: ${reasonOf(error)}.`);
  }
  process.stdout.write(`Wrote the site to ${folder}. Any static host can serve it, under any path.\n`);
  return 0;
}
