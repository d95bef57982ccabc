#include "script/op_reader.hpp"

#include "script/entity_section.hpp"

namespace plinth::script {
namespace {

/// Far above the ids that other loaders borrow.
constexpr std::uint32_t first_borrowed_id = 0xF8000000U;

/// Those of `Geometry` in its order, and then the script's own.
constexpr auto shape_names = [] {
  std::array<std::string_view, names_in<Geometry>.size() + 1> names{};
  std::ranges::copy(names_in<Geometry>, names.begin());
  names.back() = HullsShape::info.name;
  return names;
}();

/// The member that decides which other keys an object may have.
Value take_tag(Members& members, std::string_view key) {
  if (const std::optional<Value> tag = members.take(key)) return *tag;
  for (const Value member : members.object()) {
    if (nearest(member.key(), {&key, 1})) member.fail("unknown key" + suggestion(member.key(), {&key, 1}));
  }
  throw Error(members.object().message("is missing", key));
}

}  // namespace

std::string Batch::Source::message(const Refusal& refusal) const {
  if (!shape || refusal.field == "id") return op.message(refusal.reason, refusal.field);
  std::string_view field = refusal.field;
  for (const std::string_view prefix : {"geometry", "."}) {
    if (field.starts_with(prefix)) field.remove_prefix(prefix.size());
  }
  const std::optional<Value> file =
      shape->is(Kind::object) && !field.starts_with("scale") ? shape->find("file") : std::nullopt;
  if (!file) return shape->message(refusal.reason, field);
  return file->message(std::string(file->string()) + ": " + std::string(field) + (field.empty() ? "" : ": ") +
                       refusal.reason);
}

void Batch::append(const Batch& other) {
  commands.append(other.commands);
  sources.insert(sources.end(), other.sources.begin(), other.sources.end());
}

void Batch::clear() {
  commands.clear();
  sources.clear();
}

OpReader::OpReader(Files* files) : files_(files) {
  const auto add = [&](std::span<const std::string_view> names) {
    op_names_.insert(op_names_.end(), names.begin(), names.end());
  };
  add(names_in<Command>);
  add(names_in<Query>);
  add(names_in<Control>);
  add(entity_ops());
}

Op OpReader::read_op(Value op, std::size_t index) {
  constexpr std::size_t first_query = std::variant_size_v<Command>;
  constexpr std::size_t first_control = first_query + std::variant_size_v<Query>;
  constexpr std::size_t first_entity_op = first_control + std::variant_size_v<Control>;

  forget_refusal();
  commands_.clear();
  releases_.clear();
  source_ = {index, op, {}};

  Members members(op);
  const auto read_its_fields = [&](auto& record) { read_fields(members, record); };
  const std::size_t choice = take_tag(members, "op").choice(op_names_, "op");
  Op result;
  if (choice < first_query) {
    read_command(members, choice);
  } else if (choice < first_control) {
    QueryOp& query = result.emplace<QueryOp>();
    query.query = alternative_at<Query>(choice - first_query);
    std::visit([&](auto& asked) { read_its_fields(asked.input); }, query.query);
    read_its_fields(query.filter);
    read_its_fields(query.time);
  } else if (choice < first_entity_op) {
    std::visit(read_its_fields, result.emplace<Control>(alternative_at<Control>(choice - first_control)));
  } else {
    return EntityOp{};
  }
  members.finish();
  return result;
}

template <class T>
void OpReader::push(Batch& batch, const T& command, std::optional<Value> shape) {
  if (files_ == nullptr || refused()) return;
  batch.commands.push(command);
  batch.sources.push_back({source_->op_index, source_->op, shape});
}

void OpReader::read_command(Members& members, std::size_t alternative) {
  Command command = alternative_at<Command>(alternative);
  std::visit(
      [&]<class T>(T& record) {
        if constexpr (std::same_as<T, AddShape>) {
          read_add_shape(members);
        } else {
          read_fields(members, record);
          push(commands_, record);
        }
      },
      command);
}

void OpReader::read_add_shape(Members& members) {
  const std::optional<Value> id = members.take("id", true);
  const std::optional<Value> shape = members.take("shape", true);
  if (!id || !shape) return;
  const ShapeId number{read_id(*id, true)};
  AddShape command = shape->is(Kind::number) ? AddShape{.geometry = Instance{ShapeId{read_id(*shape, true)}}}
                                             : read_inline_shape(*shape);
  command.id = number;
  push(commands_, command, shape);
}

ShapeId OpReader::read_shape(Value value, const schema::FieldInfo& info) {
  if (value.is(Kind::number) || !takes_inline_shape(info)) return FieldReader::read_shape(value, info);
  return borrow_id(read_inline_shape(value), value);
}

ShapeId OpReader::borrow_id(AddShape command, Value shape) {
  command.id = ShapeId{first_borrowed_id + static_cast<std::uint32_t>(releases_.sources.size())};
  push(commands_, command, shape);
  push(releases_, RemoveShape{command.id});
  return command.id;
}

AddShape OpReader::read_inline_shape(Value value) {
  if (!value.is(Kind::object)) {
    value.fail(R"(must be a shape such as {"type": "sphere", "radius": 0.5}, or a shape's id without quotes, got )" +
               value.describe());
  }
  Members members(value);
  AddShape command;
  const std::size_t choice = take_tag(members, "type").choice(shape_names, "shape");
  if (shape_names.at(choice) == HullsShape::info.name) {
    command.geometry = read_hulls(members);
  } else {
    command.geometry = alternative_at<Geometry>(choice);
    std::visit(
        [&]<class T>(T& geometry) {
          if constexpr (HasShapeFile<T>) {
            read_shape_file(members, geometry);
          } else {
            read_fields(members, geometry);
          }
        },
        command.geometry);
  }
  ShapeScale scale;
  read_fields(members, scale);
  command.scale = scale.scale;
  members.finish();
  return command;
}

Compound OpReader::read_hulls(Members& members) {
  Mesh mesh;
  HullsShape options;
  read_shape_file(members, mesh);
  read_fields(members, options);
  if (files_ == nullptr || refused()) return {};
  Compound compound;
  try {
    for (const HullPart& part : hulls_.cut(mesh, options.max_hulls)) {
      const ShapeId id = borrow_id({.geometry = part.hull}, members.object());
      compound.children.push_back({.shape = id, .surface = part.surface});
    }
  } catch (const Error& error) {
    // It says "field: cause". A mesh from a file has no such field in the script.
    const std::string_view text = error.what();
    const std::size_t colon = text.find(": ");
    if (const std::optional<Value> file = members.object().find("file")) {
      refuse(*file, text);
    } else if (colon != std::string_view::npos) {
      refuse(members.object(), text.substr(colon + 2), text.substr(0, colon));
    } else {
      refuse(members.object(), text);
    }
  }
  return compound;
}

template <HasShapeFile T>
void OpReader::read_shape_file(Members& members, T& geometry) {
  const std::optional<Value> file = members.object().find("file");
  if (!file) {
    members.take("file");  // Known, so that it is offered for a misspelling.
    return read_fields(members, geometry);
  }
  schema::for_each_field(geometry, [&](const schema::FieldInfo& info, const auto& /*member*/) {
    if (const std::optional<Value> both = members.object().find(info.name)) {
      both->fail(R"(cannot be given together with "file"; remove one of them)");
    }
  });
  ShapeFile source;
  read_fields(members, source);
  if (files_ == nullptr || refused()) return;
  // The form was checked when the script was opened, so an error from here on is this op's refusal.
  if constexpr (std::same_as<T, Mesh>) {
    geometry = files_->mesh(*file, source.node.value_or(""));
    // Those of the file's materials would hide the one that the op gives.
    if (source_->op.find("surface")) geometry.surfaces.clear();
  } else {
    geometry = files_->hull(*file, source.node.value_or(""));
  }
}

}  // namespace plinth::script
