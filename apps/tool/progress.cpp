#include "progress.hpp"

#include <algorithm>
#include <indicators/progress_bar.hpp>
#include <sstream>

#include "common/platform.hpp"

namespace plinth::tool {
namespace {

using namespace std::chrono_literals;

bool bar_is_shown = false;

void draw_bar(std::uint64_t done, std::uint64_t total, const std::string& label) {
  namespace option = indicators::option;
  std::ostringstream text;
  indicators::ProgressBar bar(option::BarWidth(30), option::ShowPercentage(true), option::MaxProgress(total),
                              option::PostfixText(label), option::Stream(text));
  bar.set_progress(done);
  std::fputs(text.str().c_str(), stderr);
  bar_is_shown = true;
}

}  // namespace

Progress::Progress(std::uint64_t total_steps)
    : total_(total_steps),
      on_terminal_(apps::is_terminal(stderr)),
      next_draw_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() { erase_before(stderr); }

bool Progress::is_due() {
  if (!on_terminal_ || std::chrono::steady_clock::now() < next_draw_) return false;
  next_draw_ = std::chrono::steady_clock::now() + 100ms;
  return true;
}

void Progress::count_step() {
  if (++done_ < total_ && is_due()) {
    draw_bar(done_, total_, "step " + std::to_string(done_) + " of " + std::to_string(total_));
  }
}

void Progress::show(float done, const std::string& task) {
  constexpr std::uint64_t percent = 100;
  // A full bar would end its line, and could not be erased.
  if (is_due()) draw_bar(std::min(static_cast<std::uint64_t>(done * percent), percent - 1), percent, task);
}

void Progress::erase_before(std::FILE* stream) {
  if (!bar_is_shown || !apps::is_terminal(stream)) return;
  std::fputs("\r\033[K", stderr);
  bar_is_shown = false;
}

}  // namespace plinth::tool
