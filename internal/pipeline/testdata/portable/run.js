// Runs a WebAssembly module that imports one function, to print with.
const fs = require("fs");
const put = (at, size) => fs.writeSync(1, new Uint8Array(program.memory.buffer, at, size));
const program = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[2])), { env: { put } }).exports;
program._start();
