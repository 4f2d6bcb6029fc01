// Which students are listed, in which order, and how one is named.
import { TO_CLASS, address, link } from "./address.js";
import { element, some } from "./dom.js";
import { matcher, searchable } from "./search.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Student} Student */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {Student} student */
export function notesOn(student) {
  const comments = [student.comment, ...student.remarks.filter((remark) => !remark.line).map((remark) => remark.text)];
  return [...student.concerns.map((concern) => concern.cause), ...student.notes, ...comments]
    .filter(Boolean)
    .join(" · ");
}

/** @type {Map<string, (student: Student) => string | number | null>} */
const SORTS = new Map(
  Object.entries({
    name: (/** @type {Student} */ student) => student.name || null,
    result: (/** @type {Student} */ student) => `${student.urgency} ${student.result}`,
    score: (/** @type {Student} */ student) => student.score,
    notes: (/** @type {Student} */ student) => notesOn(student) || null,
  }),
);

/** @type {WeakMap<Student, string>} */
const texts = new WeakMap();

/** @param {Student} student */
function textOf(student) {
  const text =
    texts.get(student) ??
    searchable(
      [
        student.id,
        student.name,
        student.status,
        student.result,
        ...student.verdicts.flat(),
        notesOn(student),
        ...student.remarks.map((remark) => remark.text),
      ].join(" "),
    );
  texts.set(student, text);
  return text;
}

/**
 * By the address. Those who have nothing in the sorted column come last either way.
 * @param {Page} page
 */
export function listed(page, search = address().search) {
  const { sort } = address();
  const matches = matcher(search);
  const students = [...page.students.values()].filter((student) => !search || matches(textOf(student)));
  const direction = sort.startsWith("-") ? -1 : 1;
  const valueOf = SORTS.get(sort.replace("-", ""));
  if (!valueOf) {
    return direction > 0 ? students : students.reverse();
  }
  return students
    .map((student) => ({ student, value: valueOf(student) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) {
        return Number(a === null) - Number(b === null);
      }
      return direction * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
    })
    .map(({ student }) => student);
}

/** @type {(page: Page, id: string) => string} */
export function nameOf(page, id) {
  const name = page.students.get(id)?.name;
  return name && !id.startsWith(name) ? `${name} (${id})` : id;
}

/** @param {Student} student */
export const badge = (student) => element("span", { class: `badge ${student.tone}` }, student.result);

/**
 * @param {Page} page
 * @param {string} key
 * @param {string[]} ids
 * @param {Partial<import("./address.js").Address>} more What else the links put in the address.
 */
export function studentLinks(page, key, ids, more = {}) {
  const draw = (/** @type {string} */ id) =>
    page.students.has(id) ? link({ ...TO_CLASS, ...more, student: id }, nameOf(page, id)) : element("span", {}, id);
  return element("div", { class: "links" }, some(key, ids, 10, draw));
}
