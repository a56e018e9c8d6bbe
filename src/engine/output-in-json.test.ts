import { knowledge } from "virtual:knowledge";
import { expect, test } from "vitest";
import { unpackOutput } from "../evidence/intake/output-in-json.ts";
import { writeCaseFile } from "../sharing/case-file.ts";
import { caseOf, read } from "./case.ts";

const TABLE = [
  "NAME    READY   STATUS             RESTARTS   AGE",
  "api-0   0/1     CrashLoopBackOff   7          3h",
  "api-1   1/1     Running            0          3h",
];
const table = TABLE.join("\n");
const indented = (value) => JSON.stringify(value, null, 2);
const ansible = (result) => `fatal: [node-1]: FAILED! => ${JSON.stringify(result)}`;
const open = (content) => caseOf(read([{ name: "paste", content }], knowledge), knowledge, Date.UTC(2026, 0, 1));
const podsIn = (text) => open(text).sources[0].objects.filter(({ kind }) => kind === "Pod");

test.each([
  ["az aks command invoke", indented({ exitCode: 0, logs: `${table}\n`, provisioningState: "Succeeded" })],
  ["az vm run-command", indented({ value: [{ level: "Info", message: `Enable succeeded: \n[stdout]\n${table}` }] })],
  ["SSM", indented({ Status: "Success", StandardOutputContent: table.replaceAll("\n", "\r\n") })],
  ["an Ansible task", ansible({ msg: "non-zero return code", stdout: table, stdout_lines: TABLE })],
  ["Ansible's debug", `ok: [node-1] => ${indented({ msg: TABLE })}`],
  ["a long playbook", `${"TASK [wait] ***\nok: [node-1]\n".repeat(2000)}${ansible({ stdout: table })}`],
  ["a string alone", JSON.stringify(table)],
  ["an answer in an answer", ansible({ stdout: indented({ logs: table }) })],
  ["an answer that is cut off", `{"stdout": ${JSON.stringify(table).slice(0, -1)}\\`],
  ["a ticket, with CRLF", `It says:\n\`\`\`\n${indented({ logs: table })}\n\`\`\`\nWhy?`.replaceAll("\n", "\r\n")],
])("a table is read once out of %s, and its rows are lines of the text", (_, paste) => {
  const { text } = open(paste).sources[0];
  const rows = podsIn(paste).map(({ line }) => text.split("\n")[line - 1]);
  expect(rows).toEqual(TABLE.slice(1));
  // A case file holds the unpacked text, and is read again.
  expect(unpackOutput(text)).toBe(text);
});

test.each([
  ["a ConfigMap's data", indented({ apiVersion: "v1", kind: "ConfigMap", data: { output: table } })],
  ["JSON within YAML", `data:\n  a.json: |\n    ${JSON.stringify({ stdout: table })}`],
  ["a log's entry", JSON.stringify({ level: "error", msg: "Probe failed", output: "one\ntwo" })],
  ["a container's last words", JSON.stringify({ terminated: { message: "panic: one\npanic: two\n" } })],
  ["a list of flags", JSON.stringify(["--one", "--two"])],
  ["one line of Ansible's", ansible({ stderr: "error: no", stderr_lines: ["error: no"] })],
])("%s stays as it is", (_, paste) => {
  expect(unpackOutput(paste)).toBe(paste);
});

test("Ansible's command tells the namespace, unless its output was cut off", () => {
  const task = ansible({ cmd: ["/usr/bin/kubectl", "get", "pods", "-n", "shop"], stdout: table });
  expect(podsIn(task).map(({ namespace }) => namespace)).toEqual(["shop", "shop"]);
  expect(unpackOutput(task.slice(0, -2))).not.toContain("$ ");
});

test("what a failed task printed leads, and not that it failed", () => {
  const stderr = "error: You must be logged in to the server (Unauthorized)\n";
  const leadOf = (paste) => open(paste).diagnosis.causes[0].id;
  expect(leadOf(ansible({ msg: "non-zero return code", rc: 1, stderr }))).toBe(leadOf(stderr));
});

test("a failed task is not healthy for what it printed", () => {
  const stdout = [TABLE[0], TABLE[2]].join("\n");
  expect(open(stdout).diagnosis.outcome).toBe("healthy");
  expect(open(ansible({ msg: "non-zero return code", rc: 1, stdout })).diagnosis.outcome).not.toBe("healthy");
});

test("a Secret in the output is redacted", () => {
  const value = btoa("lantern");
  const secret = ["apiVersion: v1", "data:", `  door: ${value}`, "kind: Secret", "metadata:", "  name: shop"];
  const opened = open(ansible({ stdout: secret.join("\n"), stdout_lines: secret }));
  expect([...writeCaseFile(opened, knowledge, { unredacted: true })].join("")).toContain(value);
  expect([...writeCaseFile(opened, knowledge)].join("")).not.toContain(value);
});
