// Plinth makes no soft bodies, but Jolt's step and its shapes' virtual tables would link their code into the module.
// cmake/Wasm.cmake has the linker put each of these traps in the place of the function that it is named after.

// clang-format off
extern "C" {
int __wrap__ZN3JPH24SoftBodyMotionProperties14ParallelUpdateERNS_21SoftBodyUpdateContextERKNS_15PhysicsSettingsE(void*, void*, void*) { __builtin_trap(); }
void __wrap__ZNK3JPH8BoxShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH12CapsuleShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH13CompoundShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH15ConvexHullShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH13CylinderShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH16HeightFieldShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH9MeshShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH19TaperedCapsuleShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH20TaperedCylinderShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
void __wrap__ZNK3JPH13TriangleShape23CollideSoftBodyVerticesERKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji() { __builtin_trap(); }
}
// clang-format on
