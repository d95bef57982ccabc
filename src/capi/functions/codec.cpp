#include "capi/functions/codec.hpp"

#include <cmath>

#include "protocol/validate.hpp"

namespace plinth::capi {
namespace {

constexpr std::size_t word_size = sizeof(std::uint32_t);

}  // namespace

std::span<const std::byte> Input::take(std::uint64_t size) {
  if (size > rest_.size()) fail("is cut short");
  const std::span<const std::byte> part = rest_.first(static_cast<std::size_t>(size));
  rest_ = rest_.subspan(part.size());
  return part;
}

void Input::copy(void* to, std::size_t size) { std::memcpy(to, take(size).data(), size); }

void Input::copy_floats(void* to, std::size_t size) {
  copy(to, size);
  for (std::size_t at = 0; at < size; at += sizeof(float)) {
    float number = 0;
    std::memcpy(&number, static_cast<const std::byte*>(to) + at, sizeof number);
    if (std::isnan(number)) fail("must be a number, got NaN");
  }
}

std::uint32_t Input::word() {
  std::uint32_t value = 0;
  copy(&value, sizeof value);
  return value;
}

std::uint32_t Input::choice(std::size_t count) {
  const std::uint32_t value = word();
  if (value >= count) fail(detail::unknown_choice(value, count).reason);
  return value;
}

std::span<const std::byte> Input::text() {
  const std::span<const std::byte> bytes = take(word());
  take(word_size - bytes.size() % word_size);
  return bytes;
}

std::span<const std::byte> Input::open() {
  const std::span<const std::byte> fields = take(word());
  const std::span<const std::byte> after = rest_;
  rest_ = fields;
  return after;
}

void Input::close(std::span<const std::byte> after) {
  if (!done()) fail("has " + std::to_string(rest_.size()) + " bytes of fields that this version does not know");
  rest_ = after;
}

void Input::fail(std::string_view reason, std::string_view field) const {
  detail::Problem problem{std::string(field), std::string(reason)};
  for (std::size_t depth = depth_; depth > 0; --depth) {
    const auto [name, index] = places_[depth - 1];
    name.empty() ? problem.within(index) : problem.within(name);
    if (index == Place::outermost) break;
  }
  throw Error((problem.field.empty() ? "arguments" : problem.field) + ": " + problem.reason);
}

void Output::copy(const void* from, std::size_t size) { wire::write_bytes(bytes_, from, size); }

void Output::word(std::size_t value) { wire::write(bytes_, static_cast<std::uint32_t>(value)); }

void Output::text(const void* from, std::size_t size) {
  word(size);
  copy(from, size);
  bytes_.resize(bytes_.size() + word_size - size % word_size);
}

std::size_t Output::open() {
  word(0);
  return bytes_.size();
}

void Output::close(std::size_t start) {
  const auto length = static_cast<std::uint32_t>(bytes_.size() - start);
  std::memcpy(&bytes_[start - word_size], &length, word_size);
}

}  // namespace plinth::capi
