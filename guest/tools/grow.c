/* grow MIB PASSES: takes memory as fast as the machine can, then computes. Being paused does not shorten the work. */
#include <stdlib.h>

int main(int count, char **values) {
  if (count < 3) return 2;
  long size = atol(values[1]) << 20;
  volatile char *memory = malloc(size);
  for (long offset = 0; offset < size; offset += 4096) memory[offset] = 1;
  /* In one page: emulation makes a walk through many very slow after each switch of task. */
  for (long left = atol(values[2]) * (size / 4096); left > 0; left--) memory[0] = 1;
  return 0;
}
