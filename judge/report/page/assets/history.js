// The record of all changes.
import { button, counted, element, quiet, some } from "./dom.js";
import { nameOf } from "./roster.js";

/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {import("./types.js").Change} Change */

const NAMES = new Map(
  Object.entries({ adjust: "adjustment", remark: "comment", accept: "doubt", problem: "score for" }),
);

/** @param {import("./types.js").Mark} mark */
function describeMark(mark) {
  const text = typeof mark === "string" ? mark : mark.text;
  const short = text.length > 60 ? text.slice(0, 60) + "…" : text;
  return typeof mark === "string"
    ? short
    : `${short}${mark.points && ` (${mark.points})`}${mark.line ? `, on line ${mark.line}` : ""}`;
}

/** @param {import("./types.js").Edit} edit */
function describeEdit({ key, from, to }) {
  const [kind, ...rest] = key.split(":");
  const name = [kind !== "manual" && (NAMES.get(kind) ?? kind), kind !== "remark" && rest.join(":")]
    .filter(Boolean)
    .join(" ");
  if (!to) {
    return `${name} removed (was ${describeMark(from)})`;
  }
  return `${name}: ${describeMark(to)}${from && from !== to ? ` (was ${describeMark(from)})` : ""}`;
}

/**
 * With an id, only what it did to that student.
 * @param {Connection} connection
 * @param {Change} change
 * @param {string} [id]
 */
export function describeChange(connection, { edits, table }, id) {
  const students = new Set(edits.map((edit) => edit.student));
  const who = students.size > 1 ? counted(students.size, "student") : nameOf(connection, edits[0]?.student ?? "");
  const what = [...new Set(edits.filter((edit) => !id || edit.student === id).map(describeEdit))];
  const source = table ? `, from ${table.split("/").pop()}` : "";
  const summary = what.length > 3 ? counted(edits.length, "mark") : what.join("; ");
  return (id && students.size === 1 ? summary : `${who}, ${summary}`) + source;
}

/**
 * The latest first.
 * @param {Connection} connection
 * @param {(number: number) => unknown} undo
 * @param {string} [id] Only the changes to this student.
 */
export function drawHistory(connection, undo, id) {
  const undone = new Set();
  const entries = [];
  for (let number = connection.changes.length; number > 0; --number) {
    const change = connection.changes[number - 1];
    undone.has(number) || undone.add(change.undoes);
    if (!id || change.edits.some((edit) => edit.student === id)) {
      entries.push({ change, number });
    }
  }
  if (entries.length === 0) {
    return [quiet("Nothing has been changed yet.")];
  }
  return some(`history ${id}`, entries, 10, ({ change, number }) =>
    element(
      "div",
      { class: "change" },
      element(
        "time",
        { class: "quiet", datetime: change.time },
        new Date(change.time).toLocaleString([], {
          month: "short",
          day: "numeric",
          hour: "2-digit",
          minute: "2-digit",
        }),
      ),
      element(
        undone.has(number) ? "s" : "span",
        {},
        change.undoes > 0 && "Undo: ",
        describeChange(connection, change, id),
      ),
      !undone.has(number) && button("Undo", () => undo(number)),
    ),
  );
}
