const descend = (depth) => (depth === 0 ? 0 : 1 + descend(depth - 1));

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const order = line.split(" ")[0];
    const n = Number(line.split(" ")[1]);
    if (order === "half") console.log(`${(n / 2).toFixed(2)} é`);
    if (order === "crash") throw new Error("as ordered");
    if (order === "hold" && Buffer.alloc(n << 20, 1)) console.log("ok");
    if (order === "recurse" && descend(n) === n) console.log("ok");
    if (order === "thread") require("fs").stat(".", () => console.log("ok"));
    if (order === "print") console.log("x".repeat(1000 * n));
});
