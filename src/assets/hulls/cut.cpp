// Convex decomposition. CoACD has no bound on its work, and its own merging depends on the order in which its threads
// end. So it is given one small shell at a time, at finer and finer tolerances, and its parts are merged here.
#include "assets/hulls/cut.hpp"

#include <coacd.h>

#include <algorithm>
#include <mutex>

#include "assets/hulls/convex.hpp"
#include "assets/hulls/shells.hpp"
#include "assets/level/solids.hpp"
#include "assets/scene.hpp"
#include "protocol/validate.hpp"
#include "world/platform/float_mode.hpp"

namespace plinth::assets {
namespace {

using detail::Problem;

// Lengths in this file are in half sizes: the mesh is moved and scaled so that its longest side runs from -1 to 1.

/// Of the wall that an open surface becomes.
constexpr float wall_half_thickness = 0.005F;
/// Only the largest shells are cut, and only the next largest start with a hull of their own.
constexpr std::size_t most_cut_shells = 64, most_lone_shells = 256;
/// What the shells are simplified to, shared by area, and the least that one gets.
constexpr float triangle_budget = 3000, least_triangles = 200;
/// The triangles that remeshing may make, shared likewise.
constexpr float remesh_budget = 16000;
/// No further shell is cut after this much. A triangle given to CoACD counts 1, and a part that it gives back 100.
constexpr std::size_t work_budget = 100'000, work_of_a_part = 100;
/// Hulls that hold this share more than their shell does fit it.
constexpr float exact_fit = 0.002F;

struct Round {
  /// The deepest hollow that a part may cover.
  float tolerance;
  /// It is run only while there are fewer parts than this many times `max_hulls`.
  float crowding;
  /// How much of the work is done after it, roughly.
  float progress;
};
constexpr std::array<Round, 3> rounds{{{0.12F, 1e6F, 0.3F}, {0.05F, 3, 0.7F}, {0.02F, 0.35F, 0.9F}}};

struct Shell {
  Mesh mesh{};
  /// Of the wall, for a surface that has become one.
  Bounds bounds{};
  /// Voxels in half of its size, if it must be remeshed; else 0.
  int resolution = 0;
  /// Of the triangles that remeshing may make.
  float remesh_share = 0;
  std::vector<Convex> parts{};
  bool finished = false;
};

/// Sets the resolution at which remeshing makes about the shell's share of triangles.
void plan_remesh(Shell& shell) {
  constexpr float triangles_of_a_voxel = 3, coarsest = 6, finest = 40;
  const float half = longest_side(shell.bounds) / 2;
  const float voxels = half * std::sqrt(shell.remesh_share / (triangles_of_a_voxel * area_of(shell.mesh)));
  shell.resolution = static_cast<int>(voxels > coarsest ? std::min(voxels, finest) : coarsest);
}

/// Throws what CoACD does.
std::vector<Convex> run_coacd(const Shell& shell, float tolerance) {
  static std::once_flag silenced;
  std::call_once(silenced, [] { coacd::set_log_level("off"); });
  coacd::Mesh input;
  for (const Vec3 vertex : shell.mesh.vertices) input.vertices.push_back({vertex.x, vertex.y, vertex.z});
  const auto index = [&](std::size_t corner) { return static_cast<int>(shell.mesh.indices[corner]); };
  for (std::size_t i = 0; i < shell.mesh.indices.size(); i += 3) {
    input.indices.push_back({index(i), index(i + 1), index(i + 2)});
  }

  // The planes to try across each axis, the tries in all, and the cuts to look ahead. A try costs by the triangle.
  struct Search {
    int planes, tries, depth;
  };
  constexpr std::size_t few_triangles = 100;
  const bool remesh = shell.resolution != 0;
  const Search search = remesh                                 ? Search{3, 9, 2}
                        : input.indices.size() > few_triangles ? Search{7, 21, 2}
                                                               : Search{19, 57, 3};
  constexpr int samples_of_unit_area = 400;
  constexpr bool align_axes = false, merge = false;
  const std::vector<coacd::Mesh> pieces =
      coacd::CoACD(input, tolerance, -1, remesh ? "on" : "off", remesh ? shell.resolution : 50, samples_of_unit_area,
                   search.planes, search.tries, search.depth, align_axes, merge);

  const auto [low, high] = shell.bounds;
  std::vector<std::vector<Vec3>> point_sets;
  for (const coacd::Mesh& piece : pieces) {
    std::vector<Vec3> points;
    // Remeshing swells a shell, which would then float above the ground.
    for (const std::array<double, 3>& point : piece.vertices) {
      const auto [x, y, z] = to_float({point[0], point[1], point[2]});
      if (!std::isfinite(x + y + z)) continue;
      points.push_back({std::clamp(x, low.x, high.x), std::clamp(y, low.y, high.y), std::clamp(z, low.z, high.z)});
    }
    points = distinct(std::move(points));
    if (points.size() >= 3) point_sets.push_back(std::move(points));
  }
  // They come in the order in which its threads end.
  std::ranges::sort(point_sets, [](const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    const auto key = [](Vec3 point) { return std::tuple{point.x, point.y, point.z}; };
    return std::ranges::lexicographical_compare(a, b, {}, key, key);
  });
  std::vector<Convex> parts;
  parts.reserve(point_sets.size());
  for (const std::vector<Vec3>& points : point_sets) parts.push_back(convex_hull(points));
  return parts;
}

bool fits_exactly(const Shell& shell, float hull_volume) {
  return shell.resolution == 0 && hull_volume <= (1 + exact_fit) * volume_of(shell.mesh);
}

/// Starts it as one hull. `share` is its part of the area of the shells that are to be cut.
Shell prepare_shell(Mesh mesh, float share) {
  Shell shell{.remesh_share = remesh_budget * share, .parts = {convex_hull(mesh.vertices)}};
  simplify(mesh, static_cast<std::size_t>(std::max(triangle_budget * share, least_triangles)));
  shell.finished = mesh.indices.empty();
  if (shell.finished) return shell;
  const bool solid = make_solid(mesh, wall_half_thickness);
  shell.mesh = std::move(mesh);
  shell.bounds = bounds_of(shell.mesh.vertices);
  if (!solid) plan_remesh(shell);
  shell.finished = fits_exactly(shell, convex_hull(shell.mesh.vertices, std::numeric_limits<int>::max()).volume);
  return shell;
}

/// Cuts it anew, and returns the work that this took. If CoACD cannot, it keeps the parts that it had.
std::size_t cut_shell(Shell& shell, float tolerance) {
  // CoACD measures in half sizes of what it is given.
  const float own_tolerance = tolerance / (longest_side(shell.bounds) / 2);
  if (own_tolerance >= 1) return 0;
  // A remeshed surface is as rough as its voxels, and cutting out every bump would take minutes.
  const float voxel = shell.resolution != 0 ? 1 / static_cast<float>(shell.resolution) : 0;
  std::size_t work = shell.resolution != 0 ? static_cast<std::size_t>(std::max(shell.remesh_share, triangle_budget))
                                           : shell.mesh.indices.size() / 3;
  std::vector<Convex> parts;
  try {
    parts = run_coacd(shell, std::max(own_tolerance, voxel));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    // It throws where it cannot close a cut. A remeshed surface is simple enough not to make it.
    parts.clear();
  }
  if (parts.empty()) {
    shell.finished = shell.resolution != 0;
    if (shell.finished) return work;
    plan_remesh(shell);
    return work + cut_shell(shell, tolerance);
  }
  float volume = 0;
  for (const Convex& part : parts) volume += part.volume;
  shell.finished = own_tolerance <= voxel || fits_exactly(shell, volume);
  shell.parts = std::move(parts);
  return work + work_of_a_part * shell.parts.size();
}

/// One hull for each of the largest, and one for the rest in each cell of a grid.
std::vector<Convex> hulls_of_small_shells(std::span<const Mesh> shells) {
  constexpr float cells_in_half = 3;
  std::vector<Convex> hulls;
  std::map<std::array<float, 3>, std::vector<Vec3>> cells;
  for (const Mesh& shell : shells) {
    if (hulls.size() < most_lone_shells) {
      hulls.push_back(convex_hull(shell.vertices));
      continue;
    }
    const auto [x, y, z] = centre_of(bounds_of(shell.vertices)) * cells_in_half;
    std::vector<Vec3>& points = cells[{std::floor(x), std::floor(y), std::floor(z)}];
    points.insert(points.end(), shell.vertices.begin(), shell.vertices.end());
  }
  for (auto& [cell, points] : cells) hulls.push_back(convex_hull(distinct(std::move(points))));
  return hulls;
}

std::vector<Mesh> largest_first(std::vector<Mesh> shells) {
  std::vector<std::pair<float, std::size_t>> order;
  order.reserve(shells.size());
  for (const Mesh& shell : shells) order.emplace_back(-area_of(shell), order.size());
  std::ranges::sort(order);
  std::vector<Mesh> sorted;
  sorted.reserve(shells.size());
  for (const auto& [area, index] : order) sorted.push_back(std::move(shells[index]));
  return sorted;
}

/// Convex parts that cover a welded mesh. There may be many more than `max_hulls`.
template <class Report>
std::vector<Convex> cut_into_parts(const Mesh& mesh, std::uint32_t max_hulls, Report report) {
  std::vector<Mesh> meshes = largest_first(split_into_shells(mesh));
  const std::span large = std::span(meshes).first(std::min(meshes.size(), most_cut_shells));
  float area = 0;
  for (const Mesh& shell : large) area += area_of(shell);
  std::vector<Shell> shells;
  for (Mesh& shell : large) {
    const float share = area_of(shell) / area;
    shells.push_back(prepare_shell(std::move(shell), share));
  }

  std::size_t work = 0;
  float done = 0;
  for (const Round& round : rounds) {
    std::size_t count = 0;
    for (const Shell& shell : shells) count += shell.parts.size();
    if (static_cast<float>(count) >= round.crowding * static_cast<float>(max_hulls)) break;
    const float stride = (round.progress - done) / static_cast<float>(shells.size());
    for (Shell& shell : shells) {
      if (!shell.finished && work < work_budget) work += cut_shell(shell, round.tolerance);
      report(done += stride);
    }
  }

  std::vector<Convex> parts = hulls_of_small_shells(std::span(meshes).subspan(large.size()));
  std::size_t number = 0;
  for (Convex& part : parts) part.shell = number++;
  for (Shell& shell : shells) {
    for (Convex& part : shell.parts) {
      part.shell = number;
      parts.push_back(std::move(part));
    }
    ++number;
  }
  return parts;
}

detail::Verdict check_mesh(Mesh& mesh) {
  if (detail::Verdict problem = detail::validate(mesh)) return problem;
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) {
    return Problem{"indices",
                   "must have three for each of at least one triangle, got " + std::to_string(mesh.indices.size())};
  }
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    if (mesh.indices[i] < mesh.vertices.size()) continue;
    return Problem{"indices[" + std::to_string(i) + "]", "vertex " + std::to_string(mesh.indices[i]) +
                                                             " is out of range: there are only " +
                                                             std::to_string(mesh.vertices.size())};
  }
  return {};
}

}  // namespace

detail::Verdict try_cut_into_hulls(const Mesh& mesh, const HullOptions& options, std::vector<Hull>& hulls) {
  const detail::StandardFloats standard_floats;
  Mesh unit{mesh.vertices, mesh.indices};
  if (detail::Verdict problem = check_mesh(unit)) return problem;
  std::vector<Vec3> corners;
  corners.reserve(unit.indices.size());
  for (const std::uint32_t index : unit.indices) corners.push_back(unit.vertices[index]);
  const Bounds bounds = bounds_of(corners);
  const float half = longest_side(bounds) / 2;
  // m. The parts of a smaller or a larger mesh would pass the limits on the size of a shape.
  constexpr float smallest = 1e-3F, largest = 1e5F;
  if (2 * half < smallest || 2 * half > largest) {
    return Problem{"vertices", "must be from 1 mm to 100 km across, got " + detail::to_text(2 * half) + " m"};
  }

  // Exporters round the two sides of a seam differently, so vertices go to a grid on which most of those meet. `weld`
  // drops triangles by their area in square metres, so it runs while the grid is the unit.
  constexpr float grid = 65536;
  for (Vec3& vertex : unit.vertices) {
    const auto [x, y, z] = (vertex - centre_of(bounds)) / half * grid;
    vertex = Vec3{std::round(x), std::round(y), std::round(z)} + Vec3{};
  }
  weld(unit);
  if (unit.indices.empty()) return Problem{"indices", "has no triangle with an area"};
  for (Vec3& vertex : unit.vertices) vertex /= grid;

  const auto report = [&](float done) {
    if (options.progress) options.progress(done);
  };
  report(0);
  std::vector<Convex> parts;
  if (options.max_hulls > 1) parts = cut_into_parts(unit, options.max_hulls, report);
  // The core makes no hull that is smaller.
  std::erase_if(parts, [&](const Convex& part) { return longest_side(part.bounds) * half < 4 * schema::size.min; });
  if (parts.empty()) parts = {convex_hull(unit.vertices)};

  for (Convex& part : merge_hulls(std::move(parts), options.max_hulls)) {
    for (Vec3& point : part.points) point = point * half + centre_of(bounds);
    hulls.push_back({std::move(part.points)});
  }
  report(1);
  return {};
}

}  // namespace plinth::assets
