/* The two ways of hearing a call that the filter passes on, and of giving the supervisor's answer. */
#pragma once

#include "sandbox/launcher/run.h"

/* Call when launcher->notifications is readable. */
void listen_to_notification(Run *run);
/* Call when the traced child has stopped, with the status from wait4. */
void listen_to_tracee(Run *run, int status);
