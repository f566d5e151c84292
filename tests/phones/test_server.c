/* The server over real sockets on loopback: its limits, its files and its memory. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/phones/net/http.h"
#include "src/phones/server.h"
#include "tests/phones/caller.h"
#include "tests/phones/gathering.h"
#include "tests/support/driver.h"
#include "tests/support/files.h"

static Gathering party;
static Phones *phones;
static Address address;
static char token[TOKEN_DIGITS + 1];
static Error error;
static atomic_bool clock_stopped;

/* The linker sends the server's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
int __real_clock_gettime(clockid_t clock, struct timespec *now);
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    *now = (struct timespec){.tv_sec = 1};
    return clock_stopped ? 0 : __real_clock_gettime(clock, now);
}
// NOLINTEND(bugprone-reserved-identifier)

static void start(void)
{
    phones = phones_open(party.room, (PhonesConfig){.assets = SOURCE_ROOT});
    ck_assert_msg(phones_listen(phones, address, &error), "%s", error.text);
    address = phones_invitation(phones)->address;
}

static void set_up(void)
{
    driver_new_home();
    gathering_open(&party);
    ck_assert(store_open(&party.store, &error));
    address = (Address){LOOPBACK_HOST, 0};
    start();
}

static void tear_down(void)
{
    phones_close(phones);
    clock_stopped = false;
    gathering_close(&party);
    store_close(&party.store);
}

static Heard await(int line)
{
    do {
        phones_update(phones);
        host_save(party.host);
    } while (!caller_ready(line, 1));
    return caller_read(line);
}

/* Nothing calls phones_update() meanwhile, so the answer comes from the server's own thread. */
static Heard exchange(int device, const char *request)
{
    int line = caller_dial(address.port, device);

    caller_write(line, request);
    return caller_read(line);
}

static Heard get(const char *url)
{
    char request[256];

    snprintf(request, sizeof request, "GET %s HTTP/1.0\r\n\r\n", url);
    return exchange(1, request);
}

static int post(const char *body)
{
    int line = caller_dial(address.port, 1);

    caller_post(line, body);
    return line;
}

static void sit_down(void)
{
    char body[128];

    snprintf(body, sizeof body, "{'ask':'join','code':'%s','seat':1}",
             phones_invitation(phones)->code);
    Heard heard = await(post(body));
    ck_assert_int_eq(sscanf(strchr(heard.text, '{'), "{\"token\":\"%32s", token), 1);
}

static int ask_for_state(Stamp stamp)
{
    char body[128];

    snprintf(body, sizeof body, "{'ask':'state','token':'%s','stamp':%lld}", token,
             (long long)stamp);
    return post(body);
}

/* Leaves a request for news parked on the server. */
static int wait_for_news(void)
{
    Heard heard = await(ask_for_state(0));
    int line = ask_for_state(strtoll(strchr(strchr(heard.text, '{'), ':') + 1, NULL, 10));

    ck_assert_int_eq(await(ask_for_state(0)).status, STATUS_OK);
    ck_assert(!caller_ready(line, 0));
    return line;
}

START_TEST(the_page_may_load_from_the_game_alone)
{
    Heard heard = get("/");

    ck_assert_int_eq(heard.status, STATUS_OK);
    CONTAINS(heard.text, "Content-Security-Policy: default-src 'self'");
    ck_assert_int_eq(get("/art/pieces/coin.svg").status, STATUS_OK);
    ck_assert_int_eq(get("/art/talents/general.svg").status, STATUS_OK);
    ck_assert_int_eq(get("/art/sheets/general.svg").status, STATUS_OK);
    ck_assert_int_eq(get("/art/headlines/general.svg").status, STATUS_OK);
    ck_assert_int_eq(get("/art/frames/front-page.svg").status, STATUS_OK);
}

static const char *const unlisted[] = {
    "/meson.build",
    "/types.d.ts",
    "/../phones.c",
    "/art/pieces/",
    "/art/pieces/missing.svg",
    "/art/source/rig.svg",
    "/art/pieces/../source/rig.svg",
    "/art/pieces/%2e%2e%2fsource%2frig.svg",
    "/fonts/README.md",
};

START_TEST(no_file_off_the_list_is_served)
{
    ck_assert_int_eq(get(unlisted[_i]).status, STATUS_NOT_FOUND);
}

static const struct {
    const char *request;
    int status;
} bad_requests[] = {
    {"POST /ask HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: 513\r\n\r\n", 413},
    {"POST /ask HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n", 413},
    {"POST /ask HTTP/1.0\r\nContent-Type: text/plain\r\nContent-Length: 0\r\n\r\n", 400},
    {"POST /ask HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: 1\r\n\r\n{", 400},
    {"DELETE /ask HTTP/1.0\r\n\r\n", 400},
};

START_TEST(a_bad_request_is_refused_without_troubling_the_game)
{
    ck_assert_int_eq(exchange(1, bad_requests[_i].request).status, bad_requests[_i].status);
    sit_down();
}

/* A request of exactly `bytes`, with `cookies` in its Cookie line or, for 0, a plain header. */
static int status_with_headers(int bytes, int cookies)
{
    static char request[16 * MAX_HEADER_BYTES];
    int length = sprintf(request, "GET / HTTP/1.0\r\n%s: ", cookies ? "Cookie" : "A");

    for (int i = 1; i < cookies; i++) {
        length += sprintf(request + length, "c%d=1; ", i);
    }
    sprintf(request + length, "z=%0*d\r\n\r\n", bytes - length - (int)strlen("z=\r\n\r\n"), 0);
    ck_assert_int_eq(strlen(request), bytes);
    return exchange(1, request).status;
}

START_TEST(the_header_limit_is_exact_with_or_without_cookies)
{
    static const int cookies[] = {0, 1, MAX_HEADER_FIELDS - 1};

    for (size_t i = 0; i < COUNT_OF(cookies); i++) {
        ck_assert_int_eq(status_with_headers(4000, cookies[i]), STATUS_OK);
        ck_assert_int_eq(status_with_headers(MAX_HEADER_BYTES, cookies[i]), STATUS_OK);
        ck_assert_int_eq(status_with_headers(MAX_HEADER_BYTES + 1, cookies[i]), 431);
        ck_assert_int_ne(status_with_headers(3 * MAX_HEADER_BYTES, cookies[i]), STATUS_OK);
    }
    ck_assert_int_eq(status_with_headers(MAX_HEADER_BYTES, MAX_HEADER_FIELDS), 431);
}

START_TEST(stalled_connections_hold_up_nobody_and_are_limited)
{
    int stalled[MAX_CONNECTIONS];

    for (int i = 0; i < MAX_CONNECTIONS; i++) {
        if (i == MAX_PEER_CONNECTIONS) {
            ck_assert_int_eq(exchange(2, "GET / HTTP/1.0\r\n\r\n").status, 0);
            sit_down();
        }
        stalled[i] = caller_dial(address.port, 2 + i / MAX_PEER_CONNECTIONS);
        caller_write(stalled[i], "GET / HT");
    }
    ck_assert_int_eq(get("/").status, 0);
    for (int i = 0; i < MAX_CONNECTIONS; i++) {
        close(stalled[i]);
    }
}

START_TEST(a_rate_limit_is_a_burst_and_then_a_trickle)
{
    Rate rate = {REQUEST_BURST, REQUEST_MS};
    RateLimit limit = {0};
    int granted = 0;

    for (Millis now = 1000; now <= 2000; now++) {
        for (; rate_limit_allows(&limit, rate, now); granted++) {
            rate_limit_spend(&limit, rate, now);
        }
    }
    ck_assert_int_eq(granted, 400 + 200);
}

START_TEST(a_flood_is_refused_and_other_devices_are_not)
{
    int served = 0;

    clock_stopped = true; /* or a slow machine would never outrun the trickle */
    while (get("/nothing").status != STATUS_TOO_MANY) {
        served++;
    }
    ck_assert_int_ge(served, REQUEST_BURST);
    ck_assert_int_eq(exchange(2, "GET / HTTP/1.0\r\n\r\n").status, STATUS_OK);
    clock_stopped = false; /* Check times the test by the same clock, before tear_down() */
}

START_TEST(a_waiting_phone_hears_of_the_next_move)
{
    sit_down();
    int line = wait_for_news();

    session_play(party.host->session,
                 gathering_find_move(&party, gathering_awaited(&party), MOVE_PLAN));
    CONTAINS(await(line).text, "\"turns_played\":0");
}

START_TEST(a_restart_keeps_the_seat_in_a_file_that_only_its_owner_can_read)
{
    struct stat about;
    char remembered[MAX_ADDRESS_BYTES];

    ck_assert(!guests_remembered(party.room, remembered));
    sit_down();
    int line = wait_for_news();

    phones_close(phones);
    close(line);
    gathering_close(&party);
    store_close(&party.store);
    gathering_open(&party);
    ck_assert(store_open(&party.store, &error));
    ck_assert_int_eq(stat(store_path(&party.store, PHONES_FILE).text, &about), 0);
    ck_assert_int_eq(about.st_mode & 0777, 0600);
    ck_assert(guests_remembered(party.room, remembered));
    ck_assert_str_eq(remembered, address_text(address).text);
    start();
    ck_assert_int_eq(await(ask_for_state(0)).status, STATUS_OK);
}

START_TEST(an_address_in_use_is_refused_with_the_cause)
{
    ck_assert(!phones_listen(phones, address, &error));
    CONTAINS(error.text, "already in use");
}

static const char *const bad_addresses[] = {
    "",
    "127.0.0.1",
    ":80",
    "127.0.0.1:",
    "127.0.0.1:65536",
    "127.0.0.1:80x",
    "127.0.0.256:80",
    "localhost:80",
    "0.0.0.0:80",
};

START_TEST(an_address_is_four_numbers_and_a_port)
{
    ck_assert(!address_parse(bad_addresses[_i], &address, &error));
    ck_assert(address_parse("127.0.0.1:65535", &address, &error));
    ck_assert_str_eq(address_text(address).text, "127.0.0.1:65535");
}

START_TEST(the_first_version_of_the_keys_file_still_opens)
{
    host_save(party.host);
    store_wait(&party.store);
    copy_fixture("phones.json", store_path(&party.store, PHONES_FILE));
    ck_assert(guests_admit(party.room, "127.0.0.1:3000", &error));
    ck_assert_str_eq(guests_code(party.room), "123456");
    ck_assert_int_eq(client_seating(party.room).phones, bit(1));
    ck_assert_str_eq(gathering_token(&party, 1), "0123456789abcdef0123456789abcdef");
}

int main(void)
{
    Suite *suite = suite_create("server");
    TCase *tests = tcase_create("server");

    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_page_may_load_from_the_game_alone);
    tcase_add_loop_test(tests, no_file_off_the_list_is_served, 0, COUNT_OF(unlisted));
    tcase_add_loop_test(tests, a_bad_request_is_refused_without_troubling_the_game, 0,
                        COUNT_OF(bad_requests));
    tcase_add_test(tests, the_header_limit_is_exact_with_or_without_cookies);
    tcase_add_test(tests, stalled_connections_hold_up_nobody_and_are_limited);
    tcase_add_test(tests, a_rate_limit_is_a_burst_and_then_a_trickle);
    tcase_add_test(tests, a_flood_is_refused_and_other_devices_are_not);
    tcase_add_test(tests, a_waiting_phone_hears_of_the_next_move);
    tcase_add_test(tests, a_restart_keeps_the_seat_in_a_file_that_only_its_owner_can_read);
    tcase_add_test(tests, an_address_in_use_is_refused_with_the_cause);
    tcase_add_loop_test(tests, an_address_is_four_numbers_and_a_port, 0, COUNT_OF(bad_addresses));
    tcase_add_test(tests, the_first_version_of_the_keys_file_still_opens);
    tcase_set_timeout(tests, 30);
    suite_add_tcase(suite, tests);
    return run_suite(suite);
}
