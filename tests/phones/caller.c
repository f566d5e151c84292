#include "tests/phones/caller.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int caller_dial(uint16_t port, int device)
{
    struct sockaddr_in from = {.sin_family = AF_INET,
                               .sin_addr = {htonl(LOOPBACK_HOST - 1 + device)}};
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(LOOPBACK_HOST)}};
    int line = socket(AF_INET, SOCK_STREAM, 0);

    if (bind(line, (struct sockaddr *)&from, sizeof from) != 0 ||
        connect(line, (struct sockaddr *)&to, sizeof to) != 0) {
        perror("cannot reach the phone server");
        abort();
    }
    return line;
}

void caller_write(int line, const char *text)
{
    send(line, text, strlen(text), MSG_NOSIGNAL);
}

void caller_post(int line, const char *body)
{
    char text[2048];

    snprintf(text, sizeof text,
             "POST /ask HTTP/1.0\r\nContent-Type: application/json\r\n"
             "Content-Length: %zu\r\n\r\n%s",
             strlen(body), body);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    caller_write(line, text);
}

bool caller_ready(int line, int ms)
{
    return poll(&(struct pollfd){.fd = line, .events = POLLIN}, 1, ms) == 1;
}

Heard caller_read(int line)
{
    Heard heard = {0};
    size_t length = 0;

    for (ssize_t got;
         (got = read(line, heard.text + length, sizeof heard.text - 1 - length)) > 0;) {
        length += got;
    }
    close(line);
    heard.status = (int)strtol(heard.text + strlen("HTTP/1.x "), NULL, 10);
    return heard;
}
