#include "unit.h"

#include "base/file.h"
#include "sandbox/sandbox.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const Limits ROOMY = {.cpu_ms = 20000, .wall_ms = 20000, .memory_kib = 64 * 1024, .output_bytes = 1 << 20};
static const Limits FOR_TOOLS = {.cpu_ms = 60000, .wall_ms = 60000, .memory_kib = 1 << 20, .output_bytes = 1 << 20};

/* One program, which does what its argument says. */
static const char ACTOR[] =
    "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
    "#define IS(word) (strcmp(argv[1], word) == 0)\n"
    "int dive(volatile int *up) { volatile int here = *up; return dive(&here) + here; }\n"
    "int main(int argc, char **argv) {\n"
    "    char line[64] = {0};\n"
    "    if (IS(\"echo\") && fgets(line, sizeof line, stdin))\n"
    "        return printf(\"out %s\", line), fputs(getenv(\"WORD\"), stderr), write(3, \"a\\0b\", 3), 7;\n"
    "    if (IS(\"parent\")) printf(\"%d\", getppid());\n"
    "    if (IS(\"user\")) printf(\"%d\", geteuid());\n"
    "    if (IS(\"abort\")) abort();\n"
    "    if (IS(\"suicide\")) raise(SIGKILL);\n"
    "    if (IS(\"fork\")) fork();\n"
    "    if (IS(\"open\")) return !fopen(\"input.txt\", \"r\");\n"
    "    if (IS(\"spin\")) for (;;) {}\n"
    "    if (IS(\"sleep\")) sleep(60);\n"
    "    if (IS(\"flood\")) for (int i = 0; i < 1 << 22; i++) puts(\"flood\");\n"
    "    if (IS(\"fill\")) return *(char *)memset(malloc(1 << 27), 1, 1 << 27);\n"
    "    if (IS(\"reserve\")) *(char *)malloc(1 << 30) = 1;\n"
    "    if (IS(\"greed\")) *(char *)malloc(8ull << 40) = 1;\n"
    "    if (IS(\"dive\")) return dive(&argc);\n"
    "    if (IS(\"overflow\")) return line[argc + 63];\n"
    "}\n";

typedef struct {
    Arena arena;
    Sandbox *sandbox;
    int program;
    Error error;
} Stage;

static void stage_close(Stage *stage) {
    if (stage->sandbox)
        fd_close(&stage->program);
    sandbox_close(stage->sandbox);
    arena_free(&stage->arena);
}

#define SCOPED_STAGE __attribute__((cleanup(stage_close))) Stage

static bool run_shell(Stage *stage, const char *script, Limits limits, const char **folder, RunResult *result) {
    if (!sandbox_folder(stage->sandbox, &stage->arena, folder, &stage->error))
        return false;
    ToolSpec spec = {.argv = (const char *[]){"/bin/sh", "-c", script, NULL},
                     .folder = *folder,
                     .input = bytes_of(ACTOR),
                     .limits = limits,
                     .file_bytes = 1 << 26};
    return sandbox_run_tool(stage->sandbox, &spec, &stage->arena, result, &stage->error);
}

static bool stage_open(Stage *stage, const char *flags) {
    stage->program = -1;
    const char *script = arena_printf(&stage->arena, "cc -w %s -xc - -o actor", flags);
    const char *folder;
    RunResult built;
    Bytes image;
    if (!sandbox_open((SandboxOptions){0}, &stage->sandbox, &stage->error) ||
        !run_shell(stage, script, FOR_TOOLS, &folder, &built) ||
        !file_read(path_join(&stage->arena, folder, "actor"), 1 << 26, &stage->arena, &image, &stage->error) ||
        !fd_sealed("actor", image, &stage->program, &stage->error))
        ASSERT_TEXT(stage->error.message, "");
    return stage->program >= 0;
}

static RunResult act_as(Stage *stage, RunSpec spec, const char *word) {
    spec.program_fd = stage->program;
    spec.arguments = (const char *[]){word, NULL};
    spec.environment = (const char *[]){"WORD=err", "ASAN_OPTIONS=detect_leaks=0:symbolize=0", NULL};
    spec.input = bytes_of("in\n");
    RunResult result = {.end = END_CANCELLED, .output = bytes_of(""), .errors = bytes_of("")};
    if (!sandbox_run(stage->sandbox, &spec, &stage->arena, &result, &stage->error))
        ASSERT_TEXT(stage->error.message, "");
    return result;
}

static RunResult act(Stage *stage, const char *word) { return act_as(stage, (RunSpec){.limits = ROOMY}, word); }

TEST(a_run_reports_how_the_program_ended) {
    SCOPED_STAGE stage = {0};
    REQUIRE(stage_open(&stage, "-static"));
    RunResult echo = act(&stage, "echo");
    CU_ASSERT(echo.end == END_EXITED && echo.exit_status == 7 && echo.written_bytes == 13 && !echo.tried_to_open);
    ASSERT_TEXT(echo.output.data, "out in\n");
    ASSERT_TEXT(echo.errors.data, "err");
    CU_ASSERT(bytes_equal(echo.answer, (Bytes){"a\0b", 3}));
    CU_ASSERT(echo.memory_kib > 0 && echo.memory_kib < 8192);
    CU_ASSERT(strcmp(act(&stage, "user").output.data, "0") != 0);
    CU_ASSERT(act(&stage, "abort").signal == SIGABRT);
    CU_ASSERT(act(&stage, "suicide").signal == SIGKILL);
    RunResult forked = act(&stage, "fork");
    REQUIRE(forked.end == END_FORBIDDEN_CALL);
    ASSERT_TEXT(forked.call, "clone");
    ASSERT_CONTAINS(forked.call_purpose, "starts a process");
    RunResult opened = act(&stage, "open");
    REQUIRE(opened.exit_status == 1 && opened.tried_to_open);
    ASSERT_TEXT(opened.opened_path, "input.txt");
}

TEST(each_limit_ends_a_run) {
    SCOPED_STAGE stage = {0};
    REQUIRE(stage_open(&stage, "-static"));
    RunSpec brief = {.limits = {.cpu_ms = 50, .wall_ms = 150, .memory_kib = 65536, .output_bytes = 1024}};
    RunResult spun = act_as(&stage, brief, "spin");
    CU_ASSERT(spun.end == END_CPU_LIMIT && spun.cpu_ms > 50);
    RunResult slept = act_as(&stage, brief, "sleep");
    CU_ASSERT(slept.end == END_WALL_LIMIT && slept.wall_ms > 150 && slept.cpu_ms < 50);
    RunResult flooded = act(&stage, "flood");
    CU_ASSERT(flooded.end == END_OUTPUT_LIMIT && flooded.output.size == (size_t)ROOMY.output_bytes);
    RunResult filled = act(&stage, "fill");
    CU_ASSERT(filled.memory_kib > ROOMY.memory_kib && !filled.stack_overflow);
    CU_ASSERT(act(&stage, "dive").end == END_MEMORY_LIMIT);
    RunResult reserved = act(&stage, "reserve");
    CU_ASSERT(reserved.end == END_EXITED && !reserved.allocation_refused && reserved.memory_kib < 8192);
    RunResult greedy = act(&stage, "greed");
    CU_ASSERT(greedy.signal == SIGSEGV && greedy.allocation_refused);

    atomic_bool cancel = true;
    CU_ASSERT(act_as(&stage, (RunSpec){.limits = ROOMY, .cancel = &cancel}, "sleep").end == END_CANCELLED);
    CU_ASSERT(act(&stage, "echo").exit_status == 7);
}

TEST(a_sanitized_program_reports_its_fault) {
    SCOPED_STAGE stage = {0};
    REQUIRE(stage_open(&stage, "-fsanitize=address -no-pie"));
    RunSpec spec = {.profile = RUN_SANITIZED, .limits = FOR_TOOLS};
    RunResult echo = act_as(&stage, spec, "echo");
    CU_ASSERT(echo.exit_status == 7 && !echo.tried_to_open);
    ASSERT_TEXT(echo.errors.data, "err");
    ASSERT_CONTAINS(act_as(&stage, spec, "overflow").errors.data, "stack-buffer-overflow");
    CU_ASSERT(act_as(&stage, spec, "fork").end == END_FORBIDDEN_CALL);
}

static void *act_in_thread(void *stage) { return (void *)act(stage, "parent").output.data; }

TEST(a_launcher_outlives_its_thread_and_is_replaced_when_it_dies) {
    SCOPED_STAGE stage = {0};
    REQUIRE(stage_open(&stage, "-static"));
    pthread_t thread;
    void *first;
    REQUIRE(pthread_create(&thread, NULL, act_in_thread, &stage) == 0 && pthread_join(thread, &first) == 0);
    ASSERT_TEXT(act(&stage, "parent").output.data, first);
    pid_t launcher = (pid_t)strtol(first, NULL, 10);
    REQUIRE(launcher > 1 && kill(launcher, SIGKILL) == 0);
    REQUIRE(waitid(P_PID, (id_t)launcher, &(siginfo_t){0}, WEXITED | WNOWAIT) == 0);
    RunResult second = act(&stage, "parent");
    CU_ASSERT(second.end == END_EXITED && strcmp(second.output.data, first) != 0);
}

TEST(a_tool_is_limited_together_with_its_children) {
    SCOPED_STAGE stage = {.program = -1};
    REQUIRE(sandbox_open((SandboxOptions){0}, &stage.sandbox, &stage.error));
    const char *folder;
    RunResult result;
    Limits brief = {.cpu_ms = 100, .wall_ms = 300, .memory_kib = 32 * 1024, .output_bytes = 1024};
    REQUIRE(run_shell(&stage, "(while :; do :; done) & wait", brief, &folder, &result));
    CU_ASSERT(result.end == END_CPU_LIMIT);
    REQUIRE(run_shell(&stage, "sleep 60; :", brief, &folder, &result));
    CU_ASSERT(result.end == END_WALL_LIMIT);
    brief.cpu_ms = brief.wall_ms = 20000;
    REQUIRE(run_shell(&stage, "(seq 6000000; sleep 60) | tail -n 6000000", brief, &folder, &result));
    CU_ASSERT(result.end == END_MEMORY_LIMIT);
    REQUIRE(run_shell(&stage, "sleep 60 & echo $!", brief, &folder, &result));
    CU_ASSERT(result.end == END_EXITED && kill((pid_t)strtol(result.output.data, NULL, 10), 0) != 0);
}

TEST(a_tool_whose_child_is_killed_gets_one_more_try) {
    SCOPED_STAGE stage = {.program = -1};
    REQUIRE(sandbox_open((SandboxOptions){0}, &stage.sandbox, &stage.error));
    const char *folder;
    RunResult result;
    const char *script = "echo >>tries; wc -l <tries; (ulimit -t 0; while :; do :; done); exit 1";
    REQUIRE(run_shell(&stage, script, FOR_TOOLS, &folder, &result));
    CU_ASSERT(result.exit_status == 1);
    ASSERT_TEXT(result.output.data, "2\n");
}

TEST(closing_removes_the_folders) {
    SCOPED_STAGE stage = {.program = -1};
    REQUIRE(sandbox_open((SandboxOptions){0}, &stage.sandbox, &stage.error));
    const char *folder;
    RunResult result;
    REQUIRE(run_shell(&stage, "mkdir inner && echo made >inner/file", FOR_TOOLS, &folder, &result));
    CU_ASSERT(file_exists(path_join(&stage.arena, folder, "inner/file")));
    sandbox_close(stage.sandbox);
    stage.sandbox = NULL;
    CU_ASSERT(!folder_exists(path_parent(&stage.arena, folder)));
}
