#pragma once

#include "world/characters/walker.hpp"
#include "world/contacts/contacts.hpp"

namespace plinth::detail {

/// Shares momentum between characters that yield and the dynamic bodies that hit them.
///
/// The solver takes a character's proxy to be of infinite mass. In the frame of the centre of mass of a collision, an
/// immovable capsule gives a body the same impulse as a free one would. So before each collision pass the proxy is
/// given the velocity of that frame, and after it the character gets the momentum that the bodies lost, as its
/// knockback.
class Impacts {
 public:
  Impacts(Bodies& bodies, const PairRules& rules) : bodies_(bodies), rules_(rules) {}

  /// Starts a step.
  void clear();
  /// A character that yields. `plan` is the index that its plan will have. Both references last until `finish`.
  void add(Character& character, std::size_t plan, MeshPatches& patches, const WorldSettings& world);
  /// Around the solver, in each collision pass of `seconds`.
  void before_solver(Contacts& contacts, Surroundings& surroundings, const WorldSettings& world, float seconds);
  void after_solver(Contacts& contacts, Surroundings& surroundings, const WorldSettings& world, float seconds);
  /// Tells the plans, which were made from the new knockbacks, for how much of the step those applied.
  void finish(std::span<StepPlan> plans);

 private:
  /// A contact between a dynamic body and a proxy, as one point.
  struct Hit {
    std::uint32_t target = 0, contact = 0;
    /// Unit, from the body towards the character.
    Vec3 direction{};
    /// From the body's centre of mass.
    Vec3 arm{};
    /// m/s of that point along `direction`, and m that it has to go.
    float speed = 0, gap = 0;
    /// 1/kg: the inverse of the body's effective mass at that point.
    float response = 0;
    /// It reaches the character in this pass.
    bool arrives = false;

    /// m by which it would pass a character that has this velocity. It arrives if that is positive.
    [[nodiscard]] float overshoot(Vec3 velocity, float seconds) const {
      // m. The solver also stops a body that ends a pass within its contact slop, which is half of this.
      constexpr float arrival_margin = 1e-3F;
      return (speed - dot(velocity, direction)) * seconds - std::max(0.0F, gap - arrival_margin);
    }
    /// N s that it takes to bring the point to a velocity.
    [[nodiscard]] float impulse_to(Vec3 velocity) const {
      return arrives ? std::max(0.0F, speed - dot(velocity, direction)) / response : 0;
    }
  };
  struct Outcome {
    /// Of the character and of all that arrives, in world space.
    Vec3 velocity{};
    /// The part of that which the bodies gave it.
    Vec3 gain{};
    /// s into the pass at which the first of them arrives.
    float delay = 0;
  };
  struct Target {
    Character* character;
    MeshPatches* patches;
    std::size_t plan;
    /// How much farther its present knockback would have taken it, had it had that since the step began.
    Vec3 lag{};
    bool pressed = false;
    /// Of the present pass.
    std::span<Hit> hits{};
    Outcome outcome{};
  };
  struct Pass {
    Surroundings& surroundings;
    const WorldSettings& world;
    float seconds;
  };

  /// Lets the next collision pass find the props in a moving proxy's way.
  void look_ahead(const Character& character, float seconds);
  void collect_hits(const Contacts& contacts);
  void predict(Target& target, const Pass& pass);
  /// A perfectly inelastic collision of the hits with the character, which moves at `velocity`. Sets each hit's
  /// `arrives`.
  [[nodiscard]] Outcome collide(const Target& target, Vec3 velocity, const Pass& pass) const;
  /// The share of the predicted gain that the solver's impulses bear out.
  [[nodiscard]] static float confirmed_share(const Target& target, Contacts& contacts);
  /// Shares out the impulse that was not predicted, and returns the character's gain from it.
  Vec3 share_surplus(const Target& target, Contacts& contacts, const Pass& pass);

  Bodies& bodies_;
  const PairRules& rules_;
  Array<Target> targets_;
  /// By the slot of a proxy that is in `proxies_`: its index in `targets_`.
  Array<std::uint32_t> target_of_;
  SlotSet proxies_;
  Array<Hit> hits_;
  /// s of the step that earlier passes have taken.
  float elapsed_ = 0;
};

}  // namespace plinth::detail
