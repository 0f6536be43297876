// Print a .vmd's keys as mmd-parser reads them, turned right-handed, as JSON.
import { readFileSync } from "node:fs";
import mmd from "mmd-parser";

const buffer = new Uint8Array(readFileSync(process.argv[2])).buffer;
console.log(JSON.stringify(new mmd.Parser().parseVmd(buffer, true)));
