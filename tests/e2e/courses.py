"""A course of 60, as Canvas, Moodle and git deliver it, and its gradebook worked out without the grader."""
import csv
import json
import math
import subprocess
from collections import namedtuple
from datetime import datetime, timedelta
from fractions import Fraction

from classes import write_files

DUE = datetime.fromisoformat("2027-03-08T23:59:00+01:00")
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
SEED = "918273645546372819"

# The problems have ten and four tests, which are quick to run.
PROBLEMS = {**{f"sum/{n}.{kind}": text for n in range(10) for kind, text in (("in", f"{n} 2"), ("ans", f"{n + 2}"))},
            **{f"largest/{n}.{kind}": text for n in range(4)
               for kind, text in (("in", f"3 1 {n + 5} 2"), ("ans", f"{n + 5}"))}}

READ_TWO = 'int a, b; scanf("%d %d", &a, &b);'
SUM = {"sum.c": f'#include <stdio.h>\nint main(void) {{ {READ_TWO} printf("%d", a + b); }}\n'}
SUM_BUT_ONE = {"sum.c": f'#include <stdio.h>\nint main(void) {{ {READ_TWO} printf("%d", a == 7 ? 0 : a + b); }}\n'}
SUM_IN_PARTS = {"main.c": f'#include <stdio.h>\n#include "add.h"\n'
                          f'int main(void) {{ {READ_TWO} printf("%d", add(a, b)); }}\n',
                "add.c": '#include "add.h"\nint add(int a, int b) { return a + b; }\n', "add.h": "int add(int, int);\n"}
LARGEST = {"largest.c": '#include <stdio.h>\nint main(void) { int n, x, m = 0; scanf("%d", &n);\n'
                        'while (n-- && scanf("%d", &x)) m = x > m ? x : m; printf("%d", m); }\n'}
LARGEST_BY_QSORT = {"largest.c": """#include <stdio.h>
#include <stdlib.h>
static int down(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }
int main(void) {
    int n, all[9];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", all + i);
    qsort(all, n, sizeof *all, down);
    printf("%d", all[0]);
}
"""}
SORTING = """#include <stdio.h>
int main(void) { COMMENT
    int count, items[9];
    scanf("%d", &count);
    for (int i = 0; i < count; i++) scanf("%d", &items[i]);
    for (int i = 1; i < count; i++)
        for (int j = i; j > 0 && items[j - 1] < items[j]; j--) {
            int spare = items[j]; items[j] = items[j - 1]; items[j - 1] = spare;
        }
    printf("%d", items[0]);
}
"""
COPIES = [{"largest.c": SORTING.replace("COMMENT", "")},
          {"largest.c": SORTING.replace("COMMENT", "/* mine */").replace("items", "v").replace("; ", ";\n\t")}]

# `scores` are by problem, out of 100; `late` is how long after the common due date it came.
Upload = namedtuple("Upload", "files scores late")
Student = namedtuple("Student", "name login id uploads")


def upload(sum_files=SUM, largest_files=LARGEST, scores=(100, 100), late=-HOUR):
    return Upload({**sum_files, **largest_files}, dict(zip(("sum", "largest"), scores)), late)


SPECIAL = {
    1: [upload(late=timedelta(minutes=5))],
    2: [upload(SUM_BUT_ONE, scores=(90, 100), late=2 * DAY + 3 * HOUR)],
    3: [upload(late=DAY + timedelta(minutes=20))],
    4: [upload(late=DAY + 5 * HOUR)],  # has an extension of two days
    5: [upload(late=2 * DAY + 5 * HOUR)],  # and so has this one
    6: [upload(SUM_BUT_ONE, scores=(90, 100))],  # has an override
    7: [upload(SUM_IN_PARTS)],
    8: [upload(largest_files=LARGEST_BY_QSORT, scores=(100, 0))],
    9: [upload(largest_files=COPIES[0])],
    10: [upload(largest_files=COPIES[1])],
    11: [upload(late=6 * DAY + HOUR)],  # after the close
    12: [],
    13: [upload(largest_files={}, scores=(100,))],
    14: [upload(), upload(SUM_BUT_ONE, scores=(90, 100), late=HOUR)],
    15: [upload(SUM_BUT_ONE, LARGEST_BY_QSORT, (90, 0)), upload(late=DAY + HOUR)],
}
EXTENDED, OVERRIDDEN, REGRADED = (4, 5), 6, 8


def students(layout):
    """Moodle keeps only the last upload."""
    return [Student(f"Zoë{chr(97 + n // 26)}{chr(97 + n % 26)} Núñez", f"user{n}", 100 + n,
                    SPECIAL.get(n, [upload()])[-1 if layout == "moodle" else 0:]) for n in range(60)]


def assignment(course, layout):
    terms = {course[n].login: {"due": (DUE + 2 * DAY).isoformat()} for n in EXTENDED}
    terms[course[OVERRIDDEN].login] = {"points": {"sum": 29.5}}
    for student in course if layout == "canvas" else []:
        if student.uploads and student.uploads[-1].late > timedelta(0):
            terms.setdefault(student.login, {})["submitted"] = (DUE + student.uploads[-1].late).isoformat()
    return {"problems": [{"id": "./sum", "points": 30}, {"id": "./largest", "points": 10}], "seed": SEED,
            "credit": "tests", "due": DUE.isoformat(), "closes": (DUE + 5 * DAY).isoformat(),
            "late_percent_per_day": 15, "rules": {"banned": ["qsort"]}, "students": terms}


def expected_points(course):
    """By id: the points on `largest` and on `sum`."""
    def points(number, student, problem, most):
        if (number, problem) == (OVERRIDDEN, "sum"):
            return Fraction(59, 2)
        worth = [Fraction(0)]
        for sent in student.uploads:
            days = max(0, math.ceil((sent.late - (2 * DAY if number in EXTENDED else timedelta(0))) / DAY))
            if sent.late <= 5 * DAY:
                worth.append(Fraction(most * sent.scores.get(problem, 0), 100) * Fraction(100 - 15 * days, 100))
        return max(worth)
    return {str(student.id): (points(n, student, "largest", 10), points(n, student, "sum", 30))
            for n, student in enumerate(course)}


def write_texts(folder, files):
    return write_files(folder, {name: text.encode() for name, text in files.items()})


def git(folder, *arguments, stdin=""):
    return subprocess.run(["git", "-C", folder, *arguments], input=stdin.encode(), check=True,
                          capture_output=True).stdout


def write_clone(folder, commits):
    """`commits` are pairs of a time and all the files. The working files are those of the last."""
    stream = "".join(
        f"commit refs/heads/main\ncommitter S <s@example.org> {int(when.timestamp())} +0000\ndata 0\ndeleteall\n" +
        "".join(f"M 100644 inline {name}\ndata {len(text.encode())}\n{text}\n" for name, text in files.items())
        for when, files in commits)
    folder.mkdir(parents=True)
    git(folder, "init", "--quiet", "--template=", "--initial-branch=main")
    git(folder, "fast-import", "--quiet", stdin=stream)
    return write_texts(folder, commits[-1][1])


def moodle_status(late):
    if late <= timedelta(0):
        return "Submitted for grading"
    amounts = [(late.days, "day"), (late.seconds // 3600, "hour"), (late.seconds // 60 % 60, "min")]
    first = next(place for place, (amount, _) in enumerate(amounts) if amount)
    words = " ".join(f"{amount} {unit}{'s' * (amount > 1)}" for amount, unit in amounts[first:first + 2] if amount)
    return f"Submitted for grading - {words} late"


def roster_row(layout, student):
    if layout == "canvas":
        return {"Student": student.name, "ID": student.id, "SIS Login ID": student.login, "Section": "A"}
    if layout == "git":
        return {"identifier": student.id, "github_username": student.login, "name": student.name}
    late = student.uploads[-1].late if student.uploads else None
    return {"Identifier": f"Participant {student.id}", "Full name": student.name,
            "Email address": f"{student.login}@example.org", "Grade": "", "Maximum Grade": "40.00",
            "Status": moodle_status(late) if late else "No submission - Assignment is overdue by: 9 days",
            "Last modified (submission)": f"{DUE + late:%A, %d %B %Y, %I:%M %p}" if late else "-",
            "Last modified (grade)": "-"}


def write_work(folder, layout, student):
    if layout == "git" and student.uploads:
        draft = (DUE - 3 * DAY, {"sum.c": "int main(void) {}\n"})
        write_clone(folder / f"hw1-{student.login}",
                    [draft, *((DUE + sent.late, sent.files) for sent in student.uploads)])
    for turn, sent in enumerate(student.uploads if layout != "git" else []):
        for place, (name, text) in enumerate(sent.files.items()):
            mark = "_LATE" if sent.late > timedelta(0) else ""
            again = name.replace(".", f"-{turn}.") if turn else name
            number = student.id * 100 + turn * 50 + place
            paths = {"canvas": f"nunez{student.login}{mark}_{student.id}_{number}_{again}",
                     "moodle": f"{student.name}_{student.id}_assignsubmission_file/{name}"}
            write_texts(folder, {paths[layout]: text})


def write_course(folder, layout):
    """Writes class/, roster.csv, hw1.json and the problems, and gives the students."""
    course = students(layout)
    for student in course:
        write_work(folder / "class", layout, student)
    rows = [roster_row(layout, student) for student in course]
    with open(folder / "roster.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    plan = assignment(course, layout)
    plan["problems"][0]["files"] = list(SUM_IN_PARTS)
    write_texts(folder, {**PROBLEMS, "hw1.json": json.dumps(plan)})
    return course


def read_gradebook(path):
    with open(path, newline="", encoding="utf-8-sig") as file:
        return [row for row in csv.DictReader(file) if row.get("Student") != "Points Possible"]
