#include "plinth/ecs/physics.hpp"

#include "ecs/bridge.hpp"
#include "ecs/components.hpp"
#include "ecs/ragdolls.hpp"
#include "plinth/ecs/labels.hpp"
#include "plinth/math.hpp"

namespace plinth::ecs {
namespace {

template <CommandType T>
void apply_to(Physics& physics, entt::entity entity, T command) {
  physics.sync();
  command.id = physics.body(entity);
  const std::string op(T::info.name);
  if (!command.id) return physics.report({entity, op + ": the entity has no body"});
  for (const Refusal& refusal : physics.world().apply(command)) physics.report({entity, detail::text_of(refusal)});
}

std::optional<Vec3> divided(std::optional<Vec3> value, float by) {
  return value ? std::optional(*value / by) : std::nullopt;
}

}  // namespace

Physics::Physics(entt::registry& registry, World& world, const Settings& settings)
    : bridge_(std::make_unique<detail::Bridge>(registry, world, settings)) {
  const auto keep = [&]<class T>(std::type_identity<T>) { track<T>(); };
  detail::Family<Transform, Parent, RigidBody, CharacterController, Name, Tint>::each_type(keep);
  detail::Family<Fluid, IgnoreCollisions, Vehicle, VehicleInput>::each_type(keep);
  detail::Family<RagdollRig, RagdollLimb, detail::RigState, detail::RigMember>::each_type(keep);
  detail::Colliders::each_type(keep);
  detail::Joints::each_type(keep);
}

Physics::~Physics() = default;

StepReport Physics::step() {
  before_step();
  const StepReport report = world().step();
  after_step();
  return report;
}

void Physics::before_step() {
  detail::update_ragdolls(*this);
  bridge_->before_step();
}

void Physics::after_step() {
  bridge_->after_step();
  detail::write_ragdoll_poses(*this);
}

void Physics::sync() { bridge_->sync(); }

std::optional<Problem> Physics::try_edit(const std::function<void()>& edit, const std::function<void()>& undo) {
  return bridge_->try_edit(edit, undo);
}

const Events& Physics::events() const { return bridge_->state.events; }
std::span<const entt::entity> Physics::moved() const { return bridge_->state.moved; }
std::span<const Problem> Physics::problems() const { return bridge_->state.problems; }
void Physics::report(Problem problem) { bridge_->state.problems.push_back(std::move(problem)); }

Vec3 Physics::velocity(entt::entity entity) const {
  const BodyRow* row = world().row(body(entity));
  return row == nullptr ? Vec3{} : row->linear_velocity * bridge_->units();
}

Vec3 Physics::angular_velocity(entt::entity entity) const {
  const BodyRow* row = world().row(body(entity));
  return row == nullptr ? Vec3{} : row->angular_velocity;
}

void Physics::set_velocity(entt::entity entity, std::optional<Vec3> linear, std::optional<Vec3> angular) {
  apply_to(*this, entity, SetBodyVelocity{.linear = divided(linear, bridge_->units()), .angular = angular});
}

void Physics::apply_impulse(entt::entity entity, Vec3 impulse, std::optional<Vec3> point) {
  apply_to(*this, entity, ApplyImpulse{.impulse = impulse, .point = divided(point, bridge_->units())});
}

void Physics::set_awake(entt::entity entity, bool awake) { apply_to(*this, entity, SetBodyAwake{.awake = awake}); }

void Physics::launch(entt::entity entity, Vec3 velocity) {
  apply_to(*this, entity, LaunchCharacter{.velocity = velocity / bridge_->units()});
}

void Physics::teleport(entt::entity entity, const Pose& pose) {
  if (!registry().valid(entity)) return report({entity, "teleport: the entity does not exist"});
  if (auto fault = detail::fault_in(Transform{pose.position, pose.rotation})) return report({entity, *fault});
  sync();
  registry().emplace_or_replace<Transform>(entity, local_transform(registry(), entity, pose));
  bridge_->teleporting = true;
  sync();
  bridge_->teleporting = false;
}

BodyId Physics::body(entt::entity entity) const {
  const detail::Tree& tree = bridge_->tree;
  const detail::NodeIndex owner = tree.owner(tree.find(entity));
  return owner == detail::no_node ? BodyId{} : tree[owner].body;
}

JointId Physics::joint(entt::entity entity) const {
  const detail::NodeIndex index = bridge_->tree.find(entity);
  return index == detail::no_node ? JointId{} : bridge_->tree[index].joint;
}

entt::entity Physics::entity(BodyId body) const { return bridge_->state.bodies.find(body).entity; }

entt::entity Physics::collider(BodyId body, std::uint32_t child) const {
  const detail::BodyLink& link = bridge_->state.bodies.find(body);
  if (link.node == detail::no_node) return link.entity;
  const detail::Node& node = bridge_->tree[link.node];
  return node.body == body && child < node.parts.size() ? node.parts[child] : link.entity;
}

std::vector<entt::entity> Physics::children(entt::entity entity) const {
  const detail::Tree& tree = bridge_->tree;
  std::vector<entt::entity> found;
  const detail::NodeIndex index = tree.find(entity);
  if (index == detail::no_node) return found;
  for (detail::NodeIndex child = tree[index].first_child; child != detail::no_node; child = tree[child].next) {
    if (!is_destroyed(tree[child])) found.push_back(tree[child].entity);
  }
  return found;
}

entt::registry& Physics::registry() const { return bridge_->registry; }
World& Physics::world() const { return bridge_->world; }
const Settings& Physics::settings() const { return bridge_->settings; }

}  // namespace plinth::ecs
