/* Calls to a server's API, for `grader submit`. */
#pragma once

#include "base/json.h"

typedef struct Client Client;

/* `SCOPED_CLIENT client = NULL;` is closed at the end of its scope. */
#define SCOPED_CLIENT __attribute__((cleanup(client_close))) Client *

/* A malformed URL or token is an input error. */
bool client_open(const char *server_url, const char *token, Client **client, Error *error);
void client_close(Client **client);

/* A GET, or with a `body` the client's one POST, which is safe to repeat. It keeps trying for a while if a server
 * that could be reached goes away. The server's refusals are input errors. The caller deletes `answer`. */
bool client_call(Client *client, const char *path, const cJSON *body, cJSON **answer, Error *error);
