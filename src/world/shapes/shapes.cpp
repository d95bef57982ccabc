#include "world/shapes/shapes.hpp"

#include "world/snapshots/saved_state.hpp"

namespace plinth::detail {

Verdict Shapes::add(AddShape command, MeshTree tree) {
  if (table_->contains(command.id)) return Problem{"id", "shape " + to_text(command.id.value) + " already exists"};
  BuiltShape description;
  Verdict problem = for_each_reference(command.geometry, [&](ShapeId& id) {
    ShapeRef part;
    Verdict missing = find(std::exchange(id, ShapeId{}), "shape", part);
    description.parts.push_back(part);
    return missing;
  });
  if (problem) return problem->within("geometry");
  description.geometry = std::move(command.geometry);
  description.scale = command.scale;
  ShapeRef shape;
  if (Verdict unbuilt = intern(std::move(description), shape, tree)) return unbuilt;
  edit().emplace(command.id, std::move(shape));
  return {};
}

void Shapes::put(ShapeId id, ShapeRef shape) {
  if (ShapeRef equal = known(shape->key)) {
    shape = std::move(equal);
  } else {
    remember(shape);
  }
  edit().emplace(id, std::move(shape));
}

Verdict Shapes::remove(const RemoveShape& command) {
  ShapeRef shape;
  if (Verdict problem = find(command.id, "id", shape)) return problem;
  edit().erase(command.id);
  return {};
}

Verdict Shapes::find(ShapeId id, std::string_view field, ShapeRef& shape) const {
  const auto found = table_->find(id);
  if (found == table_->end()) return Problem{std::string(field), "there is no shape " + to_text(id.value)};
  shape = found->second;
  return {};
}

Verdict Shapes::intern(BuiltShape description, ShapeRef& shape, MeshTree tree) {
  description.key = shape_key(description);
  shape = known(description.key);
  if (shape) return {};
  if (Verdict problem = build_shape(description, tree)) return problem;
  shape = new_shared<BuiltShape>(std::move(description));
  remember(shape);
  return {};
}

ShapeRef Shapes::known(std::uint64_t key) const {
  const auto entry = by_key_.find(key);
  return entry != by_key_.end() ? entry->second.lock() : nullptr;
}

void Shapes::remember(const ShapeRef& shape) {
  by_key_[shape->key] = shape;
  if (by_key_.size() < sweep_at_) return;
  std::erase_if(by_key_, [](const auto& entry) { return entry.second.expired(); });
  sweep_at_ = 2 * by_key_.size() + 64;
}

void Shapes::save(SavedState& state) { state.shapes = table_; }

void Shapes::restore(const SavedState& state) { table_ = state.shapes; }

Shapes::Table& Shapes::edit() {
  if (table_.use_count() > 1) table_ = new_shared<Table>(*table_);
  // Every table is made mutable, and this one is now ours alone.
  return const_cast<Table&>(*table_);
}

}  // namespace plinth::detail
