import type { Bytes } from "./intake/model.ts";
import type { Picture } from "./intake/pictures/model.ts";
import type { Spot } from "./spot.ts";

/** One paste or file as handed over. The name is a label only: it never decides the format. */
export type Input = { name: string; content: string | Uint8Array };

/** A line in the text as pasted, counted from 1. `source` is the name of a Source. */
export type Place = { source: string; line: number };

export type Platform =
  | "kubeadm"
  | "kops"
  | "eks"
  | "gke"
  | "aks"
  | "openshift"
  | "k3s"
  | "rke2"
  | "kind"
  | "minikube"
  | "microk8s"
  | "talos";

export type Detected<T> = { value: T; line: number };

/** Versions read `1.31` or `1.31.7`. `version` is the control plane's, or a node's where only that shows. */
export type Context = {
  version?: Detected<string>;
  clientVersion?: Detected<string>;
  platform?: Detected<Platform>;
  component?: Detected<string>;
};

/** Milliseconds since the epoch. Without a year, the moment is placed in 1972 and orders only against its like. */
export type Moment = { ms: number; hasYear: boolean; hasZone: boolean };

/** The object that something is about. `kind` is spelt as in the API: `Pod`, `APIService`. */
export type Subject = {
  kind: string;
  name: string;
  namespace?: string;
  /** The context that commands name, where the case has several. */
  cluster?: string;
};

export type PassageKind =
  /** An entry with a log header (klog, journald, JSON, logfmt and so on), its continuation lines included. */
  | "log"
  /** An event in any form, as `Reason: message`. */
  | "event"
  /** A condition or state of an object, as `Type=Status Reason: message` or `Reason: message`. */
  | "status"
  /** A table row, with its text as pasted. */
  | "row"
  /** Any other program output, and whatever could not be classed. */
  | "output"
  /** A command that someone typed, without its prompt. */
  | "command"
  /** A sentence that someone wrote. */
  | "prose"
  /** A sentence that asks, doubts or denies, or a line of source code: never an observation. */
  | "guess";

/** One message, repaired and unescaped. Text patterns are matched against passages. */
export type Passage = Place & {
  kind: PassageKind;
  endLine: number;
  /** Holds `\n` wherever lines were joined. */
  text: string;
  /** A Warning event is `warning`; a panic is `fatal`. */
  level?: "info" | "warning" | "error" | "fatal";
  /** The program that wrote it: `kube-apiserver`, `kubelet`, `etcd`, `kubectl`, `helm`, `coredns`. */
  component?: string;
  /** Given where the form states it: an event's object, a status's owner, the pod of a `kubectl logs`. */
  subject?: Subject;
  container?: string;
  /** The machine that a journal, a prompt or a bundle's path names. */
  host?: string;
  /** The typed command whose output this is, with aliases and `sudo` resolved: `kubectl get pods -n shop`. */
  command?: string;
  /** Its writer marked it as a program's own words, with a fence or quotes. */
  isVerbatim?: boolean;
  /** How many repeats were folded into this one, and the line of the last. */
  count: number;
  lastLine?: number;
  first?: Moment;
  last?: Moment;
  /** For events, which often give an age in place of a time. */
  ageSeconds?: number;
};

export type Field = string | number | boolean | null | Field[] | Fields;
export type Fields = { [key: string]: Field | undefined };
export type FieldPath = readonly (string | number)[];

/**
 * An object in the API's own field names, whatever form it came in. A missing field is unknown, except in a
 * `manifest` that is `whole`. A table row also keeps its cells under `columns`, by upper-case heading.
 *
 * Some kinds are ours, for things that have no API form:
 * - `Flags`: `{ component, flags: { "etcd-servers": "…" } }`, named after the component; repeats are joined by commas.
 * - `X509`: `{ subject, issuer, sans: [], notBefore, notAfter, isCA }`, with ISO dates.
 * - `JWT`: `{ issuer, subject, audiences: [], issuedAt, notBefore, expiresAt, legacy, pod, serviceAccountUid }`.
 * - `Container`: a row of `crictl ps` or `docker ps`: `{ name, id, state, attempt, pod }`.
 * - `ContainerdConfig`: `config.toml`, with one level of nesting for each part of a table's name.
 * - `Version`: `{ client, server }`.
 * - `Fragment`: YAML or JSON whose kind can be neither read nor inferred.
 */
export type KubeObject = Subject &
  Place & {
    /** Empty when the paste does not give it. */
    name: string;
    apiVersion?: string;
    form: "manifest" | "describe" | "row" | "derived";
    /** False for fragments, for text with elisions, and for anything that had to be read leniently. */
    whole: boolean;
    endLine: number;
    fields: Fields;
    /** Where its fields stand, for `lineAt`. */
    spot: Spot;
    ageSeconds?: number;
    /** The typed command whose output this is. */
    command?: string;
  };

/** A `kubectl get` that lists every object of a kind, so that what it lacks is known to be absent. */
export type Listing = Place & {
  kind: string;
  namespace: string | undefined;
  allNamespaces: boolean;
  names: string[];
  /** A list as the API returns it, such as a `PodList`, which only a collector saves. */
  isFromApi?: boolean;
};

/** YAML or JSON that does not parse. */
export type SyntaxFault = Place & { message: string };

export type Source = {
  /** Unique within a case. A file from an archive is `bundle.tgz/path/in/it`. */
  name: string;
  /** Decoded, but otherwise as pasted. That of a large log is decoded when first asked for: prefer `sifted`. */
  text: string;
  /** For a long log or dump: the text with every line emptied that was not read. */
  sifted?: string;
  /** The whole of such a text as UTF-8, where it is not held as text. */
  bytes?: () => Bytes;
  /** Of the whole, in bytes or characters. Asking for it decodes nothing. */
  size?: number;
  picture?: Picture;
  context: Context;
  /** A collector made it: from the API's answers, from a node's files, or as a by-product that tells only of its own work. */
  collected?: "from-api" | "from-node" | "by-product";
  /** In the order of their lines. */
  passages: Passage[];
  objects: KubeObject[];
  listings: Listing[];
  syntaxFaults: SyntaxFault[];
  /** The latest full date that the source states: the moment at which expiry is judged. */
  time?: Moment;
};

export type Evidence = {
  sources: Source[];
  /** What was repaired, skipped or not understood. */
  notices: string[];
  /** Each file that was skipped or read only in part, with the reason. A case that has one is never called healthy. */
  unread?: string[];
  /** Why nothing was read. */
  refused?: string;
  /** It was refused as an empty archive, so leaving it out hides nothing. */
  holdsNothing?: true;
};
