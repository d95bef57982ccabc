#include "protocol/reader.hpp"

namespace plinth {
namespace detail {
namespace {

template <class T>
Verdict read_as(std::span<const std::byte> fields, Command& command) {
  return WireReader(fields).read_fields(command.emplace<T>());
}

struct Opcode {
  std::string_view name{};
  Verdict (*read)(std::span<const std::byte>, Command&) = nullptr;
};

constexpr auto opcodes = []<class... Types>(std::type_identity<std::variant<Types...>>) {
  std::array<Opcode, sizeof...(Types) + 1> table{};
  ((table.at(Types::info.code) = {Types::info.name, read_as<Types>}), ...);
  return table;
}(std::type_identity<Command>{});

}  // namespace

Verdict WireReader::cut(std::uint64_t wanted) const {
  return Problem{"", "is cut short: it needs " + std::to_string(wanted) + " bytes and " + std::to_string(rest_.size()) +
                         " are left"};
}

Verdict WireReader::unknown_fields() const {
  return Problem{"", "has " + std::to_string(rest_.size()) + " bytes of fields that this version does not know"};
}

Verdict read_command(WireReader& reader, Command& command, std::string_view& op) {
  std::uint32_t opcode = 0;
  std::uint32_t length = 0;
  std::span<const std::byte> fields;
  Verdict problem = reader.read(opcode);
  const bool known = opcode != 0 && opcode < opcodes.size();
  op = known ? opcodes[opcode].name : "";
  if (!problem) problem = reader.read(length);
  if (!problem) problem = reader.take(length, fields);
  if (problem) {
    reader = WireReader({});
    return problem;
  }
  if (!known) return Problem{"", "has the unknown opcode " + std::to_string(opcode)};
  return opcodes[opcode].read(fields, command);
}

Verdict validate_command(Command& command) {
  return std::visit([](auto& record) { return validate(record); }, command);
}

}  // namespace detail

std::string Refusal::message() const {
  std::string text = "commands[" + std::to_string(index) + "]";
  if (!op.empty()) text += " (" + std::string(op) + ")";
  if (!field.empty()) text += "." + field;
  return text + ": " + reason;
}

std::vector<Command> decode(std::span<const std::byte> bytes) {
  std::vector<Command> commands;
  for (detail::WireReader reader(bytes); !reader.done();) {
    const auto index = static_cast<std::uint32_t>(commands.size());
    std::string_view op;
    if (detail::Verdict problem = read_command(reader, commands.emplace_back(), op)) {
      throw Error(Refusal{index, op, problem->field, problem->reason}.message());
    }
  }
  return commands;
}

}  // namespace plinth
