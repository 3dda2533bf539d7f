/* grow MIB PASSES: takes memory as fast as the machine can, then works on it. Being paused does not shorten the work. */
#include <stdlib.h>

int main(int count, char **values) {
  if (count < 3) return 2;
  long size = atol(values[1]) << 20;
  volatile char *memory = malloc(size);
  for (long pass = atol(values[2]); pass >= 0; pass--)
    for (long offset = 0; offset < size; offset += 4096) memory[offset] = 1;
  return 0;
}
