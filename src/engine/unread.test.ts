import { knowledge } from "virtual:knowledge";
import { library } from "virtual:library";
import { expect, test } from "vitest";
import { fixContextOf, planFixes } from "../advice/fixes.ts";
import { noChoices } from "../diagnosis/model.ts";
import { openCaseFile, writeCaseFile } from "../sharing/case-file.ts";
import { caseOf, read, readAny, reopen } from "./case.ts";

const HEALTHY = "NAME    READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          3h";
const CORDONED = `NAME       STATUS                     ROLES    AGE   VERSION
worker-7   Ready,SchedulingDisabled   <none>   12d   v1.34.3

Warning  FailedScheduling  20s  default-scheduler  0/1 nodes are available: 1 node(s) were unschedulable.`;

async function pictured(text, isConfirmed, values = {}) {
  const host = { recognisedBefore: () => ({ text, bands: [], isConfirmed }) };
  const evidence = await readAny([{ name: "shot", content: Buffer.from("\x89PNG\r\n", "latin1") }], knowledge, {
    host,
  });
  return caseOf(evidence, knowledge, 0, { ...noChoices(), values });
}

function changesOf({ diagnosis }) {
  const [lead] = diagnosis.causes;
  const fixes = planFixes(fixContextOf(lead, diagnosis), library.articles[lead.id], knowledge);
  return JSON.stringify(fixes.flatMap(({ steps }) => steps.filter(({ risk }) => risk !== "read-only")));
}

test("a file that was not read, or a picture that is not confirmed, keeps a case from being healthy", async () => {
  const outcomeOf = (...contents) =>
    caseOf(
      read(
        contents.map((content) => ({ name: "a", content })),
        knowledge,
      ),
      knowledge,
      0,
    ).diagnosis.outcome;
  expect([outcomeOf(HEALTHY), outcomeOf(HEALTHY, new Uint8Array(99))]).toEqual(["healthy", "not-understood"]);
  expect((await pictured(HEALTHY, false)).diagnosis.outcome).toBe("not-understood");
  expect((await pictured(HEALTHY, true)).diagnosis.outcome).toBe("healthy");
});

test("a name from a picture enters a change only once it is confirmed or typed, also after sharing", async () => {
  const unconfirmed = await pictured(CORDONED, false);
  const content = [...writeCaseFile(unconfirmed, knowledge, { unredacted: true })].join("");
  for (const open of [unconfirmed, reopen(openCaseFile({ name: "case", content }), knowledge, 0)]) {
    expect(changesOf(open)).toContain("uncordon <node>");
    expect(changesOf(open)).not.toContain("worker-7");
  }
  expect(changesOf(await pictured(CORDONED, true))).toContain("uncordon worker-7");
  expect(changesOf(await pictured(CORDONED, false, { node: "worker-9" }))).toContain("uncordon worker-9");
});
