import fc from "fast-check";
import { examples } from "virtual:examples";
import { knowledge } from "virtual:knowledge";
import { library } from "virtual:library";
import { expect, test } from "vitest";
import { writeCaseFile } from "../case-file.ts";
import { credentialWarnings } from "../secrets/credentials.ts";
import { handOver, markdownOf } from "../../engine/hand-over.ts";
import { makeLink } from "../link.ts";
import { caseOf } from "../../engine/case.ts";
import { openLink } from "../open-link.ts";
import { Redactor } from "./redactor.ts";
import { readEvidence } from "../../evidence/read.ts";

const today = Date.UTC(2026, 11, 1);
const base64 = (text) => Buffer.from(text).toString("base64");
const fault = 'Failed to pull image "example.com/web:1": toomanyrequests: You have reached your pull rate limit';
const pem = (body) => `-----BEGIN RSA PRIVATE KEY-----\n${body}${body}\n${body}\n-----END RSA PRIVATE KEY-----`;

/** Each takes 32 random letters and digits. */
const PLANTS = {
  "Secret data": (s) => `apiVersion: v1\ndata:\n  anything: ${s}\nkind: Secret\nmetadata:\n  name: db`,
  "Secret text": (s) => `kind: Secret\nstringData:\n  app.conf: |\n    first line\n    ${s}`,
  "Secret in a list": (s) =>
    `kind: List\nitems:\n- kind: ConfigMap\n  data:\n    a: b\n- data:\n    a: ${s}\n  kind: Secret`,
  "Secret as JSON": (s) => JSON.stringify({ data: { anything: s }, kind: "Secret" }, null, 2),
  "Secret with lost indentation": (s) => `kind: Secret\ndata:\nanything: ${s}`,
  "last applied": (s) =>
    `last-applied-configuration: ${JSON.stringify(JSON.stringify({ data: { x: s }, kind: "Secret" }))}`,
  "private key": pem,
  "escaped private key": (s) => JSON.stringify({ material: pem(s) }),
  "end of a private key": (s) => pem(s).split("\n").slice(1).join("\n"),
  "kubeconfig key": (s) => `users:\n- user:\n    client-key-data: ${base64(pem(s))}`,
  "kubeconfig token": (s) => `users:\n- user:\n    token: ${s}`,
  JWT: (s) => `got eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJzeXN0ZW0ifQ.${s}`,
  "bootstrap token": (s) => `kubeadm join 10.0.0.1:6443 --token ${s.slice(0, 6)}.${s.slice(6, 22)}`,
  "certificate key": (s) => `kubeadm join --certificate-key ${s}`,
  "cloud key": (s) => `aws_secret_access_key = ${s}`,
  header: (s) => `curl -H "Authorization: Bearer ${s}"`,
  "escaped header": (s) => JSON.stringify({ msg: JSON.stringify({ Authorization: `Basic ${s}` }) }),
  URL: (s) => `postgres://app:${s}@db:5432/shop`,
  flag: (s) => `--docker-password=${s}`,
  "flag in a list": (s) => `args:\n- --password\n- ${s}`,
  "environment in YAML": (s) => `env:\n- name: DB_PASSWORD\n  value: "${s}"`,
  "environment in describe": (s) => `    Environment:\n      API_KEY:  ${s}`,
  "environment in a shell": (s) => `export GITHUB_TOKEN='${s}'`,
  "HTML entities": (s) => `{&quot;password&quot;:&quot;${s}&quot;}`,
  colours: (s) => `password=\x1b[31m${s}\x1b[0m`,
  "repeated bare": (s) => `password=${s}\nlogin refused for ${s}`,
  "repeated encoded": (s) => `password=${s}\nsent ${base64(s)}`,
  "encoded alone": (s) => `blob ${base64(`{"password":"${s}"}`)}`,
  "environment in a Go dump": (s) => `Env:[]EnvVar{EnvVar{Name:DB_PASSWORD,Value:${s},ValueFrom:nil,},}`,
  "environment, value first": (s) => `- value: ${s}\n  name: DB_PASSWORD`,
  "literal of a Secret": (s) => `kubectl create secret generic db --from-literal=anything=${s}`,
  "connection string": (s) => `DefaultEndpointsProtocol=https;AccountName=a;AccountKey=${s}==;EndpointSuffix=x`,
  sentence: (s) => `the password is ${s} if you need it`,
  "wrapped JWT": (s) => `eyJhbGciOiJSUzI1NiIsImtpZCI6IjEifQ.eyJzdWIiOiJzeXN0ZW0ifQ\n${s}.${s}\n${s}`,
  "bare random text": (s) => base64(pem(s)).slice(44, 120),
  wrapped: (s) => `${"x ".repeat(27)}--password=${s.slice(0, 15)}\n${s.slice(15)} ${"y ".repeat(20)}`,
};

function everythingThatLeaves(paste, name, note) {
  const open = caseOf(readEvidence([{ name, content: paste }]), knowledge, today);
  const more = paste.split("\n").map((_, index) => ({ source: name, line: index + 1 }));
  const link = makeLink(open, knowledge, { base: "https://example.com/", note, more });
  const reports = ["markdown", "jira", "plain"].map((format) => handOver(format, link, knowledge, library, today));
  return [JSON.stringify(openLink(link.url)), [...writeCaseFile(open, knowledge, { note })].join(""), ...reports].join(
    "\n",
  );
}

test.each(Object.entries(PLANTS))("a secret planted as %s never leaves", (_, plant) => {
  const secrets = fc.stringMatching(/^[a-z][0-9][a-z0-9]{30}$/).filter((secret) => new Set(secret).size > 12);
  const placings = fc.constantFrom(
    (text) => `${text}\n${fault}`,
    (text) => `${fault}\n${text}\n`,
    (text) => (text.includes("\n") ? `${fault}\r\n${text.replaceAll("\n", "\r\n")}` : `${fault} ${text}`),
    (text) => `${fault}\n${text}`.replace(/^/gm, "> "),
  );
  fc.assert(
    fc.property(secrets, placings, (secret, place) => {
      const left = everythingThatLeaves(place(plant(secret)), "paste", `they sent this\n${plant(secret)}`);
      expect(left).toContain("toomanyrequests");
      for (const piece of [
        secret.slice(7, 15),
        secret.slice(-10),
        base64(secret).slice(4, 20),
        base64(pem(secret)).slice(48, 70),
      ]) {
        expect(left).not.toContain(piece);
      }
    }),
    { seed: 6, numRuns: 4 },
  );
});

/** Every name is kept, so that only the search for secrets is tested. */
const redact = (text, choices = { keep: "all-names" }) => new Redactor(knowledge, choices).redact(text);

// A password that a person chose does not look random, so only its surroundings give it away.
const chosen = "Otterpond42";
const hex = "5d1e7c90ab34f6028e7d9c1b4a6f3e20";
const fullLine = (end) => end.padStart(80, "x ");
const secretOf = (data) => `kind: Secret\nstringData:\n  conn: ${data}\n`;

test.each([
  `    Args:\n      --password\n      ${chosen}\n      --port`,
  `redis-server --requirepass ${chosen}`,
  `redis-cli -h db -a ${chosen} ping`,
  `command:\n- redis-cli\n- -a\n- ${chosen}`,
  `command: ["mysql", "-uroot", "-p${chosen}"]`,
  `│ data:      │\n│   conn: ${base64(chosen)}   │\n│ kind: Secret │`,
  `mongosh -u root -p '${chosen}'`,
  `keytool -list -storepass ${chosen}`,
  `htpasswd -bc auth admin ${chosen}`,
  `crictl pull --creds=me:${chosen} web`,
  `echo ${chosen} | docker login -u me --password-stdin`,
  `$ echo -n '${chosen}' | base64\n${base64(chosen)}`,
  `$ kubectl get secret db -o jsonpath='{.data.conn}'\n${base64(chosen)}`,
  `$ kubectl get secret db -o jsonpath='{.data.conn}' | base64 -d\n${chosen}`,
  `kubectl patch secret db -p '{"data":{"conn":"${base64(chosen)}"}}'`,
  `--set env[0].name=DB_PASSWORD --set env[0].value=${chosen}`,
  ...["DBPASS", "DB_PASSWORD_PROD", "SECRET_KEY_BASE", "WAREHOUSE_TOKEN", "bindPW"].map((name) => `${name}: ${chosen}`),
  `paymentsKey: ${hex}`,
  `- name: DB_PASSWORD\n  # since May\n  value: two words ${chosen}`,
  `{"value":"${chosen}","name":"DB_PASSWORD"}`,
  `{DB_PASSWORD ${chosen} nil}`,
  `password:\n  ${chosen}`,
  `password: 'it''s${chosen}'`,
  `password => "${chosen}"`,
  `<password>${chosen}</password>`,
  `**Password:** ${chosen}`,
  `| password | ${chosen} |`,
  `db.password:\n----\n${chosen}`,
  `requirepass ${chosen}`,
  `Generated password for admin: ${chosen}`,
  `CREATE USER app WITH PASSWORD '${chosen}';`,
  `HTTP_PROXY=me:${chosen}@proxy:3128`,
  `postgres://me@server:${chosen}@db:5432`,
  `Authorization: ApiKey ${chosen}`,
  `- name: Authorization\n  value: Basic ${base64(chosen)}`,
  `Cookie: theme=dark; session=${hex}`,
  `aws configure set aws_secret_access_key ${hex}`,
  `Unseal Key 1: ${hex}`,
  `admin:$apr1$8chars00$${hex}`,
  encodeURIComponent(`https://me:${chosen}@db`),
  `password&#34;:&#34;${chosen}&#34;`,
  `password:\u00a0${chosen}`,
  JSON.stringify(`env:\n- name: DB_PASSWORD\n  value: ${chosen}\n`),
  JSON.stringify(secretOf(chosen)),
  secretOf(chosen).replaceAll("\n", "\n\n"),
  ...["+ ", "# ", " 12 ", "2026-01-05T10:00:00Z "].map((prefix) => secretOf(chosen).replace(/^/gm, prefix)),
  `kind: Secret metadata: name: db data: conn: ${base64(chosen)} type: Opaque`,
  `${fullLine(" --db-pass")}\nword=${chosen}`,
  `${fullLine(" postgres://app:O")}\n${chosen.slice(1)}@db:5432/shop`,
])("the secret in %j is removed, and every line keeps its number", (text) => {
  const redacted = redact(text);
  for (const piece of [chosen.slice(3), base64(chosen).slice(4, 12), hex]) expect(redacted).not.toContain(piece);
  expect(redacted.split("\n")).toHaveLength(text.split("\n").length);
  // Most entries of a large log are not searched.
  const entry = `2026-01-05T10:00:00Z ${"synced ".repeat(100)}\n`;
  const inLog = text.includes("\n") ? text : `2026-01-05T10:00:00Z ${text}`;
  if (!/^\W*(requirepass|\w+:\$apr1)/.test(text))
    expect(redact(`${entry.repeat(150)}${inLog}\n${entry}`)).not.toContain(chosen);
});

const shared = (text, choices = {}) => {
  const open = caseOf(readEvidence([{ name: "paste", content: text }]), knowledge, today);
  return JSON.parse([...writeCaseFile(open, knowledge, choices)].join("")).sources[0].text;
};

test.each([
  ["dial 52.14.9.77:443 then 52.14.9.77 and 52.14.9.80", "dial 240.1.1.1:443 then 240.1.1.1 and 240.1.1.2"],
  ["240.1.1.1 and hidden1, then 52.14.9.77 and fernworks", "240.1.1.1 and hidden1, then 240.2.1.1 and hidden2"],
  ["https://api.prod.fernworks.app and *.Fernworks.app", "https://api.prod.hidden1.app and *.Hidden1.app"],
  ["Rose Baker <rose.baker@target.com> has a horse", "Hidden1 Hidden2 <hidden1.hidden2@hidden3.com> has a horse"],
  ["an apple at api.dragon.health in BlueRiver", "an apple at api.hidden1.health in Hidden2"],
  ["ghcr.io/orange/api:1.2 in orange-prod", "ghcr.io/hidden1/api:1.2 in hidden1-prod"],
  ["arn:aws:iam::481516234271:user/Жуков", "arn:aws:iam::hiddenid1:user/Hidden1"],
  ["subnet-0aa12bb34cc56dd78 [2a02:6b8::2:242]:443", "subnet-hiddenid1 [2001:db8::1]:443"],
  ["call +44 20 7946 0958 about 5500 0055 5555 5559", "call +hiddenid1 about hiddenid2"],
  ['{"account":481516234271,"time":1767225600123}', '{"account":"hiddenid1","time":1767225600123}'],
  ["sent a.b-9_Zq.k2 via fe80::a00:27ff:fe4e:66a1", "sent hiddenid1 via 2001:db8::1"],
  ["login x7#Kq!9z$Lm from 0a:58:ac:10:01:02", "login hiddenid1 from hiddenid2"],
])("%j gets consistent stand-ins", (text, redacted) => expect(shared(text)).toBe(redacted));

const phrase = "purple horse battery window";

test.each([
  `password: ${phrase}`,
  `INFO using password: ${phrase}, user app`,
  `Server=db;Password=${phrase};Timeout=30`,
  `mnemonic: ${phrase}`,
  `machine ftp login app password ${phrase}`,
  `vendor.io/api-key: ${phrase}`,
  `tried password "${phrase}"`,
  `the passphrase is ${phrase}.`,
  `password="${phrase}"\nrefused ${phrase} twice`,
  `env:\n- name: GREETING\n  value: ${phrase}`,
  `env:\n- name: GREETING\n  value: |\n    ${phrase}`,
  JSON.stringify({
    env: [
      { name: "PORT", value: 80 },
      { name: "GREETING", value: phrase },
    ],
  }),
  `    Environment:\n      GREETING:  hello\n                 ${phrase}\n    Mounts: <none>`,
  `GREETING="${phrase}" web: dial tcp: lookup web on 10.96.0.10:53: no such host`,
  `export GREETING='${phrase}'`,
  `kind: ConfigMap\ndata:\n  app.conf: |\n    greeting ${phrase}`,
  JSON.stringify({ kind: "ConfigMap", data: { greeting: phrase } }),
  `Name: app\n\nData\n====\ngreeting:\n----\n${phrase}\n\nEvents: <none>`,
  `Get "https://web/?code=${phrase.replaceAll(" ", "-")}": dial tcp: lookup web on 10.96.0.10:53: no such host`,
])("common words in %j are removed for where they stand", (text) => expect(shared(text)).not.toMatch(/horse|window/));

test.each([
  "dial tcp 203.0.113.123:443, 10.0.0.7:10250, [fd00:10:96::a]:53 and 100.64.0.1 on v1.31.7-gke.100",
  "registry.k8s.io/pause:3.9 kubernetes.default.svc.cluster.local ip-10-0-112-205.eu-west-2.compute.internal",
  "E0301 10:00:00.123456789 1 reflector.go:138] failed to fetch token: connection refused",
  "2026-01-05T10:00:00Z 5m30s (x40 over 2d3h) 1536Mi 250m 134217728 web-7d9f8c6b5-x2k4q backup-29012345",
  "FailedToRetrieveImagePullSecret java.lang.IllegalStateException worker03",
  "secretName: db-password\nautomountServiceAccountToken: false\n--token-auth-file=/etc/tokens.csv",
  'MountVolume.SetUp failed for volume "db-password" : secret "db" not found',
  "$ kubectl get secret db -o jsonpath='{.data.conn}' | base64 -d\nError from server (NotFound): secrets \"db\" not found",
  "DB_PASSWORD_FILE: /run/db\nTOKEN_TTL: 3600\npasswordSecretName: db\ntopologyKey: kubernetes.io/hostname",
  "the password is wrong, and we failed to read password: permission denied",
  'Get "https://10.96.0.1:443/api?timeout=32s": context deadline exceeded',
])("what a diagnosis rests on stays: %j", (text) => expect(shared(text)).toBe(text));

test("the sender can hide a word and reveal a stand-in, but not a secret", () => {
  const choices = { hide: ["Shop"], reveal: ["52.14.9.77", "hunter2hunter2", "quokka"] };
  expect(
    shared("webshop at 52.14.9.77 password=hunter2hunter2; token=quokka then hunter2hunter2 quokka", choices),
  ).toBe("hidden1 at 52.14.9.77 password=REDACTED token=REDACTED then REDACTED REDACTED");
});

const pullFailure = `$ kubectl get events -n fernworks
LAST SEEN   TYPE      REASON   OBJECT       MESSAGE
1m          Warning   Failed   pod/quokka   Failed to pull image "nexus.numbat.io/web:1": password=otter ${hex}: not found`;

test("a colleague gets the names of objects, and no others", () => {
  const text = shared(pullFailure, { keep: "object-names" });
  expect(text).toMatch(/-n fernworks[^]*pod\/quokka/);
  expect(text).not.toMatch(new RegExp(`numbat|otter|${hex}`));
});

test("text for the customer keeps every name and loses the secrets", () => {
  const open = caseOf(readEvidence([{ name: "paste", content: pullFailure }]), knowledge, today);
  const text = markdownOf(open, knowledge, library);
  expect(text).toMatch(/pod\/quokka.*nexus\.numbat\.io[^]*```text\n.*nexus\.numbat\.io/);
  expect(text).not.toMatch(new RegExp(`otter|${hex}`));
});

test("nothing random that is planted anywhere in an example leaves", () => {
  const pastes = examples.filter(({ kind }) => kind === "example").map(({ paste }) => paste);
  const plants = fc.oneof(
    fc.stringMatching(/^([b-df-hj-np-tv-z][aeiou]){3}[qxz][aeiou][b-df-hj-np-tv-z]$/),
    fc.stringMatching(/^[A-Z]{3}[0-9][a-z]{5}$/),
    fc.stringMatching(/^[0-9a-f]{32}$/),
    fc.uuid(),
    fc.stringMatching(/^[1-9][0-9]{20}[1-9]$/),
    fc.stringMatching(/^[1-9][0-9]{14}[1-9]$/),
  );
  const edges = fc.constantFrom("", " ", "-", ".", "/", "=", ":", '"', "_", "@");
  const planting = fc.tuple(plants, fc.nat(), edges, edges);
  fc.assert(
    fc.property(fc.constantFrom(...pastes), fc.array(planting, { minLength: 4, maxLength: 6 }), (paste, plantings) => {
      // From the end, so that none is planted inside another.
      const placed = plantings.map(([plant, at, ...around]) => [at % paste.length, around.join(plant)]);
      const text = placed
        .sort(([a], [b]) => b - a)
        .reduce((all, [at, plant]) => all.slice(0, at) + plant + all.slice(at), paste);
      const left = everythingThatLeaves(text, `logs/${plantings[0][0]}.txt`, `about ${plantings[1][0]}`).toLowerCase();
      for (const [plant] of plantings) expect(left).not.toContain(plant.toLowerCase().slice(-12));
    }),
    { seed: 15, numRuns: 120, unbiased: true },
  );
});

test("file names, notes and values inside facts are redacted too", () => {
  const paste = "Unable to connect to the server: dial tcp: lookup api.fernworks.com on 10.0.0.2:53: no such host";
  expect(everythingThatLeaves(paste, "/home/deploy7/api.fernworks.com/log", "ask ops@fernworks.com")).not.toMatch(
    /fernworks|deploy7/,
  );
});

test("a live-looking credential is pointed out", () => {
  const warnings = (content) => credentialWarnings(readEvidence([{ name: "paste", content }]).sources);
  expect(warnings(pem("k9".repeat(20)))).toEqual([
    "paste holds what looks like a private key. Treat it as exposed, and rotate it.",
  ]);
  for (const live of [`postgres://app:${chosen}@db`, `DB_PASSWORD=${chosen}`, `apiVersion: v1\n${secretOf(chosen)}`])
    expect(warnings(live), live).toHaveLength(1);
  for (const other of [
    fault,
    "name: broker.17f2a9c41be03d58",
    "postgres://app:${PASSWORD}@db",
    "password: <set to the key",
    `apiVersion: v1\n${secretOf(base64("1679 bytes long"))}`,
    `apiVersion: v1\n${secretOf(base64("-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n".repeat(2)))}`,
  ])
    expect(warnings(other), other).toEqual([]);
});
