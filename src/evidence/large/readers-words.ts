import { COMPONENT_SIGNS } from "../components.ts";
import { CONTEXT_CLUES } from "../context.ts";
import { COMPLAINT } from "../messages/complaint.ts";
import { LEVEL_WORDS } from "../messages/log-header.ts";
import { wordsIn } from "./vocabulary.ts";

/** The words of `COMPLAINT` that may go on, which its source does not show. */
const COMPLAINT_STEMS = "fail* exception*";
const WRAPPERS = "stdout stderr";

/** The words that tell a line's level, its component or the platform, even as part of a name. */
export const readersWords = (): string[] => [
  ...wordsIn([...COMPONENT_SIGNS, ...CONTEXT_CLUES, COMPLAINT]),
  ...[LEVEL_WORDS, COMPLAINT_STEMS, WRAPPERS].flatMap((words) => words.split(/[ |]/)),
];
