#include <zstd.h>

#include <memory>
#include <string>

#include "plinth/types.hpp"
#include "replay/compression.hpp"

namespace plinth::replay {
namespace {

std::size_t checked_size(std::size_t result) {
  if (ZSTD_isError(result) != 0) throw Error(std::string("zstd: ") + ZSTD_getErrorName(result));
  return result;
}

}  // namespace

void compress(std::span<const std::byte> raw, std::vector<std::byte>& out) {
  constexpr int level = 1;
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  const std::size_t at = out.size();
  out.resize(at + ZSTD_compressBound(raw.size()));
  out.resize(at +
             checked_size(ZSTD_compressCCtx(context.get(), &out[at], out.size() - at, raw.data(), raw.size(), level)));
}

void decompress(std::span<const std::byte> frame, std::span<std::byte> raw) {
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  if (checked_size(ZSTD_decompressDCtx(context.get(), raw.data(), raw.size(), frame.data(), frame.size())) !=
      raw.size()) {
    throw Error("zstd: the frame is shorter than its block says");
  }
}

}  // namespace plinth::replay
