#include <plinth/assets.hpp>
#include <plinth/debug_lines.hpp>
#include <plinth/script.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  plinth::Script script = plinth::Script::load(argv[1]);
  while (script.run_to_step()) script.step();
  return script.world().step_count() > 0 ? 0 : 1;
}
