#include "model.hpp"

#include <fstream>
#include <random>

namespace plinth::test {
namespace {

std::string joined(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() || item.empty() ? "" : ", ") + item;
  return text;
}

std::string object(const std::vector<std::string>& members) { return "{" + joined(members) + "}"; }
std::string member(const std::string& key, const std::string& value) { return "\"" + key + "\": " + value; }
std::string member(const std::string& key, std::size_t value) { return member(key, std::to_string(value)); }

std::string list(const std::string& key, const std::vector<std::string>& items) {
  return items.empty() ? "" : member(key, "[" + joined(items) + "]");
}

int append(std::vector<std::string>& items, std::string item) {
  items.push_back(std::move(item));
  return static_cast<int>(items.size()) - 1;
}

}  // namespace

ScratchFolder::ScratchFolder()
    : path(std::filesystem::temp_directory_path() / ("plinth-model-" + std::to_string(std::random_device()()))) {
  std::filesystem::create_directory(path);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
  std::filesystem::create_directories((path / name).parent_path());
  std::ofstream(path / name, std::ios::binary) << bytes;
  return path / name;
}

int Model::node(const std::string& physics, const std::string& more) {
  const std::string extension = dialect == Dialect::khr ? "KHR_physics_rigid_bodies" : "OMI_physics_body";
  return append(
      nodes,
      object({physics.empty() ? "" : member("extensions", object({member(extension, object({physics}))})), more}));
}

int Model::view(const std::string& bytes, const std::string& more) {
  const std::size_t offset = binary.size();
  binary += bytes;
  binary.resize((binary.size() + 3) / 4 * 4);
  return append(views,
                object({R"("buffer": 0)", member("byteOffset", offset), member("byteLength", bytes.size()), more}));
}

int Model::accessor(const std::string& members) { return append(accessors, object({members})); }

int Model::floats(const std::vector<float>& values, const std::string& type, int width) {
  return accessor(joined({member("bufferView", view(bytes_of(values))), R"("componentType": 5126)",
                          member("type", "\"" + type + "\""), member("count", values.size() / width)}));
}

int Model::mesh(const Mesh& triangles, const std::string& more) {
  std::vector<float> coordinates;
  for (const Vec3 vertex : triangles.vertices) coordinates.insert(coordinates.end(), {vertex.x, vertex.y, vertex.z});
  const std::string attributes = member("attributes", object({member("POSITION", floats(coordinates, "VEC3", 3))}));
  if (triangles.indices.empty()) return primitive(joined({attributes, more}));
  const int indices =
      accessor(joined({member("bufferView", view(bytes_of(triangles.indices))),
                       R"("componentType": 5125, "type": "SCALAR")", member("count", triangles.indices.size())}));
  return primitive(joined({attributes, member("indices", indices), more}));
}

int Model::primitive(const std::string& members) {
  return append(meshes, object({list("primitives", {object({members})})}));
}

std::string Model::shape(const std::string& type, const std::string& sizes) {
  const std::string index =
      member("shape", append(shapes, object({member("type", "\"" + type + "\""), member(type, object({sizes}))})));
  return dialect == Dialect::khr ? member("geometry", object({index})) : index;
}

std::string Model::json(const std::string& buffer) const {
  const std::string tables = joined({list("physicsMaterials", materials), list("collisionFilters", filters)});
  const std::string shape_list = object({list("shapes", shapes)}), joint_list = list("physicsJoints", joints);
  const std::string physics =
      dialect == Dialect::khr
          ? joined({member("KHR_implicit_shapes", shape_list),
                    member("KHR_physics_rigid_bodies", object({tables, joint_list}))})
          : joined({member("OMI_physics_shape", shape_list), member("OMI_physics_body", object({tables})),
                    member("OMI_physics_joint", object({joint_list}))});
  return object({R"("asset": {"version": "2.0"})", list("nodes", nodes), list("meshes", meshes),
                 list("accessors", accessors), list("bufferViews", views),
                 binary.empty() ? "" : list("buffers", {object({member("byteLength", binary.size()), buffer})}),
                 member("extensions", extensions.empty() ? object({physics}) : object({extensions})), extra});
}

std::string Model::glb() const {
  std::string text = json();
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t value) { return bytes_of(std::vector{static_cast<std::uint32_t>(value)}); };
  const std::string chunks = word(text.size()) + "JSON" + text + word(binary.size()) + word(0x004E4942) + binary;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

Imported::Imported(Level loaded) : level(std::move(loaded)) {
  for (FromNode<AddBody>& body : level.bodies) body.command.linear_damping = body.command.angular_damping = 0;
  add_level(world, level);
}

BodyId Imported::id(std::string_view name) const { return level.body_ids.at(std::string(name)); }

const AddBody& Imported::body(std::string_view name) const {
  return level.bodies.at(id(name).value - level.bodies.front().command.id.value).command;
}

float Imported::top(float x, float z) const {
  const std::optional<Hit> hit = world.raycast({{x, 100, z}});
  return hit ? hit->point.y : std::numeric_limits<float>::quiet_NaN();
}

Mesh cube_mesh() {
  Mesh mesh{
      {}, {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6}};
  for (int corner = 0; corner < 8; ++corner) {
    mesh.vertices.push_back({real(corner % 2) - 0.5F, real(corner / 2 % 2) - 0.5F, real(corner / 4) - 0.5F});
  }
  return mesh;
}

Mesh tile_mesh(std::uint32_t cells) {
  Mesh mesh;
  const std::uint32_t side = cells + 1;
  for (std::uint32_t at = 0; at < side * side; ++at) {
    const std::uint32_t x = at / side, z = at % side;
    mesh.vertices.push_back(Vec3{static_cast<float>(x), 0, static_cast<float>(z)} / static_cast<float>(cells));
    if (x < cells && z < cells)
      mesh.indices.insert(mesh.indices.end(), {at, at + 1, at + side, at + side, at + 1, at + side + 1});
  }
  return mesh;
}

std::vector<float> rows_of_places(int count) {
  std::vector<float> places;
  for (int i = 0; i < count; ++i) places.insert(places.end(), {real(i % 100 * 2), real(i % 7), real(i / 100 * 2)});
  return places;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

testing::AssertionResult is_near(Vec3 value, Vec3 expected, float tolerance) {
  if (distance(value, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << testing::PrintToString(value) << " is not " << testing::PrintToString(expected);
}

testing::AssertionResult mentions(const std::string& text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (text.find(word) == std::string::npos) return testing::AssertionFailure() << "no '" << word << "' in: " << text;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult warns(const std::vector<std::string>& warnings,
                               std::initializer_list<std::string_view> words) {
  if (warnings.size() == 1) return mentions(warnings.front(), words);
  return testing::AssertionFailure() << warnings.size() << " warnings: " << joined(warnings);
}

}  // namespace plinth::test
