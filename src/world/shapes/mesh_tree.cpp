#include "world/shapes/mesh_tree.hpp"

#include <Jolt/AABBTree/NodeCodec/NodeCodecQuadTreeHalfFloat.h>
#include <Jolt/AABBTree/TriangleCodec/TriangleCodecIndexed8BitPackSOA4Flags.h>
#include <Jolt/Core/StreamIn.h>
#include <Jolt/Core/StreamOut.h>

#include <bit>

namespace plinth::detail {
namespace {

using NodeCodec = JPH::NodeCodecQuadTreeHalfFloat;
using TriangleCodec = JPH::TriangleCodecIndexed8BitPackSOA4Flags;

/// Jolt's stream of a mesh starts with its type, its user data and the length of its tree.
constexpr std::size_t preamble_size = sizeof(JPH::EShapeSubType) + sizeof(std::uint64_t) + sizeof(std::uint32_t);

class TreeSink final : public JPH::StreamOut {
 public:
  void WriteBytes(const void* data, std::size_t size) override { wire::write_bytes(bytes, data, size); }
  [[nodiscard]] bool IsFailed() const override { return false; }

  std::vector<std::byte> bytes;
};

/// Gives Jolt a preamble of our own, and then the tree.
class TreeSource final : public JPH::StreamIn {
 public:
  explicit TreeSource(MeshTree tree) : tree_(tree) {
    const auto length = static_cast<std::uint32_t>(tree.size());
    preamble_.front() = static_cast<std::byte>(JPH::EShapeSubType::Mesh);
    std::memcpy(&preamble_[preamble_size - sizeof length], &length, sizeof length);
  }

  void ReadBytes(void* data, std::size_t size) override {
    MeshTree& from = unread_preamble_.empty() ? tree_ : unread_preamble_;
    failed_ |= size > from.size();
    if (failed_) return;
    std::memcpy(data, from.data(), size);
    from = from.subspan(size);
  }
  [[nodiscard]] bool IsEOF() const override { return failed_; }
  [[nodiscard]] bool IsFailed() const override { return failed_; }

 private:
  std::array<std::byte, preamble_size> preamble_{};
  MeshTree unread_preamble_ = preamble_, tree_;
  bool failed_ = false;
};

/// Rounds points within a box to 21 bits on each axis, and packs them, as Jolt does a mesh's vertices.
class VertexGrid {
 public:
  explicit VertexGrid(const JPH::AABox& box)
      : origin_(box.mMin), density_(last() / JPH::Vec3::sMax(box.GetSize(), JPH::Vec3::sReplicate(least_size))) {}

  [[nodiscard]] std::uint64_t pack(JPH::Vec3Arg point) const {
    const JPH::Vec3 place = (point - origin_) * density_ + JPH::Vec3::sReplicate(0.5F);
    const JPH::UVec4 cell = JPH::Vec3::sClamp(place, JPH::Vec3::sZero(), last()).ToInt();
    const std::uint32_t low = cell.GetX() + (cell.GetY() << TriangleCodec::COMPONENT_Y1);
    const std::uint32_t high =
        cell.GetZ() + (cell.GetY() >> TriangleCodec::COMPONENT_Y1_BITS << TriangleCodec::COMPONENT_Y2);
    return std::uint64_t{high} << 32U | low;
  }
  static JPH::Vec3 last() { return JPH::Vec3::sReplicate(static_cast<float>(TriangleCodec::COMPONENT_MASK)); }

 private:
  /// m. Jolt's stand-in for the thickness of a flat mesh.
  static constexpr float least_size = 1e-20F;
  JPH::Vec3 origin_, density_;
};

/// Visits each node and triangle of a tree once, and compares it with the mesh.
class TreeChecker {
 public:
  TreeChecker(MeshTree tree, const Mesh& mesh, Vec3 scale)
      : tree_(tree), indices_(mesh.indices), mirrored_(scale.x * scale.y * scale.z < 0), seen_(indices_.size() / 3) {
    points_.reserve(mesh.vertices.size());
    for (const Vec3 vertex : mesh.vertices) points_.push_back(to_jolt(scaled(vertex, scale)));
  }

  /// Empty when all is well.
  std::string_view find_fault() {
    NodeCodec::Header header{};
    TriangleCodec::TriangleHeader grid_header{};
    if (!read(0, header) || !read(sizeof header, grid_header) || tree_.size() > most_bytes) return "has the wrong size";
    const JPH::AABox claimed(JPH::Vec3(header.mRootBoundsMin), JPH::Vec3(header.mRootBoundsMax));
    const JPH::AABox world(JPH::Vec3::sZero(), static_cast<float>(schema::coordinate.max));
    if (!world.Contains(claimed) || !claimed.IsValid() || JPH::Vec3(grid_header.mOffset) != claimed.mMin ||
        JPH::Vec3(grid_header.mScale) != claimed.GetSize() / VertexGrid::last()) {
      return "has the wrong bounds";
    }
    const VertexGrid grid(claimed);
    packed_.reserve(points_.size());
    for (const JPH::Vec3 point : points_) packed_.push_back(grid.pack(point));

    JPH::AABox found;
    if (!check_child(header.mRootProperties, 0, found)) return fault_;
    if (found != claimed) return "has the wrong bounds";
    if (header.mBlockIDBits != std::bit_width(highest_block_)) return "has the wrong size of block ids";
    return omits_only_slivers() ? "" : "leaves out a triangle";
  }

 private:
  /// A node's offset has 28 bits, and counts words.
  static constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  static constexpr std::uint32_t most_in_leaf = 8;
  /// Each level can leave three siblings on Jolt's stack, and a node writes four entries.
  static constexpr int most_levels = (NodeCodec::StackSize - NodeCodec::NumChildrenPerNode) / 3;
  /// The low bits of a triangle's flags are the number of its material, and there are none.
  static constexpr std::uint8_t material_bits = 0x1F;

  template <class T>
  [[nodiscard]] bool read(std::uint64_t offset, T& value) const {
    if (offset + sizeof value > tree_.size()) return false;
    std::memcpy(static_cast<void*>(&value), tree_.data() + offset, sizeof value);
    return true;
  }

  bool fail(std::string_view fault) {
    fault_ = fault;
    return false;
  }

  [[nodiscard]] std::array<std::uint32_t, 3> corners_of(std::size_t triangle) const {
    const std::uint32_t* own = &indices_[3 * triangle];
    return {own[0], own[mirrored_ ? 2 : 1], own[mirrored_ ? 1 : 2]};
  }

  [[nodiscard]] bool has_area(const std::array<std::uint32_t, 3>& corners) const {
    const JPH::Vec3 first = points_[corners[0]];
    return !(points_[corners[1]] - first).Cross(points_[corners[2]] - first).IsNearZero();
  }

  /// Each of these three widens `box` by the triangles that it finds.
  bool check_child(std::uint32_t properties, int level, JPH::AABox& box) {
    const std::uint32_t count = properties >> NodeCodec::TRIANGLE_COUNT_SHIFT;
    const std::uint32_t block = properties & NodeCodec::OFFSET_MASK;
    const std::uint64_t offset = std::uint64_t{block} << NodeCodec::OFFSET_NON_SIGNIFICANT_BITS;
    if (count == 0) return check_node(offset, level, box);
    highest_block_ = std::max(highest_block_, block);
    return check_leaf(offset, count, box);
  }

  /// A node has two children or more, and no triangle comes twice, so the walk ends within the number of triangles.
  bool check_node(std::uint64_t offset, int level, JPH::AABox& box) {
    NodeCodec::Node node{};
    if (!read(offset, node)) return fail("has a node past its end");
    if (level == most_levels) return fail("is too deep");
    const auto widen = [](const JPH::HalfFloat(&four)[4]) {
      std::array<std::uint32_t, 2> words{};
      std::memcpy(words.data(), four, sizeof words);
      return JPH::HalfFloatConversion::ToFloat(JPH::UVec4(words[0], words[1], 0, 0));
    };
    const JPH::Vec4 none = JPH::Vec4::sZero();
    const JPH::Mat44 lows =
        JPH::Mat44(widen(node.mBoundsMinX), widen(node.mBoundsMinY), widen(node.mBoundsMinZ), none).Transposed();
    const JPH::Mat44 highs =
        JPH::Mat44(widen(node.mBoundsMaxX), widen(node.mBoundsMaxY), widen(node.mBoundsMaxZ), none).Transposed();
    for (JPH::uint i = 0; i < NodeCodec::NumChildrenPerNode; ++i) {
      const std::uint32_t properties = node.mNodeProperties[i];
      const bool is_padding = properties >> NodeCodec::TRIANGLE_COUNT_SHIFT == NodeCodec::TRIANGLE_COUNT_MASK;
      if (is_padding && i >= 2) continue;
      JPH::AABox found;
      if (!check_child(properties, level + 1, found)) return false;
      if (!JPH::AABox(lows.GetColumn3(i), highs.GetColumn3(i)).Contains(found)) {
        return fail("has a node that does not enclose its triangles");
      }
      box.Encapsulate(found);
    }
    return true;
  }

  bool check_leaf(std::uint64_t offset, std::uint32_t count, JPH::AABox& box) {
    const std::uint32_t blocks = (count + 3) / 4;
    TriangleCodec::TriangleBlockHeader header{};
    if (count > most_in_leaf || !read(offset, header) ||
        header.mFlags >> TriangleCodec::OFFSET_TO_VERTICES_BITS != blocks) {
      return fail("has a malformed leaf");
    }
    const std::uint64_t vertices_at = offset + (std::uint64_t{header.mFlags & TriangleCodec::OFFSET_TO_VERTICES_MASK}
                                                << TriangleCodec::OFFSET_NON_SIGNIFICANT_BITS);
    TriangleCodec::TriangleBlock block{};
    const std::uint64_t blocks_at = offset + sizeof header;
    const std::uint64_t numbers_at = blocks_at + blocks * sizeof block;
    for (std::uint32_t i = 0; i < 4 * blocks; ++i) {
      if (i % 4 == 0 && !read(blocks_at + i / 4 * sizeof block, block)) return fail("has a leaf past its end");
      std::array<std::uint64_t, 3> stored{};
      for (std::size_t k = 0; k < stored.size(); ++k) {
        if (!read(vertices_at + block.mIndices[k][i % 4] * sizeof stored[k], stored[k])) {
          return fail("has a vertex past its end");
        }
      }
      if (i >= count) {
        // Jolt tests four triangles at once, and relies on those that pad a block having no area.
        if (stored[0] != stored[1] || stored[0] != stored[2]) return fail("has a malformed leaf");
        continue;
      }
      std::uint32_t number = 0;
      if (!read(numbers_at + i * sizeof number, number) || number >= seen_.size() ||
          std::exchange(seen_[number], 1) != 0 || (block.mFlags[i % 4] & material_bits) != 0) {
        return fail("has an unknown or repeated triangle");
      }
      const std::array<std::uint32_t, 3> corners = corners_of(number);
      for (std::size_t k = 0; k < corners.size(); ++k) {
        if (stored[k] != packed_[corners[k]]) return fail("has a triangle that is not the mesh's");
        box.Encapsulate(points_[corners[k]]);
      }
      if (!has_area(corners) || repeats_one(stored)) return fail("has a triangle with no area");
    }
    return true;
  }

  static bool repeats_one(const std::array<std::uint64_t, 3>& corners) {
    return corners[0] == corners[1] || corners[1] == corners[2] || corners[0] == corners[2];
  }

  /// Jolt drops a triangle that has no area, or two of whose corners round to one.
  [[nodiscard]] bool omits_only_slivers() const {
    std::optional<VertexGrid> grid;
    for (std::size_t number = 0; number < seen_.size(); ++number) {
      if (seen_[number] != 0 || !has_area(corners_of(number))) continue;
      if (!grid) {
        JPH::AABox all;
        for (const std::uint32_t index : indices_) all.Encapsulate(points_[index]);
        grid.emplace(all);
      }
      const auto [a, b, c] = corners_of(number);
      if (!repeats_one({grid->pack(points_[a]), grid->pack(points_[b]), grid->pack(points_[c])})) return false;
    }
    return true;
  }

  MeshTree tree_;
  std::span<const std::uint32_t> indices_;
  bool mirrored_;
  /// By the mesh's triangle.
  Array<std::uint8_t> seen_;
  /// By the mesh's vertex: scaled, and as the tree should hold it.
  Array<JPH::Vec3> points_;
  Array<std::uint64_t> packed_;
  std::uint32_t highest_block_ = 0;
  std::string_view fault_;
};

}  // namespace

std::vector<std::byte> save_mesh_tree(const JPH::Shape& solid) {
  TreeSink sink;
  solid.SaveBinaryState(sink);
  sink.bytes.erase(sink.bytes.begin(), sink.bytes.begin() + preamble_size);
  return std::move(sink.bytes);
}

Verdict check_mesh_tree(MeshTree tree, const Mesh& mesh, Vec3 scale) {
  const std::string_view fault = TreeChecker(tree, mesh, scale).find_fault();
  return fault.empty() ? Verdict{} : Problem{"tree", std::string(fault)};
}

Verdict restore_mesh_tree(MeshTree tree, const Mesh& mesh, Vec3 scale, JPH::RefConst<JPH::Shape>& solid) {
  if (Verdict problem = check_mesh_tree(tree, mesh, scale)) return problem;
  TreeSource source(tree);
  const JPH::Shape::ShapeResult result = JPH::Shape::sRestoreFromBinaryState(source);
  if (!result.IsValid()) return Problem{"tree", result.GetError().c_str()};
  solid = result.Get();
  return {};
}

}  // namespace plinth::detail
