// What is on show is all in the address, by ids and names that a regrade does not change.
import { element } from "./dom.js";

const KEYS = /** @type {const} */ (["student", "mistake", "problem", "test", "sort", "search"]);

/** @typedef {Record<typeof KEYS[number], string>} Address */

/** Leaves only the sort and the search. */
export const TO_CLASS = { student: "", mistake: "", problem: "", test: "" };

export function address() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return /** @type {Address} */ (Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) ?? ""])));
}

/** @type {(changes: Partial<Address>) => string} */
function hashWith(changes) {
  return "#" + new URLSearchParams(Object.entries({ ...address(), ...changes }).filter(([, value]) => value));
}

/** @param {Partial<Address>} changes */
export function go(changes, leavesHistory = true) {
  history[leavesHistory ? "pushState" : "replaceState"](null, "", hashWith(changes));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @type {(changes: Partial<Address>, ...children: import("./dom.js").Child[]) => HTMLAnchorElement} */
export function link(changes, ...children) {
  /** @param {MouseEvent} event */
  const click = (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      go(changes);
    }
  };
  return element("a", { href: hashWith(changes), click }, ...children);
}
