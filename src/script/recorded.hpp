// The commands in a recorded batch, as a script would write them.
#pragma once

#include "plinth/recording.hpp"
#include "script/json_text.hpp"

namespace plinth::script {

/// Those that were applied. A refused command changed nothing.
[[nodiscard]] std::vector<Command> accepted_commands(std::span<const std::byte> batch,
                                                     std::span<const Refusal> refusals);
/// An inline shape.
[[nodiscard]] std::string shape_text(const AddShape& shape, const ShapeText& shapes = {});
/// One op.
[[nodiscard]] std::string op_text(const Command& command, const ShapeText& shapes = {});
/// The name and text of every field.
[[nodiscard]] std::vector<std::pair<std::string_view, std::string>> field_texts(const Command& command);

}  // namespace plinth::script
