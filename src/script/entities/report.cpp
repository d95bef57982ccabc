#include "script/entities/report.hpp"

#include "script/json_text.hpp"

namespace plinth::script {
namespace {

/// The file's entities that have a component, in the order that they are declared.
template <class T>
std::vector<entt::entity> declared_with(const entt::registry& registry, const EntityReader& names) {
  std::vector<entt::entity> found;
  for (const entt::entity entity : registry.view<T>()) {
    if (names.declaration(entity)) found.push_back(entity);
  }
  std::ranges::sort(found);
  return found;
}

std::string label_of(const EntityReader& names, entt::entity entity) {
  return names.declaration(entity) ? std::string(names.name_of(entity)) : "something";
}

}  // namespace

void Tally::Log::add(std::uint64_t step, const std::string& text) {
  constexpr std::size_t shown = 8;
  if (++count <= shown) first.push_back("step " + std::to_string(step) + ": " + text);
}

void Tally::Log::append_rows(std::vector<std::pair<std::string, std::string>>& rows, std::string label) const {
  rows.emplace_back(std::move(label), std::to_string(count));
  for (const std::string& text : first) rows.emplace_back("", text);
  if (count > first.size()) rows.emplace_back("", "and " + std::to_string(count - first.size()) + " more");
}

void Tally::count(const gameplay::Gameplay& game, const EntityReader& names) {
  const std::uint64_t step = game.physics().world().step_count();
  for (const gameplay::Damage& blow : game.blows()) {
    blows_.add(step, label_of(names, blow.source) + " hit " + label_of(names, blow.target) + " for " +
                         detail::to_text(blow.amount));
  }
  for (const auto [sensor, visitor] : game.physics().events().sensor_enters) {
    entries_.add(step, label_of(names, visitor) + " entered " + label_of(names, sensor));
  }
}

void Tally::append_state(std::string& line, const gameplay::Gameplay& game, const EntityReader& names) const {
  const ecs::Physics& physics = game.physics();
  line += R"(, "entities": {)";
  for (const BodyRow& row : physics.world().bodies()) {
    const entt::entity entity = physics.entity(row.id());
    // An entity with both a solid body and a sensor goes by the first.
    const BodyId own = physics.body(entity);
    if (!names.declaration(entity) || (own != row.id() && physics.entity(own) == entity)) continue;
    append_member(line, names.name_of(entity), row.id());
  }
  line += R"(}, "blows": [)";
  for (const gameplay::Damage& blow : game.blows()) {
    line += line.ends_with('[') ? "{" : ", {";
    append_member(line, "source", names.name_of(blow.source));
    append_member(line, "target", names.name_of(blow.target));
    append_member(line, "amount", blow.amount);
    append_member(line, "point", blow.point);
    line += '}';
  }
  line += ']';
  append_member(line, "blows_so_far", blows_.count);
  line += R"(, "health": {)";
  for (const entt::entity entity : declared_with<gameplay::Health>(physics.registry(), names)) {
    append_member(line, names.name_of(entity), physics.registry().get<gameplay::Health>(entity).current);
  }
  line += '}';
}

std::vector<std::pair<std::string, std::string>> Tally::summary(const gameplay::Gameplay& game,
                                                                const EntityReader& names) const {
  const entt::registry& registry = game.physics().registry();
  std::vector<std::pair<std::string, std::string>> rows;
  rows.emplace_back("entities", std::to_string(declared_with<ecs::Name>(registry, names).size()));
  const std::vector<entt::entity> mortals = declared_with<gameplay::Health>(registry, names);
  if (!mortals.empty() || blows_.count != 0) blows_.append_rows(rows, "blows");
  constexpr std::size_t shown = 16;
  for (std::size_t i = 0; i < std::min(mortals.size(), shown); ++i) {
    const auto& health = registry.get<gameplay::Health>(mortals[i]);
    rows.emplace_back(i == 0 ? "health" : "", label_of(names, mortals[i]) + ": " + detail::to_text(health.current) +
                                                  " of " + detail::to_text(health.max));
  }
  if (mortals.size() > shown) rows.emplace_back("", "and " + std::to_string(mortals.size() - shown) + " more");
  if (entries_.count != 0) entries_.append_rows(rows, "sensed");
  return rows;
}

}  // namespace plinth::script
