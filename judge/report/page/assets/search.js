// Finds text however its accents, capitals and punctuation are typed.

const collator = new Intl.Collator("en", { sensitivity: "base" });
const SPELLINGS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];

/** The collator knows that ø is a kind of o, which no normal form says. It keeps these two apart. */
const plainLetters = new Map([
  ["ı", "i"],
  ["þ", "th"],
]);

/** @param {string} letter */
function plainLetter(letter) {
  const plain =
    plainLetters.get(letter) ?? SPELLINGS.find((spelling) => collator.compare(spelling, letter) === 0) ?? letter;
  plainLetters.set(letter, plain);
  return plain;
}

/** @param {string} text */
export function searchable(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^ -~]/gu, plainLetter);
}

/**
 * The test is true for a searchable text that has every word of the query, in any order.
 * @type {(query: string) => (text: string) => boolean}
 */
export function matcher(query) {
  const words = searchable(query).split(/[^\p{L}\p{N}]+/u);
  return (text) => words.every((word) => text.includes(word));
}
