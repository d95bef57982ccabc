# The virtual tables of Jolt's shapes link in code that Plinth never calls, and a page would download it. The linker
# puts a trap in the place of each function here. Take a line out before Plinth starts to use what it names.
set(trap_options)
set(trap_source)

# trap(QUALIFIER METHOD MANGLED_PARAMETERS RESULT PARAMETERS CLASSES...): the qualifier is K for a const method. The C
# result and parameters must be right only for a method that is also called directly. An inherited one is ignored.
function(trap qualifier method mangled_parameters result parameters)
  string(LENGTH ${method} method_length)
  foreach(class IN LISTS ARGN)
    string(LENGTH ${class} class_length)
    set(symbol _ZN${qualifier}3JPH${class_length}${class}${method_length}${method}E${mangled_parameters})
    list(APPEND trap_options LINKER:--wrap=${symbol})
    string(APPEND trap_source "extern \"C\" ${result} __wrap_${symbol}(${parameters}) { __builtin_trap(); }\n")
  endforeach()
  return(PROPAGATE trap_options trap_source)
endfunction()

set(solids BoxShape CapsuleShape CompoundShape ConvexHullShape CylinderShape OffsetCenterOfMassShape
    RotatedTranslatedShape ScaledShape SphereShape TaperedCapsuleShape TaperedCylinderShape)
set(shapes ${solids} HeightFieldShape MeshShape PlaneShape TriangleShape)

# Soft bodies.
trap(K CollideSoftBodyVertices RKNS_5Mat44ENS_4Vec3ERKNS_29CollideSoftBodyVertexIteratorEji void "" ${shapes})
# Buoyancy.
trap(K GetSubmergedVolume RKNS_5Mat44ENS_4Vec3ERKNS_5PlaneERfS8_RS4_ void "" ${solids} ConvexShape)
# Jolt's own files and statistics. Snapshots hold Plinth's descriptions instead, and only a mesh is cooked.
set(never_cooked ${solids} HeightFieldShape PlaneShape StaticCompoundShape TriangleShape)
trap(K SaveBinaryState RNS_9StreamOutE void "void*, void*" ${never_cooked})
trap("" RestoreBinaryState RNS_8StreamInE void "void*, void*" ${never_cooked})
trap(K GetStats v void "" HeightFieldShape MeshShape)
set(list_end EEENS_12STLAllocatorIS4_EEEE)
set(with_materials ConvexShape HeightFieldShape MeshShape PlaneShape)
trap(K SaveSubShapeState RNS_5ArrayINS_8RefConstINS_5Shape${list_end} void "" CompoundShape DecoratedShape)
trap("" RestoreSubShapeState PKNS_8RefConstINS_5ShapeEEEj void "" CompoundShape DecoratedShape)
trap(K SaveMaterialState RNS_5ArrayINS_8RefConstINS_15PhysicsMaterial${list_end} void "" ${with_materials})
trap("" RestoreMaterialState PKNS_8RefConstINS_15PhysicsMaterialEEEj void "" ${with_materials})
# Searches that Plinth makes in other ways.
trap(K GetIntersectingSubShapes RKNS_11OrientedBoxEPji void "" StaticCompoundShape)
trap(K GetIntersectingSubShapes RKNS_5AABoxEPji void "" StaticCompoundShape)
# Jolt's own ways to scale a shape, or to pick a part of one.
set(wrappers CompoundShape OffsetCenterOfMassShape RotatedTranslatedShape ScaledShape)
trap(K MakeScaleValid NS_4Vec3E void "" ${wrappers})
trap(K TransformShape
     RKNS_5Mat44ERNS_18CollisionCollectorINS_16TransformedShapeENS_36CollisionCollectorTraitsCollideShapeEEE void ""
     ${wrappers} Shape)

file(CONFIGURE OUTPUT traps.cpp CONTENT "${trap_source}")
