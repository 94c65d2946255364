/* The decoding half of text.h, through ICU. */
#include "base/text.h"

#include "base/icu.h"
#include "base/spool.h"

#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#define UTF8_BOM "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"
enum { DETECTED_BYTES = 32, CONVERTED_BYTES = 4096, DOS_END_OF_FILE = 0x1a };

size_t text_next_character(Bytes bytes, uint32_t *code_point) {
    int32_t length = 0, available = bytes.size < U8_MAX_LENGTH ? (int32_t)bytes.size : U8_MAX_LENGTH;
    UChar32 character = U_SENTINEL;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion" /* inside ICU's macro */
    if (available > 0)
        U8_NEXT((const uint8_t *)bytes.data, length, available, character);
#pragma GCC diagnostic pop
    *code_point = (uint32_t)character;
    return character < 0 ? 0 : (size_t)length;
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

/* ICU is asked about the wide encodings only. Among the others it goes by letter frequencies, and takes short UTF-8
 * for Latin-1 or Windows-1252 for Windows-1250: no verdict may rest on that. */
static const char *wide_encoding(Bytes start) {
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = memory_or_exit(ICU(ucsdet_open)(&status));
    ICU(ucsdet_setText)(detector, start.data, (int32_t)start.size, &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ICU(ucsdet_detectAll)(detector, &count, &status);
    const char *encoding = NULL;
    for (int32_t i = 0; i < count && !encoding; i++) {
        const char *name = ICU(ucsdet_getName)(matches[i], &status);
        int32_t confidence = ICU(ucsdet_getConfidence)(matches[i], &status);
        if (text_starts_with(name, "UTF-16") ? confidence >= 30 : text_starts_with(name, "UTF-32") && confidence == 100)
            encoding = name;
    }
    ICU(ucsdet_close)(detector);
    return encoding;
}

static Bytes convert(Bytes raw, const char *from, const char *to, Arena *arena) {
    SCOPED_SPOOL converted = {0};
    UErrorCode status = U_ZERO_ERROR;
    UConverter *reader = memory_or_exit(ICU(ucnv_open)(from, &status));
    UConverter *writer = memory_or_exit(ICU(ucnv_open)(to, &status));
    __typeof__(&ucnv_convertEx) convert_some = ICU(ucnv_convertEx);
    char out[CONVERTED_BYTES];
    UChar pivot[CONVERTED_BYTES], *pivot_start = pivot, *pivot_end = pivot;
    for (Bytes piece = {0}; spool_next_piece(raw, &piece);) {
        const char *next = piece.data, *end = piece.data + piece.size;
        do {
            char *filled = out;
            status = U_ZERO_ERROR;
            convert_some(writer, reader, &filled, out + sizeof out, &next, end, pivot, &pivot_start, &pivot_end,
                         pivot + COUNT_OF(pivot), false, end == raw.data + raw.size, &status);
            spool_append(&converted, (Bytes){out, (size_t)(filled - out)});
        } while (status == U_BUFFER_OVERFLOW_ERROR);
    }
    ICU(ucnv_close)(reader);
    ICU(ucnv_close)(writer);
    return spool_finish(&converted, arena);
}

static bool has_cr(Bytes text) {
    for (Bytes piece = {0}; spool_next_piece(text, &piece);)
        if (memchr(piece.data, '\r', piece.size))
            return true;
    return false;
}

/* CR CR LF is what a second conversion makes of CRLF. */
static bool is_before_lf(const char *cr, const char *end) {
    return (end - cr > 1 && cr[1] == '\n') || (end - cr > 2 && cr[1] == '\r' && cr[2] == '\n');
}

static Bytes copy_with_lf(Bytes text, Arena *arena) {
    SCOPED_SPOOL copy = {0};
    SCOPED_BUFFER mended = {0};
    for (Bytes piece = {0}; spool_next_piece(text, &piece);) {
        char *out = buffer_reserve(&mended, piece.size);
        size_t size = 0;
        for (const char *c = piece.data; c < piece.data + piece.size; c++)
            if (*c != '\r' || !is_before_lf(c, text.data + text.size))
                out[size++] = (char)(*c == '\r' ? '\n' : *c);
        spool_append(&copy, (Bytes){out, size});
    }
    return spool_finish(&copy, arena);
}

Bytes text_normalize(Bytes raw, Arena *arena) {
    SCOPED_ARENA scratch = {0};
    Bytes start = {raw.data, raw.size < DETECTED_BYTES ? raw.size : DETECTED_BYTES};
    bool is_plain = start.size == 0 || (text_valid_prefix(start) > 0 && !memchr(start.data, '\0', start.size));
    const char *encoding = is_plain || raw.size % 2 != 0 ? NULL : wide_encoding(start);
    Bytes text = encoding ? convert(raw, encoding, "UTF-8", &scratch) : raw;
    while (text.size >= strlen(UTF8_BOM) && memcmp(text.data, UTF8_BOM, strlen(UTF8_BOM)) == 0)
        text = (Bytes){text.data + strlen(UTF8_BOM), text.size - strlen(UTF8_BOM)};
    if (text.size && text.data[text.size - 1] == DOS_END_OF_FILE)
        text.size--;
    return text.size == raw.size && !has_cr(text) ? bytes_copy(arena, text) : copy_with_lf(text, arena);
}

Bytes text_decode(Bytes raw, Arena *arena) {
    Bytes text = text_normalize(raw, arena);
    return text_valid_prefix(text) == text.size ? text : text_decode_legacy(text, arena);
}

Bytes text_decode_legacy(Bytes piece, Arena *arena) { return convert(piece, "windows-1252", "UTF-8", arena); }

Bytes text_encode_legacy(Bytes text, Arena *arena) { return convert(text, "UTF-8", "windows-1252", arena); }

void text_append_valid(Buffer *out, Bytes bytes) {
    for (size_t done = 0; done < bytes.size; done++) {
        size_t valid = text_valid_prefix((Bytes){bytes.data + done, bytes.size - done});
        buffer_append(out, bytes.data + done, valid);
        done += valid;
        if (done < bytes.size)
            buffer_puts(out, REPLACEMENT);
    }
}
