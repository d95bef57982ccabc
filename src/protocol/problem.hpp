#pragma once

#include <memory>
#include <optional>
#include <string>

#include "plinth/types.hpp"

namespace plinth::detail {

/// What is wrong with some input, and where in it.
struct Problem {
  // Most problems are made of literals. These overloads spare each of those places the code to make two strings.
  Problem(const char* place, const char* why) : field(place), reason(why) {}
  Problem(const char* place, std::string why) : field(place), reason(std::move(why)) {}
  Problem(std::string place, std::string why) : field(std::move(place)), reason(std::move(why)) {}

  std::string field;
  std::string reason;

  /// Puts the name of the enclosing field, or an index such as "[2]", in front of the place.
  Problem& within(std::string_view outer) {
    field = std::string(outer) + (field.empty() || field.front() == '[' ? "" : ".") + field;
    return *this;
  }
  Problem& within(std::size_t index) { return within("[" + std::to_string(index) + "]"); }

  [[noreturn]] void raise(std::string_view place) { throw Error(within(place).field + ": " + reason); }
};

/// The result of a check: empty if it passed. It is one pointer, so passing it up through callers takes little code.
class Verdict {
 public:
  Verdict() = default;
  Verdict(const Problem& problem) : problem_(std::make_unique<Problem>(problem)) {}
  Verdict(const Verdict& other) : Verdict(other ? Verdict(*other) : Verdict()) {}
  Verdict(Verdict&& other) noexcept = default;
  Verdict& operator=(Verdict other) noexcept {
    problem_.swap(other.problem_);
    return *this;
  }
  ~Verdict() = default;

  explicit operator bool() const { return problem_ != nullptr; }
  Problem& operator*() const { return *problem_; }
  Problem* operator->() const { return problem_.get(); }

 private:
  std::unique_ptr<Problem> problem_;
};

/// A number as a message shows it.
std::string to_text(double number);

}  // namespace plinth::detail
