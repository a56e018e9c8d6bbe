import type { Content } from "../evidence/content.ts";
import { mayBeDump } from "../evidence/documents/dump.ts";
import type { NamedText } from "../evidence/intake/model.ts";
import type { Budget } from "../evidence/limits.ts";
import type { Readers } from "../evidence/read.ts";
import { allOf } from "../evidence/typed-arrays.ts";
import type { Knowledge } from "../knowledge/model.ts";
import { adopt, prepare, type Prepared, type ThreadTask } from "./prepared.ts";

const MB = 1024 * 1024;
/** Each has a heap of its own, and a bundle must fit in 1.5 GB. */
const MOST_THREADS = 3;
/** A thread takes a fifth of a second to start, which less than this does not repay. */
const WORTH_THREADS = 3 * MB;
/** A thread gets a copy of its file. */
const LARGEST_HANDED_OVER = 32 * MB;
/** Enough to keep a thread busy while this one reads a large file. */
const MOST_WAITING = 12 * MB;
/** What reading a file costs beside its bytes. */
const COST_OF_A_FILE = 4000;

type Thread = { post: (task: ThreadTask, moved: ArrayBuffer[]) => void; end: () => void };

/** The threads of Node or of a browser. A thread answers each task with what `taskReader` makes of it. */
export type ThreadHost = {
  cores: number;
  start: (onAnswer: (prepared: Prepared) => void, onFailure: () => void) => Thread;
  /** Settles once the messages that have come are taken in. */
  nextTurn: () => Promise<unknown>;
};

const costOf = ({ content }: NamedText): number => content.length + COST_OF_A_FILE;

/** Reads texts on another thread, in order. */
class ReaderThread {
  /** The cost of what it has been given and has not answered. */
  waiting = 0;
  private readonly tasks: { cost: number; settle: (prepared?: Prepared) => void }[] = [];
  readonly thread: Thread;

  /** The thread keeps the knowledge that its first task brings. */
  constructor(
    host: ThreadHost,
    private knowledge: Knowledge | undefined,
  ) {
    this.thread = host.start(
      (prepared) => this.settle(prepared),
      () => {
        while (this.tasks.length > 0) this.settle();
        this.waiting = Infinity;
      },
    );
  }

  private settle(prepared?: Prepared): void {
    const task = this.tasks.shift();
    this.waiting -= task?.cost ?? 0;
    task?.settle(prepared);
  }

  /** Gives nothing if the thread fails. */
  read(text: NamedText, room: Budget): Promise<Prepared | undefined> {
    // A view would take all of its buffer along.
    const content = typeof text.content === "string" ? text.content : new Uint8Array(allOf(text.content));
    const task = { text: { name: text.name, content }, room, knowledge: this.knowledge };
    this.thread.post(task, typeof content === "string" ? [] : [content.buffer]);
    this.knowledge = undefined;
    this.waiting += costOf(text);
    return new Promise((settle) => this.tasks.push({ cost: costOf(text), settle }));
  }
}

/** Shares the texts of a large case between this thread and one for each other core. */
export class ReaderPool implements Readers {
  private threads: ReaderThread[] = [];
  private seen = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly knowledge: Knowledge,
    private readonly host: ThreadHost,
  ) {}

  private threadFor(text: NamedText): ReaderThread | undefined {
    if (this.seen < WORTH_THREADS || text.content.length > LARGEST_HANDED_OVER) return undefined;
    if (this.threads.length === 0) {
      const length = Math.min(MOST_THREADS, this.host.cores - 1);
      this.threads = Array.from({ length }, () => new ReaderThread(this.host, this.knowledge));
    }
    const [idlest] = this.threads.toSorted((a, b) => a.waiting - b.waiting);
    // Receiving a dump's objects takes a third as long as parsing them, so only a thread that would idle gets one.
    const most = Math.min(MOST_WAITING, this.seen / 4) / (mayBeDump(text.content) ? 16 : 1);
    return idlest && idlest.waiting < most ? idlest : undefined;
  }

  /** Answers in the order in which it was asked, so that a limit falls on the same file on any machine. */
  read(text: NamedText, room: Budget): Promise<Content> {
    const readHere = (): Prepared => prepare(text, room, this.knowledge);
    const prepared = this.threadFor(text)?.read(text, room) ?? readHere();
    this.seen += costOf(text);
    const content = this.last.then(async () => adopt((await prepared) ?? readHere(), this.knowledge));
    this.last = content;
    return content;
  }

  async catchUp(): Promise<void> {
    if (this.threads.some(({ waiting }) => waiting > 0 && waiting < Infinity)) await this.host.nextTurn();
  }

  /** Ends its threads once they have answered. It may be used again. */
  end(): void {
    const threads = this.threads.splice(0);
    this.seen = 0;
    void this.last.finally(() => threads.forEach(({ thread }) => thread.end()));
  }
}
