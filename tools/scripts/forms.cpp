#include "scripts/forms.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "script/entities/records.hpp"
#include "script/fields.hpp"
#include "script/json_text.hpp"
#include "script/ops.hpp"

namespace plinth::forms {
namespace {

using script::to_json;

std::string limit_text(double limit) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.10g", limit);
  return text.data();
}

/// A number, or each number of a list.
Key number_key(const schema::Range& range, bool whole, double least_whole = 0) {
  const double least = whole ? std::max(range.min, least_whole) : range.min;
  const bool open = range.max == schema::any.max;
  Key key{.type = whole ? "integer" : "number"};
  key.schema =
      R"("type": ")" + key.type + R"(", "minimum": )" + limit_text(least) + R"(, "maximum": )" + limit_text(range.max);
  const auto brief = [&](double limit) { return whole ? limit_text(limit) : to_json(static_cast<float>(limit)); };
  if (!open) key.range = brief(least) + " to " + brief(range.max);
  if (!range.unit.empty()) key.range += (open ? "" : " ") + std::string(range.unit);
  if (range.zero == schema::Range::Zero::not_all) key.range += ", not all 0";
  if (range.zero == schema::Range::Zero::not_any) key.range += ", none 0";
  return key;
}

Key list_key(Key item, std::string type, std::size_t length = 0) {
  item.type = std::move(type);
  item.schema = R"("type": "array", "items": {)" + item.schema + "}";
  const std::string count = std::to_string(length);
  if (length != 0) item.schema += R"(, "minItems": )" + count + R"(, "maxItems": )" + count;
  return item;
}

Key reference_key(std::string_view name, std::string_view anchor) {
  return {.type = "[" + std::string(name) + "](#" + std::string(anchor) + ")",
          .schema = R"("allOf": [{"$ref": "#/definitions/)" + std::string(name) + R"("}])"};
}

class FormMaker {
 public:
  explicit FormMaker(std::vector<Form>& parts) : parts_(parts) {}

  template <class T>
  std::vector<Key> keys_of(const T& record) {
    std::vector<Key> keys;
    schema::for_each_field(record, [&]<class Value>(const schema::FieldInfo& info, const Value& value) {
      Key& key = keys.emplace_back(key_of(value, info));
      key.name = info.name;
      key.doc = info.doc;
      key.required = info.required;
      if constexpr (!std::same_as<Value, entt::entity> && !std::same_as<Value, std::vector<entt::entity>> &&
                    !std::same_as<Value, std::vector<ecs::VehicleWheel>> && !schema::is_a<Value, std::shared_ptr>) {
        if (!info.required && to_json(value) != "null") key.initial = to_json(value);
      }
    });
    return keys;
  }

  template <class T>
  Form form_of(const T& record) {
    if constexpr (std::same_as<T, AddShape>) {
      return form_of(script::AddShapeOp{});
    } else if constexpr (requires { T::info.finds; }) {
      return {std::string(T::info.name), std::string(T::info.doc), T::info.code, keys_of(record.input)};
    } else {
      Form form{std::string(T::info.name), std::string(T::info.doc), T::info.code, keys_of(record)};
      if constexpr (script::HasShapeFile<T>) form.alternative = keys_of(script::ShapeFile{});
      if constexpr (std::same_as<T, script::ColliderMesh>) form.alternative = keys_of(script::ShapeFile{});
      if constexpr (std::same_as<T, Skeleton>) form.alternative = keys_of(script::SkinFile{});
      return form;
    }
  }

  template <class Variant>
  std::vector<Form> forms_of() {
    std::vector<Form> all;
    schema::for_each_alternative<Variant>([&](const auto& record) { all.push_back(form_of(record)); });
    return all;
  }

 private:
  template <class T>
  Key key_of(const T& value, const schema::FieldInfo& info) {
    if constexpr (std::same_as<T, bool>) {
      return {.type = "boolean", .schema = R"("type": "boolean")"};
    } else if constexpr (std::same_as<T, std::string>) {
      return {.type = "string", .schema = R"("type": "string")"};
    } else if constexpr (std::same_as<T, entt::entity>) {
      return {.type = "entity name", .schema = info.required ? R"("type": "string")" : R"("type": ["string", "null"])"};
    } else if constexpr (std::same_as<T, std::shared_ptr<const Mesh>>) {
      return key_of(script::ColliderMesh{}, info);
    } else if constexpr (schema::is_a<T, std::shared_ptr>) {
      return key_of(std::remove_const_t<typename T::element_type>{}, info);
    } else if constexpr (std::is_arithmetic_v<T>) {
      return number_key(info.range, std::is_integral_v<T>, script::holds_bits(info) ? script::least_bits : 0);
    } else if constexpr (std::same_as<T, Vec3>) {
      return list_key(number_key(info.range, false), "`[x, y, z]`", 3);
    } else if constexpr (std::same_as<T, Quat>) {
      return list_key({.schema = R"("type": "number")"}, "`[x, y, z, w]`", 4);
    } else if constexpr (std::same_as<T, Interval>) {
      return list_key(number_key(info.range, false), "`[low, high]`", 2);
    } else if constexpr (std::same_as<T, std::vector<Vec3>>) {
      return list_key(number_key(info.range, false), "`[x, y, z, x, ...]`");
    } else if constexpr (schema::is_a<T, Id>) {
      if (std::same_as<T, ShapeId> && script::takes_inline_shape(info)) return reference_key("shape", "shapes");
      return {.type = "id", .schema = number_key({"", info.required ? 1.0 : 0.0, max_id}, true).schema};
    } else if constexpr (schema::Enum<T>) {
      const auto names = names_of(value);
      Key key{.schema = R"("enum": )" + to_json(std::vector(names.begin(), names.end()))};
      for (const std::string_view name : names) key.type += (key.type.empty() ? "`" : ", `") + std::string(name) + "`";
      return key;
    } else if constexpr (schema::is_a<T, std::optional>) {
      Key key = key_of(typename T::value_type{}, info);
      key.schema = R"("anyOf": [{)" + key.schema + R"(}, {"type": "null"}])";
      return key;
    } else if constexpr (schema::List<T>) {
      const Key item = key_of(typename T::value_type{}, info);
      return list_key(item, "list of " + item.type);
    } else {
      if (std::ranges::find(parts_, T::info.name, &Form::name) == parts_.end()) parts_.push_back(form_of(value));
      return reference_key(T::info.name, T::info.name);
    }
  }

  std::vector<Form>& parts_;
};

}  // namespace

const Forms& script_forms() {
  static const Forms described = [] {
    Forms all;
    FormMaker maker(all.parts);
    all.world = maker.form_of(WorldSettings{});
    all.commands = maker.forms_of<Command>();
    all.queries = maker.forms_of<script::Query>();
    all.controls = maker.forms_of<script::Control>();
    all.shapes = maker.forms_of<Geometry>();
    Form& hulls = all.shapes.emplace_back(maker.form_of(script::HullsShape{}));
    const Form mesh = maker.form_of(Mesh{});
    hulls.alternative = mesh.alternative;
    hulls.common = std::exchange(hulls.keys, mesh.keys);
    all.query_keys = maker.keys_of(QueryFilter{});
    for (const Key& key : maker.keys_of(script::QueryTime{})) all.query_keys.push_back(key);
    all.shape_keys = maker.keys_of(script::ShapeScale{});
    all.physics = maker.form_of(script::default_physics);
    all.components = maker.forms_of<script::Component>();
    all.controls.push_back(maker.form_of(script::InputOp{}));
    all.controls.push_back(maker.form_of(script::RemoveEntityOp{}));
    all.set_entity = maker.form_of(script::SetEntityOp{});
    return all;
  }();
  return described;
}

}  // namespace plinth::forms
