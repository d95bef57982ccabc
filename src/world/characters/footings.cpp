// What each character stands on and in. It is worked out when it is read, so it is no part of the state.
#include "world/simulation.hpp"

namespace plinth::detail {

std::uint32_t Characters::ground_surface(const Character& character) {
  // m around the capsule in which its ground is looked for: several times the skin.
  constexpr float search_margin = 0.05F;
  // m beyond and above the contact at which the surface is read. On a stair's edge, that picks the tread.
  constexpr float tread_offset = 0.01F;
  const CharacterMotion& motion = character.state;
  const Slot slot = motion.ground_body ? bodies_.find(motion.ground_body) : no_slot;
  if (slot == no_slot) return 0;
  const BodyRecord& record = bodies_.record(slot);
  if (!record.shape->has_surfaces) return record.settings.surface;

  Surroundings& around = threads_.front().surroundings;
  const Vec3 half = splat(motion.radius + search_margin) + Vec3{0, motion.half_height, 0};
  around.gather(character, footing_patches_, {-half, half});
  std::optional<CapsuleContact> support;
  // One that slides has no foothold.
  const auto distance = [&](const CapsuleContact& contact) {
    return motion.grounded() ? length(contact.point - motion.foothold) : length(contact.normal - motion.floor_normal);
  };
  around.for_each_contact(
      {}, search_margin, [&](const Obstacle& obstacle) { return obstacle.slot == slot; },
      [&](const CapsuleContact& contact) {
        if (!support || distance(contact) < distance(*support)) support = contact;
      });
  if (!support) return record.settings.surface;
  const Vec3 offset =
      support->on_face ? Vec3{} : (motion.floor_normal - normalized(flat(support->normal))) * tread_offset;
  return around.surface_of(*support->obstacle, support->point + offset);
}

std::span<const FootingRow> Characters::footings(const Fluids& fluids, const WorldSettings& world) {
  if (std::exchange(footings_are_current_, true)) return footings_;
  footings_.clear();
  for (const Character& character : table_.all()) {
    if (!bodies_.record(character.slot).enabled) continue;
    footings_.push_back({static_cast<float>(character.id().value), static_cast<float>(ground_surface(character)),
                         fluids.depth_of(character.slot, world)});
  }
  for (MeshPatch& patch : footing_patches_) patch.release();
  return footings_;
}

}  // namespace plinth::detail

namespace plinth {

std::span<const FootingRow> World::footings() const {
  const detail::StandardFloats floats;
  const auto lock = simulation_->lock_settled();
  return simulation_->characters.footings(simulation_->fluids, simulation_->settings);
}

}  // namespace plinth
