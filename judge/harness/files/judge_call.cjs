// Makes one call, and writes the records that harness/records.hpp describes. The arguments are the student's file,
// the setup and the call.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const deepest = 64;
const mostItems = 1000000;
const results = path.resolve(".judge-result");
const exit = process.exit;

/** @type {(tag: string, text?: string) => string} */
const field = (tag, text = "") => `${tag}${Buffer.byteLength(text)}:${text}`;

/** @type {(value: any, out: string[], depth: number) => boolean} Returns false for a value that is too large. */
function encode(value, out, depth) {
  if (depth > deepest || out.length > mostItems) return false;
  if (value === null || value === undefined) {
    out.push(field("z"));
  } else if (typeof value === "number" || typeof value === "bigint") {
    out.push(field("n", String(Number.isInteger(value) ? BigInt(value) : value)));
  } else if (typeof value === "boolean" || typeof value === "string") {
    out.push(field(typeof value === "string" ? "s" : "b", String(value)));
  } else if (typeof value !== "object" || value instanceof Date || value instanceof Error) {
    out.push(field("o", value.constructor.name));
  } else {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const isSet = value instanceof Set;
    out.push(field(isList ? "l" : isSet ? "u" : "m"));
    const items = isList || isSet ? value : [...(value instanceof Map ? value : Object.entries(value))].flat();
    for (const item of /** @type {Iterable<unknown>} */ (items)) {
      if (!encode(item, out, depth + 1)) return false;
    }
    out.push(field("e"));
  }
  return true;
}

/** @type {(kind: string, message?: string, trace?: string, value?: unknown) => void} */
function record(kind, message = "", trace = "", value = null) {
  const out = [kind, "", message, trace].map((text) => field("s", text));
  if (encode(value, out, 0)) fs.appendFileSync(results, out.join(""));
  else record("too-large");
}

/**
 * Runs the student's file with no output, and makes its names global, whether it exports them or not.
 * @param {string} file
 */
async function load(file) {
  const own = { exports: {} };
  const write = process.stdout.write;
  let skipped = "";
  record("loading");
  process.stdout.write = () => true;
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
  Object.assign(globalThis, { module: own, exports: own.exports, __filename: file, __dirname: path.dirname(file) });
  Object.assign(globalThis, { require: require("module").createRequire(file) });
  try {
    if (file.endsWith(".mjs")) own.exports = await import(file);
    else vm.runInThisContext(fs.readFileSync(file, "utf8"), { filename: file, displayErrors: false });
  } catch (error) {
    skipped = `The code outside the functions of ${file} stopped early (${error}).\n`;
  }
  Object.assign(process.stdout, { write });
  Object.assign(process, { exit });
  const exported = /** @type {any} */ (own.exports);
  const main = exported.default || exported;
  const names = { [path.parse(file).name]: main, [main.name || "default"]: main, ...exported };
  for (const [name, value] of Object.entries(names)) {
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
  }
  record("loaded", "", skipped);
}

/** @type {(file: string, setup: string, call: string) => Promise<void>} */
async function makeCall(file, setup, call) {
  await load(path.join(__dirname, "..", file));
  let outcome = "cannot-call";
  try {
    const test = vm.runInThisContext(`async (judgeReady) => { ${setup}\n; judgeReady(); return (${call}\n); }`, "judge-call");
    outcome = "setup-failed";
    record("returned", "", "", await test(() => (outcome = "raised")));
  } catch (/** @type {any} */ error) {
    const names = [];
    for (let kind = Object(error); (kind = Object.getPrototypeOf(kind)); ) names.push(kind.constructor.name);
    const trace = String(Object(error).stack || error);
    const isInCall = String(/^ {4}at .*/m.exec(trace)).includes("judge-call");
    const isMissing = isInCall && /^ReferenceError|is not a (function|constructor)/.test(String(error));
    const ownFrames = trace.split("\n").filter((line) => !/^ {4}at .*(judge[-_]call|node:)/.test(line));
    record(isMissing ? "cannot-call" : outcome, String(error).slice(0, 4000), ownFrames.join("\n").slice(0, 8000), names);
  }
  exit(0); // The student's own program may still be waiting for input.
}

makeCall(process.argv[2], process.argv[3], process.argv[4]);
