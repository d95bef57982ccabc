#pragma once

#include "world/part.hpp"
#include "world/shapes/built_shape.hpp"

namespace plinth::detail {

/// Which shape each id names. Shapes themselves live as long as an id, a body or a snapshot holds them.
class Shapes final : public Part {
 public:
  using Table = Map<ShapeId, ShapeRef>;
  using Saved = std::shared_ptr<const Table>;

  Verdict add(AddShape command, MeshTree tree = {});
  /// Gives an unused id to a shape that was built elsewhere.
  void put(ShapeId id, ShapeRef shape);
  Verdict remove(const RemoveShape& command);

  /// Sets `shape`, or says that `field` names no shape.
  Verdict find(ShapeId id, std::string_view field, ShapeRef& shape) const;
  [[nodiscard]] const Table& table() const { return *table_; }
  /// The world's one copy of a shape whose `geometry`, `scale` and `parts` are set.
  Verdict intern(BuiltShape description, ShapeRef& shape, MeshTree tree = {});

  void save(SavedState& state) override;
  void restore(const SavedState& state) override;

 private:
  Table& edit();
  /// Null unless a shape with that key is still in use.
  [[nodiscard]] ShapeRef known(std::uint64_t key) const;
  void remember(const ShapeRef& shape);

  Saved table_ = new_shared<Table>();
  HashMap<std::uint64_t, std::weak_ptr<const BuiltShape>> by_key_;
  std::size_t sweep_at_ = 64;
};

/// Calls `visit(ShapeId&)` for each shape that a geometry refers to, in the order of `Shape::parts`.
template <class Visit>
Verdict for_each_reference(Geometry& geometry, Visit visit) {
  if (auto* instance = std::get_if<Instance>(&geometry)) return visit(instance->shape);
  if (auto* compound = std::get_if<Compound>(&geometry)) {
    for (std::size_t i = 0; i < compound->children.size(); ++i) {
      if (Verdict problem = visit(compound->children[i].shape)) return problem->within(i).within("children");
    }
  }
  return {};
}

}  // namespace plinth::detail
