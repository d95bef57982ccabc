#include "world/characters/pushes.hpp"

#include <Jolt/Physics/Constraints/ConstraintPart/AxisConstraintPart.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>

#include "world/bodies/jolt_body.hpp"

namespace plinth::detail {

/// Drives one point of a body along one direction, and never pulls.
class Pushes::Motor final : public JPH::TwoBodyConstraint {
 public:
  Motor() : TwoBodyConstraint(JPH::Body::sFixedToWorld, JPH::Body::sFixedToWorld, JPH::PointConstraintSettings()) {}

  void aim(JPH::Body& brace, JPH::Body& prop, const Pending& push) {
    mBody1 = &brace;
    mBody2 = &prop;
    push_ = push;
  }
  [[nodiscard]] float impulse() const { return std::isfinite(push_.impulse) ? push_.impulse : 0; }

  void SetupVelocityConstraint(float seconds) override {
    const JPH::Vec3 arm = to_jolt(push_.arm);
    const JPH::Vec3 lever = arm.Cross(direction());
    const JPH::Vec3 brace_arm = mBody2->GetCenterOfMassPosition() + arm - mBody1->GetCenterOfMassPosition();
    part_.CalculateConstraintProperties(*mBody1, brace_arm, *mBody2, arm, direction(), -push_.speed);
    // m/s2: squeezed harder than this against a wall, a pebble would shoot out.
    constexpr float most_acceleration = 500;
    const float response = inverse_mass(*mBody2, lever);
    most_impulse_ = response > 0 ? std::min(push_.force, most_acceleration / response) * seconds : 0;
    part_.SetTotalLambda(std::min(push_.impulse, most_impulse_));
  }
  void WarmStartVelocityConstraint(float ratio) override { part_.WarmStart(*mBody1, *mBody2, direction(), ratio); }
  bool SolveVelocityConstraint(float /*seconds*/) override {
    const bool applied = part_.SolveVelocityConstraint(*mBody1, *mBody2, direction(), 0, most_impulse_);
    push_.impulse = part_.GetTotalLambda();
    return applied;
  }

  bool SolvePositionConstraint(float /*seconds*/, float /*baumgarte*/) override { return false; }
  void ResetWarmStart() override { push_.impulse = 0; }
  void NotifyShapeChanged(const JPH::BodyID& /*id*/, JPH::Vec3Arg /*shift*/) override {}
  JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User2; }
  JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override { return nullptr; }
  JPH::Mat44 GetConstraintToBody1Matrix() const override { return JPH::Mat44::sIdentity(); }
  JPH::Mat44 GetConstraintToBody2Matrix() const override { return JPH::Mat44::sIdentity(); }
#ifdef JPH_DEBUG_RENDERER
  void DrawConstraint(JPH::DebugRenderer* /*renderer*/) const override {}
#endif

 private:
  [[nodiscard]] JPH::Vec3 direction() const { return to_jolt(push_.direction); }

  Pending push_;
  JPH::AxisConstraintPart part_;
  float most_impulse_ = 0;
};

Pushes::Pushes(Solver& solver, Bodies& bodies) : solver_(solver), bodies_(bodies) {}

Pushes::~Pushes() = default;

void Pushes::reserve(std::size_t count) {
  if (motors_.size() >= count) return;
  while (motors_.size() < count + count / 4) motors_.emplace_back(new Motor);
  pending_.reserve(motors_.size());
  solved_.reserve(motors_.size());
  solver_.reserve_constraints(motors_.size());
}

void Pushes::forget(BodyId id) {
  std::erase_if(pending_,
                [&](const Pending& push) { return push.prop == id || push.character == id || push.brace == id; });
}

void Pushes::before_solver() {
  const auto awake_dynamic = [&](BodyId id) {
    const Slot slot = bodies_.find(id);
    JPH::Body* body = slot != no_slot ? &bodies_.body(slot) : nullptr;
    return body != nullptr && body->IsDynamic() && body->IsActive() ? body : nullptr;
  };
  solved_.clear();
  for (const Pending& push : pending_) {
    JPH::Body* prop = awake_dynamic(push.prop);
    JPH::Body* brace = push.brace ? awake_dynamic(push.brace) : &JPH::Body::sFixedToWorld;
    if (prop == nullptr || brace == nullptr || prop == brace) continue;
    if (motors_.size() == solved_.size()) motors_.emplace_back(new Motor);
    Motor& motor = *motors_[solved_.size()];
    motor.aim(*brace, *prop, push);
    // Jolt solves in order of priority, and joints have the values up to `max_id`.
    motor.SetConstraintPriority(max_id + 1 + static_cast<std::uint32_t>(solved_.size()));
    solver_.add(motor);
    solved_.push_back(push);
  }
  pending_.clear();
}

void Pushes::after_solver() {
  for (std::size_t i = solved_.size(); i-- > 0;) {
    solved_[i].impulse = motors_[i]->impulse();
    solver_.remove(*motors_[i]);
  }
}

void Pushes::add(const Character& character, std::span<const Push> pushes) {
  const auto count = std::ranges::find(pushes, no_slot, &Push::slot) - pushes.begin();
  if (count == 0 || character.settings.push_force == 0) return;
  const Slot ground = character.state.grounded() ? bodies_.find(character.state.ground_body) : no_slot;
  const bool braced =
      ground != no_slot && bodies_.body(ground).IsDynamic() && !is_loose(bodies_.record(ground), character);
  for (const Push& push : pushes.first(static_cast<std::size_t>(count))) {
    const float speed = push.speed - (braced ? dot(character.state.carried, push.direction) : 0);
    // Nobody moves a cart by pushing it from inside.
    if (speed <= 0 || push.slot == ground) continue;
    const JPH::Body& prop = bodies_.body(push.slot);
    const Vec3 center = from_jolt(prop.GetCenterOfMassPosition());
    Vec3 point = push.point;
    // People push at the height that does not topple a thing, if they can reach it.
    const float half = character.state.half_height + character.state.radius;
    const float middle = character.state.position.y;
    if (push.direction.y == 0) point.y = std::clamp(center.y, middle - half, middle + half);
    // A prop that kept pace exactly would be out of touch every other step.
    constexpr float pace = 0.98F;
    Pending next{.arm = point - center,
                 .direction = push.direction,
                 .speed = std::min(pace * speed, top_speed),
                 .force = character.settings.push_force / static_cast<float>(count),
                 .character = character.id(),
                 .prop = BodyTraits::of(prop).id,
                 .brace = braced ? character.state.ground_body : BodyId{}};
    for (const Pending& last : std::ranges::equal_range(solved_, character.id(), {}, &Pending::character)) {
      if (last.prop == next.prop) next.impulse = last.impulse;
    }
    pending_.push_back(next);
    bodies_.wake(push.slot);
    if (braced) bodies_.wake(ground);
  }
}

}  // namespace plinth::detail
