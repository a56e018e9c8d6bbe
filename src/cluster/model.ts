import type { Context, KubeObject, Listing, Moment, Passage, Place, Source, Subject } from "../evidence/model.ts";

/** `suspended` is at rest on purpose: paused, scaled to zero, or failed and since replaced. */
export type HealthState = "healthy" | "progressing" | "degraded" | "suspended" | "unknown";

export type Health = {
  state: HealthState;
  reason?: string;
  at?: Place[];
  /** It says that it is not ready, and names no failure. */
  isVague?: boolean;
};

/** What one container or unit wrote, or a stretch of log whose writer is not known. */
export type Log = {
  source: string;
  owner?: Resource;
  container?: string;
  /** Of a run that has ended, as `kubectl logs --previous` prints. */
  isPrevious: boolean;
  /** Folded: one for each pattern. */
  passages: Passage[];
  /** The lines of its source on which someone's words set one excerpt apart from the next. */
  breaks: readonly number[];
};

export type Resource = Subject & {
  /** Unique within its cluster. */
  id: string;
  /** All that its current forms show, as one object. Undefined where the resource is only named, as an owner or in an event. */
  object?: KubeObject;
  /** Earlier copies that the current one supersedes. */
  revisions: KubeObject[];
  events: Passage[];
  logs: Log[];
  health: Health;
};

export type RelationType = "owns" | "selects" | "runs-on" | "mounts" | "refers-to" | "routes-to" | "calls";

/** `at` is the line that proves it. One that is inferred from a name has none. */
export type Relation = { type: RelationType; from: Resource; to: Resource; at?: Place };

/** Milliseconds since the epoch. `slack` is how far either end may be off, for want of a zone or by rounding. */
export type TimeSpan = { first: number; last: number; slack: number };

export type Clock = {
  /** The time of the capture: the latest that the evidence shows. */
  now: number;
  /** False where the evidence states no time, and `now` is today. */
  isStated: boolean;
  /** Something in the evidence keeps time: a log, an event or a node's heartbeat. Otherwise `now` is only the last change. */
  isRunning: boolean;
  /** It is the time at which the collect script read the cluster, however little that holds. */
  isOfCollection: boolean;
  /** A moment on this clock. One without a year gets the year that puts it last before `now`. */
  place: (moment: Moment) => number;
  spanOf: (passage: Pick<Passage, "first" | "last" | "ageSeconds">) => TimeSpan | undefined;
};

/** One cluster as the evidence shows it. Lookups are indexed, so that no query compares every object with every other. */
export type ClusterModel = {
  /** The context that commands name, where the case has several. */
  name?: string;
  sources: readonly Source[];
  clock: Clock;
  /** A dump, a bundle or the like: state and logs of many resources, gathered without regard to what is wrong. */
  isCapture: boolean;
  logs: readonly Log[];

  /** The resources of these kinds, or all. */
  resources: (...kinds: string[]) => readonly Resource[];
  /** A namespace that either side leaves unstated matches any. */
  resource: (subject: Subject) => Resource | undefined;
  resourceOf: (object: KubeObject) => Resource | undefined;
  logOf: (passage: Passage) => Log | undefined;
  relationsFrom: (resource: Resource, ...types: RelationType[]) => readonly Relation[];
  relationsTo: (resource: Resource, ...types: RelationType[]) => readonly Relation[];
  /** The top of a resource's chain of owners that make pods: the Deployment of a pod. Itself where it has none. */
  workloadOf: (resource: Resource) => Resource;
  /** The pods that a workload owns, a Service selects or a node runs. */
  podsOf: (resource: Resource) => readonly Resource[];

  /** The current objects of these kinds: one for each resource that a server showed, and each manifest that someone wrote. */
  all: (...kinds: string[]) => readonly KubeObject[];
  find: (kind: string, name: string, namespace?: string) => KubeObject | undefined;
  /** The listing that proves an object absent. An object that was merely not pasted has none. */
  absence: (kind: string, name: string, namespace?: string) => Listing | undefined;
  /** A source's context, filled in from the other sources where they agree. */
  contextOf: (source: string) => Context;
  /** A source's own time in milliseconds, or the clock's where it states none. */
  timeOf: (source: string) => number;
};
