#include "world/characters/characters.hpp"

#include "world/characters/weight.hpp"
#include "world/digest.hpp"
#include "world/platform/prefetch.hpp"
#include "world/snapshots/saved_state.hpp"
#include "world/threads/parallel.hpp"

namespace plinth::detail {

Characters::Characters(Bodies& bodies, Shapes& shapes, PairRules& rules, std::size_t lanes)
    : bodies_(bodies), shapes_(shapes), rules_(rules), rams_(bodies) {
  for (std::size_t i = 0; i < lanes; ++i) lanes_.push_back({Surroundings(bodies)});
}

Character* Characters::edit(BodyId id) {
  Character* character = roster_.edit(id);
  if (character != nullptr) rows_are_current_ = false;
  return character;
}

void Characters::insert(const Character& character) {
  rows_are_current_ = false;
  Character& placed = roster_.insert(character);
  placed.settings_digest = digest_record(placed.settings, scratch_);
  patches_.resize(roster_.all().size());
}

void Characters::before_change(Slot slot, BodyChange change) {
  const BodyRecord& record = bodies_.record(slot);
  if (leaves_world(change)) lose_ground(record.id());
  if (change != BodyChange::removed || !record.character) return;
  rows_are_current_ = false;
  roster_.erase(record.id());
}

void Characters::after_change(Slot slot, BodyChange change) {
  const BodyRecord& record = bodies_.record(slot);
  if (record.character && change != BodyChange::added) edit(record.id())->forget_ground();
}

void Characters::settle() {
  roster_.sort();
  patches_.resize(roster_.all().size());
}

void Characters::lose_ground(BodyId body) {
  if (!stood_on_) {
    stood_on_.emplace();
    for (const Character& character : roster_.all())
      stood_on_->set(character.state.ground_body.value % stood_on_->size());
  }
  if (!stood_on_->test(body.value % stood_on_->size())) return;
  for (Character& character : roster_.all()) {
    if (character.state.ground_body != body) continue;
    character.forget_ground();
    bodies_.touch(character.slot);
    rows_are_current_ = false;
  }
}

BodyRecord Characters::stand_in(const Character& character) {
  const AddCharacter& settings = character.settings;
  BodyRecord record{.settings = {.id = settings.id,
                                 .type = BodyType::kinematic,
                                 .layer = settings.layer,
                                 .mask = settings.mask,
                                 .report_contacts = settings.report_contacts,
                                 .report_stay = settings.report_stay},
                    .character = true};
  BuiltShape capsule;
  capsule.geometry = Capsule{character.state.radius, character.state.half_height};
  shapes_.intern(std::move(capsule), record.shape);
  return record;
}

void Characters::update_stand_in(const Character& character) {
  bodies_.wake_neighbours(character.slot);
  BodyRecord wanted = stand_in(character);
  BodyRecord record = bodies_.record(character.slot);
  record.settings = wanted.settings;
  record.shape = std::move(wanted.shape);
  bodies_.change(character.slot, std::move(record));
}

void Characters::change(Character& character, const AddCharacter& settings) {
  character.settings = settings;
  character.settings_digest = digest_record(settings, scratch_);
  if (!try_resize(character)) update_stand_in(character);
}

bool Characters::try_resize(Character& character) {
  CharacterState& state = character.state;
  const AddCharacter& settings = character.settings;
  if (state.radius == settings.radius && state.half_height == settings.half_height) return false;
  Character resized = character;
  const float growth = settings.radius + settings.half_height - state.radius - state.half_height;
  resized.state.radius = settings.radius;
  resized.state.half_height = settings.half_height;
  resized.state.position.y += growth;
  resized.state.foothold.y -= growth;
  if (bodies_.record(character.slot).enabled && (growth > 0 || settings.radius > state.radius)) {
    Surroundings& around = lanes_.front().surroundings;
    const Vec3 half = Vec3{1, 1, 1} * (settings.radius + skin) + Vec3{0, settings.half_height, 0};
    around.gather(resized, patches_of(character), {-half, half});
    const Bounds box = translated({-half, half}, resized.state.position);
    bodies_.broad_phase().for_each_near(box, {Tree::characters}, [&](Slot near) {
      const BodyRecord& other = bodies_.record(near);
      if (!overlap(box, bodies_[near].bounds)) return;
      if (other.id() == character.id() || !other.filter().meets({settings.layer, settings.mask})) return;
      around.add(*find(other.id()), find(other.id())->state.position);
    });
    if (!around.has_room(settings.radius - state.radius)) return false;
  }
  character = resized;
  update_stand_in(character);
  bodies_.teleport(character.slot, {state.position});
  rows_are_current_ = false;
  return true;
}

bool Characters::before_step(const WorldSettings& world) {
  stood_on_.reset();
  rules_.forget_riders();
  active_.clear();
  grounds_.clear();
  bool resized = false;
  float thinnest = FLT_MAX;
  for (Character& character : roster_.all()) {
    if (!bodies_[character.slot].in_world) continue;
    resized |= try_resize(character);
    if (character.state.ground() == Ground::none) {
      // Before the solver, so that a platform carries it from its first step.
      Walker(character, patches_of(character), lanes_.front().surroundings, world).find_ground();
    }
    active_.push_back(&character);
    grounds_.push_back(note_ground(character));
    thinnest = std::min(thinnest, character.state.radius);
  }
  if (!active_.empty()) rams_.before_solver(1 / world.hz, thinnest);
  return resized;
}

Characters::GroundBefore Characters::note_ground(const Character& character) {
  const Slot slot = character.state.grounded() ? bodies_.find(character.state.ground_body) : no_slot;
  if (slot == no_slot) return {};
  const Body& ground = bodies_[slot];
  const bool loose = is_loose(bodies_.record(slot), character);
  // The capsule pins a loose prop down. Anything heavier feels only the character's weight.
  if (ground.is_dynamic() && !loose) rules_.add_rider(character.slot, slot);
  return {slot, ground.mass_pose(), loose};
}

Plan Characters::plan(const Character& character, const GroundBefore& before, const WorldSettings& world) const {
  const CharacterState& state = character.state;
  const float seconds = 1 / world.hz;
  Plan plan;
  if (before.slot != no_slot) {
    const Body& ground = bodies_[before.slot];
    const Pose now = ground.mass_pose();
    plan.loose_ground = before.loose;
    // Following the ground's change of pose, not its velocity, leaves nothing to drift.
    plan.carry = now.position - before.pose.position;
    if (now.rotation != before.pose.rotation) {
      const Vec3 arm = state.position - Vec3{0, state.half_height + state.radius, 0} - before.pose.position;
      const Vec3 swing = rotate(normalized(now.rotation * inverse(before.pose.rotation)), arm) - arm;
      if (!plan.loose_ground) plan.carry += swing;
    }
    if (ground.traits.has(BodyTraits::custom_surface)) {
      plan.carry += rotate(now.rotation, bodies_.record(before.slot).settings.surface_velocity) * seconds;
    }
    if (plan.loose_ground) {
      const Vec3 slip = flat(plan.carry - state.carried * seconds);
      // While it walks, what it kicks along adds nothing to its pace.
      const float most = flat(state.walk) == Vec3{} || length(flat(plan.carry)) < length(flat(state.carried)) * seconds
                             ? grip * seconds * seconds
                             : 0;
      plan.carry -= normalized(slip) * std::max(0.0F, length(slip) - most);
    }
  }
  plan.place = state.position + plan.carry;
  if (!state.grounded()) plan.glide = flat(state.flight) * seconds;
  const Vec3 own = (state.walk + state.flight) * seconds;
  const float wander = length(plan.carry) + length(own) + 0.05F;
  plan.reach = state.radius + wander;
  plan.height = state.radius + state.half_height + wander +
                std::max(character.settings.step_height, character.settings.snap_down);
  return plan;
}

void Characters::step(const WorldSettings& world, Executor& executor, OpenPairs& pairs, Pushes& pushes) {
  if (active_.empty()) return;
  rows_are_current_ = false;
  plans_.clear();
  for (std::size_t i = 0; i < active_.size(); ++i) plans_.push_back(plan(*active_[i], grounds_[i], world));
  rams_.after_solver(active_, plans_);
  pushes_.resize(active_.size());
  crowd_.arrange(active_, plans_);

  const auto move = [&](std::uint32_t index, std::size_t lane_index) {
    Lane& lane = lanes_[lane_index];
    Character& character = *active_[index];
    const Filter filter{character.settings.layer, character.settings.mask};
    lane.neighbours.clear();
    for (const std::uint32_t other : crowd_.neighbours(index)) {
      const AddCharacter& settings = active_[other]->settings;
      if (filter.meets({settings.layer, settings.mask}))
        lane.neighbours.push_back({active_[other], plans_[other].place, plans_[other].glide});
    }
    const CharacterState before = character.state;
    Walker walker(character, patches_of(character), lane.surroundings, world);
    walker.step(plans_[index], lane.neighbours, pairs, pairs.sightings(lane_index), lane.woken);
    pushes_[index] = walker.pushes();
    if (!(length(character.state.position) + length(character.state.flight + character.state.foothold) < farthest)) {
      character.state = before;
      character.forget_ground();
      pushes_[index] = {};
    }
    plans_[index].place = character.state.position;
    plans_[index].glide = {};
  };
  for (Lane& lane : lanes_) {
    lane.neighbours.reserve(32);
    lane.woken.reserve(2 * active_.size());
    lane.surroundings.reserve();
  }
  for (std::size_t turn = 0; turn < crowd_.turn_count(); ++turn) {
    const std::span<const std::uint32_t> movers = crowd_.turn(turn);
    const std::size_t grain = std::clamp<std::size_t>(movers.size() / (16 * lanes_.size()), 8, 64);
    parallel_runs(executor, lanes_.size(), movers.size(), grain,
                  [&](std::size_t begin, std::size_t end, std::size_t lane) {
                    for (std::size_t i = begin; i < end; ++i) {
                      // A large crowd does not stay in the cache from one step to the next.
                      if (i + 2 < end) prefetch(*active_[movers[i + 2]]);
                      if (i + 2 < end) prefetch(patches_of(*active_[movers[i + 2]]));
                      if (i + 1 < end) prefetch(patches_of(*active_[movers[i + 1]]).front().kept());
                      move(movers[i], lane);
                    }
                  });
  }
  act_on_world(world, pushes);
}

void Characters::act_on_world(const WorldSettings& world, Pushes& pushes) {
  for (Lane& lane : lanes_) {
    for (const Slot slot : lane.woken) bodies_.wake(slot);
    lane.woken.clear();
  }
  pushes.reserve(active_.size());
  for (std::size_t i = 0; i < active_.size(); ++i) {
    Character& character = *active_[i];
    const CharacterState& state = character.state;
    pushes.add(character, pushes_[i]);
    if (state.grounded()) {
      const bool same = grounds_[i].slot != no_slot && bodies_[grounds_[i].slot].traits.id == state.ground_body;
      weigh_on(character, same ? grounds_[i].slot : bodies_.find(state.ground_body), !same, bodies_, world);
    }
    // The stand-in moves with the ground only: its own walking reaches props through `push_force` alone.
    Body& capsule = bodies_.edit(character.slot);
    capsule.set_velocity(state.carried, std::nullopt);
    if (capsule.center == state.position) continue;
    capsule.center = state.position;
    capsule.update_bounds();
    bodies_.refit(character.slot, state.velocity / world.hz);
  }
}

std::span<const CharacterRow> Characters::rows() {
  if (!std::exchange(rows_are_current_, true)) {
    rows_.clear();
    for (const Character& character : roster_.all()) {
      if (bodies_.record(character.slot).enabled) rows_.push_back(character.character_row());
    }
  }
  return rows_;
}

std::uint64_t Characters::digest() {
  std::uint64_t sum = 0;
  for (const Character& character : roster_.all())
    sum += digest_record(character.state, scratch_, character.settings_digest);
  return sum;
}

void Characters::save(SavedState& state) { state.characters = std::as_const(roster_).all(); }

void Characters::restore(const SavedState& state) {
  const Saved& saved = state.characters;
  roster_.assign(saved);
  patches_.resize(saved.size());
  stood_on_.reset();
  rows_are_current_ = false;
  for (const Character& character : roster_.all()) bodies_.touched().insert(character.slot);
}

}  // namespace plinth::detail
