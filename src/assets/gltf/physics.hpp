// Reads the KHR and OMI physics extensions, in every revision.
#pragma once

#include "assets/gltf/gltf.hpp"
#include "assets/level/description.hpp"

namespace plinth::assets {

/// The two families differ in defaults and in what they allow. KHR includes its MSFT forerunners.
enum class Family : std::uint8_t { khr, omi };

struct ShapeEntry {
  ShapeDescription form{};
  bool is_trigger = false;
};

/// Parses one object of a family's extensions. Warnings go under `place`.
class PhysicsParser {
 public:
  PhysicsParser(const Document& document, Family family, std::string place)
      : document_(document), family_(family), place_(std::move(place)) {}

  [[nodiscard]] bool omi() const { return family_ == Family::omi; }
  void warn(std::string_view text) const { document_.reading.warn(place_, text); }
  /// Warns of every other key, so that a misspelt one is not lost.
  void expect_keys(const Json& object, std::initializer_list<std::string_view> known) const;
  /// Absent when `reference` is, or is OMI's -1.
  [[nodiscard]] std::optional<std::uint32_t> optional_index(const Json& reference, std::size_t count,
                                                            std::string_view things) const;

  [[nodiscard]] ShapeEntry shape(const Json& json, std::string_view type) const;
  [[nodiscard]] Material material(const Json& json) const;
  [[nodiscard]] CollisionFilter filter(const Json& json) const;
  [[nodiscard]] Motion motion(const Json& json) const;
  [[nodiscard]] JointRules joint_rules(const Json& json) const;
  [[nodiscard]] WheelDescription wheel(const Json& json, std::span<const Material> materials) const;
  /// Nothing of a vehicle's own is kept, so this only warns.
  void check_vehicle(const Json& json) const;
  /// `locked` is the range of a limit that gives none.
  void add_limit(JointRules& rules, const Json& json, bool locked = false) const;

 private:
  [[nodiscard]] Combine combine(const Json& json) const;
  void add_drive(JointRules& rules, const Json& json) const;
  void read_omi_motion(const Json& json, Motion& motion) const;

  const Document& document_;
  Family family_;
  std::string place_;
};

/// Checks all of it, used or not. No nodes means that the file has no physics.
[[nodiscard]] Description read_physics(const Document& document, const Scene& scene);

}  // namespace plinth::assets
