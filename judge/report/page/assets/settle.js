// What takes a student out of "needs review": accepting a doubt, or saying whose a submission is.
import { TO_CLASS, go } from "./address.js";
import { button, counted, element } from "./dom.js";
import { nameOf } from "./roster.js";
import { reporting } from "./status.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @type {(connection: Connection, ids: string[], key: string, to: string) => Promise<unknown>} */
function setFor(connection, ids, key, to) {
  return connection.save(() => ids.map((student) => ({ student, key, from: connection.markOf(student, key), to })));
}

/** @type {(connection: Connection, ids: string[], doubt: string) => HTMLElement} */
export function acceptButton(connection, ids, doubt) {
  const students = [...new Set(ids)];
  const label = `Accept the doubt ${doubt}${students.length > 1 ? ` for ${counted(students.length, "student")}` : ""}`;
  return button(label, () => reporting(setFor(connection, students, `accept:${doubt}`, "accepted")));
}

/** @type {(label: string, options: [string, string][], choose: (value: string) => Promise<unknown>) => HTMLElement} */
function choice(label, options, choose) {
  const select = element(
    "select",
    { name: "submission" },
    element("option", { value: "" }, "Choose…"),
    options.map(([value, text]) => element("option", { value }, text)),
  );
  return element(
    "div",
    { class: "choice" },
    element("label", {}, label, select),
    button("Match", () => select.value && reporting(choose(select.value))),
  );
}

/**
 * Nothing unless the student lacks a submission, or stands for one that belongs to nobody.
 * @type {(connection: Connection, student: import("./types.js").Student) => HTMLElement | false}
 */
export function drawMatching(connection, student) {
  const { unmatched } = connection.overview;
  const label = student.label ?? "";
  if (student.submission === null) {
    return (
      unmatched.length > 0 &&
      choice(
        "Their submission",
        unmatched.map((each) => [each, each]),
        (chosen) => setFor(connection, [student.id], "submission", chosen),
      )
    );
  }
  const without = [...connection.students.values()].filter((other) => other.submission === null);
  return (
    unmatched.includes(label) &&
    without.length > 0 &&
    choice(
      student.marks?.submission ? "It also belongs to" : "It belongs to",
      without.map(({ id }) => [id, nameOf(connection, id)]),
      (id) => setFor(connection, [id], "submission", label).then(() => go({ ...TO_CLASS, student: id }, false)),
    )
  );
}
