// Node writes to a full pipe later, so process.exit() would cut a right answer short.
for (const stream of [process.stdout, process.stderr]) stream._handle.setBlocking(true);
