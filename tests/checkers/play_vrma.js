// Play a .vrma on a VRM with three-vrm, and print its bones, expressions and gaze at each 1/30 s, as JSON.
import { readFileSync } from "node:fs";
import { VRMLoaderPlugin, VRMUtils } from "@pixiv/three-vrm";
import { VRMAnimationLoaderPlugin, createVRMAnimationClip } from "@pixiv/three-vrm-animation";
import { AnimationMixer, LoopOnce, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

const print = console.log;
console.log = console.warn = () => {};
globalThis.self = globalThis;

async function load(path) {
  const loader = new GLTFLoader();
  // There is no browser to decode images.
  loader.register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  loader.register((parser) => new VRMLoaderPlugin(parser));
  loader.register((parser) => new VRMAnimationLoaderPlugin(parser));
  return (await loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, "")).userData;
}

const { vrm } = await load(process.argv[2]);
const { vrmAnimations } = await load(process.argv[3]);
VRMUtils.rotateVRM0(vrm);
const clip = createVRMAnimationClip(vrmAnimations[0], vrm);
const mixer = new AnimationMixer(vrm.scene);
const action = mixer.clipAction(clip).setLoop(LoopOnce).play();
action.clampWhenFinished = true;

const joints = {};
const shown = {};
for (const expression of vrm.expressionManager?.expressions ?? []) {
  const name = expression.expressionName;
  shown[name] = 0;
  expression.addBind({ applyWeight: (weight) => (shown[name] = weight), clearAppliedWeight() {} });
}
for (let frame = 0; frame <= Math.round(clip.duration * 30); frame++) {
  mixer.setTime(frame / 30);
  vrm.humanoid.update();
  for (const name of vrmAnimations[0].expressionTracks.preset.keys()) {
    (joints[name] ??= []).push(vrm.expressionManager.getValue(name));
  }
  // What reaches the face, after isBinary and the overrides.
  for (const name of Object.keys(shown)) shown[name] = 0;
  vrm.expressionManager?.update();
  for (const [name, weight] of Object.entries(shown)) (joints[`shown ${name}`] ??= []).push(weight);
  if (vrmAnimations[0].lookAtTrack && vrm.lookAt) (joints.yaw ??= []).push(vrm.lookAt.yaw);
  for (const [name, { node }] of Object.entries(vrm.humanoid.humanBones)) {
    (joints[name] ??= []).push(node.getWorldPosition(new Vector3()).toArray());
  }
}
print(JSON.stringify(joints));
