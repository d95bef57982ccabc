// Hashes that are the same on every platform.
#pragma once

#include <span>

#include "plinth/wire.hpp"

namespace plinth::detail {

std::uint64_t digest_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

/// `T` must have no padding.
template <class T>
std::uint64_t digest_value(const T& value, std::uint64_t seed = 0) {
  return digest_bytes(std::as_bytes(std::span(&value, 1)), seed);
}

/// A struct of simulation state whose `members()` returns pointers to the data members that are saved and hashed.
template <class T>
concept HasMembers = requires { T::members(); };

template <class T>
void write_changes(std::vector<std::byte>& out, const T& value);

/// Writes a field's number and value, unless it has its default.
template <class T>
void write_if_changed(std::vector<std::byte>& out, std::uint32_t number, const T& value, const T& defaults) {
  if constexpr (schema::is_a<T, std::vector>) {
    if (value.empty()) return;
  } else if constexpr (schema::is_a<T, std::optional>) {
    if (!value) return;
  } else if constexpr (!schema::is_a<T, std::variant> && !schema::Record<T>) {
    if (value == defaults) return;
  }
  wire::write(out, number);
  write_changes(out, value);
}

/// The wire form, but with only those fields of each record that differ from their defaults.
template <class T>
void write_changes(std::vector<std::byte>& out, const T& value) {
  if constexpr (schema::is_a<T, std::optional>) {
    write_changes(out, *value);
  } else if constexpr (schema::is_a<T, std::variant>) {
    std::visit(
        [&](const auto& record) {
          wire::write(out, std::uint32_t{record.info.code});
          write_changes(out, record);
        },
        value);
  } else if constexpr (schema::Record<T> || HasMembers<T>) {
    static const T defaults{};
    std::uint32_t number = 0;
    const auto write_each = [&](auto... member) {
      (write_if_changed(out, ++number, value.*member, defaults.*member), ...);
    };
    if constexpr (HasMembers<T>) {
      std::apply(write_each, T::members());
    } else {
      std::apply([&](const auto&... field) { write_each(field.member...); }, schema::fields_of<T>);
    }
    wire::write(out, std::uint32_t{0});
  } else if constexpr (requires { requires schema::Record<typename T::value_type>; }) {
    wire::write(out, static_cast<std::uint32_t>(value.size()));
    for (const auto& item : value) write_changes(out, item);
  } else if constexpr (schema::is_a<T, std::vector>) {
    // A list of plain values, such as a mesh's vertices, can be large, so its digest is written in its place.
    const std::uint64_t digest = digest_bytes(std::as_bytes(std::span(value)));
    wire::write_bytes(out, &digest, sizeof digest);
  } else {
    wire::write(out, value);
  }
}

/// A field at its default adds nothing, so that a new field changes no hash until it is used.
template <class T>
std::uint64_t digest_record(const T& record, std::vector<std::byte>& scratch, std::uint64_t seed = 0) {
  scratch.clear();
  write_changes(scratch, record);
  return digest_bytes(scratch, seed);
}

}  // namespace plinth::detail
