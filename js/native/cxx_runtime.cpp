// The one function that the packaged assimp takes from a libstdc++ newer than many systems have. See libraries.cmake.
#include <cxxabi.h>

#include <exception>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the C++ ABI names it.
extern "C" [[noreturn, gnu::visibility("default")]] void __cxa_call_terminate(void* exception) noexcept {
  if (exception != nullptr) abi::__cxa_begin_catch(exception);
  std::terminate();
}
