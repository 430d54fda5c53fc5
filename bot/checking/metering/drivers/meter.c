#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST = 1 << 13 };
int dolbot_edit;
static int chosen;
static char seen[MOST];

int dolbot_on(int site) {
  if (!chosen && !seen[site % MOST]) seen[site % MOST] = 1, dprintf(2, "@%d;", site);
  return site == chosen;
}

static void stop(int number) { write(2, "dolbot-stop\n", 12), _exit(1); }

/* Before the program's own globals, which may have edits too. */
__attribute__((constructor(101))) static void start(int count, char **words) {
  long ms = atol(words[count - 1]);
  struct itimerval timer = {{0, 0}, {ms / 1000, ms % 1000 * 1000}};
  chosen = atoi(words[count - 3]), dolbot_edit = atoi(words[count - 2]);
  signal(SIGPROF, stop);
  setitimer(ITIMER_PROF, &timer, 0);
}
