#ifndef TINTYPE_RUNNER_H
#define TINTYPE_RUNNER_H

/// Makes a fatal signal tell the parent where in `library` it happened.
void report_crashes(const char *library);

#endif
