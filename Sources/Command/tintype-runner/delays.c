// Puts every delay on the scene's clock: Dispatch's delayed blocks and timers, waits with a time limit, and the sleeps
// of other threads. Then what happens first never depends on how busy the host is.

#define _GNU_SOURCE
#include <errno.h>
#include <execinfo.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "runner.h"

// This program does not link Dispatch. The runtime loads it.
#define DISPATCH(name, type) ((type)dlsym(RTLD_DEFAULT, name))

// ViewHost+Time.swift knows this name.
static const char sleeping_task[] = "Clock.sleep";

SceneClock scene_clock;

static bool is_scenes(Deadline deadline, double *delay) { return scene_clock.schedule && scene_delay(deadline, delay); }

static Deadline on_host(Deadline deadline) {
    double delay;
    return scene_delay(deadline, &delay) ? host_deadline(delay > 0 ? delay : 0) : deadline;
}

static void *retained(void *object) {
    DISPATCH("dispatch_retain", void (*)(void *))(object);
    return object;
}

// Delayed blocks

typedef struct {
    void *queue, *work;
    /// Null if `work` is a block.
    void (*function)(void *);
} Delayed;

static void submit(void *context) {
    Delayed *delayed = context;
    if (delayed->function) {
        DISPATCH("dispatch_async_f", void (*)(void *, void *, void (*)(void *)))(delayed->queue, delayed->work,
                                                                                 delayed->function);
    } else {
        DISPATCH("dispatch_async", void (*)(void *, void *))(delayed->queue, delayed->work);
        DISPATCH("_Block_release", void (*)(void *))(delayed->work);
    }
    DISPATCH("dispatch_release", void (*)(void *))(delayed->queue);
    free(delayed);
}

static void submit_after(double delay, const char *name, Delayed delayed) {
    Delayed *copy = malloc(sizeof *copy);
    if (!copy) abort();
    *copy = delayed;
    scene_clock.schedule(delay, name, submit, copy);
}

void dispatch_after(Deadline deadline, void *queue, void *block) {
    ORIGINAL(dispatch_after);
    double delay;
    if (!is_scenes(deadline, &delay)) return original(on_host(deadline), queue, block);
    void *copy = DISPATCH("_Block_copy", void *(*)(void *))(block);
    submit_after(delay, "DispatchQueue.asyncAfter", (Delayed){retained(queue), copy, NULL});
}

void dispatch_after_f(Deadline deadline, void *queue, void *context, void (*function)(void *)) {
    ORIGINAL(dispatch_after_f);
    double delay;
    if (!is_scenes(deadline, &delay)) return original(on_host(deadline), queue, context, function);
    submit_after(delay, sleeping_task, (Delayed){retained(queue), context, function});
}

// Timers

typedef struct Timer {
    void *source;
    uint64_t interval;
    long event;
    struct Timer *next;
} Timer;

static const double shortest_interval = 0.0001;

static Timer *timers;
static pthread_mutex_t timers_lock = PTHREAD_MUTEX_INITIALIZER;

void dispatch_source_set_timer(void *source, Deadline start, uint64_t interval, uint64_t leeway);

static void set_host_timer(void *source, Deadline start, uint64_t interval, uint64_t leeway) {
    ORIGINAL(dispatch_source_set_timer);
    original(source, start, interval, leeway);
}

static bool repeats(uint64_t interval) { return interval < INT64_MAX; }

/// The link that points at a source's timer, or at nothing.
static Timer **link_to(void *source) {
    Timer **link = &timers;
    while (*link && (*link)->source != source) link = &(*link)->next;
    return link;
}

static void tick(void *source) {
    pthread_mutex_lock(&timers_lock);
    Timer *timer = *link_to(source);
    if (timer) set_host_timer(source, host_deadline(-0.001), deadline_never, 0);
    if (timer && repeats(timer->interval)) {
        double interval = timer->interval / 1e9;
        if (interval < shortest_interval) interval = shortest_interval;
        timer->event = scene_clock.schedule(interval, NULL, tick, source);
    }
    pthread_mutex_unlock(&timers_lock);
}

static void forget_timer(void *source) {
    pthread_mutex_lock(&timers_lock);
    Timer **link = link_to(source), *timer = *link;
    if (timer) *link = timer->next;
    pthread_mutex_unlock(&timers_lock);
    if (!timer) return;
    scene_clock.cancel(timer->event);
    DISPATCH("dispatch_release", void (*)(void *))(source);
    free(timer);
}

// URLSession drives its transfers with timers, and has to fail at once, as it does on a device that is offline.
static bool is_for_networking(void) {
    void *frames[6];
    for (int count = backtrace(frames, 6); count-- > 0;) {
        if (lies_in_library(frames[count], "libFoundationNetworking")) return true;
    }
    return false;
}

void dispatch_source_set_timer(void *source, Deadline start, uint64_t interval, uint64_t leeway) {
    forget_timer(source);
    double delay;
    if (!is_scenes(start, &delay)) return set_host_timer(source, on_host(start), interval, leeway);
    if (is_for_networking()) {
        if (delay < 1) expect_work_within(delay);
        return set_host_timer(source, on_host(start), interval, 0);
    }
    set_host_timer(source, deadline_never, deadline_never, 0);
    const char *name = CALLED_BY("libswift_Concurrency") ? sleeping_task : "a dispatch timer";
    Timer *timer = malloc(sizeof *timer);
    if (!timer) abort();
    pthread_mutex_lock(&timers_lock);
    long event = scene_clock.schedule(delay, repeats(interval) && delay > 0 ? NULL : name, tick, source);
    *timer = (Timer){retained(source), interval, event, timers};
    timers = timer;
    pthread_mutex_unlock(&timers_lock);
}

void dispatch_source_cancel(void *source) {
    ORIGINAL(dispatch_source_cancel);
    original(source);
    forget_timer(source);
}

// Waits with a time limit

enum { waiting, expired, abandoned };

static void expire(void *state) {
    // Its thread sleeps on until its slice ends, and must not look idle meanwhile.
    begin_real_wait();
    if (atomic_exchange((_Atomic int *)state, expired) == abandoned) end_real_wait();
}

static intptr_t wait_until(Deadline deadline, intptr_t (*wait)(void *, Deadline), void *object) {
    double delay;
    if (!is_scenes(deadline, &delay)) return wait(object, on_host(deadline));
    intptr_t is_late = wait(object, deadline_now);
    if (!is_late || delay <= 0) return is_late;
    // The event may be on its way when the wait ends, so this is never freed.
    _Atomic int *state = calloc(1, sizeof *state);
    if (!state) abort();
    long event = scene_clock.schedule(delay, "the time limit of a wait", expire, (void *)state);
    while (is_late && *state == waiting) is_late = wait(object, host_deadline(0.02));
    scene_clock.cancel(event);
    if (atomic_exchange(state, abandoned) == expired) end_real_wait();
    return is_late;
}

intptr_t dispatch_semaphore_wait(void *semaphore, Deadline deadline) {
    ORIGINAL(dispatch_semaphore_wait);
    return wait_until(deadline, original, semaphore);
}

intptr_t dispatch_group_wait(void *group, Deadline deadline) {
    ORIGINAL(dispatch_group_wait);
    return wait_until(deadline, original, group);
}

intptr_t dispatch_block_wait(void *block, Deadline deadline) {
    ORIGINAL(dispatch_block_wait);
    return wait_until(deadline, original, block);
}

// Sleeps

static void wake(void *semaphore) { sem_post(semaphore); }

/// The main thread is the one that moves the scene's clock, so its sleeps are real.
static int sleep_for(struct timespec duration, const void *caller) {
    static double main_thread_slept;
    double seconds = duration.tv_sec + duration.tv_nsec / 1e9;
    bool is_main = gettid() == getpid();
    bool is_systems = lies_in_library(caller, "libdispatch") || lies_in_library(caller, "libFoundation");
    if (scene_clock.schedule && !is_main && !is_systems) {
        sem_t alarm;
        sem_init(&alarm, 0, 0);
        scene_clock.schedule(seconds, "the end of a thread's sleep", wake, &alarm);
        while (sem_wait(&alarm) != 0) continue;
        return 0;
    }
    // A main thread that keeps napping is polling for delayed work, and counts as blocked.
    bool is_polling = is_main && main_thread_slept > 2;
    if (is_main) main_thread_slept += seconds;
    if (!is_polling) begin_real_wait();
    while (clock_nanosleep(CLOCK_MONOTONIC, 0, &duration, &duration) == EINTR) continue;
    if (!is_polling) end_real_wait();
    return 0;
}

int nanosleep(const struct timespec *duration, struct timespec *remainder) {
    (void)remainder;
    return sleep_for(*duration, __builtin_return_address(0));
}

int usleep(useconds_t duration) {
    return sleep_for((struct timespec){duration / 1000000, duration % 1000000 * 1000}, __builtin_return_address(0));
}

unsigned sleep(unsigned seconds) { return sleep_for((struct timespec){seconds, 0}, __builtin_return_address(0)); }
