// Print a .vmd's keys as mmd-parser reads them, turned right-handed, as JSON.
// A second argument, such as "morphs", names the only kind to print.
import { readFileSync } from "node:fs";
import mmd from "mmd-parser";

const [path, only] = process.argv.slice(2);
const read = new mmd.Parser().parseVmd(new Uint8Array(readFileSync(path)).buffer, true);
console.log(JSON.stringify(only ? { [only]: read[only] } : read));
