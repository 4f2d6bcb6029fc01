// `node --check` takes one file, and passes any .js file that has an import.
const vm = require("vm");
for (const filename of process.argv.slice(2)) {
  const source = require("fs").readFileSync(filename, "utf8").replace(/^#!/, "//");
  try {
    vm.compileFunction(source, [], { filename });
  } catch (asScript) {
    try {
      new vm.SourceTextModule(source);
    } catch (asModule) {
      const isModule = /import|export|await/.test(asScript.message);
      console.error(isModule ? `${filename}: ${asModule}` : asScript.stack.split("\n    at ")[0]);
      process.exit(1);
    }
  }
}
