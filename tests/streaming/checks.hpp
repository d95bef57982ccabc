#pragma once

#include <gmock/gmock.h>

#include "streaming/yard.hpp"

namespace plinth::test {

inline auto fails_with(const std::string& text) { return testing::ThrowsMessage<Error>(testing::HasSubstr(text)); }

inline void expect_same_future(World& a, World& b, int steps = 20) {
  for (int step = 0; step <= steps; ++step, a.step(), b.step()) {
    ASSERT_EQ(difference(Outputs(a), Outputs(b)), "") << "step " << step;
  }
}

}  // namespace plinth::test
