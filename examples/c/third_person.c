/* A player runs up to a dummy and cuts it down, with a camera behind. 100 units are a metre. */
#include <plinth/c/components.h>
#include <stdio.h>
#include <stdlib.h>

static void check(plinth_status status) {
  if (status == PLINTH_OK) return;
  fprintf(stderr, "%s: %s\n", plinth_status_name(status), plinth_last_error());
  exit(EXIT_FAILURE);
}

static plinth_entity spawn_at(plinth_physics* physics, plinth_vec3 position) {
  plinth_entity entity = 0;
  check(plinth_physics_spawn(physics, &entity));
  plinth_transform transform = plinth_default_transform();
  transform.position = position;
  check(plinth_physics_set_transform(physics, entity, &transform));
  return entity;
}

static plinth_entity spawn_block(plinth_physics* physics, plinth_vec3 position, plinth_vec3 half_extents) {
  const plinth_entity block = spawn_at(physics, position);
  plinth_rigid_body body = plinth_default_rigid_body();
  body.type = PLINTH_BODY_TYPE_STATIC;
  check(plinth_physics_set_rigid_body(physics, block, &body));
  plinth_box_collider box = plinth_default_box_collider();
  box.half_extents = half_extents;
  check(plinth_physics_set_box_collider(physics, block, &box));
  return block;
}

static plinth_entity spawn_player(plinth_physics* physics) {
  const plinth_entity player = spawn_at(physics, (plinth_vec3){0, 90, 0});
  const plinth_character_controller character = plinth_default_character_controller();
  check(plinth_physics_set_character_controller(physics, player, &character));

  plinth_third_person_controller controller = plinth_default_third_person_controller();
  controller.camera = spawn_at(physics, (plinth_vec3){0, 0, 0});
  controller.stick_forward = 1;
  check(plinth_physics_set_third_person_controller(physics, player, &controller));
  plinth_third_person_camera camera = plinth_default_third_person_camera();
  camera.target = player;
  PLINTH_SET(camera.distance, 420);
  check(plinth_physics_set_third_person_camera(physics, controller.camera, &camera));

  const plinth_clip_event beats[] = {{0, "attack-start"}, {0.1f, "hit"}, {0.3f, "attack-end"}};
  const plinth_clip slash = {.duration = 0.4f, .events = {beats, 3}};
  plinth_clip_player clips = plinth_default_clip_player();
  clips.playing = clips.loop = 1;
  check(plinth_physics_add_clip(physics, &slash, &clips.clip));
  check(plinth_physics_set_clip_player(physics, player, &clips));
  const plinth_melee_attack attack = plinth_default_melee_attack();
  check(plinth_physics_set_melee_attack(physics, player, &attack));
  return player;
}

int main(void) {
  plinth_world* world = NULL;
  plinth_physics* physics = NULL;
  plinth_physics_settings settings = plinth_default_physics_settings();
  settings.units_per_metre = 100;
  check(plinth_world_create(NULL, 0, NULL, &world));
  check(plinth_physics_create(world, &settings, &physics));

  spawn_block(physics, (plinth_vec3){0, -50, 0}, (plinth_vec3){2000, 50, 2000});
  const plinth_entity dummy = spawn_block(physics, (plinth_vec3){0, 80, -400}, (plinth_vec3){50, 80, 30});
  plinth_health health = plinth_default_health();
  check(plinth_physics_set_health(physics, dummy, &health));
  spawn_player(physics);

  for (int step = 0; step < 180; ++step) {
    plinth_step_report report;
    const plinth_damage* blows = NULL;
    size_t count = 0;
    check(plinth_physics_step(physics, &report));
    check(plinth_physics_blows(physics, &blows, &count));
    for (size_t i = 0; i < count; ++i) {
      plinth_bool found = 0;
      check(plinth_physics_get_health(physics, blows[i].target, &health, &found));
      printf("step %d: the dummy has %g left\n", step, health.current);
    }
  }

  plinth_physics_destroy(physics);
  plinth_world_destroy(world);
  return 0;
}
