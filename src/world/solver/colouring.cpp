#include "world/solver/colouring.hpp"

#include <numeric>

namespace plinth::detail {

void Colouring::assign(std::span<const ContactLink> contacts, SolverBodies& bodies) {
  constexpr std::uint32_t colours_in_mask = 32;
  keep_room(uses_, bodies.dynamic_count());
  uses_.assign(std::size_t{bodies.dynamic_count()} + 1, {});
  keep_room(coloured_, contacts.size());
  coloured_.clear();
  any_bouncy_ = false;
  std::uint32_t dynamic_colours = 0;
  std::uint32_t immovable_colours = 0;
  for (std::uint32_t i = 0; i < contacts.size(); ++i) {
    const ContactLink& contact = contacts[i];
    const std::uint32_t body = bodies.index_of(contact.body);
    if (contact.count == 0 || body == 0) continue;
    const std::uint32_t base =
        contact.base_is_dynamic ? bodies.index_of(contact.base) : bodies.index_of_mover(contact.base);
    any_bouncy_ |= contact.is_bouncy;
    Use& own = uses_[body];
    std::uint32_t colour = 0;
    if (bodies.is_dynamic(base)) {
      Use& other = uses_[base];
      if (contact.least_gap < -touching_distance) {
        ++own.deep_overlaps;
        ++other.deep_overlaps;
      }
      colour = static_cast<std::uint32_t>(std::countr_one(own.colours | other.colours));
      if (colour < colours_in_mask) {
        own.colours |= 1U << colour;
        other.colours |= 1U << colour;
      } else {
        colour += std::max(own.beyond, other.beyond);
        own.beyond = other.beyond = colour - colours_in_mask + 1;
      }
      dynamic_colours = std::max(dynamic_colours, colour + 1);
    } else {
      colour = own.immovable_contacts++;
      own.depth = std::max(own.depth, -contact.least_gap);
      immovable_colours = std::max(immovable_colours, colour + 1);
    }
    coloured_.push_back({{i, body, base}, static_cast<std::uint32_t>((colour + 1) * most_points - contact.count)});
  }

  const std::size_t buckets = (std::size_t{dynamic_colours} + immovable_colours) * most_points;
  keep_room(starts_, buckets + 64);
  starts_.assign(buckets + 1, 0);
  for (Coloured& each : coloured_) {
    if (!bodies.is_dynamic(each.entry.base)) each.colour += dynamic_colours * most_points;
    ++starts_[each.colour];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  keep_room(sorted_, coloured_.size());
  sorted_.resize(coloured_.size());
  for (auto each = coloured_.rbegin(); each != coloured_.rend(); ++each) sorted_[--starts_[each->colour]] = each->entry;
}

}  // namespace plinth::detail
