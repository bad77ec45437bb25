/* Compresses a texture into DXT blocks with stb_dxt. */
#include "workload.h"
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

int main(void) {
  enum { side = 512 };
  unsigned char *pixels = picture(side, side, 4), block[64], packed[16];
  for (int round = 0; round < 4; round++)
    for (int y = 0; y < side; y += 4)
      for (int x = 0; x < side; x += 4) {
        for (int row = 0; row < 4; row++) memcpy(block + 16 * row, pixels + ((y + row) * side + x) * 4, 16);
        stb_compress_dxt_block(packed, block, round & 1, round & 2 ? STB_DXT_HIGHQUAL : STB_DXT_NORMAL);
        mix(packed, 8);
      }
  return finish();
}
