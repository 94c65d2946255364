/* Help text, from the tables in commands.c. */
#pragma once

#include "base/buffer.h"
#include "programs/options/invocation.h"

void help_overview(Buffer *out);
void help_command(CommandId command, Buffer *out);
