import { refusalOf, writeCaseFile, type CaseFileOptions } from "../../sharing/case-file.ts";
import { handOver } from "../../engine/hand-over.ts";
import type { HandOverFormat } from "../../sharing/hand-over.ts";
import { COMFORTABLE_LENGTH, LONGEST_LINK, makeLink, type Link, type LinkOptions } from "../../sharing/link.ts";
import type { OpenCase as SharedCase } from "../../sharing/model.ts";
import { knowledgeBase } from "./knowledge-base.ts";
import { diagnoseCase } from "./open-case.ts";
import type { CaseRequest } from "./protocol.ts";

export type Prepared = Link & { comfortable: boolean; longest: number; handOver?: string };

const sharedCase = async (request: CaseRequest): Promise<SharedCase> => ({
  ...(await diagnoseCase(request)),
  today: Date.now(),
});

export async function prepareLink(
  request: CaseRequest,
  options: LinkOptions,
  format?: HandOverFormat,
): Promise<Prepared> {
  const { knowledge, loadLibrary } = knowledgeBase();
  const open = await sharedCase(request);
  const link = makeLink(open, knowledge, options);
  return {
    ...link,
    comfortable: link.url.length <= COMFORTABLE_LENGTH,
    longest: LONGEST_LINK,
    handOver: format && handOver(format, link, knowledge, await loadLibrary(), open.today),
  };
}

export async function caseFile(request: CaseRequest, options: CaseFileOptions): Promise<Blob> {
  const open = await sharedCase(request);
  const refusal = refusalOf(open);
  if (refusal) throw new Error(refusal);
  // The browser may keep a blob on disk.
  const parts = Array.from(writeCaseFile(open, knowledgeBase().knowledge, options), (part) => new Blob([part]));
  return new Blob(parts, { type: "application/json" });
}
