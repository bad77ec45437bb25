// Reads and triangulates a Wavefront mesh with tinyobjloader.
#include "workload.h"
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

int main() {
  const int side = 60;
  std::string text = "o ground\n";
  for (int i = 0; i < side * side; i++)
    text += "v " + std::to_string(i % side) + ".25 " + std::to_string(i / side) + ".5 0." + std::to_string(next_random()) + "\nvt 0.5 1.25e-1\n";
  for (int i = 1; i < side * (side - 1); i++) {
    text += "f";
    for (int corner : {i, i + 1, i + side + 1, i + side}) text += " " + std::to_string(corner) + "/" + std::to_string(i);
    text += "\n";
  }
  for (int round = 0; round < 5; round++) {
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(text, "")) return 1;
    mix(reader.GetAttrib().vertices.data(), 4096);
    mix(reader.GetShapes()[0].mesh.indices.data(), 4096);
  }
  return finish();
}
