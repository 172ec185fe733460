#ifndef TINTYPE_RUNNER_H
#define TINTYPE_RUNNER_H

/// Where the lines go that RunnerEvent.swift reads.
enum { event_descriptor = 3 };

/// Makes a fatal signal tell the parent where in `library` it happened.
void report_crashes(const char *library);

#endif
