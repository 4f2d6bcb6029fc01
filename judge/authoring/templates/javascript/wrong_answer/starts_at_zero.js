// Wrong when every number is negative. 'judge verify' shows that the tests catch it.
const [, line] = require("fs").readFileSync(0, "utf8").split("\n");
const numbers = line.split(" ").map(Number);
console.log(Math.max(0, ...numbers));
