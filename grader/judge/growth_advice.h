/* What a solution's measured growth suggests trying next. */
#pragma once

#include "analysis/growth.h"

/* Appends the class that the problem needs, if the solution is above it, and then the best class known. */
void advise_on_growth(const Problem *problem, const Growth *growth, Buffer *advice);
