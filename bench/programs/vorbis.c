/* Decodes Ogg Vorbis sounds with stb_vorbis. */
#include "workload.h"
#include <stb/stb_vorbis.h>

int main(void) {
  const char *sounds[] = {"/usr/share/sounds/freedesktop/stereo/alarm-clock-elapsed.oga", "/usr/share/sounds/freedesktop/stereo/trash-empty.oga"};
  for (int round = 0; round < 4; round++) {
    int channels, rate;
    short *samples;
    int count = stb_vorbis_decode_filename(sounds[round % 2], &channels, &rate, &samples);
    if (count < 4096) return 1;
    mix(samples + count / 2, 4096);
    free(samples);
  }
  return finish();
}
