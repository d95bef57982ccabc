// Conversions between Node-API values and C++ ones, and a wrapper that makes a JavaScript function of a C++ one.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <type_traits>
#include <utility>

#include "holdings.hpp"
#include "plinth/plinth.h"

namespace plinth::addon {

/// Node-API refused a call. It may have a JavaScript exception pending.
struct NodeFailure {};
/// The C ABI refused a call.
struct PlinthFailure {
  plinth_status status;
};

inline void ok(napi_status status) {
  if (status != napi_ok) throw NodeFailure{};
}

inline void check(plinth_status status) {
  if (status != PLINTH_OK) throw PlinthFailure{status};
}

/// The environment of the call in progress, with ways to make values in it.
struct Js {
  napi_env env;

  [[nodiscard]] Holdings& holdings() const {
    void* data = nullptr;
    ok(napi_get_instance_data(env, &data));
    return *static_cast<Holdings*>(data);
  }

  template <class Make, class... Arguments>
  napi_value make(Make function, Arguments... arguments) const {
    napi_value result = nullptr;
    ok(function(env, arguments..., &result));
    return result;
  }

  napi_value operator()(napi_value value) const { return value; }
  napi_value operator()(bool value) const { return make(napi_get_boolean, value); }
  napi_value operator()(std::uint32_t value) const { return make(napi_create_uint32, value); }
  napi_value operator()(std::uint64_t value) const { return make(napi_create_double, static_cast<double>(value)); }
  napi_value operator()(const char* text) const { return make(napi_create_string_utf8, text, NAPI_AUTO_LENGTH); }
  template <class Handle>
  napi_value operator()(const Handle* handle) const {
    return make(napi_create_external, const_cast<Handle*>(handle), nullptr, nullptr);
  }
  napi_value operator()(std::span<const std::uint8_t> bytes) const {
    void* data = nullptr;
    napi_value buffer = make(napi_create_arraybuffer, bytes.size(), &data);
    if (!bytes.empty()) std::memcpy(data, bytes.data(), bytes.size());
    return make(napi_create_typedarray, napi_uint8_array, bytes.size(), buffer, std::size_t{0});
  }

  [[nodiscard]] napi_value object(std::initializer_list<std::pair<const char*, napi_value>> members) const {
    napi_value result = make(napi_create_object);
    for (const auto& [name, value] : members) ok(napi_set_named_property(env, result, name, value));
    return result;
  }
};

inline void from_js(napi_env /*env*/, napi_value value, napi_value& out) { out = value; }
inline void from_js(napi_env env, napi_value value, std::uint32_t& out) { ok(napi_get_value_uint32(env, value, &out)); }
inline void from_js(napi_env env, napi_value value, double& out) { ok(napi_get_value_double(env, value, &out)); }

template <class Handle>
void from_js(napi_env env, napi_value value, Handle*& out) {
  void* pointer = nullptr;
  ok(napi_get_value_external(env, value, &pointer));
  out = static_cast<Handle*>(pointer);
}

/// The whole items in a typed array's bytes.
template <class Item>
void from_js(napi_env env, napi_value value, std::span<Item>& out) {
  napi_typedarray_type type{};
  std::size_t length = 0;
  void* data = nullptr;
  ok(napi_get_typedarray_info(env, value, &type, &length, &data, nullptr, nullptr));
  const std::size_t lane = type == napi_float64_array                                ? 8
                           : type == napi_float32_array || type == napi_uint32_array ? 4
                                                                                     : 1;
  if (lane < alignof(Item)) throw NodeFailure{};
  out = {static_cast<Item*>(data), length * lane / sizeof(Item)};
}

/// Throws the last failure into JavaScript, as an error from the function given to `setErrorMaker`.
inline void throw_status(Js js, plinth_status status) {
  const std::array arguments{js(status), js(plinth_last_error())};
  napi_value function = js.make(napi_get_reference_value, js.holdings().error_maker);
  ok(napi_throw(js.env, js.make(napi_call_function, function, function, arguments.size(), arguments.data())));
}

template <class Result, class... Arguments>
napi_value call_with_arguments(Js js, napi_callback_info info, Result (*function)(Js, Arguments...)) {
  std::array<napi_value, sizeof...(Arguments)> values{};
  std::size_t count = values.size();
  ok(napi_get_cb_info(js.env, info, &count, values.data(), nullptr, nullptr));
  const auto convert = [&]<class Argument>(std::type_identity<Argument>, std::size_t index) {
    Argument argument{};
    from_js(js.env, values[index], argument);
    return argument;
  };
  return [&]<std::size_t... index>(std::index_sequence<index...>) -> napi_value {
    if constexpr (std::is_void_v<Result>) {
      function(js, convert(std::type_identity<Arguments>{}, index)...);
      return nullptr;
    } else {
      return js(function(js, convert(std::type_identity<Arguments>{}, index)...));
    }
  }(std::index_sequence_for<Arguments...>{});
}

template <auto function>
napi_value callback(napi_env env, napi_callback_info info) noexcept {
  try {
    try {
      return call_with_arguments(Js{env}, info, function);
    } catch (const PlinthFailure& failure) {
      throw_status(Js{env}, failure.status);
    }
  } catch (...) {
    // This does nothing if an exception is already pending.
    napi_throw_type_error(env, nullptr, "Plinth's addon got an argument of the wrong type");
  }
  return nullptr;
}

template <auto function>
napi_property_descriptor method(const char* name) {
  return {name, nullptr, callback<function>, nullptr, nullptr, nullptr, napi_enumerable, nullptr};
}

}  // namespace plinth::addon
