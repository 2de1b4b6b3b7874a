// From the command line to a list of cases.
import { parseArgs } from "node:util";
import {
  baselineOf,
  CHOICES,
  casesOfSuite,
  combinations,
  completeCase,
  FIELDS,
  idOf,
  SUITES,
} from "./cases.js";
import { casesOfTargets } from "./targets.js";

const NUMERIC = ["cards", "sigma"];
const choicesOf = (field) => [...(NUMERIC.includes(field) ? ["a whole number"] : []), ...CHOICES[field]];
const SUITE_NAMES = ["all", "targets", ...Object.keys(SUITES)];

function wholeNumber(name, text, allowed = ["a whole number"]) {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(`--${name} is "${text}". It takes: ${allowed.join(", ")}`);
}

function parseList(name, text, choices, allowed = choices) {
  return text.split(",").map((word) => {
    const value = word.trim().toLowerCase();
    if (choices.includes(value)) return value;
    if (name === "sigma" && /^\d*\.\d+$/.test(value)) return Number(value);
    if (NUMERIC.includes(name)) return wholeNumber(name, value, allowed);
    throw new Error(`--${name} is "${value}". It takes: ${allowed.join(", ")}`);
  });
}

export function parseOptions() {
  const names = [...FIELDS, "suite", "samples", "limit"];
  const { values } = parseArgs({
    options: Object.fromEntries(names.map((name) => [name, { type: "string" }])),
  });
  const filters = FIELDS.filter((field) => field in values).map((field) => [
    field,
    parseList(field, values[field], CHOICES[field], choicesOf(field)),
  ]);
  return {
    filters,
    suites: values.suite && parseList("suite", values.suite, SUITE_NAMES),
    samples: Math.max(1, wholeNumber("samples", values.samples ?? "3")),
    limit: wholeNumber("limit", values.limit ?? "30"),
  };
}

/** Filters narrow the named suites. With no suite they describe the cases, and with neither the targets run. */
export function selectCases({ filters, suites }, device) {
  const usual = completeCase(device, {});
  const expand = (name) => {
    if (name === "all") return SUITE_NAMES.slice(1).flatMap(expand);
    return name === "targets" ? casesOfTargets(device) : casesOfSuite(name);
  };
  const listed =
    suites?.flatMap(expand) ??
    (filters.length ? combinations(Object.fromEntries(filters)) : expand("targets"));
  const cases = listed
    .filter((one) => filters.every(([field, values]) => values.includes(one[field] ?? usual[field])))
    .map((one) => completeCase(device, one))
    .flatMap((one) => (one.activity === "play" ? [baselineOf(one), one] : [one]));
  if (!cases.length) throw new Error("no case of these suites matches the filters");
  // Changing the size starts another browser.
  const distinct = [...new Map(cases.map((one) => [idOf(one), one])).values()];
  return distinct.sort(
    (a, b) => (b.size === usual.size) - (a.size === usual.size) || a.size.localeCompare(b.size),
  );
}
