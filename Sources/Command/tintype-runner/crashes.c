// Writes the `overflow` and `address` lines that RunnerEvent.swift reads.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "runner.h"

enum { frame_limit = 64 };

static const char *user_library;
static uintptr_t stack_top;

static void handle(int number, siginfo_t *cause, void *context) {
    (void)context;
    uintptr_t address = (uintptr_t)cause->si_addr;
    if (number == SIGSEGV && address < stack_top && stack_top - address < (256 << 20)) {
        dprintf(event_descriptor, "overflow\n");
    }
    void *frames[frame_limit];
    int count = backtrace(frames, frame_limit);
    for (int index = 0; index < count; index++) {
        Dl_info image;
        if (!dladdr(frames[index], &image) || strcmp(image.dli_fname, user_library) != 0) continue;
        // A return address lies just after its call, while a faulting address is exact.
        size_t offset = (char *)frames[index] - (char *)image.dli_fbase - (frames[index] != cause->si_addr);
        dprintf(event_descriptor, "address %zu\n", offset);
    }
    raise(number);
}

void report_crashes(const char *library) {
    static char handler_stack[1 << 17];
    user_library = library;
    stack_top = (uintptr_t)__builtin_frame_address(0);

    // The first call loads the unwinder, which a signal handler could not do safely.
    void *frame;
    backtrace(&frame, 1);

    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        sigaction(signals[index], &action, NULL);
    }
}
