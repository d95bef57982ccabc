// Reads JSON into any record by walking its field table.
#pragma once

#include "protocol/validate.hpp"
#include "script/json.hpp"

namespace plinth::script {

/// Whether a whole number is a set of layers. It may then be negative, as JavaScript's bit operators leave it.
constexpr bool holds_bits(const schema::FieldInfo& info) {
  const bool named_so =
      info.name == "layer" || info.name == "layers" || info.name.ends_with("mask") || info.name.ends_with("masks");
  return named_so && info.range.max == schema::any.max;
}
inline constexpr double least_bits = -2147483648.0;

/// The members of one object. Asking for a key makes it known; `finish` refuses the others.
class Members {
 public:
  explicit Members(Value object);

  [[nodiscard]] Value object() const { return object_; }
  /// A required key that is absent is reported by `finish`, after a misspelling that would explain it.
  std::optional<Value> take(std::string_view name, bool required = false);
  /// Throws `Error` for an unknown key, with the likely fix, or for a missing one.
  void finish() const;

 private:
  Value object_;
  std::vector<std::string_view> known_;
  std::size_t found_ = 0;
  std::string_view missing_;
};

/// A fault of form throws `Error` at once. A value out of range is kept as the `refusal` and reading goes on, so
/// that it cannot hide a fault of form.
///
/// A type of your own is read by `void read_json(FieldReader&, Value, T&, const schema::FieldInfo&)` beside it.
class FieldReader {
 public:
  FieldReader() = default;
  FieldReader(const FieldReader&) = delete;
  FieldReader& operator=(const FieldReader&) = delete;
  virtual ~FieldReader() = default;

  /// Reads an object that holds a record's fields and nothing else. Absent fields keep their values.
  template <schema::Record T>
  void read_record(Value object, T& record) {
    Members members(object);
    read_fields(members, record);
    members.finish();
  }

  /// Reads a record's fields from an object that may hold more.
  template <schema::Record T>
  void read_fields(Members& members, T& record) {
    schema::for_each_field(record,
                           [&](const schema::FieldInfo& info, auto& member) { read_field(members, member, info); });
  }

  template <class T>
  void read_field(Members& members, T& out, const schema::FieldInfo& info) {
    if (const std::optional<Value> value = members.take(info.name, info.required)) read(*value, out, info);
  }

  template <class T>
  void read(Value value, T& out, const schema::FieldInfo& info = {}) {
    if constexpr (requires { read_json(*this, value, out, info); }) {
      read_json(*this, value, out, info);
    } else if constexpr (requires { read_plain(value, out, info); }) {
      read_plain(value, out, info);
    } else if constexpr (std::is_same_v<T, ShapeId>) {
      out = read_shape(value, info);
    } else if constexpr (schema::is_a<T, Id>) {
      out = T{read_id(value, info.required)};
    } else if constexpr (schema::Enum<T>) {
      out = static_cast<T>(value.choice(names_of(out), "value"));
    } else if constexpr (schema::is_a<T, std::optional>) {
      out.reset();
      if (!value.is(Kind::null)) read(value, *(out = typename T::value_type{}), info);
    } else if constexpr (schema::is_a<T, std::vector>) {
      value.expect(Kind::array);
      out.clear();
      if constexpr (std::is_arithmetic_v<typename T::value_type>) out.reserve(value.size());
      for (const Value item : value) read(item, out.emplace_back(), info);
    } else {
      read_record(value, out);
    }
  }

  /// Keeps the first refusal only.
  void refuse(Value where, std::string_view reason, std::string_view field = {});
  [[nodiscard]] bool refused() const { return refusal_.has_value(); }
  /// Its whole message, and starts afresh.
  [[nodiscard]] std::optional<std::string> take_refusal();
  /// Throws the refusal as an `Error`, if there is one.
  void raise();

 protected:
  /// Here a shape can only be an id.
  virtual ShapeId read_shape(Value value, const schema::FieldInfo& /*info*/) { return ShapeId{read_id(value, true)}; }
  std::uint32_t read_id(Value value, bool required);
  void forget_refusal() { refusal_.reset(); }

 private:
  static void read_plain(Value value, bool& out, const schema::FieldInfo& info);
  static void read_plain(Value value, std::string& out, const schema::FieldInfo& info);
  void read_plain(Value value, float& out, const schema::FieldInfo& info);
  void read_plain(Value value, std::uint32_t& out, const schema::FieldInfo& info);
  void read_plain(Value value, Vec3& out, const schema::FieldInfo& info);
  void read_plain(Value value, Quat& out, const schema::FieldInfo& info);
  void read_plain(Value value, Interval& out, const schema::FieldInfo& info);
  /// A flat list of numbers.
  void read_plain(Value value, std::vector<Vec3>& out, const schema::FieldInfo& info);
  /// The list lasts until the next is read.
  void read_plain(Value value, std::span<const BodyId>& out, const schema::FieldInfo& info);
  void read_floats(Value value, std::span<float> out, std::string_view form, const schema::FieldInfo& info);
  void check(Value value, const detail::Verdict& verdict);

  struct Refused {
    Value where;
    std::string reason, field;
  };
  std::optional<Refused> refusal_;
  std::vector<BodyId> lent_ids_;
};

}  // namespace plinth::script
