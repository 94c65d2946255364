/* The grader's own remarks on a file that builds. */
#pragma once

#include "toolchain/link/object.h"
#include "toolchain/toolchain.h"

void warnings_add(const BuildRequest *request, const Object *object, Arena *arena, Build *build);
