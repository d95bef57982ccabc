#pragma once

#include "world/contacts/pair_rules.hpp"
#include "world/fluids/hydrodynamics.hpp"
#include "world/fluids/pool.hpp"

namespace plinth::detail {

/// Finds which parts of a body lie in which fluid. It holds only scratch lists, so each thread has its own.
class Immersion {
 public:
  struct Result {
    FluidLoad load;
    /// kg
    float displaced_mass;
    /// m/s of the fastest fluid near the body.
    float current;
  };

  Immersion(const Bodies& bodies, const PairRules& rules) : bodies_(&bodies), rules_(&rules) {}

  /// For the coming pass of `seconds`, from where the body will be halfway through it. Absent if it is dry there.
  std::optional<Result> measure(Slot slot, Vec3 gravity, float seconds);
  /// m from a character's feet up to the surface, or 0.
  float depth_of(Slot character, Vec3 gravity);

 private:
  /// A convex part of a pool that is near the body.
  struct Region {
    Flow flow;
    Filter filter;
    /// In `spaces_`: those of its bounds that cross the sphere around the body.
    std::size_t first, count;
  };
  /// A list that keeps its solids' memory when it shrinks.
  struct Solids {
    Polyhedron& add() {
      if (count == all.size()) all.emplace_back();
      return all[count++];
    }
    Array<Polyhedron> all;
    std::size_t count = 0;
  };

  /// Fills `pools_` with those that reach into `box` and act on the body: densest first, and then by id.
  void find_pools(Slot slot, const Bounds& box);
  /// Returns the speed of the fastest fluid.
  float find_regions(const Body& body, Vec3 up, float seconds);
  void wet_leaf(const PlacedConvex& leaf, Filter filter, Vec3 up, Hydrodynamics& water);
  /// Leaves in `wet_` what of a solid is in a region, and adds the rest to `left` if that is not null.
  void clip(const Polyhedron& solid, const Region& region, float tolerance, Solids* left);
  [[nodiscard]] std::span<const HalfSpace> bounds_of(const Region& region) const {
    return std::span(spaces_).subspan(region.first, region.count);
  }

  const Bodies* bodies_;
  const PairRules* rules_;
  Array<Pool> pools_;
  Array<Leaf> leaves_;
  Array<Region> regions_;
  Array<HalfSpace> spaces_;
  Array<const Region*> near_;
  Solids dry_, still_dry_;
  Polyhedron wet_, clipped_;
};

/// The way that a fluid's surface faces.
inline Vec3 up_of(Vec3 gravity) { return normalized(-gravity, {0, 1, 0}); }

/// Whether a pool acts on a body or character that is in it.
bool acts_on(const Bodies& bodies, const PairRules& rules, Slot pool, Slot visitor);

}  // namespace plinth::detail
