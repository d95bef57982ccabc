// The surface numbers of a file's materials.
#pragma once

#include <span>

#include "plinth/assets.hpp"

namespace plinth::assets {

class SurfaceTable {
 public:
  /// Throws `Error` when entry 0 has a name, or when there are more entries than numbers.
  explicit SurfaceTable(SurfaceNames known = {});

  /// Gives a new name the next number. 0 for an empty name, and when no number is left.
  [[nodiscard]] std::uint32_t number_of(const std::string& name);
  [[nodiscard]] const SurfaceNames& names() const { return names_; }
  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  SurfaceNames names_;
  std::map<std::string, std::uint32_t> numbers_;
  bool ran_out_ = false;
};

/// Gives `surface` to the triangles from `first` on. A mesh has no `surfaces` until one of them is not 0.
void set_surface_from(Mesh& mesh, std::size_t first, std::uint32_t surface);
/// The one that covers the most area.
[[nodiscard]] std::uint32_t main_surface(const Mesh& mesh);

}  // namespace plinth::assets
