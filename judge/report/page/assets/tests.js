// How one student's program did on the tests of one problem.
import { TO_CLASS, address, link } from "./address.js";
import { counted, element, fold, quiet, some } from "./dom.js";
import { drawFailure, inRanges, nameOfTest } from "./failure.js";

/** @param {import("./types.js").Work["groups"]} groups */
function drawGroups(groups) {
  const head = ["Group", "Passed", "Points"].map((title) => element("th", { scope: "col" }, title));
  const rows = groups.map(({ name, passed, points, rule }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name || "all", quiet(rule)),
      element("td", {}, passed),
      element("td", {}, points),
    ),
  );
  return element(
    "table",
    { class: "groups" },
    element("thead", {}, element("tr", {}, head)),
    element("tbody", {}, rows),
  );
}

/** @type {(id: string, problem: import("./types.js").Problem, work: import("./types.js").Work) => HTMLElement} */
export function drawTests(id, problem, work) {
  const asked = address();
  const isAsked = (/** @type {{test: number}} */ { test }) =>
    asked.problem === problem.id && asked.test === problem.tests[test].name;
  const failures = [...work.failures.filter(isAsked), ...work.failures.filter((failure) => !isAsked(failure))];
  const key = `${id} ${problem.id} ${asked.test}`;
  const drawOne = (/** @type {typeof failures[0]} */ failure, /** @type {number} */ index) => {
    const { name, title } = problem.tests[failure.test];
    return fold(
      `${key} ${name}`,
      [nameOfTest(problem, failure.test), " ", element("span", { class: "badge bad" }, failure.verdict)],
      () => [
        drawFailure(failure),
        quiet(
          title && `${name} · `,
          link({ ...TO_CLASS, problem: problem.id, test: name }, "Who else fails this test?"),
        ),
      ],
      index === 0,
    );
  };
  return element(
    "div",
    { class: "tests" },
    element("p", {}, element("strong", {}, work.summary)),
    work.message && element("pre", {}, work.message),
    work.trouble && work.trouble !== work.message && element("pre", {}, work.trouble),
    work.groups.length > 0 && drawGroups(work.groups),
    work.skipped.map(({ why, tests }) =>
      element("p", { class: "skipped" }, `${counted(tests.length, "test")} (${inRanges(tests)}). ${why}`),
    ),
    element("div", { class: "failures" }, some(`${key} more`, failures, 8, drawOne)),
    failures.length > 0 &&
      quiet(
        "A long input is cut after 8 lines, an output 2 lines around its first difference, and a line after 200 bytes.",
      ),
    work.judged_as && quiet(`Judged as ${work.judged_as}.`),
  );
}
