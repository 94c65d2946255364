/* In Shift-JIS, GBK and Big5 the second byte of a character can be a backslash, which a compiler takes for an escape.
 */
#pragma once

#include "base/arena.h"

/* Escapes each such backslash that cannot be meant as an escape, in text with LF line ends. The rest, such as the one
 * in Windows-1252's "é\n", are left to the compiler. */
Bytes legacy_escape_trail_bytes(Bytes text, Arena *arena);
