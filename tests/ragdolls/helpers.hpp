#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "plinth/ragdoll.hpp"
#include "support/stage.hpp"

namespace plinth::test {

inline constexpr RagdollIds doll_ids{BodyId{100}, JointId{100}};

inline float angle_between(Quat a, Quat b) {
  const Quat turn = inverse(a) * b;
  return 2 * portable::atan2(length({turn.x, turn.y, turn.z}), std::fabs(turn.w));
}

/// The message, or "accepted".
template <class Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

inline std::vector<Pose> rest_of(const Ragdoll& ragdoll) {
  return {ragdoll.rest_pose().begin(), ragdoll.rest_pose().end()};
}

}  // namespace plinth::test
