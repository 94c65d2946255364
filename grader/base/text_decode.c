/* The decoding half of text.h. */
#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#define UTF8_BOM "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"
enum { SNIFFED_BYTES = 1024, DOS_END_OF_FILE = 0x1a };

static const struct {
    const char *name;
    const char *bom;
    size_t unit_bytes;
    size_t low_byte; /* where an ASCII character lies in its unit */
} WIDE_ENCODINGS[] = {
    {"UTF-32LE", "\xff\xfe\0\0", 4, 0},
    {"UTF-32BE", "\0\0\xfe\xff", 4, 3},
    {"UTF-16LE", "\xff\xfe", 2, 0},
    {"UTF-16BE", "\xfe\xff", 2, 1},
};

size_t text_next_character(Bytes bytes, uint32_t *code_point) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *data = (const unsigned char *)bytes.data;
    if (bytes.size == 0)
        return 0;
    *code_point = data[0];
    if (data[0] < 0x80)
        return 1;
    size_t length = data[0] >= 0xf8 ? 0 : data[0] >= 0xf0 ? 4 : data[0] >= 0xe0 ? 3 : data[0] >= 0xc0 ? 2 : 0;
    if (length == 0 || length > bytes.size)
        return 0;
    uint32_t value = data[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((data[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (data[i] & 0x3fU);
    }
    *code_point = value;
    return value < SMALLEST[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff) ? 0 : length;
}

size_t text_valid_prefix(Bytes bytes) {
    size_t done = 0;
    for (uint32_t code_point; done < bytes.size;) {
        Bytes rest = {bytes.data + done, bytes.size - done};
        size_t length = (unsigned char)*rest.data < 0x80 ? 1 : text_next_character(rest, &code_point);
        if (length == 0)
            break;
        done += length;
    }
    return done;
}

/* Without a BOM, wide text shows by most of its units being ASCII and none being NUL. */
static bool looks_wide(Bytes raw, size_t unit_bytes, size_t low_byte) {
    size_t units = (raw.size < SNIFFED_BYTES ? raw.size : SNIFFED_BYTES) / unit_bytes;
    size_t ascii = 0;
    for (size_t unit = 0; unit < units; unit++) {
        const char *bytes = raw.data + unit * unit_bytes;
        size_t zeros = 0;
        for (size_t i = 0; i < unit_bytes; i++)
            zeros += bytes[i] == 0;
        if (zeros == unit_bytes)
            return false;
        ascii += zeros == unit_bytes - 1 && bytes[low_byte] >= '\t';
    }
    return raw.size % unit_bytes == 0 && ascii * 2 > units;
}

static bool open_converter(const char *encoding, iconv_t *converter) {
    *converter = iconv_open("UTF-8", encoding);
    return (intptr_t)*converter != -1;
}

static void convert(iconv_t converter, Bytes raw, size_t unit_bytes, Buffer *out) {
    char *in = (char *)raw.data;
    for (size_t left = raw.size; left >= unit_bytes;) {
        size_t room = left < SNIFFED_BYTES ? left * 4 : SNIFFED_BYTES * 4;
        char *end = buffer_reserve(out, room);
        bool is_invalid = iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        buffer_resize(out, (size_t)(end - out->data));
        if (is_invalid && left >= unit_bytes) {
            buffer_puts(out, REPLACEMENT);
            in += unit_bytes;
            left -= unit_bytes;
        }
    }
}

static bool convert_wide(Bytes raw, Buffer *out) {
    for (int by_bom = 1; by_bom >= 0; by_bom--) {
        for (size_t i = 0; i < COUNT_OF(WIDE_ENCODINGS); i++) {
            size_t unit_bytes = WIDE_ENCODINGS[i].unit_bytes;
            bool matches = by_bom ? raw.size >= unit_bytes && memcmp(raw.data, WIDE_ENCODINGS[i].bom, unit_bytes) == 0
                                  : looks_wide(raw, unit_bytes, WIDE_ENCODINGS[i].low_byte);
            iconv_t converter;
            if (matches && open_converter(WIDE_ENCODINGS[i].name, &converter)) {
                convert(converter, raw, unit_bytes, out);
                iconv_close(converter);
                return true;
            }
        }
    }
    return false;
}

/* Keeps what is valid UTF-8, since pasted text mixes the two. */
static void convert_stray_bytes(Bytes raw, Buffer *out) {
    iconv_t converter;
    bool can_convert = open_converter("WINDOWS-1252", &converter);
    for (size_t done = 0; done < raw.size; done++) {
        size_t valid = text_valid_prefix((Bytes){raw.data + done, raw.size - done});
        buffer_append(out, raw.data + done, valid);
        done += valid;
        if (done < raw.size && can_convert)
            convert(converter, (Bytes){raw.data + done, 1}, 1, out);
        else if (done < raw.size)
            buffer_puts(out, REPLACEMENT);
    }
    if (can_convert)
        iconv_close(converter);
}

static Bytes copy_with_lf(Bytes text, Arena *arena) {
    char *copy = arena_copy(arena, text.data, text.size);
    if (!memchr(copy, '\r', text.size))
        return (Bytes){copy, text.size};
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        /* CR CR LF is what a second conversion makes of CRLF. */
        bool is_cr = copy[i] == '\r';
        if (is_cr && (copy[i + 1] == '\n' || (copy[i + 1] == '\r' && copy[i + 2] == '\n')))
            continue;
        copy[size++] = (char)(is_cr ? '\n' : copy[i]);
    }
    copy[size] = '\0';
    return (Bytes){copy, size};
}

Bytes text_decode(Bytes raw, Arena *arena) {
    SCOPED_BUFFER converted = {0};
    Bytes text = raw;
    if (convert_wide(raw, &converted)) {
        text = buffer_view(&converted);
    } else if (text_valid_prefix(raw) < raw.size) {
        convert_stray_bytes(raw, &converted);
        text = buffer_view(&converted);
    }
    while (text.size >= strlen(UTF8_BOM) && memcmp(text.data, UTF8_BOM, strlen(UTF8_BOM)) == 0)
        text = (Bytes){text.data + strlen(UTF8_BOM), text.size - strlen(UTF8_BOM)};
    if (text.size && text.data[text.size - 1] == DOS_END_OF_FILE)
        text.size--;
    return copy_with_lf(text, arena);
}

void text_append_valid(Buffer *out, Bytes bytes) {
    for (size_t done = 0; done < bytes.size; done++) {
        size_t valid = text_valid_prefix((Bytes){bytes.data + done, bytes.size - done});
        buffer_append(out, bytes.data + done, valid);
        done += valid;
        if (done < bytes.size)
            buffer_puts(out, REPLACEMENT);
    }
}
