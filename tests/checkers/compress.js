// Compress a GLB with Draco or meshopt, as asset pipelines do.
import { NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer";

const [packer, source, target] = process.argv.slice(2);
await MeshoptEncoder.ready;
const extension = packer === "draco" ? KHRDracoMeshCompression : EXTMeshoptCompression;
const io = new NodeIO().registerExtensions([extension]).registerDependencies({
  "draco3d.encoder": await draco.createEncoderModule(),
  "meshopt.encoder": MeshoptEncoder,
});
const document = await io.read(source);
document.createExtension(extension).setRequired(true);
await io.write(target, document);
console.log("null");
