// One student: the source beside the failures, and the grade.
import { TO_CLASS, address, go, link } from "./address.js";
import { button, counted, element, fill, quiet, rounded } from "./dom.js";
import { badge, listed, nameOf } from "./roster.js";
import { drawRemark, sourceView } from "./source.js";
import { drawTests } from "./tests.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Student} Student */

/** It stays as it was when the first student was opened, since marking someone can take them out of the search. */
let order = { key: "", title: "", ids: /** @type {string[]} */ ([]) };

export function forgetOrder() {
  order.key = "";
}

/** @param {Page} page */
function chooseOrder(page) {
  const { student, mistake, sort, search } = address();
  const key = JSON.stringify([mistake, sort, search]);
  if (order.key === key && order.ids.includes(student)) {
    return;
  }
  const shared = page.overview.problems.flatMap((problem) => problem.mistakes).find((each) => each.key === mistake);
  const ids = shared?.students ?? listed(page).map(({ id }) => id);
  const title = shared ? "with this mistake" : search && "in your search";
  order = ids.includes(student) ? { key, title, ids } : { key, title: "", ids: listed(page, "").map(({ id }) => id) };
}

/**
 * Returns false at the end of the list.
 * @param {number} step
 */
export function goToNeighbour(step) {
  const id = order.ids[order.ids.indexOf(address().student) + step];
  id && go({ student: id, problem: "", test: "" });
  return Boolean(id);
}

/** @param {string} id */
function drawNavigation(id) {
  const place = order.ids.indexOf(id);
  return element(
    "nav",
    {},
    link(TO_CLASS, "← Class"),
    element("span", { class: "quiet" }, `${place + 1} of ${order.ids.length} ${order.title}`),
    button("Previous", () => goToNeighbour(-1), { id: "previous", disabled: place === 0, title: "Key: k" }),
    button("Next", () => goToNeighbour(1), { id: "next", disabled: place + 1 === order.ids.length, title: "Key: j" }),
  );
}

/** @type {(page: Page, student: Student) => import("./dom.js").Child[]} */
function drawGrade(page, student) {
  const { max_score, problems } = page.overview;
  const mistakes = problems
    .flatMap((problem) => problem.mistakes)
    .filter(({ students }) => students.includes(student.id));
  return [
    element(
      "p",
      { class: "grade" },
      student.score === null ? "No grade yet" : `${rounded(student.score)} of ${rounded(max_score)}`,
    ),
    student.terms.length > 1 &&
      element(
        "dl",
        { class: "terms" },
        student.terms.flatMap(([label, amount]) => [element("dt", {}, label), element("dd", {}, amount)]),
      ),
    ...student.concerns
      .filter((concern) => !concern.is_unmarked)
      .map(({ cause, step }) => element("p", { class: "notice caution" }, element("strong", {}, cause + ". "), step)),
    element(
      "ul",
      { class: "quiet" },
      student.notes.map((note) => element("li", {}, note)),
      mistakes
        .slice(0, 3)
        .map(({ key, title, students }) =>
          element("li", {}, link({ mistake: key }, title), ` (and ${counted(students.length - 1, "other")})`),
        ),
    ),
  ];
}

/** @type {(page: Page, id: string) => import("./types.js").View} */
export function studentView(page, id) {
  if (!page.students.has(id)) {
    return {
      element: element(
        "div",
        {},
        element("p", {}, `Nobody in this class has the id '${id}'.`),
        link(TO_CLASS, "← Class"),
      ),
      update() {},
    };
  }
  chooseOrder(page);
  const [heading, grade, comments] = [
    element("h1", { tabindex: "-1" }),
    element("div"),
    element("div", { class: "comments" }),
  ];
  const works = element("div", { class: "works", "aria-busy": "true" });
  const panel = page.editor?.panel(id);
  /** @type {ReturnType<typeof sourceView>[]} */
  let sources = [];
  let drawn = "";

  function drawComments() {
    const student = page.students.get(id);
    const apart = (student?.remarks ?? []).filter(
      (remark) => !remark.line || (drawn && !sources.some((source) => source.shows(remark))),
    );
    fill(
      comments,
      student?.comment &&
        element("div", { class: "remark overall" }, element("span", { class: "text" }, student.comment)),
      apart.map((remark) =>
        drawRemark(
          page,
          id,
          remark,
          remark.line > 0 &&
            quiet(`On line ${remark.line} of ${remark.file}, which was: `, element("code", {}, remark.code.trim())),
        ),
      ),
    );
    sources.forEach((source) => source.update());
  }

  /** @param {import("./types.js").Work[]} all */
  function drawWorks(all) {
    sources = [];
    fill(
      works,
      all.map((work, index) => {
        const problem = page.overview.problems[index];
        const files = work.sources.map((source) => sourceView(page, id, problem.id, work, source));
        sources.push(...files);
        const names =
          work.files &&
          element("figure", {}, element("figcaption", {}, "Submitted files"), element("pre", {}, work.files));
        return element(
          "section",
          { class: "work" },
          all.length > 1 && element("h2", {}, problem.name),
          drawTests(id, problem, work),
          element(
            "div",
            { class: "sources" },
            files.map((file) => file.element),
            names,
          ),
        );
      }),
    );
  }

  async function loadWorks() {
    try {
      const all = await page.workOf(id);
      if (JSON.stringify(all) !== drawn) {
        drawn = JSON.stringify(all);
        drawWorks(all);
        drawComments();
      }
    } catch (error) {
      drawn || fill(works, element("p", { class: "fault" }, /** @type {Error} */ (error).message));
    }
    works.removeAttribute("aria-busy");
  }

  function update() {
    const student = page.students.get(id);
    if (!student) {
      fill(grade, element("p", { class: "notice caution" }, "Nobody has this id any more."));
      return;
    }
    fill(heading, nameOf(page, id), " ", badge(student));
    fill(grade, drawGrade(page, student));
    drawComments();
    panel?.update();
    loadWorks();
  }

  update();
  return {
    element: element(
      "div",
      { id: "student" },
      element("header", {}, heading, drawNavigation(id)),
      element("aside", {}, grade, comments, panel?.element),
      works,
    ),
    update,
  };
}
