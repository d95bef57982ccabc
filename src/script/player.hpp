// Runs a script's ops in order.
#pragma once

#include "script/entity_section.hpp"
#include "script/idle_motors.hpp"
#include "script/op_reader.hpp"

namespace plinth {

class Script::Player {
 public:
  Player(std::string text, const std::filesystem::path& file, ScriptOptions options);
  /// Plays a level that has no script.
  Player(const std::filesystem::path& file, ScriptOptions options);

  bool run_to_step();
  StepReport step();
  [[nodiscard]] State save() const;
  void restore(const State& state);

 private:
  friend class Script;
  using Names = std::map<BodyId, std::string>;

  void make_world(const WorldSettings& settings);
  void check_ops();

  void set_up();
  void run_op(std::size_t index);
  void run(const script::QueryOp& op, script::Value where);
  void run(const script::StepOp& op, script::Value where);
  void run(const script::ReadOp& op, script::Value where) const;
  void run(const script::SaveOp& op, script::Value where);
  void run(const script::RestoreOp& op, script::Value where);
  void run(const script::ImportOp& op, script::Value where);
  /// Applies the commands that have gathered, and reports the first refusal of each op among them.
  void flush();
  void refuse(std::size_t index, const std::string& message);
  void add(const Level& level);
  void add(const PreparedLevel& level, const LevelPlacement& placement);

  [[nodiscard]] State::Moment moment() const;
  void go_to(const State::Moment& moment);
  [[nodiscard]] const State::Moment& saved(script::Value name) const;
  [[nodiscard]] const Rewound& rewound(const std::string& name, const Snapshot& past);

  ScriptOptions options_;
  script::Files files_;
  std::optional<script::Document> document_;
  std::optional<Level> level_;
  std::optional<PreparedLevel> cooked_;
  std::vector<script::Value> ops_;
  std::uint64_t total_steps_ = 0;
  std::optional<World> world_;
  std::unique_ptr<script::EntitySection> entities_;

  script::OpReader reader_{&files_};
  script::Batch gathered_;
  std::vector<Hit> hits_;
  script::IdleMotors idle_motors_;

  /// Saves share it, so it is copied before a change unless it has no other owner.
  std::shared_ptr<Names> names_ = std::make_shared<Names>();
  std::map<std::string, State::Moment, std::less<>> saves_;
  /// By the name of a save. Each is kept for as long as the world stays the same.
  std::map<std::string, Rewound, std::less<>> rewound_;
  std::size_t next_op_ = 0;
  std::uint64_t steps_due_ = 0;
  bool started_ = false;
};

}  // namespace plinth
