/* Compresses and expands pictures in the QOI format. */
#include "workload.h"
#define QOI_IMPLEMENTATION
#include <qoi.h>

int main(void) {
  for (int channels = 3; channels <= 4; channels++) {
    unsigned char *pixels = picture(400, 300, channels);
    for (int round = 0; round < 8; round++) {
      qoi_desc shape = {400, 300, channels, QOI_SRGB};
      int size;
      void *packed = qoi_encode(pixels, &shape, &size), *back = qoi_decode(packed, size, &shape, 3 + round % 2);
      mix(&size, sizeof size);
      mix(back, 4096);
      free(packed);
      free(back);
    }
  }
  return finish();
}
