// Finds where two recordings part.
#include <algorithm>

#include "plinth/trace.hpp"
#include "script/recorded.hpp"

namespace plinth {
namespace {

using FieldTexts = std::vector<std::pair<std::string_view, std::string>>;
using Sentence = std::optional<std::string>;

/// Long texts are shown from just before their first difference.
std::string in_a_and_b(const std::string& a, const std::string& b) {
  constexpr std::size_t longest = 200;
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  const std::size_t from = shared < longest / 2 ? 0 : shared - longest / 4;
  const auto excerpt = [&](const std::string& text) {
    if (text.size() <= longest) return text;
    return (from > 0 ? "..." : "") + text.substr(from, longest) + (text.size() > from + longest ? "..." : "");
  };
  return excerpt(a) + " in A and " + excerpt(b) + " in B";
}

Sentence differing_field(const std::string& owner, const FieldTexts& a, const FieldTexts& b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  if (in_a == a.end() || in_b == b.end()) return {};
  return owner + ": " + std::string(in_a->first) + " is " + in_a_and_b(in_a->second, in_b->second);
}

/// Parts can be shared many times over, so `budget` caps how many are written.
void append_shape(std::string& text, const Shape& shape, int& budget) {
  if (--budget < 0) return;
  text += script::shape_text({.geometry = shape.geometry, .scale = shape.scale});
  for (const std::shared_ptr<const Shape>& part : shape.parts) append_shape(text += " with ", *part, budget);
}

Sentence differing_shape(const std::string& owner, const Shape& a, const Shape& b) {
  if (a.key == b.key) return {};
  const auto text_of = [](const Shape& shape) {
    std::string text;
    int budget = 1000;
    append_shape(text, shape, budget);
    return text;
  };
  return owner + ": shape is " + in_a_and_b(text_of(a), text_of(b));
}

FieldTexts texts_of(const BodyInfo& info) {
  FieldTexts texts{{"kind", info.character ? "a character" : "a body"}};
  const auto add = [&](const FieldTexts& more) { texts.insert(texts.end(), more.begin(), more.end()); };
  add(script::field_texts(info.body));
  if (info.character) add(script::field_texts(*info.character));
  add({{"walk velocity", script::to_json(info.walk_velocity)},
       {"enabled", script::to_json(info.enabled)},
       {"awake", script::to_json(info.awake)}});
  return texts;
}

FieldTexts texts_of(const JointInfo& info) { return script::field_texts(info.joint); }

FieldTexts texts_of(const WorldSettings& settings) {
  FieldTexts texts = script::field_texts(
      SetWorld{settings.gravity, settings.velocity_iterations, settings.position_iterations, settings.substeps});
  texts.emplace_back("hz", script::to_json(settings.hz));
  return texts;
}

template <class IdType>
Sentence differing_item(const World& a, const World& b, std::vector<IdType> ids, const std::string& noun) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const IdType id : ids) {
    const std::string owner = noun + " " + std::to_string(id.value);
    const auto in_a = a.inspect(id);
    const auto in_b = b.inspect(id);
    if (!in_a || !in_b) return owner + " is only in " + (in_a ? "A" : "B");
    if constexpr (std::same_as<IdType, BodyId>) {
      if (Sentence shape = differing_shape(owner, *in_a->shape, *in_b->shape)) return shape;
    }
    if (Sentence field = differing_field(owner, texts_of(*in_a), texts_of(*in_b))) return field;
  }
  return {};
}

Sentence differing_state(const World& a, const World& b) {
  std::vector<BodyId> bodies;
  std::vector<JointId> joints;
  for (const World* world : {&a, &b}) {
    for (const BodyId id : world->body_ids()) bodies.push_back(id);
    for (const JointRow& row : world->joints()) joints.push_back(row.id());
  }
  Sentence found = differing_field("the world", texts_of(a.settings()), texts_of(b.settings()));
  if (!found) found = differing_item(a, b, bodies, "body");
  if (!found) found = differing_item(a, b, joints, "joint");
  if (!found && a.hash() != b.hash()) {
    found = "the hash is " + in_a_and_b(script::hash_text(a.hash()), script::hash_text(b.hash()));
  }
  return found;
}

/// All that leads up to one step.
struct RecordedFrame {
  std::vector<Command> commands;
  std::string restores;
  /// Absent at the end of the recording.
  std::optional<std::uint64_t> hash;

  /// The ids that shapes go by change no result, so they are left out. A different shape shows in its body.
  void add(Command command) {
    if (std::holds_alternative<AddShape>(command) || std::holds_alternative<RemoveShape>(command)) return;
    if (auto* added = std::get_if<AddBody>(&command)) added->shape = {};
    if (auto* edit = std::get_if<SetBody>(&command); edit != nullptr && edit->shape) edit->shape = ShapeId{};
    commands.push_back(std::move(command));
  }
};

RecordedFrame play_frame(Replay& replay) {
  RecordedFrame frame;
  while (const std::optional<ReplayEntry> entry = replay.next()) {
    if (entry->kind == ReplayEntry::Kind::commands) {
      for (Command& command : script::accepted_commands(entry->bytes, entry->refusals)) frame.add(std::move(command));
    } else if (entry->kind == ReplayEntry::Kind::restore) {
      frame.commands.clear();
      frame.restores = "step " + std::to_string(entry->step) + " (hash " + script::hash_text(entry->hash) + ")";
    } else if (entry->kind == ReplayEntry::Kind::step) {
      frame.hash = entry->hash;
      break;
    }
  }
  return frame;
}

bool same_bytes(const Command& a, const Command& b) {
  std::array<std::vector<std::byte>, 2> bytes;
  wire::write(bytes[0], a);
  wire::write(bytes[1], b);
  return bytes[0] == bytes[1];
}

Sentence differing_input(const RecordedFrame& a, const RecordedFrame& b) {
  if (a.restores != b.restores) {
    return "the state restored is " +
           in_a_and_b(a.restores.empty() ? "none" : a.restores, b.restores.empty() ? "none" : b.restores);
  }
  const auto [in_a, in_b] = std::ranges::mismatch(a.commands, b.commands, same_bytes);
  if (in_a == a.commands.end() && in_b == b.commands.end()) return {};
  const std::string place = "command " + std::to_string(in_a - a.commands.begin());
  if (in_a != a.commands.end() && in_b != b.commands.end() && in_a->index() == in_b->index()) {
    const FieldTexts fields = script::field_texts(*in_a);
    std::string op(std::visit([](const auto& record) { return record.info.name; }, *in_a));
    if (fields.front().first == "id") op += ", id " + fields.front().second;
    return differing_field(place + " (" + op + ")", fields, script::field_texts(*in_b));
  }
  const script::ShapeText elided = [](ShapeId) { return "..."; };
  return place + " is " +
         in_a_and_b(in_a == a.commands.end() ? "absent" : script::op_text(*in_a, elided),
                    in_b == b.commands.end() ? "absent" : script::op_text(*in_b, elided));
}

/// The commands agree and the recorded hashes do not: one of the machines that recorded computed something else.
std::string differing_machines(std::uint64_t a, std::uint64_t b, std::uint64_t here) {
  return "the commands are the same, but the recorded hash is " +
         in_a_and_b(script::hash_text(a), script::hash_text(b)) + "; replayed here, the step agrees with " +
         (here == a   ? "A"
          : here == b ? "B"
                      : "neither");
}

}  // namespace

std::optional<Difference> first_difference(const Recording& a, const Recording& b,
                                           const std::shared_ptr<Executor>& executor) {
  Replay first(a, executor);
  Replay second(b, executor);
  const std::uint64_t start = std::max(a.start().step_count(), b.start().step_count());
  try {
    first.seek(start);
    second.seek(start);
  } catch (const Error& error) {
    throw Error(std::string("the recordings share no step: ") + error.what());
  }

  // One recording may start after commands that the other has yet to play, so unequal starts get a step to meet.
  if (const Sentence at_start = differing_state(first.world(), second.world())) {
    first.step();
    second.step();
    if (differing_state(first.world(), second.world())) return Difference{start, {*at_start}};
  }

  for (;;) {
    const std::uint64_t step = first.world().step_count() + 1;
    const RecordedFrame in_a = play_frame(first);
    const RecordedFrame in_b = play_frame(second);
    if (in_a.hash.has_value() != in_b.hash.has_value()) {
      return Difference{step, {std::string(in_a.hash ? "B ends, and A" : "A ends, and B") + " goes on"}};
    }
    const Sentence input = differing_input(in_a, in_b);
    if (!input && in_a.hash == in_b.hash) {
      if (!in_a.hash) return {};
      continue;
    }
    Difference difference{in_a.hash && in_a.restores == in_b.restores ? first.world().step_count() : step};
    if (input) difference.details.push_back(*input);
    if (const Sentence state = differing_state(first.world(), second.world())) difference.details.push_back(*state);
    if (difference.details.empty()) {
      difference.details.push_back(differing_machines(*in_a.hash, *in_b.hash, first.world().hash()));
    }
    return difference;
  }
}

}  // namespace plinth
