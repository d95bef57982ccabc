// Any bytes as a glTF file: either it loads and steps, or it is refused and the world is as it was.
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "plinth/assets.hpp"
#include "support/random_commands.hpp"
#include "support/stage.hpp"

using namespace plinth;
using nlohmann::json;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace {

/// Where an input that is not JSON starts again from.
constexpr std::string_view starting_point = R"({
  "asset": {"version": "2.0"},
  "buffers": [{"byteLength": 48, "uri": "data:;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}],
  "bufferViews": [{"buffer": 0, "byteLength": 48}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
  "extensions": {
    "KHR_implicit_shapes": {"shapes": [{"type": "capsule", "capsule": {"height": 1, "radiusTop": 0.2}}]},
    "KHR_physics_rigid_bodies": {
      "collisionFilters": [{"collisionSystems": ["a"], "notCollideWithSystems": ["b"]}],
      "physicsJoints": [{"limits": [{"linearAxes": [0, 1], "min": 0, "max": 1, "stiffness": 9}],
                         "drives": [{"type": "angular", "mode": "force", "axis": 1, "damping": 2, "velocityTarget": 1}]}]}},
  "nodes": [
    {"mesh": 0, "children": [1], "scale": [1, 2, 1],
     "extensions": {"KHR_physics_rigid_bodies": {"collider": {"geometry": {"node": 0}}}}},
    {"rotation": [0, 0, 0.6, 0.8], "translation": [0, 1, 0], "extensions": {"KHR_physics_rigid_bodies": {
      "motion": {"mass": 1, "inertiaDiagonal": [1, 0, 1]}, "collider": {"geometry": {"shape": 0}, "collisionFilter": 0},
      "trigger": {"geometry": {"mesh": 0}}, "joint": {"joint": 0, "connectedNode": 0}}}}]})";

/// Changes one value, mostly to another of its kind, since random bytes seldom leave JSON that parses.
void mutate(json& root, test::Random& random) {
  std::vector<json*> values{&root};
  for (std::size_t next = 0; next < values.size(); ++next) {
    if (!values[next]->is_structured()) continue;
    for (json& child : *values[next]) values.push_back(&child);
  }
  json& value = *values[random.below(values.size())];
  const json other = *values[random.below(values.size())];
  constexpr std::array numbers{0.0,  1.0,   -1.0,  2.0, 3.0, 4.0, 6.0,          0.5,  1e-3,
                               1e-7, 1e-30, 255.0, 1e4, 1e6, 1e9, 4294967295.0, 1e38, -1e38};
  if (random.one_in(10)) {
    value = random.one_in(2) ? json() : other;
  } else if (value.is_number()) {
    value = random.one_in(3) ? value.get<double>() + random.below(5) - 2 : numbers.at(random.below(numbers.size()));
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_object() && other.is_object()) {
    value.update(other);
  } else if (value.is_array() && !value.empty()) {
    value.push_back(json(value[random.below(value.size())]));
  } else if (value.type() == other.type()) {
    value = other;
  }
}

std::string word(std::size_t value) {
  const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
  return {bytes.begin(), bytes.end()};
}

/// In a folder of its own, so that no buffer URI finds another file.
struct InputFile {
  InputFile() { std::filesystem::create_directories(path.parent_path()); }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() { std::filesystem::remove_all(path.parent_path()); }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("plinth-fuzz-" + std::to_string(getpid())) / "input.glb";
};

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  test::Random random(seed);
  if (random.one_in(4)) return LLVMFuzzerMutate(data, size, capacity);
  std::string_view text(reinterpret_cast<const char*>(data), size), after;
  const bool binary = text.starts_with("glTF") && size >= 20;
  if (binary) {
    std::uint32_t length = 0;
    std::memcpy(&length, data + 12, 4);
    after = text.substr(std::min(size, std::size_t{20} + length));
    text = text.substr(20, length);
  }
  json root = json::parse(text, nullptr, false);
  if (!root.is_object()) root = json::parse(starting_point);
  mutate(root, random);
  std::string result = root.dump();
  if (binary)
    result = "glTF" + word(2) + word(20 + result.size() + after.size()) + word(result.size()) + "JSON" + result +
             std::string(after);
  if (result.size() > capacity) return LLVMFuzzerMutate(data, size, capacity);
  std::ranges::copy(result, data);
  return result.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const InputFile file;
  static World world({.max_bodies = 64, .max_contacts = 4096}, make_thread_pool(1));
  static const Snapshot start = world.save();
  std::ofstream(file.path, std::ios::binary)
      .write(reinterpret_cast<const char*>(data), static_cast<std::streamsize>(size));
  world.restore(start);
  const std::uint64_t hash = world.hash();
  const ImportOptions options{.limits = {.max_bytes = 1U << 24U, .max_triangles = 20'000}};
  try {
    add_level(world, load_level(file.path, options));
  } catch (const Error&) {
    if (world.hash() != hash || world.contains(ShapeId{max_id + 1})) std::abort();
    return 0;
  }
  test::Invariants invariants;
  for (int i = 0; i < 2; ++i) {
    world.step();
    invariants.check(world);
  }
  try {
    std::ignore = load_animations(file.path, options);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
