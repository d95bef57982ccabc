// Files that other people exported. They are not part of the project, so these tests skip without them.
#include <algorithm>
#include <fstream>
#include <sstream>

#include "model.hpp"
#include "plinth/ragdoll.hpp"

namespace plinth::test {
namespace {

class PublicFiles : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(data)) GTEST_SKIP() << data << " is absent";
  }

  [[nodiscard]] std::vector<std::filesystem::path> models_in(const std::string& folder) const {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data / folder)) {
      if (is_model_file(entry.path())) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
  }

  [[nodiscard]] Imported open(const std::string& name) const { return Imported(load_level(data / name)); }

  std::filesystem::path data = PLINTH_SOURCE_DIR "/../shared/data";
};

/// The validator's verdict, which lies beside its fixtures.
bool validator_finds_errors(const std::filesystem::path& file) {
  std::stringstream report;
  report << std::ifstream(file.string() + ".report.json").rdbuf();
  return report.str().find(R"("severity": 0)") != std::string::npos;
}

TEST_F(PublicFiles, EachRunsOrIsRefusedAsItsValidatorSays) {
  const std::vector<std::filesystem::path> files = models_in("");
  EXPECT_GT(files.size(), 150U);
  for (const std::filesystem::path& file : files) {
    SCOPED_TRACE(file);
    std::vector<std::string> warnings;
    const std::string error = error_of([&] {
      Imported scene(load_level(file));
      scene.step(10);
      warnings = scene.level.warnings;
    });
    if (!validator_finds_errors(file)) {
      EXPECT_EQ(error, "no error");
    } else if (error == "no error") {
      // An empty list is the one fault that costs only a warning.
      EXPECT_TRUE(mentions(warnings.at(0), {"should not be empty"}));
    } else {
      EXPECT_TRUE(mentions(error, {file.filename().string() + ": ", "["}));
    }
  }
}

TEST_F(PublicFiles, EncodingsOfOneShapeAgree) {
  for (const std::string name : {"Box.glb", "BoxDraco.gltf", "BoxMeshopt.glb"}) {
    EXPECT_NEAR(open("gltf-transform/" + name).top(0.1F, 0.2F), 0.5, 1e-3) << name;
  }
  for (const std::string name : {"kaykit-dungeon/stairs", "kaykit-dungeon/barrel_large"}) {
    EXPECT_NEAR(open(name + ".obj").top(0.1F, 0.3F), open(name + ".gltf.glb").top(0.1F, 0.3F), 1e-3) << name;
  }
  for (const std::string mode : {"04", "05", "06", "11", "12", "13", "14", "15"}) {
    const Imported square = open("asset-generator/Mesh_PrimitiveMode_" + mode + ".gltf");
    for (const float x : {-0.4F, 0.4F}) EXPECT_TRUE(square.world.raycast({{x, 0.1F, 1}, {0, 0, -1}})) << mode;
  }
  const Imported sparse = open("khronos-samples/SimpleSparseAccessor.gltf");
  EXPECT_NEAR(sparse.world.inspect(BodyId{1})->bounds.max.y, 4, 1e-3);
}

TEST_F(PublicFiles, TruckTownHasItsCollidersAndNotItsLooks) {
  const Imported town = open("godot-demos/truck_town/town_model.gltf");
  EXPECT_EQ(town.level.bodies.size(), 18U);
  EXPECT_EQ(town.id("RoadCollider"), town.id("Terrain"));
  EXPECT_EQ(town.body("Ramp1").shape, town.body("Ramp5").shape);
  EXPECT_EQ(town.world.raycast({{15.368F, 100, -12.336F}})->body, town.id("House01"));
}

TEST_F(PublicFiles, OmisCarDrivesAndSteers) {
  Imported scene = open("omi/OMI_vehicle_wheel/simple_car.gltf");
  scene.add(Plane{}, {.id = BodyId{100}, .type = fixed, .position = {0, -0.35F, 0}, .friction = 1});
  scene.world.apply(DriveVehicle{.id = scene.id("SimpleCar"), .throttle = 1, .steer = 0.3F});
  scene.run(2);
  const BodyRow car = scene.at("SimpleCar");
  EXPECT_GT(car.position.z, 5);
  EXPECT_GT(car.position.x, 0.5);
  EXPECT_GT(rotate(car.rotation, {0, 1, 0}).y, 0.95);
}

TEST_F(PublicFiles, TheKnightsSkinMakesARagdollOfItsSize) {
  const Skin skin = load_skin(data / "kaykit-adventurers/Knight.glb");
  const Ragdoll ragdoll(skin.skeleton);
  const auto part_of = [&](std::string_view name) {
    return ragdoll.part_of(static_cast<std::uint32_t>(std::ranges::find(skin.names, name) - skin.names.begin()));
  };
  std::set<std::uint32_t> parts;
  for (const std::string_view name : {"hips", "head", "upperarm.l", "upperarm.r", "upperleg.l", "upperleg.r"}) {
    parts.insert(part_of(name).value());
  }
  EXPECT_EQ(parts.size(), 6U);
  EXPECT_GT(ragdoll.parts()[*part_of("head")].rest.position.y, 1.3F);
}

TEST_F(PublicFiles, OmiJointsHoldTogether) {
  std::vector<std::filesystem::path> files = models_in("omi/OMI_physics_joint");
  files.insert(files.end(),
               {data / "omi/legacy-2023-02/simple_joint.gltf", data / "omi/legacy-2023-07/simple_joint.gltf"});
  for (const std::filesystem::path& file : files) {
    Imported scene(load_level(file));
    scene.run(5);
    EXPECT_FALSE(scene.world.joints().empty()) << file;

    for (const JointRow& row : scene.world.joints()) {
      const JointInfo joint = *scene.world.inspect(row.id());
      const bool slides = file.filename().string().find("slide") != std::string::npos;
      Vec3 gap = joint.frame.position - joint.connected_frame.position;
      if (slides) gap.x = 0;
      EXPECT_LT(length(gap), 0.02) << file;
    }
  }
}

}  // namespace
}  // namespace plinth::test
