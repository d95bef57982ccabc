// Binary arithmetic coding. A writer and a reader have the same members, so that one function can describe a format:
// each takes a value, which a reader ignores, and returns the value that is in the stream.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace plinth::detail {

/// How likely one recurring decision is to be true. It learns quickly at first, and then settles.
class Odds {
 public:
  /// The last number of `low` to `high` that stands for true. It is below `high`.
  [[nodiscard]] std::uint32_t divide(std::uint32_t low, std::uint32_t high) const {
    return low + static_cast<std::uint32_t>(std::uint64_t{high - low} * chance_ >> 16U);
  }
  void learn(bool decision) {
    chance_ = static_cast<std::uint16_t>(decision ? chance_ + ((0xFFFFU - chance_) >> shift_)
                                                  : chance_ - (std::uint32_t{chance_} >> shift_));
    if (shift_ < slowest && ++seen_ >> shift_ != 0) ++shift_;
  }

 private:
  /// A settled chance moves a 32nd of the way towards each decision.
  static constexpr std::uint8_t slowest = 5;
  /// In 65,536ths.
  std::uint16_t chance_ = 0x8000;
  std::uint8_t shift_ = 1, seen_ = 0;
};

/// The numbers that the decisions so far leave possible, without the leading bytes that they all share.
class CodeRange {
 protected:
  void narrow(bool decision, std::uint32_t division) {
    high_ = decision ? division : high_;
    low_ = decision ? low_ : division + 1;
  }
  [[nodiscard]] bool shares_a_byte() const { return (low_ ^ high_) >> 24U == 0; }
  void drop_byte() {
    low_ <<= 8U;
    high_ = high_ << 8U | 0xFFU;
  }

  std::uint32_t low_ = 0, high_ = ~0U;
};

class BitWriter : CodeRange {
 public:
  static constexpr bool writes = true;

  bool decide(Odds& odds, bool decision) {
    narrow(decision, odds.divide(low_, high_));
    odds.learn(decision);
    for (; shares_a_byte(); drop_byte()) decisions.push_back(static_cast<std::byte>(low_ >> 24U));
    return decision;
  }

  /// The low `count` bits, up to 32, of a number that cannot be foreseen.
  std::uint32_t raw(std::uint32_t value, unsigned count) {
    const std::uint64_t bits = value & ((std::uint64_t{1} << count) - 1);
    pending_ |= bits << pending_count_;
    for (pending_count_ += count; pending_count_ >= 8; pending_count_ -= 8, pending_ >>= 8U) {
      raw_bits.push_back(static_cast<std::byte>(pending_));
    }
    return static_cast<std::uint32_t>(bits);
  }

  void finish() {
    for (int i = 0; i < 4; ++i, drop_byte()) decisions.push_back(static_cast<std::byte>(low_ >> 24U));
    raw(0, 7);
  }

  std::vector<std::byte> decisions, raw_bits;

 private:
  std::uint64_t pending_ = 0;
  unsigned pending_count_ = 0;
};

/// Past the end of either stream it reads zeros, and `overran`.
class BitReader : CodeRange {
 public:
  static constexpr bool writes = false;

  BitReader(std::span<const std::byte> decisions, std::span<const std::byte> raw_bits)
      : decisions_(decisions), raw_bits_(raw_bits) {
    for (int i = 0; i < 4; ++i) code_ = code_ << 8U | take(decisions_);
  }

  bool decide(Odds& odds, bool /*decision*/) {
    const std::uint32_t division = odds.divide(low_, high_);
    const bool decision = code_ <= division;
    narrow(decision, division);
    odds.learn(decision);
    for (; shares_a_byte(); drop_byte()) code_ = code_ << 8U | take(decisions_);
    return decision;
  }

  std::uint32_t raw(std::uint32_t /*value*/, unsigned count) {
    for (; pending_count_ < count; pending_count_ += 8) pending_ |= std::uint64_t{take(raw_bits_)} << pending_count_;
    const std::uint64_t bits = pending_ & ((std::uint64_t{1} << count) - 1);
    pending_ >>= count;
    pending_count_ -= count;
    return static_cast<std::uint32_t>(bits);
  }

  [[nodiscard]] bool overran() const { return overran_; }

 private:
  std::uint32_t take(std::span<const std::byte>& stream) {
    overran_ |= stream.empty();
    if (stream.empty()) return 0;
    const auto byte = static_cast<std::uint32_t>(stream.front());
    stream = stream.subspan(1);
    return byte;
  }

  std::span<const std::byte> decisions_, raw_bits_;
  std::uint32_t code_ = 0;
  std::uint64_t pending_ = 0;
  unsigned pending_count_ = 0;
  bool overran_ = false;
};

/// A recurring number of `Bits` bits, whose usual values come to cost little.
template <unsigned Bits>
class SmallNumber {
 public:
  template <class Coder>
  std::uint32_t code(Coder& coder, std::uint32_t value) {
    std::uint32_t path = 1;
    for (unsigned bit = Bits; bit-- > 0;) {
      path = 2 * path + (coder.decide(odds_[path], (value >> bit & 1U) != 0) ? 1 : 0);
    }
    return path - (1U << Bits);
  }

 private:
  /// By the bits so far, after a leading 1.
  std::array<Odds, std::size_t{1} << Bits> odds_{};
};

}  // namespace plinth::detail
