/* Help text, from the tables in commands.c. */
#pragma once

#include "base/buffer.h"
#include "programs/options/invocation.h"

void help_overview(Buffer *out);
void help_command(CommandId command, Buffer *out);
/* The help of each command whose first word is `group`. */
void help_group(const char *group, Buffer *out);
