// Any bytes as a script: they are refused with an `Error`, or play.
#include "plinth/script.hpp"

#include "plinth/trace.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-identifier-naming)
  using namespace plinth;
  static const std::shared_ptr<Executor> threads = make_thread_pool(1);
  const ScriptListener listener{
      .on_query = [](std::string_view op, std::span<const Hit> hits) { (void)query_line(op, hits); },
      .on_refusal = [](std::size_t index, const std::string& message) { (void)refusal_line(index, message); },
  };
  try {
    Script script = Script::parse({data, data + size}, "no-such-folder/fuzz.json", {threads, listener});
    for (int step = 0; step < 4 && script.run_to_step(); ++step) script.step();
    (void)state_line(script.world(), script.entity_state());
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
