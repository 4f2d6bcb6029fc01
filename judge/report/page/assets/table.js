// The table of students, with its search.
import { TO_CLASS, address, go, link } from "./address.js";
import { button, element, fill, rounded, section } from "./dom.js";
import { badge, listed, notesOn } from "./roster.js";

/** More rows would make each key in the search slow. */
const ROWS_AT_FIRST = 400;

/** @param {import("./types.js").Student} student */
function drawRow(student) {
  const open = { ...TO_CLASS, student: student.id };
  const click = (/** @type {MouseEvent} */ event) =>
    !(event.target instanceof HTMLAnchorElement) && getSelection()?.isCollapsed && go(open);
  return element(
    "tr",
    { click },
    element("th", { scope: "row" }, link(open, student.id)),
    element("td", {}, student.name),
    element("td", {}, badge(student)),
    element("td", { class: "number" }, student.score !== null && rounded(student.score)),
    element("td", { class: "quiet" }, notesOn(student)),
  );
}

/** @type {(page: import("./types.js").Page) => import("./types.js").View} */
export function studentTable(page) {
  let most = ROWS_AT_FIRST;
  const sort = () => address().sort || "id";
  /** @type {HTMLInputElement} */
  const search = element("input", {
    id: "search",
    type: "search",
    placeholder: "Name, id, result or note",
    autocomplete: "off",
    input: () => go({ search: search.value }, false),
    keydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && rows.querySelector("a")?.click(),
  });
  const headers = ["Id", "Name", "Result", "Score", "Notes"].map((title) => {
    const column = title.toLowerCase();
    const sorter = button(title, () => go({ sort: sort() === column ? `-${column}` : column }));
    return { column, cell: element("th", { scope: "col", class: column === "score" && "number" }, sorter) };
  });
  const count = element("span", { id: "count", class: "quiet", role: "status" });
  /** @type {HTMLElement} */
  const rows = element("tbody");
  const showAll = button("", () => {
    most = Infinity;
    update();
  });

  function update() {
    const students = listed(page);
    if (search.value !== address().search) {
      search.value = address().search;
    }
    for (const { column, cell } of headers) {
      cell.setAttribute("aria-sort", sort() === column ? "ascending" : sort() === `-${column}` ? "descending" : "none");
    }
    fill(count, `${students.length} of ${page.students.size}`);
    fill(rows, students.slice(0, most).map(drawRow));
    fill(showAll, `Show all ${students.length}`);
    showAll.hidden = students.length <= most;
  }

  return {
    element: section(
      "students",
      "Students",
      element("p", { class: "tools" }, element("label", {}, "Search ", search), count),
      element(
        "table",
        { id: "class" },
        element(
          "thead",
          {},
          element(
            "tr",
            {},
            headers.map(({ cell }) => cell),
          ),
        ),
        rows,
      ),
      showAll,
    ),
    update,
  };
}
