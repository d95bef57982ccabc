// Jolt's state recorder over plain memory, without the stock one's string stream.
#pragma once

#include "world/solver/jolt.hpp"

#include <Jolt/Physics/StateRecorder.h>

#include <span>

#include "plinth/wire.hpp"

namespace plinth::detail {

/// Reads or writes a buffer of a known size. Reading past its end gives zeros.
class FixedStream final : public JPH::StateRecorder {
 public:
  explicit FixedStream(std::span<std::byte> bytes) : out_(bytes), in_(bytes) {}
  explicit FixedStream(std::span<const std::byte> bytes) : in_(bytes) {}

  void WriteBytes(const void* data, std::size_t size) override {
    if (size > out_.size()) return;
    std::memcpy(out_.data(), data, size);
    out_ = out_.subspan(size);
  }
  void ReadBytes(void* data, std::size_t size) override {
    if (size > in_.size()) {
      std::memset(data, 0, size);
      return;
    }
    std::memcpy(data, in_.data(), size);
    in_ = in_.subspan(size);
  }
  [[nodiscard]] bool IsEOF() const override { return in_.empty(); }
  [[nodiscard]] bool IsFailed() const override { return false; }

 private:
  std::span<std::byte> out_;
  std::span<const std::byte> in_;
};

/// Writes into scratch memory that only ever grows.
class GrowingStream final : public JPH::StateRecorder {
 public:
  explicit GrowingStream(std::vector<std::byte>& scratch) : scratch_(scratch) {}

  void WriteBytes(const void* data, std::size_t size) override {
    if (used_ + size > scratch_.size()) scratch_.resize(2 * (used_ + size));
    std::memcpy(scratch_.data() + used_, data, size);
    used_ += size;
  }
  void ReadBytes(void* /*data*/, std::size_t /*size*/) override {}
  [[nodiscard]] bool IsEOF() const override { return true; }
  [[nodiscard]] bool IsFailed() const override { return false; }
  [[nodiscard]] std::span<const std::byte> written() const { return {scratch_.data(), used_}; }

 private:
  std::vector<std::byte>& scratch_;
  std::size_t used_ = 0;
};

}  // namespace plinth::detail
