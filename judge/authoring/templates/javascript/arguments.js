const fs = require("fs");

const [from, to, ...more] = process.argv.slice(2);
if (to === undefined || more.length > 0 || !fs.existsSync(from)) {
  console.error("Usage: numbered FROM TO");
  process.exit(1);
}
/** @type {string[]} */
const lines = fs.readFileSync(from, "utf8").match(/.*\n/g) || [];
fs.writeFileSync(to, lines.map((line, index) => `${index + 1} ${line}`).join(""));
