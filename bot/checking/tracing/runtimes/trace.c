/* Built beside a C or C++ program. It writes the log that log.py describes. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dolbot-trace.h"

enum { DEEPEST = 10, ROOM = 1 << 20, SPANS = 4096, NAMES = 1024, KEYS = 1 << 16 };

static char out[ROOM];
static size_t used, written;
static int steps, cells, depth, counts[DEEPEST + 1], truth, is_unknown;
static int runs[KEYS], skipped, is_in_gap, is_skipping;
static struct { const char *name; unsigned long long hash; } last[NAMES];
/* Arrays and allocations, which tell how many items a pointer has before it. */
static struct { const char *start, *end; } spans[SPANS];
static size_t span_count;

void (*dolbot_flush)(void);

static void put(const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (used < ROOM - 1000) used += vsnprintf(out + used, 1000, format, values);
    va_end(values);
}

static int send(void) {
    int before = errno;
    put("\n");
    for (long at = 0, count = 1; at < (long)used && count > 0; at += count) count = write(2, out + at, used - at);
    written += used, used = 0, errno = before;
    return 1;
}

static void cut(void) { put("\036X"), send(), _exit(0); }

static int skips(int key) {
    if (++runs[key % KEYS] <= FEW_RUNS || (steps <= 0.8 * MOST_STEPS && written <= 0.6 * MOST_BYTES)) return 0;
    if (!is_in_gap) put("\036X"), is_in_gap = send();
    if (++skipped > 10 * MOST_SKIPPED || written > MOST_BYTES) cut();
    return 1;
}

int dolbot_at(int line) { return skips(3 * line) || (put("\036@\t%d", line), send()); }
int dolbot_enter(const char *name) { return put("\036>\t%s", name), send(); }
void dolbot_leave(int *frame) { put("\036<"), send(); }

void dolbot_begin(const char *kinds, int line, int is_true) {
    struct stat output = {0};
    truth = is_true;
    if ((is_skipping = skips(3 * line + 1 + !truth))) return;
    if (dolbot_flush) dolbot_flush();
    fflush(stdout), fstat(1, &output);
    put("\036%c\t%d\t%ld", kinds[!truth], line, (long)output.st_size);
}

int dolbot_end(void) {
    if (is_skipping) return truth;
    send(), is_in_gap = 0;
    if (++steps >= MOST_STEPS || written > MOST_BYTES) cut();
    return truth;
}

static void *note(void *start, size_t size) {
    size_t at = 0;
    while (at < span_count && spans[at].start != start) at++;
    if (start && at < SPANS) spans[at].start = (char *)start, spans[at].end = (char *)start + size;
    if (start && at < SPANS && at == span_count) span_count++;
    return start;
}

void *dolbot_malloc(size_t size) { return note(malloc(size), size); }
void *dolbot_calloc(size_t count, size_t size) { return note(calloc(count, size), count * size); }
void *dolbot_realloc(void *old, size_t size) { return note(realloc(note(old, 0), size), size); }
void dolbot_free(void *old) { free(note(old, 0)); }
#ifdef __cplusplus
void *operator new[](size_t size) { return note(operator new(size), size); }
void operator delete[](void *old) noexcept { operator delete(note(old, 0)); }
#endif

static void raw(const char *text) { put("[\"raw\",0,[\"%s\"]]", text); }
void dolbot_unknown(const void *at) { is_unknown = !depth, raw("…"); }

static void number(size_t start) {
    if (out[used - 1] > '9') used = start, raw(out[start] == '-' && out[start + 1] == 'i' ? "-inf" : strchr(out + start, 'i') ? "inf" : "nan");
}
#define DOLBOT_DEFINE(type, name, format) \
    void dolbot_##name(const void *at) { size_t start = used; put(format, *(const type *)at), number(start); }
DOLBOT_NUMBERS(DOLBOT_DEFINE)
void dolbot_bool(const void *at) { put(*(const char *)at ? "true" : "false"); }

void dolbot_char(const void *at) {
    char c = *(const char *)at;
    if ((c >= ' ' && c < 127) || c == '\n') dolbot_text(&c, 1);
    else put("%d", c);
}

void dolbot_text(const char *text, size_t size) {
    size_t most = depth ? 40 : 1000;
    while (most < size && most && (text[most] & 0xc0) == 0x80) most--;
    put("\"");
    for (size_t at = 0; at < size && at < most; at++) {
        unsigned char c = text[at];
        put(c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
    }
    put(size > most ? "…\"" : "\"");
}

int dolbot_open(const char *kind, size_t size) {
    if (depth == DEEPEST || cells < 0) return raw("…"), 0;
    put("[\"%s\",%llu,[", kind, (unsigned long long)size);
    counts[++depth] = 0;
    return 1;
}

int dolbot_next(void) { return cells >= 0 && counts[depth]++ < (depth == 1 ? 100 : depth == 2 ? 20 : 8); }
static void separate(void) { cells--, put(out[used - 1] == '[' ? "" : ","); }
void dolbot_item(const void *at, dolbot_shower show) { separate(), show(at); }
void dolbot_close(void) { depth--, put("]]"); }

/* Whether the chars are a string, and not flags or a row that is counted from 1. */
static int show_as_text(const char *text, size_t count) {
    size_t size = strnlen(text, count < 1001 ? count : 1001);
    for (size_t at = 0; at < (size ? size : count) && at < 100; at++)
        if (size ? (unsigned char)text[at] < '\t' : text[at]) return 0;
    return dolbot_text(text, size), 1;
}

static void show_shape(const char *at, dolbot_shower show, const char *shape, const size_t *sizes);

static void show_items(const char *at, dolbot_shower show, const char *shape, const size_t *sizes, size_t count) {
    if (!*shape && show == dolbot_char && show_as_text(at, count)) return;
    if (!dolbot_open("list", count)) return;
    for (size_t item = 0; item < count && dolbot_next(); item++)
        separate(), show_shape(at + item * *sizes, show, shape, sizes);
    dolbot_close();
}

/* The system call fails, where reading would crash. */
static int is_readable(const char *at) { return !access(at, F_OK) || errno != EFAULT; }

static void show_target(const char *to, dolbot_shower show, const char *shape, const size_t *sizes) {
    size_t count = 0;
    for (size_t at = span_count; at-- && !count && *sizes;)
        if (spans[at].start <= to && to < spans[at].end) count = (spans[at].end - to) / *sizes;
    if (!to) put("null");
    else if (!is_readable(to)) raw("?");
    else if (count > 1) show_items(to, show, shape, sizes, count);
    else if (*shape || show != dolbot_char || !show_as_text(to, 1001)) cells -= 10, show_shape(to, show, shape, sizes);
}

static void show_shape(const char *at, dolbot_shower show, const char *shape, const size_t *sizes) {
    if (*shape == '*') show_target(*(const char *const *)at, show, shape + 1, sizes + 1);
    else if (*shape) show_items(at, show, shape + 1, sizes + 1, sizes[1] ? sizes[0] / sizes[1] : 0);
    else show(at);
}

void dolbot_array(const void *at, dolbot_shower show, size_t count, size_t stride) {
    show_items((const char *)at, show, "", &stride, count);
}
void dolbot_pointer(const void *to, dolbot_shower show, size_t stride) {
    show_target((const char *)to, show, "", &stride);
}

#define READ_SIZES \
    size_t sizes[DEEPEST] = {0}; \
    va_list given; \
    va_start(given, shape); \
    for (size_t level = 0; *shape && level <= strlen(shape); level++) sizes[level] = va_arg(given, size_t); \
    va_end(given)

void dolbot_field(const char *name, const void *at, dolbot_shower show, const char *shape, ...) {
    READ_SIZES;
    separate(), put("\"%s\",", name), show_shape((const char *)at, show, shape, sizes);
}

void dolbot_variable(const char *name, const void *at, dolbot_shower show, const char *shape, ...) {
    if (is_skipping) return;
    READ_SIZES;
    size_t start = used, known = 0;
    unsigned long long hash = 1;
    if (*shape == '[') note((void *)at, *sizes);
    put("\t%s=", name);
    size_t value = used;
    cells = 600, is_unknown = 0;
    show_shape((const char *)at, show, shape, sizes);
    for (size_t each = value; each < used; each++) hash = (hash ^ out[each]) * 1099511628211u;
    while (known < NAMES - 1 && last[known].name && strcmp(last[known].name, name)) known++;
    if (is_unknown) used = start;
    else if (last[known].hash == hash && known < NAMES - 1) used = value - 1;
    else last[known].name = name, last[known].hash = hash;
}
