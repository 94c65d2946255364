#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_BYTES = 64 };

char *buffer_reserve(Buffer *buffer, size_t size) {
    if (buffer->capacity - buffer->size <= size) {
        size_t needed = buffer->size + size + SPARE_BYTES;
        buffer->capacity = needed > buffer->capacity * 2 ? needed : buffer->capacity * 2;
        buffer->data = memory_or_exit(realloc(buffer->data, buffer->capacity));
        buffer->data[buffer->size] = '\0';
    }
    return buffer->data + buffer->size;
}

void buffer_resize(Buffer *buffer, size_t size) {
    if (size >= buffer->capacity)
        buffer_reserve(buffer, size - buffer->size);
    buffer->size = size;
    buffer->data[size] = '\0';
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    char *room = buffer_reserve(buffer, size);
    if (size)
        memcpy(room, data, size);
    room[size] = '\0';
    buffer->size += size;
}

void buffer_puts(Buffer *buffer, const char *text) { buffer_append(buffer, text, strlen(text)); }

void buffer_putc(Buffer *buffer, char byte) { buffer_append(buffer, &byte, 1); }

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(buffer_reserve(buffer, SPARE_BYTES), SPARE_BYTES, format, arguments);
    size_t size = length < 0 ? 0 : (size_t)length;
    if (size >= SPARE_BYTES)
        vsnprintf(buffer_reserve(buffer, size), size + 1, format, again);
    va_end(again);
    buffer_resize(buffer, buffer->size + size);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

Bytes buffer_view(const Buffer *buffer) { return (Bytes){buffer->data ? buffer->data : "", buffer->size}; }

Bytes buffer_finish(Buffer *buffer, Arena *arena) {
    Bytes bytes = bytes_copy(arena, buffer_view(buffer));
    buffer_free(buffer);
    return bytes;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
