import { readContent, type Content } from "../evidence/content.ts";
import type { NamedText } from "../evidence/intake/model.ts";
import type { Budget } from "../evidence/limits.ts";
import { foldingRulesOf } from "../facts/folding-rules.ts";
import { hitsIn, rememberHits, type SourceHits } from "../facts/source-hits.ts";
import type { Knowledge } from "../knowledge/model.ts";

/** All the work on one text that needs no other. It is plain data, so any thread can do it. */
export type Prepared = { content: Content; hits?: SourceHits };

export function prepare(text: NamedText, room: Budget, knowledge: Knowledge): Prepared {
  const content = readContent(text, foldingRulesOf(knowledge), room);
  return { content, hits: "source" in content ? hitsIn(content.source, knowledge) : undefined };
}

/** Call it on the thread that will examine the case. */
export function adopt({ content, hits }: Prepared, knowledge: Knowledge): Content {
  if (hits && "source" in content) rememberHits(content.source, knowledge, hits);
  return content;
}

/** Only a thread's first task has the knowledge. */
export type ThreadTask = { text: NamedText; room: Budget; knowledge?: Knowledge };

/** The work of a thread that reads for another. */
export function taskReader(): (task: ThreadTask) => Prepared {
  let known: Knowledge | undefined;
  return ({ text, room, knowledge }) => prepare(text, room, (known ??= knowledge) as Knowledge);
}
