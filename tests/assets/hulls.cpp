// Cutting a mesh into convex hulls.
#include <algorithm>

#include "model.hpp"

namespace plinth::test {
namespace {

/// A closed L-shaped bar, 2 m along X and Y and 1 m along Z, whose notch is the cube from (1, 1, 0) to (2, 2, 1).
Mesh step_mesh() {
  Mesh mesh;
  for (const float z : {0.0F, 1.0F}) {
    mesh.vertices.insert(mesh.vertices.end(), {{0, 0, z}, {2, 0, z}, {2, 1, z}, {1, 1, z}, {1, 2, z}, {0, 2, z}});
  }
  for (std::uint32_t i = 0; i < 6; ++i) {
    const std::uint32_t next = (i + 1) % 6;
    mesh.indices.insert(mesh.indices.end(), {i, next, next + 6, i, next + 6, i + 6});
    if (i != 0 && next != 0) mesh.indices.insert(mesh.indices.end(), {0, next, i, 6, i + 6, next + 6});
  }
  return mesh;
}

/// A square cup that stands on y = 0. It is 1 m across, and its walls and base are 0.1 m thick.
Mesh cup_mesh() {
  Mesh mesh;
  for (const auto& [half, y] : {std::pair{0.5F, 0.0F}, {0.5F, 0.7F}, {0.4F, 0.7F}, {0.4F, 0.1F}}) {
    mesh.vertices.insert(mesh.vertices.end(), {{-half, y, -half}, {-half, y, half}, {half, y, half}, {half, y, -half}});
  }
  for (std::uint32_t a = 0; a < 12; ++a) {
    const std::uint32_t b = a / 4 * 4 + (a + 1) % 4;
    mesh.indices.insert(mesh.indices.end(), {a, b, b + 4, a, b + 4, a + 4});
  }
  mesh.indices.insert(mesh.indices.end(), {3, 2, 1, 3, 1, 0, 12, 13, 14, 12, 14, 15});
  return mesh;
}

Mesh placed(Mesh mesh, float scale, Vec3 offset = {}) {
  for (Vec3& vertex : mesh.vertices) vertex = vertex * scale + offset;
  return mesh;
}

void append(Mesh& mesh, const Mesh& more) {
  for (const std::uint32_t index : more.indices) {
    mesh.indices.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
  }
  mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
}

struct Prop : Stage {
  explicit Prop(const std::vector<Hull>& hulls, BodyType type = fixed) {
    Compound compound;
    for (const Hull& hull : hulls) compound.children.push_back({shape(hull)});
    add(compound, {.id = crate, .type = type});
  }

  /// The height that a ray straight down from `start` meets, or -1.
  [[nodiscard]] float below(Vec3 start) const {
    const std::optional<Hit> hit = world.raycast({start});
    return hit ? hit->point.y : -1;
  }
};

void expect_step(const Mesh& mesh, float scale = 1, Vec3 offset = {}) {
  const Prop prop(cut_into_hulls(placed(mesh, scale, offset)));
  EXPECT_NEAR(prop.below(Vec3{0.5F, 3, 0.5F} * scale + offset) - offset.y, 2 * scale, 0.06F * scale);
  EXPECT_NEAR(prop.below(Vec3{1.3F, 3, 0.5F} * scale + offset) - offset.y, scale, 0.06F * scale);
}

TEST(Hulls, ADynamicCupHoldsABall) {
  Prop cup(cut_into_hulls(cup_mesh()), BodyType::dynamic);
  cup.add_floor();
  cup.add(Sphere{0.15F}, {.id = other, .position = {0.1F, 1, 0}});
  cup.run(1.5F);
  EXPECT_NEAR(cup.position(crate).y, 0, 0.01);
  EXPECT_NEAR(cup.position(other).y, 0.25, 0.02);
}

TEST(Hulls, TheResultRepeatsSilentlyAndProgressRises) {
  std::vector<float> reports;
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  const std::vector<Hull> first =
      cut_into_hulls(step_mesh(), {.progress = [&](float done) { reports.push_back(done); }});
  EXPECT_EQ(testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr(), "");
  EXPECT_TRUE(std::ranges::equal(first, cut_into_hulls(step_mesh()), {}, &Hull::vertices, &Hull::vertices));
  ASSERT_GT(reports.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.front(), 0);
  EXPECT_EQ(reports.back(), 1);
}

TEST(Hulls, ProgressMayCancel) {
  const auto cancel = [](float done) {
    if (done > 0) throw Error("enough");
  };
  EXPECT_EQ(error_of([&] { std::ignore = cut_into_hulls(cube_mesh(), {.progress = cancel}); }), "enough");
}

TEST(Hulls, AConvexMeshIsOneHull) {
  const std::vector<Hull> hulls = cut_into_hulls(cube_mesh());
  ASSERT_EQ(hulls.size(), 1U);
  EXPECT_TRUE(std::ranges::is_permutation(hulls[0].vertices, cube_mesh().vertices));
}

TEST(Hulls, ThereAreNeverMoreThanAskedForAndTheyCoverEveryPiece) {
  Mesh row;
  for (int i = 0; i < 40; ++i) append(row, placed(cube_mesh(), 1, {2 * real(i), 0, 0}));
  for (const std::uint32_t most : {1U, 7U, 40U}) {
    const std::vector<Hull> hulls = cut_into_hulls(row, {most});
    EXPECT_EQ(hulls.size(), most);
    const Prop prop(hulls);
    for (int i = 0; i < 40; ++i) EXPECT_NEAR(prop.below({2 * real(i), 2, 0}), 0.5, 0.01) << i;
  }
}

TEST(Hulls, WindingAndSeamsDoNotMatter) {
  const Mesh step = step_mesh();
  Mesh inside_out = step, untidy;
  std::ranges::reverse(inside_out.indices);
  expect_step(inside_out);
  // Each triangle has vertices of its own, every other one is turned over, and the first is repeated.
  for (std::size_t i = 0; i <= step.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return step.vertices[step.indices[(i + k) % step.indices.size()]]; };
    append(untidy, {{corner(0), corner(1 + i % 2), corner(2 - i % 2)}, {0, 1, 2}});
  }
  expect_step(untidy);
}

TEST(Hulls, SizeAndPlaceDoNotMatter) {
  expect_step(step_mesh(), 0.005F);
  expect_step(step_mesh(), 300, {5000, -2000, 0});
}

TEST(Hulls, AnOpenSurfaceBecomesAWall) {
  const Prop gutter(cut_into_hulls(
      {{{-1, 1, 0}, {0, 0, 0}, {1, 1, 0}, {-1, 1, 1}, {0, 0, 1}, {1, 1, 1}}, {0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2}}));
  for (const float x : {-0.5F, 0.0F, 0.8F}) EXPECT_NEAR(gutter.below({x, 2, 0.5F}), std::fabs(x), 0.06) << x;
  EXPECT_NEAR(Prop(cut_into_hulls(tile_mesh(3)), BodyType::dynamic).below({0.5F, 1, 0.5F}), 0, 0.005);
}

TEST(Hulls, PiecesMayOverlap) {
  Mesh cubes = cube_mesh();
  append(cubes, placed(cube_mesh(), 1, {0.4F, 0.4F, 0.4F}));
  const Prop prop(cut_into_hulls(cubes));
  EXPECT_NEAR(prop.below({-0.2F, 2, 0}), 0.5, 1e-3);
  EXPECT_NEAR(prop.below({0.2F, 2, 0}), 0.9, 1e-3);
}

TEST(Hulls, ASurfaceMayCrossItself) {
  Mesh mesh = placed(cube_mesh(), 1);
  // One corner goes through the far side, which is thin enough to be remeshed quickly.
  for (Vec3& vertex : mesh.vertices) vertex = scaled(vertex, {0.1F, 2, 0.1F});
  mesh.vertices[7] = {-0.1F, 0.9F, 0};
  const Prop prop(cut_into_hulls(mesh, {4}), BodyType::dynamic);
  EXPECT_NEAR(prop.world.inspect(crate)->bounds.min.y, -1, 0.02);
  EXPECT_NEAR(prop.world.inspect(crate)->bounds.max.y, 1, 0.02);
}

TEST(Hulls, BadInputIsRefusedWithItsField) {
  const auto refusal = [](const Mesh& mesh, std::uint32_t most = 32) {
    return error_of([&] { std::ignore = cut_into_hulls(mesh, {most}); });
  };
  const std::vector<Vec3> line{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}};
  EXPECT_TRUE(mentions(refusal(cube_mesh(), 0), {"max_hulls"}));
  EXPECT_TRUE(mentions(refusal(cube_mesh(), 257), {"max_hulls"}));
  EXPECT_TRUE(mentions(refusal({}), {"indices", "at least one triangle"}));
  EXPECT_TRUE(mentions(refusal({line, {0, 1}}), {"indices", "three"}));
  EXPECT_TRUE(mentions(refusal({line, {0, 1, 3}}), {"indices[2]", "out of range"}));
  EXPECT_TRUE(mentions(refusal({line, {0, 1, 2}}), {"no triangle with an area"}));
  EXPECT_TRUE(mentions(refusal(placed(cube_mesh(), std::nanf(""))), {"vertices[0]"}));
  EXPECT_TRUE(mentions(refusal(placed(cube_mesh(), 1e-4F)), {"vertices", "1 mm"}));
  EXPECT_TRUE(mentions(refusal(placed(cube_mesh(), 1e6F)), {"vertices", "100 km"}));
}

TEST(Hulls, ALevelCutsADynamicMeshOnceWhenAsked) {
  Model model;
  const std::string body =
      R"("motion": {}, )" + collider(R"("geometry": {"mesh": )" + std::to_string(model.mesh(step_mesh())) + "}");
  model.node(body, R"("name": "Step")");
  model.node(body, R"("translation": [10, 0, 0], "scale": [-2, 2, 2])");

  const Imported whole(model);
  EXPECT_NEAR(whole.top(1.3F, 0.5F), 1.7, 0.01);
  EXPECT_TRUE(mentions(whole.level.warnings.at(0), {"Step", "max_hulls"}));

  std::set<std::string> nodes;
  const Imported cut(model, {.max_hulls = 8, .progress = [&](std::string_view node, float) { nodes.emplace(node); }});
  EXPECT_NEAR(cut.top(1.3F, 0.5F), 1, 0.06);
  EXPECT_NEAR(cut.top(7.4F, 1), 2, 0.12);
  EXPECT_EQ(cut.level.warnings, no_warnings);
  EXPECT_EQ(nodes, std::set<std::string>{R"(nodes[0] "Step")"});
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load({.max_hulls = 0}); }), {"max_hulls"}));
}

TEST(Hulls, ALevelKeepsOneHullOfAMeshThatCannotBeCut) {
  Model model;
  model.mesh(cube_mesh(), R"("mode": 0)");
  model.node(R"("motion": {}, )" + collider(R"("geometry": {"mesh": 0})"));
  const Imported points(model, {.max_hulls = 8});
  EXPECT_NEAR(points.top(), 0.5, 1e-3);
  EXPECT_TRUE(warns(points.level.warnings, {"nodes[0]", "cannot be cut"}));
}

}  // namespace
}  // namespace plinth::test
