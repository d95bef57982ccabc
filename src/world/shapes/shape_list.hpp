#pragma once

#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// Numbers distinct shapes from 1, each after its parts.
class ShapeList {
 public:
  /// Adds the shape and its parts, unless it has them, and returns its number.
  std::uint32_t add(const ShapeRef& shape);
  [[nodiscard]] std::span<const ShapeRef> shapes() const { return shapes_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(shapes_.size()); }

  /// The geometry of a listed shape. The id of each part is its number plus `id_offset`.
  [[nodiscard]] Geometry geometry_of(const Shape& shape, std::uint32_t id_offset = 0) const;
  /// Appends the `AddShape` of a listed shape, with those ids.
  void write_command(std::vector<std::byte>& out, ShapeId id, const Shape& shape, std::uint32_t id_offset) const;

 private:
  Array<ShapeRef> shapes_;
  /// By key.
  HashMap<std::uint64_t, std::uint32_t> numbers_;
};

}  // namespace plinth::detail
