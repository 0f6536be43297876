// Play a VRM's last clip with three-vrm's constraints and spring bones, at 60 Hz, after holding its
// first pose for two seconds. Print each node's world position and rotation at each 1/30 s, as JSON.
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin } from "@pixiv/three-vrm";
import { AnimationMixer, LoopOnce, Quaternion, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

const print = console.log;
console.log = console.warn = () => {};
globalThis.self = globalThis;

const loader = new GLTFLoader();
loader.register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
loader.register((parser) => new VRMLoaderPlugin(parser));
const file = await loader.parseAsync(new Uint8Array(readFileSync(process.argv[2])).buffer, "");
const { springBoneManager, nodeConstraintManager } = file.userData.vrm;
const nodes = await file.parser.getDependencies("node");
const clip = file.animations.at(-1);
const mixer = new AnimationMixer(file.scene);
mixer.clipAction(clip).setLoop(LoopOnce).play().clampWhenFinished = true;

// three-vrm measures a bone to where its child was last put, which the specification does not ask for.
if (process.argv[3] === "fixed-lengths") {
  for (const joint of springBoneManager.joints) {
    joint._calcWorldSpaceBoneLength();
    joint._calcWorldSpaceBoneLength = () => {};
  }
}

const frames = [];
for (let step = -120; step <= Math.round(clip.duration * 60); step++) {
  mixer.setTime(Math.max(step, 0) / 60);
  nodeConstraintManager?.update();
  file.scene.updateMatrixWorld(true);
  if (step === -120) springBoneManager?.reset();
  springBoneManager?.update(1 / 60);
  if (step < 0 || step % 2) continue;
  frames.push(
    nodes.map((node) => [
      ...node.getWorldPosition(new Vector3()).toArray(),
      ...node.getWorldQuaternion(new Quaternion()).toArray(),
    ]),
  );
}
print(JSON.stringify(frames));
