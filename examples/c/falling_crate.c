/* Drops a crate on a floor, and finds it with a ray. */
#include <plinth/plinth.h>
#include <stdio.h>
#include <stdlib.h>

enum { floor_id = 1, crate_id = 2 };

static void check(plinth_status status) {
  if (status == PLINTH_OK) return;
  fprintf(stderr, "%s: %s\n", plinth_status_name(status), plinth_last_error());
  exit(EXIT_FAILURE);
}

static void push_level(plinth_commands* commands) {
  plinth_add_shape shape = plinth_default_add_shape();
  shape.id = floor_id;
  shape.geometry.type = PLINTH_GEOMETRY_PLANE;
  shape.geometry.as.plane = plinth_default_plane();
  check(plinth_push_add_shape(commands, &shape));
  shape.id = crate_id;
  shape.geometry.type = PLINTH_GEOMETRY_BOX;
  shape.geometry.as.box.half_extents = (plinth_vec3){0.5f, 0.5f, 0.5f};
  check(plinth_push_add_shape(commands, &shape));

  plinth_add_body floor = plinth_default_add_body();
  floor.id = floor.shape = floor_id;
  floor.type = PLINTH_BODY_TYPE_STATIC;
  check(plinth_push_add_body(commands, &floor));

  plinth_add_body crate = plinth_default_add_body();
  crate.id = crate.shape = crate_id;
  crate.position.y = 5;
  crate.report_contacts = 1;
  PLINTH_SET(crate.mass, 10);
  check(plinth_push_add_body(commands, &crate));
}

int main(void) {
  plinth_world* world = NULL;
  check(plinth_world_create(NULL, 0, NULL, &world));

  char memory[1024];
  plinth_commands commands = {.data = memory, .capacity = sizeof memory};
  push_level(&commands);
  check(plinth_world_apply(world, commands.data, commands.size));

  for (int step = 1; step <= 180; ++step) {
    const plinth_event* events = NULL;
    size_t count = 0;
    check(plinth_world_step(world, NULL, 0));
    check(plinth_world_events(world, &events, &count));
    for (size_t i = 0; i < count; ++i) {
      if (events[i].type == PLINTH_EVENT_TYPE_CONTACT_BEGIN) printf("landed at step %d\n", step);
    }
  }

  const plinth_ray ray = {{0, 10, 0}, {0, -1, 0}, 20};
  plinth_hit hit;
  check(plinth_queries_raycast(plinth_world_queries(world), &ray, NULL, 0, &hit));
  printf("the top of body %u is %.1f m up\n", (unsigned)hit.body, hit.point.y);

  plinth_world_destroy(world);
  return EXIT_SUCCESS;
}
