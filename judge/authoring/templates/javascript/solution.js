const [, line] = require("fs").readFileSync(0, "utf8").split("\n");
const numbers = line.split(" ").map(Number);
console.log(Math.max(...numbers));
