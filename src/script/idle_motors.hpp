// Warns of a motor that an op aims and nothing powers.
#pragma once

#include "script/files.hpp"

namespace plinth::script {

/// A later op may give the force, so a joint is judged only when a step is due or the script ends.
class IdleMotors {
 public:
  /// Takes each op that is a command, once it has been read.
  void note(Value op, std::size_t index);
  /// That op was refused.
  void forget(std::size_t index) { aimed_.erase(index); }
  /// Once for each joint id.
  void warn(const World& world, const Files& files);

 private:
  /// The ops since the last `warn`, by index.
  std::map<std::size_t, Value> aimed_;
  std::set<JointId> warned_;
};

}  // namespace plinth::script
