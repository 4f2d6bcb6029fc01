// Exits with 42 if the input is exactly as the statement says, and else with 43.
/** @type {(condition: boolean, expectation: string) => void} */
function check(condition, expectation) {
  if (!condition) {
    console.error(`expected ${expectation}`);
    process.exit(43);
  }
}

/** @type {(word: string, least: number, most: number) => number} */
function number(word, least, most) {
  const fits = /^(0|-?[1-9][0-9]*)$/.test(word) && least <= Number(word) && Number(word) <= most;
  check(fits, `a number from ${least} to ${most}, not '${word}'`);
  return Number(word);
}

/** @type {string[]} */
const lines = require("fs").readFileSync(0, "utf8").split("\n");
check(lines.length === 3 && lines[2] === "", "two lines");
const numbers = lines[1].split(" ").map((word) => number(word, -1000, 1000));
check(number(lines[0], 1, 1000) === numbers.length, "as many numbers as the count says");
process.exit(42);
