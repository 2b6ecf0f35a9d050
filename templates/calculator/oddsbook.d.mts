/**
 * Works out the tables of a scenario, which is YAML or an object with the same keys.
 *
 * It never throws: bad input gives `{faults}`. The work is done on the calling thread.
 */
export function tables(scenario: Input, options?: Options): Promise<Result>;

/** A file's text, its bytes in UTF-8, or an object with the keys that its YAML would have. */
export type Input = string | Uint8Array | ArrayBuffer | object;

export interface Options {
  /** The language of titles, labels and notes: `en`, which is the default, `de`, or another of the site's. */
  language?: string;
  /** The rulesets, maps and other files that the scenario names, by those names. */
  files?: Record<string, Input> | Map<string, Input>;
}

export type Result = Tables | Failure;

/** This is what `oddsbook table --format json` prints. */
export interface Tables {
  format: 1;
  title: string;
  tables: Table[];
  /** The warnings and notes on the scenario, if there are any. */
  remarks?: Message[];
  faults?: undefined;
}

export interface Failure {
  /** All that is wrong with the input, in its order. There is at least one. */
  faults: Message[];
  tables?: undefined;
}

export interface Table {
  id: string;
  kind: string;
  title: string;
  /** The sentences that a page prints with it: its rules, what is sampled, what was only searched for. */
  notes: string[];
  rows: Heading[];
  columns: Heading[];
  /** The figures by row and then by column. An empty cell is `null`. */
  cells: (Cell | null)[][];
}

export interface Heading {
  /** This is the same in every language. */
  key: string;
  label: string;
}

export interface Cell {
  /** A chance from 0 to 1, or a quantity in its own unit. */
  value: number;
  /** What a page prints, without a percent sign. */
  text: string;
  /** The reduced fraction, if the scenario says `exact: true`. */
  exact?: string;
  /** The 95 % half-width of a sampled figure. */
  margin?: number;
  sampled?: true;
}

export interface Message {
  severity: "error" | "warning" | "note";
  /** What is wrong. */
  cause: string;
  /** What to do about it. */
  help: string | null;
  /** This is `scenario`, one of the `files`, or empty. */
  file: string;
  /** Lines and columns count from 1. For an object, they are those of `JSON.stringify(object, null, 2)`. */
  position: { line: number; column: number; length: number } | null;
}
