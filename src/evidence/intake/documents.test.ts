import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { asFile } from "../fixtures/as-file.ts";
import { readAnyEvidence, readEvidence } from "../read.ts";
import { TEXT_OPENERS } from "./text-openers.ts";

const ROWS = [
  ["NAME", "READY", "STATUS", "RESTARTS", "AGE"],
  ["api-0", "0/1", "CrashLoopBackOff", "7 (2m ago)", "3h"],
];
const YAML = ["kind: Service", "metadata:", "  name: api", "spec:", "  ports:", "  - port: 80"];
const each = (items, make) => items.map(make).join("");
const base64 = (content) => Buffer.from(content).toString("base64");

const html = `<div dir="ltr"><table>${each(ROWS, (row) => `<tr>${each(row, (cell) => `<td><p>${cell}</p></td>`)}</tr>`)}
  </table>${each(YAML, (line) => `\n  <div>${line.replace("  ", "&nbsp; ")}<br></div>`)}</div>`;

const editorHtml = `<meta charset="utf-8"><div style="white-space: pre;">${each(
  [...ROWS.map((row) => each(row, (cell) => cell.padEnd(20))), "---", ...YAML],
  (line) => `<div><span>${line}</span></div>`,
)}</div>`;

const rtf = String.raw`{\rtf1\ansi\headery720{\fonttbl{\f0 Menlo;}}{\*\generator x}${each(
  ROWS,
  (row) => String.raw`\trowd\intbl ${each(row, (cell) => String.raw`${cell}\cell `)}\row `,
)}\pard ${each(YAML, (line) => `${line.replace("api", String.raw`\u97?p\'69`)}\\par\n`)}}`;

const paragraph = (text) => `<w:p><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
const word = zipSync({
  "[Content_Types].xml": strToU8('<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'),
  "word/document.xml": strToU8(
    `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:tbl>${each(
      ROWS,
      (row) => `<w:tr>${each(row, (cell) => `<w:tc>${paragraph(cell)}</w:tc>`)}</w:tr>`,
    )}</w:tbl>${each(YAML, paragraph)}</w:body></w:document>`,
  ),
});

/** Each word is placed by its coordinates, so no space is written. */
function pdfOf(lines) {
  const words = lines.flatMap((line, row) =>
    [...line.matchAll(/\S+/g)].map(
      ({ 0: text, index }) =>
        `1 0 0 1 ${20 + index * 6} ${700 - row * 12} Tm <${Buffer.from(text).toString("hex")}> Tj`,
    ),
  );
  const stream = `BT /F 10 Tf ${words.join("\n")} ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 800 800] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
    `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>",
  ];
  return strToU8(
    `%PDF-1.4\n${each(objects, (one, at) => `${at + 1} 0 obj\n${one}\nendobj\n`)}trailer << /Root 1 0 R >>\n`,
  );
}
const lines = [...ROWS.map((row) => each(row, (cell) => cell.padEnd(20)).trimEnd()), "", ...YAML];

const mailOf = (...parts) =>
  `From: a@example.com\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=B\r\n\r\n${each(
    parts,
    ([headers, body]) => `--B\r\n${headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(body)}\r\n`,
  )}--B--\r\n`;
const attached = (name, content) => [`Content-Disposition: attachment; filename="${name}"`, content];

const slack = (message) => JSON.stringify([{ type: "message", ts: "1741082401.000100", ...message }]);

function expectBothObjects({ sources, unread }) {
  const objects = sources.flatMap((source) => source.objects);
  expect(objects.map(({ kind, name }) => `${kind} ${name}`)).toEqual(["Pod api-0", "Service api"]);
  expect(objects[0].fields.columns).toMatchObject({ STATUS: "CrashLoopBackOff", RESTARTS: "7 (2m ago)" });
  expect(objects[1]).toMatchObject({ whole: true, fields: { spec: { ports: [{ port: 80 }] } } });
  expect([...unread, ...sources.flatMap((source) => source.syntaxFaults)]).toEqual([]);
}

test.each([
  ["a mail program's HTML", html],
  ["an editor's HTML", editorHtml],
  ["RTF", rtf],
  ["a Slack export", slack({ text: `see\n\`\`\`${lines.join("\n")}\`\`\`` })],
])("a table and indentation survive %s, with no waiting", (_, content) => {
  expectBothObjects(readEvidence([{ name: "a", content }], { openers: TEXT_OPENERS }));
});

test.each([
  ["Word", word],
  ["a PDF", pdfOf(lines)],
  ["a mail's body", mailOf(["Content-Type: text/html", html])],
  ["a Word file that is attached to a mail", mailOf(["Content-Type: text/plain", "Hi"], attached("a.docx", word))],
])("a table and indentation survive %s, and a caller that cannot wait is told", async (_, content) => {
  expectBothObjects(await readAnyEvidence([{ name: "a", content }]));
  const { refused, unread } = readEvidence([{ name: "a", content }], { openers: TEXT_OPENERS });
  expect(refused ?? unread[0]).toContain("diagnoseAsync()");
});

const MEGABYTE = "%\n".repeat(600_000);

test.each([
  ["a PDF", Buffer.concat([pdfOf(lines), strToU8(MEGABYTE)])],
  ["a mail", mailOf(["Content-Type: text/html", html]) + MEGABYTE],
  ["Word", zipSync({ ...unzipSync(word), padding: [strToU8(MEGABYTE), { level: 0 }] })],
  ["HTML with a byte order mark", `\ufeff${html}<!-- ${MEGABYTE} -->`],
])("%s is read from a large file that is not in memory", async (_, content) => {
  const saved = typeof content === "string" ? content : new Uint8Array(content);
  expectBothObjects(await readAnyEvidence([{ name: "a", content: asFile(saved) }]));
});

test.each([
  ["an attachment of a mail", mailOf(attached("core", new Uint8Array(99))), "a/core is binary"],
  ["an upload to Slack", slack({ text: "see", files: [{ name: "x.log" }] }), "a/x.log is only linked"],
  ["a PDF with no text", pdfOf([]), "no text"],
  ["a damaged PDF", strToU8("%PDF-1.4\nnothing"), "damaged PDF"],
])("%s that is not read is named", async (_, content, reason) => {
  const { refused, unread } = await readAnyEvidence([{ name: "a", content }]);
  expect(refused ?? unread[0]).toContain(reason);
});

test.each([
  "<html>\n<head><title>502 Bad Gateway</title></head>\n<body><center><h1>502 Bad Gateway</h1></center></body></html>",
  "<details>\n<pre>\nkind: Pod\n  a: b\n</pre>",
  "Name: web\nFrom: here\nStatus: Running",
])("%j is read as it stands", async (content) => {
  expect((await readAnyEvidence([{ name: "a", content }])).sources[0].text).toBe(content);
});

test("a mail whose lines end in a carriage return alone is read", async () => {
  const headers = ["From: a@example.com", "MIME-Version: 1.0", "Content-Transfer-Encoding: base64"];
  const content = [...headers, "", base64(YAML.join("\n")), ""].join("\r");
  const { sources } = await readAnyEvidence([{ name: "a", content }]);
  expect(sources[0].objects).toMatchObject([{ kind: "Service", name: "api" }]);
});
