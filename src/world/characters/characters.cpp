#include "world/characters/characters.hpp"

#include "world/characters/weight.hpp"
#include "world/digest.hpp"
#include "world/platform/processor.hpp"
#include "world/platform/sort.hpp"
#include "world/snapshots/saved_state.hpp"
#include "world/threads/parallel.hpp"

namespace plinth::detail {

namespace {

/// A step that has taken a character past the range of positions, or to no number at all, is undone.
bool undo_if_out_of_range(Character& character, const CharacterMotion& before) {
  if (length(character.state.position) + length(character.state.air_velocity + character.state.foothold) < farthest)
    return false;
  character.state = before;
  character.forget_ground();
  return true;
}

}  // namespace

Characters::Characters(Bodies& bodies, Shapes& shapes, PairRules& rules, std::size_t threads)
    : bodies_(bodies), shapes_(shapes), rules_(rules), fast_kinematics_(bodies, rules), impacts_(bodies, rules) {
  for (std::size_t i = 0; i < threads; ++i) threads_.push_back({Surroundings(bodies, rules)});
}

bool Characters::collide(const Character& one, const Character& other) const {
  return Filter{one.settings.layer, one.settings.mask}.meets({other.settings.layer, other.settings.mask}) &&
         !rules_.ignores(one.slot, other.slot);
}

template <class Visit>
void Characters::for_each_blocker(const Character& character, const Bounds& box, Visit visit) const {
  bodies_.broad_phase().for_each_near(box, {Tree::characters}, [&](Slot near) {
    if (near == character.slot || !overlap(box, bodies_[near].bounds)) return;
    const Character& other = *find(bodies_[near].traits.id);
    if (collide(character, other)) visit(other);
  });
}

Character* Characters::edit(BodyId id) {
  Character* character = table_.edit(id);
  if (character != nullptr) rows_are_current_ = false;
  return character;
}

void Characters::insert(const Character& character) {
  rows_are_current_ = false;
  Character& placed = table_.insert(character);
  placed.settings_digest = digest_record(placed.settings, scratch_);
  patches_.resize(table_.all().size());
}

void Characters::before_change(Slot slot, BodyChange change) {
  const BodyRecord& record = bodies_.record(slot);
  if (leaves_world(change)) lose_ground(record.id());
  if (change != BodyChange::removed || !record.character) return;
  rows_are_current_ = false;
  table_.erase(record.id());
}

void Characters::after_change(Slot slot, BodyChange change) {
  const BodyRecord& record = bodies_.record(slot);
  if (record.character && change != BodyChange::added) edit(record.id())->forget_ground();
}

void Characters::settle() {
  footings_are_current_ = false;
  table_.sort();
  patches_.resize(table_.all().size());
}

void Characters::lose_ground(BodyId body) {
  if (!stood_on_) {
    stood_on_.emplace();
    for (const Character& character : table_.all())
      stood_on_->set(character.state.ground_body.value % stood_on_->size());
  }
  if (!stood_on_->test(body.value % stood_on_->size())) return;
  for (Character& character : table_.all()) {
    if (character.state.ground_body != body) continue;
    character.forget_ground();
    bodies_.touch(character.slot);
    rows_are_current_ = false;
  }
}

BodyRecord Characters::proxy_record(const Character& character) {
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

void Characters::update_proxy(const Character& character) {
  BodyRecord wanted = proxy_record(character);
  BodyRecord record = bodies_.record(character.slot);
  record.settings = wanted.settings;
  record.shape = std::move(wanted.shape);
  bodies_.change(character.slot, std::move(record));
}

void Characters::place_proxy(const Character& character) {
  bodies_.edit(character.slot).set_velocity(character.state.ground_velocity + character.state.knockback, std::nullopt);
  bodies_.teleport(character.slot, {character.state.position});
  if (stood_on_) stood_on_->set(character.state.ground_body.value % stood_on_->size());
}

void Characters::change(Character& character, const AddCharacter& settings) {
  character.settings = settings;
  character.settings_digest = digest_record(settings, scratch_);
  if (try_resize(character, true)) return;
  bodies_.wake_neighbours(character.slot);
  update_proxy(character);
}

void Characters::set_motion(Character& character, const AddCharacter& settings, const CharacterMotion& motion) {
  const bool resizes = motion.radius != character.state.radius || motion.half_height != character.state.half_height;
  const bool moves = resizes || motion.position != character.state.position;
  if (moves) bodies_.wake_neighbours(character.slot);
  character.settings = settings;
  character.settings_digest = digest_record(settings, scratch_);
  character.state = motion;
  if (resizes) update_proxy(character);
  place_proxy(character);
  if (moves) bodies_.wake_neighbours(character.slot);
}

bool Characters::try_resize(Character& character, bool wakes) {
  CharacterMotion& state = character.state;
  const AddCharacter& settings = character.settings;
  if (state.radius == settings.radius && state.half_height == settings.half_height) return false;
  Character resized = character;
  const float growth = settings.radius + settings.half_height - state.radius - state.half_height;
  resized.state.radius = settings.radius;
  resized.state.half_height = settings.half_height;
  resized.state.position.y += growth;
  resized.state.foothold.y -= growth;
  if (bodies_.record(character.slot).enabled && (growth > 0 || settings.radius > state.radius)) {
    Surroundings& around = threads_.front().surroundings;
    const Vec3 half = Vec3{1, 1, 1} * (settings.radius + skin) + Vec3{0, settings.half_height, 0};
    around.gather(resized, patches_of(character), {-half, half}, {.before_growing = &state});
    for_each_blocker(character, translated({-half, half}, resized.state.position),
                     [&](const Character& other) { around.add(other, other.state.position); });
    if (!around.has_room(settings.radius - state.radius)) return false;
  }
  character = resized;
  if (wakes) bodies_.wake_neighbours(character.slot);
  update_proxy(character);
  bodies_.teleport(character.slot, {state.position});
  rows_are_current_ = false;
  return true;
}

bool Characters::prepare(Character& character, const WorldSettings& world, bool wakes) {
  const bool resized = try_resize(character, wakes);
  if (character.state.ground() == Ground::none) {
    // Its ground is found before the solver moves that ground, so that a platform carries it from its first step.
    Walker(character, patches_of(character), threads_.front().surroundings, world).find_ground();
  }
  return resized;
}

bool Characters::before_step(const WorldSettings& world) {
  stood_on_.reset();
  footings_are_current_ = false;
  rules_.clear_supported_characters();
  active_.clear();
  grounds_.clear();
  impacts_.clear();
  bool resized = false;
  float thinnest = FLT_MAX;
  for (Character& character : table_.all()) {
    if (!bodies_[character.slot].in_world) continue;
    resized |= prepare(character, world, true);
    if (character.settings.yields) impacts_.add(character, active_.size(), patches_of(character), world);
    active_.push_back(&character);
    const GroundBefore& ground = grounds_.emplace_back(ground_of(character));
    // The proxy pins a light prop down. Anything heavier feels only the character's weight.
    if (ground.slot != no_slot && bodies_[ground.slot].is_dynamic() && !ground.light)
      rules_.add_supported_character(character.slot, ground.slot);
    thinnest = std::min(thinnest, character.state.radius);
  }
  if (!active_.empty()) fast_kinematics_.before_solver(1 / world.hz, thinnest);
  return resized;
}

Characters::GroundBefore Characters::ground_of(const Character& character) const {
  const Slot slot = character.state.grounded() ? bodies_.find(character.state.ground_body) : no_slot;
  if (slot == no_slot || rules_.ignores(character.slot, slot)) return {};
  return {slot, bodies_[slot].mass_pose(), is_light_ground(bodies_.record(slot), character)};
}

StepPlan Characters::plan(const Character& character, const GroundBefore& before, const WorldSettings& world) const {
  const CharacterMotion& state = character.state;
  const float seconds = 1 / world.hz;
  StepPlan plan;
  if (before.slot != no_slot) {
    const Body& ground = bodies_[before.slot];
    const Pose now = ground.mass_pose();
    plan.light_ground = before.light;
    // Following the ground's change of pose, not its velocity, leaves nothing to drift.
    plan.ground_travel = now.position - before.pose.position;
    if (now.rotation != before.pose.rotation) {
      const Vec3 arm = state.position - Vec3{0, state.half_height + state.radius, 0} - before.pose.position;
      const Vec3 turn_travel = rotate(normalized(now.rotation * inverse(before.pose.rotation)), arm) - arm;
      if (!plan.light_ground) plan.ground_travel += turn_travel;
    }
    if (ground.traits.has(BodyTraits::custom_surface)) {
      plan.ground_travel += rotate(now.rotation, bodies_.record(before.slot).settings.surface_velocity) * seconds;
    }
    if (plan.light_ground) {
      const Vec3 slip = flat(plan.ground_travel - state.ground_velocity * seconds);
      // Its feet follow a light prop only as far as their grip allows. While it walks, one that speeds up under it
      // is being kicked along, and adds nothing.
      const float most =
          flat(state.walk) == Vec3{} || length(flat(plan.ground_travel)) < length(flat(state.ground_velocity)) * seconds
              ? foot_grip * seconds * seconds
              : 0;
      plan.ground_travel -= normalized(slip) * std::max(0.0F, length(slip) - most);
    }
  }
  plan.place = state.position + plan.ground_travel;
  if (!state.grounded()) plan.air_travel = flat(state.air_velocity) * seconds;
  const Vec3 own = (state.walk + state.air_velocity) * seconds;
  // m, for the skin and for stepping out of an overlap.
  constexpr float reach_margin = 0.05F;
  float most_travel = length(plan.ground_travel) + length(own) + reach_margin;
  if (state.knockback != Vec3{}) {
    plan.knockback_travel = state.knockback * seconds;
    most_travel += length(plan.knockback_travel);
  }
  plan.reach = state.radius + most_travel;
  plan.height = state.radius + state.half_height + most_travel +
                std::max(character.settings.step_height, character.settings.snap_down);
  return plan;
}

bool Characters::step_alone(Character& character, const WorldSettings& world) {
  const bool resized = prepare(character, world, false);
  StepPlan own = plan(character, ground_of(character), world);
  own.bodies_moved = false;

  ThreadScratch& scratch = threads_.front();
  scratch.neighbours.clear();
  const Vec3 half{own.reach, own.height, own.reach};
  for_each_blocker(character, translated({-half, half}, own.place),
                   [&](const Character& other) { scratch.neighbours.push_back({&other, other.state.position, {}}); });
  compact_sort(scratch.neighbours, [](const Walker::Neighbour& other) { return other.character->id(); });

  const CharacterMotion before = character.state;
  Walker(character, patches_of(character), scratch.surroundings, world).step(own, scratch.neighbours);
  undo_if_out_of_range(character, before);
  // It takes its ground's velocity, as in `apply_weight`. Dynamic ground is left out, since only this character may
  // move.
  if (character.state.grounded() && !bodies_[bodies_.find(character.state.ground_body)].is_dynamic()) {
    character.state.free_velocity = character.state.ground_velocity;
  }
  place_proxy(character);
  return resized;
}

void Characters::step(const WorldSettings& world, Executor& executor, OpenPairs& pairs, Pushes& pushes) {
  if (active_.empty()) return;
  rows_are_current_ = false;
  plans_.clear();
  for (std::size_t i = 0; i < active_.size(); ++i) plans_.push_back(plan(*active_[i], grounds_[i], world));
  impacts_.finish(plans_);
  fast_kinematics_.after_solver(active_, plans_);
  pushes_.resize(active_.size());
  crowd_.arrange(active_, plans_);

  const auto move = [&](std::uint32_t index, std::size_t thread) {
    ThreadScratch& scratch = threads_[thread];
    Character& character = *active_[index];
    scratch.neighbours.clear();
    for (const std::uint32_t other : crowd_.neighbours(index)) {
      if (collide(character, *active_[other]))
        scratch.neighbours.push_back({active_[other], plans_[other].place, plans_[other].air_travel});
    }
    const CharacterMotion before = character.state;
    Walker walker(character, patches_of(character), scratch.surroundings, world);
    walker.step(plans_[index], scratch.neighbours);
    walker.sample_contacts(pairs, pairs.detected_pairs(thread).samples);
    walker.list_disturbed(scratch.woken);
    pushes_[index] = walker.pushes();
    if (undo_if_out_of_range(character, before)) pushes_[index] = {};
    plans_[index].place = character.state.position;
    plans_[index].air_travel = {};
  };
  for (ThreadScratch& scratch : threads_) {
    scratch.neighbours.reserve(32);
    scratch.woken.reserve(2 * active_.size());
    scratch.surroundings.reserve();
  }
  for (std::size_t batch = 0; batch < crowd_.batch_count(); ++batch) {
    const std::span<const std::uint32_t> movers = crowd_.batch(batch);
    // About 16 runs for each thread even out the load, and 8 characters in a run repay handing it out.
    const std::size_t grain = std::clamp<std::size_t>(movers.size() / (16 * threads_.size()), 8, 64);
    parallel_runs(executor, threads_.size(), movers.size(), grain,
                  [&](std::size_t begin, std::size_t end, std::size_t thread) {
                    for (std::size_t i = begin; i < end; ++i) {
                      // A large crowd does not stay in the cache from one step to the next.
                      if (i + 2 < end) prefetch(*active_[movers[i + 2]]);
                      if (i + 2 < end) prefetch(patches_of(*active_[movers[i + 2]]));
                      if (i + 1 < end) prefetch(patches_of(*active_[movers[i + 1]]).front().kept());
                      move(movers[i], thread);
                    }
                  });
  }
  act_on_world(world, pushes);
}

void Characters::act_on_world(const WorldSettings& world, Pushes& pushes) {
  for (ThreadScratch& scratch : threads_) {
    for (const Slot slot : scratch.woken) bodies_.wake(slot);
    scratch.woken.clear();
  }
  pushes.reserve(active_.size());
  for (std::size_t i = 0; i < active_.size(); ++i) {
    Character& character = *active_[i];
    const CharacterMotion& state = character.state;
    pushes.add(character, pushes_[i]);
    if (state.grounded()) {
      const bool same = grounds_[i].slot != no_slot && bodies_[grounds_[i].slot].traits.id == state.ground_body;
      apply_weight(character, same ? grounds_[i].slot : bodies_.find(state.ground_body), !same, bodies_, world);
    }
    // The proxy has no walking velocity: a walk reaches props through `push_force` alone.
    Body& capsule = bodies_.edit(character.slot);
    capsule.set_velocity(state.ground_velocity + state.knockback, std::nullopt);
    if (capsule.center == state.position) continue;
    capsule.center = state.position;
    capsule.update_bounds();
    bodies_.refit(character.slot, state.velocity / world.hz);
  }
}

std::span<const CharacterRow> Characters::rows() {
  if (!std::exchange(rows_are_current_, true)) {
    rows_.clear();
    for (const Character& character : table_.all()) {
      if (bodies_.record(character.slot).enabled) rows_.push_back(character.character_row());
    }
  }
  return rows_;
}

std::uint64_t Characters::digest() {
  std::uint64_t sum = 0;
  for (const Character& character : table_.all())
    sum += digest_record(character.state, scratch_, character.settings_digest);
  return sum;
}

void Characters::save(SavedState& state) { state.characters = std::as_const(table_).all(); }

void Characters::restore(const SavedState& state) {
  const Saved& saved = state.characters;
  table_.assign(saved);
  patches_.resize(saved.size());
  stood_on_.reset();
  rows_are_current_ = false;
  for (const Character& character : table_.all()) bodies_.touched().insert(character.slot);
}

}  // namespace plinth::detail
