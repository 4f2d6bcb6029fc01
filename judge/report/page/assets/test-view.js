// One test: what the class printed instead of the answer.
import { TO_CLASS, link } from "./address.js";
import { counted, element, fill, later, quiet, some } from "./dom.js";
import { exampleOf, nameOfTest } from "./failure.js";
import { studentLinks } from "./roster.js";

/** @type {(page: import("./types.js").Page, id: string, name: string) => import("./types.js").View} */
export function testView(page, id, name) {
  const root = element("div", { id: "test" });

  function update() {
    const index = page.overview.problems.findIndex((each) => each.id === id);
    const problem = page.overview.problems[index];
    const test = problem?.tests.findIndex((each) => each.name === name) ?? -1;
    if (test < 0) {
      fill(root, element("p", {}, `There is no test called '${name}'.`), link(TO_CLASS, "← Class"));
      return;
    }
    const draw = (/** @type {import("./types.js").WrongOutput} */ { verdict, students }, /** @type {number} */ place) =>
      element(
        "article",
        {},
        element("h2", {}, `${counted(students.length, "student")}: ${verdict}`),
        exampleOf(page, students[0], index, test),
        studentLinks(page, `${id} ${name} ${place}`, students, { problem: id, test: name }),
      );
    fill(
      root,
      element(
        "header",
        {},
        element("h1", { tabindex: "-1" }, nameOfTest(problem, test)),
        element("nav", {}, link(TO_CLASS, "← Class")),
      ),
      quiet(
        `${problem.name}, ${name}. `,
        `Of the ${counted(problem.ran, "student")} whose program compiles, ${problem.tests[test].passed} passed. `,
        "The others are grouped by their output.",
      ),
      later(page.wrongOutputs(index, test), (groups) => some(`${id} ${name}`, groups, 10, draw)),
    );
  }

  update();
  return { element: root, update };
}
