#include "server/http/site.h"
#include "server/http/throttle.h"
#include "unit.h"

TEST(only_addresses_and_the_servers_own_names_are_known_hosts) {
    SCOPED_ARENA arena = {0};
    Site site;
    Error error;
    REQUIRE(site_describe("https://Judge.example.org:443/", "0.0.0.0", 80, &arena, &site, &error));
    ASSERT_TEXT(site.public_url, "https://Judge.example.org");
    const char *known[] = {"127.0.0.1:80", "[::1]:80", "192.0.2.1", "LOCALHOST:1", "judge.example.org"};
    const char *unknown[] = {"other.test",      "127.0.0.1.other.test", "localhost.other.test:80",     "",
                             "[other.test]:80", "example.org",          "judge.example.org.other.test"};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        CU_ASSERT(site_knows_host(&site, known[i]));
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        CU_ASSERT_FALSE(site_knows_host(&site, unknown[i]));
}

TEST(a_public_url_is_a_scheme_and_a_host) {
    SCOPED_ARENA arena = {0};
    Site site;
    Error error;
    const char *urls[] = {"", "example.org", "ftp://example.org", "https://", "https://a/b", "https://a\r\nb"};
    for (size_t i = 0; i < COUNT_OF(urls); i++)
        CU_ASSERT(!site_describe(urls[i], "::", 80, &arena, &site, &error) && error.kind == ERROR_INPUT);
}

static Throttle *new_throttle(Arena *arena) {
    Throttle *throttle = ARENA_NEW(arena, Throttle, 1);
    pthread_mutex_init(&throttle->lock, NULL);
    return throttle;
}

TEST(wrong_passwords_lock_one_name_from_one_address_for_a_while) {
    SCOPED_ARENA arena = {0};
    Throttle *throttle = new_throttle(&arena);
    for (int i = 0; i < THROTTLE_PER_NAME; i++)
        CU_ASSERT(throttle_attempt(throttle, "ada", "here", 0) == 0);
    CU_ASSERT(throttle_attempt(throttle, "ada", "here", 1000) == THROTTLE_WINDOW_SECONDS - 1);
    CU_ASSERT(throttle_attempt(throttle, "ada", "there", 1000) == 0);
    CU_ASSERT(throttle_attempt(throttle, "bob", "here", 1000) == 0);
    CU_ASSERT(throttle_attempt(throttle, "ada", "here", THROTTLE_WINDOW_SECONDS * 1000) == 0);
}

TEST(an_address_is_limited_over_all_names_and_right_passwords_do_not_count) {
    SCOPED_ARENA arena = {0};
    Throttle *throttle = new_throttle(&arena);
    for (int i = 0; i < THROTTLE_PER_ADDRESS; i++) {
        CU_ASSERT(throttle_attempt(throttle, "ada", "here", 0) == 0);
        throttle_forgive(throttle, "ada", "here", 0);
        CU_ASSERT(throttle_attempt(throttle, arena_printf(&arena, "%d", i), "here", 0) == 0);
    }
    CU_ASSERT(throttle_attempt(throttle, "new", "here", 0) > 0);
}
