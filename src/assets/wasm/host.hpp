// How the wasm module asks JavaScript for what it has no library for. js/src/wasm-services.ts answers.
#pragma once

#include <initializer_list>

#include "assets/reading.hpp"

namespace plinth::assets {

/// Runs the host's service of that name, and returns the size of its answer in bytes. If the service fails, this throws
/// `Error` with its message.
std::size_t ask_host(const char* service, std::span<const std::byte> input, std::initializer_list<double> numbers = {});
/// Copies the last answer. Throws `Error` unless it has that size.
void take_answer(std::span<std::byte> into);

/// The answer as a string, or as a vector of numbers.
template <class Answer>
Answer answer_of(const char* service, std::span<const std::byte> input, std::initializer_list<double> numbers = {}) {
  Answer answer(ask_host(service, input, numbers) / sizeof(typename Answer::value_type), {});
  take_answer(std::as_writable_bytes(std::span(answer)));
  return answer;
}

}  // namespace plinth::assets
