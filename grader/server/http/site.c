#include "server/http/site.h"

#include "base/text.h"

#include <arpa/inet.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]"

/* "name:80" and "[::1]:80" without the port or the brackets. */
static char *bare_host(const char *host, Arena *arena) {
    return host[0] == '[' ? arena_copy(arena, host + 1, strcspn(host + 1, "]"))
                          : arena_copy(arena, host, strcspn(host, ":"));
}

/* NULL unless it is an http or https URL. */
static const char *after_scheme(const char *url) {
    return text_starts_with(url, "https://")  ? url + strlen("https://")
           : text_starts_with(url, "http://") ? url + strlen("http://")
                                              : NULL;
}

static bool read_public_url(const char *url, Arena *arena, Site *site, Error *error) {
    const char *host = after_scheme(url);
    size_t host_size = host ? strspn(host, HOST_LETTERS) : 0;
    if (host_size == 0 || (host[host_size] && strcmp(host + host_size, "/") != 0))
        return fail_input(
            error, "--public-url takes a URL without a path, such as https://judge.example.org, not \"%s\"", url);
    char *origin = arena_copy(arena, url, (size_t)(host - url) + host_size);
    site->is_https = text_starts_with(url, "https");
    if (text_ends_with(origin, site->is_https ? ":443" : ":80"))
        *strrchr(origin, ':') = '\0';
    site->public_url = origin;
    site->public_host = bare_host(arena_copy(arena, host, host_size), arena);
    return true;
}

bool site_describe(const char *public_url, const char *listen_host, int port, Arena *arena, Site *site, Error *error) {
    char machine[HOST_NAME_MAX + 1] = {0};
    gethostname(machine, sizeof machine - 1);
    *site = (Site){.listen_host = listen_host,
                   .machine_host = arena_strdup(arena, machine),
                   .cookie_name = arena_printf(arena, "grader_%d", port)};
    return !public_url || read_public_url(public_url, arena, site, error);
}

static bool same_name(const char *left, const char *right) { return left && right && strcasecmp(left, right) == 0; }

bool site_knows_host(const Site *site, const char *host) {
    if (!host)
        return true; /* no browser leaves it out */
    SCOPED_ARENA scratch = {0};
    const char *name = bare_host(host, &scratch);
    struct in6_addr address;
    return inet_pton(host[0] == '[' ? AF_INET6 : AF_INET, name, &address) == 1 || same_name(name, "localhost") ||
           same_name(name, site->public_host) || same_name(name, site->listen_host) ||
           same_name(name, site->machine_host);
}

bool site_is_own_request(const Site *site, const char *host, const char *origin, const char *fetch_site) {
    /* "same-site" is not enough: it takes in every other port of this machine. */
    if (fetch_site && !same_name(fetch_site, "same-origin") && !same_name(fetch_site, "none"))
        return false;
    return !origin || same_name(origin, site->public_url) || same_name(after_scheme(origin), host);
}

bool address_is_loopback(const char *numeric_address) {
    return text_starts_with(numeric_address, "127.") || text_starts_with(numeric_address, "::ffff:127.") ||
           strcmp(numeric_address, "::1") == 0;
}
