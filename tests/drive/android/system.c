// Android's system libraries, as far as the game uses them, on glibc and X11.
#include <X11/Xlib.h>
#include <errno.h>
#include <fcntl.h>
#include <jni.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

static void say(const char *line) {
  puts(line);
  fflush(stdout);
}

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *text) {
  say(text);
  return 1;
}

static Display *display;

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
  if (!display) {
    XInitThreads();
    display = XOpenDisplay(NULL);
  }
  Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, DisplayWidth(display, 0), DisplayHeight(display, 0), 0, 0, 0);
  XMapRaised(display, window);
  XSync(display, False);
  return (void *)window;
}

void ANativeWindow_release(void *window) {}

// The game opens one asset at a time.
static char asset[1 << 20];
static size_t asset_length;

void *AAssetManager_fromJava(JNIEnv *env, jobject manager) { return manager; }

void *AAssetManager_open(void *manager, const char *name, int mode) {
  char path[256];
  snprintf(path, sizeof path, "assets/%s", name);
  FILE *file = fopen(path, "rb");
  if (file) asset_length = fread(asset, 1, sizeof asset, file);
  return file;
}

const void *AAsset_getBuffer(void *file) { return asset; }
int64_t AAsset_getLength64(void *file) { return asset_length; }
void AAsset_close(void *file) { fclose(file); }

jint Java_android_os_ParcelFileDescriptor_open(JNIEnv *env, jclass type, jbyteArray path, jboolean for_writing) {
  return open((char *)(*env)->GetByteArrayElements(env, path, NULL), for_writing ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY, 0600);
}

// A speaker that keeps real time, and says when it is opened, first heard and closed.
static int rate, heard;

int AAudio_createStreamBuilder(void **builder) { return 0; }
void AAudioStreamBuilder_setFormat(void *builder, int format) {}
void AAudioStreamBuilder_setChannelCount(void *builder, int count) {}
void AAudioStreamBuilder_setSampleRate(void *builder, int wanted) { rate = wanted; }
void AAudioStreamBuilder_setPerformanceMode(void *builder, int mode) {}
int AAudioStreamBuilder_openStream(void *builder, void **stream) { return 0; }
int AAudioStreamBuilder_delete(void *builder) { return 0; }

// As over Bluetooth.
int AAudioStream_getFramesPerBurst(void *stream) { return 1922; }

int AAudioStream_setBufferSizeInFrames(void *stream, int frames) {
  printf("buffer=%d\n", frames);
  return frames;
}

int AAudioStream_requestStart(void *stream) {
  heard = 0;
  say("speaker=open");
  return 0;
}

int AAudioStream_write(void *stream, const float *samples, int frames, int64_t timeout) {
  if (unlink("unplugged") == 0) return -899;  // AAUDIO_ERROR_DISCONNECTED
  if (!heard && fabsf(samples[0]) > 0.01f) {
    heard = 1;
    say("speaker=heard");
  }
  usleep(frames * 1000000LL / rate);
  return frames;
}

int AAudioStream_close(void *stream) {
  say("speaker=closed");
  return 0;
}
