// The fields beside one student's work.
import { NOWHERE, audiencesFor, compose, everyoneWith } from "./composer.js";
import { ask } from "./connection.js";
import { button, counted, element, fill, fold, later, refill, rounded } from "./dom.js";
import { field } from "./field.js";
import { drawHistory } from "./history.js";
import { acceptButton, drawMatching } from "./settle.js";
import { undo } from "./status.js";
import { goToNeighbour } from "./student-view.js";

/** @typedef {import("./connection.js").Connection} Connection */

const KEYS = Object.entries({
  "j, k": "next and previous student",
  m: "the marks; Enter in the last goes to the next student",
  l: "the source; ↓ and ↑ choose a line, and Enter comments on it",
  c: "a new comment",
  a: "the adjustment",
  u: "undo",
  "/": "search",
  Esc: "leave a field, or go back to the class",
});

const drawKeys = () =>
  element(
    "dl",
    { class: "keys" },
    KEYS.flatMap(([key, what]) => [element("dt", {}, element("kbd", {}, key)), element("dd", {}, what)]),
  );

/**
 * Only a guess at the server's answer, to stay on a field that it will refuse.
 * @type {(text: string, most: number) => boolean}
 */
function isInRange(text, most) {
  const mark = Number(text.replace(",", "."));
  return mark >= 0 && mark <= most;
}

export const choices = { isForTeam: true };

/** @param {string} selector */
export const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`#student ${selector}`))?.focus();

/** @type {(connection: Connection, id: string) => void} */
export function commentFor(connection, id) {
  const mistakes = connection.overview.problems
    .flatMap((problem) => problem.mistakes)
    .filter(({ students }) => students.includes(id));
  compose(connection, [...audiencesFor(connection, id, false), ...mistakes.map(everyoneWith)], NOWHERE);
}

/** @type {(connection: Connection, id: string, others: () => string[]) => import("./types.js").View[]} */
function markFields(connection, id, others) {
  const { parts, max_score, has_deadline } = connection.overview;
  const moveOnFrom = (/** @type {number} */ index) =>
    index + 1 < parts.length
      ? fields[index + 1].element.querySelector("input")?.focus()
      : goToNeighbour(1) && focusOn(".field input");
  /** @type {import("./types.js").View[]} */
  const fields = parts.map(({ name, points }, index) =>
    field(connection, id, `manual:${name}`, {
      label: name,
      unit: `of ${rounded(points)}`,
      others,
      onEnter: (text) => isInRange(text, points) && moveOnFrom(index),
    }),
  );
  return [
    ...fields,
    field(connection, id, "adjust", { label: "Adjustment", placeholder: `e.g. -${rounded(max_score / 10)}` }),
    ...(has_deadline
      ? [field(connection, id, "extension", { label: "Extension", placeholder: "e.g. 2 days", others })]
      : []),
    field(connection, id, "comment", { label: "Overall comment", isLong: true }),
  ];
}

/** @type {(connection: Connection, id: string, others: () => string[]) => import("./types.js").View[]} */
function scoreFields(connection, id, others) {
  const { problems, parts, max_score } = connection.overview;
  const each = problems.length > 1 || parts.length > 0 ? problems : [];
  return [
    ...each.map((problem) =>
      field(connection, id, `problem:${problem.id}`, {
        label: problem.name,
        unit: `of ${rounded(problem.points)}`,
        others,
      }),
    ),
    field(connection, id, "score", { label: "Whole grade", unit: `of ${rounded(max_score)}`, others }),
  ];
}

/** @type {(connection: Connection, id: string) => import("./types.js").View} */
export function marksPanel(connection, id) {
  const teammates = () => connection.teamOf(id).slice(1);
  const others = () => (choices.isForTeam ? teammates() : []);
  const [marks, scores] = [markFields(connection, id, others), scoreFields(connection, id, others)];
  const [settling, record] = [element("div", { class: "settling" }), element("div")];
  /** @type {HTMLInputElement} */
  const forTeam = element("input", {
    type: "checkbox",
    checked: choices.isForTeam,
    change: () => (choices.isForTeam = forTeam.checked),
  });
  const first = connection.students.get(id);
  const needsScore =
    first?.concerns.some(({ is_unmarked }) => !is_unmarked) ||
    Object.keys({ ...first?.marks, ...first?.overrides }).some((key) => key === "score" || key.startsWith("problem:"));

  function update() {
    const student = connection.students.get(id);
    const doubts = new Set(student?.concerns.map(({ doubt }) => doubt).filter(Boolean));
    [...marks, ...scores].forEach((each) => each.update());
    refill(
      settling,
      [...doubts].map((doubt) => acceptButton(connection, [id, ...others()], doubt)),
      student && drawMatching(connection, student),
    );
    fill(
      record,
      fold("feedback", "What the student will read", () =>
        later(ask("feedback", { student: id }), (text) => element("pre", {}, text)),
      ),
      fold("own history", "History", () => drawHistory(connection, (number) => undo(connection, number), id)),
    );
  }

  return {
    element: element(
      "div",
      { class: "panel" },
      settling,
      marks.map((each) => each.element),
      element(
        "p",
        {},
        button("Add a comment", () => commentFor(connection, id), { title: "Key: c" }),
      ),
      teammates().length > 0 &&
        element("label", {}, forTeam, ` Marks and line comments also go to ${counted(teammates().length, "teammate")}`),
      fold(`scores ${id}`, "Set the score by hand", () => scores.map((each) => each.element), needsScore),
      record,
      fold("keys", "Keys", drawKeys, matchMedia("(min-width: 44rem)").matches),
    ),
    update,
  };
}
