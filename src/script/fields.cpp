#include "script/fields.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace plinth::script {

Members::Members(Value object) : object_(object) {
  object.expect(Kind::object);
  known_.reserve(40);
}

std::optional<Value> Members::take(std::string_view name, bool required) {
  known_.push_back(name);
  const std::optional<Value> value = found_ < object_.size() ? object_.find(name) : std::nullopt;
  if (value) ++found_;
  if (!value && required && missing_.empty()) missing_ = name;
  return value;
}

void Members::finish() const {
  if (found_ != object_.size()) {
    for (const Value member : object_) {
      if (std::ranges::find(known_, member.key()) != known_.end()) continue;
      member.fail("unknown key" + suggestion(member.key(), known_));
    }
  }
  if (!missing_.empty()) throw Error(object_.message("is missing", missing_));
}

void FieldReader::refuse(Value where, std::string_view reason, std::string_view field) {
  if (!refusal_) refusal_ = Refused{where, std::string(reason), std::string(field)};
}

std::optional<std::string> FieldReader::take_refusal() {
  const std::optional<Refused> first = std::exchange(refusal_, std::nullopt);
  if (!first) return {};
  return first->where.message(first->reason, first->field);
}

void FieldReader::raise() {
  if (const std::optional<std::string> message = take_refusal()) throw Error(*message);
}

void FieldReader::check(Value value, const detail::Verdict& verdict) {
  if (verdict) refuse(value, verdict->reason, verdict->field);
}

std::uint32_t FieldReader::read_id(Value value, bool required) {
  std::uint32_t id = 0;
  read_plain(value, id, {"", {"", required ? 1.0 : 0.0, max_id}, "", required});
  return id;
}

void FieldReader::read_plain(Value value, bool& out, const schema::FieldInfo& /*info*/) { out = value.boolean(); }
void FieldReader::read_plain(Value value, std::string& out, const schema::FieldInfo& /*info*/) { out = value.string(); }

void FieldReader::read_plain(Value value, float& out, const schema::FieldInfo& info) {
  const double number = value.number();
  const bool fits = std::fabs(number) <= std::numeric_limits<float>::max();
  if (fits && !detail::check_number(static_cast<float>(number), info.range)) {
    out = static_cast<float>(number);
  } else if (!refused()) {
    check(value, detail::out_of_range(number, info.range));
  }
}

void FieldReader::read_plain(Value value, std::uint32_t& out, const schema::FieldInfo& info) {
  const double number = value.number();
  schema::Range range = info.range;
  range.min = std::max(range.min, holds_bits(info) ? least_bits : 0.0);
  range.max = std::min(range.max, schema::any.max);
  if (!(number >= range.min && number <= range.max)) {
    if (!refused()) check(value, detail::out_of_range(number, range));
  } else if (number != std::floor(number)) {
    if (!refused()) refuse(value, "must be a whole number, got " + detail::to_text(number));
  } else {
    out = static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
  }
}

void FieldReader::read_floats(Value value, std::span<float> out, std::string_view form, const schema::FieldInfo& info) {
  if (!value.is(Kind::array) || value.size() != out.size()) {
    value.fail("must be " + std::string(form) + ", got " + value.describe());
  }
  auto part = out.begin();
  for (const Value item : value) read_plain(item, *part++, info);
}

void FieldReader::read_plain(Value value, Vec3& out, const schema::FieldInfo& info) {
  std::array<float, 3> parts{};
  read_floats(value, parts, "[x, y, z]", info);
  out = {parts[0], parts[1], parts[2]};
  check(value, detail::check_vector(out, info.range));
}

void FieldReader::read_plain(Value value, Quat& out, const schema::FieldInfo& info) {
  std::array<float, 4> parts{};
  read_floats(value, parts, "a quaternion [x, y, z, w]", info);
  out = {parts[0], parts[1], parts[2], parts[3]};
  check(value, detail::check_rotation(out));
}

void FieldReader::read_plain(Value value, Interval& out, const schema::FieldInfo& info) {
  std::array<float, 2> parts{};
  read_floats(value, parts, "[low, high]", info);
  out = {parts[0], parts[1]};
  check(value, detail::check_interval(out, info.range));
}

void FieldReader::read_plain(Value value, std::vector<Vec3>& out, const schema::FieldInfo& info) {
  value.expect(Kind::array);
  out.clear();
  out.reserve(value.size() / 3);
  std::array<float, 3> parts{};
  std::size_t count = 0;
  for (const Value item : value) {
    if (item.is(Kind::array)) item.fail("must be a number, got a list; write all points as one flat x, y, z list");
    read_plain(item, parts[count % 3], info);
    if (++count % 3 == 0) out.push_back({parts[0], parts[1], parts[2]});
  }
  if (count % 3 != 0) refuse(value, "must hold three numbers a point, got " + std::to_string(count) + " numbers");
}

void FieldReader::read_plain(Value value, std::span<const BodyId>& out, const schema::FieldInfo& info) {
  read(value, lent_ids_, info);
  out = lent_ids_;
}

}  // namespace plinth::script
