// The wire format, and the parts of it that may never change.
#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

#include "support/random_commands.hpp"
#include "support/stage.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::uint32_t>;

std::span<const std::byte> bytes_of(const Words& words) { return std::as_bytes(std::span(words)); }

constexpr std::uint32_t one = 0x3F800000, two = 0x40000000;

TEST(Wire, IsOpcodeLengthAndLittleEndianFields) {
  Commands batch;
  batch.push(AddShape{ShapeId{7}, Sphere{2}});
  batch.push(SetBodyVelocity{.id = BodyId{0x010203}, .angular = Vec3{1, 0, 2}});
  batch.push(AddShape{ShapeId{8}, HeightField{{1, 2}, 2, 1}});
  batch.push(SetBodyEnabled{crate, true});
  const Words frozen{1, 28, 7, 2,  4,  two, one, one, one, 8,   24,  0x010203, 0,   1,  one, 0, two,
                     1, 44, 8, 10, 20, 2,   one, two, 2,   one, one, one,      one, 11, 8,   3, 1};
  Commands released;
  for (const Command& command : decode(bytes_of(frozen))) released.push(command);
  EXPECT_TRUE(std::ranges::equal(released.bytes(), batch.bytes()));
  // Since those bytes were frozen, a height field has gained a list of surfaces at its end.
  Words today = frozen;
  today.insert(today.begin() + 27, 0);
  today[18] += 4;
  today[21] += 4;
  EXPECT_TRUE(std::ranges::equal(batch.bytes(), bytes_of(today)));
  EXPECT_EQ(batch.size(), 4);
}

TEST(Wire, DecodingGivesBackWhatWasWritten) {
  Random random(1);
  const Commands batch = random_batch(random, Values::extreme, 2000);
  Commands again;
  for (const Command& command : decode(batch.bytes())) again.push(command);
  EXPECT_TRUE(std::ranges::equal(batch.bytes(), again.bytes()));
  again.append(batch);
  EXPECT_EQ(decode(again.bytes()).size(), again.size());
  again.clear();
  EXPECT_TRUE(again.empty() && again.bytes().empty());
}

TEST(Wire, AnOlderWritersShorterCommandTakesTheDefaults) {
  const auto body = std::get<AddBody>(decode(bytes_of({3, 8, 5, 6})).at(0));
  EXPECT_EQ(body.shape, ShapeId{6});
  EXPECT_EQ(body.friction, 0.5F);
}

TEST(Wire, UnknownOpcodesAndFieldsAreRefusedAndTheRestRuns) {
  Stage stage;
  stage.add_crate({.id = crate});
  const Words words{999, 4, 0, 5, 8, crate.value, 0, 11, 8, crate.value, 2, 5, 4, crate.value};
  const auto refusals = stage.world.apply(bytes_of(words));
  ASSERT_EQ(refusals.size(), 3);
  EXPECT_THAT(refusals[0].message(), HasSubstr("unknown opcode 999"));
  EXPECT_EQ(refusals[1].op, "remove-body");
  EXPECT_EQ(refusals[2].field, "enabled");
  EXPECT_FALSE(stage.world.contains(crate));
  EXPECT_THAT([&] { return decode(bytes_of(words)); }, testing::ThrowsMessage<Error>(HasSubstr("commands[0]")));
}

TEST(Wire, ABufferCutAnywhereOrMisalignedAppliesItsWholeCommands) {
  Stage stage;
  Commands batch;
  batch.push(AddShape{ShapeId{1}});
  const std::size_t first = batch.bytes().size();
  batch.push(AddShape{ShapeId{2}, grid(1, 1)});
  for (std::size_t size = first + 1; size <= batch.bytes().size(); ++size) {
    std::vector<std::byte> shifted(size + 1);
    std::ranges::copy(batch.bytes().first(size), shifted.begin() + 1);
    const auto refusals = stage.world.apply(std::span<const std::byte>(shifted).subspan(1));
    const bool whole = size == batch.bytes().size();
    ASSERT_EQ(refusals.size(), whole ? 0 : 1);
    ASSERT_TRUE(whole || refusals[0].index == 1);
    ASSERT_EQ(stage.world.contains(ShapeId{2}), whole);
    stage.send(RemoveShape{ShapeId{1}});
  }
}

TEST(Wire, AHugeCountIsRefusedBeforeAnythingIsAllocated) {
  Stage stage;
  for (const std::uint32_t geometry : {Hull::info.code, Compound::info.code}) {
    const Words words{1, 16, 1, geometry, 4, 0xFFFFFFF0};
    const auto refusals = stage.world.apply(bytes_of(words));
    ASSERT_EQ(refusals.size(), 1);
    EXPECT_THAT(refusals[0].reason, HasSubstr("cut short"));
  }
}

/// A line for each record and enum that the wire can carry: its name, then its fields with their default bytes.
class Layouts {
 public:
  Layouts() {
    add(Command{});
    add(WorldSettings{});
  }
  std::map<std::string, std::string> lines;

 private:
  template <class T>
  void add(const T& value) {
    if constexpr (schema::is_a<T, std::variant>) {
      schema::for_each_alternative<T>([&](const auto& record) { add(record); });
    } else if constexpr (schema::is_a<T, std::optional> || schema::is_a<T, std::vector>) {
      add(typename T::value_type{});
    } else if constexpr (schema::Enum<T>) {
      std::string& line = lines["enum:" + std::string(names_of(value)[0])] = "";
      for (const std::string_view name : names_of(value)) line.append(" ").append(name);
    } else if constexpr (schema::Record<T>) {
      std::ostringstream line;
      line << " code=" << T::info.code << std::hex;
      schema::for_each_field(value, [&](const schema::FieldInfo& info, const auto& member) {
        std::vector<std::byte> bytes;
        wire::write(bytes, member);
        Words words(bytes.size() / 4);
        std::memcpy(words.data(), bytes.data(), bytes.size());
        line << ' ' << info.name;
        for (const std::uint32_t word : words) line << ':' << word;
        add(member);
      });
      lines[std::string(T::info.name)] = line.str();
    }
  }
};

TEST(Wire, OpcodesFieldsAndDefaultsOnlyGrowAtTheEnd) {
  std::map<std::string, std::string> now = Layouts().lines;
  std::ifstream frozen(PLINTH_SOURCE_DIR "/tests/core/wire-v1.txt");
  std::string name, line;
  while (frozen >> name && std::getline(frozen, line)) {
    EXPECT_THAT(now[name] + " ", testing::StartsWith(line + " ")) << name;
    now.erase(name);
  }
  for (const auto& [added, fields] : now) ADD_FAILURE() << "add to wire-v1.txt: " << added << fields;
}

}  // namespace
}  // namespace plinth::test
