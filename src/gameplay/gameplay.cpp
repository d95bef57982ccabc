#include "plinth/gameplay/gameplay.hpp"

#include <algorithm>

#include "gameplay/systems.hpp"

namespace plinth::gameplay {
namespace {

void count_visitors(ecs::Physics& physics) {
  entt::registry& registry = physics.registry();
  for (const auto [sensor, visitor] : physics.events().sensor_enters) {
    auto* plate = registry.try_get<MotorSwitch>(sensor);
    if (plate != nullptr && registry.all_of<ecs::CharacterController>(visitor)) plate->visitors.push_back(visitor);
  }
  for (const auto [sensor, visitor] : physics.events().sensor_exits) {
    auto* plate = registry.try_get<MotorSwitch>(sensor);
    if (plate == nullptr) continue;
    const auto found = std::ranges::find(plate->visitors, visitor);
    if (found != plate->visitors.end()) plate->visitors.erase(found);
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
    for (auto [entity, plate] : registry.storage<MotorSwitch>().each()) {
      if (plate.visitors.empty() == pressed || !detail::accept(physics, entity, plate)) continue;
      set_speed(plate.joint, pressed ? plate.on_speed : plate.off_speed);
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
}

StepReport Gameplay::step() {
  before_step();
  const StepReport report = physics_->world().step();
  after_step();
  return report;
}

void Gameplay::before_step() {
  detail::land_blows(*physics_, buses_, damage_rule_);
  // Swings must find what was spawned since the last step.
  physics_->sync();
  run_switches(*physics_);
  detail::check_cameras(*physics_);
  detail::drive_controllers(*physics_);
  detail::play_clips(*physics_, buses_);
  for (auto [entity, attack] : physics_->registry().storage<MeleeAttack>().each()) {
    detail::follow_anchor(*physics_, entity, attack);
  }
  physics_->before_step();
}

void Gameplay::after_step() {
  physics_->after_step();
  detail::read_speeds(physics_->registry());
  count_visitors(*physics_);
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
