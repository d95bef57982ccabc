#include "assets/hulls/shells.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <limits>
#include <map>

#include "assets/level/solids.hpp"

namespace plinth::assets {
namespace {

/// From one vertex to another.
using Edge = std::pair<std::uint32_t, std::uint32_t>;
using Triangle = std::array<std::uint32_t, 3>;

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

Edge edge_from(const Mesh& mesh, std::size_t corner) {
  return {mesh.indices[corner], mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1]};
}

Edge reversed(Edge edge) { return {edge.second, edge.first}; }

std::array<Vec3, 3> corners_at(const Mesh& mesh, std::size_t first) {
  return {mesh.vertices[mesh.indices[first]], mesh.vertices[mesh.indices[first + 1]],
          mesh.vertices[mesh.indices[first + 2]]};
}

/// Its length is twice the triangle's area.
Vec3 normal_at(const Mesh& mesh, std::size_t first) {
  const auto [a, b, c] = corners_at(mesh, first);
  return cross(b - a, c - a);
}

Mesh without_repeats(const Mesh& mesh) {
  std::vector<Triangle> triangles;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    Triangle triangle{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
    std::ranges::sort(triangle);
    triangles.push_back(triangle);
  }
  std::ranges::sort(triangles);
  triangles.erase(std::unique(triangles.begin(), triangles.end()), triangles.end());
  Mesh result{mesh.vertices};
  for (const Triangle& triangle : triangles) {
    result.indices.insert(result.indices.end(), triangle.begin(), triangle.end());
  }
  return result;
}

/// For the edge that starts at each corner: where the same edge starts in the one other triangle that has it.
std::vector<std::uint32_t> find_twins(const Mesh& mesh) {
  std::vector<std::pair<Edge, std::uint32_t>> edges;
  edges.reserve(mesh.indices.size());
  for (std::uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
    const Edge edge = edge_from(mesh, corner);
    edges.emplace_back(std::min(edge, reversed(edge)), corner);
  }
  std::ranges::sort(edges);
  std::vector<std::uint32_t> twins(edges.size(), none);
  for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
    while (end < edges.size() && edges[end].first == edges[first].first) ++end;
    if (end - first != 2) continue;
    twins[edges[first].second] = edges[first + 1].second;
    twins[edges[first + 1].second] = edges[first].second;
  }
  return twins;
}

std::vector<Edge> sorted_edges(const Mesh& mesh) {
  std::vector<Edge> edges;
  edges.reserve(mesh.indices.size());
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) edges.push_back(edge_from(mesh, corner));
  std::ranges::sort(edges);
  return edges;
}

/// Those that no triangle runs back along.
std::vector<Edge> open_edges(const std::vector<Edge>& sorted) {
  std::vector<Edge> open;
  for (const Edge& edge : sorted) {
    if (!std::ranges::binary_search(sorted, reversed(edge))) open.push_back(edge);
  }
  return open;
}

/// With a fan of triangles from the middle of each hole.
Mesh with_holes_filled(Mesh shell, const std::vector<Edge>& open) {
  std::multimap<std::uint32_t, std::uint32_t> left(open.begin(), open.end());
  while (!left.empty()) {
    const auto middle = static_cast<std::uint32_t>(shell.vertices.size());
    Vec3 sum{};
    float count = 0;
    for (auto next = left.begin(); next != left.end(); ++count) {
      const auto [from, to] = *next;
      shell.indices.insert(shell.indices.end(), {to, from, middle});
      sum += shell.vertices[from];
      left.erase(next);
      next = left.lower_bound(to);
      if (next != left.end() && next->first != to) next = left.end();
    }
    shell.vertices.push_back(sum / count);
  }
  return shell;
}

Mesh as_wall(const Mesh& sheet, const std::vector<Edge>& open, float half_thickness) {
  std::vector<Vec3> normals(sheet.vertices.size());
  for (std::size_t corner = 0; corner < sheet.indices.size(); ++corner) {
    normals[sheet.indices[corner]] += normalized(normal_at(sheet, corner - corner % 3));
  }
  Mesh wall{.indices = sheet.indices};
  for (const float side : {half_thickness, -half_thickness}) {
    for (std::size_t i = 0; i < normals.size(); ++i) {
      wall.vertices.push_back(sheet.vertices[i] + normalized(normals[i], {0, 1, 0}) * side);
    }
  }
  const auto back = static_cast<std::uint32_t>(normals.size());
  for (auto index = sheet.indices.rbegin(); index != sheet.indices.rend(); ++index) {
    wall.indices.push_back(*index + back);
  }
  for (const auto& [from, to] : open) {
    wall.indices.insert(wall.indices.end(), {to, from, from + back, to, from + back, to + back});
  }
  return wall;
}

/// Whether an edge passes through a triangle that has neither of its ends.
bool crosses_itself(const Mesh& mesh, const std::vector<Edge>& edges) {
  // In half sizes of the whole mesh: nearer to a triangle's plane than this is rounding, and not one side of it.
  constexpr float on_plane = 1e-6F;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto [a, b, c] = corners_at(mesh, first);
    const Vec3 normal = normalized(normal_at(mesh, first));
    const auto has = [&](std::uint32_t vertex) {
      return mesh.indices[first] == vertex || mesh.indices[first + 1] == vertex || mesh.indices[first + 2] == vertex;
    };
    // Each edge is listed both ways, so only the way down through the plane is looked at.
    for (const auto& [from, to] : edges) {
      const Vec3 p = mesh.vertices[from], q = mesh.vertices[to];
      const float above = dot(p - a, normal), below = dot(q - a, normal);
      if (above <= on_plane || below >= -on_plane || has(from) || has(to)) continue;
      const Vec3 hit = lerp(p, q, above / (above - below));
      const auto within = [&](Vec3 start, Vec3 end) { return dot(cross(end - start, hit - start), normal) >= 0; };
      if (within(a, b) && within(b, c) && within(c, a)) return true;
    }
  }
  return false;
}

}  // namespace

float area_of(const Mesh& mesh) {
  double sum = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) sum += length(normal_at(mesh, first));
  return static_cast<float>(sum / 2);
}

float volume_of(const Mesh& mesh) {
  double sum = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    sum += dot(mesh.vertices[mesh.indices[first]] - mesh.vertices.front(), normal_at(mesh, first));
  }
  return static_cast<float>(sum / 6);
}

std::vector<Mesh> split_into_shells(const Mesh& mesh) {
  const Mesh all = without_repeats(mesh);
  const std::vector<std::uint32_t> twins = find_twins(all);
  std::vector<bool> reached(all.indices.size() / 3);
  std::vector<std::uint32_t> local(all.vertices.size(), none);
  std::vector<Mesh> shells;
  for (std::size_t seed = 0; seed < reached.size(); ++seed) {
    if (reached[seed]) continue;
    reached[seed] = true;
    Mesh& shell = shells.emplace_back();
    // Each triangle, and whether it must be turned over to match the first.
    std::vector<std::pair<std::size_t, bool>> members{{seed, false}};
    for (std::size_t next = 0; next < members.size(); ++next) {
      const auto [triangle, flipped] = members[next];
      for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t corner = 3 * triangle + (flipped ? 2 - i : i);
        const std::uint32_t vertex = all.indices[corner], twin = twins[corner];
        if (local[vertex] == none) {
          local[vertex] = static_cast<std::uint32_t>(shell.vertices.size());
          shell.vertices.push_back(all.vertices[vertex]);
        }
        shell.indices.push_back(local[vertex]);
        if (twin == none || reached[twin / 3]) continue;
        reached[twin / 3] = true;
        members.emplace_back(twin / 3, flipped != (all.indices[twin] == vertex));
      }
    }
    for (const auto& [triangle, flipped] : members) {
      for (std::size_t i = 0; i < 3; ++i) local[all.indices[3 * triangle + i]] = none;
    }
  }
  return shells;
}

void simplify(Mesh& shell, std::size_t triangles) {
  if (shell.indices.size() <= 3 * triangles) return;
  constexpr float any_error = 1;
  std::vector<std::uint32_t> kept(shell.indices.size());
  const float* positions = &shell.vertices.front().x;
  std::size_t count = meshopt_simplify(kept.data(), shell.indices.data(), shell.indices.size(), positions,
                                       shell.vertices.size(), sizeof(Vec3), 3 * triangles, any_error);
  // The first keeps the topology, which can stop it short.
  if (count > 6 * triangles) {
    count = meshopt_simplifySloppy(kept.data(), shell.indices.data(), shell.indices.size(), positions,
                                   shell.vertices.size(), sizeof(Vec3), 3 * triangles, any_error);
  }
  kept.resize(count);
  shell.vertices.resize(meshopt_optimizeVertexFetch(shell.vertices.data(), kept.data(), count, shell.vertices.data(),
                                                    shell.vertices.size(), sizeof(Vec3)));
  shell.indices = std::move(kept);
}

bool make_solid(Mesh& shell, float half_thickness) {
  if (const std::vector<Edge> open = open_edges(sorted_edges(shell)); !open.empty()) {
    // A share of the surface. A larger opening may be the mouth of a vessel.
    constexpr float small_holes = 0.01F;
    Mesh filled = with_holes_filled(shell, open);
    const bool solid = area_of(filled) < (1 + small_holes) * area_of(shell);
    shell = solid ? std::move(filled) : as_wall(shell, open, half_thickness);
  }
  if (volume_of(shell) < 0) std::ranges::reverse(shell.indices);
  const std::vector<Edge> edges = sorted_edges(shell);
  return std::ranges::adjacent_find(edges) == edges.end() && open_edges(edges).empty() && !crosses_itself(shell, edges);
}

}  // namespace plinth::assets
