// Makes every clock that a preview can read tell the scene's time. Dispatch and the run loop keep the host's, since
// their own timers and locks need it to move.

#define _GNU_SOURCE
#include <link.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "runner.h"

static const int64_t billion = 1000000000;
// 2024-01-01 09:41:00 UTC, where the virtual clock starts too.
static const int64_t start_date = 1704102060 * billion;
// No host has been up for 31 years, so a deadline shows by its size which clock it came from.
static const int64_t start_uptime = 1000000000 * billion;

static _Atomic int64_t elapsed;

EXPORTED void tintype_set_elapsed_time(double seconds) {
    elapsed = (int64_t)((seconds < 2e9 ? seconds : 2e9) * 1e6 + 0.5) * 1000;
}

typedef struct {
    uintptr_t address;
    const char *file;
} Search;

static int find_library(struct dl_phdr_info *library, size_t size, void *context) {
    (void)size;
    Search *search = context;
    for (const ElfW(Phdr) *part = library->dlpi_phdr; part < library->dlpi_phdr + library->dlpi_phnum; part++) {
        if (part->p_type == PT_LOAD && search->address - (library->dlpi_addr + part->p_vaddr) < part->p_memsz) {
            search->file = strrchr(library->dlpi_name, '/');
            return 1;
        }
    }
    return 0;
}

// `dladdr` would also search the library's symbols, which takes far longer than a clock may.
bool lies_in_library(const void *code, const char *name) {
    Search search = {(uintptr_t)code, NULL};
    dl_iterate_phdr(find_library, &search);
    return search.file && strstr(search.file, name);
}

static struct timespec scene_time(int64_t start) {
    int64_t now = start + elapsed;
    return (struct timespec){.tv_sec = now / billion, .tv_nsec = now % billion};
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    ORIGINAL(clock_gettime);
    bool is_uptime = clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_RAW || clock == CLOCK_BOOTTIME;
    if (clock == CLOCK_REALTIME && !CALLED_BY("libdispatch")) {
        *time = scene_time(start_date);
    } else if (is_uptime && (CALLED_BY("libswift_Concurrency") || CALLED_BY("libFoundationEssentials"))) {
        *time = scene_time(start_uptime);
    } else {
        return original(clock, time);
    }
    return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    (void)zone;
    struct timespec now = scene_time(start_date);
    *time = (struct timeval){.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *copy) {
    time_t now = scene_time(start_date).tv_sec;
    if (copy) *copy = now;
    return now;
}

double host_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

Deadline host_deadline(double delay) { return (Deadline)((host_seconds() + (delay < 1e8 ? delay : 1e8)) * 1e9); }

Deadline dispatch_time(Deadline when, int64_t delta) {
    ORIGINAL(dispatch_time);
    return original(when == deadline_now && !CALLED_BY("libdispatch") ? start_uptime + elapsed : when, delta);
}

Deadline dispatch_walltime(const struct timespec *when, int64_t delta) {
    ORIGINAL(dispatch_walltime);
    struct timespec now = scene_time(start_date);
    return original(when ? when : &now, delta);
}

// Dispatch writes a date as its negative, and sets the top bit for the clock that runs on in sleep.
bool scene_delay(Deadline deadline, double *delay) {
    bool is_date = deadline >> 62 == 3;
    int64_t time = is_date ? -(int64_t)deadline : (int64_t)(deadline & INT64_MAX);
    if (deadline == deadline_never || time < start_uptime / 2) return false;
    *delay = (double)(time - (is_date ? start_date : start_uptime) - elapsed) / 1e9;
    return true;
}
