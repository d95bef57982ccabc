// Checked access to parsed JSON. A value that is not what was asked for throws `Error` with its path.
#pragma once

#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "assets/reading.hpp"

namespace plinth::assets {

/// A value in a `JsonText`, or the absence of one. Null counts as absent. Keys must outlive it.
class Json {
 public:
  static constexpr float no_minimum = std::numeric_limits<float>::lowest();

  Json() = default;
  explicit operator bool() const { return value_ != nullptr; }

  /// The member under `key`. Absent when this value is.
  [[nodiscard]] Json operator[](std::string_view key) const;
  /// The first of some keys that is present; otherwise absent under the first.
  [[nodiscard]] Json first_of(std::initializer_list<std::string_view> keys) const;
  /// None when absent.
  [[nodiscard]] std::vector<Json> items() const;
  [[nodiscard]] std::vector<std::string_view> keys() const;

  /// The accessors that take no fallback fail when the value is absent.
  [[nodiscard]] float number(float minimum = no_minimum) const;
  [[nodiscard]] float number_or(float fallback, float minimum = no_minimum) const;
  [[nodiscard]] std::uint64_t whole() const;
  [[nodiscard]] std::uint64_t whole_or(std::uint64_t fallback) const { return *this ? whole() : fallback; }
  [[nodiscard]] bool flag_or(bool fallback) const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string_view text_or(std::string_view fallback) const { return *this ? text() : fallback; }
  [[nodiscard]] std::vector<float> numbers(std::size_t count, float minimum = no_minimum) const;
  [[nodiscard]] Vec3 vec3_or(Vec3 fallback, float minimum = no_minimum) const;
  [[nodiscard]] Quat rotation() const;
  /// An index into `count` things, which `things` names in the plural.
  [[nodiscard]] std::uint32_t index(std::size_t count, std::string_view things) const;

  /// These three never fail. They are for render materials, where a fault must not refuse the file.
  [[nodiscard]] bool is_array() const;
  [[nodiscard]] bool is_index(std::size_t count) const;
  /// The text of its `name`, or none.
  [[nodiscard]] std::string_view name() const;

  /// Such as "nodes[2].mesh". It searches the text, so it is for errors.
  [[nodiscard]] std::string path() const;
  [[noreturn]] void fail(std::string_view cause) const;
  /// Returns what `work` does. If that throws `Error`, this value's path goes in front of the message.
  template <class Work>
  auto blamed_for(Work work) const {
    try {
      return work();
    } catch (const Error& error) {
      fail(error.what());
    }
  }
  /// Fails unless the budget has `amount` left.
  void take_from(Budget& budget, std::uint64_t amount) const;

 private:
  friend class JsonText;
  Json(const nlohmann::json* root, const nlohmann::json* value) : root_(root), value_(value) {}
  void require(bool is_right, std::string_view kind) const;

  const nlohmann::json* root_ = nullptr;
  const nlohmann::json* value_ = nullptr;
  /// For an absent value: the object that lacks it, and under which key.
  const nlohmann::json* owner_ = nullptr;
  std::string_view key_{};
};

class JsonText {
 public:
  JsonText() = default;
  JsonText(std::string_view text, std::uint32_t max_nesting);
  [[nodiscard]] Json root() const { return {root_.get(), root_.get()}; }

 private:
  std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace plinth::assets
