// Packs lists of words, losing no bit. Each entry is written as its differences from one that the reader has already:
// an entry of the base, or one just before it.
#pragma once

#include <optional>
#include <unordered_map>

#include "world/snapshots/packing.hpp"

namespace plinth::detail::snapshot_format {

/// Words that are cut into entries, such as one body's motion. A section is a run of entries of one sort.
struct Entries {
  Words words;
  /// Into `words`: where each entry starts, and where the last one ends. No entry is empty.
  std::vector<std::uint32_t> bounds{0};
  /// The index of each section's first entry.
  std::vector<std::uint32_t> sections;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(bounds.size() - 1); }
  [[nodiscard]] std::span<const std::uint32_t> operator[](std::uint32_t index) const {
    return std::span(words).subspan(bounds[index], bounds[index + 1] - bounds[index]);
  }
  void start_section() { sections.push_back(size()); }
  /// Makes an entry of the words that have been appended since the last one.
  void end_entry() { bounds.push_back(static_cast<std::uint32_t>(words.size())); }
};

/// The entries that both sides have.
class DeltaBase {
 public:
  /// The sections of each addition are of the same sorts, in the same order.
  void add(const Entries& more);

  /// Its `sections` are those of the first addition.
  [[nodiscard]] const Entries& entries() const { return entries_; }
  /// The first entry of a section that has the same first `count` words.
  [[nodiscard]] std::optional<std::uint32_t> find(std::size_t section, std::span<const std::uint32_t> entry,
                                                  std::size_t count) const;

  /// The values of `count` that `find` knows. An entry's id is in its first few words.
  static constexpr std::array<std::size_t, 3> key_lengths{SIZE_MAX, 2, 1};

 private:
  Entries entries_;
  std::unordered_map<std::uint64_t, std::uint32_t> by_start_;
};

/// Guesses the words of an entry in `section` from its first two and from the sections before it. It may leave `guess`
/// empty. A poor guess costs bytes and loses nothing, but the writer's and the reader's must be the same.
using Predictor = void (*)(const Entries& entries, std::uint32_t section, std::array<std::uint32_t, 2> start,
                           Words& guess);

void write_delta(std::vector<std::byte>& out, const Entries& entries, const DeltaBase& base, Predictor predict);
/// The words that were written. Throws `Error` for bytes that no writer gives.
Words read_delta(std::span<const std::byte> bytes, const DeltaBase& base, Predictor predict);

}  // namespace plinth::detail::snapshot_format
