// Preloaded, it shows the folder in PAD_FOLDER as /dev/input, and a pipe in it as a gamepad.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char DEVICES[] = "/dev/input";
static int pad = -1;

DIR *opendir(const char *path) {
  DIR *(*real)(const char *) = dlsym(RTLD_NEXT, "opendir");
  return real(strcmp(path, DEVICES) == 0 ? getenv("PAD_FOLDER") : path);
}

int open64(const char *path, int flags, ...) {
  if (strncmp(path, DEVICES, strlen(DEVICES)) != 0) return syscall(SYS_openat, AT_FDCWD, path, flags, 0644);
  char pipe[4096];
  snprintf(pipe, sizeof pipe, "%s%s", getenv("PAD_FOLDER"), path + strlen(DEVICES));
  return pad = syscall(SYS_openat, AT_FDCWD, pipe, O_RDONLY);
}

ssize_t read(int file, void *bytes, size_t count) {
  ssize_t length = syscall(SYS_read, file, bytes, count);
  if (file != pad || length != 0) return length;
  pad = -1;
  errno = ENODEV;
  return -1;
}

static void set(unsigned char *bits, int bit) { bits[bit / 8] |= 1 << bit % 8; }

int ioctl(int file, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void *answer = va_arg(rest, void *);
  va_end(rest);
  if (file != pad) return syscall(SYS_ioctl, file, request, answer);
  int question = _IOC_NR(request);
  memset(answer, 0, _IOC_SIZE(request));
  if (question == _IOC_NR(EVIOCGBIT(0, 0))) set(answer, EV_KEY), set(answer, EV_ABS);
  if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) set(answer, BTN_SOUTH), set(answer, BTN_EAST);
  if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) set(answer, ABS_X), set(answer, ABS_Y), set(answer, ABS_HAT0X);
  if (question >= _IOC_NR(EVIOCGABS(0)) && question <= _IOC_NR(EVIOCGABS(ABS_MAX))) ((struct input_absinfo *)answer)->maximum = 255;
  return 0;
}
