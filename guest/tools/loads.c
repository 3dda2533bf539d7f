/* Small workloads for the test guest. The name that the program is called by picks one. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char **arguments;
static int argument_count;

static long number(int index) { return index < argument_count ? atol(arguments[index]) : 0; }

static void rest(long milliseconds) { usleep(milliseconds * 1000); }

static long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static char *take(long mebibytes) {
  long size = mebibytes << 20;
  char *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) exit(3);
  for (long offset = 0; offset < size; offset += 4096) memory[offset] = 1;
  return memory;
}

/* hog MIB [HOLD_MS] */
static int hog(void) {
  take(number(1));
  rest(number(2));
  puts("hog survived");
  return 0;
}

/* spike MIB HOLD_MS: idles before and after. */
static int spike(void) {
  rest(700);
  char *memory = take(number(1));
  rest(number(2));
  munmap(memory, number(1) << 20);
  rest(700);
  return 0;
}

/* storm ATTEMPTS [HOLD_MS]: the children sleep on. Fails if a fork was denied. */
static int storm(void) {
  int denied = 0;
  for (long attempt = 0; attempt < number(1); attempt++) {
    pid_t child = fork();
    if (child == 0) _exit(sleep(600));
    denied += child < 0;
  }
  printf("forked %ld, denied %d\n", number(1) - denied, denied);
  rest(number(2));
  return denied > 0;
}

/* bomb: every process forks without end. The first gives up after a second. */
static int bomb(void) {
  pid_t first = getpid();
  for (long end = now() + 1000; getpid() != first || now() < end;)
    if (fork() < 0) rest(20);
  return 1;
}

static void *idle(void *unused) {
  pause();
  return unused;
}

/* threads COUNT: aborts, as runtimes do, when one can't start. */
static int threads(void) {
  pthread_t thread;
  for (long started = 0; started < number(1); started++) {
    if (pthread_create(&thread, NULL, idle, NULL) == 0) continue;
    rest(1500);
    abort();
  }
  return 0;
}

/* spin MS [MIB] */
static int spin(void) {
  if (number(2)) take(number(2));
  for (long end = now() + number(1); now() < end;)
    for (volatile int round = 0; round < 100000; round++) {}
  return 0;
}

/* lazy REGIONS MIB [REUSES]: gives each region up after touching it. With REUSES, it then touches them all again. */
static int lazy(void) {
  char *regions[64];
  long size = number(2) << 20;
  for (long index = 0; index < number(1); index++) {
    regions[index] = take(number(2));
    rest(60);
    madvise(regions[index], size, MADV_FREE);
  }
  for (long index = 0; number(3) && index < number(1); index++)
    for (long offset = 0; offset < size; offset += 4096) regions[index][offset] = 2;
  rest(number(3) ? 2500 : 300);
  return 0;
}

static volatile char *map(const char *path, long *size) {
  struct stat file;
  int descriptor = open(path, O_RDONLY);
  if (fstat(descriptor, &file) < 0) exit(2);
  posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
  *size = file.st_size;
  return mmap(NULL, file.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
}

/* locked FILE: holds a file's pages in memory. */
static int locked(void) {
  long size;
  void *pages = (void *)map(arguments[1], &size);
  if (mlock(pages, size) < 0) return 2;
  rest(500);
  return 0;
}

/* thrash MIB MS FILE: holds memory, and jumps about in a mapped file as a program does in its code. */
static int thrash(void) {
  long size;
  volatile char *code = map(arguments[3], &size);
  take(number(1));
  for (long end = now() + number(2); now() < end;) (void)code[random() % size];
  return 0;
}

int main(int count, char **values) {
  static const struct {
    const char *name;
    int (*run)(void);
  } loads[] = {{"hog", hog},         {"spike", spike}, {"storm", storm},  {"bomb", bomb},
               {"threads", threads}, {"spin", spin},   {"thrash", thrash}, {"lazy", lazy},
               {"locked", locked}};
  arguments = values;
  argument_count = count;
  for (unsigned index = 0; index < sizeof loads / sizeof *loads; index++)
    if (strcmp(basename(values[0]), loads[index].name) == 0) return loads[index].run();
  return hog();
}
