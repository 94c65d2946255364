/* A growing string of bytes, always followed by a NUL. A zeroed Buffer is empty and ready. */
#pragma once

#include "base/arena.h"

#include <stdarg.h>

typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

/* `SCOPED_BUFFER text = {0};` is freed at the end of its scope. */
#define SCOPED_BUFFER __attribute__((cleanup(buffer_free))) Buffer

void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_putc(Buffer *buffer, char byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
/* Makes room for `size` more bytes and returns it; buffer_resize then says how many bytes there are. */
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_resize(Buffer *buffer, size_t size);
/* Valid until the buffer changes; never NULL. */
Bytes buffer_view(const Buffer *buffer);
/* Copies the contents into `arena` and frees the buffer. */
Bytes buffer_finish(Buffer *buffer, Arena *arena);
void buffer_free(Buffer *buffer);
