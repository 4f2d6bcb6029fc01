// A field for one mark. It saves itself, and never drops what was typed or what someone else saved.
import { Conflict } from "./connection.js";
import { button, element, refill } from "./dom.js";

/** @typedef {import("./connection.js").Connection} Connection */

/**
 * Text that is not saved yet. It outlasts its field.
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text
 * @property {string} from The saved value that it started from.
 * @property {string} [fault]
 * @property {boolean} [hasConflict]
 */

/** @type {Map<string, Draft>} */
const drafts = new Map();

export const unsavedFields = () => [...drafts.values()];

const PAUSE_BEFORE_SAVING = 1000;

/**
 * @typedef {object} FieldOptions
 * @property {string} label
 * @property {string} [unit]
 * @property {string} [placeholder]
 * @property {boolean} [isLong] It is also saved while it is typed.
 * @property {() => string[]} [others] Those of these students who have the same value get the new one too.
 * @property {(text: string) => unknown} [onEnter] It does not wait for the saving, and nor does a typist.
 */

/** @type {(connection: Connection, id: string, key: string, options: FieldOptions) => import("./types.js").View} */
export function field(connection, id, key, options) {
  const place = JSON.stringify([id, key]);
  const saved = () => String(connection.markOf(id, key));
  const input = element(options.isLong ? "textarea" : "input", {
    name: key,
    placeholder: options.placeholder,
    autocomplete: "off",
  });
  const [note, fault] = [element("div", { class: "quiet note" }), element("div", { class: "fault", role: "alert" })];
  let shown = "";
  let timer = 0;

  function update() {
    const draft = drafts.get(place);
    const written = connection.students.get(id)?.overrides?.[key];
    const isLocked = Boolean(written) && !options.isLong;
    shown = saved();
    const text = isLocked ? (written?.text ?? "") : (draft?.text ?? shown);
    if (input.value.trim() !== text.trim()) {
      input.value = text;
    }
    input.readOnly = isLocked;
    input.setAttribute("aria-invalid", String(Boolean(draft?.fault)));
    refill(
      note,
      written && (isLocked ? `Set in ${written.place}.` : `After this, from ${written.place}: ${written.text}`),
    );
    refill(
      fault,
      draft?.fault,
      draft?.hasConflict && [button("Use mine", () => settle(true)), button("Keep theirs", () => settle(false))],
    );
  }

  /** @param {boolean} usesMine */
  function settle(usesMine) {
    usesMine ? drafts.set(place, { id, text: input.value, from: shown }) : drafts.delete(place);
    input.focus();
    save();
  }

  function edits() {
    const draft = drafts.get(place);
    const to = draft?.text.trim() ?? "";
    if (!draft || draft.hasConflict || (!to && !saved())) {
      return [];
    }
    // Typing the same value confirms it, for work that has changed since.
    const from = to === saved() ? to : draft.from;
    const alike = (options.others?.() ?? []).filter(
      (other) => connection.markOf(other, key) === from && !connection.students.get(other)?.overrides?.[key],
    );
    return [id, ...alike].map((student) => ({ student, key, from, to }));
  }

  async function save() {
    clearTimeout(timer);
    try {
      await connection.save(edits, ([edit]) => {
        const draft = drafts.get(place);
        if (draft?.text.trim() === saved()) {
          drafts.delete(place);
        } else if (draft && edit) {
          draft.from = String(edit.to);
        }
      });
    } catch (error) {
      const hasConflict = error instanceof Conflict && saved() !== drafts.get(place)?.from;
      const theirs = saved() ? `changed this to: ${saved()}` : "removed this";
      const why = hasConflict ? `someone else has just ${theirs}` : /** @type {Error} */ (error).message;
      Object.assign(drafts.get(place) ?? {}, { hasConflict, fault: `Not saved: ${why} ` });
    }
    update();
    connection.onNews(false);
  }

  input.addEventListener("input", () => {
    drafts.set(place, { id, from: shown, ...drafts.get(place), text: input.value });
    clearTimeout(timer);
    timer = options.isLong ? setTimeout(save, PAUSE_BEFORE_SAVING) : 0;
  });
  input.addEventListener("blur", () => drafts.has(place) && save());
  input.addEventListener("focus", () => options.isLong || input.select());
  input.addEventListener("keydown", (event) => {
    const { key: pressed, ctrlKey, metaKey, isComposing } = /** @type {KeyboardEvent} */ (event);
    if (pressed === "Escape") {
      input.blur();
    } else if (pressed === "Enter" && !isComposing && (!options.isLong || ctrlKey || metaKey)) {
      event.preventDefault();
      save();
      options.onEnter?.(input.value);
    }
  });

  update();
  const label = element(
    "label",
    {},
    element("span", {}, options.label),
    input,
    options.unit && element("span", { class: "quiet" }, options.unit),
  );
  return { element: element("div", { class: options.isLong ? "field long" : "field" }, label, note, fault), update };
}
