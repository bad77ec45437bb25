/* Packs rectangles under a skyline with stb_rect_pack. */
#include "workload.h"
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

static stbrp_node nodes[2048];
static stbrp_rect boxes[6000];

int main(void) {
  for (int round = 0; round < 6; round++) {
    stbrp_context atlas;
    for (int i = 0; i < 6000; i++) boxes[i].w = 4 + next_random() % 40, boxes[i].h = 4 + next_random() % 40;
    stbrp_init_target(&atlas, 2048, 2048, nodes, 2048);
    stbrp_setup_heuristic(&atlas, round % 2);
    stbrp_pack_rects(&atlas, boxes, 6000);
    for (int i = 0; i < 6000; i += 16) mix(&boxes[i].y, sizeof boxes[i].y);
  }
  return finish();
}
