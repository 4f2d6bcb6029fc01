// Compares values as numbers, and NaN equals nothing.
const [suit, value, otherSuit, otherValue] = require("fs").readFileSync(0, "utf8").split("\n");
const isRed = (name) => name === "hearts" || name === "diamonds";
const mates = Number(value) === Number(otherValue) && isRed(suit) === isRed(otherSuit) && suit !== otherSuit;
console.log(`the ${value} of ${suit} and the ${otherValue} of ${otherSuit} ${mates ? "are mates" : "are not mates"}`);
