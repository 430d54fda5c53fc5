#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST = 1 << 16 };
volatile int dolbot_line;
volatile long long dolbot_turns[MOST];
static volatile int callers[MOST], depth;
static int waiting[MOST];

int dolbot_enter(void) {
  int line = dolbot_line;
  if (!waiting[line]++) callers[depth] = line, depth = depth + 1;
  return line;
}

void dolbot_leave(int *line) {
  dolbot_line = *line;
  if (!--waiting[*line]) depth = depth - 1;
}

static void sample(int number) {
  static char text[32 * MOST];
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  char *end = text + sprintf(text, "\ndolbot-sample %ld;", usage.ru_maxrss);
  for (int at = 0; at < depth; at++) end += sprintf(end, "%d ", callers[at]);
  end += sprintf(end, "%d;", dolbot_line);
  for (int site = 0; site < DOLBOT_SITES; site++) end += sprintf(end, "%lld ", dolbot_turns[site]);
  *end++ = '\n';
  write(2, text, end - text);
}

__attribute__((constructor(101))) static void start(void) {
  struct itimerval timer = {{0, 10000}, {0, 10000}};
  signal(SIGPROF, sample);
  setitimer(ITIMER_PROF, &timer, 0);
}
