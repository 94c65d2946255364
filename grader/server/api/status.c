#include "server/api/api.h"

#include <inttypes.h>

bool api_health(Request *request) {
    if (!database_change(request_database(request), SQL_PLAIN("SELECT count(*) FROM settings"), NULL, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "status", "ok");
    return reply_json(request, MHD_HTTP_OK, json);
}

bool api_status(Request *request) {
    int64_t queued;
    int64_t running;
    if (!queue_count(request_database(request), &queued, &running, request->error))
        return false;
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_integer(json, "queued", queued);
    json_add_integer(json, "running", running);
    json_add_text(json, "seed", arena_printf(request->arena, "%" PRIu64, request->service->config.seed));
    return reply_json(request, MHD_HTTP_OK, json);
}
