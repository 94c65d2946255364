/* For a problem's generator. Define generate(); for each test call begin_test, then one put_ function for
 * each parameter in order. The grader checks the bounds, runs the validator and asks the reference. */
#pragma once

void generate(void);

/* `group` is one of the problem's groups; or "sweep", for more small inputs; or "growth", for a family of
 * worst cases, one shape at doubling sizes, smallest first. `shape` is shown to users: "all values equal". */
void begin_test(const char *group, const char *shape);

void put_int(int value);
void put_long(long long value);
void put_bool(int value);
void put_double(double value);
void put_char(char value);
void put_string(const char *text);
void put_ints(const int *values, int count);
void put_longs(const long long *values, int count);
/* A linked list is put as an array. A tree is its nodes from left to right: the first with the least depth is the
 * root, and the nodes on either side of it make its subtrees in the same way. */
void put_tree(const int *values, const int *depths, int count);
/* One of a design's calls, after put_count: the method's place in "methods", from 0, and its arguments. A string
 * takes several: its length, then each letter. */
void put_call(int method, const long long *arguments, int count);
/* Starts any other list, such as a matrix: its `count` items follow, each put in its own way. */
void put_count(int count);

/* The bounds in problem.json, by parameter name. `depth` is 0 for the outermost list. */
long long min_value(const char *parameter);
long long max_value(const char *parameter);
int min_length(const char *parameter, int depth);
int max_length(const char *parameter, int depth);
/* An entry of "settings" in problem.json; 0 if there is none. */
long long setting(const char *name);

/* Seeded by the judging's seed, the same on every machine. Both ends are included. Draw once per statement:
 * C leaves the order of a call's arguments to the compiler. */
long long random_between(long long low, long long high);
