// The look of the level that the guest builds, with an object for each body id that moves.
import * as three from 'three';

const playerId = 1;
const firstCrateId = 100;
const crateCount = 21;

export function createStage() {
  const renderer = new three.WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  document.body.append(renderer.domElement);

  const camera = new three.PerspectiveCamera(45);
  camera.position.set(5, 8, 13);
  camera.lookAt(0, 0.5, 0);
  const fit = () => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  addEventListener('resize', fit);
  fit();

  const sun = new three.DirectionalLight('#fff4e0', 2.2);
  sun.position.set(-6, 12, 8);
  sun.castShadow = true;
  sun.shadow.normalBias = 0.03;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow.camera, { left: -12, right: 12, top: 12, bottom: -12 });
  const scene = new three.Scene().add(sun, new three.HemisphereLight('#cfe0ff', '#3a3530', 1.1));
  scene.background = new three.Color('#171c26');

  const add = (geometry: three.BufferGeometry, color: string) => {
    // The offset keeps surfaces just behind the debug lines that lie on them.
    const material = new three.MeshLambertMaterial({ color, polygonOffset: true, polygonOffsetFactor: 1 });
    const mesh = new three.Mesh(geometry, material);
    mesh.castShadow = mesh.receiveShadow = true;
    scene.add(mesh);
    return mesh;
  };
  add(new three.BoxGeometry(18, 1, 18), '#4a5568').position.set(0, -0.5, 0);
  add(new three.BoxGeometry(3, 0.02, 3), '#d9b43a').position.set(0, 0.01, -5);

  const objects = new Map<number, three.Object3D>([
    [playerId, add(new three.CapsuleGeometry(0.3, 1.2, 6, 16), '#5aa9f0')],
  ]);
  const crate = new three.BoxGeometry(0.8, 0.8, 0.8);
  for (let i = 0; i < crateCount; i++) objects.set(firstCrateId + i, add(crate, i % 2 ? '#b07d48' : '#98683a'));
  return { renderer, scene, camera, objects };
}
