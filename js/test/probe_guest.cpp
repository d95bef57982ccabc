// A guest for the tests. The first word of its input picks what it does, and it reports by moving body 1.
#include <cstdlib>
#include <plinth/guest.hpp>

namespace {

using namespace plinth;

enum class Action : std::uint32_t {
  count,
  trap,
  bad_command,
  bad_query,
  grow,
  ask,
  read_frame,
  overflow_stack,
  pierce,
  read_tables
};

class Probe {
 public:
  void tick(const guest::Frame& frame, Commands& commands) {
    const auto report = [&](auto x, auto y, auto z) {
      const Vec3 position{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
      commands.push(SetBodyTransform{.id = BodyId{1}, .position = position});
    };
    report(++ticks_, hoard_.size(), 0);
    switch (frame.input_as<Action>()) {
      case Action::count:
        break;
      case Action::trap:
        std::abort();
      case Action::bad_command:
        commands.push(RemoveBody{BodyId{999}});
        break;
      case Action::bad_query:
        (void)frame.queries.raycast({{}, {}, 1});
        break;
      case Action::grow:
        hoard_.emplace_back(1 << 20);
        break;
      case Action::ask:
        report(casts(frame.queries), overlaps(frame.queries), batch(frame.queries));
        break;
      case Action::read_frame:
        report(frame.step + static_cast<std::uint64_t>(frame.hz),
               100 * frame.bodies.size() + 10 * frame.characters.size() + frame.joints.size(),
               frame.events.empty() ? 0 : frame.events.back().b.value);
        break;
      case Action::pierce:
        report(pierced(frame.queries), nearest_surface(frame.queries), blasted(frame.queries));
        break;
      case Action::read_tables:
        report(100 * frame.footings().size() + 10 * frame.vehicles().size() + frame.wheels().size(),
               frame.event_surfaces().empty() ? 0 : frame.event_surfaces().back().b,
               frame.character_state(BodyId{1}) ? 0 : frame.character_state(BodyId{5}).value().position.x);
        break;
      case Action::overflow_stack:
        report(descend(0), 0, 0);
        break;
    }
  }

 private:
  static constexpr Vec3 above{5, 10, 0}, down{0, -1, 0};

  static float casts(const guest::Queries& queries) {
    return queries.raycast({above, down, 20})->distance + queries.sphere_cast({above, down, 20, 1})->distance +
           queries.shape_cast({above, down, 20, ShapeId{2}})->distance;
  }

  static std::size_t overlaps(const guest::Queries& queries) {
    std::array<Hit, 1> hits;
    return 10 * queries.overlap_sphere({above, 100}, hits) +
           queries.overlap_box({above, {50, 50, 50}}, {}, {.exclude = BodyId{1}});
  }

  static float batch(const guest::Queries& queries) {
    const std::array<Ray, 2> rays{{{above, -down, 20}, {above, down, 20}}};
    std::array<RayResult, 2> results;
    queries.raycast_batch(rays, results);
    return results[0].hit + results[1].body_lane;
  }

  static std::size_t pierced(const guest::Queries& queries) {
    std::array<Hit, 4> hits;
    return 100 * queries.raycast_all({{0, 10, 0}, down, 20}, hits) + hits[1].surface;
  }

  static std::uint16_t nearest_surface(const guest::Queries& queries) {
    const std::array ignore{BodyId{7}, BodyId{1}};
    return queries.closest_point({{0, 2, 0}, 20}, {.ignore = ignore})->surface;
  }

  static std::uint32_t blasted(const guest::Queries& queries) {
    const std::array<OverlapSphere, 2> blasts{{{above, 100}, {{5, 0, 0}, 1}}};
    std::array<Hit, 2> hits;
    std::array<std::uint32_t, 2> counts{};
    queries.overlap_sphere_batch(blasts, hits, counts);
    return 100 * counts[0] + 10 * counts[1] + hits[1].surface;
  }

  /// Goes only a little past the end of the stack, where nothing else would notice.
  static int descend(int depth) {
    volatile int frame[64] = {depth};
    return depth == 260 ? 0 : descend(depth + 1) + frame[depth % 64];
  }

  int ticks_ = 0;
  std::vector<std::vector<char>> hoard_;
};

}  // namespace

PLINTH_GUEST(Probe);
