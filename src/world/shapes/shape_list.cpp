#include "world/shapes/shape_list.hpp"

#include "world/shapes/shapes.hpp"

namespace plinth::detail {

std::uint32_t ShapeList::add(const ShapeRef& shape) {
  if (const auto known = numbers_.find(shape->key); known != numbers_.end()) return known->second;
  for (const auto& part : shape->parts) add(std::static_pointer_cast<const BuiltShape>(part));
  shapes_.push_back(shape);
  return numbers_[shape->key] = size();
}

Geometry ShapeList::geometry_of(const Shape& shape, std::uint32_t id_offset) const {
  Geometry geometry = shape.geometry;
  std::size_t index = 0;
  for_each_reference(geometry, [&](ShapeId& id) {
    id = ShapeId{numbers_.at(shape.parts[index++]->key) + id_offset};
    return Verdict{};
  });
  return geometry;
}

void ShapeList::write_command(std::vector<std::byte>& out, ShapeId id, const Shape& shape,
                              std::uint32_t id_offset) const {
  // Field by field, since making an `AddShape` would copy a mesh once more.
  wire::write(out, std::uint32_t{AddShape::info.code});
  const std::size_t length_at = out.size();
  wire::write(out, std::uint32_t{0});
  wire::write(out, id);
  if (shape.parts.empty()) {
    wire::write(out, shape.geometry);
  } else {
    wire::write(out, geometry_of(shape, id_offset));
  }
  wire::write(out, shape.scale);
  static_assert(schema::field_count<AddShape> == 3, "write the new field too");
  const auto length = static_cast<std::uint32_t>(out.size() - length_at - sizeof(std::uint32_t));
  std::memcpy(&out[length_at], &length, sizeof length);
}

}  // namespace plinth::detail
