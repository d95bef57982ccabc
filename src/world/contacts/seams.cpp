#include "world/contacts/seams.hpp"

namespace plinth::detail {
namespace {

/// m by which two surfaces may miss being flush.
constexpr float flush_tolerance = 0.002F;

/// Whether the base's side of `contact` is behind the plane of `face`, and the body's side no deeper in that plane
/// than the face itself allows.
bool is_hidden_by(const Contact& contact, const Contact& face) {
  // The cosine of 0.5 degrees. A contact with the face's own normal does no harm, and carries weight.
  constexpr float same_normal = 0.99996F;
  if (dot(contact.normal, face.normal) > same_normal) return false;
  // Heights are along the face's normal, from the body's centre of mass.
  const float plane = dot(face.normal, face.points[0].arm) - face.points[0].gap;
  const float lowest_allowed = plane + std::min(face.least_gap, 0.0F) - flush_tolerance;
  for (std::size_t i = 0; i < contact.count; ++i) {
    const auto [arm, gap] = contact.points[i];
    const float on_body = dot(face.normal, arm);
    // For a contact found at a later time of impact, the arms are those of that time, so the part of the gap that is
    // closed before then is left out.
    const float on_base = on_body - (gap - contact.gap_before_impact) * dot(contact.normal, face.normal);
    if (on_base > plane + face.gap_before_impact + flush_tolerance + contact.point_error ||
        on_body < lowest_allowed - contact.point_error)
      return false;
  }
  return true;
}

}  // namespace

void drop_seam_contacts(std::span<Contact> of_one_body) {
  for (const Contact& face : of_one_body) {
    if (!face.on_base_face || face.base_is_dynamic || face.count == 0) continue;
    for (Contact& contact : of_one_body) {
      if (!contact.base_is_dynamic && contact.count > 0 && is_hidden_by(contact, face)) contact.count = 0;
    }
  }
}

}  // namespace plinth::detail
