// Components by their codes: changes to them, and what they hold.
#pragma once

#include <entt/entity/fwd.hpp>

#include "capi/functions/codec.hpp"

namespace plinth::capi {

/// Some fields of one component, or its removal.
class Edit {
 public:
  virtual ~Edit() = default;
  /// Throws `Error` if it would add the component without a field that is required.
  virtual void check(const entt::registry& registry, entt::entity entity) const = 0;
  virtual void apply(entt::registry& registry, entt::entity entity) = 0;
  /// Puts back what `apply` found.
  virtual void undo(entt::registry& registry, entt::entity entity) = 0;
};

/// On the wire, a count and then for each: the component's code, and a flag that is 0 to remove it. Otherwise a record
/// follows, of a bit for each field that is given and then those fields.
struct Edits {
  std::vector<std::unique_ptr<Edit>> list{};
};

template <>
struct Codec<Edits> {
  static void read(Input& in, Edits& edits);
};

/// On the wire, a flag that is 0 if the entity lacks it. Otherwise two records follow: its fields, and its outputs.
struct ComponentOf {
  const entt::registry* registry;
  entt::entity entity;
  std::uint32_t code;
};

template <>
struct Codec<ComponentOf> {
  static void write(Output& out, const ComponentOf& component);
};

/// The entities that have a component, or null for none. Throws `Error` for an unknown code.
const entt::sparse_set* holders_of(const entt::registry& registry, std::uint32_t code);

}  // namespace plinth::capi
