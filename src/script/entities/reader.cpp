#include "script/entities/reader.hpp"

#include <entt/entity/registry.hpp>

#include "plinth/ragdoll.hpp"
#include "script/ops.hpp"

namespace plinth::script {
namespace {

/// Trades the component that it holds, or its lack of one, for the entity's.
template <class T>
struct Exchange {
  entt::registry* registry = nullptr;
  entt::entity entity = entt::null;
  std::optional<T> held{};
  /// Where the held one was in its pool, whose order is that in which gameplay runs.
  std::optional<std::size_t> place{};

  void operator()() {
    auto& pool = registry->storage<T>();
    const std::optional<T> given =
        std::exchange(held, pool.contains(entity) ? std::optional(pool.get(entity)) : std::nullopt);
    const std::optional<std::size_t> given_place =
        std::exchange(place, held ? std::optional(pool.index(entity)) : std::nullopt);
    if (!given) {
      pool.remove(entity);
      return;
    }
    registry->emplace_or_replace<T>(entity, *given);
    if (given_place && *given_place != pool.index(entity)) pool.swap_elements(entity, pool.data()[*given_place]);
  }
};

}  // namespace

void read_json(FieldReader& reader, Value value, entt::entity& out, const schema::FieldInfo& info) {
  out = value.is(Kind::null) && !info.required ? entt::null : static_cast<EntityReader&>(reader).named(value);
}

void read_json(FieldReader& reader, Value value, std::shared_ptr<const Mesh>& out, const schema::FieldInfo& /*info*/) {
  out = static_cast<EntityReader&>(reader).read_mesh(value);
}

void read_json(FieldReader& reader, Value value, std::shared_ptr<const Clip>& out, const schema::FieldInfo& /*info*/) {
  out = static_cast<EntityReader&>(reader).read_clip(value);
}

void read_json(FieldReader& reader, Value value, std::shared_ptr<const Skeleton>& out,
               const schema::FieldInfo& /*info*/) {
  out = value.is(Kind::null) ? nullptr : static_cast<EntityReader&>(reader).read_skeleton(value);
}

EntityReader::EntityReader(std::optional<Value> entities, entt::registry& registry, Files& files)
    : registry_(registry), files_(files) {
  if (!entities) return;
  if (!entities->is(Kind::object)) {
    entities->fail("must be an object that gives each entity's components under its name, got " + entities->describe());
  }
  constexpr std::size_t max_entities = 1'000'000;
  if (entities->size() > max_entities) entities->fail("must have at most 1000000 entities");
  for (const Value declared : *entities) {
    const entt::entity entity = registry.create();
    registry.emplace<ecs::Name>(entity, std::string(declared.key()));
    by_name_.emplace(declared.key(), entity);
    declarations_.emplace(entity, declared);
  }
}

template <class T>
Edit EntityReader::read_component(Value value, entt::entity entity) {
  std::optional<T> wanted;
  if (!value.is(Kind::null)) {
    const T* present = registry_.try_get<T>(entity);
    wanted = present == nullptr ? T{} : *present;
    if constexpr (schema::field_count<T> == 1) {
      schema::for_each_field(*wanted, [&](const schema::FieldInfo& info, auto& member) { read(value, member, info); });
    } else {
      Members members(value);
      schema::for_each_field(*wanted, [&](const schema::FieldInfo& info, auto& member) {
        const bool needed = info.required && present == nullptr && entity != entt::null;
        if (const std::optional<Value> given = members.take(info.name, needed)) read(*given, member, info);
      });
      members.finish();
    }
  }
  return Exchange<T>{&registry_, entity, std::move(wanted)};
}

std::vector<Edit> EntityReader::read_components(Members& members, entt::entity entity) {
  std::vector<Edit> edits;
  schema::for_each_alternative<Component>([&]<class T>(const T& /*tag*/) {
    if (const std::optional<Value> value = members.take(T::info.name)) {
      edits.push_back(read_component<T>(*value, entity));
    }
  });
  return edits;
}

entt::entity EntityReader::named(Value name) const {
  if (const auto found = by_name_.find(name.string()); found != by_name_.end()) return found->second;
  std::vector<std::string_view> names;
  names.reserve(by_name_.size());
  for (const auto& entry : by_name_) names.push_back(entry.first);
  name.fail("no entity is named " + in_quotes(name.string()) + suggestion(name.string(), names));
}

std::optional<Value> EntityReader::declaration(entt::entity entity) const {
  const auto found = declarations_.find(entity);
  return found == declarations_.end() ? std::nullopt : std::optional(found->second);
}

std::string_view EntityReader::name_of(entt::entity entity) const {
  const std::optional<Value> declared = declaration(entity);
  return declared ? declared->key() : std::string_view{};
}

std::shared_ptr<const Mesh> EntityReader::read_mesh(Value value) {
  if (value.is(Kind::string))
    value.fail("must be an object; to read a file, write {\"file\": " + in_quotes(value.string()) + "}");
  value.expect(Kind::object);
  const std::optional<Value> file = value.find("file");
  if (!file) {
    ColliderMesh mesh;
    read_record(value, mesh);
    return std::make_shared<const Mesh>(std::move(mesh));
  }
  ShapeFile source;
  read_record(value, source);
  const Mesh& loaded = files_.mesh(*file, source.node.value_or(""));
  std::shared_ptr<const Mesh>& shared = file_meshes_[&loaded];
  if (!shared) shared = std::make_shared<const Mesh>(loaded);
  return shared;
}

std::shared_ptr<const Clip> EntityReader::read_clip(Value value) {
  Clip clip;
  read_record(value, clip);
  try {
    gameplay::check(clip);
  } catch (const Error& error) {
    refuse_record(value, Clip::info.name, error);
  }
  return std::make_shared<const Clip>(std::move(clip));
}

std::shared_ptr<const Skeleton> EntityReader::read_skeleton(Value value) {
  value.expect(Kind::object);
  if (const std::optional<Value> file = value.find("file")) return read_skin(value, *file);
  Skeleton skeleton;
  read_record(value, skeleton);
  try {
    // Only its form is judged here. With bones this long, none is given a body for its size.
    static_cast<void>(Ragdoll(skeleton, {.min_bone_length = static_cast<float>(schema::size.max)}));
  } catch (const Error& error) {
    refuse_record(value, Skeleton::info.name, error);
  }
  return std::make_shared<const Skeleton>(std::move(skeleton));
}

std::shared_ptr<const Skeleton> EntityReader::read_skin(Value value, Value file) {
  SkinFile source;
  read_record(value, source);
  std::shared_ptr<const Skeleton>& shared = file_skeletons_[{source.file, source.node.value_or("")}];
  if (shared) return shared;
  const std::filesystem::path path = files_.resolve(file);
  try {
    Skin skin =
        load_skin(path, source.node.value_or(""), {.limits = files_.limits(), .source = files_.storage().source()});
    for (const std::string& warning : skin.warnings) files_.warn(warning);
    shared = std::make_shared<const Skeleton>(std::move(skin.skeleton));
  } catch (const Error& error) {
    file.fail(error.what());
  }
  return shared;
}

void EntityReader::refuse_record(Value value, std::string_view name, const Error& error) {
  const std::string_view text = std::string_view(error.what()).substr(name.size() + 1);
  const std::size_t colon = text.find(": ");
  refuse(value, text.substr(colon + 2), text.substr(0, colon));
}

}  // namespace plinth::script
