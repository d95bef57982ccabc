// The functions that go through `plinth_call`, which need no glue of their own, and the one callback among them.
#include "calls.hpp"
#include "plinth/c/components.h"

namespace plinth::addon {
namespace {

/// As `ReplyLane` in src/backend.ts.
constexpr std::size_t status_at = 0, size_at = 1, result_at = 2;

// Of this thread's last call.
thread_local napi_env calling_env = nullptr;
thread_local std::span<const std::byte> last_reply;

/// Null for `undefined`.
void* handle_in(Js js, napi_value value) {
  void* handle = nullptr;
  return napi_get_value_external(js.env, value, &handle) == napi_ok ? handle : nullptr;
}

napi_value call_function(Js js, std::uint32_t code, napi_value first, napi_value second, Words arguments,
                         std::uint32_t words, Words into) {
  require(words <= arguments.size() && into.size() >= result_at);
  calling_env = js.env;
  plinth_reply reply{};
  into[status_at] = plinth_call(code, handle_in(js, first), handle_in(js, second), arguments.data(),
                                arguments.first(words).size_bytes(), 0, &reply);
  last_reply = {static_cast<const std::byte*>(reply.bytes), reply.size};
  into[size_at] = static_cast<std::uint32_t>(copy_out(last_reply, into.subspan(result_at)));
  if (reply.handle == nullptr) return nullptr;
  js.holdings().keep(reply.handle, reply.destroy);
  return js(reply.handle);
}

void copy_reply(Js, Words into) { copy_out(last_reply, into); }

const char* last_error(Js) { return plinth_last_error(); }

plinth_bool judge_damage(void* id, plinth_damage* blow) {
  const Js js{calling_env};
  try {
    void* words = nullptr;
    napi_value buffer = js.make(napi_create_arraybuffer, sizeof *blow, &words);
    std::memcpy(words, blow, sizeof *blow);
    const std::array arguments{
        js(static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(id))),
        js.make(napi_create_typedarray, napi_uint32_array, sizeof *blow / 4, buffer, std::size_t{0})};
    napi_value judge = js.make(napi_get_reference_value, js.holdings().judge);
    bool lands = true;
    ok(napi_get_value_bool(js.env, js.make(napi_call_function, judge, judge, arguments.size(), arguments.data()),
                           &lands));
    std::memcpy(blow, words, sizeof *blow);
    return lands ? 1 : 0;
  } catch (const NodeFailure&) {
    // JavaScript cannot run, as when its worker is being ended.
    return 1;
  }
}

void set_damage_rule(Js js, plinth_physics* physics, std::uint32_t id, napi_value judge) {
  if (js.holdings().judge == nullptr) ok(napi_create_reference(js.env, judge, 1, &js.holdings().judge));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it only carries the id back.
  void* user = reinterpret_cast<void*>(std::uintptr_t{id});
  check(plinth_physics_set_damage_rule(physics, id == 0 ? nullptr : judge_damage, user));
}

}  // namespace

Methods function_methods() {
  return {method<call_function>("call"), method<copy_reply>("copyReply"), method<last_error>("lastError"),
          method<set_damage_rule>("setDamageRule")};
}

}  // namespace plinth::addon
