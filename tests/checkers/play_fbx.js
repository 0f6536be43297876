// Play each FBX's last take with three.js, and print its bones, meshes and textures, as JSON.
import { readFileSync } from "node:fs";
import { AnimationMixer, Box3, LoopOnce, Texture, TextureLoader, Vector3 } from "three";
import { FBXLoader } from "three/examples/jsm/loaders/FBXLoader.js";

const print = console.log;
console.log = console.warn = () => {};
// There is no browser to decode images, so a texture only notes the size of its embedded file.
globalThis.window = { URL: { createObjectURL: (blob) => `blob:${blob.size}` } };
TextureLoader.prototype.load = (url) => Object.assign(new Texture(), { userData: { url } });

function play(path, frames) {
  const scene = new FBXLoader().parse(new Uint8Array(readFileSync(path)).buffer, "");
  const metres = scene.userData.unitScaleFactor / 100;
  const mixer = new AnimationMixer(scene);
  const action = mixer.clipAction(scene.animations.at(-1)).setLoop(LoopOnce).play();
  action.clampWhenFinished = true;
  const joints = {};
  for (let frame = 0; frame < frames; frame++) {
    mixer.update(frame ? 1 / 30 : 0);
    scene.updateMatrixWorld(true);
    scene.traverse((node) => {
      // A bone that several skins share is repeated below itself.
      if (node.isBone && node.parent.ID !== node.ID) {
        const place = node.getWorldPosition(new Vector3()).multiplyScalar(metres);
        (joints[node.userData.originalName ?? node.name] ??= [])[frame] = place.toArray();
      }
    });
  }
  const textures = new Set();
  const shapes = {};
  scene.traverse((node) => {
    for (const material of [node.material ?? []].flat()) {
      if (material.map?.userData.url.startsWith("blob:")) textures.add(material.map.userData.url);
    }
    for (const [name, index] of Object.entries(node.morphTargetDictionary ?? {})) {
      shapes[name] = node.morphTargetInfluences[index];
    }
  });
  const box = new Box3().setFromObject(scene, true);
  const bounds = [box.min, box.max].map((corner) => corner.multiplyScalar(metres).toArray());
  return { joints, textures: textures.size, shapes, bounds };
}

const [frames, ...paths] = process.argv.slice(2);
print(JSON.stringify(paths.map((path) => play(path, Number(frames)))));
