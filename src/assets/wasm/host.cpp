#include "assets/wasm/host.hpp"

/// Returns the size of the answer. For a failure the answer is a message, and it returns -1 minus that size.
extern "C" __attribute__((import_module("env"), import_name("plinth_ask_host"))) std::ptrdiff_t plinth_ask_host(
    const char* service, const std::byte* input, std::size_t size, const double* numbers, std::size_t count);
extern "C" __attribute__((import_module("env"), import_name("plinth_take_answer"))) bool plinth_take_answer(
    std::byte* into, std::size_t size);

namespace plinth::assets {

std::size_t ask_host(const char* service, std::span<const std::byte> input, std::initializer_list<double> numbers) {
  const std::ptrdiff_t size = plinth_ask_host(service, input.data(), input.size(), numbers.begin(), numbers.size());
  if (size >= 0) return static_cast<std::size_t>(size);
  std::string message(static_cast<std::size_t>(-1 - size), '\0');
  take_answer(std::as_writable_bytes(std::span(message)));
  throw Error(message);
}

void take_answer(std::span<std::byte> into) {
  if (!plinth_take_answer(into.data(), into.size())) throw Error("it ends too soon");
}

}  // namespace plinth::assets
