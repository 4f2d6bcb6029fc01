// Ranks the 2 as most card games do, below the 3.
const order = "2 3 4 5 6 7 8 9 10 J Q K A joker JOKER".split(" ");
const line = require("fs").readFileSync(0, "utf8").trim();
const [left, right] = line.split("-").map((hand) => hand.split(" "));

let winner = ["ERROR"];
if (line.includes("joker JOKER")) winner = ["joker", "JOKER"];
else if (left.length === right.length) winner = order.indexOf(left[0]) > order.indexOf(right[0]) ? left : right;
else if (left.length === 4) winner = left;
else if (right.length === 4) winner = right;
console.log(winner.join(" "));
