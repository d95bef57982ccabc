#include "script/recorded.hpp"

#include "protocol/reader.hpp"

namespace plinth::script {

std::vector<Command> accepted_commands(std::span<const std::byte> batch, std::span<const Refusal> refusals) {
  std::vector<Command> commands;
  auto refusal = refusals.begin();
  detail::WireReader reader(batch);
  for (std::uint32_t index = 0; !reader.done(); ++index) {
    Command command;
    std::string_view op;
    const bool unreadable = static_cast<bool>(detail::read_command(reader, command, op));
    while (refusal != refusals.end() && refusal->index < index) ++refusal;
    if (!unreadable && (refusal == refusals.end() || refusal->index != index)) commands.push_back(std::move(command));
  }
  return commands;
}

std::string shape_text(const AddShape& shape, const ShapeText& shapes) {
  std::string text;
  append_json(text, shape.geometry, shapes);
  if (shape.scale == AddShape{}.scale) return text;
  text.pop_back();
  append_member(text, "scale", shape.scale);
  return text + '}';
}

std::string op_text(const Command& command, const ShapeText& shapes) {
  std::string text = "{";
  std::visit(
      [&]<class T>(const T& record) {
        append_member(text, "op", T::info.name);
        if constexpr (std::same_as<T, AddShape>) {
          append_member(text, "id", record.id, shapes);
          append_key(text, "shape");
          text += shape_text(record, shapes);
        } else {
          append_members(text, record, shapes);
        }
      },
      command);
  return text + '}';
}

std::vector<std::pair<std::string_view, std::string>> field_texts(const Command& command) {
  std::vector<std::pair<std::string_view, std::string>> texts;
  const auto add = [&](const schema::FieldInfo& info, const auto& value) {
    texts.emplace_back(info.name, to_json(value));
  };
  std::visit([&](const auto& record) { schema::for_each_field(record, add); }, command);
  return texts;
}

}  // namespace plinth::script
