/* The page's own files, which need no sign-in. */
#include "base/file.h"
#include "base/text.h"
#include "server/api/api.h"

#include <string.h>

#define PATH_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/"

enum { FILE_LIMIT_BYTES = 16 * 1024 * 1024 };

static const struct {
    const char *ending;
    const char *type;
} FILE_TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
};

/* NULL for a name that is not of a page's file, or that could lead out of the folder. */
static const char *type_of(const char *name) {
    if (name[strspn(name, PATH_LETTERS)] || name[0] == '.' || name[0] == '/' || strstr(name, "/."))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(FILE_TYPES); i++)
        if (text_ends_with(name, FILE_TYPES[i].ending))
            return FILE_TYPES[i].type;
    return NULL;
}

bool api_page_file(Request *request) {
    Exchange *exchange = request->exchange;
    const char *folder = request->service->page_folder;
    if (!folder)
        return refuse(request, MHD_HTTP_NOT_FOUND, "this grader was built without its page; run `make extras`");
    const char *name = request->parameter[0] ? request->parameter : "index.html";
    const char *type = type_of(name);
    Bytes contents;
    if (!type || !file_read(path_join(request->arena, folder, name), FILE_LIMIT_BYTES, request->arena, &contents,
                            request->error))
        return refuse(request, MHD_HTTP_NOT_FOUND, "there is nothing at %.200s", exchange->path);
    Digest digest = hash_of(contents);
    const char *known = exchange_header(exchange, "If-None-Match");
    exchange_add_header(exchange, "Content-Type", type);
    exchange_add_header(exchange, "Cache-Control", "no-cache");
    exchange_add_header(exchange, "ETag", arena_printf(request->arena, "\"%s\"", digest.hex));
    buffer_append(&exchange->reply, contents.data, contents.size);
    exchange->status = known && strstr(known, digest.hex) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    return true;
}
