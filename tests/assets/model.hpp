// Writes small model files for a test, in a folder that goes when the test ends.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "plinth/assets.hpp"
#include "support/stage.hpp"

namespace plinth::test {

class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

  std::filesystem::path path;
};

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

enum class Dialect : std::uint8_t { khr, omi };

/// A glTF file under construction. The lists hold JSON objects as text.
struct Model {
  explicit Model(Dialect family = Dialect::khr) : dialect(family) {}

  /// Each returns the index of what it adds. `physics`, `more` and `members` are JSON members, without braces.
  int node(const std::string& physics, const std::string& more = {});
  int view(const std::string& bytes, const std::string& more = {});
  int accessor(const std::string& members);
  int floats(const std::vector<float>& values, const std::string& type, int width);
  int mesh(const Mesh& triangles, const std::string& more = {});
  int primitive(const std::string& members);
  /// The collider's or trigger's members that name a new shape.
  std::string shape(const std::string& type, const std::string& sizes = {});

  /// `buffer` is members for the one buffer, such as its uri.
  [[nodiscard]] std::string json(const std::string& buffer = {}) const;
  [[nodiscard]] std::string glb() const;
  [[nodiscard]] std::filesystem::path save() const { return folder.write("model.glb", glb()); }
  [[nodiscard]] Level load(const ImportOptions& options = {}) const { return load_level(save(), options); }

  Dialect dialect;
  std::vector<std::string> nodes, shapes, materials, filters, joints, meshes, accessors, views;
  /// More top-level members, and more top-level extensions.
  std::string extra, extensions;
  std::string binary;
  ScratchFolder folder;
};

/// A model in a world, with no damping.
struct Imported : Stage {
  explicit Imported(const Model& model, const ImportOptions& options = {}) : Imported(model.load(options)) {}
  explicit Imported(Level loaded);

  [[nodiscard]] BodyId id(std::string_view name) const;
  [[nodiscard]] const AddBody& body(std::string_view name) const;
  [[nodiscard]] BodyRow at(std::string_view name) const { return row(id(name)); }
  [[nodiscard]] Bounds bounds(std::string_view name) const { return world.inspect(id(name))->bounds; }
  /// The height that a ray straight down meets, or NaN.
  [[nodiscard]] float top(float x = 0, float z = 0) const;

  Level level;
};

/// A closed cube about the origin, 1 m across.
Mesh cube_mesh();
/// A square that faces up, from the origin to 1 m along X and Z, with this many cells each way.
Mesh tile_mesh(std::uint32_t cells);
/// Coordinates of places 2 m apart, in rows of 100 along X. The height of each is its index modulo 7.
std::vector<float> rows_of_places(int count);
/// The message of the `Error` that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

testing::AssertionResult is_near(Vec3 value, Vec3 expected, float tolerance = 1e-4F);
testing::AssertionResult mentions(const std::string& text, std::initializer_list<std::string_view> words);
/// There is exactly one warning, and it has all these words.
testing::AssertionResult warns(const std::vector<std::string>& warnings, std::initializer_list<std::string_view> words);

inline std::string collider(const std::string& members) { return R"("collider": {)" + members + "}"; }

inline const std::vector<std::string> no_warnings;
inline const std::string quarter_turn_y = R"("rotation": [0, 0.70710678, 0, 0.70710678])";

}  // namespace plinth::test
