// Print the Khronos validator's issues for a glTF file, as JSON.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import validator from "gltf-validator";

const path = process.argv[2];
const read = (file) => new Uint8Array(readFileSync(file));
const report = await validator.validateBytes(read(path), {
  maxIssues: 0,
  ignoredIssues: ["UNUSED_OBJECT", "BUFFER_VIEW_TARGET_MISSING"],
  externalResourceFunction: async (uri) => read(join(dirname(path), decodeURIComponent(uri))),
});
console.log(JSON.stringify(report.issues));
