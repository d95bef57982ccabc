// Makes a group's table callable through `plinth_call`.
#pragma once

#include "capi/functions/codec.hpp"
#include "capi/guard.hpp"

namespace plinth::capi {

/// One call in progress.
class Call {
 public:
  Call(std::string_view parameters, std::array<void*, 2> handles, std::span<const std::byte> input, std::uint32_t slot,
       plinth_reply& reply)
      : in_(input), parameters_(parameters), handles_(handles), slot_(slot), reply_(reply) {}

  template <class Parameter>
  decltype(auto) argument() {
    using Value = std::remove_cvref_t<Parameter>;
    const std::string_view name = next_name();
    if constexpr (Handle<Value>) {
      void* pointer = next_handle(name, !std::is_const_v<std::remove_reference_t<Parameter>>);
      Value* handle = nullptr;
      if constexpr (std::is_base_of_v<Object, Value>) {
        handle = static_cast<Value*>(static_cast<Object*>(pointer));
      } else {
        handle = static_cast<Value*>(pointer);
      }
      if constexpr (requires { handle->assets; }) in_.assets = &handle->assets;
      return static_cast<Parameter>(*handle);
    } else {
      Value value{};
      const Input::Place place(in_, name);
      if (!in_.done()) Codec<Value>::read(in_, value);
      return value;
    }
  }

  void end_arguments() { in_.close({}); }

  template <class Result>
  void give(Result&& result) {
    using Value = std::remove_cvref_t<Result>;
    if constexpr (schema::is_a<Value, std::unique_ptr>) {
      using Made = std::conditional_t<std::is_base_of_v<Object, typename Value::element_type>, Object,
                                      typename Value::element_type>;
      reply_.handle = static_cast<Made*>(std::forward<Result>(result).release());
      reply_.destroy = [](void* handle) { delete static_cast<Made*>(handle); };
    } else {
      Output out = begin_reply();
      Codec<Value>::write(out, result);
      reply_.bytes = out.bytes().data();
      reply_.size = out.bytes().size();
    }
  }

 private:
  std::string_view next_name();
  void* next_handle(std::string_view name, bool changes);
  Output begin_reply();

  Input in_;
  std::string_view parameters_;
  std::array<void*, 2> handles_;
  std::size_t handles_taken_ = 0;
  std::uint32_t slot_;
  plinth_reply& reply_;
};

struct Entry {
  std::uint32_t code;
  std::string_view parameters;
  void (*run)(Call& call);
};

template <auto callee, class Result, class... Parameters>
void run_function(Call& call, Result (* /*signature*/)(Parameters...)) {
  // Braces evaluate from left to right.
  std::tuple<decltype(call.argument<Parameters>())...> arguments{call.argument<Parameters>()...};
  call.end_arguments();
  if constexpr (std::is_void_v<Result>) {
    std::apply(callee, std::move(arguments));
  } else {
    call.give(std::apply(callee, std::move(arguments)));
  }
}

template <auto callee>
constexpr Entry entry_of(const Function<callee>& declared) {
  return {declared.info.code, declared.info.parameters, [](Call& call) { run_function<callee>(call, callee); }};
}

/// Made as a constant, this leaves a table's names and prose out of the binary.
template <class... Functions>
constexpr auto entries_of(const std::tuple<Functions...>& table) {
  return std::apply([](const auto&... declared) { return std::array{entry_of(declared)...}; }, table);
}

/// One of these in a group's source adds its functions to whichever library that source is linked into.
class Group {
 public:
  /// Their codes count up by one, within one hundred.
  explicit Group(std::span<const Entry> entries) noexcept;
};

/// While one lives, a call on this thread that would change a handle is refused. It is for the time in a callback.
class ReadOnlyScope {
 public:
  ReadOnlyScope();
  ReadOnlyScope(const ReadOnlyScope&) = delete;
  ReadOnlyScope& operator=(const ReadOnlyScope&) = delete;
  ~ReadOnlyScope();

  /// Throws if one lives. `name` is that of the handle.
  static void expect_none(std::string_view name);
};

}  // namespace plinth::capi
