// Files that are not on the disk.
#include <entt/entity/registry.hpp>

#include "model.hpp"
#include "plinth/import_entities.hpp"

namespace plinth::test {
namespace {

std::vector<std::byte> file_of(std::string_view text) {
  const auto bytes = std::as_bytes(std::span(text));
  return {bytes.begin(), bytes.end()};
}

// The sample in docs/importing.md.
plinth::Level level_from_bytes(std::vector<std::byte> bytes) {
  const auto files = std::make_shared<plinth::MemoryFiles>();
  files->add("level.glb", std::move(bytes));
  return plinth::load_level("level.glb", {.source = files});
}

class FileSources : public testing::Test {
 protected:
  FileSources() { model.node("", R"("mesh": )" + std::to_string(model.mesh(cube_mesh()))); }

  /// What loading says of a file of that name, whose buffer has that URI.
  std::string fault_of(const char* file, const std::string& uri, const FileLimits& limits = {}) {
    files->add(file, file_of(model.json(R"("uri": ")" + uri + "\"")));
    return error_of([&] { std::ignore = load_mesh(file, {}, limits, {}, files); });
  }

  Model model;
  std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
};

TEST_F(FileSources, GiveWhatTheDiskDoes) {
  EXPECT_EQ(prepare_level(level_from_bytes(file_of(model.glb()))).key(), prepare_level(model.load()).key());
}

TEST_F(FileSources, KeepBuffersInTheFilesFolder) {
  for (const char* name : {"cube.bin", "maps/cube.bin", "../cube.bin", "/cube.bin"})
    files->add(name, file_of(model.binary));
  EXPECT_EQ(fault_of("a.gltf", "cube.bin"), "no error");
  EXPECT_EQ(fault_of("./maps/a.gltf", "sub/../cube.bin"), "no error");
  EXPECT_EQ(fault_of("../a.gltf", "cube.bin"), "no error");
  for (const char* file : {"a.gltf", "maps/a.gltf"}) {
    for (const char* uri : {"../cube.bin", "/cube.bin"}) {
      EXPECT_TRUE(mentions(fault_of(file, uri), {"leaves the file's folder"})) << file << " " << uri;
      EXPECT_EQ(fault_of(file, uri, {.allow_outside_folder = true}), "no error");
    }
  }
}

TEST_F(FileSources, NeverFallBackOnTheDisk) {
  EXPECT_TRUE(mentions(error_of([&] { std::ignore = model.load({.source = files}); }), {"there is no such file"}));
}

TEST_F(FileSources, AFaultOfAnArchiveGetsItsFile) {
  struct Damaged final : FileSource {
    [[nodiscard]] std::optional<std::uint64_t> size_of(const std::filesystem::path& /*file*/) const override {
      return 99;
    }
    void read(const std::filesystem::path& /*file*/, std::uint64_t /*offset*/,
              std::span<std::byte> /*into*/) const override {
      throw Error("its checksum is wrong");
    }
  };
  EXPECT_EQ(error_of([] { std::ignore = load_hull("rock.glb", {}, {}, std::make_shared<Damaged>()); }),
            "rock.glb: cannot read rock.glb: its checksum is wrong");
}

TEST_F(FileSources, AnImportThatWouldOverfillTheRegistryMakesNoEntity) {
  entt::registry registry;
  std::vector<entt::entity> crowd(entt::entt_traits<entt::entity>::entity_mask - 1);
  registry.create(crowd.begin(), crowd.end());
  files->add("a.glb", file_of(model.glb()));
  EXPECT_TRUE(mentions(error_of([&] { ecs::import_entities(registry, "a.glb", {.source = files}); }),
                       {"a.glb: would take the registry past"}));
  EXPECT_EQ(registry.storage<entt::entity>().free_list(), crowd.size());
}

}  // namespace
}  // namespace plinth::test
