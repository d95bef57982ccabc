#include "assets/gltf/json.hpp"

#include <nlohmann/json.hpp>

#include "plinth/math.hpp"
#include "protocol/problem.hpp"

namespace plinth::assets {
namespace {

using detail::to_text;

void check_nesting(std::string_view text, std::uint32_t limit) {
  std::int64_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > limit) {
      fail("byte " + std::to_string(at),
           "JSON is nested past the limit of " + std::to_string(limit) + " (max_nesting)");
    }
  }
}

std::string path_to(const nlohmann::json& root, const nlohmann::json* target) {
  std::vector<std::pair<const nlohmann::json*, std::string>> pending{{&root, ""}};
  while (!pending.empty()) {
    const auto [value, path] = std::move(pending.back());
    pending.pop_back();
    if (value == target) return path;
    if (!value->is_structured()) continue;
    for (const auto& item : value->items()) {
      if (&item.value() != target && !item.value().is_structured()) continue;
      pending.emplace_back(&item.value(), value->is_array() ? path + "[" + item.key() + "]"
                                                            : path + (path.empty() ? "" : ".") + item.key());
    }
  }
  return {};
}

}  // namespace

JsonText::JsonText(std::string_view text, std::uint32_t max_nesting) {
  check_nesting(text, max_nesting);
  try {
    root_ = std::make_shared<const nlohmann::json>(nlohmann::json::parse(text));
  } catch (const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    // What was last read may be a whole embedded buffer, or bytes that are not text.
    const bool unclosed = cause.find("missing closing quote") != std::string_view::npos;
    const bool cut = unclosed || cause.find("unexpected end of input") != std::string_view::npos;
    fail(cut ? "is cut short" : "is not valid JSON", cause.substr(0, cause.find("; last read")));
  }
}

void Json::require(bool is_right, std::string_view kind) const {
  if (value_ == nullptr) fail("is required");
  if (!is_right)
    fail("must be " + std::string(kind) + ", got " + (value_->is_number() ? value_->dump() : value_->type_name()));
}

Json Json::operator[](std::string_view key) const {
  if (value_ == nullptr) return *this;
  require(value_->is_object(), "an object");
  const auto found = value_->find(key);
  if (found != value_->end() && !found->is_null()) return {root_, &*found};
  Json absent(root_, nullptr);
  absent.owner_ = value_;
  absent.key_ = key;
  return absent;
}

Json Json::first_of(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (const Json member = (*this)[key]) return member;
  }
  return (*this)[*keys.begin()];
}

std::vector<Json> Json::items() const {
  std::vector<Json> result;
  if (value_ == nullptr) return result;
  require(value_->is_array(), "an array");
  result.reserve(value_->size());
  for (const nlohmann::json& item : *value_) result.push_back({root_, &item});
  return result;
}

std::vector<std::string_view> Json::keys() const {
  std::vector<std::string_view> result;
  if (value_ == nullptr) return result;
  require(value_->is_object(), "an object");
  for (auto member = value_->begin(); member != value_->end(); ++member) result.emplace_back(member.key());
  return result;
}

float Json::number(float minimum) const {
  require(*this && value_->is_number(), "a number");
  constexpr double largest = std::numeric_limits<float>::max();
  const double value = std::clamp(value_->get<double>(), -largest, largest);
  if (value < minimum) fail("must be at least " + to_text(minimum) + ", got " + to_text(value));
  return static_cast<float>(value);
}

float Json::number_or(float fallback, float minimum) const { return *this ? number(minimum) : fallback; }

std::uint64_t Json::whole() const {
  const double value = *this && value_->is_number() ? value_->get<double>() : -1;
  require(value >= 0 && value == std::floor(value), "a whole number that is not negative");
  // Small enough that no product of a count and a size overflows.
  require(value < 0x1p48, "less than 2^48");
  return static_cast<std::uint64_t>(value);
}

bool Json::flag_or(bool fallback) const {
  if (value_ == nullptr) return fallback;
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

std::string_view Json::text() const {
  require(*this && value_->is_string(), "a string");
  return value_->get_ref<const std::string&>();
}

std::vector<float> Json::numbers(std::size_t count, float minimum) const {
  std::vector<float> result;
  for (const Json& item : items()) result.push_back(item.number(minimum));
  if (result.size() != count)
    fail("must have " + std::to_string(count) + " numbers, got " + std::to_string(result.size()));
  return result;
}

Vec3 Json::vec3_or(Vec3 fallback, float minimum) const {
  if (value_ == nullptr) return fallback;
  const std::vector<float> parts = numbers(3, minimum);
  return {parts[0], parts[1], parts[2]};
}

Quat Json::rotation() const {
  if (value_ == nullptr) return {};
  const std::vector<float> parts = numbers(4);
  const Quat turn{parts[0], parts[1], parts[2], parts[3]};
  const float size = std::sqrt(dot(turn, turn));
  // Passes a quaternion that was typed with two digits, but not one that holds angles.
  constexpr float length_tolerance = 0.05F;
  if (!(std::fabs(size - 1) < length_tolerance)) fail("must be a unit quaternion, got length " + to_text(size));
  return normalized(turn);
}

std::uint32_t Json::index(std::size_t count, std::string_view things) const {
  const std::uint64_t value = whole();
  if (value >= count) {
    fail("index " + std::to_string(value) + " is out of range: " +
         (count == 0 ? "there are no " + std::string(things)
                     : "the " + std::string(things) + " are 0 to " + std::to_string(count - 1)));
  }
  return static_cast<std::uint32_t>(value);
}

bool Json::is_array() const { return *this && value_->is_array(); }

bool Json::is_index(std::size_t count) const {
  const double value = *this && value_->is_number() ? value_->get<double>() : -1;
  return value >= 0 && value == std::floor(value) && value < static_cast<double>(count);
}

std::string_view Json::name() const {
  const Json member = *this && value_->is_object() ? (*this)["name"] : Json();
  return member && member.value_->is_string() ? member.text() : std::string_view();
}

std::string Json::path() const {
  if (value_ != nullptr) return path_to(*root_, value_);
  const std::string owner = owner_ != nullptr ? path_to(*root_, owner_) : "";
  return owner + (owner.empty() ? "" : ".") + std::string(key_);
}

void Json::fail(std::string_view cause) const { assets::fail(path(), cause); }

void Json::take_from(Budget& budget, std::uint64_t amount) const {
  if (const auto excess = budget.take(amount)) fail(*excess);
}

}  // namespace plinth::assets
