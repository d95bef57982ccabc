/* Entities and their components, in world units, with gameplay.
 * Generated from the tables in src/capi/functions; do not edit.
 * Text and lists in a result last until this thread next calls that same function. */
/* clang-format off */
#ifndef PLINTH_C_COMPONENTS_H
#define PLINTH_C_COMPONENTS_H
/* NOLINTBEGIN: this is C. */

#include "plinth/c/core.h"

/* What people call an entity. Physics does not read it. */
typedef struct plinth_entity_name {
  /* Any text. Required. */
  const char* text;
} plinth_entity_name;

static inline plinth_entity_name plinth_default_entity_name(void) {
  plinth_entity_name value;
  memset(&value, 0, sizeof value);
  return value;
}

/* 0 is none. */
typedef uint32_t plinth_entity;

/* Places an entity in another's space. */
typedef struct plinth_parent {
  /* The parent. Required. */
  plinth_entity entity;
} plinth_parent;

static inline plinth_parent plinth_default_parent(void) {
  plinth_parent value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Where an entity is, in its parent's space. */
typedef struct plinth_transform {
  /* Where its origin is. (units) */
  plinth_vec3 position;
  /* How it is turned. */
  plinth_quat rotation;
  /* Scale on each axis; negative mirrors. */
  plinth_vec3 scale;
} plinth_transform;

static inline plinth_transform plinth_default_transform(void) {
  plinth_transform value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.scale.x = 1;
  value.scale.y = 1;
  value.scale.z = 1;
  return value;
}

/* How viewers draw an entity, and its children that have none. */
typedef struct plinth_tint {
  /* Red, green and blue, in sRGB. Required. */
  plinth_vec3 color;
} plinth_tint;

static inline plinth_tint plinth_default_tint(void) {
  plinth_tint value;
  memset(&value, 0, sizeof value);
  value.color.x = 1;
  value.color.y = 1;
  value.color.z = 1;
  return value;
}

/* A body, made of its own collider and those of its children that have no body. */
typedef struct plinth_rigid_body {
  /* What moves it. With a mesh collider it is static. */
  plinth_body_type type;
  /* Absent: from 1000 kg/m3. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* Its share of the world's gravity. */
  float gravity_scale;
  /* How fast it loses speed. (1/s) */
  float linear_damping;
  /* How fast it loses spin. (1/s) */
  float angular_damping;
  /* It keeps the rotation it is given. */
  plinth_bool fixed_rotation;
  /* Follow its path through sensors too, and through moving bodies after a ricochet. */
  plinth_bool continuous;
  /* It may stop being simulated while at rest. */
  plinth_bool can_sleep;
  /* In world space, when it enters the world. (units/s) */
  plinth_vec3 start_velocity;
  /* Likewise, its angular velocity. (rad/s) */
  plinth_vec3 start_spin;
  /* The one layer that it is in. */
  uint32_t layer;
  /* List its contacts. A pair is listed if either side asks. */
  plinth_bool report_contacts;
  /* Otherwise it is out of the world, and its joints are suspended. */
  plinth_bool enabled;
  /* In this entity's space. Absent: from the shape. (units) */
  struct { plinth_bool set; plinth_vec3 value; } center_of_mass;
  /* Principal moments, whatever the scale; 0 is infinite. Absent: from the shape and mass. (kg m2) */
  struct { plinth_bool set; plinth_vec3 value; } inertia;
  /* The axes of `inertia` in this entity's space. */
  plinth_quat inertia_rotation;
  /* It turns but stays in place. */
  plinth_bool fixed_position;
  /* Otherwise it is in the world with nothing solid too, to carry joints, mass or sensors. */
  plinth_bool needs_collider;
  /* Rolling is resisted by a torque of this times the normal force times the radius. A pair uses the larger. */
  float rolling_resistance;
  /* A direction in this entity's space: it stops only what meets it from that side. Zero: it stops all. */
  plinth_vec3 one_way;
  /* The world's axes along or about which it never moves, while it is dynamic. */
  struct { const plinth_axis* items; uint32_t count; } locked_axes;
} plinth_rigid_body;

static inline plinth_rigid_body plinth_default_rigid_body(void) {
  plinth_rigid_body value;
  memset(&value, 0, sizeof value);
  value.gravity_scale = 1;
  value.linear_damping = 0.05f;
  value.angular_damping = 0.05f;
  value.can_sleep = 1;
  value.report_contacts = 1;
  value.enabled = 1;
  value.inertia_rotation.w = 1;
  value.needs_collider = 1;
  return value;
}

/* A box about the origin. */
typedef struct plinth_box_collider {
  /* Half the size on each axis. (units) */
  plinth_vec3 half_extents;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_box_collider;

static inline plinth_box_collider plinth_default_box_collider(void) {
  plinth_box_collider value;
  memset(&value, 0, sizeof value);
  value.half_extents.x = 0.5f;
  value.half_extents.y = 0.5f;
  value.half_extents.z = 0.5f;
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* A sphere about the origin. */
typedef struct plinth_sphere_collider {
  /* Radius. (units) */
  float radius;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_sphere_collider;

static inline plinth_sphere_collider plinth_default_sphere_collider(void) {
  plinth_sphere_collider value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* 0 is none. */
typedef uint32_t plinth_asset;

/* One-sided triangles. It makes its body static. */
typedef struct plinth_mesh_collider {
  /* The triangles. (units) Required. */
  plinth_asset mesh;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_mesh_collider;

static inline plinth_mesh_collider plinth_default_mesh_collider(void) {
  plinth_mesh_collider value;
  memset(&value, 0, sizeof value);
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* The smallest convex solid around a mesh. */
typedef struct plinth_convex_collider {
  /* Only its vertices count. (units) Required. */
  plinth_asset mesh;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_convex_collider;

static inline plinth_convex_collider plinth_default_convex_collider(void) {
  plinth_convex_collider value;
  memset(&value, 0, sizeof value);
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* An upright capsule, 2 * (half_height + radius) tall. */
typedef struct plinth_capsule_collider {
  /* Radius. (units) */
  float radius;
  /* Half the height of its cylinder. (units) */
  float half_height;
  /* Tapers it. Absent: `radius`. (units) */
  struct { plinth_bool set; float value; } top_radius;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_capsule_collider;

static inline plinth_capsule_collider plinth_default_capsule_collider(void) {
  plinth_capsule_collider value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  value.half_height = 0.5f;
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* An upright cylinder or cone about the origin. */
typedef struct plinth_cylinder_collider {
  /* Radius. It may be 0 under a `top_radius`. (units) */
  float radius;
  /* Half the height. (units) */
  float half_height;
  /* Tapers it; 0 is a cone. Absent: `radius`. (units) */
  struct { plinth_bool set; float value; } top_radius;
  /* Sliding friction. */
  float friction;
  /* The share of speed kept in a bounce. */
  float restitution;
  /* It reports what enters it and stops nothing. */
  plinth_bool sensor;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Friction while not sliding. Absent: the same as `friction`. */
  struct { plinth_bool set; float value; } static_friction;
  /* How two frictions meet. `automatic` is their geometric mean. */
  plinth_combine friction_combine;
  /* How two restitutions meet. `automatic` is the larger. */
  plinth_combine restitution_combine;
  /* The game's own number for what it is made of. At 0, a mesh's own `surfaces` count. */
  uint32_t surface;
} plinth_cylinder_collider;

static inline plinth_cylinder_collider plinth_default_cylinder_collider(void) {
  plinth_cylinder_collider value;
  memset(&value, 0, sizeof value);
  value.radius = 0.5f;
  value.half_height = 0.5f;
  value.friction = 0.5f;
  value.enabled = 1;
  return value;
}

/* Fills the sensor collider beside it, so that bodies float. The surface is the sensor's top. */
typedef struct plinth_fluid {
  /* What is in it floats by the volume it displaces. (kg/m3) */
  float density;
  /* Multiplies its drag. */
  float drag;
  /* Its current, in world space. (units/s) */
  plinth_vec3 velocity;
} plinth_fluid;

static inline plinth_fluid plinth_default_fluid(void) {
  plinth_fluid value;
  memset(&value, 0, sizeof value);
  value.density = 1000;
  value.drag = 1;
  return value;
}

/* Lets this entity's body or character pass through some others, with no events. */
typedef struct plinth_ignore_collisions {
  /* Each with a body or character of its own. One side naming the other is enough. Required. */
  struct { const plinth_entity* items; uint32_t count; } entities;
} plinth_ignore_collisions;

static inline plinth_ignore_collisions plinth_default_ignore_collisions(void) {
  plinth_ignore_collisions value;
  memset(&value, 0, sizeof value);
  return value;
}

/* An upright capsule that walks, about the origin. It replaces a rigid body. */
typedef struct plinth_character_controller {
  /* Read every step. x and z hold; a positive y is one jump if on the floor, and is then cleared. (units/s) */
  plinth_vec3 velocity;
  /* Absent: 0.3 m. (units) */
  struct { plinth_bool set; float value; } radius;
  /* Half the height of its cylinder. Absent: 0.6 m. (units) */
  struct { plinth_bool set; float value; } half_height;
  /* The tallest step it climbs. Absent: 0.4 m. (units) */
  struct { plinth_bool set; float value; } step_height;
  /* How far it reaches down to stay on the floor. Absent: 0.5 m. (units) */
  struct { plinth_bool set; float value; } snap_down;
  /* The steepest ground it stands on. (rad) */
  float max_slope;
  /* What it weighs on the body under it. (kg) */
  float mass;
  /* The most it spends on pushing props. (N) */
  float push_force;
  /* Its share of the world's gravity. */
  float gravity_scale;
  /* The one layer that it is in. */
  uint32_t layer;
  /* List its contacts. A pair is listed if either side asks. */
  plinth_bool report_contacts;
  /* Otherwise it is out of the world. */
  plinth_bool enabled;
  /* A dynamic body that hits it shares momentum with its `mass` and carries it along. */
  plinth_bool yields;
  /* Output. It stands on ground that is not too steep. */
  plinth_bool is_on_floor;
  /* Output. Unit, or zero in the air. */
  plinth_vec3 floor_normal;
  /* Output. What it reached, relative to its floor. (units/s) */
  plinth_vec3 real_velocity;
  /* Output. What it stands or slides on. */
  plinth_entity floor;
  /* Output. What that is made of. */
  uint32_t floor_surface;
  /* Output. From its feet up to the surface of a fluid, or 0. (units) */
  float fluid_depth;
} plinth_character_controller;

static inline plinth_character_controller plinth_default_character_controller(void) {
  plinth_character_controller value;
  memset(&value, 0, sizeof value);
  value.max_slope = 0.7853982f;
  value.mass = 70;
  value.push_force = 500;
  value.gravity_scale = 1;
  value.report_contacts = 1;
  value.enabled = 1;
  return value;
}

/* A shared point, free to turn. */
typedef struct plinth_point_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* A rotation to drive it towards, in this entity's space. Absent: none. */
  struct { plinth_bool set; plinth_joint_target value; } target;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
} plinth_point_joint;

static inline plinth_point_joint plinth_default_point_joint(void) {
  plinth_point_joint value;
  memset(&value, 0, sizeof value);
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* One axis of rotation. */
typedef struct plinth_hinge_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* What it turns about, right-handed. */
  plinth_vec3 axis;
  /* Absent: free. (rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Read every step while it has a motor. (rad/s) */
  float motor_speed;
  /* 0 is no motor. (N m) */
  float max_motor_force;
  /* A rotation to drive it towards, in this entity's space. Absent: none. */
  struct { plinth_bool set; plinth_joint_target value; } target;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
  /* Output. From its zero. (rad) */
  float angle;
} plinth_hinge_joint;

static inline plinth_hinge_joint plinth_default_hinge_joint(void) {
  plinth_hinge_joint value;
  memset(&value, 0, sizeof value);
  value.axis.y = 1;
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* One axis of travel. */
typedef struct plinth_slider_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* What it runs along. */
  plinth_vec3 axis;
  /* Absent: free. (units) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Read every step while it has a motor. (units/s) */
  float motor_speed;
  /* 0 is no motor. (N) */
  float max_motor_force;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
  /* Output. From its zero. (units) */
  float translation;
} plinth_slider_joint;

static inline plinth_slider_joint plinth_default_slider_joint(void) {
  plinth_slider_joint value;
  memset(&value, 0, sizeof value);
  value.axis.y = 1;
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* A rope, a rod or a spring. */
typedef struct plinth_distance_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* In `connected`'s space. (units) */
  plinth_vec3 connected_anchor;
  /* The least and greatest length: a rope from 0, a rod when equal. Absent: the length when made. (units) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Makes the limits a spring. 0 is hard. (Hz) */
  float frequency;
  /* That spring's damping ratio; with `stiffness`, in N s/m. */
  float damping;
  /* In place of `frequency`, a spring that does not depend on the masses. (N/m) */
  float stiffness;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
} plinth_distance_joint;

static inline plinth_distance_joint plinth_default_distance_joint(void) {
  plinth_distance_joint value;
  memset(&value, 0, sizeof value);
  value.damping = 0.5f;
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* Two bodies that move as one. */
typedef struct plinth_fixed_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
} plinth_fixed_joint;

static inline plinth_fixed_joint plinth_default_fixed_joint(void) {
  plinth_fixed_joint value;
  memset(&value, 0, sizeof value);
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* How a six-axis joint component limits and drives one slide or turn. */
typedef struct plinth_freedom {
  /* Along or about an axis of the connected frame. Required. */
  plinth_axis axis;
  /* Absent: free. Equal ends lock it. (units or rad) */
  struct { plinth_bool set; plinth_interval value; } limits;
  /* Of the limits. 0 is hard. (N/m or N m/rad) */
  float stiffness;
  /* Of soft limits. (N s/m or N m s/rad) */
  float damping;
  /* 0 is no drive. (N or N m) */
  float max_drive_force;
  /* Where the drive pulls to. (units or rad) */
  float drive_position;
  /* The speed the drive holds. (units/s or rad/s) */
  float drive_speed;
  /* Force per unit of position error. (N/m or N m/rad) */
  float drive_stiffness;
  /* Force per unit of speed error. (N s/m or N m s/rad) */
  float drive_damping;
  /* The drive's stiffness and damping are per unit of mass or inertia. */
  plinth_bool drive_acceleration;
} plinth_freedom;

static inline plinth_freedom plinth_default_freedom(void) {
  plinth_freedom value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Limits and drives each slide and turn on its own. */
typedef struct plinth_six_axis_joint {
  /* The other body, which the joint waits for. Absent: the world. */
  plinth_entity connected;
  /* In this entity's space. (units) */
  plinth_vec3 anchor;
  /* The joint's axes in this entity's space. */
  plinth_quat frame;
  /* The freedoms that are limited or driven. The others are free. */
  struct { const plinth_freedom* items; uint32_t count; } axes;
  /* The `turn-y` and `turn-z` limits form a cone, not a pyramid. */
  plinth_bool round_swing;
  /* In `connected`'s space. Absent: where `anchor` is when the joint is made. (units) */
  struct { plinth_bool set; plinth_vec3 value; } connected_anchor;
  /* The joint's axes in `connected`'s space. Absent: as they are when it is made. */
  struct { plinth_bool set; plinth_quat value; } connected_frame;
  /* A rotation to drive it towards, in this entity's space. Absent: none. */
  struct { plinth_bool set; plinth_joint_target value; } target;
  /* Otherwise all that a chain of joints reaches does not collide with itself. */
  plinth_bool collide_connected;
  /* Under more, the joint breaks and `enabled` turns false. (N) */
  struct { plinth_bool set; float value; } break_force;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* When false, only its own two bodies pass through each other, and it links no chain. */
  plinth_bool assembly;
} plinth_six_axis_joint;

static inline plinth_six_axis_joint plinth_default_six_axis_joint(void) {
  plinth_six_axis_joint value;
  memset(&value, 0, sizeof value);
  value.frame.w = 1;
  value.enabled = 1;
  value.assembly = 1;
  return value;
}

/* One wheel of a vehicle component. */
typedef struct plinth_vehicle_wheel {
  /* In the chassis's space: the wheel's centre with the spring at full length. (units) Required. */
  plinth_vec3 position;
  /* Absent: 0.3 m. (units) */
  struct { plinth_bool set; float value; } radius;
  /* Along the axle. Absent: two thirds of the radius. (units) */
  struct { plinth_bool set; float value; } width;
  /* For its spin alone. The chassis has all of the weight. (kg) */
  float mass;
  /* How far up it can go. Absent: 0.3 m. (units) */
  struct { plinth_bool set; float value; } travel;
  /* Of the chassis on all its springs. (Hz) */
  float frequency;
  /* The spring's damping ratio. */
  float damping;
  /* Its angle at full lock. Negative steers a rear wheel against the front. (rad) */
  float max_steer;
  /* It gets an equal share of the drive torque. */
  plinth_bool driven;
  /* At full `brake`. (N m) */
  float max_brake_torque;
  /* At full `hand_brake`. (N m) */
  float max_hand_brake_torque;
  /* Its friction is this times the ground's. */
  float grip;
  /* One without a body or collider, whose transform follows the wheel, for drawing. The axle is its X. */
  plinth_entity entity;
} plinth_vehicle_wheel;

static inline plinth_vehicle_wheel plinth_default_vehicle_wheel(void) {
  plinth_vehicle_wheel value;
  memset(&value, 0, sizeof value);
  value.mass = 20;
  value.frequency = 1.5f;
  value.damping = 0.5f;
  value.max_brake_torque = 1500;
  value.grip = 1;
  return value;
}

/* One wheel of a vehicle component, after a step. */
typedef struct plinth_wheel_state {
  /* In world space, sprung, steered and spun. The axle is its X. */
  plinth_pose pose;
  /* It touches something. */
  plinth_bool is_on_ground;
  /* What it stands on. */
  plinth_entity ground;
  /* What that is made of. */
  uint32_t surface;
  /* Where it touches that. (units) */
  plinth_vec3 point;
  /* How far the spring is short of its full length. (units) */
  float compression;
  /* About the chassis's +Y. (rad) */
  float steer;
  /* Positive rolls forwards. (rad/s) */
  float spin;
  /* The speed at which the tread slides over the ground. (units/s) */
  float slip;
  /* With which it presses on the ground. (N) */
  float load;
} plinth_wheel_state;

static inline plinth_wheel_state plinth_default_wheel_state(void) {
  plinth_wheel_state value;
  memset(&value, 0, sizeof value);
  value.pose.rotation.w = 1;
  return value;
}

/* Puts wheels under the dynamic rigid body beside it. Forward is its +Z, and up its +Y. */
typedef struct plinth_vehicle {
  /* From 1 to 256. Required. */
  struct { const plinth_vehicle_wheel* items; uint32_t count; } wheels;
  /* In all, at the wheels, when there is no `engine`. Absent: enough for 4 m/s2. (N m) */
  struct { plinth_bool set; float value; } max_drive_torque;
  /* Absent: the torque is the same at any speed. */
  struct { plinth_bool set; plinth_engine value; } engine;
  /* What the bars add to each axle's stiffness against rolling, as a multiple of its springs'. */
  float anti_roll;
  /* A wheel gets no more torque than its tyre can take. Absent: on, unless `max_drive_torque` is given. */
  struct { plinth_bool set; plinth_bool value; } traction_control;
  /* Otherwise it is as if absent. */
  plinth_bool enabled;
  /* Output. Along the chassis's +Z. (units/s) */
  float speed;
  /* Output. 0 without an engine. (rad/s) */
  float engine_speed;
  /* Output. From 1; -1 in reverse, and 0 in neutral or without an engine. */
  int32_t gear;
  /* Output. One for each of `wheels`, while it is in the world. */
  struct { const plinth_wheel_state* items; uint32_t count; } wheel_states;
} plinth_vehicle;

static inline plinth_vehicle plinth_default_vehicle(void) {
  plinth_vehicle value;
  memset(&value, 0, sizeof value);
  value.anti_roll = 1;
  value.enabled = 1;
  return value;
}

/* The controls of the vehicle beside it. They are read every step. */
typedef struct plinth_vehicle_input {
  /* Negative drives backwards. */
  float throttle;
  /* Positive turns right-handed about +Y, towards +X. */
  float steer;
  /* A share of each wheel's `max_brake_torque`. */
  float brake;
  /* A share of each wheel's `max_hand_brake_torque`. */
  float hand_brake;
  /* For a manual gearbox: from 1, and 0 is neutral. Absent: it stays as it is. */
  struct { plinth_bool set; uint32_t value; } gear;
} plinth_vehicle_input;

static inline plinth_vehicle_input plinth_default_vehicle_input(void) {
  plinth_vehicle_input value;
  memset(&value, 0, sizeof value);
  return value;
}

typedef uint32_t plinth_ragdoll_mode;
enum {
  PLINTH_RAGDOLL_MODE_ANIMATED = 0,
  PLINTH_RAGDOLL_MODE_DRIVEN = 1,
  PLINTH_RAGDOLL_MODE_LIMP = 2
};

/* A skeleton in this entity's space, which can become a ragdoll. It is read every step. */
typedef struct plinth_ragdoll_rig {
  /* `animated` has no bodies. `driven` pulls them towards the animation, and `limp` lets them fall. */
  plinth_ragdoll_mode mode;
  /* For each bone, an entity whose transform gives its animation and takes its pose, or null. Empty: none. */
  struct { const plinth_entity* items; uint32_t count; } bones;
  /* With its lengths in world units. Absent: a person who stands on the origin and faces +Z. */
  plinth_asset skeleton;
  /* Of that person. Absent: 1.8 m. (units) */
  struct { plinth_bool set; float value; } height;
  /* Of the whole. Absent: from 1000 kg/m3. (kg) */
  struct { plinth_bool set; float value; } mass;
  /* Shorter bones share bodies. Absent: 7% of the skeleton's size. (units) */
  struct { plinth_bool set; float value; } min_bone_length;
  /* Where it faces, which tells how straight knees and elbows bend. Absent: as its feet point, or +Z. */
  struct { plinth_bool set; plinth_vec3 value; } forward;
  /* Of every body. */
  float friction;
  /* The game's own number for what they are made of. */
  uint32_t surface;
  /* The one layer that they are in. */
  uint32_t layer;
  /* List their contacts. A pair is listed if either side asks. */
  plinth_bool report_contacts;
  /* Of every joint while driven. At 1 it can lift eight times what hangs from it. */
  float strength;
  /* For each bone, a factor on the `strength` of its joint. Empty: 1 for all. */
  struct { const float* items; uint32_t count; } strengths;
  /* How hard the first part is held to its animated place while driven. At 0 it can fall over. */
  float root_strength;
  /* Of the springs that pull it. (Hz) */
  float frequency;
  /* Their damping ratio. */
  float damping;
  /* The friction of a limp joint, as a share of its torque at a strength of 1. It brings a ragdoll to rest. */
  float joint_friction;
  /* Output. Each bone in its parent's space, as the bodies have it. Empty while animated. */
  struct { const plinth_pose* items; uint32_t count; } pose;
  /* Output. The entities of its parts, parents first. Empty while animated. */
  struct { const plinth_entity* items; uint32_t count; } limbs;
} plinth_ragdoll_rig;

static inline plinth_ragdoll_rig plinth_default_ragdoll_rig(void) {
  plinth_ragdoll_rig value;
  memset(&value, 0, sizeof value);
  value.friction = 0.6f;
  value.report_contacts = 1;
  value.strength = 1;
  value.root_strength = 1;
  value.frequency = 10;
  value.damping = 1;
  value.joint_friction = 0.005f;
  return value;
}

/* Tells whose limb an entity is. Only a rig gives it. */
typedef struct plinth_ragdoll_limb {
  /* Output. The entity with the rig. */
  plinth_entity rig;
  /* Output. An index into the skeleton's bones. */
  uint32_t bone;
} plinth_ragdoll_limb;

static inline plinth_ragdoll_limb plinth_default_ragdoll_limb(void) {
  plinth_ragdoll_limb value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Turns a stick into requests to the character controller beside it. */
typedef struct plinth_third_person_controller {
  /* Whose forward the stick is read against. Absent: the world's -Z. */
  plinth_entity camera;
  /* At full stick. Absent: 3.2 m/s. (units/s) */
  struct { plinth_bool set; float value; } move_speed;
  /* Absent: 24 m/s2. (units/s2) */
  struct { plinth_bool set; float value; } acceleration;
  /* Absent: 32 m/s2. (units/s2) */
  struct { plinth_bool set; float value; } deceleration;
  /* How fast it turns to face where it went. (degrees/s) */
  float rotation_speed;
  /* 0 cannot jump. (units/s) */
  float jump_speed;
  /* The share of acceleration and deceleration that it has off the floor. */
  float air_control;
  /* How long after walking off an edge it can still jump. (s) */
  float coyote_time;
  /* How long a press waits for the floor. (s) */
  float jump_buffer;
  /* Input, -1 to 1. It holds until replaced. */
  float stick_right;
  /* Likewise. A stick longer than 1 counts as 1. */
  float stick_forward;
  /* Input: one press, which the next step clears. */
  plinth_bool jump;
  /* Output. For the animator: the level speed that it reached. (units/s) */
  float speed;
  /* Output. It began a jump in the last step. */
  plinth_bool jumped;
} plinth_third_person_controller;

static inline plinth_third_person_controller plinth_default_third_person_controller(void) {
  plinth_third_person_controller value;
  memset(&value, 0, sizeof value);
  value.rotation_speed = 720;
  value.air_control = 0.3f;
  value.coyote_time = 0.12f;
  value.jump_buffer = 0.14f;
  return value;
}

/* Keeps its entity's transform looking at a target, in front of whatever is between. */
typedef struct plinth_third_person_camera {
  /* What it follows. Required. */
  plinth_entity target;
  /* From the pivot to the eye. Absent: 4.2 m. (units) */
  struct { plinth_bool set; float value; } distance;
  /* Input. 0 looks along -Z, and more turns left. (degrees) */
  float yaw;
  /* Input. More looks down. Each step clamps it. (degrees) */
  float pitch;
  /* The least and greatest pitch. (degrees) */
  plinth_interval pitch_limits;
  /* Above the target's origin. Absent: 0.9 m. (units) */
  struct { plinth_bool set; float value; } pivot_height;
  /* Of the sphere that is swept from the pivot to the eye. Absent: 0.15 m. (units) */
  struct { plinth_bool set; float value; } probe_radius;
  /* A bit for each layer that pulls it in. 0 is every layer. */
  uint32_t layers;
} plinth_third_person_camera;

static inline plinth_third_person_camera plinth_default_third_person_camera(void) {
  plinth_third_person_camera value;
  memset(&value, 0, sizeof value);
  value.pitch = 15;
  value.pitch_limits.low = -30;
  value.pitch_limits.high = 70;
  return value;
}

/* Runs a joint's motor one way while this entity's sensor holds a character, and else the other. */
typedef struct plinth_motor_switch {
  /* An entity with a hinge or a slider that has a motor. Required. */
  plinth_entity joint;
  /* Its `motor_speed` with a character inside. (units/s or rad/s) Required. */
  float on_speed;
  /* Its `motor_speed` with none. (units/s or rad/s) */
  float off_speed;
  /* Output. The characters in its sensor. */
  struct { const plinth_entity* items; uint32_t count; } visitors;
} plinth_motor_switch;

static inline plinth_motor_switch plinth_default_motor_switch(void) {
  plinth_motor_switch value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Moves entities by a clip's tracks, and gives its beats to the melee attack beside it. */
typedef struct plinth_clip_player {
  /* What it plays. Positions are in world units. Required. */
  plinth_asset clip;
  /* The entity for each track's `node`. A track without one is skipped. */
  struct { const plinth_entity* items; uint32_t count; } nodes;
  /* Set it to play. At the end of a clip that does not loop, it clears and `time` returns to 0. */
  plinth_bool playing;
  /* Start again at the end. */
  plinth_bool loop;
  /* Seconds of clip in a second. */
  float speed;
  /* How far it has played. (s) */
  float time;
} plinth_clip_player;

static inline plinth_clip_player plinth_default_clip_player(void) {
  plinth_clip_player value;
  memset(&value, 0, sizeof value);
  value.speed = 1;
  return value;
}

/* Tests a sphere on each `hit` beat, and sends damage to each target once a swing. */
typedef struct plinth_melee_attack {
  /* Absent: 0.6 m. (units) */
  struct { plinth_bool set; float value; } radius;
  /* What a blow takes off. */
  float damage;
  /* A bit for each layer that it reaches. 0 is every layer. */
  uint32_t layers;
  /* The socket that the sphere is centred on. Absent: this entity. */
  plinth_entity anchor;
  /* No blow lands where another body is between the attacker and the point. */
  plinth_bool blocked_by_cover;
  /* Output. The live swing, or 0. */
  uint32_t attack_id;
  /* Output. How many targets the live or last swing landed on. */
  uint32_t hit_count;
} plinth_melee_attack;

static inline plinth_melee_attack plinth_default_melee_attack(void) {
  plinth_melee_attack value;
  memset(&value, 0, sizeof value);
  value.damage = 25;
  return value;
}

/* Lets an entity be hurt. Only the damage bus writes it. */
typedef struct plinth_health {
  /* Blows keep it between 0 and `max`. */
  float current;
  /* The most that healing gives. */
  float max;
} plinth_health;

static inline plinth_health plinth_default_health(void) {
  plinth_health value;
  memset(&value, 0, sizeof value);
  value.current = 100;
  value.max = 100;
  return value;
}

/* Blows on the health beside it push a ragdoll, which falls when that health runs out. */
typedef struct plinth_ragdoll_reaction {
  /* The entity with the `ragdoll-rig`. Absent: this one. */
  plinth_entity rig;
  /* What a blow gives the limbs near it, away from its source, for each point of damage. (N s) */
  float impulse_per_damage;
  /* While its health is 0, the ragdoll is limp and this entity's own body is disabled. */
  plinth_bool falls;
} plinth_ragdoll_reaction;

static inline plinth_ragdoll_reaction plinth_default_ragdoll_reaction(void) {
  plinth_ragdoll_reaction value;
  memset(&value, 0, sizeof value);
  value.impulse_per_damage = 3;
  value.falls = 1;
  return value;
}

/* How components are translated for the world. */
typedef struct plinth_physics_settings {
  /* Scales lengths and speeds. Directions, masses, forces and the world's own settings stay in SI. */
  float units_per_metre;
  /* For each of up to 32 layers, a bit for each that it meets; all, if absent. Both sides must agree. */
  struct { const uint32_t* items; uint32_t count; } layer_masks;
  /* Entities take free body and joint ids from here up. */
  uint32_t first_id;
} plinth_physics_settings;

static inline plinth_physics_settings plinth_default_physics_settings(void) {
  plinth_physics_settings value;
  memset(&value, 0, sizeof value);
  value.units_per_metre = 1;
  value.first_id = 1u;
  return value;
}

static inline void plinth_detail_physics_settings(plinth_detail_writer* out, const plinth_physics_settings* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->units_per_metre, sizeof in->units_per_metre);
  plinth_detail_word(out, in->layer_masks.count);
  plinth_detail_bytes(out, in->layer_masks.items, (uint64_t)in->layer_masks.count * sizeof(uint32_t));
  plinth_detail_bytes(out, &in->first_id, sizeof in->first_id);
  plinth_detail_close(out, start);
}

typedef struct plinth_physics plinth_physics;
static inline void plinth_physics_destroy(plinth_physics* physics) { plinth_object_destroy(physics); }

/* Entities for a world, which they keep alive. They take their bodies out as they go. `settings` may be null. */
static inline plinth_status plinth_physics_create(plinth_world* world, const plinth_physics_settings* settings, plinth_physics** result) {
  const plinth_physics_settings default_settings = plinth_default_physics_settings();
  if (settings == NULL) settings = &default_settings;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_physics_settings(out, &*settings);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 100, 100, world, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_physics*)call.reply.handle;
  return call.status;
}

static inline void plinth_detail_read_physics_settings(plinth_detail_call* in, plinth_physics_settings* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->units_per_metre, sizeof to->units_per_metre);
  to->layer_masks.count = plinth_detail_get_word(in);
  to->layer_masks.items = (const uint32_t*)plinth_detail_take(in, to->layer_masks.count * sizeof(uint32_t));
  plinth_detail_get(in, &to->first_id, sizeof to->first_id);
  plinth_detail_leave(in, outer);
}

/* As they were given. */
static inline plinth_status plinth_physics_get_settings(const plinth_physics* physics, plinth_physics_settings* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 101, 101, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_physics_settings(in, &(*result));
  return call.status;
}

static inline void plinth_detail_read_step_report(plinth_detail_call* in, plinth_step_report* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->contacts_overflowed, sizeof to->contacts_overflowed);
  plinth_detail_get(in, &to->dropped_events, sizeof to->dropped_events);
  to->warning = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_leave(in, outer);
}

/* Runs gameplay, steps the world and writes the results back to components. */
static inline plinth_status plinth_physics_step(plinth_physics* physics, plinth_step_report* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 102, 102, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_step_report(in, &(*result));
  return call.status;
}

/* For a loop that steps the world itself: call it before every step. */
static inline plinth_status plinth_physics_before_step(plinth_physics* physics) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 103, 103, physics, NULL);
}

/* For a loop that steps the world itself: call it after every step. */
static inline plinth_status plinth_physics_after_step(plinth_physics* physics) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 104, 104, physics, NULL);
}

/* Brings changed components into the world now, for queries to see. Each step does too. */
static inline plinth_status plinth_physics_sync(plinth_physics* physics) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 105, 105, physics, NULL);
}

typedef struct plinth_checkpoint plinth_checkpoint;
static inline void plinth_checkpoint_destroy(plinth_checkpoint* checkpoint) { plinth_object_destroy(checkpoint); }

/* The world, the entities, their components and the blows on their way. */
static inline plinth_status plinth_physics_save(const plinth_physics* physics, plinth_checkpoint** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 106, 106, physics, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_checkpoint*)call.reply.handle;
  return call.status;
}

/* Entities made since are destroyed, and those destroyed since return as they were. */
static inline plinth_status plinth_physics_restore(plinth_physics* physics, const plinth_checkpoint* checkpoint) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 107, 107, physics, checkpoint);
}

/* The world's part, as a snapshot to destroy. */
static inline plinth_status plinth_checkpoint_snapshot(const plinth_checkpoint* checkpoint, plinth_snapshot** result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 108, 108, checkpoint, NULL) != PLINTH_OK) return call.status;
  *result = (plinth_snapshot*)call.reply.handle;
  return call.status;
}

/* Destroys an entity. Its children become roots. */
static inline plinth_status plinth_physics_despawn(plinth_physics* physics, plinth_entity entity) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 110, 110, physics, NULL);
}

/* Whether an entity is alive. */
static inline plinth_status plinth_physics_exists(const plinth_physics* physics, plinth_entity entity, plinth_bool* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 111, 111, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Those that have a component, which is a PLINTH_COMPONENT_ value. */
static inline plinth_status plinth_physics_entities_with(const plinth_physics* physics, uint32_t component, const plinth_entity** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &component, sizeof component);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 114, 114, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_entity*)plinth_detail_take(in, list.count * sizeof(plinth_entity));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Holds back each change to a component until plinth_physics_end_edit. */
static inline plinth_status plinth_physics_begin_edit(plinth_physics* physics) {
  plinth_detail_call call;
  plinth_detail_start(&call);
  return plinth_detail_send(&call, 115, 115, physics, NULL);
}

/* A component that could not be followed as written. */
typedef struct plinth_problem {
  /* Whose it is. */
  plinth_entity entity;
  /* It names the component, the field and the cause. */
  const char* message;
  /* It was approximated. Otherwise it was refused. */
  plinth_bool warning;
} plinth_problem;

static inline plinth_problem plinth_default_problem(void) {
  plinth_problem value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_problem(plinth_detail_call* in, plinth_problem* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->entity, sizeof to->entity);
  to->message = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->warning, sizeof to->warning);
  plinth_detail_leave(in, outer);
}

/* With `keep`, makes those changes and syncs. If any is refused, none is made. */
static inline plinth_status plinth_physics_end_edit(plinth_physics* physics, plinth_bool keep, plinth_problem* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, keep != 0);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 116, 116, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_problem(in, &(*result));
  return call.status;
}

/* For a ragdoll rig with no bone entities: each bone in its parent's space, as the animation has it. */
static inline plinth_status plinth_physics_set_rig_animation(plinth_physics* physics, plinth_entity entity, const plinth_pose* bones, uint32_t bones_count) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, bones_count);
    plinth_detail_bytes(out, bones, (uint64_t)bones_count * sizeof(plinth_pose));
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 117, 117, physics, NULL);
}

/* The geometry of mesh and convex colliders. */
typedef struct plinth_triangle_mesh {
  /* The corners. (units) Required. */
  struct { const plinth_vec3* items; uint32_t count; } vertices;
  /* Three corners a triangle, counter-clockwise from the front. */
  struct { const uint32_t* items; uint32_t count; } indices;
  /* One for each triangle. Empty: the collider's. */
  struct { const uint32_t* items; uint32_t count; } surfaces;
} plinth_triangle_mesh;

static inline plinth_triangle_mesh plinth_default_triangle_mesh(void) {
  plinth_triangle_mesh value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_triangle_mesh(plinth_detail_writer* out, const plinth_triangle_mesh* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->vertices.count);
  plinth_detail_bytes(out, in->vertices.items, (uint64_t)in->vertices.count * sizeof(plinth_vec3));
  plinth_detail_word(out, in->indices.count);
  plinth_detail_bytes(out, in->indices.items, (uint64_t)in->indices.count * sizeof(uint32_t));
  plinth_detail_word(out, in->surfaces.count);
  plinth_detail_bytes(out, in->surfaces.items, (uint64_t)in->surfaces.count * sizeof(uint32_t));
  plinth_detail_close(out, start);
}

/* Keeps a mesh, in world units, for any number of colliders. */
static inline plinth_status plinth_physics_add_mesh(plinth_physics* physics, const plinth_triangle_mesh* mesh, plinth_asset* result) {
  if (mesh == NULL) return plinth_detail_null("mesh");
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_triangle_mesh(out, &*mesh);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 118, 118, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* A joint or socket at rest, in its parent's space. */
typedef struct plinth_clip_node {
  /* For people to read. */
  const char* name;
  /* An index into the nodes. Absent: it is a root. */
  struct { plinth_bool set; uint32_t value; } parent;
  /* Where its origin is. */
  plinth_vec3 position;
  /* How it is turned. */
  plinth_quat rotation;
  /* On each axis. */
  plinth_vec3 scale;
} plinth_clip_node;

static inline plinth_clip_node plinth_default_clip_node(void) {
  plinth_clip_node value;
  memset(&value, 0, sizeof value);
  value.rotation.w = 1;
  value.scale.x = 1;
  value.scale.y = 1;
  value.scale.z = 1;
  return value;
}

typedef uint32_t plinth_clip_property;
enum {
  PLINTH_CLIP_PROPERTY_POSITION = 0,
  PLINTH_CLIP_PROPERTY_ROTATION = 1,
  PLINTH_CLIP_PROPERTY_SCALE = 2
};

typedef uint32_t plinth_interpolation;
enum {
  PLINTH_INTERPOLATION_STEP = 0,
  PLINTH_INTERPOLATION_LINEAR = 1,
  PLINTH_INTERPOLATION_CUBIC = 2
};

/* The keys of one property of one node. */
typedef struct plinth_clip_track {
  /* The index of the node that it moves. */
  uint32_t node;
  /* What it sets, in the parent's space. Required. */
  plinth_clip_property property;
  /* How it goes from key to key. */
  plinth_interpolation interpolation;
  /* One for each key, ascending. (s) Required. */
  struct { const float* items; uint32_t count; } times;
  /* 3 numbers a key, or 4 for a rotation. A cubic key has three such: in-tangent, value, out-tangent. Required. */
  struct { const float* items; uint32_t count; } values;
} plinth_clip_track;

static inline plinth_clip_track plinth_default_clip_track(void) {
  plinth_clip_track value;
  memset(&value, 0, sizeof value);
  value.interpolation = 1;
  return value;
}

/* A named moment of a clip. */
typedef struct plinth_clip_event {
  /* From the start of the clip. (s) Required. */
  float time;
  /* `attack-start`, `hit` and `attack-end` drive a melee attack. Required. */
  const char* name;
} plinth_clip_event;

static inline plinth_clip_event plinth_default_clip_event(void) {
  plinth_clip_event value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Keyframed transforms and an event track. */
typedef struct plinth_clip {
  /* The hierarchy that it was made for. It may be empty. */
  struct { const plinth_clip_node* items; uint32_t count; } nodes;
  /* For people to read. */
  const char* name;
  /* Its length. (s) Required. */
  float duration;
  /* What it moves. */
  struct { const plinth_clip_track* items; uint32_t count; } tracks;
  /* Ascending by time, and none after `duration`. */
  struct { const plinth_clip_event* items; uint32_t count; } events;
} plinth_clip;

static inline plinth_clip plinth_default_clip(void) {
  plinth_clip value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_clip_node(plinth_detail_writer* out, const plinth_clip_node* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_text(out, in->name);
  plinth_detail_word(out, in->parent.set != 0);
  if (in->parent.set) plinth_detail_bytes(out, &in->parent.value, sizeof in->parent.value);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_close(out, start);
}

static inline void plinth_detail_clip_track(plinth_detail_writer* out, const plinth_clip_track* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->node, sizeof in->node);
  plinth_detail_bytes(out, &in->property, sizeof in->property);
  plinth_detail_bytes(out, &in->interpolation, sizeof in->interpolation);
  plinth_detail_word(out, in->times.count);
  plinth_detail_bytes(out, in->times.items, (uint64_t)in->times.count * sizeof(float));
  plinth_detail_word(out, in->values.count);
  plinth_detail_bytes(out, in->values.items, (uint64_t)in->values.count * sizeof(float));
  plinth_detail_close(out, start);
}

static inline void plinth_detail_clip_event(plinth_detail_writer* out, const plinth_clip_event* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->time, sizeof in->time);
  plinth_detail_text(out, in->name);
  plinth_detail_close(out, start);
}

static inline void plinth_detail_clip(plinth_detail_writer* out, const plinth_clip* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, in->nodes.count);
  if (in->nodes.count != 0 && in->nodes.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->nodes.count; ++i) plinth_detail_clip_node(out, &in->nodes.items[i]);
  plinth_detail_text(out, in->name);
  plinth_detail_bytes(out, &in->duration, sizeof in->duration);
  plinth_detail_word(out, in->tracks.count);
  if (in->tracks.count != 0 && in->tracks.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->tracks.count; ++i) plinth_detail_clip_track(out, &in->tracks.items[i]);
  plinth_detail_word(out, in->events.count);
  if (in->events.count != 0 && in->events.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->events.count; ++i) plinth_detail_clip_event(out, &in->events.items[i]);
  plinth_detail_close(out, start);
}

/* Keeps a clip, in world units, for any number of clip players. */
static inline plinth_status plinth_physics_add_clip(plinth_physics* physics, const plinth_clip* clip, plinth_asset* result) {
  if (clip == NULL) return plinth_detail_null("clip");
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_clip(out, &*clip);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 119, 119, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Keeps a skeleton, in world units, for any number of ragdoll rigs. */
static inline plinth_status plinth_physics_add_skeleton(plinth_physics* physics, const plinth_skeleton* skeleton, plinth_asset* result) {
  if (skeleton == NULL) return plinth_detail_null("skeleton");
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_skeleton(out, &*skeleton);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 120, 120, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Frees a mesh, clip or skeleton once no component or checkpoint holds it. */
static inline plinth_status plinth_physics_remove_asset(plinth_physics* physics, uint32_t asset) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &asset, sizeof asset);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 121, 121, physics, NULL);
}

static inline void plinth_detail_read_triangle_mesh(plinth_detail_call* in, plinth_triangle_mesh* to) {
  const char* outer = plinth_detail_enter(in);
  to->vertices.count = plinth_detail_get_word(in);
  to->vertices.items = (const plinth_vec3*)plinth_detail_take(in, to->vertices.count * sizeof(plinth_vec3));
  to->indices.count = plinth_detail_get_word(in);
  to->indices.items = (const uint32_t*)plinth_detail_take(in, to->indices.count * sizeof(uint32_t));
  to->surfaces.count = plinth_detail_get_word(in);
  to->surfaces.items = (const uint32_t*)plinth_detail_take(in, to->surfaces.count * sizeof(uint32_t));
  plinth_detail_leave(in, outer);
}

/* A copy of a mesh that it keeps. */
static inline plinth_status plinth_physics_mesh(const plinth_physics* physics, uint32_t asset, plinth_triangle_mesh* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &asset, sizeof asset);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 122, 122, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_triangle_mesh(in, &(*result));
  return call.status;
}

static inline void plinth_detail_read_clip_node(plinth_detail_call* in, plinth_clip_node* to) {
  const char* outer = plinth_detail_enter(in);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  if ((to->parent.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->parent.value, sizeof to->parent.value); }
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  plinth_detail_get(in, &to->scale, sizeof to->scale);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_clip_track(plinth_detail_call* in, plinth_clip_track* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->node, sizeof to->node);
  plinth_detail_get(in, &to->property, sizeof to->property);
  plinth_detail_get(in, &to->interpolation, sizeof to->interpolation);
  to->times.count = plinth_detail_get_word(in);
  to->times.items = (const float*)plinth_detail_take(in, to->times.count * sizeof(float));
  to->values.count = plinth_detail_get_word(in);
  to->values.items = (const float*)plinth_detail_take(in, to->values.count * sizeof(float));
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_clip_event(plinth_detail_call* in, plinth_clip_event* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->time, sizeof to->time);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_clip(plinth_detail_call* in, plinth_clip* to) {
  const char* outer = plinth_detail_enter(in);
  to->nodes.count = plinth_detail_get_word(in);
  {
    plinth_clip_node* items = (plinth_clip_node*)plinth_detail_items(in, &to->nodes.count, sizeof *items);
    for (uint32_t i = 0; i < to->nodes.count; ++i) plinth_detail_read_clip_node(in, &items[i]);
    to->nodes.items = items;
  }
  to->name = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_get(in, &to->duration, sizeof to->duration);
  to->tracks.count = plinth_detail_get_word(in);
  {
    plinth_clip_track* items = (plinth_clip_track*)plinth_detail_items(in, &to->tracks.count, sizeof *items);
    for (uint32_t i = 0; i < to->tracks.count; ++i) plinth_detail_read_clip_track(in, &items[i]);
    to->tracks.items = items;
  }
  to->events.count = plinth_detail_get_word(in);
  {
    plinth_clip_event* items = (plinth_clip_event*)plinth_detail_items(in, &to->events.count, sizeof *items);
    for (uint32_t i = 0; i < to->events.count; ++i) plinth_detail_read_clip_event(in, &items[i]);
    to->events.items = items;
  }
  plinth_detail_leave(in, outer);
}

/* A copy of a clip that it keeps. */
static inline plinth_status plinth_physics_clip(const plinth_physics* physics, uint32_t asset, plinth_clip* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &asset, sizeof asset);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 123, 123, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_clip(in, &(*result));
  return call.status;
}

/* A copy of a skeleton that it keeps. */
static inline plinth_status plinth_physics_skeleton(const plinth_physics* physics, uint32_t asset, plinth_skeleton* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &asset, sizeof asset);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 124, 124, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_skeleton(in, &(*result));
  return call.status;
}

/* A figure that stands on the origin and faces +Z. By default it is 1.8 m tall. `height` may be null. */
static inline plinth_status plinth_physics_human_skeleton(const plinth_physics* physics, const float* height, plinth_skeleton* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, height != NULL);
    if (height != NULL) plinth_detail_bytes(out, &(*height), sizeof (*height));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 125, 125, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_skeleton(in, &(*result));
  return call.status;
}

/* Makes an entity at rest for each of a clip's nodes, for a clip player's `nodes`. */
static inline plinth_status plinth_physics_spawn_nodes(plinth_physics* physics, plinth_asset clip, plinth_entity parent, const plinth_entity** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &clip, sizeof clip);
    plinth_detail_bytes(out, &parent, sizeof parent);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 126, 126, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_entity*)plinth_detail_take(in, list.count * sizeof(plinth_entity));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Sets the transforms of those entities as a clip has them at a time, in seconds. */
static inline plinth_status plinth_physics_pose_nodes(plinth_physics* physics, plinth_asset clip, const plinth_entity* nodes, uint32_t nodes_count, float time) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &clip, sizeof clip);
    plinth_detail_word(out, nodes_count);
    plinth_detail_bytes(out, nodes, (uint64_t)nodes_count * sizeof(plinth_entity));
    plinth_detail_bytes(out, &time, sizeof time);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 127, 127, physics, NULL);
}

/* Two entities began to touch. */
typedef struct plinth_contact_enter {
  /* One of them. */
  plinth_entity a;
  /* The other. */
  plinth_entity b;
  /* In world space. (units) */
  plinth_vec3 point;
  /* Unit, from `a` to `b`. */
  plinth_vec3 normal;
  /* What the step applied along the normal. (N s) */
  float impulse;
  /* What `a` is made of there. */
  uint32_t surface_a;
  /* What `b` is made of there. */
  uint32_t surface_b;
} plinth_contact_enter;

static inline plinth_contact_enter plinth_default_contact_enter(void) {
  plinth_contact_enter value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Two entities parted. Either may have been destroyed. */
typedef struct plinth_contact_exit {
  /* One of them. */
  plinth_entity a;
  /* The other. */
  plinth_entity b;
} plinth_contact_exit;

static inline plinth_contact_exit plinth_default_contact_exit(void) {
  plinth_contact_exit value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Something entered or left a sensor. */
typedef struct plinth_sensor_crossing {
  /* The entity with the sensor collider. */
  plinth_entity sensor;
  /* What crossed. */
  plinth_entity visitor;
} plinth_sensor_crossing;

static inline plinth_sensor_crossing plinth_default_sensor_crossing(void) {
  plinth_sensor_crossing value;
  memset(&value, 0, sizeof value);
  return value;
}

/* Of one step. A body that no entity made reads as 0. */
typedef struct plinth_entity_events {
  /* Pairs that began to touch. */
  struct { const plinth_contact_enter* items; uint32_t count; } contact_enters;
  /* Pairs that parted. Falling asleep is no exit. */
  struct { const plinth_contact_exit* items; uint32_t count; } contact_exits;
  /* What entered a sensor. */
  struct { const plinth_sensor_crossing* items; uint32_t count; } sensor_enters;
  /* What left one. */
  struct { const plinth_sensor_crossing* items; uint32_t count; } sensor_exits;
  /* The entities whose joint passed its `break_force`. */
  struct { const plinth_entity* items; uint32_t count; } broken_joints;
} plinth_entity_events;

static inline plinth_entity_events plinth_default_entity_events(void) {
  plinth_entity_events value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_contact_enter(plinth_detail_call* in, plinth_contact_enter* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->a, sizeof to->a);
  plinth_detail_get(in, &to->b, sizeof to->b);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->normal, sizeof to->normal);
  plinth_detail_get(in, &to->impulse, sizeof to->impulse);
  plinth_detail_get(in, &to->surface_a, sizeof to->surface_a);
  plinth_detail_get(in, &to->surface_b, sizeof to->surface_b);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_contact_exit(plinth_detail_call* in, plinth_contact_exit* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->a, sizeof to->a);
  plinth_detail_get(in, &to->b, sizeof to->b);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_sensor_crossing(plinth_detail_call* in, plinth_sensor_crossing* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->visitor, sizeof to->visitor);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_entity_events(plinth_detail_call* in, plinth_entity_events* to) {
  const char* outer = plinth_detail_enter(in);
  to->contact_enters.count = plinth_detail_get_word(in);
  {
    plinth_contact_enter* items = (plinth_contact_enter*)plinth_detail_items(in, &to->contact_enters.count, sizeof *items);
    for (uint32_t i = 0; i < to->contact_enters.count; ++i) plinth_detail_read_contact_enter(in, &items[i]);
    to->contact_enters.items = items;
  }
  to->contact_exits.count = plinth_detail_get_word(in);
  {
    plinth_contact_exit* items = (plinth_contact_exit*)plinth_detail_items(in, &to->contact_exits.count, sizeof *items);
    for (uint32_t i = 0; i < to->contact_exits.count; ++i) plinth_detail_read_contact_exit(in, &items[i]);
    to->contact_exits.items = items;
  }
  to->sensor_enters.count = plinth_detail_get_word(in);
  {
    plinth_sensor_crossing* items = (plinth_sensor_crossing*)plinth_detail_items(in, &to->sensor_enters.count, sizeof *items);
    for (uint32_t i = 0; i < to->sensor_enters.count; ++i) plinth_detail_read_sensor_crossing(in, &items[i]);
    to->sensor_enters.items = items;
  }
  to->sensor_exits.count = plinth_detail_get_word(in);
  {
    plinth_sensor_crossing* items = (plinth_sensor_crossing*)plinth_detail_items(in, &to->sensor_exits.count, sizeof *items);
    for (uint32_t i = 0; i < to->sensor_exits.count; ++i) plinth_detail_read_sensor_crossing(in, &items[i]);
    to->sensor_exits.items = items;
  }
  to->broken_joints.count = plinth_detail_get_word(in);
  to->broken_joints.items = (const plinth_entity*)plinth_detail_take(in, to->broken_joints.count * sizeof(plinth_entity));
  plinth_detail_leave(in, outer);
}

/* Of the last step. */
static inline plinth_status plinth_physics_events(const plinth_physics* physics, plinth_entity_events* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 128, 128, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_entity_events(in, &(*result));
  return call.status;
}

/* Whose transform the last step wrote. */
static inline plinth_status plinth_physics_moved(const plinth_physics* physics, const plinth_entity** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 129, 129, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_entity*)plinth_detail_take(in, list.count * sizeof(plinth_entity));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Those of the last step, and of each sync since. */
static inline plinth_status plinth_physics_problems(const plinth_physics* physics, const plinth_problem** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 130, 130, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_problem* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_problem* items = (plinth_problem*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_problem(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* One blow on the bus. */
typedef struct plinth_damage {
  /* The entity with the health. Required. */
  plinth_entity target;
  /* Who dealt it. */
  plinth_entity source;
  /* Negative heals. Required. */
  float amount;
  /* Where it landed, in world space. (units) */
  plinth_vec3 point;
  /* The swing that sent it, or 0. */
  uint32_t attack_id;
} plinth_damage;

static inline plinth_damage plinth_default_damage(void) {
  plinth_damage value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_damage(plinth_detail_call* in, plinth_damage* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->target, sizeof to->target);
  plinth_detail_get(in, &to->source, sizeof to->source);
  plinth_detail_get(in, &to->amount, sizeof to->amount);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->attack_id, sizeof to->attack_id);
  plinth_detail_leave(in, outer);
}

/* The blows that landed in the last step, in the order that they were sent. */
static inline plinth_status plinth_physics_blows(const plinth_physics* physics, const plinth_damage** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 131, 131, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_damage* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_damage* items = (plinth_damage*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_damage(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* An event that a clip player passed. */
typedef struct plinth_clip_cue {
  /* The entity with the clip player. */
  plinth_entity player;
  /* The event's. */
  const char* name;
} plinth_clip_cue;

static inline plinth_clip_cue plinth_default_clip_cue(void) {
  plinth_clip_cue value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_clip_cue(plinth_detail_call* in, plinth_clip_cue* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->player, sizeof to->player);
  to->name = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_leave(in, outer);
}

/* The events that clip players passed in the last step, beats included. */
static inline plinth_status plinth_physics_cues(const plinth_physics* physics, const plinth_clip_cue** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 132, 132, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_clip_cue* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_clip_cue* items = (plinth_clip_cue*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_clip_cue(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_ray(plinth_detail_writer* out, const plinth_ray* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->origin, sizeof in->origin);
  plinth_detail_bytes(out, &in->direction, sizeof in->direction);
  plinth_detail_bytes(out, &in->max_distance, sizeof in->max_distance);
  plinth_detail_close(out, start);
}

/* Which entities a query finds. */
typedef struct plinth_entity_filter {
  /* A bit for each layer to find. 0 is every layer. */
  uint32_t layers;
  /* Skips the body that this entity has or is part of. */
  plinth_entity exclude;
  /* Find sensors too. */
  plinth_bool sensors;
  /* Find the backs of triangles too. */
  plinth_bool back_faces;
  /* More to skip in the same way as `exclude`. */
  struct { const plinth_entity* items; uint32_t count; } ignore;
} plinth_entity_filter;

static inline plinth_entity_filter plinth_default_entity_filter(void) {
  plinth_entity_filter value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_entity_filter(plinth_detail_writer* out, const plinth_entity_filter* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->layers, sizeof in->layers);
  plinth_detail_bytes(out, &in->exclude, sizeof in->exclude);
  plinth_detail_word(out, in->sensors != 0);
  plinth_detail_word(out, in->back_faces != 0);
  plinth_detail_word(out, in->ignore.count);
  plinth_detail_bytes(out, in->ignore.items, (uint64_t)in->ignore.count * sizeof(plinth_entity));
  plinth_detail_close(out, start);
}

/* What a query found, in entities and world units. */
typedef struct plinth_entity_hit {
  /* The one with the body; 0 for a body that no entity made. */
  plinth_entity entity;
  /* The same, or the child whose collider was met. */
  plinth_entity collider;
  /* In world space. (units) */
  plinth_vec3 point;
  /* Unit, out of the body. */
  plinth_vec3 normal;
  /* Along a cast, or from an overlap's centre to `point`. (units) */
  float distance;
  /* The cast began in the body, or the centre is in it. */
  plinth_bool started_inside;
  /* The game's own number for what `point` is made of. */
  uint32_t surface;
} plinth_entity_hit;

static inline plinth_entity_hit plinth_default_entity_hit(void) {
  plinth_entity_hit value;
  memset(&value, 0, sizeof value);
  return value;
}

static inline void plinth_detail_read_entity_hit(plinth_detail_call* in, plinth_entity_hit* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->entity, sizeof to->entity);
  plinth_detail_get(in, &to->collider, sizeof to->collider);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->normal, sizeof to->normal);
  plinth_detail_get(in, &to->distance, sizeof to->distance);
  plinth_detail_get(in, &to->started_inside, sizeof to->started_inside);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

/* The nearest entity on a line. Like every query here, it is in world units. `filter` may be null. */
static inline plinth_status plinth_physics_raycast(const plinth_physics* physics, const plinth_ray* ray, const plinth_entity_filter* filter, plinth_entity_hit* result, plinth_bool* found) {
  if (ray == NULL) return plinth_detail_null("ray");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_ray(out, &*ray);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 133, 133, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_entity_hit(in, &(*result));
  return call.status;
}

/* One hit for each body on a line, nearest first. `filter` may be null. */
static inline plinth_status plinth_physics_raycast_all(const plinth_physics* physics, const plinth_ray* ray, const plinth_entity_filter* filter, const plinth_entity_hit** result, size_t* count) {
  if (ray == NULL) return plinth_detail_null("ray");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_ray(out, &*ray);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 134, 134, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity_hit* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_entity_hit* items = (plinth_entity_hit*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_entity_hit(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* Runs on all threads. plinth_physics_entity_of a result's body is what it hit. `filter` may be null. */
static inline plinth_status plinth_physics_raycast_batch(const plinth_physics* physics, const plinth_ray* rays, uint32_t rays_count, const plinth_entity_filter* filter, const plinth_ray_result** result, size_t* count) {
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, rays_count);
    plinth_detail_bytes(out, rays, (uint64_t)rays_count * sizeof(plinth_ray));
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 135, 135, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_ray_result* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_ray_result*)plinth_detail_take(in, list.count * sizeof(plinth_ray_result));
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_sphere_cast(plinth_detail_writer* out, const plinth_sphere_cast* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->origin, sizeof in->origin);
  plinth_detail_bytes(out, &in->direction, sizeof in->direction);
  plinth_detail_bytes(out, &in->max_distance, sizeof in->max_distance);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_close(out, start);
}

/* The first entity that a moving sphere would meet. `filter` may be null. */
static inline plinth_status plinth_physics_sphere_cast(const plinth_physics* physics, const plinth_sphere_cast* cast, const plinth_entity_filter* filter, plinth_entity_hit* result, plinth_bool* found) {
  if (cast == NULL) return plinth_detail_null("cast");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_sphere_cast(out, &*cast);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 136, 136, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_entity_hit(in, &(*result));
  return call.status;
}

static inline void plinth_detail_closest_point(plinth_detail_writer* out, const plinth_closest_point* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->point, sizeof in->point);
  plinth_detail_bytes(out, &in->max_distance, sizeof in->max_distance);
  plinth_detail_close(out, start);
}

/* The nearest surface to a point. `filter` may be null. */
static inline plinth_status plinth_physics_closest_point(const plinth_physics* physics, const plinth_closest_point* point, const plinth_entity_filter* filter, plinth_entity_hit* result, plinth_bool* found) {
  if (point == NULL) return plinth_detail_null("point");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_closest_point(out, &*point);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 137, 137, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_entity_hit(in, &(*result));
  return call.status;
}

static inline void plinth_detail_overlap_sphere(plinth_detail_writer* out, const plinth_overlap_sphere* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->center, sizeof in->center);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_close(out, start);
}

/* One hit for each body in a sphere, nearest first. `filter` may be null. */
static inline plinth_status plinth_physics_overlap_sphere(const plinth_physics* physics, const plinth_overlap_sphere* sphere, const plinth_entity_filter* filter, const plinth_entity_hit** result, size_t* count) {
  if (sphere == NULL) return plinth_detail_null("sphere");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_overlap_sphere(out, &*sphere);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 138, 138, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity_hit* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_entity_hit* items = (plinth_entity_hit*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_entity_hit(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* One hit for each collider in a sphere. `filter` may be null. */
static inline plinth_status plinth_physics_overlap_sphere_by_collider(const plinth_physics* physics, const plinth_overlap_sphere* sphere, const plinth_entity_filter* filter, const plinth_entity_hit** result, size_t* count) {
  if (sphere == NULL) return plinth_detail_null("sphere");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_overlap_sphere(out, &*sphere);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 139, 139, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity_hit* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_entity_hit* items = (plinth_entity_hit*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_entity_hit(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_overlap_box(plinth_detail_writer* out, const plinth_overlap_box* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->center, sizeof in->center);
  plinth_detail_bytes(out, &in->half_extents, sizeof in->half_extents);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_close(out, start);
}

/* One hit for each body in a box, nearest first. `filter` may be null. */
static inline plinth_status plinth_physics_overlap_box(const plinth_physics* physics, const plinth_overlap_box* box, const plinth_entity_filter* filter, const plinth_entity_hit** result, size_t* count) {
  if (box == NULL) return plinth_detail_null("box");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_overlap_box(out, &*box);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 140, 140, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity_hit* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_entity_hit* items = (plinth_entity_hit*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_entity_hit(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_overlap_shape(plinth_detail_writer* out, const plinth_overlap_shape* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->shape, sizeof in->shape);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_close(out, start);
}

/* Likewise for a shape that was added to the world, whose own size is in metres. `filter` may be null. */
static inline plinth_status plinth_physics_overlap_shape(const plinth_physics* physics, const plinth_overlap_shape* shape, const plinth_entity_filter* filter, const plinth_entity_hit** result, size_t* count) {
  if (shape == NULL) return plinth_detail_null("shape");
  const plinth_entity_filter default_filter = plinth_default_entity_filter();
  if (filter == NULL) filter = &default_filter;
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_overlap_shape(out, &*shape);
    plinth_detail_entity_filter(out, &*filter);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 141, 141, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity_hit* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  {
    plinth_entity_hit* items = (plinth_entity_hit*)plinth_detail_items(in, &list.count, sizeof *items);
    for (uint32_t i = 0; i < list.count; ++i) plinth_detail_read_entity_hit(in, &items[i]);
    list.items = items;
  }
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* In world space; zero without a moving body. */
static inline plinth_status plinth_physics_velocity(const plinth_physics* physics, plinth_entity entity, plinth_vec3* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 142, 142, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* In world space, in rad/s; zero without a moving body. */
static inline plinth_status plinth_physics_angular_velocity(const plinth_physics* physics, plinth_entity entity, plinth_vec3* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 143, 143, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* What is absent stays. It syncs first, so it works on a new entity. `linear` may be null. `angular` may be null. */
static inline plinth_status plinth_physics_set_velocity(plinth_physics* physics, plinth_entity entity, const plinth_vec3* linear, const plinth_vec3* angular) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, linear != NULL);
    if (linear != NULL) plinth_detail_bytes(out, &(*linear), sizeof (*linear));
    plinth_detail_word(out, angular != NULL);
    if (angular != NULL) plinth_detail_bytes(out, &(*angular), sizeof (*angular));
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 144, 144, physics, NULL);
}

/* `impulse` is in N s. An absent `point` is the centre of mass. `point` may be null. */
static inline plinth_status plinth_physics_apply_impulse(plinth_physics* physics, plinth_entity entity, plinth_vec3 impulse, const plinth_vec3* point) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_bytes(out, &impulse, sizeof impulse);
    plinth_detail_word(out, point != NULL);
    if (point != NULL) plinth_detail_bytes(out, &(*point), sizeof (*point));
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 145, 145, physics, NULL);
}

/* Wakes a dynamic body, or puts it to sleep with all that it touches or is joined to. */
static inline plinth_status plinth_physics_set_awake(plinth_physics* physics, plinth_entity entity, plinth_bool awake) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, awake != 0);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 146, 146, physics, NULL);
}

/* Throws a character. y replaces its vertical speed; x and z add to its walk. */
static inline plinth_status plinth_physics_launch(plinth_physics* physics, plinth_entity entity, plinth_vec3 velocity) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_bytes(out, &velocity, sizeof velocity);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 147, 147, physics, NULL);
}

/* Puts an entity at a pose in the world. A kinematic body pushes nothing on the way. */
static inline plinth_status plinth_physics_teleport(plinth_physics* physics, plinth_entity entity, plinth_pose pose) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_bytes(out, &pose, sizeof pose);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 148, 148, physics, NULL);
}

typedef uint32_t plinth_beat;
enum {
  PLINTH_BEAT_ATTACK_START = 0,
  PLINTH_BEAT_HIT = 1,
  PLINTH_BEAT_ATTACK_END = 2
};

/* A beat from your own animator, once it has posed the anchor. It takes effect at once. */
static inline plinth_status plinth_physics_beat(plinth_physics* physics, plinth_entity attacker, plinth_beat beat) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &attacker, sizeof attacker);
    plinth_detail_bytes(out, &beat, sizeof beat);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 149, 149, physics, NULL);
}

static inline void plinth_detail_damage(plinth_detail_writer* out, const plinth_damage* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->target, sizeof in->target);
  plinth_detail_bytes(out, &in->source, sizeof in->source);
  plinth_detail_bytes(out, &in->amount, sizeof in->amount);
  plinth_detail_bytes(out, &in->point, sizeof in->point);
  plinth_detail_bytes(out, &in->attack_id, sizeof in->attack_id);
  plinth_detail_close(out, start);
}

/* Puts a blow on the bus. It lands at the start of the next step. */
static inline plinth_status plinth_physics_send_damage(const plinth_physics* physics, const plinth_damage* blow) {
  if (blow == NULL) return plinth_detail_null("blow");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_damage(out, &*blow);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 150, 150, physics, NULL);
}

/* The body that an entity has or is part of, for the core's commands in metres; else 0. */
static inline plinth_status plinth_physics_body_of(const plinth_physics* physics, plinth_entity entity, uint32_t* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 151, 151, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Its joint's id, or 0. */
static inline plinth_status plinth_physics_joint_of(const plinth_physics* physics, plinth_entity entity, uint32_t* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 152, 152, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Whose body that is, or 0. */
static inline plinth_status plinth_physics_entity_of(const plinth_physics* physics, uint32_t body, plinth_entity* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &body, sizeof body);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 153, 153, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Whose collider is that child of a body's compound; else the body's entity. */
static inline plinth_status plinth_physics_collider_of(const plinth_physics* physics, uint32_t body, uint32_t child, plinth_entity* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &body, sizeof body);
    plinth_detail_bytes(out, &child, sizeof child);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 154, 154, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* As of the last sync, in the order that they were given their parent. */
static inline plinth_status plinth_physics_children(const plinth_physics* physics, plinth_entity entity, const plinth_entity** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 155, 155, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_entity* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_entity*)plinth_detail_take(in, list.count * sizeof(plinth_entity));
  *result = list.items;
  *count = list.count;
  return call.status;
}

static inline void plinth_detail_read_transform(plinth_detail_call* in, plinth_transform* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->position, sizeof to->position);
  plinth_detail_get(in, &to->rotation, sizeof to->rotation);
  plinth_detail_get(in, &to->scale, sizeof to->scale);
  plinth_detail_leave(in, outer);
}

/* Composed through its parents. With `alpha`, 0 to 1, its body is that far through the last step, for drawing. `alpha` may be null. */
static inline plinth_status plinth_physics_world_transform(const plinth_physics* physics, plinth_entity entity, const float* alpha, plinth_transform* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, alpha != NULL);
    if (alpha != NULL) plinth_detail_bytes(out, &(*alpha), sizeof (*alpha));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 156, 156, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_transform(in, &(*result));
  return call.status;
}

/* The same for many entities, in their order. `alpha` may be null. */
static inline plinth_status plinth_physics_world_transforms(const plinth_physics* physics, const plinth_entity* entities, uint32_t entities_count, const float* alpha, const plinth_transform** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_word(out, entities_count);
    plinth_detail_bytes(out, entities, (uint64_t)entities_count * sizeof(plinth_entity));
    plinth_detail_word(out, alpha != NULL);
    if (alpha != NULL) plinth_detail_bytes(out, &(*alpha), sizeof (*alpha));
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 157, 157, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_transform* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_transform*)plinth_detail_take(in, list.count * sizeof(plinth_transform));
  *result = list.items;
  *count = list.count;
  return call.status;
}

/* What an entity's transform must be to put it at a pose in the world. */
static inline plinth_status plinth_physics_local_transform(const plinth_physics* physics, plinth_entity entity, plinth_pose pose, plinth_transform* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_bytes(out, &pose, sizeof pose);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 158, 158, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_read_transform(in, &(*result));
  return call.status;
}

/* Where a third-person camera would be with its target there. It changes nothing, so call it every frame. */
static inline plinth_status plinth_physics_camera_pose(const plinth_physics* physics, plinth_entity camera, plinth_vec3 target_position, plinth_pose* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &camera, sizeof camera);
    plinth_detail_bytes(out, &target_position, sizeof target_position);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 159, 159, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Every collider as written, in world units, for an editor. Those that count for nothing are dim and dashed. */
static inline plinth_status plinth_physics_outline_colliders(const plinth_physics* physics, const plinth_line** result, size_t* count) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (count == NULL) return plinth_detail_null("count");
  memset(count, 0, sizeof *count);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 160, 160, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  struct { const plinth_line* items; uint32_t count; } list;
  list.count = plinth_detail_get_word(in);
  list.items = (const plinth_line*)plinth_detail_take(in, list.count * sizeof(plinth_line));
  *result = list.items;
  *count = list.count;
  return call.status;
}

typedef uint32_t plinth_component;
enum {
  PLINTH_COMPONENT_NAME = 0,
  PLINTH_COMPONENT_PARENT = 1,
  PLINTH_COMPONENT_TRANSFORM = 2,
  PLINTH_COMPONENT_TINT = 3,
  PLINTH_COMPONENT_RIGID_BODY = 4,
  PLINTH_COMPONENT_BOX_COLLIDER = 5,
  PLINTH_COMPONENT_SPHERE_COLLIDER = 6,
  PLINTH_COMPONENT_MESH_COLLIDER = 7,
  PLINTH_COMPONENT_CONVEX_COLLIDER = 8,
  PLINTH_COMPONENT_CAPSULE_COLLIDER = 9,
  PLINTH_COMPONENT_CYLINDER_COLLIDER = 10,
  PLINTH_COMPONENT_FLUID = 11,
  PLINTH_COMPONENT_IGNORE_COLLISIONS = 12,
  PLINTH_COMPONENT_CHARACTER_CONTROLLER = 13,
  PLINTH_COMPONENT_POINT_JOINT = 14,
  PLINTH_COMPONENT_HINGE_JOINT = 15,
  PLINTH_COMPONENT_SLIDER_JOINT = 16,
  PLINTH_COMPONENT_DISTANCE_JOINT = 17,
  PLINTH_COMPONENT_FIXED_JOINT = 18,
  PLINTH_COMPONENT_SIX_AXIS_JOINT = 19,
  PLINTH_COMPONENT_VEHICLE = 20,
  PLINTH_COMPONENT_VEHICLE_INPUT = 21,
  PLINTH_COMPONENT_RAGDOLL_RIG = 22,
  PLINTH_COMPONENT_RAGDOLL_LIMB = 23,
  PLINTH_COMPONENT_THIRD_PERSON_CONTROLLER = 24,
  PLINTH_COMPONENT_THIRD_PERSON_CAMERA = 25,
  PLINTH_COMPONENT_MOTOR_SWITCH = 26,
  PLINTH_COMPONENT_CLIP_PLAYER = 27,
  PLINTH_COMPONENT_MELEE_ATTACK = 28,
  PLINTH_COMPONENT_HEALTH = 29,
  PLINTH_COMPONENT_RAGDOLL_REACTION = 30
};

/* Makes an entity with no components. */
static inline plinth_status plinth_physics_spawn(plinth_physics* physics, plinth_entity* result) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  plinth_detail_call call;
  plinth_detail_start(&call);
  if (plinth_detail_send(&call, 109, 109, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  plinth_detail_get(in, &(*result), sizeof (*result));
  return call.status;
}

/* Takes a component from an entity, if it has it. */
static inline plinth_status plinth_physics_remove(plinth_physics* physics, plinth_entity entity, plinth_component component) {
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 1);
    plinth_detail_word(out, component);
    plinth_detail_word(out, 0);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

/* A `set` adds or replaces a component, but for its outputs. If a field is out of range, nothing changes.
 * After a `get`, `found` is 0 if the entity lacks the component or does not exist. */

static inline void plinth_detail_edit_name(plinth_detail_writer* out, const plinth_entity_name* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 0);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 1u);
  plinth_detail_text(out, in->text);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_name(plinth_physics* physics, plinth_entity entity, const plinth_entity_name* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_name(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_entity_name(plinth_detail_call* in, plinth_entity_name* to) {
  const char* outer = plinth_detail_enter(in);
  to->text = (const char*)plinth_detail_get_blob(in).data;
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_name(const plinth_physics* physics, plinth_entity entity, plinth_entity_name* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 0);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1000, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_entity_name(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_parent(plinth_detail_writer* out, const plinth_parent* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 1u);
  plinth_detail_bytes(out, &in->entity, sizeof in->entity);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_parent(plinth_physics* physics, plinth_entity entity, const plinth_parent* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_parent(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_parent(plinth_detail_call* in, plinth_parent* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->entity, sizeof to->entity);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_parent(const plinth_physics* physics, plinth_entity entity, plinth_parent* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 1);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1001, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_parent(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_transform(plinth_detail_writer* out, const plinth_transform* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 2);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 7u);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_bytes(out, &in->rotation, sizeof in->rotation);
  plinth_detail_bytes(out, &in->scale, sizeof in->scale);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_transform(plinth_physics* physics, plinth_entity entity, const plinth_transform* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_transform(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline plinth_status plinth_physics_get_transform(const plinth_physics* physics, plinth_entity entity, plinth_transform* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 2);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1002, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_transform(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_tint(plinth_detail_writer* out, const plinth_tint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 3);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 1u);
  plinth_detail_bytes(out, &in->color, sizeof in->color);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_tint(plinth_physics* physics, plinth_entity entity, const plinth_tint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_tint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_tint(plinth_detail_call* in, plinth_tint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->color, sizeof to->color);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_tint(const plinth_physics* physics, plinth_entity entity, plinth_tint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 3);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1003, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_tint(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_rigid_body(plinth_detail_writer* out, const plinth_rigid_body* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 4);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 2097151u);
  plinth_detail_bytes(out, &in->type, sizeof in->type);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_bytes(out, &in->gravity_scale, sizeof in->gravity_scale);
  plinth_detail_bytes(out, &in->linear_damping, sizeof in->linear_damping);
  plinth_detail_bytes(out, &in->angular_damping, sizeof in->angular_damping);
  plinth_detail_word(out, in->fixed_rotation != 0);
  plinth_detail_word(out, in->continuous != 0);
  plinth_detail_word(out, in->can_sleep != 0);
  plinth_detail_bytes(out, &in->start_velocity, sizeof in->start_velocity);
  plinth_detail_bytes(out, &in->start_spin, sizeof in->start_spin);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->center_of_mass.set != 0);
  if (in->center_of_mass.set) plinth_detail_bytes(out, &in->center_of_mass.value, sizeof in->center_of_mass.value);
  plinth_detail_word(out, in->inertia.set != 0);
  if (in->inertia.set) plinth_detail_bytes(out, &in->inertia.value, sizeof in->inertia.value);
  plinth_detail_bytes(out, &in->inertia_rotation, sizeof in->inertia_rotation);
  plinth_detail_word(out, in->fixed_position != 0);
  plinth_detail_word(out, in->needs_collider != 0);
  plinth_detail_bytes(out, &in->rolling_resistance, sizeof in->rolling_resistance);
  plinth_detail_bytes(out, &in->one_way, sizeof in->one_way);
  plinth_detail_word(out, in->locked_axes.count);
  plinth_detail_bytes(out, in->locked_axes.items, (uint64_t)in->locked_axes.count * sizeof(plinth_axis));
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_rigid_body(plinth_physics* physics, plinth_entity entity, const plinth_rigid_body* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_rigid_body(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_rigid_body(plinth_detail_call* in, plinth_rigid_body* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->type, sizeof to->type);
  if ((to->mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->mass.value, sizeof to->mass.value); }
  plinth_detail_get(in, &to->gravity_scale, sizeof to->gravity_scale);
  plinth_detail_get(in, &to->linear_damping, sizeof to->linear_damping);
  plinth_detail_get(in, &to->angular_damping, sizeof to->angular_damping);
  plinth_detail_get(in, &to->fixed_rotation, sizeof to->fixed_rotation);
  plinth_detail_get(in, &to->continuous, sizeof to->continuous);
  plinth_detail_get(in, &to->can_sleep, sizeof to->can_sleep);
  plinth_detail_get(in, &to->start_velocity, sizeof to->start_velocity);
  plinth_detail_get(in, &to->start_spin, sizeof to->start_spin);
  plinth_detail_get(in, &to->layer, sizeof to->layer);
  plinth_detail_get(in, &to->report_contacts, sizeof to->report_contacts);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->center_of_mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->center_of_mass.value, sizeof to->center_of_mass.value); }
  if ((to->inertia.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->inertia.value, sizeof to->inertia.value); }
  plinth_detail_get(in, &to->inertia_rotation, sizeof to->inertia_rotation);
  plinth_detail_get(in, &to->fixed_position, sizeof to->fixed_position);
  plinth_detail_get(in, &to->needs_collider, sizeof to->needs_collider);
  plinth_detail_get(in, &to->rolling_resistance, sizeof to->rolling_resistance);
  plinth_detail_get(in, &to->one_way, sizeof to->one_way);
  to->locked_axes.count = plinth_detail_get_word(in);
  to->locked_axes.items = (const plinth_axis*)plinth_detail_take(in, to->locked_axes.count * sizeof(plinth_axis));
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_rigid_body(const plinth_physics* physics, plinth_entity entity, plinth_rigid_body* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 4);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1004, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_rigid_body(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_box_collider(plinth_detail_writer* out, const plinth_box_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 5);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 511u);
  plinth_detail_bytes(out, &in->half_extents, sizeof in->half_extents);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_box_collider(plinth_physics* physics, plinth_entity entity, const plinth_box_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_box_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_box_collider(plinth_detail_call* in, plinth_box_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->half_extents, sizeof to->half_extents);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_box_collider(const plinth_physics* physics, plinth_entity entity, plinth_box_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 5);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1005, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_box_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_sphere_collider(plinth_detail_writer* out, const plinth_sphere_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 6);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 511u);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_sphere_collider(plinth_physics* physics, plinth_entity entity, const plinth_sphere_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_sphere_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_sphere_collider(plinth_detail_call* in, plinth_sphere_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_sphere_collider(const plinth_physics* physics, plinth_entity entity, plinth_sphere_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 6);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1006, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_sphere_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_mesh_collider(plinth_detail_writer* out, const plinth_mesh_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 7);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 511u);
  plinth_detail_bytes(out, &in->mesh, sizeof in->mesh);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_mesh_collider(plinth_physics* physics, plinth_entity entity, const plinth_mesh_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_mesh_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_mesh_collider(plinth_detail_call* in, plinth_mesh_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->mesh, sizeof to->mesh);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_mesh_collider(const plinth_physics* physics, plinth_entity entity, plinth_mesh_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 7);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1007, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_mesh_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_convex_collider(plinth_detail_writer* out, const plinth_convex_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 8);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 511u);
  plinth_detail_bytes(out, &in->mesh, sizeof in->mesh);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_convex_collider(plinth_physics* physics, plinth_entity entity, const plinth_convex_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_convex_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_convex_collider(plinth_detail_call* in, plinth_convex_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->mesh, sizeof to->mesh);
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_convex_collider(const plinth_physics* physics, plinth_entity entity, plinth_convex_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 8);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1008, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_convex_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_capsule_collider(plinth_detail_writer* out, const plinth_capsule_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 9);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 2047u);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_word(out, in->top_radius.set != 0);
  if (in->top_radius.set) plinth_detail_bytes(out, &in->top_radius.value, sizeof in->top_radius.value);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_capsule_collider(plinth_physics* physics, plinth_entity entity, const plinth_capsule_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_capsule_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_capsule_collider(plinth_detail_call* in, plinth_capsule_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  if ((to->top_radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->top_radius.value, sizeof to->top_radius.value); }
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_capsule_collider(const plinth_physics* physics, plinth_entity entity, plinth_capsule_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 9);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1009, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_capsule_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_cylinder_collider(plinth_detail_writer* out, const plinth_cylinder_collider* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 10);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 2047u);
  plinth_detail_bytes(out, &in->radius, sizeof in->radius);
  plinth_detail_bytes(out, &in->half_height, sizeof in->half_height);
  plinth_detail_word(out, in->top_radius.set != 0);
  if (in->top_radius.set) plinth_detail_bytes(out, &in->top_radius.value, sizeof in->top_radius.value);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->restitution, sizeof in->restitution);
  plinth_detail_word(out, in->sensor != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->static_friction.set != 0);
  if (in->static_friction.set) plinth_detail_bytes(out, &in->static_friction.value, sizeof in->static_friction.value);
  plinth_detail_bytes(out, &in->friction_combine, sizeof in->friction_combine);
  plinth_detail_bytes(out, &in->restitution_combine, sizeof in->restitution_combine);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_cylinder_collider(plinth_physics* physics, plinth_entity entity, const plinth_cylinder_collider* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_cylinder_collider(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_cylinder_collider(plinth_detail_call* in, plinth_cylinder_collider* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->radius, sizeof to->radius);
  plinth_detail_get(in, &to->half_height, sizeof to->half_height);
  if ((to->top_radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->top_radius.value, sizeof to->top_radius.value); }
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->restitution, sizeof to->restitution);
  plinth_detail_get(in, &to->sensor, sizeof to->sensor);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  if ((to->static_friction.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->static_friction.value, sizeof to->static_friction.value); }
  plinth_detail_get(in, &to->friction_combine, sizeof to->friction_combine);
  plinth_detail_get(in, &to->restitution_combine, sizeof to->restitution_combine);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_cylinder_collider(const plinth_physics* physics, plinth_entity entity, plinth_cylinder_collider* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 10);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1010, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_cylinder_collider(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_fluid(plinth_detail_writer* out, const plinth_fluid* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 11);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 7u);
  plinth_detail_bytes(out, &in->density, sizeof in->density);
  plinth_detail_bytes(out, &in->drag, sizeof in->drag);
  plinth_detail_bytes(out, &in->velocity, sizeof in->velocity);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_fluid(plinth_physics* physics, plinth_entity entity, const plinth_fluid* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_fluid(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_fluid(plinth_detail_call* in, plinth_fluid* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->density, sizeof to->density);
  plinth_detail_get(in, &to->drag, sizeof to->drag);
  plinth_detail_get(in, &to->velocity, sizeof to->velocity);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_fluid(const plinth_physics* physics, plinth_entity entity, plinth_fluid* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 11);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1011, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_fluid(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_ignore_collisions(plinth_detail_writer* out, const plinth_ignore_collisions* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 12);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 1u);
  plinth_detail_word(out, in->entities.count);
  plinth_detail_bytes(out, in->entities.items, (uint64_t)in->entities.count * sizeof(plinth_entity));
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_ignore_collisions(plinth_physics* physics, plinth_entity entity, const plinth_ignore_collisions* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_ignore_collisions(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_ignore_collisions(plinth_detail_call* in, plinth_ignore_collisions* to) {
  const char* outer = plinth_detail_enter(in);
  to->entities.count = plinth_detail_get_word(in);
  to->entities.items = (const plinth_entity*)plinth_detail_take(in, to->entities.count * sizeof(plinth_entity));
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_ignore_collisions(const plinth_physics* physics, plinth_entity entity, plinth_ignore_collisions* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 12);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1012, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_ignore_collisions(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_character_controller(plinth_detail_writer* out, const plinth_character_controller* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 13);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 8191u);
  plinth_detail_bytes(out, &in->velocity, sizeof in->velocity);
  plinth_detail_word(out, in->radius.set != 0);
  if (in->radius.set) plinth_detail_bytes(out, &in->radius.value, sizeof in->radius.value);
  plinth_detail_word(out, in->half_height.set != 0);
  if (in->half_height.set) plinth_detail_bytes(out, &in->half_height.value, sizeof in->half_height.value);
  plinth_detail_word(out, in->step_height.set != 0);
  if (in->step_height.set) plinth_detail_bytes(out, &in->step_height.value, sizeof in->step_height.value);
  plinth_detail_word(out, in->snap_down.set != 0);
  if (in->snap_down.set) plinth_detail_bytes(out, &in->snap_down.value, sizeof in->snap_down.value);
  plinth_detail_bytes(out, &in->max_slope, sizeof in->max_slope);
  plinth_detail_bytes(out, &in->mass, sizeof in->mass);
  plinth_detail_bytes(out, &in->push_force, sizeof in->push_force);
  plinth_detail_bytes(out, &in->gravity_scale, sizeof in->gravity_scale);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->yields != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_character_controller(plinth_physics* physics, plinth_entity entity, const plinth_character_controller* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_character_controller(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_character_controller(plinth_detail_call* in, plinth_character_controller* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->velocity, sizeof to->velocity);
  if ((to->radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->radius.value, sizeof to->radius.value); }
  if ((to->half_height.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->half_height.value, sizeof to->half_height.value); }
  if ((to->step_height.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->step_height.value, sizeof to->step_height.value); }
  if ((to->snap_down.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->snap_down.value, sizeof to->snap_down.value); }
  plinth_detail_get(in, &to->max_slope, sizeof to->max_slope);
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  plinth_detail_get(in, &to->push_force, sizeof to->push_force);
  plinth_detail_get(in, &to->gravity_scale, sizeof to->gravity_scale);
  plinth_detail_get(in, &to->layer, sizeof to->layer);
  plinth_detail_get(in, &to->report_contacts, sizeof to->report_contacts);
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->yields, sizeof to->yields);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_character_controller(const plinth_physics* physics, plinth_entity entity, plinth_character_controller* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 13);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1013, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_character_controller(in, &(*result));
  plinth_character_controller* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->is_on_floor, sizeof to->is_on_floor);
  plinth_detail_get(in, &to->floor_normal, sizeof to->floor_normal);
  plinth_detail_get(in, &to->real_velocity, sizeof to->real_velocity);
  plinth_detail_get(in, &to->floor, sizeof to->floor);
  plinth_detail_get(in, &to->floor_surface, sizeof to->floor_surface);
  plinth_detail_get(in, &to->fluid_depth, sizeof to->fluid_depth);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_point_joint(plinth_detail_writer* out, const plinth_point_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 14);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 127u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_word(out, in->target.set != 0);
  if (in->target.set) plinth_detail_joint_target(out, &in->target.value);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_point_joint(plinth_physics* physics, plinth_entity entity, const plinth_point_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_point_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_point_joint(plinth_detail_call* in, plinth_point_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  if ((to->target.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_joint_target(in, &to->target.value); }
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_point_joint(const plinth_physics* physics, plinth_entity entity, plinth_point_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 14);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1014, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_point_joint(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_hinge_joint(plinth_detail_writer* out, const plinth_hinge_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 15);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 2047u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_bytes(out, &in->axis, sizeof in->axis);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_bytes(out, &in->motor_speed, sizeof in->motor_speed);
  plinth_detail_bytes(out, &in->max_motor_force, sizeof in->max_motor_force);
  plinth_detail_word(out, in->target.set != 0);
  if (in->target.set) plinth_detail_joint_target(out, &in->target.value);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_hinge_joint(plinth_physics* physics, plinth_entity entity, const plinth_hinge_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_hinge_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_hinge_joint(plinth_detail_call* in, plinth_hinge_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->axis, sizeof to->axis);
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->motor_speed, sizeof to->motor_speed);
  plinth_detail_get(in, &to->max_motor_force, sizeof to->max_motor_force);
  if ((to->target.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_joint_target(in, &to->target.value); }
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_hinge_joint(const plinth_physics* physics, plinth_entity entity, plinth_hinge_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 15);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1015, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_hinge_joint(in, &(*result));
  plinth_hinge_joint* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->angle, sizeof to->angle);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_slider_joint(plinth_detail_writer* out, const plinth_slider_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 16);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 1023u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_bytes(out, &in->axis, sizeof in->axis);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_bytes(out, &in->motor_speed, sizeof in->motor_speed);
  plinth_detail_bytes(out, &in->max_motor_force, sizeof in->max_motor_force);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_slider_joint(plinth_physics* physics, plinth_entity entity, const plinth_slider_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_slider_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_slider_joint(plinth_detail_call* in, plinth_slider_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->axis, sizeof to->axis);
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->motor_speed, sizeof to->motor_speed);
  plinth_detail_get(in, &to->max_motor_force, sizeof to->max_motor_force);
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_slider_joint(const plinth_physics* physics, plinth_entity entity, plinth_slider_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 16);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1016, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_slider_joint(in, &(*result));
  plinth_slider_joint* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->translation, sizeof to->translation);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_distance_joint(plinth_detail_writer* out, const plinth_distance_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 17);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 2047u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_bytes(out, &in->connected_anchor, sizeof in->connected_anchor);
  plinth_detail_word(out, in->limits.set != 0);
  if (in->limits.set) plinth_detail_bytes(out, &in->limits.value, sizeof in->limits.value);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->stiffness, sizeof in->stiffness);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_distance_joint(plinth_physics* physics, plinth_entity entity, const plinth_distance_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_distance_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_distance_joint(plinth_detail_call* in, plinth_distance_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->connected_anchor, sizeof to->connected_anchor);
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->stiffness, sizeof to->stiffness);
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_distance_joint(const plinth_physics* physics, plinth_entity entity, plinth_distance_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 17);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1017, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_distance_joint(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_fixed_joint(plinth_detail_writer* out, const plinth_fixed_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 18);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 63u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_fixed_joint(plinth_physics* physics, plinth_entity entity, const plinth_fixed_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_fixed_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_fixed_joint(plinth_detail_call* in, plinth_fixed_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_fixed_joint(const plinth_physics* physics, plinth_entity entity, plinth_fixed_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 18);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1018, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_fixed_joint(in, &(*result));
  return call.status;
}

static inline void plinth_detail_freedom(plinth_detail_writer* out, const plinth_freedom* in) {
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

static inline void plinth_detail_edit_six_axis_joint(plinth_detail_writer* out, const plinth_six_axis_joint* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 19);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 4095u);
  plinth_detail_bytes(out, &in->connected, sizeof in->connected);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_bytes(out, &in->frame, sizeof in->frame);
  plinth_detail_word(out, in->axes.count);
  if (in->axes.count != 0 && in->axes.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->axes.count; ++i) plinth_detail_freedom(out, &in->axes.items[i]);
  plinth_detail_word(out, in->round_swing != 0);
  plinth_detail_word(out, in->connected_anchor.set != 0);
  if (in->connected_anchor.set) plinth_detail_bytes(out, &in->connected_anchor.value, sizeof in->connected_anchor.value);
  plinth_detail_word(out, in->connected_frame.set != 0);
  if (in->connected_frame.set) plinth_detail_bytes(out, &in->connected_frame.value, sizeof in->connected_frame.value);
  plinth_detail_word(out, in->target.set != 0);
  if (in->target.set) plinth_detail_joint_target(out, &in->target.value);
  plinth_detail_word(out, in->collide_connected != 0);
  plinth_detail_word(out, in->break_force.set != 0);
  if (in->break_force.set) plinth_detail_bytes(out, &in->break_force.value, sizeof in->break_force.value);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_word(out, in->assembly != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_six_axis_joint(plinth_physics* physics, plinth_entity entity, const plinth_six_axis_joint* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_six_axis_joint(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_freedom(plinth_detail_call* in, plinth_freedom* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->axis, sizeof to->axis);
  if ((to->limits.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->limits.value, sizeof to->limits.value); }
  plinth_detail_get(in, &to->stiffness, sizeof to->stiffness);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->max_drive_force, sizeof to->max_drive_force);
  plinth_detail_get(in, &to->drive_position, sizeof to->drive_position);
  plinth_detail_get(in, &to->drive_speed, sizeof to->drive_speed);
  plinth_detail_get(in, &to->drive_stiffness, sizeof to->drive_stiffness);
  plinth_detail_get(in, &to->drive_damping, sizeof to->drive_damping);
  plinth_detail_get(in, &to->drive_acceleration, sizeof to->drive_acceleration);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_six_axis_joint(plinth_detail_call* in, plinth_six_axis_joint* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->connected, sizeof to->connected);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->frame, sizeof to->frame);
  to->axes.count = plinth_detail_get_word(in);
  {
    plinth_freedom* items = (plinth_freedom*)plinth_detail_items(in, &to->axes.count, sizeof *items);
    for (uint32_t i = 0; i < to->axes.count; ++i) plinth_detail_read_freedom(in, &items[i]);
    to->axes.items = items;
  }
  plinth_detail_get(in, &to->round_swing, sizeof to->round_swing);
  if ((to->connected_anchor.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->connected_anchor.value, sizeof to->connected_anchor.value); }
  if ((to->connected_frame.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->connected_frame.value, sizeof to->connected_frame.value); }
  if ((to->target.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_joint_target(in, &to->target.value); }
  plinth_detail_get(in, &to->collide_connected, sizeof to->collide_connected);
  if ((to->break_force.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->break_force.value, sizeof to->break_force.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_get(in, &to->assembly, sizeof to->assembly);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_six_axis_joint(const plinth_physics* physics, plinth_entity entity, plinth_six_axis_joint* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 19);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1019, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_six_axis_joint(in, &(*result));
  return call.status;
}

static inline void plinth_detail_vehicle_wheel(plinth_detail_writer* out, const plinth_vehicle_wheel* in) {
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_bytes(out, &in->position, sizeof in->position);
  plinth_detail_word(out, in->radius.set != 0);
  if (in->radius.set) plinth_detail_bytes(out, &in->radius.value, sizeof in->radius.value);
  plinth_detail_word(out, in->width.set != 0);
  if (in->width.set) plinth_detail_bytes(out, &in->width.value, sizeof in->width.value);
  plinth_detail_bytes(out, &in->mass, sizeof in->mass);
  plinth_detail_word(out, in->travel.set != 0);
  if (in->travel.set) plinth_detail_bytes(out, &in->travel.value, sizeof in->travel.value);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->max_steer, sizeof in->max_steer);
  plinth_detail_word(out, in->driven != 0);
  plinth_detail_bytes(out, &in->max_brake_torque, sizeof in->max_brake_torque);
  plinth_detail_bytes(out, &in->max_hand_brake_torque, sizeof in->max_hand_brake_torque);
  plinth_detail_bytes(out, &in->grip, sizeof in->grip);
  plinth_detail_bytes(out, &in->entity, sizeof in->entity);
  plinth_detail_close(out, start);
}

static inline void plinth_detail_edit_vehicle(plinth_detail_writer* out, const plinth_vehicle* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 20);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 63u);
  plinth_detail_word(out, in->wheels.count);
  if (in->wheels.count != 0 && in->wheels.items == NULL) out->status = PLINTH_NULL_POINTER;
  else for (uint32_t i = 0; i < in->wheels.count; ++i) plinth_detail_vehicle_wheel(out, &in->wheels.items[i]);
  plinth_detail_word(out, in->max_drive_torque.set != 0);
  if (in->max_drive_torque.set) plinth_detail_bytes(out, &in->max_drive_torque.value, sizeof in->max_drive_torque.value);
  plinth_detail_word(out, in->engine.set != 0);
  if (in->engine.set) plinth_detail_engine(out, &in->engine.value);
  plinth_detail_bytes(out, &in->anti_roll, sizeof in->anti_roll);
  plinth_detail_word(out, in->traction_control.set != 0);
  if (in->traction_control.set) plinth_detail_word(out, in->traction_control.value != 0);
  plinth_detail_word(out, in->enabled != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_vehicle(plinth_physics* physics, plinth_entity entity, const plinth_vehicle* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_vehicle(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_vehicle_wheel(plinth_detail_call* in, plinth_vehicle_wheel* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->position, sizeof to->position);
  if ((to->radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->radius.value, sizeof to->radius.value); }
  if ((to->width.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->width.value, sizeof to->width.value); }
  plinth_detail_get(in, &to->mass, sizeof to->mass);
  if ((to->travel.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->travel.value, sizeof to->travel.value); }
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->max_steer, sizeof to->max_steer);
  plinth_detail_get(in, &to->driven, sizeof to->driven);
  plinth_detail_get(in, &to->max_brake_torque, sizeof to->max_brake_torque);
  plinth_detail_get(in, &to->max_hand_brake_torque, sizeof to->max_hand_brake_torque);
  plinth_detail_get(in, &to->grip, sizeof to->grip);
  plinth_detail_get(in, &to->entity, sizeof to->entity);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_vehicle(plinth_detail_call* in, plinth_vehicle* to) {
  const char* outer = plinth_detail_enter(in);
  to->wheels.count = plinth_detail_get_word(in);
  {
    plinth_vehicle_wheel* items = (plinth_vehicle_wheel*)plinth_detail_items(in, &to->wheels.count, sizeof *items);
    for (uint32_t i = 0; i < to->wheels.count; ++i) plinth_detail_read_vehicle_wheel(in, &items[i]);
    to->wheels.items = items;
  }
  if ((to->max_drive_torque.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->max_drive_torque.value, sizeof to->max_drive_torque.value); }
  if ((to->engine.set = plinth_detail_get_word(in)) != 0) { plinth_detail_read_engine(in, &to->engine.value); }
  plinth_detail_get(in, &to->anti_roll, sizeof to->anti_roll);
  if ((to->traction_control.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->traction_control.value, sizeof to->traction_control.value); }
  plinth_detail_get(in, &to->enabled, sizeof to->enabled);
  plinth_detail_leave(in, outer);
}

static inline void plinth_detail_read_wheel_state(plinth_detail_call* in, plinth_wheel_state* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->pose, sizeof to->pose);
  plinth_detail_get(in, &to->is_on_ground, sizeof to->is_on_ground);
  plinth_detail_get(in, &to->ground, sizeof to->ground);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_get(in, &to->point, sizeof to->point);
  plinth_detail_get(in, &to->compression, sizeof to->compression);
  plinth_detail_get(in, &to->steer, sizeof to->steer);
  plinth_detail_get(in, &to->spin, sizeof to->spin);
  plinth_detail_get(in, &to->slip, sizeof to->slip);
  plinth_detail_get(in, &to->load, sizeof to->load);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_vehicle(const plinth_physics* physics, plinth_entity entity, plinth_vehicle* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 20);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1020, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_vehicle(in, &(*result));
  plinth_vehicle* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->speed, sizeof to->speed);
  plinth_detail_get(in, &to->engine_speed, sizeof to->engine_speed);
  plinth_detail_get(in, &to->gear, sizeof to->gear);
  to->wheel_states.count = plinth_detail_get_word(in);
  {
    plinth_wheel_state* items = (plinth_wheel_state*)plinth_detail_items(in, &to->wheel_states.count, sizeof *items);
    for (uint32_t i = 0; i < to->wheel_states.count; ++i) plinth_detail_read_wheel_state(in, &items[i]);
    to->wheel_states.items = items;
  }
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_vehicle_input(plinth_detail_writer* out, const plinth_vehicle_input* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 21);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 31u);
  plinth_detail_bytes(out, &in->throttle, sizeof in->throttle);
  plinth_detail_bytes(out, &in->steer, sizeof in->steer);
  plinth_detail_bytes(out, &in->brake, sizeof in->brake);
  plinth_detail_bytes(out, &in->hand_brake, sizeof in->hand_brake);
  plinth_detail_word(out, in->gear.set != 0);
  if (in->gear.set) plinth_detail_bytes(out, &in->gear.value, sizeof in->gear.value);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_vehicle_input(plinth_physics* physics, plinth_entity entity, const plinth_vehicle_input* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_vehicle_input(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_vehicle_input(plinth_detail_call* in, plinth_vehicle_input* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->throttle, sizeof to->throttle);
  plinth_detail_get(in, &to->steer, sizeof to->steer);
  plinth_detail_get(in, &to->brake, sizeof to->brake);
  plinth_detail_get(in, &to->hand_brake, sizeof to->hand_brake);
  if ((to->gear.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->gear.value, sizeof to->gear.value); }
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_vehicle_input(const plinth_physics* physics, plinth_entity entity, plinth_vehicle_input* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 21);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1021, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_vehicle_input(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_ragdoll_rig(plinth_detail_writer* out, const plinth_ragdoll_rig* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 22);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 131071u);
  plinth_detail_bytes(out, &in->mode, sizeof in->mode);
  plinth_detail_word(out, in->bones.count);
  plinth_detail_bytes(out, in->bones.items, (uint64_t)in->bones.count * sizeof(plinth_entity));
  plinth_detail_bytes(out, &in->skeleton, sizeof in->skeleton);
  plinth_detail_word(out, in->height.set != 0);
  if (in->height.set) plinth_detail_bytes(out, &in->height.value, sizeof in->height.value);
  plinth_detail_word(out, in->mass.set != 0);
  if (in->mass.set) plinth_detail_bytes(out, &in->mass.value, sizeof in->mass.value);
  plinth_detail_word(out, in->min_bone_length.set != 0);
  if (in->min_bone_length.set) plinth_detail_bytes(out, &in->min_bone_length.value, sizeof in->min_bone_length.value);
  plinth_detail_word(out, in->forward.set != 0);
  if (in->forward.set) plinth_detail_bytes(out, &in->forward.value, sizeof in->forward.value);
  plinth_detail_bytes(out, &in->friction, sizeof in->friction);
  plinth_detail_bytes(out, &in->surface, sizeof in->surface);
  plinth_detail_bytes(out, &in->layer, sizeof in->layer);
  plinth_detail_word(out, in->report_contacts != 0);
  plinth_detail_bytes(out, &in->strength, sizeof in->strength);
  plinth_detail_word(out, in->strengths.count);
  plinth_detail_bytes(out, in->strengths.items, (uint64_t)in->strengths.count * sizeof(float));
  plinth_detail_bytes(out, &in->root_strength, sizeof in->root_strength);
  plinth_detail_bytes(out, &in->frequency, sizeof in->frequency);
  plinth_detail_bytes(out, &in->damping, sizeof in->damping);
  plinth_detail_bytes(out, &in->joint_friction, sizeof in->joint_friction);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_ragdoll_rig(plinth_physics* physics, plinth_entity entity, const plinth_ragdoll_rig* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_ragdoll_rig(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_ragdoll_rig(plinth_detail_call* in, plinth_ragdoll_rig* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->mode, sizeof to->mode);
  to->bones.count = plinth_detail_get_word(in);
  to->bones.items = (const plinth_entity*)plinth_detail_take(in, to->bones.count * sizeof(plinth_entity));
  plinth_detail_get(in, &to->skeleton, sizeof to->skeleton);
  if ((to->height.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->height.value, sizeof to->height.value); }
  if ((to->mass.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->mass.value, sizeof to->mass.value); }
  if ((to->min_bone_length.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->min_bone_length.value, sizeof to->min_bone_length.value); }
  if ((to->forward.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->forward.value, sizeof to->forward.value); }
  plinth_detail_get(in, &to->friction, sizeof to->friction);
  plinth_detail_get(in, &to->surface, sizeof to->surface);
  plinth_detail_get(in, &to->layer, sizeof to->layer);
  plinth_detail_get(in, &to->report_contacts, sizeof to->report_contacts);
  plinth_detail_get(in, &to->strength, sizeof to->strength);
  to->strengths.count = plinth_detail_get_word(in);
  to->strengths.items = (const float*)plinth_detail_take(in, to->strengths.count * sizeof(float));
  plinth_detail_get(in, &to->root_strength, sizeof to->root_strength);
  plinth_detail_get(in, &to->frequency, sizeof to->frequency);
  plinth_detail_get(in, &to->damping, sizeof to->damping);
  plinth_detail_get(in, &to->joint_friction, sizeof to->joint_friction);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_ragdoll_rig(const plinth_physics* physics, plinth_entity entity, plinth_ragdoll_rig* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 22);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1022, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_ragdoll_rig(in, &(*result));
  plinth_ragdoll_rig* to = result;
  const char* outer = plinth_detail_enter(in);
  to->pose.count = plinth_detail_get_word(in);
  to->pose.items = (const plinth_pose*)plinth_detail_take(in, to->pose.count * sizeof(plinth_pose));
  to->limbs.count = plinth_detail_get_word(in);
  to->limbs.items = (const plinth_entity*)plinth_detail_take(in, to->limbs.count * sizeof(plinth_entity));
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_read_ragdoll_limb(plinth_detail_call* in, plinth_ragdoll_limb* to) {
  const char* outer = plinth_detail_enter(in);
  (void)to;
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_ragdoll_limb(const plinth_physics* physics, plinth_entity entity, plinth_ragdoll_limb* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 23);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1023, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_ragdoll_limb(in, &(*result));
  plinth_ragdoll_limb* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->rig, sizeof to->rig);
  plinth_detail_get(in, &to->bone, sizeof to->bone);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_third_person_controller(plinth_detail_writer* out, const plinth_third_person_controller* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 24);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 4095u);
  plinth_detail_bytes(out, &in->camera, sizeof in->camera);
  plinth_detail_word(out, in->move_speed.set != 0);
  if (in->move_speed.set) plinth_detail_bytes(out, &in->move_speed.value, sizeof in->move_speed.value);
  plinth_detail_word(out, in->acceleration.set != 0);
  if (in->acceleration.set) plinth_detail_bytes(out, &in->acceleration.value, sizeof in->acceleration.value);
  plinth_detail_word(out, in->deceleration.set != 0);
  if (in->deceleration.set) plinth_detail_bytes(out, &in->deceleration.value, sizeof in->deceleration.value);
  plinth_detail_bytes(out, &in->rotation_speed, sizeof in->rotation_speed);
  plinth_detail_bytes(out, &in->jump_speed, sizeof in->jump_speed);
  plinth_detail_bytes(out, &in->air_control, sizeof in->air_control);
  plinth_detail_bytes(out, &in->coyote_time, sizeof in->coyote_time);
  plinth_detail_bytes(out, &in->jump_buffer, sizeof in->jump_buffer);
  plinth_detail_bytes(out, &in->stick_right, sizeof in->stick_right);
  plinth_detail_bytes(out, &in->stick_forward, sizeof in->stick_forward);
  plinth_detail_word(out, in->jump != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_third_person_controller(plinth_physics* physics, plinth_entity entity, const plinth_third_person_controller* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_third_person_controller(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_third_person_controller(plinth_detail_call* in, plinth_third_person_controller* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->camera, sizeof to->camera);
  if ((to->move_speed.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->move_speed.value, sizeof to->move_speed.value); }
  if ((to->acceleration.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->acceleration.value, sizeof to->acceleration.value); }
  if ((to->deceleration.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->deceleration.value, sizeof to->deceleration.value); }
  plinth_detail_get(in, &to->rotation_speed, sizeof to->rotation_speed);
  plinth_detail_get(in, &to->jump_speed, sizeof to->jump_speed);
  plinth_detail_get(in, &to->air_control, sizeof to->air_control);
  plinth_detail_get(in, &to->coyote_time, sizeof to->coyote_time);
  plinth_detail_get(in, &to->jump_buffer, sizeof to->jump_buffer);
  plinth_detail_get(in, &to->stick_right, sizeof to->stick_right);
  plinth_detail_get(in, &to->stick_forward, sizeof to->stick_forward);
  plinth_detail_get(in, &to->jump, sizeof to->jump);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_third_person_controller(const plinth_physics* physics, plinth_entity entity, plinth_third_person_controller* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 24);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1024, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_third_person_controller(in, &(*result));
  plinth_third_person_controller* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->speed, sizeof to->speed);
  plinth_detail_get(in, &to->jumped, sizeof to->jumped);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_third_person_camera(plinth_detail_writer* out, const plinth_third_person_camera* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 25);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 255u);
  plinth_detail_bytes(out, &in->target, sizeof in->target);
  plinth_detail_word(out, in->distance.set != 0);
  if (in->distance.set) plinth_detail_bytes(out, &in->distance.value, sizeof in->distance.value);
  plinth_detail_bytes(out, &in->yaw, sizeof in->yaw);
  plinth_detail_bytes(out, &in->pitch, sizeof in->pitch);
  plinth_detail_bytes(out, &in->pitch_limits, sizeof in->pitch_limits);
  plinth_detail_word(out, in->pivot_height.set != 0);
  if (in->pivot_height.set) plinth_detail_bytes(out, &in->pivot_height.value, sizeof in->pivot_height.value);
  plinth_detail_word(out, in->probe_radius.set != 0);
  if (in->probe_radius.set) plinth_detail_bytes(out, &in->probe_radius.value, sizeof in->probe_radius.value);
  plinth_detail_bytes(out, &in->layers, sizeof in->layers);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_third_person_camera(plinth_physics* physics, plinth_entity entity, const plinth_third_person_camera* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_third_person_camera(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_third_person_camera(plinth_detail_call* in, plinth_third_person_camera* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->target, sizeof to->target);
  if ((to->distance.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->distance.value, sizeof to->distance.value); }
  plinth_detail_get(in, &to->yaw, sizeof to->yaw);
  plinth_detail_get(in, &to->pitch, sizeof to->pitch);
  plinth_detail_get(in, &to->pitch_limits, sizeof to->pitch_limits);
  if ((to->pivot_height.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->pivot_height.value, sizeof to->pivot_height.value); }
  if ((to->probe_radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->probe_radius.value, sizeof to->probe_radius.value); }
  plinth_detail_get(in, &to->layers, sizeof to->layers);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_third_person_camera(const plinth_physics* physics, plinth_entity entity, plinth_third_person_camera* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 25);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1025, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_third_person_camera(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_motor_switch(plinth_detail_writer* out, const plinth_motor_switch* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 26);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 7u);
  plinth_detail_bytes(out, &in->joint, sizeof in->joint);
  plinth_detail_bytes(out, &in->on_speed, sizeof in->on_speed);
  plinth_detail_bytes(out, &in->off_speed, sizeof in->off_speed);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_motor_switch(plinth_physics* physics, plinth_entity entity, const plinth_motor_switch* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_motor_switch(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_motor_switch(plinth_detail_call* in, plinth_motor_switch* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->joint, sizeof to->joint);
  plinth_detail_get(in, &to->on_speed, sizeof to->on_speed);
  plinth_detail_get(in, &to->off_speed, sizeof to->off_speed);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_motor_switch(const plinth_physics* physics, plinth_entity entity, plinth_motor_switch* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 26);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1026, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_motor_switch(in, &(*result));
  plinth_motor_switch* to = result;
  const char* outer = plinth_detail_enter(in);
  to->visitors.count = plinth_detail_get_word(in);
  to->visitors.items = (const plinth_entity*)plinth_detail_take(in, to->visitors.count * sizeof(plinth_entity));
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_clip_player(plinth_detail_writer* out, const plinth_clip_player* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 27);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 63u);
  plinth_detail_bytes(out, &in->clip, sizeof in->clip);
  plinth_detail_word(out, in->nodes.count);
  plinth_detail_bytes(out, in->nodes.items, (uint64_t)in->nodes.count * sizeof(plinth_entity));
  plinth_detail_word(out, in->playing != 0);
  plinth_detail_word(out, in->loop != 0);
  plinth_detail_bytes(out, &in->speed, sizeof in->speed);
  plinth_detail_bytes(out, &in->time, sizeof in->time);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_clip_player(plinth_physics* physics, plinth_entity entity, const plinth_clip_player* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_clip_player(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_clip_player(plinth_detail_call* in, plinth_clip_player* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->clip, sizeof to->clip);
  to->nodes.count = plinth_detail_get_word(in);
  to->nodes.items = (const plinth_entity*)plinth_detail_take(in, to->nodes.count * sizeof(plinth_entity));
  plinth_detail_get(in, &to->playing, sizeof to->playing);
  plinth_detail_get(in, &to->loop, sizeof to->loop);
  plinth_detail_get(in, &to->speed, sizeof to->speed);
  plinth_detail_get(in, &to->time, sizeof to->time);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_clip_player(const plinth_physics* physics, plinth_entity entity, plinth_clip_player* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 27);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1027, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_clip_player(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_melee_attack(plinth_detail_writer* out, const plinth_melee_attack* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 28);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 31u);
  plinth_detail_word(out, in->radius.set != 0);
  if (in->radius.set) plinth_detail_bytes(out, &in->radius.value, sizeof in->radius.value);
  plinth_detail_bytes(out, &in->damage, sizeof in->damage);
  plinth_detail_bytes(out, &in->layers, sizeof in->layers);
  plinth_detail_bytes(out, &in->anchor, sizeof in->anchor);
  plinth_detail_word(out, in->blocked_by_cover != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_melee_attack(plinth_physics* physics, plinth_entity entity, const plinth_melee_attack* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_melee_attack(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_melee_attack(plinth_detail_call* in, plinth_melee_attack* to) {
  const char* outer = plinth_detail_enter(in);
  if ((to->radius.set = plinth_detail_get_word(in)) != 0) { plinth_detail_get(in, &to->radius.value, sizeof to->radius.value); }
  plinth_detail_get(in, &to->damage, sizeof to->damage);
  plinth_detail_get(in, &to->layers, sizeof to->layers);
  plinth_detail_get(in, &to->anchor, sizeof to->anchor);
  plinth_detail_get(in, &to->blocked_by_cover, sizeof to->blocked_by_cover);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_melee_attack(const plinth_physics* physics, plinth_entity entity, plinth_melee_attack* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 28);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1028, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_melee_attack(in, &(*result));
  plinth_melee_attack* to = result;
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->attack_id, sizeof to->attack_id);
  plinth_detail_get(in, &to->hit_count, sizeof to->hit_count);
  plinth_detail_leave(in, outer);
  return call.status;
}

static inline void plinth_detail_edit_health(plinth_detail_writer* out, const plinth_health* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 29);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 3u);
  plinth_detail_bytes(out, &in->current, sizeof in->current);
  plinth_detail_bytes(out, &in->max, sizeof in->max);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_health(plinth_physics* physics, plinth_entity entity, const plinth_health* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_health(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_health(plinth_detail_call* in, plinth_health* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->current, sizeof to->current);
  plinth_detail_get(in, &to->max, sizeof to->max);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_health(const plinth_physics* physics, plinth_entity entity, plinth_health* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 29);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1029, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_health(in, &(*result));
  return call.status;
}

static inline void plinth_detail_edit_ragdoll_reaction(plinth_detail_writer* out, const plinth_ragdoll_reaction* in) {
  plinth_detail_word(out, 1);
  plinth_detail_word(out, 30);
  plinth_detail_word(out, 1);
  const uint64_t start = plinth_detail_open(out);
  plinth_detail_word(out, 7u);
  plinth_detail_bytes(out, &in->rig, sizeof in->rig);
  plinth_detail_bytes(out, &in->impulse_per_damage, sizeof in->impulse_per_damage);
  plinth_detail_word(out, in->falls != 0);
  plinth_detail_close(out, start);
}

static inline plinth_status plinth_physics_set_ragdoll_reaction(plinth_physics* physics, plinth_entity entity, const plinth_ragdoll_reaction* component) {
  if (component == NULL) return plinth_detail_null("component");
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_edit_ragdoll_reaction(out, component);
  } while (plinth_detail_again(&call));
  return plinth_detail_send(&call, 112, 112, physics, NULL);
}

static inline void plinth_detail_read_ragdoll_reaction(plinth_detail_call* in, plinth_ragdoll_reaction* to) {
  const char* outer = plinth_detail_enter(in);
  plinth_detail_get(in, &to->rig, sizeof to->rig);
  plinth_detail_get(in, &to->impulse_per_damage, sizeof to->impulse_per_damage);
  plinth_detail_get(in, &to->falls, sizeof to->falls);
  plinth_detail_leave(in, outer);
}

static inline plinth_status plinth_physics_get_ragdoll_reaction(const plinth_physics* physics, plinth_entity entity, plinth_ragdoll_reaction* result, plinth_bool* found) {
  if (result == NULL) return plinth_detail_null("result");
  memset(result, 0, sizeof *result);
  if (found == NULL) return plinth_detail_null("found");
  memset(found, 0, sizeof *found);
  plinth_detail_call call;
  plinth_detail_writer* out = plinth_detail_start(&call);
  do {
    plinth_detail_bytes(out, &entity, sizeof entity);
    plinth_detail_word(out, 30);
  } while (plinth_detail_again(&call));
  if (plinth_detail_send(&call, 113, 1030, physics, NULL) != PLINTH_OK) return call.status;
  plinth_detail_call* in = &call;
  if ((*found = plinth_detail_get_word(in)) == 0) return PLINTH_OK;
  plinth_detail_read_ragdoll_reaction(in, &(*result));
  return call.status;
}

/* Sees each blow just before health does, and may change it; 0 drops it. It may read the entities and send more
 * blows. It may not change or destroy them, or their world. */
typedef plinth_bool (*plinth_damage_rule)(void* user, plinth_damage* blow);

#ifdef __cplusplus
extern "C" {
#endif
/* A null rule lets every blow land. */
PLINTH_API plinth_status plinth_physics_set_damage_rule(plinth_physics* physics, plinth_damage_rule rule, void* user);
#ifdef __cplusplus
}
#endif

/* NOLINTEND */
#endif
