// Characters' visors and the swords of melee attacks, which are drawn but are not bodies.
#pragma once

#include <map>

#include "scene/draw_list.hpp"
#include "scene/session.hpp"

namespace plinth::playground {

class CharacterGear {
 public:
  CharacterGear();

  /// `poses` has one for each of the world's rows.
  void update(const Session& session, std::span<const Pose> poses);
  [[nodiscard]] const Drawing& drawing() const { return drawing_; }

 private:
  void add_visors(const Session& session, std::span<const Pose> poses);
  void add_swords(const Session& session, std::span<const Pose> poses);

  std::shared_ptr<const Shape> visor_, blade_, hilt_;
  Drawing drawing_;
  /// The way that each character last walked, for those whose rows have no rotation.
  std::map<BodyId, Quat> headings_;
  /// Before and after the step that ended at `tick_`.
  std::vector<Weapon> weapons_before_, weapons_;
  std::optional<std::uint64_t> tick_;
};

}  // namespace plinth::playground
