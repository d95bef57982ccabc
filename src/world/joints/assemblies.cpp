#include "world/joints/assemblies.hpp"

#include "world/platform/sort.hpp"

namespace plinth::detail {

Slot Assemblies::root_of(Slot slot) {
  while (roots_[slot] != slot) slot = roots_[slot] = roots_[roots_[slot]];
  return slot;
}

void Assemblies::rebuild(const Bodies& bodies, std::span<Joint* const> joints) {
  roots_.clear();
  mounts_.clear();
  lone_pairs_.clear();
  const auto for_each_link = [&](auto visit) {
    for (const Joint* joint : joints) {
      if (joint->base != no_slot && !joint->record->collide_connected)
        visit(joint->body, joint->base, joint->record->assembly);
    }
  };
  const auto is_mount = [&](Slot first, Slot second) {
    return bodies[first].is_static() || bodies[second].is_static();
  };
  for_each_link([&](Slot first, Slot second, bool /*chains*/) {
    roots_.resize(std::max<std::size_t>({roots_.size(), first + 1, second + 1}), no_slot);
    roots_[first] = first;
    roots_[second] = second;
  });
  for_each_link([&](Slot first, Slot second, bool chains) {
    if (chains && !is_mount(first, second)) roots_[root_of(first)] = root_of(second);
  });
  // A static body is an assembly of its own, named by its slot.
  for_each_link([&](Slot first, Slot second, bool chains) {
    roots_[first] = root_of(first);
    roots_[second] = root_of(second);
    if (!chains) {
      lone_pairs_.emplace_back(std::minmax(first, second));
    } else if (is_mount(first, second)) {
      mounts_.emplace_back(std::minmax(roots_[first], roots_[second]));
    }
  });
  compact_sort(mounts_);
  compact_sort(lone_pairs_);
}

}  // namespace plinth::detail
