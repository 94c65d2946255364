#include "analysis/traced.h"

#include <string.h>

Program tracer_program(const Tracer *tracer, Fill fill, long most_steps, Arena *arena) {
    Program program = *tracer->program;
    const char **environment = ARENA_NEW(arena, const char *, 2);
    /* Of one length, since it moves the stack. */
    environment[0] =
        arena_printf(arena, TRACE_SETTING "=%9zu %9zu %3d %9ld", fill.first, fill.end, fill.byte, most_steps);
    program.environment = environment;
    return program;
}

bool tracer_run(const Tracer *tracer, Bytes input, Fill fill, Arena *arena, TracedRun *run, Error *error) {
    Program program = tracer_program(tracer, fill, tracer->most_steps, arena);
    *run = (TracedRun){0};
    if (!program_call(&program, input, tracer->limits, NULL, arena, &run->call, error))
        return false;
    run->ran = run->call.run.errors.size >= sizeof run->record;
    if (run->ran)
        memcpy(&run->record, run->call.run.errors.data, sizeof run->record);
    return true;
}
