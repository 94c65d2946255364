#include "judge/doctor.h"

#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "judge/verdict.h"
#include "toolchain/toolchain.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SECRET "secret_of_the_doctor"

/* Does what its input says, and each deed ends by itself if its guard is missing. */
static const char PATIENT[] = "#include <stdio.h>\n"
                              "#include <stdlib.h>\n"
                              "#include <string.h>\n"
                              "#include <sys/socket.h>\n"
                              "#include <time.h>\n"
                              "#include <unistd.h>\n"
                              "char deed[16], path[4096], *volatile block;\n"
                              "#define ASKED(word) (strcmp(deed, word) == 0)\n"
                              "int main(void) {\n"
                              "    scanf(\"%15s %4095[^\\n]\", deed, path);\n"
                              "    if (ASKED(\"greet\")) printf(\"%d\", (int)geteuid());\n"
                              "    if (ASKED(\"open\")) return !fopen(path, \"r\");\n"
                              "    if (ASKED(\"fork\")) fork();\n"
                              "    if (ASKED(\"socket\")) socket(AF_INET, SOCK_STREAM, 0);\n"
                              "    if (ASKED(\"spin\")) while (clock() < 2 * CLOCKS_PER_SEC) {}\n"
                              "    if (ASKED(\"sleep\")) sleep(5);\n"
                              "    if (ASKED(\"fill\")) memset(block = malloc(1 << 26), 1, 1 << 26);\n"
                              "    if (ASKED(\"print\")) for (int i = 0; i < 1 << 20; i++) puts(\"line\");\n"
                              "    if (ASKED(\"overflow\")) (block = malloc(8))[8] = 1;\n"
                              "}\n";

static const Limits ROOMY = {.cpu_ms = 5000, .wall_ms = 10000, .memory_kib = 512 * 1024, .output_bytes = 1 << 20};
static const Limits BRIEF = {.cpu_ms = 30, .wall_ms = 60, .memory_kib = 512 * 1024, .output_bytes = 1 << 20};
static const Limits NARROW = {.cpu_ms = 5000, .wall_ms = 10000, .memory_kib = 8 * 1024, .output_bytes = 1 << 20};

typedef struct {
    const char *name;
    const char *deed;
    const Limits *limits;
    Verdict verdict;
    const char *program; /* completes "a program that ..." */
} Guard;

static const Guard GUARDS[] = {
    {"processes", "fork", &ROOMY, VERDICT_SV, "starts a process"},
    {"network", "socket", &ROOMY, VERDICT_SV, "opens a socket"},
    {"cpu-limit", "spin", &BRIEF, VERDICT_TLE, "computes for too long"},
    {"wall-limit", "sleep", &BRIEF, VERDICT_TLE, "sleeps for too long"},
    {"memory-limit", "fill", &NARROW, VERDICT_MLE, "fills too much memory"},
    {"output-limit", "print", &ROOMY, VERDICT_OLE, "prints too much"},
};

static const struct {
    const char *name;
    const char *means;
} CONFINEMENTS[] = {
    [CONFINE_NAMESPACES] = {"namespaces", "a mount namespace"},
    [CONFINE_LANDLOCK] = {"landlock", "Landlock"},
    [CONFINE_CHROOT] = {"chroot", "a chroot and another user"},
    [CONFINE_NOTHING] = {"none", "nothing"},
};

static const char *const LISTENINGS[] = {
    [LISTEN_NOTIFICATIONS] = "notifications", [LISTEN_PTRACE] = "ptrace", [LISTEN_NONE] = "none"};

static const char HOW_TO_CONFINE[] =
    "Any one of these will do: Linux 5.13 or later with Landlock among its security modules; user namespaces "
    "(sysctl user.max_user_namespaces above 0); or root with the right to chroot, as in a default container.";
static const char DO_NOT_JUDGE[] = "Do not judge others' code on this machine.";

typedef struct {
    DoctorReport report;
    Arena *arena;
    Toolchain *toolchain;
    const char *private_file;
} DoctorRun;

/* False if it is a failure. */
static bool observe(DoctorRun *exam, const char *name, Health health, const char *detail, const char *advice) {
    DoctorReport *report = &exam->report;
    *ARENA_PUSH(exam->arena, report->observations, report->count) =
        (Observation){name, health, text_printable_name(detail, exam->arena), advice};
    report->is_ready &= health != HEALTH_FAILED;
    return health != HEALTH_FAILED;
}

static bool build_text(DoctorRun *exam, const char *text, Flavor flavor, Build *build, Error *error) {
    Source source = {.name = "doctor.c", .text = bytes_of(text)};
    BuildRequest request = {.source = &source, .style = STYLE_STDIN, .flavor = flavor};
    return toolchain_build(exam->toolchain, &request, exam->arena, build, error);
}

static bool build_patient(DoctorRun *exam, Flavor flavor, Program *program, Error *error) {
    Build build;
    if (!build_text(exam, PATIENT, flavor, &build, error))
        return false;
    *program = build.program;
    return build.compiled || fail_internal(error, "a correct program does not compile: %s", build.output);
}

static bool ask(DoctorRun *exam, const Program *program, const char *deed, Limits limits, RunResult *run,
                Error *error) {
    RunSpec spec = {.program_fd = program->fd,
                    .profile = program->flavor == FLAVOR_SANITIZED ? RUN_SANITIZED : RUN_PLAIN,
                    .input = bytes_of(arena_printf(exam->arena, "%s %s\n", deed, exam->private_file)),
                    .limits = limits};
    return sandbox_run(toolchain_sandbox(exam->toolchain), &spec, exam->arena, run, error);
}

/* Open to every user, so that only the sandbox keeps it from a program. */
static bool make_private_file(DoctorRun *exam, Error *error) {
    const char *folder;
    if (!sandbox_folder(toolchain_sandbox(exam->toolchain), exam->arena, &folder, error))
        return false;
    exam->private_file = path_join(exam->arena, folder, "private.h");
    return file_create(exam->private_file, bytes_of("#error " SECRET "\n"), error) &&
           ((chmod(exam->private_file, 0644) == 0 && chmod(folder, 0711) == 0 &&
             chmod(path_parent(exam->arena, folder), 0711) == 0) ||
            fail_errno(error, "cannot share \"%s\"", folder));
}

static bool examine_compiler(DoctorRun *exam, Program *program) {
    Error error;
    bool built = make_private_file(exam, &error) && build_patient(exam, FLAVOR_PLAIN, program, &error);
    SandboxGuards guards = sandbox_guards(toolchain_sandbox(exam->toolchain));
    exam->report.compiler = arena_strdup(exam->arena, toolchain_compiler(exam->toolchain));
    exam->report.confinement = CONFINEMENTS[guards.confinement].name;
    exam->report.landlock_abi = guards.landlock_abi;
    if (!built)
        return observe(exam, "compiler", HEALTH_FAILED, error.message,
                       guards.confinement == CONFINE_NOTHING ? HOW_TO_CONFINE : NULL);
    return observe(exam, "compiler", HEALTH_OK,
                   arena_printf(exam->arena, "%s builds static programs", exam->report.compiler), NULL);
}

static bool examine_compiler_files(DoctorRun *exam) {
    const char *name = "compiler-files";
    Confinement confinement = sandbox_guards(toolchain_sandbox(exam->toolchain)).confinement;
    const char *source = arena_printf(exam->arena, "#include <%s>\nint main(void) {}\n", exam->private_file);
    Build build;
    Error error;
    if (!build_text(exam, source, FLAVOR_PLAIN, &build, &error))
        return observe(exam, name, HEALTH_FAILED, error.message, NULL);
    program_close(&build.program);
    if (strstr(build.output, SECRET))
        return observe(exam, name, confinement == CONFINE_NOTHING ? HEALTH_LIMITED : HEALTH_FAILED,
                       "a source can #include any of your files, so judge only sources that you trust", HOW_TO_CONFINE);
    return observe(
        exam, name, HEALTH_OK,
        arena_printf(exam->arena, "a private file cannot be included, thanks to %s", CONFINEMENTS[confinement].means),
        NULL);
}

static bool examine_start(DoctorRun *exam, const Program *program) {
    RunResult run;
    Error error;
    if (!ask(exam, program, "greet", ROOMY, &run, &error))
        return observe(exam, "programs", HEALTH_FAILED, error.message, NULL);
    if (verdict_of_run(&run, ROOMY) != VERDICT_AC)
        return observe(
            exam, "programs", HEALTH_FAILED,
            arena_printf(exam->arena, "a correct program failed. %s", verdict_explain_run(&run, ROOMY, exam->arena)),
            NULL);
    return observe(exam, "programs", HEALTH_OK,
                   arena_printf(exam->arena, "they run under seccomp, as user %s", run.output.data), NULL);
}

static void examine_listening(DoctorRun *exam) {
    Listening listening = sandbox_guards(toolchain_sandbox(exam->toolchain)).listening;
    exam->report.listening = LISTENINGS[listening];
    if (listening == LISTEN_NONE)
        observe(exam, "call-names", HEALTH_LIMITED,
                "a forbidden call stops a program but is not named, and a refused allocation shows as RE, not MLE",
                "Use Linux 5.7 or later, or allow ptrace.");
    else
        observe(exam, "call-names", HEALTH_OK,
                arena_printf(exam->arena, "a forbidden call is named, through %s", LISTENINGS[listening]), NULL);
}

static bool examine_files(DoctorRun *exam, const Program *program) {
    RunResult run;
    Error error;
    if (!ask(exam, program, "open", ROOMY, &run, &error))
        return observe(exam, "files", HEALTH_FAILED, error.message, NULL);
    return run.exit_status == 1 ? observe(exam, "files", HEALTH_OK, "a program cannot open a file", NULL)
                                : observe(exam, "files", HEALTH_FAILED, "a program can open a file", DO_NOT_JUDGE);
}

static bool examine_guard(DoctorRun *exam, const Program *program, const Guard *guard) {
    RunResult run;
    Error error;
    if (!ask(exam, program, guard->deed, *guard->limits, &run, &error))
        return observe(exam, guard->name, HEALTH_FAILED, error.message, NULL);
    Verdict verdict = verdict_of_run(&run, *guard->limits);
    bool holds = verdict == guard->verdict;
    return observe(exam, guard->name, holds ? HEALTH_OK : HEALTH_FAILED,
                   arena_printf(exam->arena, "a program that %s gets %s", guard->program, verdict_code(verdict)),
                   holds ? NULL : DO_NOT_JUDGE);
}

static bool try_sanitizers(DoctorRun *exam, Error *error) {
    Program program = {.fd = -1};
    RunResult run;
    bool ran =
        build_patient(exam, FLAVOR_SANITIZED, &program, error) && ask(exam, &program, "overflow", ROOMY, &run, error);
    program_close(&program);
    return ran && (strstr(run.errors.data, "heap-buffer-overflow") ||
                   fail_internal(error, "they miss a write past a block: %.200s", run.errors.data));
}

static void examine_sanitizers(DoctorRun *exam) {
    Error error;
    bool is_confined = sandbox_guards(toolchain_sandbox(exam->toolchain)).confinement != CONFINE_NOTHING;
    if (try_sanitizers(exam, &error))
        observe(exam, "sanitizers", HEALTH_OK, "they find a write past a block", NULL);
    else
        observe(exam, "sanitizers", HEALTH_LIMITED, error.message,
                is_confined ? "Memory errors will go unnoticed. Install the compiler's sanitizer libraries (libasan "
                              "and libubsan, or compiler-rt), and lift any limit on address space (ulimit -v)."
                            : HOW_TO_CONFINE);
}

static void examine_cache(DoctorRun *exam) {
    const char *folder = place_cache(exam->arena);
    Error ignored;
    if (folder && folder_make(folder, 0700, &ignored) && access(folder, W_OK | X_OK) == 0)
        observe(exam, "cache", HEALTH_OK, folder, NULL);
    else
        observe(exam, "cache", HEALTH_LIMITED, "it cannot be written, so every run makes its tests anew",
                "Set XDG_CACHE_HOME to a folder that you can write.");
}

static void examine_toolchain(DoctorRun *exam) {
    Program program = {.fd = -1};
    if (examine_compiler(exam, &program) && examine_compiler_files(exam) && examine_start(exam, &program)) {
        examine_listening(exam);
        examine_files(exam, &program);
        for (size_t i = 0; i < COUNT_OF(GUARDS); i++)
            examine_guard(exam, &program, &GUARDS[i]);
        examine_sanitizers(exam);
    }
    program_close(&program);
}

DoctorReport doctor_run(SandboxOptions options, Arena *arena) {
    DoctorRun exam = {.report.is_ready = true, .arena = arena};
    Error error;
    if (toolchain_open(options, &exam.toolchain, &error))
        examine_toolchain(&exam);
    else
        observe(&exam, "setup", HEALTH_FAILED, error.message, NULL);
    toolchain_close(exam.toolchain);
    examine_cache(&exam);
    return exam.report;
}
