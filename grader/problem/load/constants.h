/* The `constants` of a package's problem.yaml, which its other files use as {{name}} or {{name.variant}}. */
#pragma once

#include "problem/load/yaml_file.h"

/* Replaces each constant in `text`, and drops the marks that place the samples in a statement. `text` ends in a NUL. */
Bytes constants_apply(const YamlFile *metadata, Bytes text, Arena *arena);
