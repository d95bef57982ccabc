// Writes a C header for each group of functions. Each struct, encoder and decoder goes where it is first needed.
#include <algorithm>
#include <set>
#include <sstream>

#include "c_records.hpp"
#include "groups.hpp"

namespace plinth::bindings {
namespace {

/// A slot for each component's getter, clear of the functions' own codes.
constexpr std::uint32_t first_component_slot = 1000;

/// The statement that reads one value from `in`, a `plinth_detail_call*`.
std::string c_read_value(const Field& field, const std::string& to) {
  if (field.kind == Kind::geometry) return "plinth_detail_read_geometry(in, &" + to + ");";
  if (field.kind == Kind::record) return "plinth_detail_read_" + field.type + "(in, &" + to + ");";
  if (field.kind == Kind::text) return to + " = (const char*)plinth_detail_get_blob(in).data;";
  if (field.kind == Kind::bytes) return to + " = plinth_detail_get_blob(in);";
  return "plinth_detail_get(in, &" + to + ", sizeof " + to + ");";
}

std::string c_read(const Field& field, const std::string& to) {
  if (field.optional) {
    Field present = field;
    present.optional = false;
    return "if ((" + to + ".set = plinth_detail_get_word(in)) != 0) { " + c_read(present, to + ".value") + " }";
  }
  if (!field.list) return c_read_value(field, to);
  const std::string type = c_type(field), count = to + ".count";
  const std::string start = count + " = plinth_detail_get_word(in);\n  ";
  if (lies_as_on_wire(field)) {
    return start + to + ".items = (" + c_pointer_to(field) + ")plinth_detail_take(in, " + count + " * sizeof(" + type +
           "));";
  }
  return start + "{\n    " + type + "* items = (" + type + "*)plinth_detail_items(in, &" + count +
         ", sizeof *items);\n" + "    for (uint32_t i = 0; i < " + count + "; ++i) " + c_read_value(field, "items[i]") +
         "\n    " + to + ".items = items;\n  }";
}

bool has_required(const Field& field) {
  return field.kind == Kind::record && std::ranges::any_of(part_named(field.type).fields, &Field::required);
}

std::string null_check(const std::string& name) {
  return "  if (" + name + " == NULL) return plinth_detail_null(\"" + name + "\");\n";
}

/// A function as C declares it, checks it and writes its arguments.
struct Signature {
  std::vector<std::string> parameters{}, handles{};
  std::string checks{}, writes{}, notes{};

  void add_parameter(const Field& field) {
    const std::string& name = field.name;
    if (field.kind == Kind::handle) {
      parameters.push_back((field.changes ? "" : "const ") + c_type(field) + "* " + name);
      handles.push_back(name);
    } else if (field.list) {
      parameters.push_back(c_pointer_to(field) + " " + name + ", uint32_t " + name + "_count");
      if (field.optional)
        writes += "    plinth_detail_word(out, " + name + " != NULL);\n    if (" + name + " != NULL) {\n";
      writes += c_write_list(field, name, name + "_count", "    ") + (field.optional ? "    }\n" : "");
    } else if (field.optional) {
      const bool is_text = field.kind == Kind::text;
      parameters.push_back((is_text ? c_type(field) : c_pointer_to(field)) + " " + name);
      writes += "    plinth_detail_word(out, " + name + " != NULL);\n    if (" + name + " != NULL) " +
                c_write(field, is_text ? name : "(*" + name + ")") + "\n";
    } else if (field.kind == Kind::record) {
      parameters.push_back(c_pointer_to(field) + " " + name);
      checks += has_required(field)
                    ? null_check(name)
                    : "  const " + c_type(field) + " default_" + name + " = plinth_default_" + field.type +
                          "();\n  if (" + name + " == NULL) " + name + " = &default_" + name + ";\n";
      writes += "    " + c_write(field, "*" + name) + "\n";
    } else {
      parameters.push_back(c_type(field) + " " + name);
      writes += "    " + c_write(field, name) + "\n";
    }
    if (field.optional || (field.kind == Kind::record && !field.list && !has_required(field))) {
      notes += " `" + name + "` may be null.";
    }
  }

  /// An output is emptied first, so that a failed call leaves nothing stale in it.
  void add_output(const std::string& type, const std::string& name) {
    parameters.push_back(type + "* " + name);
    checks += null_check(name) + "  memset(" + name + ", 0, sizeof *" + name + ");\n";
  }
};

class CGroups {
 public:
  CGroups() {
    const Definitions& all = definitions();
    for (const Choice& choice : all.choices) declared_.insert(choice.name);
    for (const auto& records : {all.parts, all.geometries, all.commands, all.arguments}) {
      for (const Record& record : records) encoded_.insert(record.name);
    }
    declared_.insert(encoded_.begin(), encoded_.end());
    for (const Record& record : all.inputs) declared_.insert(record.name);
    declared_.insert(
        {all.settings.name, all.filter.name, "step_report", "world", "snapshot", "level", "ragdoll", "replay"});
  }

  std::string header(const Group& group, const Group* before) {
    out_.str("");
    const std::string guard = c_constant("c_" + group.name + "_h");
    out_ << "/* " << group.doc << "\n * Generated from the tables in src/capi/functions; do not edit.\n"
         << " * Text and lists in a result last until this thread next calls that same function. */\n"
         << "/* clang-format off */\n"
         << (before == nullptr ? "#include \"plinth/plinth.h\"\n\n" : "") << "#ifndef " << guard << "\n#define "
         << guard << "\n/* NOLINTBEGIN: this is C. */\n\n#include \"plinth/c/"
         << (before == nullptr ? "calls" : before->name) << ".h\"\n\n";
    for (const Component& component : group.components) declare_record(with_outputs(component));
    for (const Function& function : group.functions) {
      if (function.form != capi::Form::raw && function.form != capi::Form::typescript_only) write_function(function);
    }
    if (!group.components.empty()) write_components(group.components);
    out_ << "/* NOLINTEND */\n#endif\n";
    return out_.str();
  }

 private:
  void declare(const Field& field) {
    if (field.kind == Kind::record) return declare_record(part_named(field.type));
    if (field.type.empty() || field.kind == Kind::packed || !declared_.insert(field.type).second) return;
    const std::string type = c_type(field);
    if (field.kind == Kind::choice) c_choice(out_, choice_named(field.type));
    if (field.kind == Kind::whole) out_ << "/* 0 is none. */\ntypedef uint32_t " << type << ";\n\n";
    if (field.kind != Kind::handle) return;
    out_ << "typedef struct " << type << " " << type << ";\nstatic inline void " << type << "_destroy(" << type << "* "
         << field.type << ") { plinth_object_destroy(" << field.type << "); }\n\n";
  }

  void declare_record(const Record& record) {
    if (!declared_.insert(record.name).second) return;
    for (const Field& field : record.fields) declare(field);
    c_struct(out_, record);
    c_defaults(out_, record);
  }

  void need_encoder(const Field& field) {
    declare(field);
    if (field.kind != Kind::record || !encoded_.insert(field.type).second) return;
    for (const Field& inner : part_named(field.type).fields) need_encoder(inner);
    c_encoder(out_, part_named(field.type));
  }

  void need_decoder(const Field& field) {
    declare(field);
    if (field.kind == Kind::geometry && decoded_.insert("geometry").second) write_geometry_decoder();
    if (field.kind != Kind::record || !decoded_.insert(field.type).second) return;
    const Record& record = part_named(field.type);
    for (const Field& inner : record.fields) need_decoder(inner);
    out_ << "static inline void plinth_detail_read_" << record.name << "(plinth_detail_call* in, plinth_" << record.name
         << "* to) {\n"
         << read_fields(record.fields) << "}\n\n";
  }

  /// The statements that read one record into `to`, a pointer to zeros.
  static std::string read_fields(const std::vector<Field>& fields) {
    std::string text = "  const char* outer = plinth_detail_enter(in);\n";
    for (const Field& field : fields) text += "  " + c_read(field, "to->" + field.name) + "\n";
    return text + (fields.empty() ? "  (void)to;\n" : "") + "  plinth_detail_leave(in, outer);\n";
  }

  void write_geometry_decoder() {
    for (const Record& record : definitions().geometries) need_decoder(field_of(record));
    out_ << "static inline void plinth_detail_read_geometry(plinth_detail_call* in, plinth_geometry* to) {\n"
            "  switch (to->type = plinth_detail_get_word(in)) {\n";
    for (const Record& record : definitions().geometries) {
      out_ << "    case " << c_constant("geometry_" + record.name) << ": "
           << c_read(field_of(record), "to->as." + record.name) << " break;\n";
    }
    out_ << "    default: plinth_detail_leave(in, plinth_detail_enter(in));\n  }\n}\n\n";
  }

  /// Adds the outputs for a result, and returns the statements that fill them.
  std::string add_result(Signature& signature, const Field& result) {
    need_decoder(result);
    const std::string type = c_type(result);
    if (result.kind == Kind::handle) {
      signature.add_output(type + "*", "result");
      return "  *result = (" + type + "*)call.reply.handle;\n";
    }
    Field present = result;
    present.optional = false;
    std::string reads = "  plinth_detail_call* in = &call;\n";
    signature.add_output(result.list ? c_pointer_to(result) : type, "result");
    if (result.list) signature.add_output("size_t", "count");
    if (result.optional) {
      signature.add_output("plinth_bool", "found");
      reads += "  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;\n";
    }
    if (!result.list) return reads + "  " + c_read(present, "(*result)") + "\n";
    return reads + "  " + c_member_type(present) + " list;\n  " + c_read(present, "list") +
           "\n  *result = list.items;\n  *count = list.count;\n";
  }

  void write_function(const Function& function) {
    Signature signature;
    for (const Field& parameter : function.parameters) {
      need_encoder(parameter);
      signature.add_parameter(parameter);
    }
    const std::string reads = function.result ? add_result(signature, *function.result) : "";
    write_call(function, signature, function.code, reads);
  }

  void write_call(const Function& function, Signature signature, std::size_t slot, const std::string& reads) {
    if (!function.doc.empty()) out_ << "/* " << function.doc << signature.notes << " */\n";
    out_ << "static inline plinth_status plinth_" << function.name << "(";
    for (const std::string& parameter : signature.parameters) {
      out_ << (&parameter == signature.parameters.data() ? "" : ", ") << parameter;
    }
    out_ << ") {\n"
         << signature.checks << "  plinth_detail_call call;\n  "
         << (signature.writes.empty() ? "plinth_detail_start(&call);\n"
                                      : "plinth_detail_writer* out = plinth_detail_start(&call);\n  do {\n" +
                                            signature.writes + "  } while (plinth_detail_again(&call));\n");
    signature.handles.resize(2, "NULL");
    const std::string send = "plinth_detail_send(&call, " + std::to_string(function.code) + ", " +
                             std::to_string(slot) + ", " + signature.handles[0] + ", " + signature.handles[1] + ")";
    out_ << (reads.empty()
                 ? "  return " + send + ";\n"
                 : "  if (" + send + " != PLINTH_OK) return call.status;\n" + reads + "  return call.status;\n")
         << "}\n\n";
  }

  /// That of a raw function, up to and without its last parameter.
  static Signature start_of(const Function& function) {
    Signature signature;
    for (std::size_t i = 0; i + 1 < function.parameters.size(); ++i) signature.add_parameter(function.parameters[i]);
    return signature;
  }

  void write_components(const std::vector<Component>& components) {
    Choice codes{"component"};
    for (const Component& component : components) codes.values.push_back(component.name);
    c_choice(out_, codes);

    Function spawn = function_named("physics_spawn");
    spawn.doc = "Makes an entity with no components.";
    Signature signature = start_of(spawn);
    const std::string reads = add_result(signature, {.kind = Kind::whole, .type = "entity"});
    write_call(spawn, signature, spawn.code, reads);

    const Function& set = function_named("physics_set");
    signature = start_of(set);
    signature.parameters.emplace_back("plinth_component component");
    signature.writes +=
        "    plinth_detail_word(out, 1);\n    plinth_detail_word(out, component);\n    plinth_detail_word(out, 0);\n";
    write_call({"physics_remove", "Takes a component from an entity, if it has it.", set.code}, signature, set.code,
               "");

    out_ << "/* A `set` adds or replaces a component, but for its outputs. If a field is out of range, nothing "
            "changes.\n"
            " * After a `get`, `found` is 0 if the entity lacks the component or does not exist. */\n\n";
    for (std::size_t code = 0; code < components.size(); ++code) {
      if (!components[code].record.fields.empty()) write_setter(components[code], code);
      write_getter(components[code], code);
    }

    out_
        << R"(/* Sees each blow just before health does, and may change it; 0 drops it. It may read the entities and send more
 * blows. It may not change or destroy them, or their world. */
typedef plinth_bool (*plinth_damage_rule)(void* user, plinth_damage* blow);

#ifdef __cplusplus
extern "C" {
#endif
/* A null rule lets every blow land. */
PLINTH_API plinth_status plinth_physics_set_damage_rule(plinth_physics* physics, plinth_damage_rule rule, void* user);
#ifdef __cplusplus
}
#endif

)";
  }

  void write_setter(const Component& component, std::size_t code) {
    const Record& record = component.record;
    for (const Field& field : record.fields) need_encoder(field);
    out_ << "static inline void plinth_detail_edit_" << component.name << "(plinth_detail_writer* out, const plinth_"
         << record.name << "* in) {\n  plinth_detail_word(out, 1);\n  plinth_detail_word(out, " << code
         << ");\n  plinth_detail_word(out, 1);\n  const uint64_t start = plinth_detail_open(out);\n  "
            "plinth_detail_word(out, "
         << (std::uint64_t{1} << record.fields.size()) - 1 << "u);\n";
    c_write_fields(out_, record);
    out_ << "  plinth_detail_close(out, start);\n}\n\n";

    const Function& set = function_named("physics_set");
    Signature signature = start_of(set);
    signature.parameters.push_back("const plinth_" + record.name + "* component");
    signature.checks += null_check("component");
    signature.writes += "    plinth_detail_edit_" + component.name + "(out, component);\n";
    write_call({"physics_set_" + component.name, "", set.code}, signature, set.code, "");
  }

  void write_getter(const Component& component, std::size_t code) {
    const Function& get = function_named("physics_get");
    Signature signature = start_of(get);
    signature.writes += "    plinth_detail_word(out, " + std::to_string(code) + ");\n";
    Field result = field_of(component.record);
    result.optional = true;
    std::string reads = add_result(signature, result);
    for (const Field& field : component.outputs) need_decoder(field);
    if (!component.outputs.empty())
      reads += "  " + c_type(result) + "* to = result;\n" + read_fields(component.outputs);
    write_call({"physics_get_" + component.name, "", get.code}, signature, first_component_slot + code, reads);
  }

  std::ostringstream out_;
  /// The names of what this file or an earlier one has.
  std::set<std::string> declared_, encoded_, decoded_;
};

}  // namespace

std::vector<std::string> c_group_headers() {
  CGroups writer;
  std::vector<std::string> headers;
  const Group* before = nullptr;
  for (const Group& group : groups()) {
    headers.push_back(writer.header(group, before));
    before = &group;
  }
  return headers;
}

}  // namespace plinth::bindings
