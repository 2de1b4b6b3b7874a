// Writes and reads the records of schema/records.json, from which CMake generates the C++ side.
// A record is a run of doubles, with its fields in alphabetical order. Zeros fill up a short list.

import records from "../../schema/records.json";
import type { Rect } from "../dom/rect";
import { PRESETS } from "../look/schema";
import type { CoreModule } from "./module";

type Records = typeof records;
/** A count of numbers, or the name of another record. */
type Shape = number | string;
type Values = Record<string, unknown>;

type Input<Name extends keyof Records> = {
  readonly [Field in keyof Records[Name]]: Records[Name][Field] extends number
    ? number | boolean | readonly number[]
    : object;
};
/** The records that the core writes hold only single numbers and rectangles. */
type Output<Name extends keyof Records> = {
  [Field in keyof Records[Name]]: Records[Name][Field] extends number ? number : Rect;
};

const look = Object.entries(PRESETS.plain).map(([name, value]) => [name, [value].flat().length]);
const FIELDS: Record<string, [field: string, shape: Shape][]> = Object.fromEntries(
  Object.entries({ ...records, look: Object.fromEntries(look) }).map(([name, fields]) => [
    name,
    Object.entries<Shape>(fields).sort(([a], [b]) => (a < b ? -1 : 1)),
  ]),
);

/** Writes or reads records one after another. */
export class RecordCursor {
  readonly #numbers: Float64Array;
  #next = 0;

  constructor(numbers: Float64Array) {
    this.#numbers = numbers;
  }

  get done(): boolean {
    return this.#next >= this.#numbers.length;
  }

  write<Name extends keyof Records>(name: Name, values: Input<Name>): void {
    this.#write(name, values);
  }

  read<Name extends keyof Records>(name: Name): Output<Name> {
    return this.#read(name) as Output<Name>;
  }

  #write(name: string, values: Values): void {
    for (const [field, shape] of FIELDS[name]) {
      const value = values[field];
      if (typeof shape === "string") this.#write(shape, value as Values);
      else if (shape === 1) this.#numbers[this.#next++] = Number(value);
      else for (let i = 0; i < shape; i++) this.#numbers[this.#next++] = (value as number[])[i] ?? 0;
    }
  }

  #read(name: string): Values {
    const values: Values = {};
    for (const [field, shape] of FIELDS[name]) {
      values[field] = typeof shape === "string" ? this.#read(shape) : this.#numbers[this.#next++];
    }
    return values;
  }
}

/** The start of the buffer that carries records in and out. It dies when memory grows, so keep none. */
export function buffer(module: CoreModule): RecordCursor {
  const address = module._fp_numbers();
  return new RecordCursor(new Float64Array(module.HEAPU8.buffer, address));
}
