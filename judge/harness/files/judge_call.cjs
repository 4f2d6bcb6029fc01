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
 * After a statement at the top level has failed: runs the file again, and goes on after each one that does.
 * @type {(source: string, filename: string) => (code: string) => any} The result evaluates code among its names.
 */
function runPastFailures(source, filename) {
  let guarded = "";
  let statement = "";
  for (const part of source.replace(/^#!/, "//").split(/^(?=(?:const|let|var|class|function|async function|module\.exports)\b)/m)) {
    statement += part;
    try {
      new vm.Script(statement);
    } catch (incomplete) {
      continue;
    }
    // These names must outlive the block.
    guarded += `try { ${statement.replace(/^(const|let)\b/, "var").replace(/^class\s+([\w$]+)/, "var $1 = $&").replace(/^async function\s+([\w$]+)/, "var $1 = $&")}} catch (skipped) {}`;
    statement = "";
  }
  return vm.runInThisContext(`(function () { ${guarded}\n; return (judgeCode) => eval(judgeCode); })()`, filename);
}

/**
 * Runs the student's file with no input and no output, and finds its names whether it exports them or not.
 * @type {(file: string) => Promise<(code: string) => any>} The result evaluates code among those names.
 */
async function load(file) {
  const own = { exports: {} };
  const { write } = process.stdout;
  const { readFileSync } = fs;
  /** @type {(code: string) => any} */
  let evaluate = vm.runInThisContext;
  let skipped = "";
  record("loading");
  process.stdout.write = () => true;
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
  /** @type {(name: string | number, options: unknown) => unknown} */
  fs.readFileSync = (name, options) => readFileSync(name === 0 || name === "/dev/stdin" ? "/dev/null" : name, options);
  Object.assign(globalThis, { module: own, exports: own.exports, __filename: file, __dirname: path.dirname(file) });
  Object.assign(globalThis, { require: require("module").createRequire(file) });
  const source = readFileSync(file, "utf8");
  try {
    // An await at the top level may wait for input that never comes.
    if (file.endsWith(".mjs")) own.exports = await Promise.race([import(file), new Promise((go) => process.once("beforeExit", go))]);
    else vm.runInThisContext(source, { filename: file, displayErrors: false });
  } catch (error) {
    skipped = `Some code outside the functions of ${file} was skipped, because it failed (${error}).\n`;
    if (!file.endsWith(".mjs")) evaluate = runPastFailures(source + "\n", file);
  }
  Object.assign(process.stdout, { write });
  Object.assign(process, { exit });
  Object.assign(fs, { readFileSync });
  const exported = /** @type {any} */ (Object(own.exports));
  const main = exported.default || exported;
  const names = { [path.parse(file).name]: main, [main.name || "default"]: main, ...exported };
  for (const [name, value] of Object.entries(names)) {
    if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
  }
  record("loaded", "", skipped);
  return Object(globalThis).judgeEvaluate || evaluate;
}

/** @type {(file: string, setup: string, call: string) => Promise<void>} */
async function makeCall(file, setup, call) {
  const evaluate = await load(path.join(__dirname, "..", file));
  let outcome = "cannot-call";
  try {
    const test = evaluate(`async (judgeReady) => { ${setup}\n; judgeReady(); return (${call}\n); }\n//# sourceURL=judge-call`);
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
