// Cooked bytes give the shapes that building does, and are never trusted.
#include "streaming/checks.hpp"
#include "support/random_commands.hpp"

namespace plinth::test {
namespace {

auto loading(const Bytes& bytes) {
  return [bytes] { (void)PreparedLevel::from_cooked(bytes, "yard.cooked"); };
}

TEST(Cooking, KeepsTheBitsAndTheNames) {
  const PreparedLevel built(describe_yard());
  const PreparedLevel cooked = PreparedLevel::from_cooked(built.cook());
  EXPECT_EQ(cooked.key(), built.key());
  EXPECT_EQ(cooked.cook(), built.cook());
  const LevelNames& names = cooked.names();
  EXPECT_EQ(names.body_ids.at("Door"), yard::door);
  EXPECT_EQ(names.joint_ids.at("Hinge"), yard::hinge);
  EXPECT_EQ(names.body_names.at(yard::door), "Door");
  EXPECT_EQ(names.layers.at("Walls"), 2U);
  EXPECT_THAT(names.surfaces, testing::ElementsAre("", "Gravel"));
  EXPECT_EQ(names.body_nodes.at(yard::door), 7U);
  EXPECT_THAT(names.wheel_nodes.at(yard::table), testing::ElementsAre(8, 9));

  World a = small_world(), b = small_world();
  a.add_level(built);
  b.add_level(cooked);
  EXPECT_EQ(exercise(a), exercise(b));
  expect_same_future(a, b);
}

TEST(Cooking, AMeshSensorEnclosesOnlyWhenItIsClosed) {
  // A tetrahedron whose triangles share no vertex.
  const std::array<Vec3, 4> corners{{{-9, -3, -9}, {-9, -3, 20}, {20, -3, -9}, {-9, 20, -9}}};
  Mesh mesh;
  for (const std::size_t corner : {0U, 2U, 1U, 0U, 1U, 3U, 0U, 3U, 2U, 1U, 2U, 3U}) {
    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back(corners[corner]);
  }
  for (const bool closed : {true, false}) {
    if (!closed) mesh.indices.erase(mesh.indices.begin() + 3, mesh.indices.begin() + 6);
    Stage stage;
    stage.world.add_shape(ShapeId{1}, PreparedShape::from_cooked(PreparedShape(mesh).cook()));
    stage.send(AddBody{.id = zone, .shape = ShapeId{1}, .type = fixed, .sensor = true});
    stage.add_crate({.id = crate, .position = {-4, 0, -4}});
    stage.step();
    EXPECT_EQ(stage.take_events(), closed ? "sensor-enter 5 3" : "");
  }
}

/// Triangles that may repeat, have no area, or be too small for Jolt to tell their corners apart.
Mesh untidy_mesh(Random& random) {
  Mesh mesh{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {0, 1, 2}};
  const float height = random.one_in(3) ? 0 : 5;
  for (std::uint32_t left = random.below(30); left > 0; --left) {
    const Vec3 fresh{random.between(-5, 5), random.between(0, height), random.between(-5, 5)};
    const Vec3 earlier = mesh.vertices[random.below(mesh.vertices.size())];
    mesh.vertices.push_back(random.one_in(4) ? earlier + Vec3{random.one_in(2) ? 2e-6F : 0, 0, 0} : fresh);
  }
  for (std::uint32_t left = 3 * random.below(60); left > 0; --left) {
    mesh.indices.push_back(random.below(mesh.vertices.size()));
  }
  return mesh;
}

TEST(Cooking, StoresTheTreeOfAnyMesh) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Mesh mesh = untidy_mesh(random);
    const PreparedShape built(mesh, {random.one_in(2) ? -2.0F : 1.0F, 1, random.between(0.5F, 3)});
    const Bytes bytes = built.cook();
    const PreparedShape loaded = PreparedShape::from_cooked(bytes);
    EXPECT_EQ(loaded.shape().key, built.shape().key) << seed;
    EXPECT_EQ(loaded.cook(), bytes) << seed;
    // A tree that failed its own check would have been left out.
    const std::size_t without_tree = PreparedShape(Sphere{}).cook().size() + 8 + sizeof(Vec3) * mesh.vertices.size() +
                                     sizeof(std::uint32_t) * mesh.indices.size();
    EXPECT_GT(bytes.size(), without_tree + 64) << seed;
  }
}

TEST(Cooking, RefusesBytesThatAreForeignCutDamagedOrOutdated) {
  const Bytes good = PreparedLevel(describe_yard()).cook();
  EXPECT_THAT(loading(small_world().save().to_bytes()), fails_with("yard.cooked: these bytes are not a Plinth cooked"));
  EXPECT_THAT(loading({}), fails_with("is cut short"));
  EXPECT_THAT(loading({good.begin(), good.end() - 1}), fails_with("is cut short"));
  Bytes changed = good;
  changed[good.size() / 2] ^= std::byte{1};
  EXPECT_THAT(loading(changed), fails_with("is damaged: its checksum does not match"));
  EXPECT_THAT(loading(sealed_as("PLINTHCK", payload_of(good), 2)), fails_with("format version 2, which is newer"));
  changed = good;
  changed[snapshot_header_size + 4] = std::byte{'\n'};
  EXPECT_THAT(loading(sealed_as("PLINTHCK", payload_of(changed))), fails_with("simulation id ?olt-"));
  EXPECT_THAT([&] { (void)PreparedShape::from_cooked(good); }, fails_with("is a level of 6 bodies"));
  EXPECT_THAT([] { (void)PreparedLevel::load_cooked("absent.cooked"); }, fails_with("absent.cooked: there is no such"));
}

TEST(Cooking, RefusesATreeThatIsNotTheMeshes) {
  Mesh mesh = grid(2, 1, [](float x, float z) { return x * z / 8; });
  const Bytes first = PreparedShape(mesh).cook();
  mesh.vertices[12].y += 0.125F;
  const Bytes second = PreparedShape(mesh).cook();
  // The first bytes that differ after the header are those of that height.
  Bytes mixed(payload_of(first).begin(), payload_of(first).end());
  const auto [own, theirs] = std::ranges::mismatch(mixed, payload_of(second));
  std::copy_n(theirs, sizeof(float), own);
  EXPECT_THAT(loading(sealed_as("PLINTHCK", mixed)), fails_with("tree: has a triangle that is not the mesh's"));
}

TEST(Cooking, ChangedBytesUnderACorrectChecksumAreRefusedOrSafe) {
  const Bytes good = PreparedLevel(describe_yard()).cook();
  Random random(1);
  int refused = 0, hits = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Bytes payload(payload_of(good).begin(), payload_of(good).end());
    payload[random.below(payload.size())] ^= static_cast<std::byte>(1U << random.below(8));
    try {
      const PreparedLevel level = PreparedLevel::from_cooked(sealed_as("PLINTHCK", payload));
      World world = small_world();
      world.add_level(level);
      hits += exercise(world);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 50);
  EXPECT_GT(hits, 50);
}

}  // namespace
}  // namespace plinth::test
