#include "programs/server/client.h"

#include "base/machine.h"
#include "base/text.h"
#include "store/server/accounts.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CONNECT_SECONDS = 10,
    CALL_SECONDS = 90,
    PATIENCE_MS = 60000,
    RETRY_MS = 250,
    ANSWER_LIMIT_BYTES = 64 * 1024 * 1024,
};

struct Client {
    Arena arena;
    CURL *curl;
    struct curl_slist *headers;
    const char *url; /* without a final slash */
    bool has_connected;
};

static size_t collect(char *data, size_t size, size_t count, void *context) {
    Buffer *answer = context;
    if (answer->size + size * count > ANSWER_LIMIT_BYTES)
        return 0;
    buffer_append(answer, data, size * count);
    return size * count;
}

/* Keeps the scheme and the host, so that any link to the server will do. */
static bool read_url(Client *client, const char *url, Error *error) {
    const char *scheme = text_starts_with(url, "https://") ? "https://" : "http://";
    const char *host = text_starts_with(url, scheme) ? url + strlen(scheme) : url;
    int host_size = (int)strcspn(host, "/?#");
    if (host_size == 0 || text_starts_with(host + host_size, "//"))
        return fail_input(error, "--server takes a URL such as http://127.0.0.1:8080, not \"%s\"", url);
    client->url = arena_printf(&client->arena, "%s%.*s", scheme, host_size, host);
    if (text_starts_with(host, "127.0.0.1") || text_starts_with(host, "localhost") || text_starts_with(host, "[::1]"))
        curl_easy_setopt(client->curl, CURLOPT_NOPROXY, "127.0.0.1,localhost,::1");
    return true;
}

static bool add_headers(Client *client, const char *token, Error *error) {
    Bytes trimmed = text_trim(bytes_of(token));
    for (size_t i = 0; i < trimmed.size; i++)
        if ((unsigned char)trimmed.data[i] < ' ')
            return fail_input(error, "GRADER_TOKEN holds a control character; copy the token again");
    const char *lines[] = {
        arena_printf(&client->arena, "Authorization: Bearer %.*s", (int)trimmed.size, trimmed.data),
        arena_printf(&client->arena, "Idempotency-Key: %s", secret_generate(&client->arena)),
        "Content-Type: application/json",
        "Expect:",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        client->headers = memory_or_exit(curl_slist_append(client->headers, lines[i]));
    curl_easy_setopt(client->curl, CURLOPT_HTTPHEADER, client->headers);
    return true;
}

bool client_open(const char *server_url, const char *token, Client **client, Error *error) {
    *client = memory_or_exit(calloc(1, sizeof **client));
    CURL *curl = (*client)->curl = curl_easy_init();
    if (!curl)
        return fail_internal(error, "cannot start libcurl");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "grader/" GRADER_VERSION);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)CALL_SECONDS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    if (getenv("CURL_CA_BUNDLE"))
        curl_easy_setopt(curl, CURLOPT_CAINFO, getenv("CURL_CA_BUNDLE"));
    return read_url(*client, server_url, error) && add_headers(*client, token, error);
}

void client_close(Client **client) {
    if (!*client)
        return;
    curl_easy_cleanup((*client)->curl);
    curl_slist_free_all((*client)->headers);
    arena_free(&(*client)->arena);
    free(*client);
    *client = NULL;
}

static bool read_answer(const Client *client, long status, Bytes text, cJSON **answer, Error *error) {
    SCOPED_JSON json = NULL;
    if (!json_parse(text, &json, error))
        json = NULL;
    if (json && status / 100 == 2) {
        *answer = json;
        json = NULL;
        return true;
    }
    ErrorKind kind = status >= 500 ? ERROR_INTERNAL : ERROR_INPUT;
    if (json_text(json, "error"))
        error_set(error, kind, "%s: %s", client->url, json_text(json, "error"));
    else
        error_set(error, kind, "%s answered %ld, and not as a grader does; check --server", client->url, status);
    return false;
}

static bool call_once(Client *client, cJSON **answer, Error *error) {
    SCOPED_BUFFER text = {0};
    curl_easy_setopt(client->curl, CURLOPT_WRITEDATA, &text);
    CURLcode code = curl_easy_perform(client->curl);
    long status = 0;
    long sent_bytes = 0;
    curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(client->curl, CURLINFO_REQUEST_SIZE, &sent_bytes);
    client->has_connected |= sent_bytes > 0;
    if (code == CURLE_URL_MALFORMAT || code == CURLE_UNSUPPORTED_PROTOCOL)
        return fail_input(error, "cannot use %s: %s; check --server", client->url, curl_easy_strerror(code));
    if (code != CURLE_OK)
        return fail_internal(error, "cannot reach %s: %s; check --server, and that it is running", client->url,
                             curl_easy_strerror(code));
    return read_answer(client, status, buffer_view(&text), answer, error);
}

bool client_call(Client *client, const char *path, const cJSON *body, cJSON **answer, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_BUFFER text = {0};
    curl_easy_setopt(client->curl, CURLOPT_URL, arena_printf(&scratch, "%s%s", client->url, path));
    curl_easy_setopt(client->curl, CURLOPT_HTTPGET, 1L);
    if (body) {
        json_print(body, false, &text);
        curl_easy_setopt(client->curl, CURLOPT_POSTFIELDS, text.data);
    }
    double give_up_ms = 0;
    while (!call_once(client, answer, error)) {
        if (give_up_ms == 0)
            give_up_ms = machine_now_ms() + PATIENCE_MS;
        if (error->kind == ERROR_INPUT || !client->has_connected || machine_now_ms() > give_up_ms)
            return false;
        usleep(RETRY_MS * 1000);
    }
    return true;
}
