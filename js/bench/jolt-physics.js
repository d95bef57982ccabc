// The `Engine` of workloads.ts on jolt-physics, which is driven one body, ray and character at a time.
import initJolt from 'jolt-physics';

const dt = 1 / 60;

function copyVector(rows, at, vector) {
  rows[at] = vector.GetX();
  rows[at + 1] = vector.GetY();
  rows[at + 2] = vector.GetZ();
}

export async function createEngine() {
  const J = await initJolt();
  const pairs = new J.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(0, 1);
  pairs.EnableCollision(1, 1);
  const trees = new J.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [0, 1]) trees.MapObjectToBroadPhaseLayer(layer, new J.BroadPhaseLayer(layer));
  const treeFilter = new J.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2);
  const jolt = new J.JoltInterface(
    Object.assign(new J.JoltSettings(), {
      mMaxBodies: 51000,
      mMaxBodyPairs: 32000,
      mMaxContactConstraints: 20000,
      mTempAllocatorSize: 32 << 20,
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: trees,
      mObjectVsBroadPhaseLayerFilter: treeFilter,
    }),
  );
  const system = jolt.GetPhysicsSystem();
  const api = system.GetBodyInterfaceNoLock();
  const filters = [
    new J.DefaultBroadPhaseLayerFilter(treeFilter, 1),
    new J.DefaultObjectLayerFilter(pairs, 1),
    new J.BodyFilter(),
    new J.ShapeFilter(),
  ];
  const [point, vector, identity] = [new J.RVec3(), new J.Vec3(), new J.Quat(0, 0, 0, 1)];
  const [ray, raySettings] = [new J.RRayCast(), new J.RayCastSettings()];
  const collector = new J.CastRayClosestHitCollisionCollector();
  const [update, gravity] = [new J.ExtendedUpdateSettings(), new J.Vec3(0, -9.81, 0)];
  const upright = new J.CapsuleShapeSettings(0.6, 0.3);
  const capsule = new J.RotatedTranslatedShapeSettings(new J.Vec3(0, 0.9, 0), identity, upright).Create().Get();
  const [bodies, characters, boxes, propShapes] = [[], [], new Map(), new Map()];
  let rows;

  const shapeSettings = {
    box: ({ halfExtents }) => new J.BoxShapeSettings(new J.Vec3(...halfExtents), 0.05),
    sphere: ({ radius }) => new J.SphereShapeSettings(radius),
    capsule: ({ radius, halfHeight }) => new J.CapsuleShapeSettings(halfHeight, radius),
    hull({ vertices }) {
      const hull = Object.assign(new J.ConvexHullShapeSettings(), { mMaxConvexRadius: 0.05 });
      for (let i = 0; i < vertices.length; i += 3) hull.mPoints.push_back(new J.Vec3(...vertices.subarray(i, i + 3)));
      return hull;
    },
  };

  function add(shape, position, dynamic, maySleep, awake) {
    point.Set(...position);
    const motion = dynamic ? J.EMotionType_Dynamic : J.EMotionType_Static;
    const settings = Object.assign(new J.BodyCreationSettings(shape, point, identity, motion, Number(dynamic)), {
      mFriction: 0.5,
      mAllowSleeping: maySleep,
      mOverrideMassProperties: J.EOverrideMassProperties_CalculateInertia,
    });
    settings.mMassPropertiesOverride.mMass = 10;
    const body = api.CreateBody(settings);
    J.destroy(settings);
    api.AddBody(body.GetID(), awake ? J.EActivation_Activate : J.EActivation_DontActivate);
    if (dynamic) bodies.push(body);
    return body;
  }

  return {
    characterOrigin: 0,
    floor: () => add(new J.BoxShape(new J.Vec3(300, 0.5, 300)), [0, -0.5, 0], false, true, false),
    mesh(points, indices) {
      const [vertices, triangles] = [new J.VertexList(), new J.IndexedTriangleList()];
      for (let i = 0; i < points.length; i += 3) vertices.push_back(new J.Float3(...points.subarray(i, i + 3)));
      for (let i = 0; i < indices.length; i += 3) {
        triangles.push_back(new J.IndexedTriangle(...indices.subarray(i, i + 3), 0));
      }
      const shape = new J.MeshShapeSettings(vertices, triangles, new J.PhysicsMaterialList()).Create().Get();
      add(shape, [0, 0, 0], false, true, false);
    },
    box(half, position, maySleep) {
      if (!boxes.has(half)) boxes.set(half, new J.BoxShape(new J.Vec3(half, half, half)));
      // The package's heap is fixed at 128 MB, too small for 50,000 awake boxes: resting ones start asleep.
      add(boxes.get(half), position, true, maySleep, !maySleep || position[1] !== half);
    },
    prop({ shape, position, linearVelocity, angularVelocity, canSleep }) {
      if (!propShapes.has(shape)) propShapes.set(shape, shapeSettings[shape.type](shape).Create().Get());
      const body = add(propShapes.get(shape), position, true, canSleep, true);
      vector.Set(...linearVelocity);
      body.SetLinearVelocity(vector);
      vector.Set(...angularVelocity);
      body.SetAngularVelocity(vector);
    },
    drum(planks, angularVelocity) {
      const compound = new J.StaticCompoundShapeSettings();
      for (const plank of planks) {
        compound.AddShape(new J.Vec3(...plank.position), new J.Quat(...plank.rotation), shapeSettings.box(plank), 0);
      }
      point.Set(0, 0, 0);
      const settings = new J.BodyCreationSettings(compound.Create().Get(), point, identity, J.EMotionType_Kinematic, 1);
      Object.assign(settings, {
        mFriction: 0.5,
        mAllowSleeping: false,
        mAngularVelocity: new J.Vec3(...angularVelocity),
      });
      api.CreateAndAddBody(settings, J.EActivation_Activate);
    },
    character(feet) {
      const settings = Object.assign(new J.CharacterVirtualSettings(), {
        mShape: capsule,
        mInnerBodyShape: capsule,
        mInnerBodyLayer: 1,
        mMaxSlopeAngle: Math.PI / 4,
        mSupportingVolume: new J.Plane(new J.Vec3(0, 1, 0), -0.3),
      });
      point.Set(...feet);
      characters.push(new J.CharacterVirtual(settings, point, identity, system));
    },
    commit() {
      system.OptimizeBroadPhase();
      return (rows = new Float32Array(15 * (bodies.length + characters.length)));
    },
    walk(index, vx, vz) {
      const character = characters[index];
      const grounded = character.GetGroundState() === J.EGroundState_OnGround;
      vector.Set(vx, (grounded ? 0 : character.GetLinearVelocity().GetY()) - 9.81 * dt, vz);
      character.SetLinearVelocity(vector);
      character.ExtendedUpdate(dt, gravity, update, ...filters, jolt.GetTempAllocator());
    },
    cast(rays) {
      let hits = 0;
      for (let at = 0; at < rays.length; at += 7) {
        const length = rays[at + 6];
        point.Set(rays[at], rays[at + 1], rays[at + 2]);
        vector.Set(length * rays[at + 3], length * rays[at + 4], length * rays[at + 5]);
        ray.mOrigin = point;
        ray.mDirection = vector;
        collector.Reset();
        system.GetNarrowPhaseQueryNoLock().CastRay(ray, raySettings, collector, ...filters);
        if (!collector.HadHit()) continue;
        const hit = collector.mHit;
        const body = system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
        const normal = body.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction));
        if (normal.GetX() ** 2 + normal.GetY() ** 2 + normal.GetZ() ** 2 > 0.25) hits++;
      }
      return hits;
    },
    step() {
      jolt.Step(dt, 1);
      let at = 0;
      for (const body of bodies) {
        if (body.IsActive()) {
          copyVector(rows, at + 1, body.GetPosition());
          const rotation = body.GetRotation();
          copyVector(rows, at + 4, rotation);
          rows[at + 7] = rotation.GetW();
          copyVector(rows, at + 8, body.GetLinearVelocity());
          copyVector(rows, at + 11, body.GetAngularVelocity());
        }
        at += 15;
      }
      for (const character of characters) {
        copyVector(rows, at + 1, character.GetPosition());
        copyVector(rows, at + 8, character.GetLinearVelocity());
        at += 15;
      }
    },
  };
}
