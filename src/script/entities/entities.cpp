#include "script/entity_section.hpp"

namespace plinth::script {

std::span<const std::string_view> entity_keys() { return {}; }
std::span<const std::string_view> entity_ops() { return {}; }
std::unique_ptr<EntitySection> read_entities(Value /*root*/, World& /*world*/, Files& /*files*/) { return nullptr; }

}  // namespace plinth::script
