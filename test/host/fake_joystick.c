/* Preloaded, it shows GLFW a joystick that has no mapping. The folder in FAKE_INPUT stands for
 * /dev/input, and its pipe event0 carries the events. The joystick has 12 buttons, a hat, and the
 * axes x, y and z, of which z rests at its least. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <dirent.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int joystick = -1;

DIR* opendir(const char* name) {
  const char* folder = strcmp(name, "/dev/input") == 0 ? getenv("FAKE_INPUT") : name;
  const int descriptor = folder ? openat(AT_FDCWD, folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
  return descriptor < 0 ? NULL : fdopendir(descriptor);
}

int open(const char* file, int oflag, ...) {
  va_list rest;
  va_start(rest, oflag);
  const int mode = va_arg(rest, int);
  va_end(rest);
  if (strcmp(file, "/dev/input/event0") != 0) return openat(AT_FDCWD, file, oflag, mode);
  char path[4096];
  snprintf(path, sizeof path, "%s/event0", getenv("FAKE_INPUT"));
  joystick = openat(AT_FDCWD, path, O_RDWR | O_NONBLOCK);
  return joystick;
}

static void SetBits(unsigned char* bits, int first, int count) {
  for (int bit = first; bit < first + count; ++bit) bits[bit / 8] |= (unsigned char)(1 << bit % 8);
}

int ioctl(int fd, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void* answer = va_arg(rest, void*);
  va_end(rest);
  if (fd != joystick || _IOC_TYPE(request) != 'E')
    return (int)syscall(SYS_ioctl, fd, request, answer);

  const unsigned question = _IOC_NR(request);
  memset(answer, 0, _IOC_SIZE(request));
  if (request == EVIOCGID) {
    *(struct input_id*)answer = (struct input_id){BUS_USB, 0xf00d, 0xbeef, 2};
  } else if (question == _IOC_NR(EVIOCGNAME(0))) {
    snprintf(answer, _IOC_SIZE(request), "Odd, new pad");
  } else if (question == _IOC_NR(EVIOCGBIT(0, 0))) {
    SetBits(answer, EV_KEY, 3);
  } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
    SetBits(answer, BTN_JOYSTICK, 12);
  } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
    SetBits(answer, ABS_X, 3);
    SetBits(answer, ABS_HAT0X, 2);
  } else if (question >= _IOC_NR(EVIOCGABS(0))) {
    *(struct input_absinfo*)answer = (struct input_absinfo){
        .value = request == EVIOCGABS(ABS_Z) ? -100 : 0, .minimum = -100, .maximum = 100};
  }
  return 0;
}
