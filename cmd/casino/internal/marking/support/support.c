/*
 * The marker links this file into every program that it compiles, so that the same program always gets the same marks.
 *
 * It replaces the clock, the process ID and the system's random numbers with values that the marker chooses for each
 * run, and it makes every pause end at once. The definitions are weak, so a student's own function or variable of the
 * same name still wins.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int64_t now; /* microseconds since 1970 */
static int64_t started;

__attribute__((constructor(101))) static void before_main(void) {
    /* Otherwise a program that crashes loses what it has printed to a pipe. */
    setvbuf(stdout, NULL, _IONBF, 0);

    const char *seconds = getenv("CASINO_CLOCK");
    now = started = seconds ? strtoll(seconds, NULL, 10) * 1000000 + strtoll(seconds, NULL, 10) % 999983 : 0;

    /* The marker asks which C library's rand the program has. */
    if (getenv("CASINO_SHOW_RAND")) {
        srand(1);
        printf("%d", rand());
        exit(0);
    }
}

#ifndef _WIN32
#include <sys/time.h>
#include <time.h>

#define REPLACES(name) __asm__(STRING(__USER_LABEL_PREFIX__) name) __attribute__((weak))
#define STRING(prefix) QUOTED(prefix)
#define QUOTED(prefix) #prefix

/* Each look at the clock moves it on a little, so that a loop which waits for a later time ends. */
static int64_t look(void) { return now += 1; }

time_t fixed_time(time_t *copy) REPLACES("time");
time_t fixed_time(time_t *copy) {
    time_t seconds = (time_t)(look() / 1000000);
    if (copy) *copy = seconds;
    return seconds;
}

int fixed_gettimeofday(struct timeval *result, void *zone) REPLACES("gettimeofday");
int fixed_gettimeofday(struct timeval *result, void *zone) {
    (void)zone;
    int64_t at = look();
    result->tv_sec = at / 1000000;
    result->tv_usec = at % 1000000;
    return 0;
}

int fixed_clock_gettime(clockid_t id, struct timespec *result) REPLACES("clock_gettime");
int fixed_clock_gettime(clockid_t id, struct timespec *result) {
    (void)id;
    int64_t at = look();
    result->tv_sec = at / 1000000;
    result->tv_nsec = at % 1000000 * 1000;
    return 0;
}

clock_t fixed_clock(void) REPLACES("clock");
clock_t fixed_clock(void) { return (clock_t)(look() - started + started % 99991); }

int fixed_getpid(void) REPLACES("getpid");
int fixed_getpid(void) { return (int)(started % 32749) + 2; }

unsigned skip_sleep(unsigned seconds) REPLACES("sleep");
unsigned skip_sleep(unsigned seconds) {
    now += seconds * INT64_C(1000000);
    return 0;
}

int skip_usleep(unsigned microseconds) REPLACES("usleep");
int skip_usleep(unsigned microseconds) {
    now += microseconds;
    return 0;
}

int skip_nanosleep(const struct timespec *pause, struct timespec *left) REPLACES("nanosleep");
int skip_nanosleep(const struct timespec *pause, struct timespec *left) {
    (void)left;
    now += pause->tv_sec * INT64_C(1000000) + (pause->tv_nsec + 999) / 1000;
    return 0;
}

/* A linear congruential generator, of which only the high bits are used. */
static unsigned next_random(void) {
    static uint64_t state;
    if (state == 0) state = (uint64_t)started;
    state = state * UINT64_C(6364136223846793005) + 1442695040888963407;
    return (unsigned)(state >> 32);
}

unsigned fixed_arc4random(void) REPLACES("arc4random");
unsigned fixed_arc4random(void) { return next_random(); }

/* These two are std::random_device, in GCC's library and in Clang's. */
unsigned gcc_random_device(void) REPLACES("_ZNSt13random_device9_M_getvalEv");
unsigned gcc_random_device(void) { return next_random(); }

unsigned clang_random_device(void) REPLACES("_ZNSt3__113random_deviceclEv");
unsigned clang_random_device(void) { return next_random(); }
#endif
