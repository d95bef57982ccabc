#include "plinth/gameplay/gameplay.hpp"

#include <set>

#include "gameplay/systems.hpp"

namespace plinth::gameplay {
namespace {

void note_visits(const ecs::Physics& physics, std::vector<ecs::SensorCrossing>& visits) {
  for (const ecs::SensorCrossing& entry : physics.events().sensor_enters) {
    if (physics.registry().all_of<ecs::CharacterController>(entry.visitor)) visits.push_back(entry);
  }
  // A pair may have left and come back within the step, so each exit ends one visit.
  std::multiset<std::pair<entt::entity, entt::entity>> exits;
  for (const auto [sensor, visitor] : physics.events().sensor_exits) exits.emplace(sensor, visitor);
  std::erase_if(
      visits, [&](const ecs::SensorCrossing& visit) { return !exits.extract({visit.sensor, visit.visitor}).empty(); });
}

void list_visitors(entt::registry& registry, const std::vector<ecs::SensorCrossing>& visits) {
  auto& switches = registry.storage<MotorSwitch>();
  for (MotorSwitch& motor_switch : switches) motor_switch.visitors.clear();
  for (const auto [sensor, visitor] : visits) {
    if (switches.contains(sensor)) switches.get(sensor).visitors.push_back(visitor);
  }
}

void run_switches(ecs::Physics& physics) {
  entt::registry& registry = physics.registry();
  const auto set_speed = [&](entt::entity joint, float speed) {
    if (auto* hinge = registry.try_get<ecs::HingeJoint>(joint)) hinge->motor_speed = speed;
    if (auto* slider = registry.try_get<ecs::SliderJoint>(joint)) slider->motor_speed = speed;
  };
  // Of several switches for one joint, one that is pressed wins.
  for (const bool pressed : {false, true}) {
    for (auto [entity, motor_switch] : registry.storage<MotorSwitch>().each()) {
      if (motor_switch.visitors.empty() == pressed || !detail::accept(physics, entity, motor_switch)) continue;
      set_speed(motor_switch.joint, pressed ? motor_switch.on_speed : motor_switch.off_speed);
    }
  }
}

}  // namespace

Gameplay::Gameplay(ecs::Physics& physics) : physics_(&physics) {
  physics.track<ThirdPersonController>();
  physics.track<ThirdPersonCamera>();
  physics.track<MotorSwitch>();
  physics.track<ClipPlayer>();
  physics.track<MeleeAttack>();
  physics.track<Health>();
  physics.track<RagdollReaction>();
}

StepReport Gameplay::step() {
  before_step();
  const StepReport report = physics_->world().step();
  after_step();
  return report;
}

void Gameplay::before_step() {
  detail::land_blows(*physics_, buses_, damage_rule_);
  detail::update_falls(*physics_);
  // Swings must find what was spawned since the last step.
  physics_->sync();
  list_visitors(physics_->registry(), buses_.visits);
  run_switches(*physics_);
  detail::check_cameras(*physics_);
  detail::drive_controllers(*physics_);
  detail::play_clips(*physics_, buses_);
  for (auto [entity, attack] : physics_->registry().storage<MeleeAttack>().each()) {
    detail::follow_anchor(*physics_, entity, attack);
  }
  physics_->before_step();
  detail::push_ragdolls(*physics_, buses_.landed);
}

void Gameplay::after_step() {
  physics_->after_step();
  detail::read_speeds(physics_->registry());
  note_visits(*physics_, buses_.visits);
  list_visitors(physics_->registry(), buses_.visits);
  detail::place_cameras(*physics_);
}

void Gameplay::beat(entt::entity attacker, Beat beat) {
  physics_->sync();
  detail::take_beat(*physics_, buses_, attacker, beat);
}

void Gameplay::send(const Damage& blow) { buses_.sent.push_back(blow); }

void Gameplay::set_damage_rule(std::function<bool(Damage&)> rule) { damage_rule_ = std::move(rule); }

Gameplay::Checkpoint Gameplay::save() const { return {physics_->save(), buses_}; }

void Gameplay::restore(const Checkpoint& checkpoint) {
  physics_->restore(checkpoint.physics_);
  buses_ = checkpoint.buses_;
}

}  // namespace plinth::gameplay
