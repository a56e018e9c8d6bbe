import type { Picture, Recognised } from "./pictures/model.ts";

/** A `Uint8Array`, or a file that is read piece by piece and so need not fit in memory. */
export type Bytes = {
  readonly length: number;
  subarray: (from: number, to: number) => Uint8Array;
  /** Fills `target`, or throws. A log that has this is folded without ever being in memory whole. */
  readInto?: (target: Uint8Array, from: number) => void;
};

/** Bytes are left undecoded, because a large log is never needed as one string. Past the intake, they are UTF-8. */
export type NamedText = { name: string; content: string | Bytes };

/** A paste or file in any form, or one that could not be got at. Its name is a label: it never decides the form. */
export type Attachment = NamedText | Unread;

/** One text out of an attachment. Within an archive or mail, it is named `bundle.tgz/path/in/it`. */
export type TextFile = NamedText & {
  /** It came out of xz, a mail or the like, so `filesOf` cannot give it again. */
  neededWaiting?: boolean;
  /** How the text was got, where it is not the file's own. */
  notice?: string;
  picture?: Picture;
};

/** A file that was not read, or not all of it. The reason follows the name: "is cut short". */
export type Unread = { name: string; unread: string };

export type IntakeItem = TextFile | Unread;

/** What a document holds: its own text, which has no `path`, and the files attached to it. */
export type Part =
  | (Omit<TextFile, "name"> & {
      path?: string;
      /** It is to be read as it stands, and not looked into for a further form. */
      isFinal?: boolean;
    })
  | { path?: string; unread: string };

/** The page, the CLI or the library's caller, for the time of one reading. */
export type Host = {
  report?: (progress: string) => void;
  /** The text of a picture as the user has corrected it, which spares recognising it again. */
  recognisedBefore?: (picture: Uint8Array) => Recognised | undefined;
};

/**
 * Turns one form of document into its parts. It gives nothing if, on a closer look, a text is not of its form,
 * and throws a `Refusal` or its library's error if the document is damaged.
 */
export type Opener = (bytes: Bytes, host?: Host) => Part[] | undefined | Promise<Part[] | undefined>;
