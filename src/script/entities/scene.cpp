// A script's entities: built from the file, then played.
#include <ranges>
#include <set>

#include "script/entities/advice.hpp"
#include "script/entities/report.hpp"
#include "script/entities/runs.hpp"
#include "script/entity_section.hpp"

namespace plinth::script {
namespace {

constexpr std::array<std::string_view, 2> scene_keys{"entities", ecs::Settings::info.name};
constexpr std::array scene_ops{InputOp::info.name, SetEntityOp::info.name, RemoveEntityOp::info.name};

ecs::Settings read_physics_settings(Value root) {
  ecs::Settings settings = default_physics;
  if (const std::optional<Value> value = root.find(ecs::Settings::info.name)) {
    FieldReader reader;
    reader.read_record(*value, settings);
    reader.raise();
    if (settings.layer_masks.size() > 32) value->find("layer_masks")->fail("must have at most 32 masks");
  }
  return settings;
}

/// Whether a `set-entity` op gives nothing but a transform and colliders.
bool only_shapes(Value op) {
  for (const Value member : op) {
    const std::string_view key = member.key();
    if (key != "op" && key != "entity" && key != ecs::Transform::info.name && !key.ends_with("-collider")) return false;
  }
  return true;
}

/// Puts a problem such as "parent.entity: must not..." at its component in `object`, if that is where it is from.
std::string placed_message(Value object, const ecs::Problem& problem) {
  const std::string_view text = problem.message;
  const std::size_t colon = text.find(": ");
  const std::size_t name_end = text.find_first_of(".:");
  const std::optional<Value> component = object.find(text.substr(0, name_end));
  if (!component) return object.message(text);
  const bool has_field = name_end < colon && component->is(Kind::object);
  return component->message(text.substr(colon + 2), has_field ? text.substr(name_end + 1, colon - name_end - 1) : "");
}

class EntityScene final : public EntitySection {
 public:
  EntityScene(Value root, World& world, Files& files)
      : root_(root),
        files_(files),
        physics_(registry_, world, read_physics_settings(root)),
        game_(physics_),
        reader_(root.find("entities"), registry_, files),
        runs_(root.find("script")) {
    const std::optional<Value> entities = root.find("entities");
    if (!entities) return;
    for (const Value declared : *entities) {
      Members members(declared);
      const std::vector<Edit> components = reader_.read_components(members, reader_.named(declared.key()));
      members.finish();
      reader_.raise();
      for (const Edit& edit : components) edit();
    }
    for (const Value declared : *entities) check_needs(declared, reader_.named(declared.key()));
  }

  void set_up() override {
    physics_.sync();
    for (const ecs::Problem& problem : physics_.problems()) {
      if (!problem.warning) throw Error(message_of(problem));
    }
    pass_on_problems();
    const std::optional<Value> entities = root_.find("entities");
    if (!entities) return;
    for (const Value declared : *entities) {
      const entt::entity entity = reader_.named(declared.key());
      // An op may be about to give it what it lacks.
      if (edited_.contains(entity)) continue;
      for (const ecs::Problem& problem : advice_for(physics_, entity)) pass_on(problem);
    }
  }

  StepReport step() override {
    const StepReport report = game_.step();
    tally_.count(game_, reader_);
    pass_on_problems();
    return report;
  }

  void check_op(Value op) override {
    Members members(op);
    const std::string_view name = members.take("op")->string();
    InputOp input;
    if (name == InputOp::info.name) {
      reader_.read_fields(members, input);
    } else {
      reader_.read_field(members, input.entity, std::get<0>(schema::fields_of<InputOp>).info);
      if (name == SetEntityOp::info.name) {
        reader_.read_components(members, entt::null);
        edited_.insert(input.entity);
      }
    }
    members.finish();
    // A value out of range is refused when the op's turn comes.
    static_cast<void>(reader_.take_refusal());
  }

  void run_op(Value op) override {
    if (done_ahead_ > 0) {
      --done_ahead_;
      return;
    }
    Members members(op);
    const std::string_view name = members.take("op")->string();
    if (name == InputOp::info.name && !scripted_input_) return;
    const entt::entity entity = entity_of(op);
    if (!registry_.valid(entity)) op.find("entity")->fail("has been removed");
    if (name == InputOp::info.name) {
      InputOp input;
      reader_.read_fields(members, input);
      reader_.raise();
      give_input(op, input);
    } else if (name == SetEntityOp::info.name) {
      set_components(op, members, entity);
    } else {
      remove_entities(runs_.from(op));
    }
  }

  [[nodiscard]] std::any save() const override { return Saved{game_.save(), tally_}; }

  void restore(const std::any& state) override {
    const auto& saved = std::any_cast<const Saved&>(state);
    game_.restore(saved.game);
    tally_ = saved.tally;
  }

  void append_state(std::string& line) const override { tally_.append_state(line, game_, reader_); }
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> summary() const override {
    return tally_.summary(game_, reader_);
  }
  [[nodiscard]] std::string name_of(BodyId id) const override {
    return std::string(reader_.name_of(physics_.entity(id)));
  }
  [[nodiscard]] entt::registry& registry() override { return registry_; }
  [[nodiscard]] gameplay::Gameplay& gameplay() override { return game_; }
  void set_scripted_input(bool enabled) override { scripted_input_ = enabled; }

 private:
  struct Saved {
    gameplay::Gameplay::Checkpoint game;
    Tally tally;
  };

  /// Components that would do nothing without another.
  void check_needs(Value declared, entt::entity entity) const {
    using namespace gameplay;
    if (registry_.all_of<ThirdPersonController>(entity) && !registry_.all_of<ecs::CharacterController>(entity)) {
      declared.find(ThirdPersonController::info.name)->fail("needs a character-controller beside it");
    }
    const auto* plate = registry_.try_get<MotorSwitch>(entity);
    if (plate != nullptr && !registry_.any_of<ecs::HingeJoint, ecs::SliderJoint>(plate->joint)) {
      declared.find(MotorSwitch::info.name)->find("joint")->fail("must name an entity with a hinge or slider joint");
    }
    if (const auto* reaction = registry_.try_get<RagdollReaction>(entity)) {
      const Value component = *declared.find(RagdollReaction::info.name);
      if (!registry_.all_of<Health>(entity)) component.fail("needs a health beside it");
      if (!registry_.all_of<ecs::RagdollRig>(reaction->rig == entt::null ? entity : reaction->rig)) {
        component.fail("needs a ragdoll-rig, beside it or on the entity that `rig` names");
      }
    }
    const auto* player = registry_.try_get<ClipPlayer>(entity);
    for (std::size_t i = 0; player != nullptr && i < player->clip->tracks.size(); ++i) {
      if (player->clip->tracks[i].node < player->nodes.size()) continue;
      throw Error(declared.find(ClipPlayer::info.name)
                      ->message("must be an index into the " + std::to_string(player->nodes.size()) + " nodes",
                                "clip.tracks[" + std::to_string(i) + "].node"));
    }
  }

  void give_input(Value op, const InputOp& input) {
    auto* controller = registry_.try_get<gameplay::ThirdPersonController>(input.entity);
    if (controller == nullptr) op.find("entity")->fail("has no third-person-controller");
    auto* player = registry_.try_get<gameplay::ClipPlayer>(input.entity);
    if (input.attack && player == nullptr) op.find("attack")->fail("needs a clip-player on the entity");
    auto* camera = registry_.try_get<gameplay::ThirdPersonCamera>(controller->camera);
    if ((input.yaw || input.pitch) && camera == nullptr) {
      op.find(input.yaw ? "yaw" : "pitch")->fail("needs the controller's camera to be a third-person-camera");
    }
    if (input.jump && controller->jump_speed == 0) {
      pass_on({input.entity, "third-person-controller: cannot jump without a jump_speed", true});
    }
    controller->stick_right = input.stick_right.value_or(controller->stick_right);
    controller->stick_forward = input.stick_forward.value_or(controller->stick_forward);
    controller->jump |= input.jump;
    if (input.attack) player->playing = true;
    if (input.yaw) camera->yaw = *input.yaw;
    if (input.pitch) camera->pitch = *input.pitch;
  }

  /// Together, or a body would be built again for each part that it loses. It stops before an op that will be refused.
  void remove_entities(std::span<const Value> ops) {
    std::size_t count = 0;
    for (; count < ops.size() && registry_.valid(entity_of(ops[count])); ++count)
      registry_.destroy(entity_of(ops[count]));
    physics_.sync();
    done_ahead_ = count - 1;
  }

  void set_components(Value op, Members& members, entt::entity entity) {
    std::vector<std::vector<Edit>> edits{reader_.read_components(members, entity)};
    reader_.raise();
    read_edits_of_parts(runs_.from(op), edits);
    for (;;) {
      const auto apply = [&] {
        for (const Edit& edit : edits | std::views::join) edit();
      };
      const auto undo = [&] {
        for (const Edit& edit : edits | std::views::reverse | std::views::join) edit();
      };
      const std::optional<ecs::Problem> problem = physics_.try_edit(apply, undo);
      if (!problem) break;
      if (edits.size() == 1) throw Error(placed_message(op, *problem));
      edits.resize(edits.size() / 2);
    }
    done_ahead_ = edits.size() - 1;
  }

  /// Ops in a row that reshape different parts of one body go together, so that it is built again only once.
  void read_edits_of_parts(std::span<const Value> ops, std::vector<std::vector<Edit>>& edits) {
    const BodyId body = physics_.body(entity_of(ops.front()));
    std::set<entt::entity> parts;
    for (const Value op : ops) {
      const entt::entity entity = entity_of(op);
      const bool is_part = body && physics_.body(entity) == body && physics_.entity(body) != entity;
      if (!is_part || !only_shapes(op) || !parts.insert(entity).second) return;
      if (parts.size() == 1) continue;
      // One that cannot be read is refused when its own turn comes.
      try {
        Members members(op);
        std::vector<Edit> components = reader_.read_components(members, entity);
        reader_.raise();
        edits.push_back(std::move(components));
      } catch (const Error&) {
        static_cast<void>(reader_.take_refusal());
        return;
      }
    }
  }

  [[nodiscard]] entt::entity entity_of(Value op) const { return reader_.named(*op.find("entity")); }

  [[nodiscard]] std::string message_of(const ecs::Problem& problem) const {
    const std::optional<Value> declared = reader_.declaration(problem.entity);
    return declared ? placed_message(*declared, problem) : problem.message;
  }

  void pass_on_problems() {
    for (const ecs::Problem& problem : physics_.problems()) pass_on(problem);
  }

  void pass_on(const ecs::Problem& problem) {
    if (warned_.emplace(problem.entity, problem.message).second) files_.warn(message_of(problem));
  }

  Value root_;
  Files& files_;
  entt::registry registry_;
  ecs::Physics physics_;
  gameplay::Gameplay game_;
  EntityReader reader_;
  OpRuns runs_;
  /// How many of the coming ops were run along with an earlier one.
  std::size_t done_ahead_ = 0;
  Tally tally_;
  std::set<std::pair<entt::entity, std::string>> warned_;
  /// Those that a `set-entity` op names.
  std::set<entt::entity> edited_;
  bool scripted_input_ = true;
};

}  // namespace

std::span<const std::string_view> entity_keys() { return scene_keys; }
std::span<const std::string_view> entity_ops() { return scene_ops; }

std::unique_ptr<EntitySection> read_entities(Value root, World& world, Files& files) {
  return std::make_unique<EntityScene>(root, world, files);
}

}  // namespace plinth::script
