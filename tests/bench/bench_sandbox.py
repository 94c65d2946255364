"""What the sandbox adds to one tiny test and to one tool, and what it costs to open."""
from measure import ROOT, compare, run, target

HELPERS = ROOT / "build" / "sandbox"
SPAWNS = HELPERS / "spawns"
COUNT = 1000
PROGRAMS = {
    "read and write": "#include <unistd.h>\n"
                      "int main(void) { char text[64]; return write(1, text, read(0, text, 64)) < 0; }",
    "scanf and printf": "#include <stdio.h>\n"
                        'int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\\n", n) < 0; }',
}


def main(folder):
    program = folder / "tiny"
    for name, source in PROGRAMS.items():
        run("gcc", "-O2", "-static", "-xc", "-", "-o", program, input=source.encode())
        bare, sandboxed = compare({
            f"{COUNT} {how} runs, {name}": lambda how=how: run(SPAWNS, how, COUNT, program)
            for how in ("bare", "sandboxed")}).values()
        target(f"one more tiny test against a bare spawn, {name}", sandboxed / bare, at_most=1.2)
    compare({
        f"{COUNT} sandboxes opened and closed": lambda: run(SPAWNS, "open", COUNT, program),
        f"{COUNT} confined runs of /bin/true as a tool": lambda: run(
            HELPERS / "confined", "tool", "/bin/true", *range(COUNT))}, rounds=3)
