// Tells when a preview's threads have nothing left to do, by asking the kernel. A thread that is woken can run from
// that instant, however long it waits for a core, so the answer does not depend on the host's load.

#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "runner.h"

// HostThreads.swift has the same cases.
typedef enum { untouched, worked, overran } Outcome;

/// The seconds for which a wait goes on that uses no processor time.
static const double patience = 20;
static const long shortest_pause = 50000, longest_pause = 4000000, watch_interval = 10000000;

static _Atomic int real_waits;
static _Atomic double expected_work;
static _Atomic pid_t watcher;
static _Atomic bool is_main_thread_surveying;

void begin_real_wait(void) { real_waits++; }
void end_real_wait(void) { real_waits--; }

void expect_work_within(double seconds) {
    double time = host_seconds() + seconds + 0.02;
    if (time > expected_work) expected_work = time;
}

// Dispatch starts one worker for each core, and more only after a second of real time if those are all blocked.
int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *cores) {
    ORIGINAL(pthread_getaffinity_np);
    if (!CALLED_BY("libdispatch")) return original(thread, size, cores);
    CPU_ZERO_S(size, cores);
    for (int core = 0; core < 64; core++) CPU_SET_S(core, size, cores);
    return 0;
}

static bool read_about(pid_t thread, const char *subject, char *text, size_t capacity) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/%s", thread, subject);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    ssize_t length = read(file, text, capacity - 1);
    close(file);
    text[length > 0 ? length : 0] = 0;
    return length > 0;
}

/// False unless every thread but the caller and the watcher is asleep. `history` changes whenever one of them has run.
static bool survey(uint64_t *history) {
    *history = 0;
    DIR *threads = opendir("/proc/self/task");
    if (!threads) return true;
    bool is_asleep = true;
    for (struct dirent *entry; is_asleep && (entry = readdir(threads));) {
        pid_t thread = atoi(entry->d_name);
        if (thread == 0 || thread == gettid() || thread == watcher) continue;
        char status[8192];
        is_asleep = read_about(thread, "status", status, sizeof status) && strstr(status, "\nState:\tS");
        for (char *count = status; is_asleep && (count = strstr(count, "ctxt_switches:"));) {
            *history += (uint64_t)thread << 32 | strtoull(count + strlen("ctxt_switches:"), &count, 10);
        }
    }
    closedir(threads);
    return is_asleep;
}

/// Two surveys that agree rule out a thread that woke one already passed, and then slept before its own turn.
static bool is_quiet(uint64_t *history) {
    uint64_t earlier;
    siginfo_t child;
    return survey(&earlier) && real_waits == 0 && host_seconds() > expected_work &&
           waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 && survey(history) && *history == earlier;
}

EXPORTED double tintype_processor_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static bool wait_for_quiet(double processor_limit, uint64_t *history) {
    double limit = host_seconds() + patience;
    for (long pause = shortest_pause; !is_quiet(history); pause = pause < longest_pause ? 2 * pause : pause) {
        if (tintype_processor_time() > processor_limit || host_seconds() > limit) return false;
        clock_nanosleep(CLOCK_MONOTONIC, 0, &(struct timespec){0, pause}, NULL);
    }
    return true;
}

/// Blocks the main thread until the others are quiet, and says whether any has run since the last call.
EXPORTED Outcome tintype_wait_for_threads(double processor_limit) {
    static uint64_t last_history;
    uint64_t history;
    is_main_thread_surveying = true;
    bool has_finished = wait_for_quiet(processor_limit, &history);
    is_main_thread_surveying = false;
    if (!has_finished) return overran;
    bool has_worked = history != last_history;
    last_history = history;
    return has_worked ? worked : untouched;
}

// The watcher is a thread that sees the main thread too.

static sem_t request_made;
static struct {
    double processor_limit;
    void (*reply)(void *, Outcome);
    void *context;
} request;

/// Replies once all threads are quiet. The main thread then sleeps in its run loop, so its queue is empty.
EXPORTED void tintype_wait_for_idle(double processor_limit, void (*reply)(void *, Outcome), void *context) {
    request.processor_limit = processor_limit;
    request.reply = reply;
    request.context = context;
    sem_post(&request_made);
}

static bool is_main_thread_in(long call) {
    char text[256];
    return read_about(getpid(), "syscall", text, sizeof text) && text[0] != 'r' && atol(text) == call;
}

// If all threads sleep and the scene has not asked, the main thread waits for something that only time can bring.
static void *watch(void *unused) {
    (void)unused;
    watcher = gettid();
    for (uint64_t history;;) {
        struct timespec next;
        clock_gettime(CLOCK_MONOTONIC, &next);
        next.tv_sec += (next.tv_nsec + watch_interval) / 1000000000;
        next.tv_nsec = (next.tv_nsec + watch_interval) % 1000000000;
        if (sem_clockwait(&request_made, CLOCK_MONOTONIC, &next) == 0) {
            Outcome outcome = wait_for_quiet(request.processor_limit, &history) ? untouched : overran;
            // The main thread may be blocked in the middle of a turn, with more to come.
            bool is_blocked = is_main_thread_in(SYS_futex) || is_main_thread_in(SYS_write);
            if (outcome == untouched && is_blocked) outcome = worked;
            request.reply(request.context, outcome);
            continue;
        }
        int requests;
        uint64_t earlier;
        bool is_stuck = is_quiet(&earlier) && !is_main_thread_surveying && !is_main_thread_in(SYS_write) &&
                        is_quiet(&history) && history == earlier;
        if (is_stuck && sem_getvalue(&request_made, &requests) == 0 && requests == 0) scene_clock.advance();
    }
}

EXPORTED void tintype_attach_clock(long (*schedule)(double, const char *, void (*)(void *), void *),
                                   void (*cancel)(long), bool (*advance)(void)) {
    scene_clock.cancel = cancel;
    scene_clock.advance = advance;
    if (atomic_exchange(&scene_clock.schedule, schedule)) return;
    pthread_t thread;
    sem_init(&request_made, 0, 0);
    pthread_create(&thread, NULL, watch, NULL);
}
