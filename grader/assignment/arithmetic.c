#include "assignment/arithmetic.h"

#include <math.h>

enum { MINUTE_MS = 60 * 1000, DAY_MS = 24 * 60 * MINUTE_MS };

static int64_t extra_ms(const StudentTerms *student) { return student ? student->extra_minutes * MINUTE_MS : 0; }

static int64_t postponed(int64_t time_ms, int64_t delay_ms) {
    return time_ms == NO_TIME ? NO_TIME : time_ms + delay_ms;
}

static bool is_past(int64_t time_ms, int64_t limit_ms) { return limit_ms != NO_TIME && time_ms > limit_ms; }

Deadlines assignment_deadlines(const Assignment *assignment, const StudentTerms *student) {
    Deadlines deadlines = {assignment->opens_ms, postponed(assignment->due_ms, extra_ms(student)),
                           postponed(assignment->closes_ms, extra_ms(student))};
    if (student && student->due_ms != NO_TIME)
        deadlines.due_ms = student->due_ms;
    if (is_past(deadlines.due_ms, deadlines.closes_ms))
        deadlines.closes_ms = deadlines.due_ms;
    return deadlines;
}

bool assignment_has_deadlines(const Assignment *assignment) {
    bool has_any = assignment->due_ms != NO_TIME || assignment->closes_ms != NO_TIME;
    for (size_t i = 0; i < assignment->student_count; i++)
        has_any |= assignment->students[i].due_ms != NO_TIME;
    return has_any;
}

int64_t assignment_ends_ms(const Assignment *assignment, const StudentTerms *student, int64_t started_ms) {
    int64_t closes_ms = assignment_deadlines(assignment, student).closes_ms;
    if (assignment->minutes == 0 || started_ms == NO_TIME)
        return closes_ms;
    int64_t clock_ends_ms = started_ms + assignment->minutes * MINUTE_MS + extra_ms(student);
    return is_past(clock_ends_ms, closes_ms) ? closes_ms : clock_ends_ms;
}

Admission assignment_admit(const Assignment *assignment, const StudentTerms *student, Participation participation,
                           int64_t now_ms) {
    if (now_ms < assignment->opens_ms)
        return REFUSED_NOT_OPEN;
    if (is_past(now_ms, assignment_ends_ms(assignment, student, participation.started_ms)))
        return REFUSED_TIME_OVER;
    if (assignment->minutes > 0 && participation.started_ms == NO_TIME)
        return REFUSED_NOT_STARTED;
    if (assignment->attempts > 0 && participation.attempts >= assignment->attempts)
        return REFUSED_NO_ATTEMPTS_LEFT;
    int64_t pause_ms = assignment->seconds_between_attempts * 1000;
    return pause_ms > 0 && now_ms < postponed(participation.last_attempt_ms, pause_ms) ? REFUSED_TOO_SOON : ADMITTED;
}

static Lateness lateness_by(const Assignment *assignment, int64_t late_ms, bool is_after_close) {
    Lateness lateness = {.is_late = late_ms > 0 || is_after_close, .is_after_close = is_after_close};
    lateness.days = late_ms > 0 ? (late_ms + DAY_MS - 1) / DAY_MS : 0;
    lateness.percent_off = is_after_close ? 100 : fmin(100, (double)lateness.days * assignment->late_percent_per_day);
    return lateness;
}

Lateness assignment_lateness(const Assignment *assignment, const StudentTerms *student, Timing timing) {
    Deadlines own = assignment_deadlines(assignment, student);
    int64_t time_ms = timing.ms;
    if (timing.kind == TIMING_MARKED_ON_TIME)
        return (Lateness){0};
    if (timing.kind == TIMING_NONE || timing.kind == TIMING_MARKED_LATE) {
        if (!student || student->submitted_ms == NO_TIME)
            return (Lateness){.is_late = timing.kind == TIMING_MARKED_LATE};
        time_ms = student->submitted_ms;
    } else if (timing.kind == TIMING_PAST_DUE || timing.kind == TIMING_PAST_EXTENSION) {
        time_ms = postponed(timing.kind == TIMING_PAST_DUE ? assignment->due_ms : own.due_ms, timing.ms);
        if (time_ms == NO_TIME)
            return lateness_by(assignment, timing.ms, false);
    }
    return lateness_by(assignment, own.due_ms == NO_TIME ? 0 : time_ms - own.due_ms, is_past(time_ms, own.closes_ms));
}

static bool costs_the_same(Lateness left, Lateness right) {
    return left.is_late == right.is_late && left.percent_off == right.percent_off;
}

bool assignment_tells_apart(const Assignment *assignment, int64_t earlier_ms, int64_t later_ms) {
    for (size_t i = 0; i <= assignment->student_count; i++) {
        const StudentTerms *student = i < assignment->student_count ? &assignment->students[i] : NULL;
        if (!costs_the_same(assignment_lateness(assignment, student, (Timing){TIMING_COMMITTED, earlier_ms}),
                            assignment_lateness(assignment, student, (Timing){TIMING_COMMITTED, later_ms})))
            return true;
    }
    return false;
}

/* The nudge lifts a half that binary fractions leave just short, as in 1.005. */
double points_rounded(double points) { return round(points * 100 + 1e-6) / 100; }

static bool is_at_least_as_good(Grade grade, int score, Grade best, int best_score) {
    if (grade.points != best.points)
        return grade.points > best.points;
    if (grade.lateness.is_late != best.lateness.is_late)
        return best.lateness.is_late;
    if (grade.lateness.percent_off != best.lateness.percent_off)
        return grade.lateness.percent_off < best.lateness.percent_off;
    return score >= best_score;
}

Grade assignment_grade(const Assignment *assignment, const AssignedProblem *problem, const StudentTerms *student,
                       const ScoredAttempt *attempts, size_t count) {
    Grade best = {.points = -1};
    for (size_t i = 0; i < count; i++) {
        Grade grade = {i, assignment_lateness(assignment, student, attempts[i].timing), .is_overridden = false};
        if (attempts[i].timing.kind == TIMING_COMMITTED && i + 1 < count &&
            costs_the_same(grade.lateness, assignment_lateness(assignment, student, attempts[i + 1].timing)))
            continue;
        double earned = problem->points * attempts[i].score / MAX_SCORE;
        grade.earned = points_rounded(earned);
        grade.points = points_rounded(earned * (100 - grade.lateness.percent_off) / 100);
        if (is_at_least_as_good(grade, attempts[i].score, best, attempts[best.attempt].score))
            best = grade;
    }
    best.points = fmax(best.points, 0);
    best.max_points = problem->points;
    for (size_t i = 0; student && i < student->override_count; i++) {
        if (&assignment->problems[student->overrides[i].problem] == problem) {
            best.points = points_rounded(student->overrides[i].points);
            best.is_overridden = true;
        }
    }
    return best;
}
