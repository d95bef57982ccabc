// The component layer and gameplay, as functions of one handle that holds the entities.
#pragma once

#include "capi/functions/components/edits.hpp"
#include "capi/functions/components/types.hpp"

namespace plinth::capi {

struct PhysicsHandle;
struct CheckpointHandle;
template <>
inline constexpr std::string_view handle_name<PhysicsHandle> = "physics";
template <>
inline constexpr std::string_view handle_name<CheckpointHandle> = "checkpoint";

using Entities = std::vector<entt::entity>;
using EntityHits = std::vector<ecs::EntityHit>;
using NearestEntity = std::optional<ecs::EntityHit>;

std::unique_ptr<PhysicsHandle> physics_create(plinth_world& world, const ecs::Settings& settings);
ecs::Settings physics_settings(const PhysicsHandle& self);
StepReport physics_step(PhysicsHandle& self);
void physics_before_step(PhysicsHandle& self);
void physics_after_step(PhysicsHandle& self);
void physics_sync(PhysicsHandle& self);
std::unique_ptr<CheckpointHandle> physics_save(const PhysicsHandle& self);
void physics_restore(PhysicsHandle& self, const CheckpointHandle& checkpoint);
std::unique_ptr<plinth_snapshot> checkpoint_snapshot(const CheckpointHandle& checkpoint);

entt::entity physics_spawn(PhysicsHandle& self, Edits edits);
void physics_despawn(PhysicsHandle& self, entt::entity entity);
bool physics_exists(const PhysicsHandle& self, entt::entity entity);
void physics_set(PhysicsHandle& self, entt::entity entity, Edits edits);
ComponentOf physics_get(const PhysicsHandle& self, entt::entity entity, std::uint32_t component);
Entities physics_entities_with(const PhysicsHandle& self, std::uint32_t component);
void physics_begin_edit(PhysicsHandle& self);
std::optional<ecs::Problem> physics_end_edit(PhysicsHandle& self, bool keep);
void physics_set_rig_animation(PhysicsHandle& self, entt::entity entity, std::vector<Pose> bones);

std::shared_ptr<const Mesh> physics_add_mesh(PhysicsHandle& self, TriangleMesh mesh);
std::shared_ptr<const Clip> physics_add_clip(PhysicsHandle& self, Clip clip);
std::shared_ptr<const Skeleton> physics_add_skeleton(PhysicsHandle& self, Skeleton skeleton);
void physics_remove_asset(PhysicsHandle& self, std::uint32_t asset);
TriangleMesh physics_mesh(const PhysicsHandle& self, std::uint32_t asset);
const Clip& physics_clip(const PhysicsHandle& self, std::uint32_t asset);
const Skeleton& physics_skeleton(const PhysicsHandle& self, std::uint32_t asset);
Skeleton physics_human_skeleton(const PhysicsHandle& self, std::optional<float> height);
Entities physics_spawn_nodes(PhysicsHandle& self, const std::shared_ptr<const Clip>& clip, entt::entity parent);

const ecs::Events& physics_events(const PhysicsHandle& self);
std::span<const entt::entity> physics_moved(const PhysicsHandle& self);
std::span<const ecs::Problem> physics_problems(const PhysicsHandle& self);
std::span<const gameplay::Damage> physics_blows(const PhysicsHandle& self);
std::span<const gameplay::ClipCue> physics_cues(const PhysicsHandle& self);

NearestEntity physics_raycast(const PhysicsHandle& self, const Ray& ray, const OwningEntityFilter& filter);
EntityHits physics_raycast_all(const PhysicsHandle& self, const Ray& ray, const OwningEntityFilter& filter);
Packed<RayResult> physics_raycast_batch(const PhysicsHandle& self, const Packed<Ray>& rays,
                                        const OwningEntityFilter& filter);
NearestEntity physics_sphere_cast(const PhysicsHandle& self, const SphereCast& cast, const OwningEntityFilter& filter);
NearestEntity physics_closest_point(const PhysicsHandle& self, const ClosestPoint& point,
                                    const OwningEntityFilter& filter);
EntityHits physics_overlap_sphere(const PhysicsHandle& self, const OverlapSphere& sphere,
                                  const OwningEntityFilter& filter);
EntityHits physics_overlap_sphere_by_collider(const PhysicsHandle& self, const OverlapSphere& sphere,
                                              const OwningEntityFilter& filter);
EntityHits physics_overlap_box(const PhysicsHandle& self, const OverlapBox& box, const OwningEntityFilter& filter);
EntityHits physics_overlap_shape(const PhysicsHandle& self, const OverlapShape& shape,
                                 const OwningEntityFilter& filter);

Vec3 physics_velocity(const PhysicsHandle& self, entt::entity entity);
Vec3 physics_angular_velocity(const PhysicsHandle& self, entt::entity entity);
void physics_set_velocity(PhysicsHandle& self, entt::entity entity, std::optional<Vec3> linear,
                          std::optional<Vec3> angular);
void physics_apply_impulse(PhysicsHandle& self, entt::entity entity, Vec3 impulse, std::optional<Vec3> point);
void physics_set_awake(PhysicsHandle& self, entt::entity entity, bool awake);
void physics_launch(PhysicsHandle& self, entt::entity entity, Vec3 velocity);
void physics_teleport(PhysicsHandle& self, entt::entity entity, const Pose& pose);
void physics_beat(PhysicsHandle& self, entt::entity attacker, gameplay::Beat beat);
void physics_send_damage(const PhysicsHandle& self, const gameplay::Damage& blow);

BodyId physics_body_of(const PhysicsHandle& self, entt::entity entity);
JointId physics_joint_of(const PhysicsHandle& self, entt::entity entity);
entt::entity physics_entity_of(const PhysicsHandle& self, BodyId body);
entt::entity physics_collider_of(const PhysicsHandle& self, BodyId body, std::uint32_t child);
Entities physics_children(const PhysicsHandle& self, entt::entity entity);
ecs::Transform physics_world_transform(const PhysicsHandle& self, entt::entity entity, std::optional<float> alpha);
Packed<ecs::Transform> physics_world_transforms(const PhysicsHandle& self, const Entities& entities,
                                                std::optional<float> alpha);
ecs::Transform physics_local_transform(const PhysicsHandle& self, entt::entity entity, const Pose& pose);
Pose physics_camera_pose(const PhysicsHandle& self, entt::entity camera, Vec3 target_position);
Packed<Line> physics_outline_colliders(const PhysicsHandle& self);
void physics_pose_nodes(PhysicsHandle& self, const std::shared_ptr<const Clip>& clip, const Entities& nodes,
                        float time);

inline constexpr std::tuple component_functions{
    function<physics_create>(100, Form::wrapped, "physics_create", "world settings",
                             "Entities for a world, which they keep alive. They take their bodies out as they go."),
    function<physics_settings>(101, Form::property, "physics_get_settings", "physics", "As they were given."),
    function<physics_step>(102, Form::wrapped, "physics_step", "physics",
                           "Runs gameplay, steps the world and writes the results back to components."),
    function<physics_before_step>(103, Form::wrapped, "physics_before_step", "physics",
                                  "For a loop that steps the world itself: call it before every step."),
    function<physics_after_step>(104, Form::method, "physics_after_step", "physics",
                                 "For a loop that steps the world itself: call it after every step."),
    function<physics_sync>(105, Form::method, "physics_sync", "physics",
                           "Brings changed components into the world now, for queries to see. Each step does too."),
    function<physics_save>(106, Form::wrapped, "physics_save", "physics",
                           "The world, the entities, their components and the blows on their way."),
    function<physics_restore>(107, Form::wrapped, "physics_restore", "physics checkpoint",
                              "Entities made since are destroyed, and those destroyed since return as they were."),
    function<checkpoint_snapshot>(108, Form::wrapped, "checkpoint_snapshot", "checkpoint",
                                  "The world's part, as a snapshot to destroy."),

    function<physics_spawn>(109, Form::raw, "physics_spawn", "physics components", ""),
    function<physics_despawn>(110, Form::method, "physics_despawn", "physics entity",
                              "Destroys an entity. Its children become roots."),
    function<physics_exists>(111, Form::method, "physics_exists", "physics entity", "Whether an entity is alive."),
    function<physics_set>(112, Form::raw, "physics_set", "physics entity components", ""),
    function<physics_get>(113, Form::raw, "physics_get", "physics entity component", ""),
    function<physics_entities_with>(114, Form::wrapped, "physics_entities_with", "physics component",
                                    "Those that have a component, which is a PLINTH_COMPONENT_ value."),
    function<physics_begin_edit>(115, Form::wrapped, "physics_begin_edit", "physics",
                                 "Holds back each change to a component until plinth_physics_end_edit."),
    function<physics_end_edit>(116, Form::wrapped, "physics_end_edit", "physics keep",
                               "With `keep`, makes those changes and syncs. If any is refused, none is made."),
    function<physics_set_rig_animation>(
        117, Form::method, "physics_set_rig_animation", "physics entity bones",
        "For a ragdoll rig with no bone entities: each bone in its parent's space, as the animation has it."),

    function<physics_add_mesh>(118, Form::method, "physics_add_mesh", "physics mesh",
                               "Keeps a mesh, in world units, for any number of colliders."),
    function<physics_add_clip>(119, Form::method, "physics_add_clip", "physics clip",
                               "Keeps a clip, in world units, for any number of clip players."),
    function<physics_add_skeleton>(120, Form::method, "physics_add_skeleton", "physics skeleton",
                                   "Keeps a skeleton, in world units, for any number of ragdoll rigs."),
    function<physics_remove_asset>(121, Form::method, "physics_remove_asset", "physics asset",
                                   "Frees a mesh, clip or skeleton once no component or checkpoint holds it."),
    function<physics_mesh>(122, Form::method, "physics_mesh", "physics asset", "A copy of a mesh that it keeps."),
    function<physics_clip>(123, Form::method, "physics_clip", "physics asset", "A copy of a clip that it keeps."),
    function<physics_skeleton>(124, Form::method, "physics_skeleton", "physics asset",
                               "A copy of a skeleton that it keeps."),
    function<physics_human_skeleton>(125, Form::method, "physics_human_skeleton", "physics height",
                                     "A figure that stands on the origin and faces +Z. By default it is 1.8 m tall."),
    function<physics_spawn_nodes>(126, Form::method, "physics_spawn_nodes", "physics clip parent",
                                  "Makes an entity at rest for each of a clip's nodes, for a clip player's `nodes`."),
    function<physics_pose_nodes>(127, Form::method, "physics_pose_nodes", "physics clip nodes time",
                                 "Sets the transforms of those entities as a clip has them at a time, in seconds."),

    function<physics_events>(128, Form::property, "physics_events", "physics", "Of the last step."),
    function<physics_moved>(129, Form::property, "physics_moved", "physics", "Whose transform the last step wrote."),
    function<physics_problems>(130, Form::wrapped, "physics_problems", "physics",
                               "Those of the last step, and of each sync since."),
    function<physics_blows>(131, Form::property, "physics_blows", "physics",
                            "The blows that landed in the last step, in the order that they were sent."),
    function<physics_cues>(132, Form::property, "physics_cues", "physics",
                           "The events that clip players passed in the last step, beats included."),

    function<physics_raycast>(133, Form::method, "physics_raycast", "physics ray filter",
                              "The nearest entity on a line. Like every query here, it is in world units."),
    function<physics_raycast_all>(134, Form::method, "physics_raycast_all", "physics ray filter",
                                  "One hit for each body on a line, nearest first."),
    function<physics_raycast_batch>(135, Form::wrapped, "physics_raycast_batch", "physics rays filter",
                                    "Runs on all threads. plinth_physics_entity_of a result's body is what it hit."),
    function<physics_sphere_cast>(136, Form::method, "physics_sphere_cast", "physics cast filter",
                                  "The first entity that a moving sphere would meet."),
    function<physics_closest_point>(137, Form::method, "physics_closest_point", "physics point filter",
                                    "The nearest surface to a point."),
    function<physics_overlap_sphere>(138, Form::method, "physics_overlap_sphere", "physics sphere filter",
                                     "One hit for each body in a sphere, nearest first."),
    function<physics_overlap_sphere_by_collider>(139, Form::method, "physics_overlap_sphere_by_collider",
                                                 "physics sphere filter", "One hit for each collider in a sphere."),
    function<physics_overlap_box>(140, Form::method, "physics_overlap_box", "physics box filter",
                                  "One hit for each body in a box, nearest first."),
    function<physics_overlap_shape>(141, Form::method, "physics_overlap_shape", "physics shape filter",
                                    "Likewise for a shape that was added to the world, whose own size is in metres."),

    function<physics_velocity>(142, Form::method, "physics_velocity", "physics entity",
                               "In world space; zero without a moving body."),
    function<physics_angular_velocity>(143, Form::method, "physics_angular_velocity", "physics entity",
                                       "In world space, in rad/s; zero without a moving body."),
    function<physics_set_velocity>(144, Form::method, "physics_set_velocity", "physics entity linear angular",
                                   "What is absent stays. It syncs first, so it works on a new entity."),
    function<physics_apply_impulse>(145, Form::method, "physics_apply_impulse", "physics entity impulse point",
                                    "`impulse` is in N s. An absent `point` is the centre of mass."),
    function<physics_set_awake>(146, Form::method, "physics_set_awake", "physics entity awake",
                                "Wakes a dynamic body, or puts it to sleep with all that it touches or is joined to."),
    function<physics_launch>(147, Form::method, "physics_launch", "physics entity velocity",
                             "Throws a character. y replaces its vertical speed; x and z add to its walk."),
    function<physics_teleport>(148, Form::method, "physics_teleport", "physics entity pose",
                               "Puts an entity at a pose in the world. A kinematic body pushes nothing on the way."),
    function<physics_beat>(149, Form::method, "physics_beat", "physics attacker beat",
                           "A beat from your own animator, once it has posed the anchor. It takes effect at once."),
    function<physics_send_damage>(150, Form::method, "physics_send_damage", "physics blow",
                                  "Puts a blow on the bus. It lands at the start of the next step."),

    function<physics_body_of>(151, Form::method, "physics_body_of", "physics entity",
                              "The body that an entity has or is part of, for the core's commands in metres; else 0."),
    function<physics_joint_of>(152, Form::method, "physics_joint_of", "physics entity", "Its joint's id, or 0."),
    function<physics_entity_of>(153, Form::method, "physics_entity_of", "physics body", "Whose body that is, or 0."),
    function<physics_collider_of>(154, Form::method, "physics_collider_of", "physics body child",
                                  "Whose collider is that child of a body's compound; else the body's entity."),
    function<physics_children>(155, Form::method, "physics_children", "physics entity",
                               "As of the last sync, in the order that they were given their parent."),
    function<physics_world_transform>(
        156, Form::method, "physics_world_transform", "physics entity alpha",
        "Composed through its parents. With `alpha`, 0 to 1, its body is that far through the last step, for drawing."),
    function<physics_world_transforms>(157, Form::wrapped, "physics_world_transforms", "physics entities alpha",
                                       "The same for many entities, in their order."),
    function<physics_local_transform>(158, Form::method, "physics_local_transform", "physics entity pose",
                                      "What an entity's transform must be to put it at a pose in the world."),
    function<physics_camera_pose>(
        159, Form::method, "physics_camera_pose", "physics camera target_position",
        "Where a third-person camera would be with its target there. It changes nothing, so call it every frame."),
    function<physics_outline_colliders>(
        160, Form::wrapped, "physics_outline_colliders", "physics",
        "Every collider as written, in world units, for an editor. Those that count for nothing are dim and dashed."),
};

}  // namespace plinth::capi
