#include "suite/records.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

void record_write(const Record *record, Buffer *out) {
    StoredRecordHeader header = {.order = record->order,
                                 .size = record->size,
                                 .group = (uint32_t)record->group,
                                 .shape_bytes = (uint32_t)strlen(record->shape) + 1,
                                 .input_bytes = (uint32_t)record->input.size,
                                 .answer_bytes = (uint32_t)record->answer.size};
    buffer_append(out, &header, sizeof header);
    buffer_append(out, record->shape, header.shape_bytes);
    buffer_append(out, record->input.data, record->input.size);
    buffer_append(out, record->answer.data, record->answer.size);
}

static Record record_at(StoredRecordHeader header, const char *shape, const char *input) {
    return (Record){.order = header.order,
                    .size = header.size,
                    .group = header.group,
                    .shape = shape,
                    .input = {input, header.input_bytes},
                    .answer = {input + header.input_bytes, header.answer_bytes}};
}

bool record_next(Bytes *rest, Record *record) {
    StoredRecordHeader header;
    if (rest->size < sizeof header)
        return false;
    memcpy(&header, rest->data, sizeof header);
    size_t length = sizeof header + header.shape_bytes + header.input_bytes + header.answer_bytes;
    if (rest->size < length)
        return false;
    *record = record_at(header, rest->data + sizeof header, rest->data + sizeof header + header.shape_bytes);
    *rest = (Bytes){rest->data + length, rest->size - length};
    return true;
}

static int compare_places(const void *left, const void *right) {
    const StoredRecordHeader *a = &((const RecordPlace *)left)->header, *b = &((const RecordPlace *)right)->header;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

bool records_index(int fd, off_t size, Arena *arena, RecordPlace **places, size_t *count, Error *error) {
    *places = NULL;
    *count = 0;
    for (off_t offset = 0; offset < size;) {
        RecordPlace *place = ARENA_PUSH(arena, *places, *count);
        if (!fd_read_at(fd, &place->header, sizeof place->header, offset))
            return fail_errno(error, "cannot read the stored tests");
        offset += (off_t)sizeof place->header;
        char *shape = arena_alloc(arena, (size_t)place->header.shape_bytes + 1, 1);
        if (!fd_read_at(fd, shape, place->header.shape_bytes, offset))
            return fail_errno(error, "cannot read the stored tests");
        place->shape = shape;
        place->input_offset = offset + place->header.shape_bytes;
        offset = place->input_offset + place->header.input_bytes + place->header.answer_bytes;
    }
    if (*places)
        qsort(*places, *count, sizeof **places, compare_places);
    return true;
}

bool record_read(int fd, const RecordPlace *place, Arena *arena, Record *record, Error *error) {
    size_t size = (size_t)place->header.input_bytes + place->header.answer_bytes;
    char *data = arena_alloc(arena, size + 1, 1);
    if (!fd_read_at(fd, data, size, place->input_offset))
        return fail_errno(error, "cannot read the stored tests");
    *record = record_at(place->header, place->shape, data);
    return true;
}
