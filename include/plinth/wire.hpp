// Writes the wire format: little-endian 32-bit words, with no pointers. docs/formats.md describes it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>

#include "plinth/schema.hpp"

namespace plinth::wire {

static_assert(std::endian::native == std::endian::little);

/// A value whose bytes in memory are its bytes on the wire.
template <class T>
concept Plain = std::is_same_v<T, float> || std::is_same_v<T, std::uint32_t> || std::is_same_v<T, Vec3> ||
                std::is_same_v<T, Quat> || std::is_same_v<T, Interval> || schema::is_a<T, Id>;

inline void write_bytes(std::vector<std::byte>& out, const void* data, std::size_t size) {
  const std::size_t at = out.size();
  out.resize(at + size);
  if (size != 0) std::memcpy(out.data() + at, data, size);
}

template <class T>
void write(std::vector<std::byte>& out, const T& value) {
  if constexpr (Plain<T>) {
    write_bytes(out, &value, sizeof value);
  } else if constexpr (std::is_same_v<T, bool> || schema::Enum<T>) {
    write(out, static_cast<std::uint32_t>(value));
  } else if constexpr (schema::is_a<T, std::optional>) {
    write(out, value.has_value());
    if (value) write(out, *value);
  } else if constexpr (schema::is_a<T, std::vector>) {
    write(out, static_cast<std::uint32_t>(value.size()));
    if constexpr (Plain<typename T::value_type>) {
      write_bytes(out, value.data(), value.size() * sizeof(typename T::value_type));
    } else {
      for (const auto& item : value) write(out, item);
    }
  } else if constexpr (schema::is_a<T, std::variant>) {
    std::visit(
        [&](const auto& record) {
          write(out, std::uint32_t{record.info.code});
          write(out, record);
        },
        value);
  } else {
    const std::size_t length_at = out.size();
    write(out, std::uint32_t{0});
    schema::for_each_field(value, [&](const schema::FieldInfo&, const auto& member) { write(out, member); });
    const auto length = static_cast<std::uint32_t>(out.size() - length_at - sizeof(std::uint32_t));
    std::memcpy(out.data() + length_at, &length, sizeof length);
  }
}

}  // namespace plinth::wire
