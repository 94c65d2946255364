/* What the grader and the driver inside a program agree on. Numbers are in the machine's own byte order.
 *
 * With no argument, standard input is one input. In a batch it is a series of inputs, each after its 4-byte size.
 * The driver writes one record for each call to the answer channel: a RecordHeader, then `size` bytes. */
#pragma once

#include <stdint.h>

enum { CHANNEL_FD = 3 };

/* Where a submission is linked: past the end of any host, and within reach of every processor's calls. */
enum { SUBMISSION_ADDRESS = 0x4000000 };

/* The first argument of a batch. */
#define MODE_RESET "reset"
#define MODE_SHARED "shared"

/* A fill block is a run of one byte, for runtime/memset.c. If a batch has any, they come first in standard input, and
 * the arguments after the mode are their size and then the byte of each. */
enum { MOST_FILL_BLOCKS = 3 };

/* Set in the environment of a sanitized program, it makes a leak an error. */
#define LEAKS_VARIABLE "GRADER_LEAKS"

typedef enum {
    RECORD_ANSWER = 0x52534e41,
    RECORD_COMPLAINT = 0x4c504d43,        /* one byte, a Complaint; no record follows it */
    RECORD_WANTS_FILL_BLOCK = 0x4c4c4946, /* one byte, the fill block's; no record follows it */
} RecordKind;

typedef struct {
    uint32_t kind;
    uint32_t size;
} RecordHeader;

/* Why the result of a function that returned cannot be read. */
typedef enum {
    COMPLAINT_NEGATIVE_SIZE,
    COMPLAINT_NULL_ARRAY,
    COMPLAINT_NULL_STRING,
    COMPLAINT_NO_COLUMN_SIZES,
    COMPLAINT_LENGTH_OUTSIDE,
    COMPLAINT_LIST_CYCLE,
    COMPLAINT_TREE_CYCLE,
    COMPLAINT_UNSET_LINK,
    COMPLAINT_FREED_NODE,
    COMPLAINT_LOCAL_NODE,
    COMPLAINT_WILD_NODE,
    COMPLAINT_LOCAL_ARRAY,
    COMPLAINT_COUNT,
} Complaint;

/* A counted program gives these in place of each answer. */
typedef struct {
    int64_t steps;
    int64_t bytes_read; /* the most distinct bytes in use at once, the input aside */
    int64_t bytes_written;
    int64_t call_depth;
    int64_t was_stopped; /* it took too many steps, so the counts are lower bounds and the batch ends here */
} Counts;

/* A shim describes its function by a string with three letters for the result, then three for each parameter:
 * the base, the number of arrays around it as a digit, and a flag for the result. A design's constructor is
 * followed by its methods, each after LETTER_METHOD. */
enum {
    LETTER_INT = 'i',
    LETTER_LONG = 'l',
    LETTER_BOOL = 'b',
    LETTER_DOUBLE = 'd',
    LETTER_CHAR = 'c',
    LETTER_STRING = 's',
    LETTER_UNSIGNED_LONG = 'u',
    LETTER_LIST = 'L',
    LETTER_TREE = 'T',
    LETTER_CYCLE = 'o',
    LETTER_VOID = 'v',
    LETTER_METHOD = ';',
    LETTER_NULLABLE = '?',
    LETTER_SHORTENED = '<', /* an array in place, whose former length the shim gives as its integer result */
    LETTER_REQUIRED = '!',
    LETTERS_PER_TYPE = 3,
};

/* A design's shim takes one of these, or a method's number, in place of its result. Its object is pointer 0. */
enum { CALL_CONSTRUCTOR = -1, CALL_DESTRUCTOR = -2, MOST_METHODS = 16 };

/* In bytes, as the source has it. A list has one link. */
typedef struct {
    int size;
    int value_offset;
    int value_size;
    int link_offsets[2];
} NodeLayout;

typedef struct {
    NodeLayout list;
    NodeLayout tree;
    char letters[];
} ShimTypes;
