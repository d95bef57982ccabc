// One three.js scene, posed and drawn once for each peer, side by side.
import type { Entity } from 'plinth-physics/full';
import { copyTransforms, DebugLines } from 'plinth-physics/three';
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Peer } from './peer.ts';
import { Puppet } from './puppet.ts';
import type { Game } from './rules.ts';

const playerColours = ['#3d7fe0', '#e0453a'];

function litScene(): three.Scene {
  const sun = new three.DirectionalLight('#fff0d6', 2.6);
  sun.position.set(-26, 30, 18);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.bias = -0.0004;
  sun.shadow.radius = 2;
  Object.assign(sun.shadow.camera, { left: -36, right: 36, top: 30, bottom: -30, far: 100 });
  const scene = new three.Scene().add(sun, new three.HemisphereLight('#cfe4ff', '#c2ad8c', 1.9));
  scene.fog = new three.Fog('#cfe6f5', 35, 190);
  return scene;
}

/** Every peer makes the same entities in the same order, so the numbers in one `game` serve for all. */
export async function createDrawing(canvas: HTMLCanvasElement, levelUrl: URL, game: Game) {
  // The sky is the page's background.
  const renderer = new three.WebGLRenderer({ canvas, antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = three.NeutralToneMapping;
  renderer.setScissorTest(true);
  const camera = new three.PerspectiveCamera(58, 1, 0.2, 300);
  const scene = litScene();

  // three.js and Plinth read the same file, so a node's index gives both its object and its entity.
  const gltf = await new GLTFLoader().loadAsync(levelUrl.href);
  const nodes = (await gltf.parser.getDependencies('node')) as three.Object3D[];
  const objects = new Map<Entity, three.Object3D>(nodes.map((object, i) => [game.level.nodes[i], object]));
  scene.add(gltf.scene);

  const puppets = game.figures.map((figure, i) => {
    const puppet = new Puppet(figure, playerColours.at(i));
    figure.nodes.forEach((entity, node) => objects.set(entity, puppet.limbs[node]));
    scene.add(...puppet.limbs, puppet.bar);
    return puppet;
  });
  scene.traverse((object) => {
    if (!(object instanceof three.Mesh)) return;
    const { geometry } = object as three.Mesh;
    // A glTF mesh may lack normals, and three.js draws no shadow on one that does.
    if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
    object.castShadow = object.parent?.name !== 'Ground';
    object.receiveShadow = true;
  });

  const lines = new DebugLines();
  lines.visible = false;
  scene.add(lines);

  function drawPeer({ game: own, player }: Peer, alpha: number): void {
    const { physics } = own;
    copyTransforms(physics, objects, alpha);
    for (const puppet of puppets) puppet.update(own);
    if (lines.visible) lines.update(physics);

    const { camera: rig, entity } = own.knights[player];
    const target = physics.get(rig, 'thirdPersonCamera')?.target ?? entity;
    const { position, rotation } = physics.cameraPose(rig, physics.worldTransform(target, alpha).position);
    camera.position.fromArray(position);
    camera.quaternion.fromArray(rotation);
    renderer.render(scene, camera);
  }

  function draw(peers: Peer[], alpha: number): void {
    const width = Math.floor((canvas.clientWidth * devicePixelRatio) / peers.length);
    const height = Math.floor(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width * peers.length || canvas.height !== height) {
      renderer.setSize(width * peers.length, height, false);
    }
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    peers.forEach((peer, i) => {
      renderer.setViewport(i * width, 0, width, height);
      renderer.setScissor(i * width, 0, width, height);
      drawPeer(peer, alpha);
    });
  }
  return { draw, lines };
}
