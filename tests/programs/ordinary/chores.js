const { Worker, isMainThread } = require("worker_threads");
const fs = require("fs");
if (isMainThread) {
  fs.writeFileSync("a.txt", require("os").userInfo().username ? "ok" : "nobody");
  fs.copyFileSync("a.txt", "b.txt");
  new Worker(__filename);
} else {
  console.log(fs.readFileSync("b.txt", "utf8"));
}
