#include "assets/surfaces.hpp"

#include <algorithm>

#include "assets/reading.hpp"
#include "plinth/math.hpp"

namespace plinth::assets {
namespace {

constexpr std::size_t surface_count = static_cast<std::size_t>(schema::surface_number.max) + 1;

}  // namespace

SurfaceTable::SurfaceTable(SurfaceNames known) : names_(std::move(known)) {
  if (names_.empty()) names_.emplace_back();
  if (!names_.front().empty()) fail("surfaces[0]", "must be empty, since 0 stands for no material");
  if (names_.size() > surface_count) {
    fail("surfaces", "must have at most " + std::to_string(surface_count) + ", got " + std::to_string(names_.size()));
  }
  for (std::uint32_t number = 0; number < names_.size(); ++number) numbers_.try_emplace(names_[number], number);
}

std::uint32_t SurfaceTable::number_of(const std::string& name) {
  if (const auto found = numbers_.find(name); found != numbers_.end()) return found->second;
  ran_out_ = names_.size() == surface_count;
  if (ran_out_) return 0;
  names_.push_back(name);
  return numbers_[name] = static_cast<std::uint32_t>(names_.size() - 1);
}

void set_surface_from(Mesh& mesh, std::size_t first, std::uint32_t surface) {
  if (surface == 0 && mesh.surfaces.empty()) return;
  mesh.surfaces.resize(first);
  mesh.surfaces.resize(mesh.indices.size() / 3, surface);
}

std::uint32_t main_surface(const Mesh& mesh) {
  std::map<std::uint32_t, double> areas{{0, 0}};
  for (std::size_t triangle = 0; triangle < mesh.surfaces.size(); ++triangle) {
    const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[3 * triangle + i]]; };
    areas[mesh.surfaces[triangle]] += length(cross(corner(1) - corner(0), corner(2) - corner(0)));
  }
  return std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace plinth::assets
