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

/// Hashes a record's wire form, which it writes into `scratch`.
template <class T>
std::uint64_t digest_record(const T& record, std::vector<std::byte>& scratch, std::uint64_t seed = 0) {
  scratch.clear();
  wire::write(scratch, record);
  return digest_bytes(scratch, seed);
}

}  // namespace plinth::detail
