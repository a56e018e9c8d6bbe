import { version } from "../../package.json";
import { Refusal } from "../evidence/limits.ts";
import { HELP } from "./help.ts";
import { inert } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** Each command is loaded when it is called, to keep start-up short. */
const COMMANDS = new Map<string, () => Promise<{ run: (args: string[]) => Promise<number> }>>([
  ["serve", () => import("./serve.ts")],
  ["diagnose", () => import("./diagnose.ts")],
  ["correct", () => import("./correct.ts")],
  ["reply", () => import("./reply.ts")],
  ["share", () => import("./share.ts")],
  ["open", () => import("./open.ts")],
  ["collect", () => import("./collect.ts")],
  ["explain", () => import("./explain.ts")],
  ["site", () => import("./site.ts")],
  ["knowledge", () => import("./knowledge.ts")],
]);

async function dispatch(args: string[], usualCommand: string): Promise<number> {
  const options = args.slice(0, args.indexOf("--") >>> 0);
  if (options.includes("--help") || options.includes("-h") || args[0] === "help") process.stdout.write(HELP);
  else if (options.includes("--version")) process.stdout.write(`${version}\n`);
  else {
    const [first = ""] = args;
    const isNamed = COMMANDS.has(first) || (usualCommand === "serve" && /^[^-]/.test(first));
    const load = COMMANDS.get(isNamed ? first : usualCommand);
    if (!load) throw new UsageError(`There is no command "${first}". To diagnose a file: kubetriage diagnose PATH`);
    return (await load()).run(isNamed ? args.slice(1) : args);
  }
  return 0;
}

function toldOf(error: NodeJS.ErrnoException): string {
  const { code = "", message, stack = message } = error;
  if (code.startsWith("ERR_PARSE_ARGS")) return `${message.split(". ")[0]}. See kubetriage --help.`;
  // The lines of a long log are read again after the diagnosis, and its file may have changed by then.
  if (error instanceof Refusal) return `A file ${message}`;
  return error instanceof UsageError ? message : stack;
}

export async function main(usualCommand: "serve" | "diagnose"): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    process.exitCode = await dispatch(process.argv.slice(2), usualCommand);
  } catch (error) {
    process.stderr.write(`kubetriage: ${inert(toldOf(error as NodeJS.ErrnoException))}\n`);
    // Never 1, which would tell a script that a fault was found.
    process.exitCode = 2;
  }
}
