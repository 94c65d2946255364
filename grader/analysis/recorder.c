#include "analysis/recorder.h"

#include <string.h>

Program recorder_program(const Recorder *recorder, Fill fill, long most_steps, Arena *arena) {
    Program program = *recorder->program;
    const char **environment = ARENA_NEW(arena, const char *, 2);
    /* Of one length, since it moves the stack. */
    environment[0] =
        arena_printf(arena, RECORDER_SETTING "=%9zu %9zu %3d %9ld", fill.first, fill.end, fill.byte, most_steps);
    program.environment = environment;
    return program;
}

bool recorder_run(const Recorder *recorder, Bytes input, Fill fill, Arena *arena, RecordedRun *run, Error *error) {
    Program program = recorder_program(recorder, fill, recorder->most_steps, arena);
    *run = (RecordedRun){0};
    if (!program_call(&program, input, recorder->limits, NULL, arena, &run->call, error))
        return false;
    run->ran = run->call.run.errors.size >= sizeof run->recording;
    if (run->ran)
        memcpy(&run->recording, run->call.run.errors.data, sizeof run->recording);
    return true;
}
