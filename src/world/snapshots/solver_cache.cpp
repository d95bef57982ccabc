// Jolt trusts every count in its saved contacts, so they are walked once before it sees them.
#include "protocol/reader.hpp"
#include "world/snapshots/format.hpp"

namespace plinth::detail::snapshot_format {
namespace {

class CacheWalker {
 public:
  explicit CacheWalker(std::span<const std::byte> cache) : reader_(cache) {}

  bool walk(std::uint32_t& contacts) {
    constexpr auto parts = JPH::EStateRecorderState::Global | JPH::EStateRecorderState::Contacts;
    sound_ = take<std::uint8_t>() == static_cast<std::uint8_t>(parts);
    const auto last_step = take<float>();
    sound_ &= last_step == 0 || (last_step > 5e-5F && last_step <= 1);
    floats(3);
    for (auto pairs = take<std::uint32_t>(); sound_ && pairs > 0; --pairs) {
      take<std::array<std::uint32_t, 2>>();
      floats(6);
      for (auto manifolds = take<std::uint32_t>(); sound_ && manifolds > 0; --manifolds) {
        manifold();
        ++contacts;
      }
    }
    for (auto swept = take<std::uint32_t>(); sound_ && swept > 0; --swept) take<Key>();
    return sound_ && reader_.done();
  }

 private:
  using Key = std::array<std::uint32_t, 4>;

  void manifold() {
    take<Key>();
    const auto points = take<std::uint16_t>();
    const auto normal = take<Vec3>();
    sound_ &= points <= 4 && std::fabs(dot(normal, normal) - 1) < 0.1F;
    floats(9 * points);
  }

  template <class T>
  T take() {
    T value{};
    std::span<const std::byte> bytes;
    sound_ &= !reader_.take(sizeof value, bytes);
    if (!bytes.empty()) std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    return value;
  }

  void floats(int count) {
    for (int i = 0; sound_ && i < count; ++i) sound_ = std::isfinite(take<float>()) && sound_;
  }

  WireReader reader_;
  bool sound_ = true;
};

}  // namespace

Verdict check_solver_cache(std::span<const std::byte> cache, std::uint32_t& contacts) {
  contacts = 0;
  if (cache.empty() || CacheWalker(cache).walk(contacts)) return {};
  return Problem{"cache", "is not a contact cache that the solver could have written"};
}

}  // namespace plinth::detail::snapshot_format
