#include "progress.hpp"

#include <unistd.h>

#include <indicators/progress_bar.hpp>
#include <sstream>

namespace plinth::tool {
namespace {

using namespace std::chrono_literals;

bool bar_is_shown = false;

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

}  // namespace

Progress::Progress(std::uint64_t total_steps)
    : total_(total_steps), on_terminal_(is_terminal(stderr)), next_draw_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() { erase_before(stderr); }

void Progress::count_step() {
  if (++done_ >= total_ || !on_terminal_ || std::chrono::steady_clock::now() < next_draw_) return;
  next_draw_ = std::chrono::steady_clock::now() + 100ms;
  namespace option = indicators::option;
  std::ostringstream text;
  indicators::ProgressBar bar(option::BarWidth(30), option::ShowPercentage(true), option::MaxProgress(total_),
                              option::PostfixText("step " + std::to_string(done_) + " of " + std::to_string(total_)),
                              option::Stream(text));
  bar.set_progress(done_);
  std::fputs(text.str().c_str(), stderr);
  bar_is_shown = true;
}

void Progress::erase_before(std::FILE* stream) {
  if (!bar_is_shown || !is_terminal(stream)) return;
  std::fputs("\r\033[K", stderr);
  bar_is_shown = false;
}

}  // namespace plinth::tool
