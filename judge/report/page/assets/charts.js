// The class in figures.
import { TO_CLASS, link } from "./address.js";
import { counted, element, fold, quiet, rounded, section } from "./dom.js";

/** @typedef {import("./types.js").Page} Page */

/** @param {Page} page */
const scoresOf = (page) =>
  [...page.students.values()].flatMap(({ score }) => (score === null ? [] : [score])).sort((a, b) => a - b);

/** @type {(label: import("./dom.js").Child, share: number, value: string) => HTMLElement} */
function bar(label, share, value) {
  const filled = element("div");
  filled.style.width = `${100 * share}%`;
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, label),
    element("td", { class: "track" }, filled),
    element("td", { class: "number" }, value),
  );
}

/** @param {Page} page */
export function drawTiles(page) {
  const tile = (/** @type {string} */ label, /** @type {number} */ value, isUrgent = false) =>
    element("div", { class: isUrgent && "caution" }, element("dt", {}, label), element("dd", {}, rounded(value)));
  const statuses = Object.entries({
    graded: "graded",
    missing: "missing",
    "needs-review": "need review",
    error: "judge errors",
  });
  const scores = scoresOf(page);
  return element(
    "dl",
    { class: "tiles" },
    statuses.map(([status, label], index) => {
      const count = [...page.students.values()].filter((student) => student.status === status).length;
      return tile(label, count, index > 1 && count > 0);
    }),
    scores.length > 0 && [
      tile(`mean of ${rounded(page.overview.max_score)}`, scores.reduce((a, b) => a + b) / scores.length),
      tile("median", (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2),
    ],
  );
}

/** @param {Page} page */
export function drawSpread(page) {
  const BANDS = 10;
  const most = page.overview.max_score;
  const counts = Array(BANDS + 1).fill(0);
  for (const score of most > 0 ? scoresOf(page) : []) {
    ++counts[Math.min(BANDS, Math.floor((score / most) * BANDS + 1e-9))];
  }
  const edge = (/** @type {number} */ band) => rounded((most * band) / BANDS);
  const bars = counts.map((count, band) =>
    bar(
      band === BANDS ? edge(band) : `${edge(band)} to <${edge(band + 1)}`,
      count / Math.max(1, ...counts),
      String(count),
    ),
  );
  const chart = counts.some(Boolean)
    ? element("table", { class: "bars" }, bars.reverse())
    : quiet("There are no grades yet.");
  return section("spread", "Distribution of grades", chart);
}

/** @type {(problem: import("./types.js").Problem, index: number, title: string) => HTMLElement} */
export function drawPassRates(problem, index, title) {
  const IN_SIGHT = 10;
  const tests = problem.tests.map((test, place) => ({ ...test, number: place + 1 }));
  const table = (/** @type {typeof tests} */ chosen) =>
    element(
      "table",
      { class: "bars" },
      chosen.map((test) => {
        const share = test.passed / Math.max(1, problem.ran);
        const label = link(
          { ...TO_CLASS, problem: problem.id, test: test.name },
          `${test.number}. ${test.title || test.name}`,
        );
        return bar(label, share, `${Math.floor(100 * share + 1e-9)}%`);
      }),
    );
  const hasMany = tests.length > IN_SIGHT;
  return section(
    `tests-${index}`,
    title,
    table(hasMany ? [...tests].sort((a, b) => a.passed - b.passed).slice(0, IN_SIGHT) : tests),
    quiet(
      hasMany && "The hardest tests. ",
      `Out of the ${counted(problem.ran, "student")} whose program compiles. Open a test to see its wrong outputs.`,
    ),
    hasMany && fold(`tests ${problem.id}`, `All ${tests.length} tests`, () => table(tests)),
  );
}
