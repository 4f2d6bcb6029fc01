// A source file, with the comments on its lines.
import { element, quiet, signed } from "./dom.js";
import { highlighted } from "./highlight.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Remark} Remark */

/** @type {(page: Page, id: string, remark: Remark, ...before: import("./dom.js").Child[]) => HTMLElement} */
export function drawRemark(page, id, remark, ...before) {
  return element(
    "div",
    { class: "remark" },
    ...before,
    element("span", { class: "text" }, remark.text),
    remark.points !== 0 && element("strong", {}, signed(remark.points)),
    page.editor?.remarkTools(id, remark),
  );
}

/**
 * The arrow keys move from line to line, so that a long file is one stop for Tab.
 * @type {(listing: HTMLElement, lines: HTMLElement[], choose: (index: number) => void) => void}
 */
function letLinesBeChosen(listing, lines, choose) {
  const STEPS = new Map([
    ["ArrowDown", 1],
    ["ArrowUp", -1],
    ["PageDown", 20],
    ["PageUp", -20],
    ["End", Infinity],
    ["Home", -Infinity],
  ]);
  let current = 0;
  const moveTo = (/** @type {number} */ index) => {
    lines[current].classList.remove("current");
    current = Math.max(0, Math.min(lines.length - 1, index));
    lines[current].classList.add("current");
  };
  moveTo(0);
  listing.tabIndex = 0;
  listing.addEventListener("keydown", (event) => {
    const step = STEPS.get(event.key);
    if (event.target !== listing || (!step && event.key !== "Enter")) {
      return;
    }
    event.preventDefault();
    moveTo(current + (step ?? 0));
    lines[current].scrollIntoView({ block: "nearest" });
    step || choose(current);
  });
  listing.addEventListener("click", (event) => {
    const index = lines.findIndex((line) => line.contains(/** @type {Node} */ (event.target)));
    if (index >= 0 && getSelection()?.isCollapsed) {
      moveTo(index);
      choose(index);
    }
  });
}

/**
 * @param {Page} page
 * @param {string} id
 * @param {string} problem
 * @param {import("./types.js").Work} work
 * @param {import("./types.js").Source} source
 * @returns {import("./types.js").View & {shows: (remark: Remark) => boolean}}
 */
export function sourceView(page, id, problem, work, source) {
  const text = source.text.replace(/\n$/, "");
  const codes = text.split("\n").map((code) => (code.length > 300 ? [...code].slice(0, 300).join("") : code));
  const crashes = work.failures.filter(({ crash }) => crash?.file === source.name).map(({ crash }) => crash?.line);
  const lines = highlighted(text, work.language ?? "").map((code, index) => {
    const crashed = crashes.includes(index + 1);
    return element(
      "div",
      {
        class: crashed ? "line crashed" : "line",
        title: crashed && "The program crashed here",
        "data-number": String(index + 1),
      },
      code,
    );
  });
  const listing = element("div", { class: "listing source", role: "group", "aria-label": source.name }, lines);
  const { editor } = page;
  if (editor) {
    letLinesBeChosen(listing, lines, (index) =>
      editor.commentOn(id, { problem, file: source.name, line: index + 1, code: codes[index] }),
    );
  }

  // After a resubmission, the line may be another.
  const shows = (/** @type {Remark} */ remark) =>
    remark.problem === problem && remark.file === source.name && codes[remark.line - 1] === remark.code;
  return {
    element: element(
      "figure",
      {},
      element("figcaption", {}, source.name),
      listing,
      source.is_cut && quiet("The rest is not shown. Grade with --export-sources to get all of it."),
    ),
    shows,
    update() {
      listing.querySelectorAll(".remark").forEach((remark) => remark.remove());
      for (const remark of (page.students.get(id)?.remarks ?? []).filter(shows).reverse()) {
        lines[remark.line - 1].after(drawRemark(page, id, remark));
      }
    },
  };
}
