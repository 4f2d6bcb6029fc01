// The dialog that writes a comment, for a line, a student or everyone with a mistake.
import { button, counted, element, fill, quiet, signed } from "./dom.js";
import { nameOf } from "./roster.js";
import { matcher, searchable } from "./search.js";

/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {{label: string, ids: string[]}} Audience */

export const NOWHERE = { problem: "", file: "", line: 0, code: "" };

/** @param {import("./types.js").Mistake} mistake */
export const everyoneWith = ({ title, students, tests }) => ({
  label: `All ${students.length} with this mistake: ${title}${tests.length > 0 ? `, as on test ${tests[0] + 1}` : ""}`,
  ids: students,
});

/**
 * The likeliest comes first.
 * @type {(connection: Connection, id: string, isForTeam: boolean) => Audience[]}
 */
export function audiencesFor(connection, id, isForTeam) {
  const team = connection.teamOf(id);
  const own = [
    { label: nameOf(connection, id), ids: [id] },
    ...(team.length > 1 ? [{ label: `The team of ${team.length}`, ids: team }] : []),
  ];
  return isForTeam ? own.reverse() : own;
}

/**
 * The most used first, and of those the latest.
 * @param {Connection} connection
 */
function earlierComments(connection) {
  /** @type {Map<string, {text: string, points: string, uses: number, key: string, plain: string}>} */
  const comments = new Map();
  for (const { marks = {} } of connection.students.values()) {
    for (const [key, mark] of Object.entries(marks).filter(([key]) => key === "comment" || key.startsWith("remark:"))) {
      const { text, points } = typeof mark === "string" ? { text: mark, points: "" } : mark;
      const comment = comments.get(`${points} ${text}`) ?? { text, points, uses: 0, key, plain: searchable(text) };
      comments.set(`${points} ${text}`, { ...comment, uses: comment.uses + 1 });
    }
  }
  return [...comments.values()].sort((a, b) => b.uses - a.uses || b.key.localeCompare(a.key));
}

/**
 * A list that narrows as one types. The arrow keys lead into it.
 * @type {(connection: Connection, text: HTMLTextAreaElement, points: HTMLInputElement) => HTMLElement}
 */
function suggestions(connection, text, points) {
  const earlier = earlierComments(connection);
  const list = element("div", { class: "suggestions", role: "group", "aria-label": "Earlier comments" });
  const narrow = () => {
    const matches = matcher(text.value);
    const found = earlier.filter((comment) => comment.text !== text.value && matches(comment.plain)).slice(0, 6);
    fill(
      list,
      found.length > 0 && quiet("Use an earlier comment (↓, Enter)"),
      found.map((comment) =>
        button(
          comment.text +
            (comment.points && ` (${Number(comment.points) ? signed(Number(comment.points)) : comment.points})`),
          () => {
            [text.value, points.value] = [comment.text, comment.points];
            text.focus();
            narrow();
          },
        ),
      ),
    );
  };
  const move = (/** @type {KeyboardEvent} */ event) => {
    const stops = [text, ...Array.from(list.querySelectorAll("button"))];
    const here = stops.findIndex((stop) => stop === event.target);
    const isAtEnd = here > 0 || text.selectionStart === text.value.length;
    const next = stops[here + (event.key === "ArrowDown" && isAtEnd ? 1 : event.key === "ArrowUp" ? -1 : NaN)];
    if (next) {
      event.preventDefault();
      next.focus();
    }
  };
  text.addEventListener("input", narrow);
  [text, list].forEach((each) =>
    each.addEventListener("keydown", (event) => move(/** @type {KeyboardEvent} */ (event))),
  );
  narrow();
  return list;
}

/**
 * @param {Connection} connection
 * @param {Audience[]} audiences
 * @param {import("./types.js").Place} place
 * @param {{key: string, mark: import("./types.js").Mark}} [earlier] The comment to change.
 */
export function compose(connection, audiences, place, earlier) {
  // Keys sort by time, and so do the comments.
  const key = earlier?.key ?? `remark:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
  const text = element("textarea", {
    name: "text",
    "aria-label": "Comment",
    rows: "3",
    placeholder: "Enter saves. Shift+Enter starts a new line.",
  });
  const points = element("input", { name: "points", placeholder: "e.g. -0.5", autocomplete: "off" });
  const audience = element(
    "select",
    { name: "audience" },
    audiences.map(({ label }) => element("option", {}, label)),
  );
  const fault = element("div", { class: "fault", role: "alert" });
  const saveButton = button("Save", () => save(), { class: "main" });
  if (earlier) {
    [text.value, points.value] =
      typeof earlier.mark === "string" ? [earlier.mark, ""] : [earlier.mark.text, earlier.mark.points];
  }

  async function save(removes = false) {
    const to = removes ? "" : { ...place, text: text.value.trim(), points: points.value.trim() };
    if (saveButton.disabled || (to && !to.text && !to.points)) {
      return;
    }
    saveButton.disabled = true;
    try {
      await connection.save(() =>
        audiences[audience.selectedIndex].ids.map((student) => ({ student, key, from: earlier?.mark ?? "", to })),
      );
      dialog.close();
    } catch (error) {
      fill(fault, `Not saved: ${/** @type {Error} */ (error).message}`);
    }
    saveButton.removeAttribute("disabled");
  }

  const keydown = (/** @type {KeyboardEvent} */ event) => {
    if (
      event.key === "Enter" &&
      !event.shiftKey &&
      !event.isComposing &&
      !(event.target instanceof HTMLButtonElement)
    ) {
      event.preventDefault();
      save();
    }
  };
  const before = text.value;
  const cancel = (/** @type {Event} */ event) =>
    text.value !== before && !confirm("Discard this comment?") && event.preventDefault();
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { keydown, cancel, close: () => dialog.remove(), "aria-labelledby": "composer-title" },
    element("h2", { id: "composer-title" }, place.line ? `Comment on line ${place.line} of ${place.file}` : "Comment"),
    place.line > 0 && element("pre", {}, place.code.trim()),
    text,
    element("p", { class: "tools" }, element("label", {}, "Points ", points), element("label", {}, "For ", audience)),
    suggestions(connection, text, points),
    fault,
    element(
      "p",
      { class: "tools" },
      saveButton,
      button("Cancel", () => dialog.close()),
      earlier && button("Remove", () => save(true)),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Lets a comment be changed or removed, for one student or for all who have it.
 * @type {(connection: Connection, id: string, remark: import("./types.js").Remark) => void}
 */
export function revise(connection, id, { key, problem, file, line, code }) {
  const mark = connection.markOf(id, key);
  const all = [...connection.students.keys()].filter(
    (other) => JSON.stringify(connection.markOf(other, key)) === JSON.stringify(mark),
  );
  const audiences = [
    { label: nameOf(connection, id), ids: [id] },
    { label: `All ${counted(all.length, "student")} who have it`, ids: all },
  ];
  compose(connection, audiences.slice(0, all.length), { problem, file, line, code }, { key, mark });
}
