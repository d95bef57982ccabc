#pragma once

#include "world/contacts/manifold.hpp"

namespace plinth::detail {

/// Internal edge removal, for one body's contacts with bases that are not dynamic. Drops those with edges that lie in
/// the plane of a face that the body also meets: the seams between flush tiles, children or triangles. While the face
/// holds the body out of that plane, nothing in the plane can touch it, so any other normal there is an artefact of
/// treating the neighbours one at a time.
void drop_seam_contacts(std::span<Contact> of_one_body);

}  // namespace plinth::detail
