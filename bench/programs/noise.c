/* Makes a landscape from stb_perlin's noise. */
#include "workload.h"
#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

int main(void) {
  for (int y = 0; y < 200; y++)
    for (int x = 0; x < 200; x++) {
      float u = x / 37.f, v = y / 41.f;
      float height = stb_perlin_fbm_noise3(u, v, 0.5f, 2, 0.5f, 5) + stb_perlin_ridge_noise3(u, v, 1.5f, 2, 0.5f, 1, 4) +
                     stb_perlin_turbulence_noise3(u, v, 2.5f, 2, 0.5f, 3) + stb_perlin_noise3_wrap_nonpow2(u, v, 3.5f, 5, 7, 0, 9);
      mix(&height, sizeof height);
    }
  return finish();
}
