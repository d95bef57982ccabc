// Reads components, in which entities go by name.
#pragma once

#include <functional>

#include "script/entities/records.hpp"
#include "script/fields.hpp"
#include "script/files.hpp"

namespace plinth::script {

/// Gives an entity a component that was read, or takes one away. Called again, it puts back what was there.
using Edit = std::function<void()>;

class EntityReader final : public FieldReader {
 public:
  /// Makes an entity for each member of `entities`, so that any may name any other.
  EntityReader(std::optional<Value> entities, entt::registry& registry, Files& files);

  /// Reads the components among `members` over those that the entity has. With a null entity it only checks the form.
  std::vector<Edit> read_components(Members& members, entt::entity entity);

  /// Throws `Error`, with the nearest name.
  [[nodiscard]] entt::entity named(Value name) const;
  [[nodiscard]] entt::entity named(std::string_view name) const { return by_name_.at(name); }
  /// Where an entity is declared; absent for one that the file did not make.
  [[nodiscard]] std::optional<Value> declaration(entt::entity entity) const;
  /// It outlasts the entity. Empty for one that the file did not make.
  [[nodiscard]] std::string_view name_of(entt::entity entity) const;

  std::shared_ptr<const Mesh> read_mesh(Value value);
  std::shared_ptr<const Clip> read_clip(Value value);
  std::shared_ptr<const Skeleton> read_skeleton(Value value);

 private:
  std::shared_ptr<const Skeleton> read_skin(Value value, Value file);
  /// Refuses `value` for an error whose message starts with the name of the record that it holds.
  void refuse_record(Value value, std::string_view name, const Error& error);
  template <class T>
  Edit read_component(Value value, entt::entity entity);

  entt::registry& registry_;
  Files& files_;
  std::map<std::string_view, entt::entity> by_name_;
  std::map<entt::entity, Value> declarations_;
  std::map<const Mesh*, std::shared_ptr<const Mesh>> file_meshes_;
  /// By file and node.
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const Skeleton>> file_skeletons_;
};

// For `FieldReader`, which must be an `EntityReader`.
void read_json(FieldReader& reader, Value value, entt::entity& out, const schema::FieldInfo& info);
void read_json(FieldReader& reader, Value value, std::shared_ptr<const Mesh>& out, const schema::FieldInfo& info);
void read_json(FieldReader& reader, Value value, std::shared_ptr<const Clip>& out, const schema::FieldInfo& info);
void read_json(FieldReader& reader, Value value, std::shared_ptr<const Skeleton>& out, const schema::FieldInfo& info);

}  // namespace plinth::script
