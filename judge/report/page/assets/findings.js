// The sections on what the students have in common, and on what needs the teacher.
import { TO_CLASS, link } from "./address.js";
import { counted, element, fold, quiet, section, some } from "./dom.js";
import { drawFailure, exampleOf, inRanges } from "./failure.js";
import { nameOf, studentLinks } from "./roster.js";

/** @typedef {import("./types.js").Page} Page */

/** @param {Page} page */
export function drawAttention(page) {
  const draw = (/** @type {import("./types.js").Attention} */ attention) => {
    const { title, cases, step, tests } = attention;
    const problem = page.overview.problems[attention.problem];
    const toTest = (/** @type {number} */ test) =>
      link({ ...TO_CLASS, problem: problem.id, test: problem.tests[test].name }, `Test ${test + 1}`);
    return element(
      "article",
      { class: attention.urgent ? "attention urgent" : "attention" },
      element("h3", {}, title),
      some(title + step, cases, 8, ({ cause, students }) =>
        element(
          "div",
          { class: "case" },
          studentLinks(page, title + cause, students),
          cause && element("div", {}, cause),
        ),
      ),
      tests.length > 0 && element("div", { class: "links" }, some(`${title} tests`, tests, 12, toTest)),
      step && quiet(step),
      page.editor?.attentionTools(attention),
    );
  };
  const { attention } = page.overview;
  return section(
    "attention",
    "Needs your attention",
    some("attention", attention, 12, draw),
    attention.length === 0 && quiet("Nothing. Every submission has a grade."),
  );
}

/** @param {Page} page */
export function drawMoved(page) {
  const { moved } = page.overview;
  return (
    moved &&
    section(
      "moved",
      "Changed by the last grading",
      some("moved", moved, 10, ({ id, name, text }) =>
        element(
          "div",
          {},
          page.students.has(id) ? link({ ...TO_CLASS, student: id }, nameOf(page, id)) : `${name} (${id})`,
          `: ${text}`,
        ),
      ),
      moved.length === 0 && quiet("No grade has changed."),
    )
  );
}

/** @type {(page: Page, index: number, title: string) => HTMLElement} */
export function drawMistakes(page, index, title) {
  const { mistakes } = page.overview.problems[index];
  const draw = (/** @type {import("./types.js").Mistake} */ mistake, /** @type {number} */ place) => {
    const { key, students, tests } = mistake;
    const where = tests.length > 0 ? `, who shows it on ${tests.length > 1 ? "tests" : "test"} ${inRanges(tests)}` : "";
    return element(
      "article",
      {},
      element("h3", {}, `${counted(students.length, "student")}: ${mistake.title}`),
      studentLinks(page, `${key} students`, students, { mistake: key }),
      fold(
        key,
        `Example from ${nameOf(page, students[0])}${where}`,
        () => exampleOf(page, students[0], index, tests[0]),
        place < 3,
      ),
      page.editor?.mistakeTools(mistake),
    );
  };
  return section(
    `mistakes-${index}`,
    title,
    some(title, mistakes, 5, draw),
    quiet(
      mistakes.length > 0
        ? "The most common comes first. A student can be in several groups."
        : "No two submissions fail in the same way.",
    ),
  );
}

/** @type {(page: Page, index: number, title: string) => HTMLElement} */
export function drawIdentical(page, index, title) {
  const { identical } = page.overview.problems[index];
  return section(
    `identical-${index}`,
    title,
    some(title, identical, 8, (students) => element("article", {}, studentLinks(page, title + students[0], students))),
    quiet(
      identical.length > 0
        ? "The code is the same, except for comments, spacing and file names. " +
            "That alone proves nothing: a short exercise has few solutions."
        : "No two submissions have the same code.",
    ),
  );
}

/** @type {(page: Page, audit: import("./types.js").Audit, title: string) => HTMLElement} */
export function drawAudit(page, audit, title) {
  return section(
    `audit-${audit.problem}`,
    title,
    element("p", {}, audit.summary),
    audit.errors.map((error) => element("pre", {}, error)),
    some(title, audit.inputs, 5, ({ file, failure, students }) =>
      element(
        "article",
        {},
        element("h3", {}, `${file} catches ${counted(students.length, "student")}`),
        drawFailure(failure),
        studentLinks(page, file, students),
      ),
    ),
  );
}
