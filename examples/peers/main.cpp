// Two peers play over a slow link. Each guesses the other's input, rolls back when a guess was wrong, and both end on
// the hash of a game that had no delay.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <deque>
#include <plinth/plinth.hpp>
#include <random>

using namespace plinth;

namespace {

constexpr std::uint64_t match_steps = 600, longest_delay = 8;
constexpr ShapeId slab{1}, cube{2}, ball{3};
constexpr std::array<BodyId, 2> players{BodyId{1}, BodyId{2}};

struct Input {
  Vec3 velocity{};
  bool throws_ball = false;
  friend bool operator==(const Input&, const Input&) = default;
};

void apply_or_throw(World& world, const Commands& commands) {
  for (const Refusal& refusal : world.apply(commands)) throw Error(refusal.message());
}

void build_level(World& world) {
  Commands level;
  level.push(AddShape{.id = slab, .geometry = Box{{50, 0.5F, 50}}});
  level.push(AddShape{.id = cube, .geometry = Box{{0.3F, 0.3F, 0.3F}}});
  level.push(AddShape{.id = ball, .geometry = Sphere{0.15F}});
  level.push(AddBody{.id = BodyId{3}, .shape = slab, .type = BodyType::static_, .position = {0, -0.5F, 0}});
  level.push(AddCharacter{.id = players[0], .position = {-2, 0.9F, 0}});
  level.push(AddCharacter{.id = players[1], .position = {2, 0.9F, 0}});
  std::uint32_t id = 10;
  for (const float y : {0.3F, 0.9F, 1.5F}) {
    for (const float z : {-1.4F, -0.7F, 0.0F, 0.7F, 1.4F}) {
      level.push(AddBody{.id = BodyId{id++}, .shape = cube, .position = {0, y, z}, .mass = 5});
    }
  }
  apply_or_throw(world, level);
}

/// The whole game. It reads only the world and the inputs, so it does the same again after a rollback.
void play_step(World& world, const std::array<Input, 2>& inputs) {
  Commands commands;
  for (std::uint32_t player = 0; player < 2; ++player) {
    commands.push(MoveCharacter{.id = players[player], .velocity = inputs[player].velocity});
    if (!inputs[player].throws_ball) continue;
    const Vec3 hand = world.row(players[player])->position + Vec3{0, 1.2F, 0};
    const Vec3 aim = normalized(world.row(players[1 - player])->position - hand);
    // The id comes from the step, so a replayed throw gets the same one.
    const BodyId id{100 + 2 * static_cast<std::uint32_t>(world.step_count()) + player};
    commands.push(AddBody{.id = id, .shape = ball, .position = hand, .linear_velocity = aim * 12, .mass = 2});
  }
  apply_or_throw(world, commands);
  world.step();
}

class Peer {
 public:
  Peer(std::size_t player, int threads) : player_(player), world_({.max_bodies = 1024}, make_thread_pool(threads)) {
    build_level(world_);
  }

  /// Takes the next step at once, with a guess for the other player.
  void advance(const Input& input) {
    local_.push_back(input);
    catch_up();
  }

  /// The other player's inputs arrive in order, and late.
  void receive(const Input& input) {
    const std::uint64_t step = remote_.size();
    const bool guessed_wrong = step < world_.step_count() && input != remote_input(step);
    remote_.push_back(input);
    if (!guessed_wrong) return;
    history_.restore(world_, step);
    catch_up();
    ++rollbacks_;
  }

  [[nodiscard]] std::uint64_t hash() const { return world_.hash(); }
  [[nodiscard]] int rollbacks() const { return rollbacks_; }

 private:
  void catch_up() {
    for (std::uint64_t step = world_.step_count(); step < local_.size(); ++step) {
      history_.save(world_);
      std::array<Input, 2> inputs;
      inputs[player_] = local_[step];
      inputs[1 - player_] = remote_input(step);
      play_step(world_, inputs);
    }
  }

  /// The guess is that the other player keeps doing the same.
  [[nodiscard]] Input remote_input(std::uint64_t step) const {
    return remote_.empty() ? Input{} : remote_[std::min(step, remote_.size() - 1)];
  }

  std::size_t player_;
  World world_;
  History history_{longest_delay + 1};
  std::vector<Input> local_, remote_;
  int rollbacks_ = 0;
};

Input next_input(std::mt19937& random, const Input& last) {
  const auto stick = [&] { return 2 * static_cast<float>(random() % 5) - 4; };
  if (random() % 20 != 0) return {.velocity = {last.velocity.x, 0, last.velocity.z}};
  return {.velocity = {stick(), random() % 4 == 0 ? 5.0F : 0.0F, stick()}, .throws_ball = random() % 2 == 0};
}

}  // namespace

int main() {
  struct Packet {
    std::uint64_t arrival;
    Input input;
  };
  std::mt19937 random(1);
  std::array<Peer, 2> peers{Peer(0, 1), Peer(1, 2)};
  std::array<std::deque<Packet>, 2> in_flight_to;
  std::array<Input, 2> inputs;
  World undelayed({.max_bodies = 1024});
  build_level(undelayed);

  for (std::uint64_t now = 0; now < match_steps + longest_delay; ++now) {
    for (std::size_t player = 0; player < 2; ++player) {
      for (auto& link = in_flight_to[player]; !link.empty() && link.front().arrival <= now; link.pop_front()) {
        peers[player].receive(link.front().input);
      }
      if (now >= match_steps) continue;
      inputs[player] = next_input(random, inputs[player]);
      peers[player].advance(inputs[player]);
      in_flight_to[1 - player].push_back({now + 1 + random() % longest_delay, inputs[player]});
    }
    if (now < match_steps) play_step(undelayed, inputs);
  }

  std::printf("without delay: %016" PRIx64 "\n", undelayed.hash());
  for (const Peer& peer : peers)
    std::printf("a peer:        %016" PRIx64 " after %d rollbacks\n", peer.hash(), peer.rollbacks());
  const auto agrees = [&](const Peer& peer) { return peer.rollbacks() > 0 && peer.hash() == undelayed.hash(); };
  return std::ranges::all_of(peers, agrees) ? 0 : 1;
}
