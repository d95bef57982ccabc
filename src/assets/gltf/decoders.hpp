// The libraries that decode parts of a glTF file. src/assets/libraries calls them; in the wasm module, src/assets/wasm
// asks their npm packages. Damaged data throws `Error` with the cause alone.
#pragma once

#include <memory>
#include <optional>

#include "assets/reading.hpp"

namespace plinth::assets {

/// Replaces each `%` and two hexadecimal digits with that byte.
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// js/src/decoders.ts has the same order.
enum class MeshoptMode : std::uint8_t { attributes, triangles, indices };
enum class MeshoptFilter : std::uint8_t { none, octahedral, quaternion, exponential };

/// `count` elements of `stride` bytes. meshoptimizer asserts on its arguments, so the caller checks them all.
[[nodiscard]] Bytes decode_meshopt(std::span<const std::byte> packed, std::size_t count, std::size_t stride,
                                   MeshoptMode mode, MeshoptFilter filter);

/// A mesh as Draco has decoded it.
class DecodedDraco {
 public:
  struct Attribute {
    std::vector<float> values;
    /// They were integers, and Draco has not normalised them.
    bool raw_integers = false;
  };

  virtual ~DecodedDraco() = default;
  [[nodiscard]] virtual std::vector<std::uint32_t> indices() const = 0;
  [[nodiscard]] virtual std::size_t vertex_count() const = 0;
  /// Absent unless one has that id, and `width` numbers a vertex.
  [[nodiscard]] virtual std::optional<Attribute> attribute(std::uint32_t id, std::size_t width) const = 0;
};

[[nodiscard]] std::unique_ptr<const DecodedDraco> decode_draco(std::span<const std::byte> bytes);

}  // namespace plinth::assets
