#pragma once

#include "world/contacts/manifold.hpp"
#include "world/solver/solver_bodies.hpp"

namespace plinth::detail {

/// Sorts contacts into colours, within which no two share a dynamic body. A colour can then be solved in any order,
/// on any threads and at any vector width, with one result. Contacts with bodies that cannot give way take the last
/// colours, so that the level has the last word on a body that is being crushed against it.
class Colouring {
 public:
  struct Entry {
    std::uint32_t contact, body, base;
  };

  void assign(std::span<const ContactLink> contacts, SolverBodies& bodies);

  [[nodiscard]] std::span<const Entry> all() const { return sorted_; }
  [[nodiscard]] bool any_bouncy() const { return any_bouncy_; }
  [[nodiscard]] std::size_t colour_count() const { return starts_.size() / most_points; }
  /// Those with the most points first.
  [[nodiscard]] std::span<const Entry> colour(std::size_t index) const {
    return std::span(sorted_).subspan(starts_[index * most_points],
                                      starts_[(index + 1) * most_points] - starts_[index * most_points]);
  }
  /// How many of a colour's first contacts are faces: those of three or four points.
  [[nodiscard]] std::size_t face_count(std::size_t index) const {
    return starts_[index * most_points + 2] - starts_[index * most_points];
  }
  /// m: the deepest that a dynamic body, by its index, lies in one that cannot give way.
  [[nodiscard]] float depth_in_level(std::uint32_t index) const { return uses_[index].depth; }
  /// How many other dynamic bodies a body is deep inside.
  [[nodiscard]] std::uint32_t deep_overlaps(std::uint32_t index) const {
    return index < uses_.size() ? uses_[index].deep_overlaps : 0;
  }

 private:
  static constexpr std::size_t most_points = 4;

  struct Use {
    /// A bit for each of the first colours that the body has, and how far it has come through those after them.
    std::uint32_t colours = 0, beyond = 0;
    std::uint32_t against_level = 0, deep_overlaps = 0;
    float depth = 0;
  };
  struct Coloured {
    Entry entry;
    std::uint32_t colour;
  };

  std::vector<Use> uses_;
  std::vector<Coloured> coloured_;
  std::vector<Entry> sorted_;
  /// Where each colour's contacts of 4, 3, 2 and 1 points begin, and where the last end.
  std::vector<std::uint32_t> starts_;
  bool any_bouncy_ = false;
};

}  // namespace plinth::detail
