#include "support/random_commands.hpp"

#include <algorithm>
#include <limits>

#include "plinth/math.hpp"

namespace plinth::test {
namespace {

constexpr std::uint32_t shape_ids = 12, rigid_ids = 24, character_ids = 6, joint_ids = 10;

class Filler {
 public:
  Filler(Random& random, Values values) : random_(random), values_(values) {}

  template <class T>
  T make() {
    T record{};
    fill(record, {});
    return record;
  }

 private:
  bool wild() { return values_ != Values::plausible && random_.one_in(10); }

  template <class T, std::size_t Count>
  T pick(const std::array<T, Count>& choices) {
    return choices[random_.below(Count)];
  }

  void fill(float& value, const schema::Range& range) {
    const auto low = static_cast<float>(range.min), high = static_cast<float>(range.max);
    using Limits = std::numeric_limits<float>;
    if (!wild()) {
      const float scale = range.unit.starts_with("N")    ? 300.0F
                          : range.unit.starts_with("kg") ? 40.0F
                          : low < 0                      ? 3.0F
                                                         : 1.0F;
      value = std::clamp(scale * random_.between(low < 0 ? -1 : 0.1F, 1), low, high);
    } else if (values_ == Values::extreme) {
      value = std::clamp(pick(std::array{low, high, 0.0F, 1e-30F, 1e-3F, high / 100}), low, high);
    } else {
      value = pick(std::array{Limits::quiet_NaN(), Limits::infinity(), -Limits::max(), 2 * high, -1.0F, 0.0F});
    }
  }

  void fill(std::uint32_t& value, const schema::Range& range) {
    value = wild() ? pick(std::array{0U, all_layers, 1U << 24U})
                   : static_cast<std::uint32_t>(std::max(range.min, 1.0)) + random_.below(3);
  }
  void fill(bool& value, const schema::Range& /*range*/) { value = random_.one_in(2); }
  void fill(Vec3& value, const schema::Range& range) {
    for (float* part : {&value.x, &value.y, &value.z}) fill(*part, range);
  }
  void fill(Quat& value, const schema::Range& /*range*/) {
    for (float* part : {&value.x, &value.y, &value.z, &value.w}) *part = random_.between(-1, 1);
    value = normalized(value);
    if (values_ == Values::invalid) fill(value.w, schema::fraction);
  }
  void fill(Interval& value, const schema::Range& range) {
    fill(value.low, range);
    fill(value.high, range);
    if (value.low > value.high && !wild()) std::swap(value.low, value.high);
  }
  void fill(BodyId& id, const schema::Range& /*range*/) { id = BodyId{any_id(rigid_ids + character_ids)}; }
  void fill(ShapeId& id, const schema::Range& /*range*/) { id = ShapeId{any_id(shape_ids)}; }
  void fill(JointId& id, const schema::Range& /*range*/) { id = JointId{any_id(joint_ids)}; }
  std::uint32_t any_id(std::uint32_t count) {
    return values_ == Values::invalid && wild() ? pick(std::array{0U, max_id + 1, all_layers})
                                                : 1 + random_.below(count);
  }

  template <schema::Enum T>
  void fill(T& value, const schema::Range& /*range*/) {
    value = static_cast<T>(values_ == Values::invalid && wild() ? 200 : random_.below(names_of(value).size()));
  }
  template <class T>
  void fill(std::optional<T>& value, const schema::Range& range) {
    fill(value.emplace(), range);
  }
  template <class T>
  void fill(std::vector<T>& items, const schema::Range& range) {
    items.resize(wild() ? random_.below(3) : schema::Record<T> ? 1 + random_.below(3) : 12);
    for (T& item : items) fill(item, range);
  }
  template <class... Types>
  void fill(std::variant<Types...>& value, const schema::Range& /*range*/) {
    std::uint32_t skip = random_.below(sizeof...(Types));
    ((skip-- == 0 ? void(value = make<Types>()) : void()), ...);
  }
  template <schema::Record T>
  void fill(T& record, const schema::Range& /*range*/) {
    const std::size_t odds = 2 + schema::field_count<T> / 5;
    schema::for_each_field(record, [&](const schema::FieldInfo& info, auto& member) {
      if (info.required || random_.one_in(odds)) fill(member, info.range);
    });
    if (!wild()) make_likely(record);
  }

  /// Gives the commands that depend on each other a fair chance of being accepted.
  template <class T>
  void make_likely(T& record) {
    if constexpr (std::is_same_v<T, AddBody> || std::is_same_v<T, AddCharacter>) {
      record.position = {random_.between(-4, 4), random_.between(1, 4), random_.between(-4, 4)};
      record.report_contacts = random_.one_in(2);
    }
    if constexpr (std::is_same_v<T, AddBody>) {
      record.id = BodyId{1 + random_.below(rigid_ids)};
      if (!record.sensor) record.attached_to = {};
      record.fluid_density = record.sensor ? record.fluid_density * 25 : 0;
    } else if constexpr (requires {
                           T::info.name;
                           record.id.value;
                         }) {
      if (T::info.name.find("character") != std::string_view::npos) {
        record.id.value = rigid_ids + 1 + random_.below(character_ids);
      }
    } else if constexpr (std::is_same_v<T, Mesh>) {
      for (std::uint32_t& index : record.indices) index = random_.below(12);
      record.surfaces.resize(record.surfaces.empty() ? 0 : record.indices.size() / 3);
    } else if constexpr (std::is_same_v<T, Wheel>) {
      record.position = record.position * 0.3F;
      record.radius *= 0.5F;
    } else if constexpr (std::is_same_v<T, Engine>) {
      record.max_speed = 400;
      std::ranges::sort(record.gears, std::greater{});
    }
    if constexpr (std::is_same_v<T, AddBody>) {
      record.locked_axes.resize(std::min<std::size_t>(record.locked_axes.size(), 1 + random_.below(4)));
    } else if constexpr (std::is_same_v<T, SetBody>) {
      if (record.locked_axes) record.locked_axes->resize(random_.below(4));
    } else if constexpr (std::is_same_v<T, DriveVehicle>) {
      if (!random_.one_in(4)) record.gear.reset();
    }
    if constexpr (std::is_same_v<T, SetWorld>) {
      if (record.gravity) record.gravity->y -= 6;
    } else if constexpr (std::is_same_v<T, AddJoint>) {
      if (random_.one_in(2)) fill(record.connected, {});
      if (record.type != JointType::six_axis) record.axes.clear();
      if (record.type == JointType::slider || record.type == JointType::distance || record.type == JointType::fixed) {
        record.target.reset();
      }
    }
  }

  Random& random_;
  Values values_;
};

}  // namespace

Command random_command(Random& random, Values values) {
  Filler filler(random, values);
  // Adding more often than removing keeps the room full.
  switch (random.below(12)) {
    case 0:
      return filler.make<AddBody>();
    case 1:
      return filler.make<AddJoint>();
    case 2:
      return filler.make<AddShape>();
    case 3:
      return filler.make<AddCharacter>();
    case 4:
      return random.one_in(3) ? Command(filler.make<AddVehicle>()) : Command(filler.make<DriveVehicle>());
    default:
      return filler.make<Command>();
  }
}

Commands random_batch(Random& random, Values values, std::size_t count) {
  Commands batch;
  while (batch.size() < count) batch.push(random_command(random, values));
  return batch;
}

Commands random_scene(Random& random) {
  Commands scene;
  constexpr ShapeId wall{100};
  scene.push(AddShape{wall, Box{{6, 6, 6}}});
  std::uint32_t id = 100;
  for (const Vec3 at : {Vec3{0, -6, 0}, Vec3{12, 6, 0}, Vec3{-12, 6, 0}, Vec3{0, 6, 12}, Vec3{0, 6, -12}}) {
    scene.push(
        AddBody{.id = BodyId{id++}, .shape = wall, .type = BodyType::static_, .position = at, .layer = all_layers});
  }
  Filler filler(random, Values::plausible);
  for (int i = 0; i < 30; ++i) scene.push(filler.make<AddShape>());
  for (int i = 0; i < 60; ++i) scene.push(filler.make<AddBody>());
  for (int i = 0; i < 8; ++i) scene.push(filler.make<AddCharacter>());
  for (int i = 0; i < 15; ++i) scene.push(filler.make<AddJoint>());
  for (int i = 0; i < 10; ++i) scene.push(filler.make<AddVehicle>());
  return scene;
}

}  // namespace plinth::test
