// Traces rays through turning shapes with GLM's vectors, quaternions and intersections, and a virtual call for each shape.
#include "workload.h"
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/intersect.hpp>
#include <memory>
#include <vector>

using glm::vec3;

struct shape {
  virtual ~shape() = default;
  virtual bool hit(vec3 from, vec3 along, float &distance, vec3 &normal) const = 0;
};
struct ball : shape {
  vec3 centre;
  explicit ball(vec3 c) : centre(c) {}
  bool hit(vec3 from, vec3 along, float &distance, vec3 &normal) const override {
    if (!glm::intersectRaySphere(from, along, centre, 0.5f, distance)) return false;
    normal = glm::normalize(from + along * distance - centre);
    return true;
  }
};
struct facet : shape {
  vec3 a, b, c;
  facet(vec3 a, vec3 b, vec3 c) : a(a), b(b), c(c) {}
  bool hit(vec3 from, vec3 along, float &distance, vec3 &normal) const override {
    glm::vec2 where;
    if (!glm::intersectRayTriangle(from, along, a, b, c, where, distance) || distance < 0.01f) return false;
    normal = glm::normalize(glm::cross(b - a, c - a));
    return true;
  }
};

static vec3 somewhere() { return vec3{next_random() % 600, next_random() % 600, next_random() % 600} / 100.f - 3.f; }

int main() {
  std::vector<std::unique_ptr<shape>> scene;
  for (int i = 0; i < 6; i++) scene.emplace_back(new ball(somewhere())), scene.emplace_back(new facet{somewhere(), somewhere(), somewhere()});
  glm::quat turn(1, 0, 0, 0), step = glm::normalize(glm::quat(1, 0.001f, 0.002f, 0));
  for (int y = 0; y < 250; y++)
    for (int x = 0; x < 250; x++) {
      turn = glm::normalize(turn * step);
      glm::mat4 camera = glm::inverse(glm::lookAt(turn * vec3(0, 0, 8), vec3(0), vec3(0, 1, 0)));
      vec3 from = camera[3], along = glm::normalize(vec3(camera * glm::vec4(x / 250.f - 0.5f, y / 250.f - 0.5f, -1, 0))), colour(0);
      for (int bounce = 0; bounce < 3; bounce++) {
        float nearest = 1e9, distance;
        vec3 facing, normal;
        for (auto &s : scene)
          if (s->hit(from, along, distance, normal) && distance < nearest) nearest = distance, facing = normal;
        if (nearest == 1e9f) break;
        colour = glm::mix(colour, glm::abs(facing), 0.5f);
        from += along * nearest + facing * 0.001f, along = glm::reflect(along, facing);
      }
      float grey = glm::dot(colour, vec3(0.3f, 0.6f, 0.1f));
      mix(&grey, sizeof grey);
    }
  return finish();
}
