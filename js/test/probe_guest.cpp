// A guest for the tests. The first word of its input picks what it does, and it reports by moving body 1.
#include <cstdlib>
#include <plinth/guest.hpp>

namespace {

using namespace plinth;

enum class Action : std::uint32_t { count, trap, bad_command, bad_query, grow, ask, read_frame, overflow_stack };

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
