#pragma once

#include "world/joints/constraint.hpp"

namespace plinth::detail {

/// Stands in the solver for a constraint with a cone, and skips it while a body's rotation is not a number.
/// Jolt's search for the cone's edge would never end, and the body is rescued only after the step.
class ConeGuard final : public JPH::TwoBodyConstraint {
 public:
  explicit ConeGuard(JPH::TwoBodyConstraint& inner)
      : TwoBodyConstraint(*inner.GetBody1(), *inner.GetBody2(),
                          static_cast<const JPH::TwoBodyConstraintSettings&>(*inner.GetConstraintSettings())),
        inner_(&inner) {}

  void SetupVelocityConstraint(float seconds) override {
    if (sound()) inner_->SetupVelocityConstraint(seconds);
  }
  bool SolvePositionConstraint(float seconds, float baumgarte) override {
    return sound() && inner_->SolvePositionConstraint(seconds, baumgarte);
  }

  void ResetWarmStart() override { inner_->ResetWarmStart(); }
  void WarmStartVelocityConstraint(float ratio) override { inner_->WarmStartVelocityConstraint(ratio); }
  bool SolveVelocityConstraint(float seconds) override { return inner_->SolveVelocityConstraint(seconds); }
  void NotifyShapeChanged(const JPH::BodyID& id, JPH::Vec3Arg shift) override { inner_->NotifyShapeChanged(id, shift); }
  JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User1; }
  JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override { return inner_->GetConstraintSettings(); }
  JPH::Mat44 GetConstraintToBody1Matrix() const override { return inner_->GetConstraintToBody1Matrix(); }
  JPH::Mat44 GetConstraintToBody2Matrix() const override { return inner_->GetConstraintToBody2Matrix(); }
#ifdef JPH_DEBUG_RENDERER
  void DrawConstraint(JPH::DebugRenderer* renderer) const override { inner_->DrawConstraint(renderer); }
#endif

 private:
  [[nodiscard]] bool sound() const { return mBody1->GetRotation().LengthSq() + mBody2->GetRotation().LengthSq() < 3; }

  JPH::Ref<JPH::TwoBodyConstraint> inner_;
};

}  // namespace plinth::detail
