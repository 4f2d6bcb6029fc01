"use strict";

const table = /** @type {HTMLTableElement} */ (document.getElementById("class"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const count = document.getElementById("count");
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const students = Array.from(table.tBodies, (body) => {
  const cells = Array.from(body.rows[0].cells, (cell) => cell.textContent);
  return { body, cells, text: plain(cells.join(" ")) };
});

/** @param {Element} source */
function numberLines(source) {
  const lines = source.textContent.replace(/\n$/, "").split("\n");
  source.replaceChildren();
  for (const line of lines) {
    source.appendChild(document.createElement("code")).textContent = line + "\n";
  }
}

// A student's work enters the page only when it is opened, which keeps a large class quick.
/** @type {(body: HTMLTableSectionElement, open: boolean) => void} */
function setOpen(body, open) {
  if (open && body.rows.length === 1) {
    const cell = body.insertRow().insertCell();
    cell.colSpan = body.rows[0].cells.length;
    cell.className = "work";
    cell.append(body.querySelector("template").content);
    cell.querySelectorAll(".source").forEach(numberLines);
  }
  body.rows[1].hidden = !open;
  body.querySelector("button").setAttribute("aria-expanded", String(open));
}

function filter() {
  const words = plain(search.value).split(/\s+/);
  let shown = 0;
  for (const { body, text } of students) {
    body.hidden = !words.every((word) => text.includes(word));
    shown += body.hidden ? 0 : 1;
  }
  count.textContent = `${shown} of ${students.length}`;
}

/** @param {HTMLTableCellElement} header */
function sortBy(header) {
  const direction = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const column = header.cellIndex;
  /** @type {(a: string, b: string) => number} */
  const compare = header.classList.contains("number") ? (a, b) => Number(a) - Number(b) : collator.compare;
  students.sort(({ cells: { [column]: a } }, { cells: { [column]: b } }) =>
    a === "" || b === "" ? Number(a === "") - Number(b === "") : direction * compare(a, b));
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  header.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  table.replaceChildren(table.tHead, ...students.map(({ body }) => body));
  header.querySelector("button").focus({ preventScroll: true });
}

/** @param {string} hash */
function goTo(hash) {
  const body = /^#s\d+$/.test(hash) && table.tBodies.namedItem(hash.slice(1));
  if (body) {
    search.value = "";
    filter();
    setOpen(body, true);
    body.scrollIntoView();
    body.querySelector("button").focus();
  }
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const row = /** @type {HTMLTableRowElement} */ (target.closest("#class tr"));
  if (target instanceof HTMLAnchorElement) {
    setTimeout(goTo, 0, target.hash);
  } else if (row && row.parentNode === table.tHead) {
    sortBy(target.closest("th"));
  } else if (row && row.sectionRowIndex === 0 && (target.matches("button") || getSelection().isCollapsed)) {
    setOpen(row.closest("tbody"), row.querySelector("button").getAttribute("aria-expanded") === "false");
  }
});
search.addEventListener("input", filter);

// Paper cannot be clicked.
/** @type {HTMLDetailsElement[]} */
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = Array.from(document.querySelectorAll("details:not([open])"));
  openedForPrint.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => openedForPrint.forEach((details) => (details.open = false)));

filter();
goTo(location.hash);
