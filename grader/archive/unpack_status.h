/* The exit statuses of the unpacking program. With the last two, standard error says why. */
#pragma once

enum { UNPACK_DONE = 0, UNPACK_REFUSED = 2, UNPACK_FAILED = 3 };
