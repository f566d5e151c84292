/* libmicrohttpd, with the limits that keep it small and the hand-over between the two threads. */
#include "src/phones/net/http.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/folder.h"
#include "src/phones/net/catalogue.h"
#include "src/phones/net/files.h"
#include "src/platform/platform.h"
#include "src/platform/sockets.h"

#define JSON_TYPE "application/json"

/* libmicrohttpd reads into half of a connection's memory. The other half must hold a copy of the
 * cookies, a record of 64 bytes for each field, and the reply's headers. */
enum { CONNECTION_BYTES = 8 * MAX_HEADER_BYTES };

enum { FAREWELL_MS = 250 }; /* the longest that stopping waits for the last replies to go out */

typedef struct MHD_Connection Connection;
typedef enum MHD_Result Result;

/* One POST. While it is parked it belongs to http_serve(), and otherwise to the server's thread. */
typedef struct Call {
    struct Call *next;
    Connection *connection;
    char body[MAX_REQUEST_BYTES];
    size_t length;
    Request request;
    Reply reply; /* its status is 0 until it is answered */
} Call;

struct Http {
    struct MHD_Daemon *daemon;
    void (*wake)(void);

    /* For the server's thread alone. */
    int connections;
    Catalogue catalogue;
    RateLimit requests[PEER_COUNT];

    pthread_mutex_t lock; /* guards what follows, and each Call's reply */
    Call *parked;
    int unsent; /* calls that have been parked, and are not yet finished */
    bool stopping;
};

static const Rate request_rate = {REQUEST_BURST, REQUEST_MS};

static Result send_response(Connection *connection, Status status, struct MHD_Response *response,
                            const char *type, bool cacheable)
{
    if (!response) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", cacheable ? "max-age=86400" : "no-store");
    MHD_add_response_header(response, "Content-Security-Policy",
                            "default-src 'self'; base-uri 'none'; frame-ancestors 'none'");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* Takes over the reply's body. */
static Result send_reply(Connection *connection, Reply reply)
{
    struct MHD_Response *response = MHD_create_response_from_buffer(
        reply.body ? strlen(reply.body) : 0, reply.body, MHD_RESPMEM_MUST_COPY);

    free(reply.body);
    return send_response(connection, reply.status, response, JSON_TYPE, false);
}

static Result refuse(Connection *connection, Status status, const char *reason, const char *detail)
{
    return send_reply(connection, reply_refusal(status, reason, detail));
}

static Result send_file(const Http *http, Connection *connection, const char *url)
{
    PublicFile file;
    char path[MAX_PATH_BYTES];
    struct stat about;

    if (!files_resolve(url, &file)) {
        return refuse(connection, STATUS_NOT_FOUND, "not_found", NULL);
    }
    snprintf(path, sizeof path, "%s%s", http->catalogue.assets.root, file.path);
    int descriptor = platform_open(path, O_RDONLY, 0);
    if (descriptor < 0) {
        return refuse(connection, STATUS_NOT_FOUND, "not_found", NULL);
    }
    struct MHD_Response *response = fstat(descriptor, &about) == 0
                                        ? MHD_create_response_from_fd(about.st_size, descriptor)
                                        : NULL;
    if (!response) {
        close(descriptor);
    }
    return send_response(connection, STATUS_OK, response, file.type, file.cacheable);
}

static Peer peer_of(Connection *connection)
{
    const struct sockaddr *address =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;

    return (Peer)ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

static const char *header(Connection *connection, const char *name)
{
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);

    return value ? value : "";
}

static bool has_modest_headers(Connection *connection)
{
    const enum MHD_ValueKind fields = MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND;

    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
                   ->header_size <= MAX_HEADER_BYTES &&
           MHD_get_connection_values(connection, fields, NULL, NULL) <= MAX_HEADER_FIELDS;
}

/* Judges a request by its headers, before any of its body is read. */
static Result begin(Http *http, Connection *connection, const char *url, bool post, void **state)
{
    RateLimit *limit = &http->requests[peer_of(connection)];
    Millis now = clock_ms();

    if (!rate_limit_allows(limit, request_rate, now)) {
        return refuse(connection, STATUS_TOO_MANY, "busy", "too many requests");
    }
    rate_limit_spend(limit, request_rate, now);
    if (!has_modest_headers(connection)) {
        return refuse(connection, STATUS_HEADERS_TOO_LARGE, "too_large",
                      "the headers are too long");
    }
    if (strtoull(header(connection, "Content-Length"), NULL, 10) > MAX_REQUEST_BYTES ||
        header(connection, "Transfer-Encoding")[0]) {
        return refuse(connection, STATUS_TOO_LARGE, "too_large",
                      "the body is too long, or chunked");
    }
    /* Another site's page cannot send this type without a permission that is never given. */
    if (post && (strcmp(url, "/ask") != 0 ||
                 strncmp(header(connection, "Content-Type"), JSON_TYPE, strlen(JSON_TYPE)) != 0)) {
        return refuse(connection, STATUS_MALFORMED, "malformed", "post " JSON_TYPE " to /ask");
    }
    *state = calloc(1, sizeof(Call));
    return *state ? MHD_YES : MHD_NO;
}

static Result park(Http *http, Connection *connection, Call *call)
{
    Error error;

    if (!request_parse(call->body, call->length, &call->request, &error)) {
        return refuse(connection, STATUS_MALFORMED, "malformed", error.text);
    }
    call->connection = connection;
    call->request.peer = peer_of(connection);
    call->request.arrived = clock_ms();

    pthread_mutex_lock(&http->lock);
    bool open = !http->stopping;
    if (open) {
        Call **end = &http->parked;

        while (*end) {
            end = &(*end)->next;
        }
        *end = call;
        http->unsent++;
        MHD_suspend_connection(connection);
    }
    pthread_mutex_unlock(&http->lock);

    if (open && http->wake) {
        http->wake();
    }
    return open ? MHD_YES : MHD_NO;
}

static Reply take_reply(Http *http, Call *call)
{
    pthread_mutex_lock(&http->lock);
    Reply reply = call->reply;
    call->reply.body = NULL;
    pthread_mutex_unlock(&http->lock);
    return reply;
}

/* Called for the headers, for each piece of the body, at its end, and again after parking. */
static Result on_request(void *context, Connection *connection, const char *url, const char *method,
                         const char *version, const char *data, size_t *size, void **state)
{
    Http *http = context;
    Call *call = *state;
    bool post = strcmp(method, "POST") == 0;

    (void)version;
    if (!post && strcmp(method, "GET") != 0) {
        return refuse(connection, STATUS_MALFORMED, "malformed", "use GET or POST");
    }
    if (!call) {
        return begin(http, connection, url, post, state);
    }
    if (*size > sizeof call->body - call->length) {
        return MHD_NO;
    }
    if (*size > 0) {
        memcpy(call->body + call->length, data, *size);
        call->length += *size;
        *size = 0;
        return MHD_YES;
    }
    if (!post) {
        const char *words = catalogue_get(&http->catalogue, url);

        return words ? send_reply(connection, (Reply){STATUS_OK, strdup(words)})
                     : send_file(http, connection, url);
    }
    Reply reply = take_reply(http, call);
    return reply.status ? send_reply(connection, reply) : park(http, connection, call);
}

static void on_finished(void *context, Connection *connection, void **state,
                        enum MHD_RequestTerminationCode why)
{
    Http *http = context;
    Call *call = *state;

    (void)connection, (void)why;
    if (call) {
        pthread_mutex_lock(&http->lock);
        http->unsent -= call->reply.status != 0;
        pthread_mutex_unlock(&http->lock);
        free(call->reply.body);
        free(call);
        *state = NULL;
    }
}

static void on_connection(void *context, Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode what)
{
    Http *http = context;

    (void)connection, (void)state;
    http->connections += what == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

/* The library's own limit would leave a latecomer hanging; this one shuts the door at once. */
static Result on_knock(void *context, const struct sockaddr *address, socklen_t length)
{
    const Http *http = context;

    (void)address, (void)length;
    return http->connections < MAX_CONNECTIONS ? MHD_YES : MHD_NO;
}

/* A listening socket, or -1. It is opened here so that a failure can be told by its cause. */
static Socket listen_on(Address *address, Error *error)
{
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons(address->port),
                                .sin_addr.s_addr = htonl(address->host)};
    socklen_t length = sizeof place;
    char subject[64];

    snprintf(subject, sizeof subject, "cannot listen on %s", address_text(*address).text);
    Socket listener = platform_open_socket();

    if (listener >= 0 && bind(listener, (struct sockaddr *)&place, length) == 0 &&
        listen(listener, MAX_CONNECTIONS) == 0 &&
        getsockname(listener, (struct sockaddr *)&place, &length) == 0) {
        address->port = ntohs(place.sin_port);
        return listener;
    }
    platform_socket_failed(error, subject);
    if (listener >= 0) {
        platform_close_socket(listener);
    }
    return -1;
}

static struct MHD_Daemon *start_daemon(Http *http, Socket listener)
{
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, MAX_PEER_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };

    return MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, on_knock,
                            http, on_request, http, MHD_OPTION_NOTIFY_COMPLETED, on_finished, http,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, http, MHD_OPTION_ARRAY,
                            options, MHD_OPTION_END);
}

Http *http_start(Address *address, const char *assets, void (*wake)(void), Error *error)
{
    Socket listener = listen_on(address, error);

    if (listener < 0) {
        return NULL;
    }
    Http *http = malloc(sizeof *http);
    if (http) {
        *http = (Http){.wake = wake, .lock = PTHREAD_MUTEX_INITIALIZER};
        snprintf(http->catalogue.assets.root, ASSET_PATH_MAX, "%s", assets);
        json_object_seed(0); /* Jansson asks for this before a second thread uses it */
        http->daemon = start_daemon(http, listener);
    }
    if (!http || !http->daemon) {
        error_from_errno(error, "cannot start the phone server");
        platform_close_socket(listener);
        free(http);
        return NULL;
    }
    return http;
}

void http_serve(Http *http, Answerer *answer, void *context)
{
    pthread_mutex_lock(&http->lock);
    for (Call **link = &http->parked; *link;) {
        Call *call = *link;

        if (answer(context, &call->request, &call->reply)) {
            *link = call->next;
            MHD_resume_connection(call->connection);
        } else {
            link = &call->next;
        }
    }
    pthread_mutex_unlock(&http->lock);
}

static bool turn_away(void *for_good, const Request *request, Reply *reply)
{
    (void)request;
    *reply = reply_with(STATUS_UNAVAILABLE, json_pack("{ss sb}", "refused", "offline", "phones_off",
                                                      *(bool *)for_good));
    return true;
}

static bool has_unsent(Http *http)
{
    pthread_mutex_lock(&http->lock);
    bool unsent = http->unsent > 0;
    pthread_mutex_unlock(&http->lock);
    return unsent;
}

void http_stop(Http *http, bool for_good)
{
    if (!http) {
        return;
    }
    pthread_mutex_lock(&http->lock);
    http->stopping = true;
    pthread_mutex_unlock(&http->lock);

    /* The library will not stop while a connection is suspended. */
    http_serve(http, turn_away, &for_good);
    for (int waited = 0; waited < FAREWELL_MS && has_unsent(http); waited++) {
        SDL_Delay(1);
    }
    MHD_stop_daemon(http->daemon);
    catalogue_clear(&http->catalogue);
    pthread_mutex_destroy(&http->lock);
    free(http);
}
