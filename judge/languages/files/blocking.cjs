// Node writes to a full pipe later, so process.exit() would cut a right answer short. A worker's streams are no pipes.
for (const stream of [process.stdout, process.stderr]) if (stream._handle) stream._handle.setBlocking(true);

// The machine's list of users is hidden.
require("os").userInfo = () => ({
  uid: process.getuid(),
  gid: process.getgid(),
  username: "judge",
  homedir: process.env.HOME,
  shell: "/bin/sh",
});

// See grading/marked_prompts.hpp.
if (process.env.JUDGE_MARKS_PROMPTS) {
  const shared = Object.getPrototypeOf(require("readline").Interface.prototype);
  const prompt = shared.prompt;
  /** @param {unknown[]} options */
  shared.prompt = function (...options) {
    if (this.output) this.output.write("\x1e\x02");
    prompt.apply(this, options);
    if (this.output) this.output.write("\x1e\x03");
  };
}
