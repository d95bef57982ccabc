#pragma once

#include "world/contacts/manifold.hpp"
#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {

/// Graph colouring: sorts contacts into colours, within which no two share a dynamic body. A colour can then be solved
/// in any order, on any threads and at any vector width, with the same result. Contacts with immovable bases (those
/// that are not dynamic) take the last colours. They are then solved last, so a body that is crushed against a wall is
/// not left moving into it.
class Colouring {
 public:
  struct Entry {
    std::uint32_t contact, body, base;
  };

  void assign(std::span<const ContactLink> contacts, SolverBodies& bodies);

  [[nodiscard]] std::span<const Entry> all() const { return sorted_; }
  [[nodiscard]] bool any_bouncy() const { return any_bouncy_; }
  [[nodiscard]] std::size_t colour_count() const { return starts_.size() / most_points; }
  /// The contacts of one colour, with those of the most points first.
  [[nodiscard]] std::span<const Entry> colour(std::size_t index) const {
    return std::span(sorted_).subspan(starts_[index * most_points],
                                      starts_[(index + 1) * most_points] - starts_[index * most_points]);
  }
  /// How many of a colour's first contacts are faces: those of three or four points.
  [[nodiscard]] std::size_t face_count(std::size_t index) const {
    return starts_[index * most_points + 2] - starts_[index * most_points];
  }
  /// m: a dynamic body's deepest overlap with an immovable base.
  [[nodiscard]] float depth_in_immovable(std::uint32_t index) const { return uses_[index].depth; }
  /// The number of a body's contacts with dynamic bodies that overlap by more than `touching_distance`.
  [[nodiscard]] std::uint32_t deep_overlaps(std::uint32_t index) const {
    return index < uses_.size() ? uses_[index].deep_overlaps : 0;
  }

 private:
  static constexpr std::size_t most_points = 4;

  struct Use {
    /// `colours` has a bit for each of the first 32 colours that the body uses. Later colours are taken in order, and
    /// `beyond` is the first of them that is still free, counted from 32.
    std::uint32_t colours = 0, beyond = 0;
    std::uint32_t immovable_contacts = 0, deep_overlaps = 0;
    float depth = 0;
  };
  struct Coloured {
    Entry entry;
    std::uint32_t colour;
  };

  Array<Use> uses_;
  Array<Coloured> coloured_;
  Array<Entry> sorted_;
  /// Where each colour's contacts of 4, 3, 2 and 1 points begin, and where the last end.
  Array<std::uint32_t> starts_;
  bool any_bouncy_ = false;
};

}  // namespace plinth::detail
