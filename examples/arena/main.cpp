// A headless server and a predicting client play a match over a good link, and then over a bad one.
// docs/networking.md explains it. The program fails unless the client ends on the server's state.
#include <algorithm>
#include <cstdio>
#include <set>

#include "client.hpp"
#include "link.hpp"
#include "server.hpp"

using namespace arena;

namespace {

/// The player stands still for the last of them, while the packets in flight arrive.
constexpr Tick match_ticks = 900, resting_ticks = 60;
constexpr int mines_in_match = 2;

/// Stands in for a person: it weaves down the street, jumps, ducks and fires at the runner that it sees.
ClientPacket play_tick(Client& client) {
  const Tick now = client.world().step_count();
  if (now + resting_ticks >= match_ticks) return client.tick({});
  if (now % 45 == 44) client.shoot_at(client.world().row(runner)->position);
  const float lane = now / 25 % 2 == 0 ? 1.0F : 3.0F;
  const float weave = std::clamp(4 * (lane - client.world().row(player)->position.z), -3.0F, 3.0F);
  return client.tick({.walk = {6, 0, weave}, .jump = now % 140 == 90, .crouch = now % 200 > 170});
}

void run_match(Server& server, Client& client, const LinkQuality& quality, std::set<Surface>& footsteps) {
  Link<ClientPacket> uplink(quality, 1);
  Link<ServerPacket> downlink(quality, 2);
  // The client runs ahead, so that each input arrives just before the server needs it.
  const Tick lead = quality.most_delay;
  for (Tick now = 0; now < match_ticks + lead; ++now) {
    if (now < match_ticks) {
      while (const auto packet = downlink.receive(now)) client.receive(*packet);
      uplink.send(now, play_tick(client));
      if (client.world().row(player)->ground() == Ground::ground) {
        footsteps.insert(static_cast<Surface>(client.world().footings().front().ground_surface()));
      }
    }
    while (const auto packet = uplink.receive(now)) server.receive(*packet);
    if (now >= lead) downlink.send(now, server.tick());
  }
}

std::string describe(std::span<const Impact> impacts) {
  std::string text;
  for (const Impact& impact : impacts) text.append(text.empty() ? "" : " > ").append(name_of(impact.surface));
  return text;
}

bool check(bool holds, const char* claim) {
  std::printf("  %s %s\n", holds ? "ok    " : "FAILED", claim);
  return holds;
}

bool play_and_check(const char* title, const LinkQuality& quality) {
  Server server;
  Client client;
  std::set<Surface> footsteps;
  run_match(server, client, quality, footsteps);

  std::printf("%s\n  %d guessed inputs, %d corrections; %d tiles streamed in, %d out\n  walked on", title,
              server.guessed_inputs(), client.corrections(), client.tiles().added(), client.tiles().removed());
  for (const Surface surface : footsteps) std::printf(" %s", std::string(name_of(surface)).c_str());
  std::printf("\n");
  std::map<std::string, int> shots;
  bool as_seen = client.unanswered_shots() == 0;
  bool any_stopped = false;
  for (const auto& [predicted, confirmed] : client.verdicts()) {
    ++shots[confirmed ? describe(*confirmed) : "refused as too late"];
    if (!confirmed) continue;
    as_seen &= std::ranges::equal(predicted, *confirmed, [](const Impact& a, const Impact& b) {
      return a.body == b.body && a.surface == b.surface && length(a.point - b.point) < 1e-3F;
    });
    any_stopped |= !hits_runner(*confirmed);
  }
  for (const auto& [path, count] : shots) std::printf("  %2d x %s\n", count, path.c_str());

  const std::array results{
      check(
          client.world().step_count() == server.world().step_count() &&
              client.world().character_state(player)->to_bytes() == server.world().character_state(player)->to_bytes(),
          "the client ends on the server's state, bit for bit"),
      check(client.corrections() >= mines_in_match && client.corrections() <= mines_in_match + server.guessed_inputs(),
            "only mines and guessed inputs needed a correction"),
      check(as_seen, "each shot that the server took hit what the player saw it hit"),
      check(server.hits_owed_to_rewind() > 0 && any_stopped, "some hits needed the rewind, and fences stopped others"),
      check(client.tiles().removed() > 0 && footsteps == std::set{grass, gravel, stone, wood},
            "the player left tiles behind, and walked on all four grounds"),
  };
  return std::ranges::count(results, false) == 0;
}

}  // namespace

int main() {
  const bool good = play_and_check("A steady link: 50 ms each way", {.least_delay = 3, .most_delay = 3});
  const bool bad =
      play_and_check("A bad link: 67 to 133 ms each way, 20% lost, and down for 0.6 s",
                     {.least_delay = 4, .most_delay = 8, .loss_percent = 20, .outage_start = 400, .outage_end = 436});
  return good && bad ? 0 : 1;
}
