/* Preloaded into a process, makes each of its syncs take 2 ms longer, as on an ordinary cloud disk. */
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

int fdatasync(int file) {
  usleep(2000);
  return syscall(SYS_fdatasync, file);
}
