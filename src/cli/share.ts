import { once } from "node:events";
import { parseArgs } from "node:util";
import { refusalOf, writeCaseFile } from "../sharing/case-file.ts";
import { credentialWarnings } from "../sharing/secrets/credentials.ts";
import { handOver } from "../engine/hand-over.ts";
import { makeLink } from "../sharing/link.ts";
import { UnreadableError } from "../sharing/model.ts";
import { isLocalAddress } from "../sharing/site.ts";
import { diagnosePaths } from "./read-case.ts";
import { USUAL_PORT } from "./serve.ts";
import { BASE_OPTION, KNOWLEDGE_OPTION } from "./options.ts";
import { baseAddress, loadKnowledge } from "./team.ts";
import { inert } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

const FORMATS = ["link", "case", "markdown", "jira", "plain"] as const;
const OPTIONS = {
  ...BASE_OPTION,
  ...KNOWLEDGE_OPTION,
  note: { type: "string" },
  hide: { type: "string", multiple: true },
  format: { type: "string" },
  "keep-names": { type: "boolean" },
  unredacted: { type: "boolean" },
} as const;

async function print(parts: Iterable<string>): Promise<void> {
  try {
    for (const part of parts) if (!process.stdout.write(inert(part))) await once(process.stdout, "drain");
  } catch (error) {
    throw error instanceof UnreadableError ? new UsageError(error.message) : error;
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { note, hide, unredacted } = values;
  const keep = values["keep-names"] ? "object-names" : undefined;
  const base = baseAddress(values.base) ?? `http://127.0.0.1:${USUAL_PORT}/`;
  const format = FORMATS.find((one) => one === (values.format ?? "link"));
  if (!format) throw new UsageError(`--format takes ${FORMATS.join(", ")}, not "${values.format}".`);
  if (unredacted && format !== "case")
    throw new UsageError("--unredacted goes with --format case. Links are always redacted.");

  const { knowledge, loadLibrary } = await loadKnowledge(values.knowledge);
  const open = await diagnosePaths(positionals, knowledge);
  if (open.diagnosis.refused) throw new UsageError(open.diagnosis.refused);
  const tell = (sentences: readonly string[]): void =>
    sentences.forEach((one) => process.stderr.write(`${inert(one)}\n`));
  tell(credentialWarnings(open.sources));
  if (format === "case") {
    const refusal = refusalOf(open);
    if (refusal) throw new UsageError(refusal);
    await print(writeCaseFile(open, knowledge, { note, hide, keep, unredacted }));
    return 0;
  }
  const link = makeLink(open, knowledge, { base, note, hide, keep });
  tell(link.leftOut);
  if (isLocalAddress(base))
    tell([
      "This link points at localhost, so it opens only where kubetriage is running. Set --base or KUBETRIAGE_BASE.",
    ]);
  if (format === "link") process.stdout.write(`${link.url}\n`);
  else process.stdout.write(handOver(format, link, knowledge, await loadLibrary(), open.today));
  return 0;
}
