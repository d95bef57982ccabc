// What a run of entities prints.
#pragma once

#include "plinth/gameplay/gameplay.hpp"
#include "script/entities/reader.hpp"

namespace plinth::script {

/// The blows and sensor entries of a run so far.
class Tally {
 public:
  /// Call it after each step.
  void count(const gameplay::Gameplay& game, const EntityReader& names);

  void append_state(std::string& line, const gameplay::Gameplay& game, const EntityReader& names) const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> summary(const gameplay::Gameplay& game,
                                                                         const EntityReader& names) const;

 private:
  /// Keeps the words of only the first few.
  struct Log {
    std::uint64_t count = 0;
    std::vector<std::string> first;

    void add(std::uint64_t step, const std::string& text);
    void append_rows(std::vector<std::pair<std::string, std::string>>& rows, std::string label) const;
  };

  Log blows_, entries_;
};

}  // namespace plinth::script
