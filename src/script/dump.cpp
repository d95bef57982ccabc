// Turns a recording into a script.
#include <map>
#include <ostream>
#include <set>

#include "plinth/trace.hpp"
#include "script/ops.hpp"
#include "script/recorded.hpp"

namespace plinth {
namespace {

/// Tells one state of a world from another: its step, and a hash of its snapshot. `World::hash` would not do,
/// since it misses a command that only keeps a body awake for longer.
using StateKey = std::pair<std::uint64_t, std::size_t>;

StateKey key_of(const World& world) {
  const std::vector<std::byte> saved = world.save().to_bytes();
  const std::string_view bytes(reinterpret_cast<const char*>(saved.data()), saved.size());
  return {world.step_count(), std::hash<std::string_view>{}(bytes)};
}

/// The states that a recording restores. Most are known by their moment, which is far cheaper than a key.
struct Restored {
  std::set<std::uint64_t> moments;
  std::set<StateKey> keys;
};

/// How a script writes the live shape ids of a recording. Borrowed ids, above `max_id`, have no place in a script.
struct ShapeNames {
  std::map<ShapeId, std::string> inlined;
  std::map<ShapeId, std::uint32_t> numbers;
  std::set<std::uint32_t> taken;
};

class ScriptWriter {
 public:
  /// `wanted` are the states that the recording restores, which need a `save` op where they first come up.
  ScriptWriter(const Recording& recording, const std::shared_ptr<Executor>& executor, Restored wanted)
      : wanted_(std::move(wanted)) {
    Replay replay(recording, executor);
    std::vector<Command> scene = decode(replay.world().describe().bytes());
    std::erase_if(scene, [](const Command& command) { return std::holds_alternative<SetWorld>(command); });
    add_commands(scene);
    warn_of_rebuilding(replay.world(), "the recording starts in a world that is already running");
    pass_moment();
    for (save_if_wanted(replay.world()); const std::optional<ReplayEntry> entry = replay.next();) {
      if (entry->kind == ReplayEntry::Kind::note) continue;
      if (entry->kind == ReplayEntry::Kind::commands) {
        refused_ += entry->refusals.size();
        add_commands(script::accepted_commands(entry->bytes, entry->refusals));
      } else {
        pass_moment();
        if (entry->kind == ReplayEntry::Kind::step) ++steps_;
        if (entry->kind == ReplayEntry::Kind::restore) restore(replay.world(), entry->moments_back);
        pass_moment();
      }
      save_if_wanted(replay.world());
    }
    add_steps();
    if (restores_empty_) ops.insert(0, "\n    " + name_op<script::SaveOp>(empty_save) + ",");
    if (refused_ > 0) warnings.push_back("refused commands are left out: " + std::to_string(refused_));
  }

  std::string ops;
  std::vector<std::string> warnings;
  Restored restored;

 private:
  static constexpr std::string_view empty_save = "empty";

  struct Save {
    std::string name;
    ShapeNames shapes;
  };

  template <class Op>
  static std::string name_op(std::string_view name) {
    std::string text = "{";
    script::append_member(text, "op", Op::info.name);
    script::append_member(text, "name", name);
    return text + '}';
  }

  void add_line(const std::string& op) { ops.append(ops.empty() ? "\n    " : ",\n    ").append(op); }

  void add_steps() {
    if (steps_ > 0) add_line(R"({"op": "step", "count": )" + std::to_string(steps_) + "}");
    steps_ = 0;
  }

  void add_op(const std::string& op) {
    add_steps();
    add_line(op);
  }

  void add_commands(const std::vector<Command>& commands) {
    const script::ShapeText shape_text = [&](ShapeId id) {
      const auto inlined = shapes_.inlined.find(id);
      return inlined != shapes_.inlined.end() ? inlined->second : std::to_string(shapes_.numbers[id]);
    };
    for (const Command& command : commands) {
      const auto* added = std::get_if<AddShape>(&command);
      const auto* removed = std::get_if<RemoveShape>(&command);
      if (added != nullptr && name_shape(*added, shape_text)) continue;
      if (removed != nullptr && shapes_.inlined.erase(removed->id) != 0) continue;
      add_op(script::op_text(command, shape_text));
      if (removed != nullptr) {
        shapes_.taken.erase(shapes_.numbers[removed->id]);
        shapes_.numbers.erase(removed->id);
      }
    }
  }

  /// True when the shape will be written inline, where it is used.
  bool name_shape(const AddShape& shape, const script::ShapeText& shape_text) {
    constexpr std::size_t longest_inline_shape = 400;
    std::uint32_t number = shape.id.value;
    if (number > max_id) {
      std::string text = script::shape_text(shape, shape_text);
      if (text.size() <= longest_inline_shape) return shapes_.inlined.emplace(shape.id, std::move(text)).second;
    }
    while (number > max_id || shapes_.taken.contains(number)) number = next_spare_number_--;
    shapes_.taken.insert(number);
    shapes_.numbers[shape.id] = number;
    return false;
  }

  void warn_of_rebuilding(const World& world, const std::string& cause) {
    if (world.step_count() == 0 || warned_of_rebuilding_) return;
    warned_of_rebuilding_ = true;
    warnings.push_back(cause + "; the script builds step " + std::to_string(world.step_count()) +
                       " afresh as its step 0, without sleep or contact state, so its run may differ");
  }

  Save add_save() {
    std::string name = "save-" + std::to_string(++save_count_);
    add_op(name_op<script::SaveOp>(name));
    return {std::move(name), shapes_};
  }

  void pass_moment() {
    if (wanted_.moments.contains(moment_)) saves_by_moment_[moment_] = add_save();
    ++moment_;
  }

  void save_if_wanted(const World& world) {
    const auto first = wanted_.keys.lower_bound({world.step_count(), 0});
    if (first == wanted_.keys.end() || first->first != world.step_count()) return;
    const StateKey key = key_of(world);
    if (wanted_.keys.erase(key) != 0) saves_by_key_[key] = add_save();
  }

  /// Notes that a state is restored, and gives its save if there is one.
  template <class Key>
  static const Save* find_save(const Key& key, std::set<Key>& noted, const std::map<Key, Save>& saves) {
    noted.insert(key);
    const auto save = saves.find(key);
    return save == saves.end() ? nullptr : &save->second;
  }

  void restore(const World& world, std::uint32_t moments_back) {
    const Save* save = moments_back == 0 ? find_save(key_of(world), restored.keys, saves_by_key_)
                                         : find_save(moment_ - moments_back, restored.moments, saves_by_moment_);
    add_op(name_op<script::RestoreOp>(save != nullptr ? save->name : empty_save));
    shapes_ = save != nullptr ? save->shapes : ShapeNames{};
    // A moment lacks its save only on the first pass, whose text is thrown away.
    if (save != nullptr || moments_back != 0) return;
    restores_empty_ = true;
    add_commands(decode(world.describe().bytes()));
    warn_of_rebuilding(world, "the recording restores a state from outside itself");
  }

  Restored wanted_;
  std::map<StateKey, Save> saves_by_key_;
  std::map<std::uint64_t, Save> saves_by_moment_;
  std::uint64_t moment_ = 0;
  std::size_t save_count_ = 0;
  ShapeNames shapes_;
  std::uint32_t next_spare_number_ = max_id;
  std::uint64_t steps_ = 0;
  std::size_t refused_ = 0;
  bool warned_of_rebuilding_ = false;
  bool restores_empty_ = false;
};

}  // namespace

std::vector<std::string> write_script(const Recording& recording, std::ostream& out,
                                      const std::shared_ptr<Executor>& executor) {
  ScriptWriter writer(recording, executor, {});
  if (!writer.restored.moments.empty() || !writer.restored.keys.empty())
    writer = ScriptWriter(recording, executor, writer.restored);
  out << "{\n  \"plinth\": " << script::script_version
      << ",\n  \"world\": " << script::to_json(recording.start().settings()) << ",\n  \"script\": [" << writer.ops
      << "\n  ]\n}\n";
  return writer.warnings;
}

}  // namespace plinth
