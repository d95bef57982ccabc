// A world for tests. It throws on a refused command, and on any step whose rows or events break a standing rule.
#pragma once

#include <functional>
#include <ostream>
#include <set>
#include <string>

#include "plinth/plinth.hpp"

namespace plinth {

void PrintTo(const Vec3& value, std::ostream* out);
void PrintTo(const BodyRow& row, std::ostream* out);
void PrintTo(const Event& event, std::ostream* out);
template <class Tag>
void PrintTo(const Id<Tag>& id, std::ostream* out) {
  *out << id.value;
}

}  // namespace plinth

namespace plinth::test {

inline constexpr BodyId floor_id{1}, hero{2}, crate{3}, other{4}, zone{5};
inline constexpr JointId joint_id{1};
inline constexpr Vec3 x_axis{1, 0, 0}, y_axis{0, 1, 0}, z_axis{0, 0, 1};
inline constexpr float gravity = 9.81F;
inline constexpr BodyType fixed = BodyType::static_, kinematic = BodyType::kinematic;

inline BodyId body_id(int number) { return BodyId{static_cast<std::uint32_t>(number)}; }
inline float real(int number) { return static_cast<float>(number); }
inline float distance(Vec3 a, Vec3 b) { return length(a - b); }
inline float flat_length(Vec3 v) { return length({v.x, 0, v.z}); }

/// Faces up, from `-half` to `half` on X and Z.
Mesh grid(float half, float cell, const std::function<float(float x, float z)>& height = {});

/// The rules that hold after every step, whatever the commands were. Copy it along with a snapshot.
class Invariants {
 public:
  void check(const World& world);

 private:
  /// Whether it is a sensor's, and the two ids.
  std::set<std::tuple<bool, BodyId, BodyId>> open_pairs_;
};

/// Everything that a game can read after a step.
struct Outputs {
  explicit Outputs(const World& world);
  friend bool operator==(const Outputs&, const Outputs&) = default;

  std::uint64_t step, hash;
  std::vector<BodyRow> bodies;
  std::vector<CharacterRow> characters;
  std::vector<JointRow> joints;
  std::vector<Event> events;
  std::vector<FootingRow> footings;
  std::vector<VehicleRow> vehicles;
  std::vector<WheelRow> wheels;
  std::vector<EventSurfaces> event_surfaces;
};

/// Empty when they are equal, else the first thing that differs.
std::string difference(const Outputs& a, const Outputs& b);

using Path = std::vector<BodyRow>;

class Stage {
 public:
  explicit Stage(const WorldSettings& settings = {.max_bodies = 1024}, int threads = 1);

  template <CommandType T>
  void send(const T& command) {
    for (const Refusal& refusal : world.apply(command)) throw Error(refusal.message());
  }
  /// The field at fault, or "accepted". Throws if the refusal changed anything.
  std::string refused_field(const Command& command);

  ShapeId shape(Geometry geometry, Vec3 scale = {1, 1, 1});
  void add(Geometry geometry, AddBody body, Vec3 scale = {1, 1, 1});
  /// 200 m square, with its top at y = 0.
  void add_floor();
  void add_block(BodyId id, Vec3 half_extents, Vec3 position, Quat rotation = {});
  /// A 1 m cube without damping, of 10 kg unless `body` says otherwise.
  void add_crate(AddBody body);
  /// `position` is that of the feet.
  void add_character(AddCharacter character);

  void step(int count = 1);
  [[nodiscard]] int steps_in(float seconds) const;
  void run(float seconds) { step(steps_in(seconds)); }
  /// The body's row now, and after each step.
  Path follow(BodyId id, float seconds);

  [[nodiscard]] BodyRow row(BodyId id) const;
  [[nodiscard]] Vec3 position(BodyId id) const { return row(id).position; }
  [[nodiscard]] Vec3 velocity(BodyId id) const { return row(id).linear_velocity; }
  [[nodiscard]] CharacterRow character(BodyId id = hero) const;
  [[nodiscard]] JointRow joint(JointId id = joint_id) const;
  /// The events since the last call, such as "contact-begin 1 3, contact-end 1 3".
  std::string take_events();

  World world;
  /// Since the last `take_events`.
  std::vector<Event> events;
  Invariants invariants;

 private:
  std::uint32_t shapes_ = 1000;
};

}  // namespace plinth::test
