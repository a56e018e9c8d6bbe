import { jwtDecode } from "jwt-decode";
import { lineFinderIn } from "../documents/line-finder.ts";
import { Draft } from "../draft.ts";
import { fieldsAt, isFields, listAt, numberAt, textAt } from "../fields.ts";
import type { Field, Fields } from "../model.ts";
import { isoDate, isoOf } from "../moment.ts";
import { addObject, type Reading } from "../reading.ts";
import { rememberedByText } from "../remembered.ts";
import type { Spot } from "../spot.ts";
import { readCertificate } from "./x509.ts";

const PEM = /-----BEGIN CERTIFICATE-----([A-Za-z\d\s+/=\\]{100,20000})-----END/g;
const JWT = /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,20000}/g;
/** How a PEM certificate and a JWT start when they are in base64 once more, as in a kubeconfig or Secret. */
const WRAPPED = /\b(?:LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0t|ZXlK)[A-Za-z\d+/]{40,100000}/g;

function fromBase64(text: string): string {
  const plain = text.replace(/\\[nr]|[\s=\\]/g, "");
  return atob(plain.length % 4 === 1 ? plain.slice(0, -1) : plain);
}

export function tokenFields(claims: Field): Fields {
  const date = (key: string): string | undefined => {
    const seconds = numberAt(claims, key);
    return seconds === undefined || Math.abs(seconds) > 1e11 ? undefined : isoOf(seconds * 1000);
  };
  const audience = textAt(claims, "aud");
  const bound = fieldsAt(claims, "kubernetes.io");
  return {
    issuer: textAt(claims, "iss"),
    subject: textAt(claims, "sub"),
    audiences: audience ? [audience] : listAt(claims, "aud"),
    issuedAt: date("iat"),
    notBefore: date("nbf"),
    expiresAt: date("exp"),
    legacy: textAt(claims, "iss") === "kubernetes/serviceaccount",
    pod: textAt(bound, "pod", "name"),
    serviceAccountUid:
      textAt(bound, "serviceaccount", "uid") ?? textAt(claims, "kubernetes.io/serviceaccount/service-account.uid"),
  };
}

function add(reading: Reading, kind: string, fields: Fields, spot: Spot): void {
  const { line } = spot;
  const subject = textAt(fields, "subject") ?? "";
  const name = /CN ?= ?([^,;/]+)/.exec(subject)?.[1] ?? subject;
  addObject(reading, { kind, name, form: "derived", whole: true, line, endLine: line, fields, spot });
}

/** A bundle holds the same few hundred authorities many times over. */
const certificateIn = rememberedByText(2000, (body) =>
  readCertificate(Uint8Array.from(fromBase64(body), (byte) => byte.charCodeAt(0))),
);

function addEncoded(reading: Reading, text: string, lineOf: (offset: number) => number): void {
  for (const { 1: body = "", index } of text.matchAll(PEM)) {
    const fields = certificateIn(body);
    if (fields) add(reading, "X509", fields, { line: lineOf(index) });
    else reading.notices.add(`The certificate at line ${lineOf(index)} could not be decoded.`);
  }
  for (const { 0: token, index } of text.matchAll(JWT)) {
    try {
      add(reading, "JWT", tokenFields(jwtDecode<Fields>(token)), { line: lineOf(index) });
    } catch {
      reading.notices.add(`The token at line ${lineOf(index)} is cut short or damaged.`);
    }
  }
}

/** `openssl x509 -text`, its `-dates`, and `curl -v`. */
const PRINTED: [line: RegExp, field: string][] = [
  [/^(?:Not Before|notBefore|start date) ?[:=] ?(.*)/, "notBefore"],
  [/^(?:Not After|notAfter|expire date) ?[:=] ?(.*)/, "notAfter"],
  [/^issuer[:=] ?(.*=.*)/i, "issuer"],
  [/^subject[:=] ?(.*=.*)/i, "subject"],
  [/^((?:DNS|IP Address):.*)/, "sans"],
  [/^CA:(TRUE|FALSE)/, "isCA"],
];

export function derivePrintedCertificates(reading: Reading): void {
  const drafts: Draft[] = [];
  for (const { text, line } of reading.lines) {
    const bare = text.replace(/^[\s*]+/, "");
    const [pattern, field = ""] = PRINTED.find(([each]) => each.test(bare)) ?? [];
    const value = pattern?.exec(bare)?.[1];
    if (value === undefined) continue;
    if (drafts.at(-1)?.has(field) !== false) drafts.push(new Draft(line));
    const names = value.split(/, ?/).map((name) => name.replace(/^[\w ]+:/, ""));
    drafts
      .at(-1)
      ?.set(
        field,
        field === "sans"
          ? names
          : field === "isCA"
            ? value === "TRUE"
            : field.startsWith("not")
              ? isoDate(value)
              : value.replaceAll(" = ", "="),
        line,
      );
  }
  for (const draft of drafts)
    if (draft.has("notAfter") || draft.has("sans")) add(reading, "X509", draft.fields, draft.spot);
}

export const holdsPrintedCertificate = (text: string): boolean => /Not After|notAfter|expire date|DNS:/.test(text);

export const holdsEncodedCredential = (text: string): boolean => /BEGIN CERT|eyJ|LS0tLS1C|ZXlK/.test(text);

/** Certificates and tokens, decoded here and never sent anywhere. `numberAt` takes the index of a line in `text`. */
export function deriveEncodedCredentials(reading: Reading, text: string, numberAt: (index: number) => number): void {
  const lineOf = lineFinderIn(text, numberAt);
  addEncoded(reading, text, lineOf);
  for (const { 0: wrapped, index } of text.matchAll(WRAPPED))
    addEncoded(reading, fromBase64(wrapped), () => lineOf(index));
}

/** A token that somebody has decoded. */
export function deriveClaims(reading: Reading): void {
  for (const { kind, fields, line } of reading.objects.slice())
    if (kind === "Fragment" && isFields(fields) && "iss" in fields && "sub" in fields)
      add(reading, "JWT", tokenFields(fields), { line });
}
