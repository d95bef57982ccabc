/* Generated from the field tables in include/plinth; do not edit. Include "plinth/plinth.h" instead of this.
 * Start each struct from its plinth_default_ function, then add it to a batch with its plinth_push_ function. */
/* clang-format off */
#ifndef PLINTH_C_DEFINITIONS_H
#define PLINTH_C_DEFINITIONS_H
/* NOLINTBEGIN: this is C. */

#include "plinth/c/base.h"

/* A fingerprint of this file's names, codes, types and defaults. */
#define PLINTH_DEFINITIONS 688898773u

/* The release that this header is of. */
#define PLINTH_VERSION_MAJOR 1
#define PLINTH_VERSION_MINOR 0
#define PLINTH_VERSION_PATCH 0

typedef uint32_t plinth_combine;
enum {
  PLINTH_COMBINE_AUTOMATIC = 0,
  PLINTH_COMBINE_AVERAGE = 1,
  PLINTH_COMBINE_MINIMUM = 2,
  PLINTH_COMBINE_MAXIMUM = 3,
  PLINTH_COMBINE_MULTIPLY = 4
};

typedef uint32_t plinth_body_type;
enum {
  PLINTH_BODY_TYPE_DYNAMIC = 0,
  PLINTH_BODY_TYPE_KINEMATIC = 1,
  PLINTH_BODY_TYPE_STATIC = 2
};

typedef uint32_t plinth_axis;
enum {
  PLINTH_AXIS_X = 0,
  PLINTH_AXIS_Y = 1,
  PLINTH_AXIS_Z = 2,
  PLINTH_AXIS_TURN_X = 3,
  PLINTH_AXIS_TURN_Y = 4,
  PLINTH_AXIS_TURN_Z = 5
};

typedef uint32_t plinth_joint_type;
enum {
  PLINTH_JOINT_TYPE_POINT = 0,
  PLINTH_JOINT_TYPE_HINGE = 1,
  PLINTH_JOINT_TYPE_SLIDER = 2,
  PLINTH_JOINT_TYPE_DISTANCE = 3,
  PLINTH_JOINT_TYPE_FIXED = 4,
  PLINTH_JOINT_TYPE_CONE_TWIST = 5,
  PLINTH_JOINT_TYPE_SIX_AXIS = 6
};

typedef uint32_t plinth_bone_role;
enum {
  PLINTH_BONE_ROLE_AUTOMATIC = 0,
  PLINTH_BONE_ROLE_BODY = 1,
  PLINTH_BONE_ROLE_MERGED = 2,
  PLINTH_BONE_ROLE_SKIPPED = 3
};

typedef uint32_t plinth_event_type;
enum {
  /* Two bodies met, and one has `report_contacts` or `report_stay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces. */
  PLINTH_EVENT_TYPE_CONTACT_BEGIN = 0,
  /* Two bodies still touch and are awake, and one has `report_stay`. `a` is the lower id, and `b` the higher id. It also has `point`, `normal`, `impulse`, surfaces. */
  PLINTH_EVENT_TYPE_CONTACT_STAY = 1,
  /* Two bodies whose begin was reported have parted. `a` is the lower id, and `b` the higher id. */
  PLINTH_EVENT_TYPE_CONTACT_END = 2,
  /* A body or character entered a sensor. `a` is the sensor, and `b` the visitor. */
  PLINTH_EVENT_TYPE_SENSOR_ENTER = 3,
  /* A body or character left a sensor. `a` is the sensor, and `b` the visitor. */
  PLINTH_EVENT_TYPE_SENSOR_EXIT = 4,
  /* A joint carried more than its break force or torque, and is gone. `a` is the joint's `body`, and `b` its `connected`. It also has `joint`, `point`, `impulse`. */
  PLINTH_EVENT_TYPE_JOINT_BREAK = 5
};

typedef uint32_t plinth_ground;
enum {
  PLINTH_GROUND_NONE = 0,
  PLINTH_GROUND_GROUND = 1,
  PLINTH_GROUND_STEEP = 2,
  PLINTH_GROUND_UNSUPPORTED = 3,
  PLINTH_GROUND_AIR = 4
};

typedef uint32_t plinth_query;
enum {
  PLINTH_QUERY_RAYCAST = 1,
  PLINTH_QUERY_SPHERE_CAST = 2,
  PLINTH_QUERY_SHAPE_CAST = 3,
  PLINTH_QUERY_OVERLAP_SPHERE = 4,
  PLINTH_QUERY_OVERLAP_BOX = 5,
  PLINTH_QUERY_OVERLAP_SPHERE_BY_CHILD = 6,
  PLINTH_QUERY_RAYCAST_ALL = 7,
  PLINTH_QUERY_OVERLAP_SHAPE = 8,
  PLINTH_QUERY_CLOSEST_POINT = 9
};

typedef uint32_t plinth_table;
enum {
  PLINTH_TABLE_BODIES = 0,
  PLINTH_TABLE_CHARACTERS = 1,
  PLINTH_TABLE_JOINTS = 2,
  PLINTH_TABLE_EVENTS = 3,
  PLINTH_TABLE_CHANGED_ROWS = 4,
  PLINTH_TABLE_TELEPORTED = 5,
  PLINTH_TABLE_EVENT_SURFACES = 6,
  PLINTH_TABLE_FOOTINGS = 7,
  PLINTH_TABLE_VEHICLES = 8,
  PLINTH_TABLE_WHEELS = 9
};

/* An item of plinth_world_bodies. */
typedef struct plinth_body_row {
  float id;
  plinth_vec3 position;
  plinth_quat rotation;
  /* For a character, what it really reached, in world space. */
  plinth_vec3 linear_velocity;
  plinth_vec3 angular_velocity;
  /* A PLINTH_GROUND_ value. None unless it is a character that has stepped. */
  float ground;
} plinth_body_row;

/* An item of plinth_world_characters. */
typedef struct plinth_character_row {
  float id;
  /* A PLINTH_GROUND_ value. */
  float ground;
  /* What it stands or slides on, or 0. */
  float ground_body;
  /* Zero in the air. */
  plinth_vec3 floor_normal;
  /* What it reached relative to the ground that carries it: the speed to animate. */
  plinth_vec3 velocity;
  /* The capsule's present size, which lags a request to grow until there is room. */
  float radius;
  float half_height;
} plinth_character_row;

/* An item of plinth_world_joints. */
typedef struct plinth_joint_row {
  float id;
  /* A PLINTH_JOINT_TYPE_ value. */
  float type;
  /* A hinge's angle, a slider's travel or a distance joint's length; else 0. */
  float position;
  /* What it carried when its bodies were last awake. (N) */
  float force;
  /* Likewise. (N m) */
  float torque;
} plinth_joint_row;

/* An item of plinth_world_events. */
typedef struct plinth_event {
  /* It says which other fields are filled in. A later release may add types. */
  plinth_event_type type;
  uint32_t a;
  uint32_t b;
  uint32_t joint;
  plinth_vec3 point;
  /* From `a` to `b`. */
  plinth_vec3 normal;
  /* What the step applied along the normal, or what the joint carried. (N s) */
  float impulse;
} plinth_event;

/* An item of plinth_world_event_surfaces. */
typedef struct plinth_event_surfaces {
  uint32_t a;
  uint32_t b;
} plinth_event_surfaces;

/* An item of plinth_world_footings. */
typedef struct plinth_footing_row {
  float id;
  /* Of what it stands or slides on; 0 in the air. */
  float ground_surface;
  /* From its feet up to the surface of the fluid that it is in, or 0. (m) */
  float fluid_depth;
} plinth_footing_row;

/* An item of plinth_world_vehicles. */
typedef struct plinth_vehicle_row {
  float id;
  /* Along the chassis's +Z. (m/s) */
  float speed;
  /* This and the next three are the controls, as last set. */
  float throttle;
  float steer;
  float brake;
  float hand_brake;
  /* 0 without an engine. (rad/s) */
  float engine_speed;
  /* From 1; -1 in reverse, and 0 in neutral or without an engine. */
  float gear;
  /* Where its wheels start among the wheel rows. */
  float first_wheel;
  float wheel_count;
} plinth_vehicle_row;

/* An item of plinth_world_wheels. */
typedef struct plinth_wheel_row {
  float vehicle;
  /* In world space. */
  plinth_vec3 position;
  /* In world space, steered and spun. The axle is its X. */
  plinth_quat rotation;
  float radius;
  float width;
  /* 0 in the air. */
  float ground_body;
  /* Of the ground. */
  float surface;
  /* Where it touches the ground, in world space; zero in the air. */
  plinth_vec3 point;
  /* How far the spring is short of its full length. (m) */
  float compression;
  /* About the chassis's +Y. (rad) */
  float steer;
  /* Positive rolls forwards. (rad/s) */
  float spin;
  /* How fast the tread slides over the ground. (m/s) */
  float slip;
  /* How hard it presses on the ground. (N) */
  float load;
} plinth_wheel_row;

/* What a world starts with. */
typedef struct plinth_world_settings {
  /* The pull on dynamic bodies. Characters feel its Y part. (m/s2) */
  plinth_vec3 gravity;
  /* Steps in a second. (Hz) */
  float hz;
  /* The most bodies and characters at once. */
  uint32_t max_bodies;
  /* The most touching pairs in a step. 0 follows `max_bodies`. */
  uint32_t max_contacts;
  /* Begins and stays past this many are dropped. 0 is no cap. */
  uint32_t max_events_per_step;
  /* The solver takes two substeps for every five. More is stiffer. */
  uint32_t velocity_iterations;
  /* Deep overlaps are pushed out at 0.5 m/s, and as much again for each. */
  uint32_t position_iterations;
  /* Collision passes in one step, each with its own solver substeps. */
  uint32_t substeps;
} plinth_world_settings;

static inline plinth_world_settings plinth_default_world_settings(void) {
  plinth_world_settings value;
  memset(&value, 0, sizeof value);
  value.gravity.y = -9.81f;
  value.hz = 60;
  value.max_bodies = 65536u;
  value.velocity_iterations = 10u;
  value.position_iterations = 2u;
  value.substeps = 1u;
  return value;
}

/* What a query may find. */
typedef struct plinth_query_filter {
  /* The layers to find. 0 is every layer. */
  uint32_t mask;
  /* A body to skip. */
  uint32_t exclude;
  /* Find sensors too. */
  plinth_bool sensors;
  /* Casts also hit the back of a mesh. */
  plinth_bool back_faces;
  /* More bodies to skip. */
  struct { const uint32_t* items; uint32_t count; } ignore;
} plinth_query_filter;

static inline plinth_query_filter plinth_default_query_filter(void) {
  plinth_query_filter value;
  memset(&value, 0, sizeof value);
  return value;
}

/* A line from a point. */
typedef struct plinth_ray {
  /* Where it starts. (m) Required. */
  plinth_vec3 origin;
  /* Of any length. Required. */
  plinth_vec3 direction;
  /* How far it goes. (m) Required. */
  float max_distance;
} plinth_ray;

static inline plinth_ray plinth_default_ray(void) {
  plinth_ray value;
  memset(&value, 0, sizeof value);
  value.direction.y = -1;
  value.max_distance = 1000;
  return value;
}

/* A sphere that moves along a line. */
typedef struct plinth_sphere_cast {
  /* Where it starts. (m) Required. */
  plinth_vec3 origin;
  /* Of any length. Required. */
  plinth_vec3 direction;
  /* How far it goes. (m) Required. */
  float max_distance;
  /* Radius. (m) Required. */
  float radius;
} plinth_sphere_cast;

static inline plinth_sphere_cast plinth_default_sphere_cast(void) {
  plinth_sphere_cast value;
  memset(&value, 0, sizeof value);
  value.direction.y = -1;
  value.max_distance = 1000;
  value.radius = 0.5f;
  return value;
}

/* A convex shape that moves along a line. */
typedef struct plinth_shape_cast {
  /* Where it starts. (m) Required. */
  plinth_vec3 origin;
  /* Of any length. Required. */
  plinth_vec3 direction;
  /* How far it goes. (m) Required. */
  float max_distance;
  /* A convex shape. Required. */
  uint32_t shape;
  /* How it is turned. */
  plinth_quat rotation;
} plinth_shape_cast;

static inline plinth_shape_cast plinth_default_shape_cast(void) {
  plinth_shape_cast value;
  memset(&value, 0, sizeof value);
  value.direction.y = -1;
  value.max_distance = 1000;
  value.rotation.w = 1;
  return value;
}

/* A sphere to search. */
typedef struct plinth_overlap_sphere {
  /* Its centre. (m) Required. */
  plinth_vec3 center;
  /* Radius. (m) Required. */
  float radius;
} plinth_overlap_sphere;

static inline plinth_overlap_sphere plinth_default_overlap_sphere(void) {
  plinth_overlap_sphere value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  return value;
}

/* A box to search. */
typedef struct plinth_overlap_box {
  /* Its centre. (m) Required. */
  plinth_vec3 center;
  /* Half the size on each axis. (m) Required. */
  plinth_vec3 half_extents;
  /* How it is turned. */
  plinth_quat rotation;
} plinth_overlap_box;

static inline plinth_overlap_box plinth_default_overlap_box(void) {
  plinth_overlap_box value;
  memset(&value, 0, sizeof value);
  value.half_extents.x = 0.5f;
  value.half_extents.y = 0.5f;
  value.half_extents.z = 0.5f;
  value.rotation.w = 1;
  return value;
}

/* A shape to search. */
typedef struct plinth_overlap_shape {
  /* A convex shape, or a compound of them. Required. */
  uint32_t shape;
  /* Where its origin is. Distances are from here. (m) */
  plinth_vec3 position;
  /* How it is turned. */
  plinth_quat rotation;
} plinth_overlap_shape;

static inline plinth_overlap_shape plinth_default_overlap_shape(void) {
  plinth_overlap_shape value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  return value;
}

/* A point to search around. */
typedef struct plinth_closest_point {
  /* Where to measure from. (m) Required. */
  plinth_vec3 point;
  /* How far to look. (m) Required. */
  float max_distance;
} plinth_closest_point;

static inline plinth_closest_point plinth_default_closest_point(void) {
  plinth_closest_point value;
  memset(&value, 0, sizeof value);
  value.max_distance = 1000;
  return value;
}

/* The friction and bounce of one child of a compound. */
typedef struct plinth_material {
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
} plinth_material;

static inline plinth_material plinth_default_material(void) {
  plinth_material value;
  memset(&value, 0, sizeof value);
  value.friction = 0.5f;
  return value;
}

static inline void plinth_detail_material(plinth_detail_writer* out, const plinth_material* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_close(out, start);
}

/* One part of a compound. */
typedef struct plinth_child {
  /* The part's shape. Required. */
  uint32_t shape;
  /* Its place in the compound. (m) */
  plinth_vec3 position;
  /* Its rotation in the compound. */
  plinth_quat rotation;
  /* Its friction and bounce. Absent: the body's. */
  struct { plinth_bool set; plinth_material value; } material;
  /* What this part is. It narrows the body's `layer`, which should include it. */
  struct { plinth_bool set; uint32_t value; } layer;
  /* What this part collides with. It narrows the body's `mask`, which should include it. */
  struct { plinth_bool set; uint32_t value; } mask;
  /* The game's own number for what it is made of. Absent: the body's. */
  struct { plinth_bool set; uint32_t value; } surface;
} plinth_child;

static inline plinth_child plinth_default_child(void) {
  plinth_child value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  return value;
}

static inline void plinth_detail_child(plinth_detail_writer* out, const plinth_child* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->shape, sizeof in->shape);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_word(out, in->material.set != 0);
  if (in->material.set) plinth_detail_material(out, &in->material.value);
  plinth_detail_word(out, in->layer.set != 0);
  if (in->layer.set) plinth_detail_bytes(out, &in->layer.value, sizeof in->layer.value);
  plinth_detail_word(out, in->mask.set != 0);
  if (in->mask.set) plinth_detail_bytes(out, &in->mask.value, sizeof in->mask.value);
  plinth_detail_word(out, in->surface.set != 0);
  if (in->surface.set) plinth_detail_bytes(out, &in->surface.value, sizeof in->surface.value);
  plinth_detail_close(out, start);
}

/* How one freedom of a six-axis joint is limited and driven. */
typedef struct plinth_joint_axis {
  /* The freedom. Required. */
  plinth_axis axis;
  /* Absent: free. Equal ends lock it. (m or rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Of the limits. 0 is hard. (N/m or N m/rad) */
  float stiffness;
  /* Of soft limits. (N s/m or N m s/rad) */
  float damping;
  /* 0 is no drive. (N or N m) */
  float max_drive_force;
  /* Where the drive pulls to. (m or rad) */
  float drive_position;
  /* The speed the drive holds. (m/s or rad/s) */
  float drive_speed;
  /* Force per unit of position error. (N/m or N m/rad) */
  float drive_stiffness;
  /* Force per unit of speed error. With no stiffness either, the drive holds its speed rigidly. (N s/m or N m s/rad) */
  float drive_damping;
  /* The drive's stiffness and damping are per unit of mass or inertia. */
  plinth_bool drive_acceleration;
} plinth_joint_axis;

static inline plinth_joint_axis plinth_default_joint_axis(void) {
  plinth_joint_axis value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_joint_axis(plinth_detail_writer* out, const plinth_joint_axis* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->axis, sizeof in->axis);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_bytes(out, &in->stiffness, sizeof in->stiffness);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->max_drive_force, sizeof in->max_drive_force);
  plinth_detail_bytes(out, &in->drive_position, sizeof in->drive_position);
  plinth_detail_bytes(out, &in->drive_speed, sizeof in->drive_speed);
  plinth_detail_bytes(out, &in->drive_stiffness, sizeof in->drive_stiffness);
  plinth_detail_bytes(out, &in->drive_damping, sizeof in->drive_damping);
  plinth_detail_word(out, in->drive_acceleration != 0);
  plinth_detail_close(out, start);
}

/* A rotation that a joint is driven towards. */
typedef struct plinth_joint_target {
  /* Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. */
  plinth_quat rotation;
  /* Of the spring that pulls it there. At 0 there is none, and `max_torque` is friction. (Hz) */
  float frequency;
  /* That spring's damping ratio. */
  float damping;
  /* 0 is limp. (N m) */
  float max_torque;
} plinth_joint_target;

static inline plinth_joint_target plinth_default_joint_target(void) {
  plinth_joint_target value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.frequency = 10;
  value.damping = 1;
  return value;
}

static inline void plinth_detail_joint_target(plinth_detail_writer* out, const plinth_joint_target* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->max_torque, sizeof in->max_torque);
  plinth_detail_close(out, start);
}

/* All that stepping and steering change in a character. */
typedef struct plinth_character_state {
  /* The capsule's centre. (m) Required. */
  plinth_vec3 position;
  /* As in its row. */
  plinth_quat rotation;
  /* The capsule's present radius. (m) */
  float radius;
  /* Half the present height of its cylinder. (m) */
  float half_height;
  /* The radius that it takes once there is room. (m) */
  float target_radius;
  /* The half height that it takes once there is room. (m) */
  float target_half_height;
  /* What it reached in its last step, as in its row. (m/s) */
  plinth_vec3 velocity;
  /* As last asked for. A positive y is a jump in the next step. (m/s) */
  plinth_vec3 walk_velocity;
  /* Its vertical speed off the ground, and what a launch or a platform added to its walk. (m/s) */
  plinth_vec3 air_velocity;
  /* At which its ground moved it in its last step. (m/s) */
  plinth_vec3 ground_velocity;
  /* What bodies gave it, if it yields. y is 0. (m/s) */
  plinth_vec3 knockback_velocity;
  /* At which it was pushed in its last step, and so pushes other characters. (m/s) */
  plinth_vec3 pushed_velocity;
  /* How it would move by gravity and inertia, which sets its load on a dynamic ground. (m/s) */
  plinth_vec3 free_velocity;
  /* As in its row: 0 none, 1 ground, 2 steep, 3 unsupported, 4 air. */
  uint32_t ground_lane;
  /* What it stands or slides on. If that is not in the world, it looks for its ground afresh. */
  uint32_t ground_body;
  /* Of that ground; zero in the air. */
  plinth_vec3 floor_normal;
  /* Where it last stood, from its centre. (m) */
  plinth_vec3 foothold;
  /* It stands between steep faces. */
  plinth_bool wedged;
  /* How far it has walked up between them. (m) */
  float groove_climb;
  /* It was just launched off the ground, so the next step still takes a jump. */
  plinth_bool may_jump;
  /* What that ground's rise adds to such a jump. (m/s) */
  float jump_lift;
} plinth_character_state;

static inline plinth_character_state plinth_default_character_state(void) {
  plinth_character_state value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.radius = 0.3f;
  value.half_height = 0.6f;
  value.target_radius = 0.3f;
  value.target_half_height = 0.6f;
  return value;
}

static inline void plinth_detail_character_state(plinth_detail_writer* out, const plinth_character_state* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_bytes(out, &in->target_radius, sizeof in->target_radius);
  plinth_detail_bytes(out, &in->target_half_height, sizeof in->target_half_height);
  plinth_detail_bytes(out, &in->velocity, sizeof in->velocity);
  plinth_detail_bytes(out, &in->walk_velocity, sizeof in->walk_velocity);
  plinth_detail_bytes(out, &in->air_velocity, sizeof in->air_velocity);
  plinth_detail_bytes(out, &in->ground_velocity, sizeof in->ground_velocity);
  plinth_detail_bytes(out, &in->knockback_velocity, sizeof in->knockback_velocity);
  plinth_detail_bytes(out, &in->pushed_velocity, sizeof in->pushed_velocity);
  plinth_detail_bytes(out, &in->free_velocity, sizeof in->free_velocity);
  plinth_detail_bytes(out, &in->ground_lane, sizeof in->ground_lane);
  plinth_detail_bytes(out, &in->ground_body, sizeof in->ground_body);
  plinth_detail_bytes(out, &in->floor_normal, sizeof in->floor_normal);
  plinth_detail_bytes(out, &in->foothold, sizeof in->foothold);
  plinth_detail_word(out, in->wedged != 0);
  plinth_detail_bytes(out, &in->groove_climb, sizeof in->groove_climb);
  plinth_detail_word(out, in->may_jump != 0);
  plinth_detail_bytes(out, &in->jump_lift, sizeof in->jump_lift);
  plinth_detail_close(out, start);
}

/* One wheel of a vehicle, with its spring, brakes and tyre. */
typedef struct plinth_wheel {
  /* In the chassis's space: the wheel's centre with the spring at full length. (m) Required. */
  plinth_vec3 position;
  /* Radius. (m) Required. */
  float radius;
  /* Along the axle. Absent: two thirds of the radius. (m) */
  struct { plinth_bool set; float value; } width;
  /* For its spin alone. The chassis has all of the weight. (kg) */
  float mass;
  /* How far up it can go. (m) */
  float travel;
  /* Of the chassis on all its springs. (Hz) */
  float frequency;
  /* The spring's damping ratio. */
  float damping;
  /* Its angle at full lock, before Ackermann's correction. Negative steers a rear wheel against the front. (rad) */
  float max_steer;
  /* It gets an equal share of the drive torque. */
  plinth_bool driven;
  /* At full `brake`. (N m) */
  float max_brake_torque;
  /* At full `hand_brake`. (N m) */
  float max_hand_brake_torque;
  /* Its friction is this times the ground's. */
  float grip;
} plinth_wheel;

static inline plinth_wheel plinth_default_wheel(void) {
  plinth_wheel value;
  memset(&value, 0, sizeof value);
  value.radius = 0.3f;
  value.mass = 20;
  value.travel = 0.3f;
  value.frequency = 1.5f;
  value.damping = 0.5f;
  value.max_brake_torque = 1500;
  value.grip = 1;
  return value;
}

static inline void plinth_detail_wheel(plinth_detail_writer* out, const plinth_wheel* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_word(out, in->width.set != 0);
  if (in->width.set) plinth_detail_bytes(out, &in->width.value, sizeof in->width.value);
  plinth_detail_bytes(out, &in->mass, sizeof in->mass);
  plinth_detail_bytes(out, &in->travel, sizeof in->travel);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->max_steer, sizeof in->max_steer);
  plinth_detail_word(out, in->driven != 0);
  plinth_detail_bytes(out, &in->max_brake_torque, sizeof in->max_brake_torque);
  plinth_detail_bytes(out, &in->max_hand_brake_torque, sizeof in->max_hand_brake_torque);
  plinth_detail_bytes(out, &in->grip, sizeof in->grip);
  plinth_detail_close(out, start);
}

/* An engine, its gearbox and its differential. */
typedef struct plinth_engine {
  /* At the crankshaft. (N m) */
  float max_torque;
  /* Shares of `max_torque`, at even intervals from `idle_speed` to `max_speed`. Empty: 0.7, 0.9, 1, 1, 0.85. */
  struct { const float* items; uint32_t count; } torque_curve;
  /* Below this the clutch slips. (rad/s) */
  float idle_speed;
  /* The limiter cuts the torque here. (rad/s) */
  float max_speed;
  /* The forward ratios, falling from first gear. Empty: 3.5, 2.1, 1.45, 1.1, 0.85. */
  struct { const float* items; uint32_t count; } gears;
  /* The ratio that a negative throttle uses. */
  float reverse_gear;
  /* Multiplies every ratio. */
  float final_drive;
  /* It picks its own gear. Otherwise `drive-vehicle` does. */
  plinth_bool automatic;
  /* How long a change of gear cuts the drive. (s) */
  float shift_seconds;
  /* The share of `max_torque` that drags at `max_speed` with the throttle closed. */
  float engine_braking;
  /* The share of the drive torque that can pass from spinning wheels to gripping ones. 0 is an open differential. */
  float limited_slip;
} plinth_engine;

static inline plinth_engine plinth_default_engine(void) {
  plinth_engine value;
  memset(&value, 0, sizeof value);
  value.max_torque = 250;
  value.idle_speed = 90;
  value.max_speed = 650;
  value.reverse_gear = 3.4f;
  value.final_drive = 3.7f;
  value.automatic = 1;
  value.shift_seconds = 0.25f;
  value.engine_braking = 0.1f;
  value.limited_slip = 0.3f;
  return value;
}

static inline void plinth_detail_engine(plinth_detail_writer* out, const plinth_engine* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->max_torque, sizeof in->max_torque);
  plinth_detail_word(out, in->torque_curve.count);
  plinth_detail_bytes(out, in->torque_curve.items, (uint64_t)in->torque_curve.count * sizeof(float));
  plinth_detail_bytes(out, &in->idle_speed, sizeof in->idle_speed);
  plinth_detail_bytes(out, &in->max_speed, sizeof in->max_speed);
  plinth_detail_word(out, in->gears.count);
  plinth_detail_bytes(out, in->gears.items, (uint64_t)in->gears.count * sizeof(float));
  plinth_detail_bytes(out, &in->reverse_gear, sizeof in->reverse_gear);
  plinth_detail_bytes(out, &in->final_drive, sizeof in->final_drive);
  plinth_detail_word(out, in->automatic != 0);
  plinth_detail_bytes(out, &in->shift_seconds, sizeof in->shift_seconds);
  plinth_detail_bytes(out, &in->engine_braking, sizeof in->engine_braking);
  plinth_detail_bytes(out, &in->limited_slip, sizeof in->limited_slip);
  plinth_detail_close(out, start);
}

/* One bone of a skeleton, at rest. */
typedef struct plinth_bone {
  /* An index into the bones, in any order. Absent: it is a root. */
  struct { plinth_bool set; uint32_t value; } parent;
  /* Of its joint, in its parent's space or the skeleton's. (m) */
  plinth_vec3 position;
  /* In that same space. */
  plinth_quat rotation;
  /* Where it ends, in its own space. Without this, children or vertices, it only marks its parent's end. (m) */
  struct { plinth_bool set; plinth_vec3 value; } tip;
  /* Those of the skin that follow it most, in its own space. Its capsule is fitted to them. (m) */
  struct { const plinth_vec3* items; uint32_t count; } vertices;
  /* Whether it has a body. */
  plinth_bone_role role;
  /* Of its capsule. Absent: fitted. (m) */
  struct { plinth_bool set; float value; } radius;
  /* Of its body. Absent: a share of the whole, by volume. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* In its own space. Makes its joint a hinge. Absent: knees and elbows are found by their place. */
  struct { plinth_bool set; plinth_vec3 value; } hinge_axis;
  /* From rest: the angles of a knee, elbow or hinge, or else of its twist. Absent: by its place. (rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Makes its joint a cone, in which it leans this far from rest. Absent: by its place. (rad) */
  struct { plinth_bool set; float value; } swing_limit;
} plinth_bone;

static inline plinth_bone plinth_default_bone(void) {
  plinth_bone value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  return value;
}

static inline void plinth_detail_bone(plinth_detail_writer* out, const plinth_bone* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->parent.set != 0);
  if (in->parent.set) plinth_detail_bytes(out, &in->parent.value, sizeof in->parent.value);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_word(out, in->tip.set != 0);
  if (in->tip.set) plinth_detail_bytes(out, &in->tip.value, sizeof in->tip.value);
  plinth_detail_word(out, in->vertices.count);
  plinth_detail_bytes(out, in->vertices.items, (uint64_t)in->vertices.count * sizeof(plinth_vec3));
  plinth_detail_bytes(out, &in->role, sizeof in->role);
  plinth_detail_word(out, in->radius.set != 0);
  if (in->radius.set) plinth_detail_bytes(out, &in->radius.value, sizeof in->radius.value);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->hinge_axis.set != 0);
  if (in->hinge_axis.set) plinth_detail_bytes(out, &in->hinge_axis.value, sizeof in->hinge_axis.value);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_word(out, in->swing_limit.set != 0);
  if (in->swing_limit.set) plinth_detail_bytes(out, &in->swing_limit.value, sizeof in->swing_limit.value);
  plinth_detail_close(out, start);
}

/* A box about the origin. */
typedef struct plinth_box {
  /* Half the size on each axis. (m) Required. */
  plinth_vec3 half_extents;
} plinth_box;

static inline plinth_box plinth_default_box(void) {
  plinth_box value;
  memset(&value, 0, sizeof value);
  value.half_extents.x = 0.5f;
  value.half_extents.y = 0.5f;
  value.half_extents.z = 0.5f;
  return value;
}

static inline void plinth_detail_box(plinth_detail_writer* out, const plinth_box* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->half_extents, sizeof in->half_extents);
  plinth_detail_close(out, start);
}

/* A sphere about the origin. Its scale must be even. */
typedef struct plinth_sphere {
  /* Radius. (m) Required. */
  float radius;
} plinth_sphere;

static inline plinth_sphere plinth_default_sphere(void) {
  plinth_sphere value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  return value;
}

static inline void plinth_detail_sphere(plinth_detail_writer* out, const plinth_sphere* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_close(out, start);
}

/* An upright capsule. Its scale must be even. */
typedef struct plinth_capsule {
  /* Radius. (m) Required. */
  float radius;
  /* Half the distance along Y between the centres of the caps. (m) Required. */
  float half_height;
} plinth_capsule;

static inline plinth_capsule plinth_default_capsule(void) {
  plinth_capsule value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  value.half_height = 0.5f;
  return value;
}

static inline void plinth_detail_capsule(plinth_detail_writer* out, const plinth_capsule* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_close(out, start);
}

/* An upright cylinder. Its X and Z scale must match. */
typedef struct plinth_cylinder {
  /* Radius. (m) Required. */
  float radius;
  /* Half the height along Y. (m) Required. */
  float half_height;
} plinth_cylinder;

static inline plinth_cylinder plinth_default_cylinder(void) {
  plinth_cylinder value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  value.half_height = 0.5f;
  return value;
}

static inline void plinth_detail_cylinder(plinth_detail_writer* out, const plinth_cylinder* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_close(out, start);
}

/* An upright capsule with two radii. Its scale must be even. */
typedef struct plinth_tapered_capsule {
  /* Radius of the upper cap. (m) Required. */
  float top_radius;
  /* Radius of the lower cap. (m) Required. */
  float bottom_radius;
  /* Half the distance along Y between the centres of the caps. (m) Required. */
  float half_height;
} plinth_tapered_capsule;

static inline plinth_tapered_capsule plinth_default_tapered_capsule(void) {
  plinth_tapered_capsule value;
  memset(&value, 0, sizeof value);
  value.top_radius = 0.5f;
  value.bottom_radius = 0.5f;
  value.half_height = 0.5f;
  return value;
}

static inline void plinth_detail_tapered_capsule(plinth_detail_writer* out, const plinth_tapered_capsule* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->top_radius, sizeof in->top_radius);
  plinth_detail_bytes(out, &in->bottom_radius, sizeof in->bottom_radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_close(out, start);
}

/* An upright cylinder with two radii; a cone when one is 0. Its X and Z scale must match. */
typedef struct plinth_tapered_cylinder {
  /* Radius at the top. (m) Required. */
  float top_radius;
  /* Radius at the bottom. (m) Required. */
  float bottom_radius;
  /* Half the height along Y. (m) Required. */
  float half_height;
} plinth_tapered_cylinder;

static inline plinth_tapered_cylinder plinth_default_tapered_cylinder(void) {
  plinth_tapered_cylinder value;
  memset(&value, 0, sizeof value);
  value.bottom_radius = 0.5f;
  value.half_height = 0.5f;
  return value;
}

static inline void plinth_detail_tapered_cylinder(plinth_detail_writer* out, const plinth_tapered_cylinder* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->top_radius, sizeof in->top_radius);
  plinth_detail_bytes(out, &in->bottom_radius, sizeof in->bottom_radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_close(out, start);
}

/* Solid ground below y = 0. Not for dynamic bodies. */
typedef struct plinth_plane {
  /* How far it reaches from its origin. (m) */
  float half_extent;
} plinth_plane;

static inline plinth_plane plinth_default_plane(void) {
  plinth_plane value;
  memset(&value, 0, sizeof value);
  value.half_extent = 1000;
  return value;
}

static inline void plinth_detail_plane(plinth_detail_writer* out, const plinth_plane* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->half_extent, sizeof in->half_extent);
  plinth_detail_close(out, start);
}

/* The smallest convex solid around some points. */
typedef struct plinth_hull {
  /* At least four points that are not in one plane. (m) Required. */
  struct { const plinth_vec3* items; uint32_t count; } vertices;
} plinth_hull;

static inline plinth_hull plinth_default_hull(void) {
  plinth_hull value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_hull(plinth_detail_writer* out, const plinth_hull* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->vertices.count);
  plinth_detail_bytes(out, in->vertices.items, (uint64_t)in->vertices.count * sizeof(plinth_vec3));
  plinth_detail_close(out, start);
}

/* One-sided triangles. Not for dynamic bodies. */
typedef struct plinth_mesh {
  /* The corners. (m) Required. */
  struct { const plinth_vec3* items; uint32_t count; } vertices;
  /* Three corners a triangle, counter-clockwise from the front. Required. */
  struct { const uint32_t* items; uint32_t count; } indices;
  /* One for each triangle. Empty: the child's or the body's. */
  struct { const uint32_t* items; uint32_t count; } surfaces;
} plinth_mesh;

static inline plinth_mesh plinth_default_mesh(void) {
  plinth_mesh value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_mesh(plinth_detail_writer* out, const plinth_mesh* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->vertices.count);
  plinth_detail_bytes(out, in->vertices.items, (uint64_t)in->vertices.count * sizeof(plinth_vec3));
  plinth_detail_word(out, in->indices.count);
  plinth_detail_bytes(out, in->indices.items, (uint64_t)in->indices.count * sizeof(uint32_t));
  plinth_detail_word(out, in->surfaces.count);
  plinth_detail_bytes(out, in->surfaces.items, (uint64_t)in->surfaces.count * sizeof(uint32_t));
  plinth_detail_close(out, start);
}

/* A grid of heights that starts at the origin and runs along +X and +Z. Not for dynamic bodies. */
typedef struct plinth_height_field {
  /* Rows along X, one after another along Z. (m) Required. */
  struct { const float* items; uint32_t count; } heights;
  /* Heights in one row. Required. */
  uint32_t columns;
  /* Distance between neighbouring heights. (m) */
  float spacing;
  /* One for each cell, in the order of the heights. Empty: the child's or the body's. */
  struct { const uint32_t* items; uint32_t count; } surfaces;
} plinth_height_field;

static inline plinth_height_field plinth_default_height_field(void) {
  plinth_height_field value;
  memset(&value, 0, sizeof value);
  value.columns = 2u;
  value.spacing = 1;
  return value;
}

static inline void plinth_detail_height_field(plinth_detail_writer* out, const plinth_height_field* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->heights.count);
  plinth_detail_bytes(out, in->heights.items, (uint64_t)in->heights.count * sizeof(float));
  plinth_detail_bytes(out, &in->columns, sizeof in->columns);
  plinth_detail_bytes(out, &in->spacing, sizeof in->spacing);
  plinth_detail_word(out, in->surfaces.count);
  plinth_detail_bytes(out, in->surfaces.items, (uint64_t)in->surfaces.count * sizeof(uint32_t));
  plinth_detail_close(out, start);
}

/* Several shapes that move as one. */
typedef struct plinth_compound {
  /* At least one part. Required. */
  struct { const plinth_child* items; uint32_t count; } children;
} plinth_compound;

static inline plinth_compound plinth_default_compound(void) {
  plinth_compound value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_compound(plinth_detail_writer* out, const plinth_compound* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->children.count);
  if (in->children.count != 0 && in->children.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->children.count; ++i) plinth_detail_child(out, &in->children.items[i]);
  plinth_detail_close(out, start);
}

/* Another shape at a new scale, sharing its data. */
typedef struct plinth_instance {
  /* The shape to share. Required. */
  uint32_t shape;
} plinth_instance;

static inline plinth_instance plinth_default_instance(void) {
  plinth_instance value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_instance(plinth_detail_writer* out, const plinth_instance* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->shape, sizeof in->shape);
  plinth_detail_close(out, start);
}

/* No extent, for a body that only carries joints or mass. */
typedef struct plinth_empty {
  char unused;
} plinth_empty;

static inline plinth_empty plinth_default_empty(void) {
  plinth_empty value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_empty(plinth_detail_writer* out, const plinth_empty* in) {
  const uint64_t start = plinth_detail_open(out);
  (void)in;
  plinth_detail_close(out, start);
}

typedef uint32_t plinth_geometry_type;
enum {
  PLINTH_GEOMETRY_BOX = 1,
  PLINTH_GEOMETRY_SPHERE = 2,
  PLINTH_GEOMETRY_CAPSULE = 3,
  PLINTH_GEOMETRY_CYLINDER = 4,
  PLINTH_GEOMETRY_TAPERED_CAPSULE = 5,
  PLINTH_GEOMETRY_TAPERED_CYLINDER = 6,
  PLINTH_GEOMETRY_PLANE = 7,
  PLINTH_GEOMETRY_HULL = 8,
  PLINTH_GEOMETRY_MESH = 9,
  PLINTH_GEOMETRY_HEIGHT_FIELD = 10,
  PLINTH_GEOMETRY_COMPOUND = 11,
  PLINTH_GEOMETRY_INSTANCE = 12,
  PLINTH_GEOMETRY_EMPTY = 13
};

/* `type` says which member of `as` counts. */
typedef struct plinth_geometry {
  plinth_geometry_type type;
  union {
    plinth_box box;
    plinth_sphere sphere;
    plinth_capsule capsule;
    plinth_cylinder cylinder;
    plinth_tapered_capsule tapered_capsule;
    plinth_tapered_cylinder tapered_cylinder;
    plinth_plane plane;
    plinth_hull hull;
    plinth_mesh mesh;
    plinth_height_field height_field;
    plinth_compound compound;
    plinth_instance instance;
    plinth_empty empty;
  } as;
} plinth_geometry;

static inline void plinth_detail_geometry(plinth_detail_writer* out, const plinth_geometry* in) {
  plinth_detail_word(out, in->type);
  switch (in->type) {
    case PLINTH_GEOMETRY_BOX: plinth_detail_box(out, &in->as.box); break;
    case PLINTH_GEOMETRY_SPHERE: plinth_detail_sphere(out, &in->as.sphere); break;
    case PLINTH_GEOMETRY_CAPSULE: plinth_detail_capsule(out, &in->as.capsule); break;
    case PLINTH_GEOMETRY_CYLINDER: plinth_detail_cylinder(out, &in->as.cylinder); break;
    case PLINTH_GEOMETRY_TAPERED_CAPSULE: plinth_detail_tapered_capsule(out, &in->as.tapered_capsule); break;
    case PLINTH_GEOMETRY_TAPERED_CYLINDER: plinth_detail_tapered_cylinder(out, &in->as.tapered_cylinder); break;
    case PLINTH_GEOMETRY_PLANE: plinth_detail_plane(out, &in->as.plane); break;
    case PLINTH_GEOMETRY_HULL: plinth_detail_hull(out, &in->as.hull); break;
    case PLINTH_GEOMETRY_MESH: plinth_detail_mesh(out, &in->as.mesh); break;
    case PLINTH_GEOMETRY_HEIGHT_FIELD: plinth_detail_height_field(out, &in->as.height_field); break;
    case PLINTH_GEOMETRY_COMPOUND: plinth_detail_compound(out, &in->as.compound); break;
    case PLINTH_GEOMETRY_INSTANCE: plinth_detail_instance(out, &in->as.instance); break;
    case PLINTH_GEOMETRY_EMPTY: plinth_detail_empty(out, &in->as.empty); break;
    default: plinth_detail_word(out, 0); /* The world refuses it by name. */
  }
}

/* Gives a shape an id. Equal shapes are built and stored once. */
typedef struct plinth_add_shape {
  /* An unused shape id. Required. */
  uint32_t id;
  /* What it is. Required. */
  plinth_geometry geometry;
  /* Scale on each axis; negative mirrors. */
  plinth_vec3 scale;
} plinth_add_shape;

static inline plinth_add_shape plinth_default_add_shape(void) {
  plinth_add_shape value;
  memset(&value, 0, sizeof value);
  value.scale.x = 1;
  value.scale.y = 1;
  value.scale.z = 1;
  return value;
}

static inline void plinth_detail_add_shape(plinth_detail_writer* out, const plinth_add_shape* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_geometry(out, &in->geometry);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_add_shape(plinth_commands* commands, const plinth_add_shape* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 1);
  plinth_detail_add_shape(&out, command);
  return plinth_detail_commit(&out);
}

/* Frees a shape's id. Bodies and compounds that use the shape keep it. */
typedef struct plinth_remove_shape {
  /* The shape. Required. */
  uint32_t id;
} plinth_remove_shape;

static inline plinth_remove_shape plinth_default_remove_shape(void) {
  plinth_remove_shape value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_remove_shape(plinth_detail_writer* out, const plinth_remove_shape* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_remove_shape(plinth_commands* commands, const plinth_remove_shape* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 2);
  plinth_detail_remove_shape(&out, command);
  return plinth_detail_commit(&out);
}

/* Adds a rigid body. */
typedef struct plinth_add_body {
  /* An id that no body or character has. Required. */
  uint32_t id;
  /* Its shape. Required. */
  uint32_t shape;
  /* What moves it. */
  plinth_body_type type;
  /* Where its origin is. (m) */
  plinth_vec3 position;
  /* How it is turned. */
  plinth_quat rotation;
  /* In world space. (m/s) */
  plinth_vec3 linear_velocity;
  /* In world space. (rad/s) */
  plinth_vec3 angular_velocity;
  /* Absent: from 1000 kg/m3. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* In the body's space. Absent: from the shape. (m) */
  struct { plinth_bool set; plinth_vec3 value; } center_of_mass;
  /* Principal moments; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  struct { plinth_bool set; plinth_vec3 value; } inertia;
  /* The axes of `inertia` in the body's space. */
  plinth_quat inertia_rotation;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* How its surface slides, in the body's space, like a conveyor belt. (m/s) */
  plinth_vec3 surface_velocity;
  /* How fast it loses speed. (1/s) */
  float linear_damping;
  /* How fast it loses spin. (1/s) */
  float angular_damping;
  /* Its share of the world's gravity. */
  float gravity_scale;
  /* It keeps the rotation it is given. */
  plinth_bool fixed_rotation;
  /* It turns but stays in place. */
  plinth_bool fixed_position;
  /* Follow its path through sensors too, and through moving bodies after a ricochet. */
  plinth_bool continuous;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* It may stop being simulated while at rest. */
  plinth_bool can_sleep;
  /* What it is, as bits. */
  uint32_t layer;
  /* The layers it collides with. Both sides must agree. */
  uint32_t mask;
  /* Report when it starts and stops touching. */
  plinth_bool report_contacts;
  /* Report those, and every step that it touches while awake. */
  plinth_bool report_stay;
  /* For a sensor: the body or character that it follows from its present pose, and does not report. */
  uint32_t attached_to;
  /* Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  float rolling_resistance;
  /* The game's own number for what it is made of. */
  uint32_t surface;
  /* A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. */
  plinth_vec3 one_way;
  /* The world's axes along or about which it never moves, while it is dynamic. */
  struct { const plinth_axis* items; uint32_t count; } locked_axes;
  /* For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) */
  float fluid_density;
  /* Multiplies the fluid's drag. */
  float fluid_drag;
  /* The fluid's current, in world space. (m/s) */
  plinth_vec3 fluid_velocity;
} plinth_add_body;

static inline plinth_add_body plinth_default_add_body(void) {
  plinth_add_body value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.inertia_rotation.w = 1;
  value.friction = 0.5f;
  value.linear_damping = 0.05f;
  value.angular_damping = 0.05f;
  value.gravity_scale = 1;
  value.can_sleep = 1;
  value.layer = 1u;
  value.mask = 4294967295u;
  value.fluid_drag = 1;
  return value;
}

static inline void plinth_detail_add_body(plinth_detail_writer* out, const plinth_add_body* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->shape, sizeof in->shape);
  plinth_detail_bytes(out, &in->type, sizeof in->type);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->linear_velocity, sizeof in->linear_velocity);
  plinth_detail_bytes(out, &in->angular_velocity, sizeof in->angular_velocity);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->center_of_mass.set != 0);
  if (in->center_of_mass.set) plinth_detail_bytes(out, &in->center_of_mass.value, sizeof in->center_of_mass.value);
  plinth_detail_word(out, in->inertia.set != 0);
  if (in->inertia.set) plinth_detail_bytes(out, &in->inertia.value, sizeof in->inertia.value);
  plinth_detail_bytes(out, &in->inertia_rotation, sizeof in->inertia_rotation);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface_velocity, sizeof in->surface_velocity);
  plinth_detail_bytes(out, &in->linear_damping, sizeof in->linear_damping);
  plinth_detail_bytes(out, &in->angular_damping, sizeof in->angular_damping);
  plinth_detail_bytes(out, &in->gravity_scale, sizeof in->gravity_scale);
  plinth_detail_word(out, in->fixed_rotation != 0);
  plinth_detail_word(out, in->fixed_position != 0);
  plinth_detail_word(out, in->continuous != 0);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->can_sleep != 0);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_bytes(out, &in->mask, sizeof in->mask);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_word(out, in->report_stay != 0);
  plinth_detail_bytes(out, &in->attached_to, sizeof in->attached_to);
  plinth_detail_bytes(out, &in->rolling_resistance, sizeof in->rolling_resistance);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_bytes(out, &in->one_way, sizeof in->one_way);
  plinth_detail_word(out, in->locked_axes.count);
  plinth_detail_bytes(out, in->locked_axes.items, (uint64_t)in->locked_axes.count * sizeof(plinth_axis));
  plinth_detail_bytes(out, &in->fluid_density, sizeof in->fluid_density);
  plinth_detail_bytes(out, &in->fluid_drag, sizeof in->fluid_drag);
  plinth_detail_bytes(out, &in->fluid_velocity, sizeof in->fluid_velocity);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_add_body(plinth_commands* commands, const plinth_add_body* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 3);
  plinth_detail_add_body(&out, command);
  return plinth_detail_commit(&out);
}

/* Changes a live body. Absent fields stay as they are. */
typedef struct plinth_set_body {
  /* The body. Required. */
  uint32_t id;
  /* Its shape. */
  struct { plinth_bool set; uint32_t value; } shape;
  /* What moves it. */
  struct { plinth_bool set; plinth_body_type value; } type;
  /* It then stays the same when the shape changes. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* In the body's space. (m) */
  struct { plinth_bool set; plinth_vec3 value; } center_of_mass;
  /* Principal moments; 0 is infinite. (kg m2) */
  struct { plinth_bool set; plinth_vec3 value; } inertia;
  /* The axes of `inertia` in the body's space. */
  struct { plinth_bool set; plinth_quat value; } inertia_rotation;
  /* Sliding friction. */
  struct { plinth_bool set; float value; } friction;
  /* The share of speed kept in a bounce. */
  struct { plinth_bool set; float value; } restitution;
  /* Friction while not sliding. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  struct { plinth_bool set; plinth_combine value; } friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  struct { plinth_bool set; plinth_combine value; } restitution_combine;
  /* How its surface slides, in the body's space, like a conveyor belt. (m/s) */
  struct { plinth_bool set; plinth_vec3 value; } surface_velocity;
  /* How fast it loses speed. (1/s) */
  struct { plinth_bool set; float value; } linear_damping;
  /* How fast it loses spin. (1/s) */
  struct { plinth_bool set; float value; } angular_damping;
  /* Its share of the world's gravity. */
  struct { plinth_bool set; float value; } gravity_scale;
  /* It keeps the rotation it is given. */
  struct { plinth_bool set; plinth_bool value; } fixed_rotation;
  /* It turns but stays in place. */
  struct { plinth_bool set; plinth_bool value; } fixed_position;
  /* Follow its path through sensors too, and through moving bodies after a ricochet. */
  struct { plinth_bool set; plinth_bool value; } continuous;
  /* It reports what enters it and stops nothing. */
  struct { plinth_bool set; plinth_bool value; } sensor;
  /* It may stop being simulated while at rest. */
  struct { plinth_bool set; plinth_bool value; } can_sleep;
  /* What it is, as bits. */
  struct { plinth_bool set; uint32_t value; } layer;
  /* The layers it collides with. Both sides must agree. */
  struct { plinth_bool set; uint32_t value; } mask;
  /* Report when it starts and stops touching. */
  struct { plinth_bool set; plinth_bool value; } report_contacts;
  /* Report those, and every step that it touches while awake. */
  struct { plinth_bool set; plinth_bool value; } report_stay;
  /* Take `mass`, `center_of_mass` and `inertia` from the shape again, unless given here. */
  plinth_bool reset_mass;
  /* Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  struct { plinth_bool set; float value; } rolling_resistance;
  /* The game's own number for what it is made of. */
  struct { plinth_bool set; uint32_t value; } surface;
  /* A direction in the body's space: it stops only what meets it from that side. Zero: it stops all. */
  struct { plinth_bool set; plinth_vec3 value; } one_way;
  /* The world's axes along or about which it never moves, while it is dynamic. */
  struct { plinth_bool set; struct { const plinth_axis* items; uint32_t count; } value; } locked_axes;
  /* For a sensor: what is in it floats by the volume it displaces. The surface is the sensor's top. (kg/m3) */
  struct { plinth_bool set; float value; } fluid_density;
  /* Multiplies the fluid's drag. */
  struct { plinth_bool set; float value; } fluid_drag;
  /* The fluid's current, in world space. (m/s) */
  struct { plinth_bool set; plinth_vec3 value; } fluid_velocity;
} plinth_set_body;

static inline plinth_set_body plinth_default_set_body(void) {
  plinth_set_body value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_body(plinth_detail_writer* out, const plinth_set_body* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->shape.set != 0);
  if (in->shape.set) plinth_detail_bytes(out, &in->shape.value, sizeof in->shape.value);
  plinth_detail_word(out, in->type.set != 0);
  if (in->type.set) plinth_detail_bytes(out, &in->type.value, sizeof in->type.value);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->center_of_mass.set != 0);
  if (in->center_of_mass.set) plinth_detail_bytes(out, &in->center_of_mass.value, sizeof in->center_of_mass.value);
  plinth_detail_word(out, in->inertia.set != 0);
  if (in->inertia.set) plinth_detail_bytes(out, &in->inertia.value, sizeof in->inertia.value);
  plinth_detail_word(out, in->inertia_rotation.set != 0);
  if (in->inertia_rotation.set) plinth_detail_bytes(out, &in->inertia_rotation.value, sizeof in->inertia_rotation.value);
  plinth_detail_word(out, in->friction.set != 0);
  if (in->friction.set) plinth_detail_bytes(out, &in->friction.value, sizeof in->friction.value);
  plinth_detail_word(out, in->restitution.set != 0);
  if (in->restitution.set) plinth_detail_bytes(out, &in->restitution.value, sizeof in->restitution.value);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_word(out, in->friction_combine.set != 0);
  if (in->friction_combine.set) plinth_detail_bytes(out, &in->friction_combine.value, sizeof in->friction_combine.value);
  plinth_detail_word(out, in->restitution_combine.set != 0);
  if (in->restitution_combine.set) plinth_detail_bytes(out, &in->restitution_combine.value, sizeof in->restitution_combine.value);
  plinth_detail_word(out, in->surface_velocity.set != 0);
  if (in->surface_velocity.set) plinth_detail_bytes(out, &in->surface_velocity.value, sizeof in->surface_velocity.value);
  plinth_detail_word(out, in->linear_damping.set != 0);
  if (in->linear_damping.set) plinth_detail_bytes(out, &in->linear_damping.value, sizeof in->linear_damping.value);
  plinth_detail_word(out, in->angular_damping.set != 0);
  if (in->angular_damping.set) plinth_detail_bytes(out, &in->angular_damping.value, sizeof in->angular_damping.value);
  plinth_detail_word(out, in->gravity_scale.set != 0);
  if (in->gravity_scale.set) plinth_detail_bytes(out, &in->gravity_scale.value, sizeof in->gravity_scale.value);
  plinth_detail_word(out, in->fixed_rotation.set != 0);
  if (in->fixed_rotation.set) plinth_detail_word(out, in->fixed_rotation.value != 0);
  plinth_detail_word(out, in->fixed_position.set != 0);
  if (in->fixed_position.set) plinth_detail_word(out, in->fixed_position.value != 0);
  plinth_detail_word(out, in->continuous.set != 0);
  if (in->continuous.set) plinth_detail_word(out, in->continuous.value != 0);
  plinth_detail_word(out, in->sensor.set != 0);
  if (in->sensor.set) plinth_detail_word(out, in->sensor.value != 0);
  plinth_detail_word(out, in->can_sleep.set != 0);
  if (in->can_sleep.set) plinth_detail_word(out, in->can_sleep.value != 0);
  plinth_detail_word(out, in->layer.set != 0);
  if (in->layer.set) plinth_detail_bytes(out, &in->layer.value, sizeof in->layer.value);
  plinth_detail_word(out, in->mask.set != 0);
  if (in->mask.set) plinth_detail_bytes(out, &in->mask.value, sizeof in->mask.value);
  plinth_detail_word(out, in->report_contacts.set != 0);
  if (in->report_contacts.set) plinth_detail_word(out, in->report_contacts.value != 0);
  plinth_detail_word(out, in->report_stay.set != 0);
  if (in->report_stay.set) plinth_detail_word(out, in->report_stay.value != 0);
  plinth_detail_word(out, in->reset_mass != 0);
  plinth_detail_word(out, in->rolling_resistance.set != 0);
  if (in->rolling_resistance.set) plinth_detail_bytes(out, &in->rolling_resistance.value, sizeof in->rolling_resistance.value);
  plinth_detail_word(out, in->surface.set != 0);
  if (in->surface.set) plinth_detail_bytes(out, &in->surface.value, sizeof in->surface.value);
  plinth_detail_word(out, in->one_way.set != 0);
  if (in->one_way.set) plinth_detail_bytes(out, &in->one_way.value, sizeof in->one_way.value);
  plinth_detail_word(out, in->locked_axes.set != 0);
  if (in->locked_axes.set) {
    plinth_detail_word(out, in->locked_axes.value.count);
    plinth_detail_bytes(out, in->locked_axes.value.items, (uint64_t)in->locked_axes.value.count * sizeof(plinth_axis));
  }
  plinth_detail_word(out, in->fluid_density.set != 0);
  if (in->fluid_density.set) plinth_detail_bytes(out, &in->fluid_density.value, sizeof in->fluid_density.value);
  plinth_detail_word(out, in->fluid_drag.set != 0);
  if (in->fluid_drag.set) plinth_detail_bytes(out, &in->fluid_drag.value, sizeof in->fluid_drag.value);
  plinth_detail_word(out, in->fluid_velocity.set != 0);
  if (in->fluid_velocity.set) plinth_detail_bytes(out, &in->fluid_velocity.value, sizeof in->fluid_velocity.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_body(plinth_commands* commands, const plinth_set_body* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 4);
  plinth_detail_set_body(&out, command);
  return plinth_detail_commit(&out);
}

/* Removes a body or character, with its joints. */
typedef struct plinth_remove_body {
  /* The body or character. Required. */
  uint32_t id;
} plinth_remove_body;

static inline plinth_remove_body plinth_default_remove_body(void) {
  plinth_remove_body value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_remove_body(plinth_detail_writer* out, const plinth_remove_body* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_remove_body(plinth_commands* commands, const plinth_remove_body* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 5);
  plinth_detail_remove_body(&out, command);
  return plinth_detail_commit(&out);
}

/* Teleports. It pushes nothing and keeps the velocity. */
typedef struct plinth_set_body_transform {
  /* The body or character. Required. */
  uint32_t id;
  /* Absent: unchanged. (m) */
  struct { plinth_bool set; plinth_vec3 value; } position;
  /* Absent: unchanged. A character's capsule stays upright whatever its row shows. */
  struct { plinth_bool set; plinth_quat value; } rotation;
} plinth_set_body_transform;

static inline plinth_set_body_transform plinth_default_set_body_transform(void) {
  plinth_set_body_transform value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_body_transform(plinth_detail_writer* out, const plinth_set_body_transform* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->position.set != 0);
  if (in->position.set) plinth_detail_bytes(out, &in->position.value, sizeof in->position.value);
  plinth_detail_word(out, in->rotation.set != 0);
  if (in->rotation.set) plinth_detail_bytes(out, &in->rotation.value, sizeof in->rotation.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_body_transform(plinth_commands* commands, const plinth_set_body_transform* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 6);
  plinth_detail_set_body_transform(&out, command);
  return plinth_detail_commit(&out);
}

/* Takes a kinematic body to a pose by the end of the next step, carrying what it touches; then it stops. */
typedef struct plinth_move_kinematic {
  /* The body. Required. */
  uint32_t id;
  /* Absent: unchanged. (m) */
  struct { plinth_bool set; plinth_vec3 value; } position;
  /* Absent: unchanged. */
  struct { plinth_bool set; plinth_quat value; } rotation;
} plinth_move_kinematic;

static inline plinth_move_kinematic plinth_default_move_kinematic(void) {
  plinth_move_kinematic value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_move_kinematic(plinth_detail_writer* out, const plinth_move_kinematic* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->position.set != 0);
  if (in->position.set) plinth_detail_bytes(out, &in->position.value, sizeof in->position.value);
  plinth_detail_word(out, in->rotation.set != 0);
  if (in->rotation.set) plinth_detail_bytes(out, &in->rotation.value, sizeof in->rotation.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_move_kinematic(plinth_commands* commands, const plinth_move_kinematic* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 7);
  plinth_detail_move_kinematic(&out, command);
  return plinth_detail_commit(&out);
}

/* Sets a velocity. A kinematic body keeps it. */
typedef struct plinth_set_body_velocity {
  /* The body. Required. */
  uint32_t id;
  /* Absent: unchanged. (m/s) */
  struct { plinth_bool set; plinth_vec3 value; } linear;
  /* Absent: unchanged. (rad/s) */
  struct { plinth_bool set; plinth_vec3 value; } angular;
} plinth_set_body_velocity;

static inline plinth_set_body_velocity plinth_default_set_body_velocity(void) {
  plinth_set_body_velocity value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_body_velocity(plinth_detail_writer* out, const plinth_set_body_velocity* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->linear.set != 0);
  if (in->linear.set) plinth_detail_bytes(out, &in->linear.value, sizeof in->linear.value);
  plinth_detail_word(out, in->angular.set != 0);
  if (in->angular.set) plinth_detail_bytes(out, &in->angular.value, sizeof in->angular.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_body_velocity(plinth_commands* commands, const plinth_set_body_velocity* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 8);
  plinth_detail_set_body_velocity(&out, command);
  return plinth_detail_commit(&out);
}

/* Strikes a dynamic body. */
typedef struct plinth_apply_impulse {
  /* The body. Required. */
  uint32_t id;
  /* In world space. (N s) */
  plinth_vec3 impulse;
  /* Where it acts, in world space. Absent: the centre of mass. (m) */
  struct { plinth_bool set; plinth_vec3 value; } point;
  /* In world space. (N m s) */
  plinth_vec3 angular_impulse;
} plinth_apply_impulse;

static inline plinth_apply_impulse plinth_default_apply_impulse(void) {
  plinth_apply_impulse value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_apply_impulse(plinth_detail_writer* out, const plinth_apply_impulse* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->impulse, sizeof in->impulse);
  plinth_detail_word(out, in->point.set != 0);
  if (in->point.set) plinth_detail_bytes(out, &in->point.value, sizeof in->point.value);
  plinth_detail_bytes(out, &in->angular_impulse, sizeof in->angular_impulse);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_apply_impulse(plinth_commands* commands, const plinth_apply_impulse* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 9);
  plinth_detail_apply_impulse(&out, command);
  return plinth_detail_commit(&out);
}

/* Pushes and twists a dynamic body during the next step. */
typedef struct plinth_apply_force {
  /* The body. Required. */
  uint32_t id;
  /* In world space. (N) */
  plinth_vec3 force;
  /* Where it acts, in world space. Absent: the centre of mass. (m) */
  struct { plinth_bool set; plinth_vec3 value; } point;
  /* In world space. (N m) */
  plinth_vec3 torque;
} plinth_apply_force;

static inline plinth_apply_force plinth_default_apply_force(void) {
  plinth_apply_force value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_apply_force(plinth_detail_writer* out, const plinth_apply_force* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->force, sizeof in->force);
  plinth_detail_word(out, in->point.set != 0);
  if (in->point.set) plinth_detail_bytes(out, &in->point.value, sizeof in->point.value);
  plinth_detail_bytes(out, &in->torque, sizeof in->torque);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_apply_force(plinth_commands* commands, const plinth_apply_force* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 10);
  plinth_detail_apply_force(&out, command);
  return plinth_detail_commit(&out);
}

/* Takes a body or character out of the world, or puts it back as it was. */
typedef struct plinth_set_body_enabled {
  /* The body or character. Required. */
  uint32_t id;
  /* A disabled body has no row, nothing hits it, and its joints wait. Required. */
  plinth_bool enabled;
} plinth_set_body_enabled;

static inline plinth_set_body_enabled plinth_default_set_body_enabled(void) {
  plinth_set_body_enabled value;
  memset(&value, 0, sizeof value);
  value.enabled = 1;
  return value;
}

static inline void plinth_detail_set_body_enabled(plinth_detail_writer* out, const plinth_set_body_enabled* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_body_enabled(plinth_commands* commands, const plinth_set_body_enabled* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 11);
  plinth_detail_set_body_enabled(&out, command);
  return plinth_detail_commit(&out);
}

/* Adds an upright capsule that walks. */
typedef struct plinth_add_character {
  /* An id that no body or character has. Required. */
  uint32_t id;
  /* The capsule's centre. (m) */
  plinth_vec3 position;
  /* Radius of the capsule. (m) */
  float radius;
  /* Half the height of the capsule's cylinder. (m) */
  float half_height;
  /* The tallest step it climbs. (m) */
  float step_height;
  /* How far it reaches down to stay on the ground. (m) */
  float snap_down;
  /* The steepest ground it stands on. (rad) */
  float max_slope;
  /* What it weighs on the body under it. (kg) */
  float mass;
  /* The most it spends on pushing props. (N) */
  float push_force;
  /* Its share of the world's gravity along Y. */
  float gravity_scale;
  /* What it is, as bits. */
  uint32_t layer;
  /* The layers it collides with. Both sides must agree. */
  uint32_t mask;
  /* Report when it starts and stops touching. */
  plinth_bool report_contacts;
  /* Report those, and every step that it touches while awake. */
  plinth_bool report_stay;
  /* A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. */
  plinth_bool yields;
} plinth_add_character;

static inline plinth_add_character plinth_default_add_character(void) {
  plinth_add_character value;
  memset(&value, 0, sizeof value);
  value.radius = 0.3f;
  value.half_height = 0.6f;
  value.step_height = 0.4f;
  value.snap_down = 0.5f;
  value.max_slope = 0.7853982f;
  value.mass = 70;
  value.push_force = 500;
  value.gravity_scale = 1;
  value.layer = 1u;
  value.mask = 4294967295u;
  return value;
}

static inline void plinth_detail_add_character(plinth_detail_writer* out, const plinth_add_character* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_bytes(out, &in->step_height, sizeof in->step_height);
  plinth_detail_bytes(out, &in->snap_down, sizeof in->snap_down);
  plinth_detail_bytes(out, &in->max_slope, sizeof in->max_slope);
  plinth_detail_bytes(out, &in->mass, sizeof in->mass);
  plinth_detail_bytes(out, &in->push_force, sizeof in->push_force);
  plinth_detail_bytes(out, &in->gravity_scale, sizeof in->gravity_scale);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_bytes(out, &in->mask, sizeof in->mask);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_word(out, in->report_stay != 0);
  plinth_detail_word(out, in->yields != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_add_character(plinth_commands* commands, const plinth_add_character* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 12);
  plinth_detail_add_character(&out, command);
  return plinth_detail_commit(&out);
}

/* Changes a live character. Absent fields stay as they are. The feet stay put, and growing waits for room. */
typedef struct plinth_set_character {
  /* The character. Required. */
  uint32_t id;
  /* Radius of the capsule. (m) */
  struct { plinth_bool set; float value; } radius;
  /* The tallest step it climbs. (m) */
  struct { plinth_bool set; float value; } step_height;
  /* How far it reaches down to stay on the ground. (m) */
  struct { plinth_bool set; float value; } snap_down;
  /* The steepest ground it stands on. (rad) */
  struct { plinth_bool set; float value; } max_slope;
  /* What it weighs on the body under it. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* The most it spends on pushing props. (N) */
  struct { plinth_bool set; float value; } push_force;
  /* Its share of the world's gravity along Y. */
  struct { plinth_bool set; float value; } gravity_scale;
  /* What it is, as bits. */
  struct { plinth_bool set; uint32_t value; } layer;
  /* The layers it collides with. Both sides must agree. */
  struct { plinth_bool set; uint32_t value; } mask;
  /* Report when it starts and stops touching. */
  struct { plinth_bool set; plinth_bool value; } report_contacts;
  /* Report those, and every step that it touches while awake. */
  struct { plinth_bool set; plinth_bool value; } report_stay;
  /* A dynamic body that hits it shares momentum with its `mass` and carries it along, in place of stopping dead. */
  struct { plinth_bool set; plinth_bool value; } yields;
} plinth_set_character;

static inline plinth_set_character plinth_default_set_character(void) {
  plinth_set_character value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_character(plinth_detail_writer* out, const plinth_set_character* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->radius.set != 0);
  if (in->radius.set) plinth_detail_bytes(out, &in->radius.value, sizeof in->radius.value);
  plinth_detail_word(out, in->step_height.set != 0);
  if (in->step_height.set) plinth_detail_bytes(out, &in->step_height.value, sizeof in->step_height.value);
  plinth_detail_word(out, in->snap_down.set != 0);
  if (in->snap_down.set) plinth_detail_bytes(out, &in->snap_down.value, sizeof in->snap_down.value);
  plinth_detail_word(out, in->max_slope.set != 0);
  if (in->max_slope.set) plinth_detail_bytes(out, &in->max_slope.value, sizeof in->max_slope.value);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->push_force.set != 0);
  if (in->push_force.set) plinth_detail_bytes(out, &in->push_force.value, sizeof in->push_force.value);
  plinth_detail_word(out, in->gravity_scale.set != 0);
  if (in->gravity_scale.set) plinth_detail_bytes(out, &in->gravity_scale.value, sizeof in->gravity_scale.value);
  plinth_detail_word(out, in->layer.set != 0);
  if (in->layer.set) plinth_detail_bytes(out, &in->layer.value, sizeof in->layer.value);
  plinth_detail_word(out, in->mask.set != 0);
  if (in->mask.set) plinth_detail_bytes(out, &in->mask.value, sizeof in->mask.value);
  plinth_detail_word(out, in->report_contacts.set != 0);
  if (in->report_contacts.set) plinth_detail_word(out, in->report_contacts.value != 0);
  plinth_detail_word(out, in->report_stay.set != 0);
  if (in->report_stay.set) plinth_detail_word(out, in->report_stay.value != 0);
  plinth_detail_word(out, in->yields.set != 0);
  if (in->yields.set) plinth_detail_word(out, in->yields.value != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_character(plinth_commands* commands, const plinth_set_character* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 13);
  plinth_detail_set_character(&out, command);
  return plinth_detail_commit(&out);
}

/* Asks a character to walk or jump. */
typedef struct plinth_move_character {
  /* The character. Required. */
  uint32_t id;
  /* x and z hold until replaced. A positive y is one jump if grounded, else it is dropped. (m/s) Required. */
  plinth_vec3 velocity;
} plinth_move_character;

static inline plinth_move_character plinth_default_move_character(void) {
  plinth_move_character value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_move_character(plinth_detail_writer* out, const plinth_move_character* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->velocity, sizeof in->velocity);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_move_character(plinth_commands* commands, const plinth_move_character* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 14);
  plinth_detail_move_character(&out, command);
  return plinth_detail_commit(&out);
}

/* Throws a character, on the ground or in the air: a double jump or a knock-back. */
typedef struct plinth_launch_character {
  /* The character. Required. */
  uint32_t id;
  /* y replaces the vertical speed. x and z add to the walk until it lands. (m/s) Required. */
  plinth_vec3 velocity;
} plinth_launch_character;

static inline plinth_launch_character plinth_default_launch_character(void) {
  plinth_launch_character value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_launch_character(plinth_detail_writer* out, const plinth_launch_character* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->velocity, sizeof in->velocity);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_launch_character(plinth_commands* commands, const plinth_launch_character* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 15);
  plinth_detail_launch_character(&out, command);
  return plinth_detail_commit(&out);
}

/* Crouches or stands. The feet stay put, and growing waits for headroom. */
typedef struct plinth_set_character_height {
  /* The character. Required. */
  uint32_t id;
  /* Half the height of the capsule's cylinder. (m) Required. */
  float half_height;
} plinth_set_character_height;

static inline plinth_set_character_height plinth_default_set_character_height(void) {
  plinth_set_character_height value;
  memset(&value, 0, sizeof value);
  value.half_height = 0.6f;
  return value;
}

static inline void plinth_detail_set_character_height(plinth_detail_writer* out, const plinth_set_character_height* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_character_height(plinth_commands* commands, const plinth_set_character_height* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 16);
  plinth_detail_set_character_height(&out, command);
  return plinth_detail_commit(&out);
}

/* Joins two bodies. The pose at creation is the zero of every limit, unless a connected anchor or frame says otherwise. */
typedef struct plinth_add_joint {
  /* An unused joint id. Required. */
  uint32_t id;
  /* The rule. Required. */
  plinth_joint_type type;
  /* The body that the joint belongs to. Required. */
  uint32_t body;
  /* The other body; 0 is the world. */
  uint32_t connected;
  /* In `body`'s space. (m) */
  plinth_vec3 anchor;
  /* In `body`'s space: what a hinge or cone-twist turns about, or a slider runs along. */
  plinth_vec3 axis;
  /* In `connected`'s space. Absent: where `anchor` is now, or for `distance` the origin of `connected`. (m) */
  struct { plinth_bool set; plinth_vec3 value; } connected_anchor;
  /* A hinge's or cone-twist's angles, a slider's travel or a distance's lengths. Absent: free, or for `distance` the present length. (m or rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* For `cone-twist`: how far `axis` may lean. (rad) */
  float swing_limit;
  /* Makes the limits of a distance, hinge or slider a spring. 0 is hard. (Hz) */
  float frequency;
  /* In place of `frequency`, a spring that does not depend on the masses. (N/m or N m/rad) */
  float stiffness;
  /* That spring's damping ratio; with `stiffness`, in N s/m or N m s/rad. */
  float damping;
  /* The speed a hinge's or slider's motor holds; with `motor_position`, its top speed (0 is no cap). (m/s or rad/s) */
  float motor_speed;
  /* 0 is no motor. (N or N m) */
  float max_motor_force;
  /* Makes the motor go to this angle or travel and hold it. (m or rad) */
  struct { plinth_bool set; float value; } motor_position;
  /* For `six-axis`: the joint's axes in `body`'s space. */
  plinth_quat frame;
  /* The joint's axes in `connected`'s space, X being `axis`. Absent: as they are now. */
  struct { plinth_bool set; plinth_quat value; } connected_frame;
  /* For `six-axis`: the freedoms that are limited or driven. The others are free. */
  struct { const plinth_joint_axis* items; uint32_t count; } axes;
  /* For `six-axis`: the `turn-y` and `turn-z` limits form a cone, not a pyramid. */
  plinth_bool round_swing;
  /* Otherwise all that a chain of joints reaches is one assembly, which does not collide with itself. */
  plinth_bool collide_connected;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
  /* The joint breaks when it carries more. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* The joint breaks when it carries more. (N m) */
  struct { plinth_bool set; float value; } break_torque;
  /* As `set-joint-target` gives it. Absent: none. */
  struct { plinth_bool set; plinth_joint_target value; } target;
} plinth_add_joint;

static inline plinth_add_joint plinth_default_add_joint(void) {
  plinth_add_joint value;
  memset(&value, 0, sizeof value);
  value.axis.y = 1;
  value.swing_limit = 0.7853982f;
  value.damping = 0.5f;
  value.frame.w = 1;
  value.assembly = 1;
  return value;
}

static inline void plinth_detail_add_joint(plinth_detail_writer* out, const plinth_add_joint* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->type, sizeof in->type);
  plinth_detail_bytes(out, &in->body, sizeof in->body);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_bytes(out, &in->axis, sizeof in->axis);
  plinth_detail_word(out, in->connected_anchor.set != 0);
  if (in->connected_anchor.set) plinth_detail_bytes(out, &in->connected_anchor.value, sizeof in->connected_anchor.value);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_bytes(out, &in->swing_limit, sizeof in->swing_limit);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->stiffness, sizeof in->stiffness);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->motor_speed, sizeof in->motor_speed);
  plinth_detail_bytes(out, &in->max_motor_force, sizeof in->max_motor_force);
  plinth_detail_word(out, in->motor_position.set != 0);
  if (in->motor_position.set) plinth_detail_bytes(out, &in->motor_position.value, sizeof in->motor_position.value);
  plinth_detail_bytes(out, &in->frame, sizeof in->frame);
  plinth_detail_word(out, in->connected_frame.set != 0);
  if (in->connected_frame.set) plinth_detail_bytes(out, &in->connected_frame.value, sizeof in->connected_frame.value);
  plinth_detail_word(out, in->axes.count);
  if (in->axes.count != 0 && in->axes.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->axes.count; ++i) plinth_detail_joint_axis(out, &in->axes.items[i]);
  plinth_detail_word(out, in->round_swing != 0);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->break_torque.set != 0);
  if (in->break_torque.set) plinth_detail_bytes(out, &in->break_torque.value, sizeof in->break_torque.value);
  plinth_detail_word(out, in->target.set != 0);
  if (in->target.set) plinth_detail_joint_target(out, &in->target.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_add_joint(plinth_commands* commands, const plinth_add_joint* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 17);
  plinth_detail_add_joint(&out, command);
  return plinth_detail_commit(&out);
}

/* Drives a hinge, a slider or one freedom of a six-axis joint, and wakes its bodies. */
typedef struct plinth_set_joint_motor {
  /* The joint. Required. */
  uint32_t id;
  /* Absent: unchanged. (m/s or rad/s) */
  struct { plinth_bool set; float value; } motor_speed;
  /* 0 is no motor. Absent: unchanged. (N or N m) */
  struct { plinth_bool set; float value; } max_motor_force;
  /* Go there and hold. Absent: a new `motor_speed` ends the holding; otherwise unchanged. (m or rad) */
  struct { plinth_bool set; float value; } motor_position;
  /* For `six-axis`: the freedom to drive. */
  struct { plinth_bool set; plinth_axis value; } axis;
} plinth_set_joint_motor;

static inline plinth_set_joint_motor plinth_default_set_joint_motor(void) {
  plinth_set_joint_motor value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_joint_motor(plinth_detail_writer* out, const plinth_set_joint_motor* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->motor_speed.set != 0);
  if (in->motor_speed.set) plinth_detail_bytes(out, &in->motor_speed.value, sizeof in->motor_speed.value);
  plinth_detail_word(out, in->max_motor_force.set != 0);
  if (in->max_motor_force.set) plinth_detail_bytes(out, &in->max_motor_force.value, sizeof in->max_motor_force.value);
  plinth_detail_word(out, in->motor_position.set != 0);
  if (in->motor_position.set) plinth_detail_bytes(out, &in->motor_position.value, sizeof in->motor_position.value);
  plinth_detail_word(out, in->axis.set != 0);
  if (in->axis.set) plinth_detail_bytes(out, &in->axis.value, sizeof in->axis.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_joint_motor(plinth_commands* commands, const plinth_set_joint_motor* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 18);
  plinth_detail_set_joint_motor(&out, command);
  return plinth_detail_commit(&out);
}

/* Changes a live joint and wakes its bodies. Absent fields stay as they are. */
typedef struct plinth_set_joint {
  /* The joint. Required. */
  uint32_t id;
  /* In `body`'s space. (m) */
  struct { plinth_bool set; plinth_vec3 value; } anchor;
  /* In `connected`'s space. (m) */
  struct { plinth_bool set; plinth_vec3 value; } connected_anchor;
  /* As in `add-joint`. (m or rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* As in `add-joint`. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* As in `add-joint`. (N m) */
  struct { plinth_bool set; float value; } break_torque;
} plinth_set_joint;

static inline plinth_set_joint plinth_default_set_joint(void) {
  plinth_set_joint value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_joint(plinth_detail_writer* out, const plinth_set_joint* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->anchor.set != 0);
  if (in->anchor.set) plinth_detail_bytes(out, &in->anchor.value, sizeof in->anchor.value);
  plinth_detail_word(out, in->connected_anchor.set != 0);
  if (in->connected_anchor.set) plinth_detail_bytes(out, &in->connected_anchor.value, sizeof in->connected_anchor.value);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->break_torque.set != 0);
  if (in->break_torque.set) plinth_detail_bytes(out, &in->break_torque.value, sizeof in->break_torque.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_joint(plinth_commands* commands, const plinth_set_joint* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 19);
  plinth_detail_set_joint(&out, command);
  return plinth_detail_commit(&out);
}

/* Removes a joint and wakes its bodies. */
typedef struct plinth_remove_joint {
  /* The joint. Required. */
  uint32_t id;
} plinth_remove_joint;

static inline plinth_remove_joint plinth_default_remove_joint(void) {
  plinth_remove_joint value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_remove_joint(plinth_detail_writer* out, const plinth_remove_joint* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_remove_joint(plinth_commands* commands, const plinth_remove_joint* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 20);
  plinth_detail_remove_joint(&out, command);
  return plinth_detail_commit(&out);
}

/* Changes gravity or the solver. Absent fields stay as they are. */
typedef struct plinth_set_world {
  /* The pull on dynamic bodies. Characters feel its Y part. (m/s2) */
  struct { plinth_bool set; plinth_vec3 value; } gravity;
  /* The solver takes two substeps for every five. More is stiffer. */
  struct { plinth_bool set; uint32_t value; } velocity_iterations;
  /* Deep overlaps are pushed out at 0.5 m/s, and as much again for each. */
  struct { plinth_bool set; uint32_t value; } position_iterations;
  /* Collision passes in one step, each with its own solver substeps. */
  struct { plinth_bool set; uint32_t value; } substeps;
} plinth_set_world;

static inline plinth_set_world plinth_default_set_world(void) {
  plinth_set_world value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_set_world(plinth_detail_writer* out, const plinth_set_world* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->gravity.set != 0);
  if (in->gravity.set) plinth_detail_bytes(out, &in->gravity.value, sizeof in->gravity.value);
  plinth_detail_word(out, in->velocity_iterations.set != 0);
  if (in->velocity_iterations.set) plinth_detail_bytes(out, &in->velocity_iterations.value, sizeof in->velocity_iterations.value);
  plinth_detail_word(out, in->position_iterations.set != 0);
  if (in->position_iterations.set) plinth_detail_bytes(out, &in->position_iterations.value, sizeof in->position_iterations.value);
  plinth_detail_word(out, in->substeps.set != 0);
  if (in->substeps.set) plinth_detail_bytes(out, &in->substeps.value, sizeof in->substeps.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_world(plinth_commands* commands, const plinth_set_world* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 21);
  plinth_detail_set_world(&out, command);
  return plinth_detail_commit(&out);
}

/* Lets two bodies or characters pass through each other, with no events, until it is undone or one is removed. */
typedef struct plinth_set_pair_collision {
  /* A body or character. Required. */
  uint32_t a;
  /* Another. Required. */
  uint32_t b;
  /* True leaves it to their layers and joints again. Required. */
  plinth_bool collide;
} plinth_set_pair_collision;

static inline plinth_set_pair_collision plinth_default_set_pair_collision(void) {
  plinth_set_pair_collision value;
  memset(&value, 0, sizeof value);
  value.collide = 1;
  return value;
}

static inline void plinth_detail_set_pair_collision(plinth_detail_writer* out, const plinth_set_pair_collision* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->a, sizeof in->a);
  plinth_detail_bytes(out, &in->b, sizeof in->b);
  plinth_detail_word(out, in->collide != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_pair_collision(plinth_commands* commands, const plinth_set_pair_collision* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 22);
  plinth_detail_set_pair_collision(&out, command);
  return plinth_detail_commit(&out);
}

/* Wakes a dynamic body, or stops it where it is and puts it to sleep with all that it touches or is joined to. */
typedef struct plinth_set_body_awake {
  /* The body. Required. */
  uint32_t id;
  /* A sleeper wakes when something touches or changes it. Required. */
  plinth_bool awake;
} plinth_set_body_awake;

static inline plinth_set_body_awake plinth_default_set_body_awake(void) {
  plinth_set_body_awake value;
  memset(&value, 0, sizeof value);
  value.awake = 1;
  return value;
}

static inline void plinth_detail_set_body_awake(plinth_detail_writer* out, const plinth_set_body_awake* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->awake != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_body_awake(plinth_commands* commands, const plinth_set_body_awake* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 23);
  plinth_detail_set_body_awake(&out, command);
  return plinth_detail_commit(&out);
}

/* Moves one character by one step through the world as it stands. Nothing else moves, and the step count stays. */
typedef struct plinth_step_character {
  /* The character. Required. */
  uint32_t id;
} plinth_step_character;

static inline plinth_step_character plinth_default_step_character(void) {
  plinth_step_character value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_step_character(plinth_detail_writer* out, const plinth_step_character* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_step_character(plinth_commands* commands, const plinth_step_character* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 24);
  plinth_detail_step_character(&out, command);
  return plinth_detail_commit(&out);
}

/* Puts a character in a state that was read from it, here or on another machine. */
typedef struct plinth_set_character_state {
  /* The character. Required. */
  uint32_t id;
  /* From `character_state`. Required. */
  plinth_character_state state;
} plinth_set_character_state;

static inline plinth_set_character_state plinth_default_set_character_state(void) {
  plinth_set_character_state value;
  memset(&value, 0, sizeof value);
  value.state = plinth_default_character_state();
  return value;
}

static inline void plinth_detail_set_character_state(plinth_detail_writer* out, const plinth_set_character_state* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_character_state(out, &in->state);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_character_state(plinth_commands* commands, const plinth_set_character_state* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 25);
  plinth_detail_set_character_state(&out, command);
  return plinth_detail_commit(&out);
}

/* Puts wheels under a dynamic body, the chassis. Forward is its +Z, and up its +Y. */
typedef struct plinth_add_vehicle {
  /* The chassis. Required. */
  uint32_t id;
  /* From 1 to 256. Required. */
  struct { const plinth_wheel* items; uint32_t count; } wheels;
  /* In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  struct { plinth_bool set; float value; } max_drive_torque;
  /* Absent: the torque is the same at any speed. */
  struct { plinth_bool set; plinth_engine value; } engine;
  /* What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. */
  float anti_roll;
  /* A wheel gets no more torque than its tyre can take. Absent: on, unless `max_drive_torque` is given. */
  struct { plinth_bool set; plinth_bool value; } traction_control;
} plinth_add_vehicle;

static inline plinth_add_vehicle plinth_default_add_vehicle(void) {
  plinth_add_vehicle value;
  memset(&value, 0, sizeof value);
  value.anti_roll = 1;
  return value;
}

static inline void plinth_detail_add_vehicle(plinth_detail_writer* out, const plinth_add_vehicle* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->wheels.count);
  if (in->wheels.count != 0 && in->wheels.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->wheels.count; ++i) plinth_detail_wheel(out, &in->wheels.items[i]);
  plinth_detail_word(out, in->max_drive_torque.set != 0);
  if (in->max_drive_torque.set) plinth_detail_bytes(out, &in->max_drive_torque.value, sizeof in->max_drive_torque.value);
  plinth_detail_word(out, in->engine.set != 0);
  if (in->engine.set) plinth_detail_engine(out, &in->engine.value);
  plinth_detail_bytes(out, &in->anti_roll, sizeof in->anti_roll);
  plinth_detail_word(out, in->traction_control.set != 0);
  if (in->traction_control.set) plinth_detail_word(out, in->traction_control.value != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_add_vehicle(plinth_commands* commands, const plinth_add_vehicle* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 26);
  plinth_detail_add_vehicle(&out, command);
  return plinth_detail_commit(&out);
}

/* Works the controls. Each holds until replaced. */
typedef struct plinth_drive_vehicle {
  /* The chassis. Required. */
  uint32_t id;
  /* Negative drives backwards. */
  struct { plinth_bool set; float value; } throttle;
  /* Positive turns right-handed about +Y, towards +X. */
  struct { plinth_bool set; float value; } steer;
  /* A share of each wheel's `max_brake_torque`. */
  struct { plinth_bool set; float value; } brake;
  /* A share of each wheel's `max_hand_brake_torque`. */
  struct { plinth_bool set; float value; } hand_brake;
  /* For a manual gearbox: from 1, and 0 is neutral. */
  struct { plinth_bool set; uint32_t value; } gear;
} plinth_drive_vehicle;

static inline plinth_drive_vehicle plinth_default_drive_vehicle(void) {
  plinth_drive_vehicle value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_drive_vehicle(plinth_detail_writer* out, const plinth_drive_vehicle* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_word(out, in->throttle.set != 0);
  if (in->throttle.set) plinth_detail_bytes(out, &in->throttle.value, sizeof in->throttle.value);
  plinth_detail_word(out, in->steer.set != 0);
  if (in->steer.set) plinth_detail_bytes(out, &in->steer.value, sizeof in->steer.value);
  plinth_detail_word(out, in->brake.set != 0);
  if (in->brake.set) plinth_detail_bytes(out, &in->brake.value, sizeof in->brake.value);
  plinth_detail_word(out, in->hand_brake.set != 0);
  if (in->hand_brake.set) plinth_detail_bytes(out, &in->hand_brake.value, sizeof in->hand_brake.value);
  plinth_detail_word(out, in->gear.set != 0);
  if (in->gear.set) plinth_detail_bytes(out, &in->gear.value, sizeof in->gear.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_drive_vehicle(plinth_commands* commands, const plinth_drive_vehicle* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 27);
  plinth_detail_drive_vehicle(&out, command);
  return plinth_detail_commit(&out);
}

/* Takes the wheels off, and leaves the body. */
typedef struct plinth_remove_vehicle {
  /* The chassis. Required. */
  uint32_t id;
} plinth_remove_vehicle;

static inline plinth_remove_vehicle plinth_default_remove_vehicle(void) {
  plinth_remove_vehicle value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_remove_vehicle(plinth_detail_writer* out, const plinth_remove_vehicle* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_remove_vehicle(plinth_commands* commands, const plinth_remove_vehicle* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 28);
  plinth_detail_remove_vehicle(&out, command);
  return plinth_detail_commit(&out);
}

/* Drives a point, hinge, cone-twist or six-axis joint towards a rotation, as a muscle would. */
typedef struct plinth_set_joint_target {
  /* The joint. Required. */
  uint32_t id;
  /* Of `body` relative to `connected`, in `body`'s space. The identity is the pose at creation. */
  plinth_quat rotation;
  /* Of the spring that pulls it there. At 0 there is none, and `max_torque` is friction. (Hz) */
  float frequency;
  /* That spring's damping ratio. */
  float damping;
  /* 0 is limp. (N m) */
  float max_torque;
} plinth_set_joint_target;

static inline plinth_set_joint_target plinth_default_set_joint_target(void) {
  plinth_set_joint_target value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.frequency = 10;
  value.damping = 1;
  return value;
}

static inline void plinth_detail_set_joint_target(plinth_detail_writer* out, const plinth_set_joint_target* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->id, sizeof in->id);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->max_torque, sizeof in->max_torque);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_push_set_joint_target(plinth_commands* commands, const plinth_set_joint_target* command) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, commands, command);
  if (status != PLINTH_OK) return status;
  plinth_detail_word(&out, 29);
  plinth_detail_set_joint_target(&out, command);
  return plinth_detail_commit(&out);
}

/* Bones at rest, with Y up. */
typedef struct plinth_skeleton {
  /* From 1 to 4,096, with no loop. Required. */
  struct { const plinth_bone* items; uint32_t count; } bones;
} plinth_skeleton;

static inline plinth_skeleton plinth_default_skeleton(void) {
  plinth_skeleton value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_skeleton(plinth_detail_writer* out, const plinth_skeleton* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->bones.count);
  if (in->bones.count != 0 && in->bones.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->bones.count; ++i) plinth_detail_bone(out, &in->bones.items[i]);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_write_skeleton(plinth_commands* buffer, const plinth_skeleton* record) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, buffer, record);
  if (status != PLINTH_OK) return status;
  plinth_detail_skeleton(&out, record);
  return plinth_detail_commit(&out);
}

/* How a ragdoll is fitted to a skeleton. */
typedef struct plinth_ragdoll_settings {
  /* Of the whole. Absent: from 1000 kg/m3. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* Shorter bones share bodies. Absent: 7% of the skeleton's size. (m) */
  struct { plinth_bool set; float value; } min_bone_length;
  /* Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z. */
  struct { plinth_bool set; plinth_vec3 value; } forward;
  /* Of every body. */
  float friction;
  /* What its bodies are, as bits. */
  uint32_t layer;
  /* The layers that they collide with. */
  uint32_t mask;
  /* Report when they start and stop touching. */
  plinth_bool report_contacts;
  /* What they are made of. */
  uint32_t surface;
  /* The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest. */
  float joint_friction;
} plinth_ragdoll_settings;

static inline plinth_ragdoll_settings plinth_default_ragdoll_settings(void) {
  plinth_ragdoll_settings value;
  memset(&value, 0, sizeof value);
  value.friction = 0.6f;
  value.layer = 1u;
  value.mask = 4294967295u;
  value.joint_friction = 0.005f;
  return value;
}

static inline void plinth_detail_ragdoll_settings(plinth_detail_writer* out, const plinth_ragdoll_settings* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->min_bone_length.set != 0);
  if (in->min_bone_length.set) plinth_detail_bytes(out, &in->min_bone_length.value, sizeof in->min_bone_length.value);
  plinth_detail_word(out, in->forward.set != 0);
  if (in->forward.set) plinth_detail_bytes(out, &in->forward.value, sizeof in->forward.value);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_bytes(out, &in->mask, sizeof in->mask);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_bytes(out, &in->joint_friction, sizeof in->joint_friction);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_write_ragdoll_settings(plinth_commands* buffer, const plinth_ragdoll_settings* record) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, buffer, record);
  if (status != PLINTH_OK) return status;
  plinth_detail_ragdoll_settings(&out, record);
  return plinth_detail_commit(&out);
}

/* How hard a ragdoll follows a pose. */
typedef struct plinth_ragdoll_drive {
  /* Of every joint. At 1 it can lift eight times what hangs from it; 0 is limp. */
  float strength;
  /* For each bone, a factor on the `strength` of its joint. Empty: 1 for all. */
  struct { const float* items; uint32_t count; } strengths;
  /* How hard the first part is held to its place in the world. At 0 nothing keeps it from falling. */
  float root_strength;
  /* Of the springs that pull it. (Hz) */
  float frequency;
  /* Their damping ratio. */
  float damping;
} plinth_ragdoll_drive;

static inline plinth_ragdoll_drive plinth_default_ragdoll_drive(void) {
  plinth_ragdoll_drive value;
  memset(&value, 0, sizeof value);
  value.strength = 1;
  value.root_strength = 1;
  value.frequency = 10;
  value.damping = 1;
  return value;
}

static inline void plinth_detail_ragdoll_drive(plinth_detail_writer* out, const plinth_ragdoll_drive* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->strength, sizeof in->strength);
  plinth_detail_word(out, in->strengths.count);
  plinth_detail_bytes(out, in->strengths.items, (uint64_t)in->strengths.count * sizeof(float));
  plinth_detail_bytes(out, &in->root_strength, sizeof in->root_strength);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_write_ragdoll_drive(plinth_commands* buffer, const plinth_ragdoll_drive* record) {
  plinth_detail_writer out;
  const plinth_status status = plinth_detail_begin(&out, buffer, record);
  if (status != PLINTH_OK) return status;
  plinth_detail_ragdoll_drive(&out, record);
  return plinth_detail_commit(&out);
}

/* plinth/plinth.h gives the rules for tables, queries and batches. */
#ifdef __cplusplus
extern "C" {
#endif

/* Enabled bodies and characters that are not static, ascending by id. */
PLINTH_API plinth_status plinth_world_bodies(const plinth_world* world, const plinth_body_row** items, size_t* count);

/* Enabled characters, ascending by id. */
PLINTH_API plinth_status plinth_world_characters(const plinth_world* world, const plinth_character_row** items, size_t* count);

/* Joints, ascending by id. */
PLINTH_API plinth_status plinth_world_joints(const plinth_world* world, const plinth_joint_row** items, size_t* count);

/* The events of the last step. */
PLINTH_API plinth_status plinth_world_events(const plinth_world* world, const plinth_event** items, size_t* count);

/* Ascending indices of the rows written by the last step, or by commands since the step before. */
PLINTH_API plinth_status plinth_world_changed_rows(const plinth_world* world, const uint32_t** items, size_t* count);

/* Ids that were added, enabled or teleported just before the last step: do not interpolate them. */
PLINTH_API plinth_status plinth_world_teleported(const plinth_world* world, const uint32_t** items, size_t* count);

/* Beside each event, the surfaces where a contact touches. */
PLINTH_API plinth_status plinth_world_event_surfaces(const plinth_world* world, const plinth_event_surfaces** items, size_t* count);

/* Beside each character's row, what it stands on and in. */
PLINTH_API plinth_status plinth_world_footings(const plinth_world* world, const plinth_footing_row** items, size_t* count);

/* Vehicles whose chassis is enabled, ascending by id. */
PLINTH_API plinth_status plinth_world_vehicles(const plinth_world* world, const plinth_vehicle_row** items, size_t* count);

/* Their wheels, vehicle by vehicle, in the order in which they were given. */
PLINTH_API plinth_status plinth_world_wheels(const plinth_world* world, const plinth_wheel_row** items, size_t* count);

/* The nearest body on a line. */
PLINTH_API plinth_status plinth_queries_raycast(const plinth_queries* queries, const plinth_ray* ray, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit);
PLINTH_API plinth_status plinth_queries_raycast_hit_batch(const plinth_queries* queries, const plinth_ray* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity);

/* The first body that a moving sphere meets. */
PLINTH_API plinth_status plinth_queries_sphere_cast(const plinth_queries* queries, const plinth_sphere_cast* cast, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit);
PLINTH_API plinth_status plinth_queries_sphere_cast_batch(const plinth_queries* queries, const plinth_sphere_cast* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity);

/* The first body that a moving convex shape meets. */
PLINTH_API plinth_status plinth_queries_shape_cast(const plinth_queries* queries, const plinth_shape_cast* cast, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit);
PLINTH_API plinth_status plinth_queries_shape_cast_batch(const plinth_queries* queries, const plinth_shape_cast* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity);

/* A hit for each body that reaches into a sphere. */
PLINTH_API plinth_status plinth_queries_overlap_sphere(const plinth_queries* queries, const plinth_overlap_sphere* sphere, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count);
PLINTH_API plinth_status plinth_queries_overlap_sphere_batch(const plinth_queries* queries, const plinth_overlap_sphere* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts);

/* A hit for each body that reaches into a box. */
PLINTH_API plinth_status plinth_queries_overlap_box(const plinth_queries* queries, const plinth_overlap_box* box, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count);
PLINTH_API plinth_status plinth_queries_overlap_box_batch(const plinth_queries* queries, const plinth_overlap_box* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts);

/* A hit for each body, or each child of a compound, that reaches into a sphere. */
PLINTH_API plinth_status plinth_queries_overlap_sphere_by_child(const plinth_queries* queries, const plinth_overlap_sphere* sphere, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count);
PLINTH_API plinth_status plinth_queries_overlap_sphere_by_child_batch(const plinth_queries* queries, const plinth_overlap_sphere* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts);

/* A hit for each body on a line, where the line enters it. */
PLINTH_API plinth_status plinth_queries_raycast_all(const plinth_queries* queries, const plinth_ray* ray, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count);
PLINTH_API plinth_status plinth_queries_raycast_all_batch(const plinth_queries* queries, const plinth_ray* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts);

/* A hit for each body that reaches into a shape. */
PLINTH_API plinth_status plinth_queries_overlap_shape(const plinth_queries* queries, const plinth_overlap_shape* shape, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, size_t capacity, size_t* count);
PLINTH_API plinth_status plinth_queries_overlap_shape_batch(const plinth_queries* queries, const plinth_overlap_shape* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity, uint32_t* counts);

/* The nearest point on any body's surface. Inside a solid, it is the point itself. */
PLINTH_API plinth_status plinth_queries_closest_point(const plinth_queries* queries, const plinth_closest_point* point, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hit);
PLINTH_API plinth_status plinth_queries_closest_point_batch(const plinth_queries* queries, const plinth_closest_point* batch, size_t count, const plinth_query_filter* filter, size_t filter_size, plinth_hit* hits, uint32_t* surfaces, size_t capacity);

#ifdef __cplusplus
}
#endif

/* NOLINTEND */
#endif
