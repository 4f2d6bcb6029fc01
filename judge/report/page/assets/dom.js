// Elements are only ever made here, and a string only ever becomes text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @type {(children: (Child | Child[])[]) => (Node | string)[]} */
const present = (children) => /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));

/**
 * A function among the attributes listens to the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name, value);
    } else if (value !== false && value !== undefined) {
      made.setAttribute(name, value === true ? "" : value);
    }
  }
  fill(made, ...children);
  return made;
}

/** @type {(parent: Element, ...children: (Child | Child[])[]) => void} */
export function fill(parent, ...children) {
  parent.replaceChildren();
  present(children).forEach((child) => parent.append(child));
}

/**
 * Like `fill`, but contents that would look the same stay. So they keep their focus, and a click that is under way.
 * @type {(parent: Element, ...children: (Child | Child[])[]) => void}
 */
export function refill(parent, ...children) {
  const fresh = /** @type {Element} */ (parent.cloneNode());
  fill(fresh, ...children);
  fresh.isEqualNode(parent) || fill(parent, Array.from(fresh.childNodes));
}

/** @type {(...children: (Child | Child[])[]) => HTMLElement} */
export const quiet = (...children) => element("p", { class: "quiet" }, ...children);

/** @type {(label: string, click: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, click, attributes) => element("button", { type: "button", click, ...attributes }, label);

/** @type {(id: string, title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const section = (id, title, ...children) => element("section", { id }, element("h2", {}, title), ...children);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(number: number) => string} */
export const rounded = (number) => String(Math.round(number * 100) / 100);

/** @type {(points: number) => string} */
export const signed = (points) => (points > 0 ? "+" : "") + rounded(points);

/** @type {Map<string, boolean>} */
const isOpen = new Map();

/**
 * Its contents are made when it is first opened, which keeps a large class quick. By its key it stays open when the
 * page is drawn again.
 * @param {string} key
 * @param {Child | Child[]} summary
 * @param {() => Child | Child[]} contents
 */
export function fold(key, summary, contents, startsOpen = false) {
  const details = element("details", { open: isOpen.get(key) ?? startsOpen }, element("summary", {}, summary));
  const show = () => details.childElementCount === 1 && details.append(element("div", {}, contents()));
  details.addEventListener("toggle", () => {
    isOpen.set(key, details.open);
    details.open && show();
  });
  details.open && show();
  return details;
}

// Paper cannot be clicked.
addEventListener("beforeprint", () => {
  const opened = /** @type {HTMLDetailsElement[]} */ ([]);
  for (
    let details;
    (details = /** @type {HTMLDetailsElement | null} */ (document.querySelector("details:not([open])")));
  ) {
    details.open = true;
    details.dispatchEvent(new Event("toggle"));
    opened.push(details);
  }
  addEventListener("afterprint", () => opened.forEach((details) => (details.open = false)), { once: true });
});

/**
 * The first few items, and the rest in a fold.
 * @template Item
 * @param {string} key
 * @param {Item[]} items
 * @param {number} inSight
 * @param {(item: Item, index: number) => Node} draw
 * @returns {Node[]}
 */
export function some(key, items, inSight, draw) {
  const shown = items.length > inSight + 1 ? inSight : items.length;
  const rest = () => items.slice(shown).map((item, index) => draw(item, shown + index));
  return [
    ...items.slice(0, shown).map(draw),
    ...(shown < items.length ? [fold(key, `${items.length - shown} more`, rest)] : []),
  ];
}

/**
 * A place that is filled when the data has come.
 * @template Data
 * @param {Promise<Data>} data
 * @param {(data: Data) => Child | Child[]} draw
 */
export function later(data, draw) {
  const place = element("div", { "aria-busy": "true" });
  data
    .then(
      (value) => fill(place, draw(value)),
      (error) => fill(place, element("p", { class: "fault" }, error.message)),
    )
    .finally(() => place.removeAttribute("aria-busy"));
  return place;
}
