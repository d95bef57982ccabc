// Spatial questions, put to a live world or to one of its past steps.
#pragma once

#include "plinth/query_methods.hpp"

namespace plinth {

namespace detail {
class QueryScene;
}

/// Sees every command applied so far. Safe from several threads while the world is not being changed.
/// Ties go to the lower id. Bad arguments throw `Error`. plinth/query_methods.hpp lists its members for each query.
class Queries : public detail::QueryMethods<Queries> {
 public:
  /// As `raycast_hit_batch`, but faster, with results that are all floats. `results` needs room for every ray.
  void raycast_batch(std::span<const Ray> rays, std::span<RayResult> results, const QueryFilter& filter = {}) const;

  /// Any query, by the `code` of its definition and the bytes of its input: for bindings.
  /// Writes the nearest hits that fit, and returns how many there are.
  std::size_t ask(std::uint32_t code, std::span<const std::byte> input, std::span<Hit> hits,
                  const QueryFilter& filter = {}) const;
  /// Any batch, likewise. `counts` may be empty for a query that finds at most one hit.
  void ask_batch(std::uint32_t code, std::span<const std::byte> inputs, std::span<Hit> hits,
                 std::span<std::uint32_t> counts, const QueryFilter& filter = {}) const;

 protected:
  Queries() = default;
  void answer_from(const detail::QueryScene* scene) { scene_ = scene; }

 private:
  const detail::QueryScene* scene_ = nullptr;
};

}  // namespace plinth
