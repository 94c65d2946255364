/* The names that the server answers to, and what keeps another site's page from using a signed-in browser. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *public_url;  /* scheme, host and port, as a browser sends them in Origin; or NULL */
    const char *public_host; /* or NULL */
    const char *listen_host; /* as --listen gave it */
    const char *machine_host;
    const char *cookie_name; /* has the port, which browsers ignore when they keep cookies apart */
    bool is_https;
} Site;

/* A `public_url` (or NULL) that is more or less than a scheme and a host is an input error. */
bool site_describe(const char *public_url, const char *listen_host, int port, Arena *arena, Site *site, Error *error);

/* For a Host header, or NULL. Anyone can point a name of theirs at this machine, which would make their page and
 * this server one origin; so only addresses, localhost and the server's own names pass. */
bool site_knows_host(const Site *site, const char *host);
/* For the Host, Origin and Sec-Fetch-Site headers, each of which may be NULL. */
bool site_is_own_request(const Site *site, const char *host, const char *origin, const char *fetch_site);
bool address_is_loopback(const char *numeric_address);
