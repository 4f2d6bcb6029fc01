// Usage: generator COUNT SEED. The same arguments must always give the same input.
const count = Number(process.argv[2]);
// Math.random() takes no seed.
let state = BigInt(process.argv[3]);
const numbers = Array.from({ length: count }, () => {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return ((state >> 33n) % 2001n) - 1000n;
});
console.log(`${count}\n${numbers.join(" ")}`);
