#include "server/api.h"

#include <inttypes.h>

bool api_health(Call *call) {
    if (!database_change(call_database(call), SQL_PLAIN("SELECT count(*) FROM settings"), NULL, call->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "status", "ok");
    return reply_json(call, MHD_HTTP_OK, json);
}

bool api_status(Call *call) {
    int64_t queued;
    int64_t running;
    if (!queue_count(call_database(call), &queued, &running, call->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "queued", queued);
    json_add_integer(json, "running", running);
    json_add_text(json, "seed", arena_printf(call->arena, "%" PRIu64, call->service->terms.seed));
    return reply_json(call, MHD_HTTP_OK, json);
}
