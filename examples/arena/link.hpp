// One direction of a bad network, simulated in ticks so that every run is the same.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <random>

namespace arena {

struct LinkQuality {
  /// Ticks that a packet takes. The spread between them reorders packets.
  std::uint32_t least_delay = 0, most_delay = 0;
  std::uint32_t loss_percent = 0;
  /// Nothing that is sent from the first of these ticks until the second gets through.
  std::uint64_t outage_start = 0, outage_end = 0;
};

template <class Packet>
class Link {
 public:
  Link(const LinkQuality& quality, std::uint32_t seed) : quality_(quality), random_(seed) {}

  void send(std::uint64_t now, Packet packet) {
    const bool is_down = now >= quality_.outage_start && now < quality_.outage_end;
    if (is_down || random_() % 100 < quality_.loss_percent) return;
    const std::uint64_t jitter = random_() % (quality_.most_delay - quality_.least_delay + 1);
    in_flight_.emplace(now + quality_.least_delay + jitter, std::move(packet));
  }

  /// The next packet that has arrived, if there is one.
  std::optional<Packet> receive(std::uint64_t now) {
    if (in_flight_.empty() || in_flight_.begin()->first > now) return std::nullopt;
    return std::move(in_flight_.extract(in_flight_.begin()).mapped());
  }

 private:
  LinkQuality quality_;
  std::mt19937 random_;
  /// By the tick of arrival.
  std::multimap<std::uint64_t, Packet> in_flight_;
};

}  // namespace arena
