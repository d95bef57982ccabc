// What is drawn though it is no body: characters' visors, and the swords of melee attacks.
#pragma once

#include <map>

#include "scene/draw_list.hpp"
#include "scene/session.hpp"

namespace plinth::playground {

class Ornaments {
 public:
  Ornaments();

  /// `poses` has one for each of the world's rows.
  void update(const Session& session, std::span<const Pose> poses);
  [[nodiscard]] const Drawing& drawing() const { return drawing_; }

 private:
  void add_visors(const Session& session, std::span<const Pose> poses);
  void add_swords(const Session& session, std::span<const Pose> poses);
  void add(const std::shared_ptr<const Shape>& shape, const Pose& pose, Color color);

  std::shared_ptr<const Shape> visor_, blade_, hilt_;
  Drawing drawing_;
  /// Of characters that nothing turns: the way that each last walked.
  std::map<BodyId, Quat> headings_;
  /// Before and after the step that ended at `tick_`.
  std::vector<Weapon> weapons_before_, weapons_;
  std::optional<std::uint64_t> tick_;
};

}  // namespace plinth::playground
