// Scripts as people write them, and what they are told when one is wrong.
#include <gmock/gmock.h>

#include "script/helpers.hpp"
#include "script/json.hpp"
#include "script/json_text.hpp"

namespace plinth::test {
namespace {

using testing::HasSubstr;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_THAT(text, HasSubstr(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

template <class Unit>
std::string encoded(const std::basic_string<Unit>& text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof unit; ++i) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof unit - 1 - i : i));
    }
  }
  return bytes;
}

std::string opening_error(const std::string& text) {
  return error_from([&] { (void)parsed(text); });
}

std::string op_error(const std::string& op) { return opening_error(script_of({op})); }

const std::string clean_script = script_of({floor_op, ball_op(2, "[0, 3, 0]", R"("mass": 10)"), step_op(20)});

TEST(Reading, UntidyScriptsGiveTheSameResult) {
  const std::string& clean = clean_script;
  const std::u16string wide(clean.begin(), clean.end());
  const std::u32string wider(clean.begin(), clean.end());
  const std::map<std::string, std::string> variants{
      {"byte-order mark", "\xEF\xBB\xBF" + clean},
      {"CRLF", replaced(clean, "\n", "\r\n")},
      {"CR and comments", replaced(clean, "\n", " // \"a\", [b\r")},
      {"block comments", "/* a\n b */" + replaced(clean, ":", "/**/:/* / * */") + "// end"},
      {"trailing commas", replaced(replaced(clean, "]", ",]"), "}", " , }")},
      {"whole numbers with a point", replaced(replaced(clean, "\"id\": 2", "\"id\": 2.0"), "20}", "2e1}")},
      {"version with a point", replaced(clean, "\"plinth\": 1", "\"plinth\": 1.0")},
      {"short numbers", replaced(replaced(clean, " 0.5", " .5"), " 10", " +10.")},
      {"no-break spaces", replaced(clean, " ", "\u00A0")},
      {"escaped keys", replaced(clean, "mass", "m\\u0061ss")},
      {"null for an absent field", replaced(clean, "\"mass\"", "\"inertia\": null, \"mass\"")},
      {"a schema", replaced(clean, "{\"plinth\"", R"({"$schema": "script.json", "plinth")")},
      {"UTF-16LE", encoded(u"\uFEFF" + wide, false)},
      {"UTF-16BE", encoded(u"\uFEFF" + wide, true)},
      {"UTF-16LE without a mark", encoded(wide, false)},
      {"UTF-16BE without a mark", encoded(wide, true)},
      {"UTF-32LE", encoded(U"\uFEFF" + wider, false)},
      {"UTF-32BE", encoded(wider, true)},
  };
  const std::uint64_t expected = played(clean).world().hash();
  for (const auto& [name, text] : variants) EXPECT_EQ(played(text).world().hash(), expected) << name;
}

TEST(Reading, TextSurvivesEveryEncoding) {
  const auto text_of = [](const std::string& bytes) {
    return std::string(script::Document(bytes, "a").root().string());
  };
  const std::string expected = "\u00E9\u65E5\U0001F600";
  EXPECT_EQ(text_of('"' + expected + '"'), expected);
  EXPECT_EQ(text_of("\"\\u00e9\\u65E5\\ud83d\\ude00\""), expected);
  EXPECT_EQ(text_of(encoded<char16_t>(u"\"\u00E9\u65E5\U0001F600\"", true)), expected);
  EXPECT_EQ(text_of("\"\xE9\x80\""), "\u00E9\u20AC");
  EXPECT_EQ(text_of(R"("a // b /* c */ ,] \"d\"")"), R"(a // b /* c */ ,] "d")");
  EXPECT_THAT(opening_error(encoded<char16_t>(u"\uFEFF{}", false) + "x"), HasSubstr("not valid UTF-16"));
}

TEST(Reading, PathsMayLeanEitherWayAndHoldAnyLetter) {
  const ScratchFolder folder;
  folder.write("units/b\u00FChne/tr\u00E9.obj", "v -9 0 -9\nv 0 0 9\nv 9 0 -9\nf 1 2 3\n");
  for (const std::string path : {"units/b\u00FChne/tr\u00E9.obj", "units\\\\b\u00FChne\\\\tr\u00E9.obj",
                                 ".\\units\\b\u00FChne\\tr\u00E9.obj", "units/b\xFChne/tr\xE9.obj"}) {
    const std::string level = R"({"op": "add-body", "id": 1, "type": "static", "shape": {"type": "mesh", "file": ")";
    const Script script = played(script_of({level + path + "\"}}"}), {}, folder / "a.json");
    EXPECT_TRUE(script.world().raycast({.origin = {0, 1, 0}})) << path;
    EXPECT_EQ(script.files().size(), 2U);
  }
}

TEST(Reading, AMisspellingGivesItsPlaceAndTheFix) {
  EXPECT_EQ(op_error(R"({"op": "add-body", "id": 1, "shape": {"type": "sphere", "raduis": 1}})"),
            R"(a.json: script[0].shape.raduis: unknown key; did you mean "radius"? (line 2))");
  const std::map<std::string, std::string> fixes{
      {R"({"op": "add_body"})", R"(script[0].op: unknown op "add_body"; did you mean "add-body"?)"},
      {R"({"op": "setp"})", R"(did you mean "step"?)"},
      {R"({"Op": "step"})", R"(script[0].Op: unknown key; did you mean "op"?)"},
      {R"({"op": "step", "steps": 2})", "script[0].steps: unknown key; expected one of op, count"},
      {ball_op(1, "[0, 0, 0]", R"("linearVelocity": [1, 0, 0])"), R"(did you mean "linear_velocity"?)"},
      {ball_op(1, "[0, 0, 0]", R"("type": "Static")"),
       R"(script[0].type: unknown value "Static"; did you mean "static"?)"},
      {R"({"op": "add-character", "id": 1, "pos": [0, 0, 0]})", R"(did you mean "position"?)"},
      {R"({"op": "add-shape", "id": 1, "shape": {"type": "mesh", "flie": "a"}})", R"(did you mean "file"?)"},
      {R"({"op": "add-shape", "id": 1, "shape": {"type": "spere"}})", R"(shape.type: unknown shape "spere"; did you)"},
      {R"({"op": "add-shape", "id": 1, "shpae": {"type": "empty"}})", R"(did you mean "shape"?)"},
      {R"({"op": "overlap-sphere", "center": [0, 0, 0], "radius": 1, "sensor": true})", R"(did you mean "sensors"?)"},
  };
  for (const auto& [op, fix] : fixes) EXPECT_THAT(op_error(op), HasSubstr(fix));
  EXPECT_THAT(opening_error(R"({"plinth": 1, "scirpt": []})"),
              HasSubstr(R"(scirpt: unknown key; did you mean "script")"));
  EXPECT_THAT(opening_error(script_of({}, R"({"gravty": [0, 0, 0]})")), HasSubstr(R"(world.gravty: unknown key; did)"));
}

TEST(Reading, AWrongKindOfValueGivesItsPlaceAndTheFix) {
  const std::map<std::string, std::string> fixes{
      {ball_op(1, R"([0, "1.5", 0])"), R"(position[1]: must be a number, got the string "1.5"; remove the quotes)"},
      {ball_op(1, "[0, 0, 0]", R"("sensor": "true")"),
       "sensor: must be true or false, got the string \"true\"; remove"},
      {ball_op(1, "[0, 0]"), "script[0].position: must be [x, y, z], got a list of 2"},
      {ball_op(1, "null"), "script[0].position: must be [x, y, z], got null"},
      {ball_op(1, "[0, 0, 0]", R"("rotation": [0, 90, 0])"), "rotation: must be a quaternion [x, y, z, w]"},
      {R"({"op": "add-body", "id": 1})", "script[0].shape: is missing"},
      {R"({"op": "add-body", "id": 1, "shape": "box"})", "script[0].shape: must be a shape such as"},
      {R"({"op": "remove-shape", "id": {"type": "empty"}})", "script[0].id: must be a number"},
      {R"({"op": "add-shape", "id": 1, "shape": {"type": "hull", "vertices": [[0, 0, 0]]}})", "one flat x, y, z list"},
      {R"({"op": "add-shape", "id": 1, "shape": {"type": "hull", "file": "a", "vertices": []}})", "together with"},
      {R"({"count": 3})", "script[0].op: is missing"},
      {"7", "script[0]: must be an object, got the number 7"},
  };
  for (const auto& [op, fix] : fixes) EXPECT_THAT(op_error(op), HasSubstr(fix));
}

TEST(Reading, ADuplicateKeyGivesBothLines) {
  EXPECT_EQ(op_error("{\"op\": \"step\", \"count\": 1,\r\n\"count\": 2}"),
            "a.json: script[0].count: duplicate key, first given on line 2; remove one of them (line 3)");
}

TEST(Reading, AValueOutOfRangeDoesNotHideAMisspelling) {
  EXPECT_THAT(op_error(ball_op(-1, "[0, 1e39, 0]", R"("mas": 1)")), HasSubstr("script[0].mas: unknown key"));
}

TEST(Reading, BrokenSyntaxGivesItsLineAndColumn) {
  const std::map<std::string, std::string> causes{
      {"", "line 1, column 1: the file is empty"},
      {"{\"a\": 1\n \"b\": 2}", "line 2, column 2: expected a comma, or } to close the { of line 1, found a string"},
      {"{\"a\": [\n1,", "line 2, column 3: the file ends before the [ of line 1 is closed"},
      {"{\"\u00E9\": 1,, }", "line 1, column 9: expected a key in double quotes"},
      {"```json\n{}\n```", "line 1, column 1: expected a value, found a Markdown code fence; remove the lines"},
      {"{'a': 1}", "use straight double quotes"},
      {"{\u201Ca\u201D: 1}", "use straight double quotes"},
      {"{\"a\": True}", "write true"},
      {"{\"a\": 0xFF}", "write a plain decimal number"},
      {"{\"a\": box}", "put text in double quotes"},
      {"{\"a\": \"b\n}", "no closing quote"},
      {"{\"a\" 1}", "expected a colon"},
      {"[,]", "expected a value"},
      {"# note\n{}", "start a comment with //"},
      {"{} /* note", "never closed"},
      {"{} {}", "expected the end of the file"},
  };
  for (const auto& [text, cause] : causes) EXPECT_THAT(opening_error(text), HasSubstr(cause));
}

TEST(Reading, EveryCutOfAScriptIsAnError) {
  for (std::size_t size = 0; size < clean_script.size(); ++size) {
    EXPECT_THAT(opening_error(clean_script.substr(0, size)), testing::StartsWith("a.json: line ")) << size;
  }
}

TEST(Reading, TheVersionAndWorldAreChecked) {
  EXPECT_THAT(opening_error(R"({"script": []})"), HasSubstr("plinth: is missing"));
  EXPECT_THAT(opening_error(R"({"plinth": 2, "future": []})"), HasSubstr("needs a newer Plinth"));
  EXPECT_THAT(opening_error("[]"), HasSubstr("must be an object"));
  EXPECT_THAT(opening_error(script_of({}, R"({"hz": 0})")), HasSubstr("world.hz: must be above 0, got 0"));
}

TEST(Reading, LimitsAreRefusedAtOnce) {
  EXPECT_THAT(opening_error(std::string(1'000'000, '[')), HasSubstr("deeper than the limit of 128"));
  const ScratchFolder folder;
  const std::string huge = folder.write("huge.json", "{");
  std::filesystem::resize_file(huge, script::max_script_bytes + 1);
  EXPECT_THAT(error_from([&] { (void)Script::load(huge); }), HasSubstr("larger than the limit of 256 MiB"));
}

TEST(Reading, AFileThatIsNotThereIsNamed) {
  const ScratchFolder folder;
  folder.write("door.json", clean_script);
  EXPECT_THAT(error_from([&] { (void)Script::load(folder / "dor.json"); }),
              HasSubstr(R"(dor.json: there is no such file; did you mean "door.json"?)"));
  EXPECT_THAT(error_from([&] { (void)Script::load(folder / ""); }), HasSubstr("is a folder"));
}

TEST(Reading, EveryFloatComesBackFromItsText) {
  std::mt19937 bits(1);
  std::vector<float> values{7.038531e-26F, -0.0F, 1e-45F, 3.4028235e38F};
  while (values.size() < 20'000) {
    const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(bits()));
    if (std::isfinite(value)) values.push_back(value);
  }
  const script::Document document(script::to_json(values), "a");
  auto expected = values.begin();
  for (const script::Value item : document.root()) {
    ASSERT_EQ(std::bit_cast<std::uint32_t>(static_cast<float>(item.number())),
              std::bit_cast<std::uint32_t>(*expected++));
  }
  EXPECT_EQ(expected, values.end());
}

}  // namespace
}  // namespace plinth::test
