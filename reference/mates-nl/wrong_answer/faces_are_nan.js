// Compares values as numbers, and NaN equals nothing.
const [suit, value, otherSuit, otherValue] = require("fs").readFileSync(0, "utf8").split("\n");
const isRed = (name) => name === "harten" || name === "ruiten";
const mates = Number(value) === Number(otherValue) && isRed(suit) === isRed(otherSuit) && suit !== otherSuit;
console.log(`${suit} ${value} en ${otherSuit} ${otherValue} ${mates ? "zijn makkers" : "zijn geen makkers"}`);
