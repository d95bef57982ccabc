// The bytes of a cooked level, which docs/formats.md describes. Its commands are read as those of any level are, so
// nothing in it is believed for having the right checksum.
#include "plinth/version.hpp"
#include "protocol/reader.hpp"
#include "world/levels/level_data.hpp"
#include "world/platform/float_mode.hpp"
#include "world/shapes/solids.hpp"

namespace plinth {
namespace detail {
namespace {

using ByteView = std::span<const std::byte>;

/// A length, then that many bytes.
void write_run(std::vector<std::byte>& out, ByteView bytes) {
  if (bytes.size() > UINT32_MAX) throw Error("a cooked level cannot hold over 4 GiB of shapes");
  wire::write(out, static_cast<std::uint32_t>(bytes.size()));
  out.insert(out.end(), bytes.begin(), bytes.end());
}

ByteView text_bytes(std::string_view text) { return std::as_bytes(std::span(text)); }

template <class T>
concept Mapping = requires { typename T::mapped_type; };

/// Calls `visit` with each member, in the order of the file.
template <class Names, class Visit>
void for_each_table(Names& names, Visit visit) {
  auto& [body_ids, joint_ids, body_names, layers, surfaces, body_nodes, wheel_nodes] = names;
  std::apply([&](auto&... table) { (visit(table), ...); },
             std::tie(body_ids, joint_ids, body_names, layers, surfaces, body_nodes, wheel_nodes));
}

template <class T>
void write_names(std::vector<std::byte>& out, const T& value) {
  if constexpr (wire::Plain<T>) {
    wire::write(out, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    write_run(out, text_bytes(value));
  } else if constexpr (schema::is_a<T, std::pair>) {
    write_names(out, value.first);
    write_names(out, value.second);
  } else {
    wire::write(out, static_cast<std::uint32_t>(value.size()));
    for (const auto& item : value) write_names(out, item);
  }
}

class CookedReader {
 public:
  CookedReader(ByteView bytes, std::string name) : name_(std::move(name)), in_(cooked_envelope.open(bytes, name_)) {}

  std::shared_ptr<const LevelData> run() {
    if (const ByteView id = take_run("simulation"); !std::ranges::equal(id, text_bytes(simulation_id))) {
      throw Error(name_ + ": was cooked under the simulation id " + printable_id(id) + ", and this is " +
                  std::string(simulation_id) + "; cook it again");
    }
    const ByteView commands = take_run("commands");
    std::vector<MeshTree> trees;
    for (std::uint32_t left = take_word("trees"); left > 0; --left) trees.push_back(take_run("trees"));
    LevelNames names;
    for_each_table(names, [&](auto& table) { take_names(table); });
    if (!in_.done()) throw Error(name_ + ": has bytes past its end");
    return prepare({.name = name_, .commands = commands, .names = std::move(names), .trees = trees});
  }

 private:
  void accept(const Verdict& problem, std::string_view field) const {
    if (problem) throw Error(name_ + ": " + std::string(field) + ": " + problem->reason);
  }

  std::uint32_t take_word(std::string_view field) {
    std::uint32_t word = 0;
    accept(in_.read(word), field);
    return word;
  }

  ByteView take_run(std::string_view field) {
    ByteView bytes;
    accept(in_.take(take_word(field), bytes), field);
    return bytes;
  }

  template <class T>
  void take_names(T& value) {
    if constexpr (wire::Plain<T>) {
      accept(in_.read(value), "names");
    } else if constexpr (std::is_same_v<T, std::string>) {
      const ByteView bytes = take_run("names");
      value.assign(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    } else if constexpr (Mapping<T>) {
      for (std::uint32_t left = take_word("names"); left > 0; --left) {
        std::pair<typename T::key_type, typename T::mapped_type> entry;
        take_names(entry.first);
        take_names(entry.second);
        value.insert(std::move(entry));
      }
    } else {
      for (std::uint32_t left = take_word("names"); left > 0; --left) take_names(value.emplace_back());
    }
  }

  std::string name_;
  WireReader in_;
};

}  // namespace

std::vector<std::byte> cook_level(const LevelData& level) {
  const StandardFloats floats;
  std::vector<std::byte> out(Envelope::header_size);
  write_run(out, text_bytes(simulation_id));
  {
    std::vector<std::byte> commands;
    std::uint32_t number = 0;
    for (const ShapeRef& shape : level.shapes.shapes()) {
      level.shapes.write_command(commands, ShapeId{++number}, *shape, 0);
    }
    for (const Command& command : level.commands) wire::write(commands, command);
    write_run(out, commands);
  }
  wire::write(out, level.shapes.size());
  for (const ShapeRef& shape : level.shapes.shapes()) write_run(out, cook_tree(*shape));
  for_each_table(level.names, [&](const auto& table) { write_names(out, table); });
  cooked_envelope.seal(out);
  return out;
}

}  // namespace detail

std::vector<std::byte> PreparedLevel::cook() const { return detail::cook_level(*data_); }

PreparedLevel PreparedLevel::from_cooked(std::span<const std::byte> bytes, std::string name) {
  return PreparedLevel(detail::CookedReader(bytes, std::move(name)).run());
}

std::vector<std::byte> PreparedShape::cook() const {
  detail::LevelData level;
  const ShapeId number{level.shapes.add(std::static_pointer_cast<const detail::BuiltShape>(shape_))};
  level.commands.emplace_back(AddBody{.id = BodyId{1}, .shape = number, .type = BodyType::static_});
  return detail::cook_level(level);
}

PreparedShape PreparedShape::from_cooked(std::span<const std::byte> bytes) {
  const PreparedLevel level = PreparedLevel::from_cooked(bytes, "cooked shape");
  if (level.body_ids().size() != 1) {
    throw Error("cooked shape: is a level of " + std::to_string(level.body_ids().size()) +
                " bodies, not one; load it as a level");
  }
  return level.shape_of(level.body_ids().front());
}

}  // namespace plinth
