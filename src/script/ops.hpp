// The ops that only scripts have, with field tables like those of commands.
#pragma once

#include "plinth/commands.hpp"
#include "plinth/query_types.hpp"

namespace plinth::script {

inline constexpr std::uint32_t script_version = 1;
inline constexpr schema::Range hull_count{"", 1, 256};

struct StepOp {
  std::uint32_t count = 1;

  static constexpr schema::RecordInfo info{0, "step", "Advances the world."};
  static constexpr auto fields() {
    return std::tuple{schema::field("count", &StepOp::count, {"", 0, 1e8}, "How many steps.")};
  }
};

struct ReadOp {
  static constexpr schema::RecordInfo info{0, "read", "Prints a state line now."};
  static constexpr auto fields() { return std::tuple{}; }
};

struct SaveOp {
  std::string name{};

  static constexpr schema::RecordInfo info{0, "save", "Keeps the whole state, in memory."};
  static constexpr auto fields() {
    return std::tuple{schema::required("name", &SaveOp::name, schema::any, "It replaces a save of that name.")};
  }
};

struct RestoreOp {
  std::string name{};

  static constexpr schema::RecordInfo info{0, "restore", "Goes back to a saved state, and to its step count."};
  static constexpr auto fields() {
    return std::tuple{schema::required("name", &RestoreOp::name, schema::any, "The save, which is kept.")};
  }
};

struct ImportOp {
  std::string file{};
  std::uint32_t first_id = 1;
  float scale = 1;
  std::uint32_t max_hulls = 1;

  static constexpr schema::RecordInfo info{0, "import", "Adds the bodies and joints of a level: all of them or none."};
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("file", &ImportOp::file, any, "A glTF, mesh or cooked file, from the script's folder."),
        field("first_id", &ImportOp::first_id, {"", 1, max_id}, "Body ids count up from here, and so do joint ids."),
        field("scale", &ImportOp::scale, {"", 1e-5, 1e5}, "Metres in one of the file's units."),
        field("max_hulls", &ImportOp::max_hulls, hull_count,
              "Above 1, a triangle mesh on a dynamic body is cut into at most this many convex hulls."),
    };
  }
};

/// What a query op takes besides its own fields and a `QueryFilter`.
struct QueryTime {
  std::optional<std::string> at{};

  static constexpr auto fields() {
    return std::tuple{
        schema::field("at", &QueryTime::at, schema::any, "A save whose poses to ask. Absent: the present ones.")};
  }
};

/// What a hull or mesh may give in place of its own fields.
struct ShapeFile {
  std::string file{};
  std::optional<std::string> node{};

  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("file", &ShapeFile::file, any, "A glTF, OBJ, STL, PLY or FBX file, from the script's folder."),
        field("node", &ShapeFile::node, any, "The name of the one node to take. Absent: the whole file."),
    };
  }
};

/// The shape that only scripts have. It takes this besides what a `Mesh` does.
struct HullsShape {
  std::uint32_t max_hulls = 32;

  static constexpr schema::RecordInfo info{
      0, "hulls", "In a script only: a mesh that is cut into a compound of convex hulls, for a dynamic body."};
  static constexpr auto fields() {
    return std::tuple{schema::field("max_hulls", &HullsShape::max_hulls, hull_count, "The most hulls to cut it into.")};
  }
};

/// What every inline shape takes besides its `type` and that geometry's fields.
struct ShapeScale {
  Vec3 scale{1, 1, 1};

  static constexpr auto fields() {
    return std::tuple{
        schema::field("scale", &ShapeScale::scale, schema::scale_factor, "Scale on each axis; negative mirrors.")};
  }
};

/// `AddShape` as a script writes it.
struct AddShapeOp {
  ShapeId id{};
  ShapeId shape{};

  static constexpr schema::RecordInfo info = AddShape::info;
  static constexpr auto fields() {
    using namespace schema;
    return std::tuple{
        required("id", &AddShapeOp::id, any, "An unused shape id."),
        required("shape", &AddShapeOp::shape, any, "What it is."),
    };
  }
};

/// Whether a field of type `ShapeId` may hold an inline shape. One called `id` names a shape and may not.
constexpr bool takes_inline_shape(const schema::FieldInfo& info) { return info.name != "id"; }

template <class T>
concept HasShapeFile = std::same_as<T, Hull> || std::same_as<T, Mesh>;

using Query = query::Any;
using Control = std::variant<StepOp, ReadOp, SaveOp, RestoreOp, ImportOp>;

/// The `info.name` of each alternative of a variant, in order.
template <class Variant>
inline constexpr auto names_in = []<class... Types>(std::type_identity<std::variant<Types...>>) {
  return std::array{Types::info.name...};
}(std::type_identity<Variant>{});

/// A variant that holds the defaults of its alternative at `index`.
template <class Variant>
Variant alternative_at(std::size_t index) {
  constexpr auto makers = []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::array{+[] { return Variant(Types{}); }...};
  }(std::type_identity<Variant>{});
  return makers.at(index)();
}

}  // namespace plinth::script
