// report.html, which holds its own data.
import { start } from "./app.js";

const textOf = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";

/**
 * @typedef {object} ClassData
 * @property {import("./types.js").Overview} overview
 * @property {import("./types.js").Student[]} students
 * @property {object[]} works
 * @property {object[][]} wrong_outputs
 */

/** @type {ClassData} */
const data = JSON.parse(textOf("class-data"));
const places = new Map(data.students.map(({ id }, index) => [id, index]));

/** @type {string[] | undefined} */
let lines;

/**
 * What many students have is stored once, on a line of its own. {"@": N} stands for line N.
 * @type {(reference: any) => any}
 */
function resolve(reference) {
  lines = lines ?? textOf("values").split("\n");
  return JSON.parse(lines[reference["@"]], (_, value) => (value?.["@"] === undefined ? value : resolve(value)));
}

start({
  overview: data.overview,
  students: new Map(data.students.map((student) => [student.id, student])),
  workOf: async (id) => resolve(data.works[places.get(id) ?? -1]),
  wrongOutputs: async (problem, test) => resolve(data.wrong_outputs[problem][test]),
});
