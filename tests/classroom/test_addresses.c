// Which addresses a listener hands out, among made-up interfaces. No socket is opened.
#include "cli/classroom.h"
#include "game/support.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <qrencode.h>
#include <string.h>

enum { CONNECTED = IFF_UP | IFF_RUNNING, MOST_INTERFACES = 12 };

typedef struct {
    char *name;
    const char *address; // NULL for none
    unsigned flags;
} Interface;

static Listener listener_at(const char *host) {
    Listener listener = {.port = 8045};
    assert_true(address_read(host, &listener.bound));
    return listener;
}

// The list ends with an empty one. Each address is followed by its kind.
static void assert_found(const char *host, const Interface *given, const char *expected) {
    struct ifaddrs list[MOST_INTERFACES] = {0};
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } places[MOST_INTERFACES];
    memset(places, 0, sizeof places);
    for (int i = 0; given[i].name; i++) {
        list[i] = (struct ifaddrs){.ifa_next = given[i + 1].name ? &list[i + 1] : NULL,
                                   .ifa_name = given[i].name,
                                   .ifa_flags = given[i].flags,
                                   .ifa_addr = given[i].address ? &places[i].any : NULL};
        if (given[i].address && inet_pton(AF_INET6, given[i].address, &places[i].ipv6.sin6_addr))
            places[i].any.sa_family = AF_INET6;
        else if (given[i].address && inet_pton(AF_INET, given[i].address, &places[i].ipv4.sin_addr))
            places[i].any.sa_family = AF_INET;
    }
    Listener listener = listener_at(host);
    Network network = network_among(&listener, list);
    Text found = {0};
    for (int i = 0; i < network.count; i++)
        text_printf(&found, "%s %s\n", network.best_first[i].address.text,
                    NETWORK_KIND_NAMES[network.best_first[i].kind]);
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
}

static const Interface LAPTOP[] = {
    {"lo", "127.0.0.1", CONNECTED | IFF_LOOPBACK},
    {"docker0", "172.17.0.1", CONNECTED},
    {"tun0", "10.8.0.6", CONNECTED | IFF_POINTOPOINT},
    {"enp1s0", "169.254.7.9", CONNECTED},
    {"enp2s0", "fd00::2", CONNECTED},
    {"enp2s0", "fe80::2", CONNECTED},
    {"enp2s0", "192.168.0.20", CONNECTED},
    {"enp3s0", "192.168.9.9", IFF_UP},
    {"wlp4s0", "10.42.0.77", CONNECTED},
    {"wlx00c0ca", "10.42.1.1", CONNECTED},
    {"wg0", NULL, CONNECTED},
    {0},
};

static void the_likeliest_network_comes_first(void **state) {
    (void)state;
    assert_found("0.0.0.0", LAPTOP,
                 "http://10.42.1.1:8045/ hotspot\nhttp://10.42.0.77:8045/ wifi\n"
                 "http://192.168.0.20:8045/ cable\nhttp://169.254.7.9:8045/ other\n"
                 "http://172.17.0.1:8045/ virtual\nhttp://10.8.0.6:8045/ virtual\n");
}

static void only_what_is_listened_on_is_given(void **state) {
    (void)state;
    assert_found("192.168.0.20", LAPTOP, "http://192.168.0.20:8045/ cable\n");
    assert_found("127.0.0.1", LAPTOP, "");
    const Interface cable[] = {LAPTOP[4], LAPTOP[5], LAPTOP[6], {0}};
    assert_found("::", cable, "http://192.168.0.20:8045/ cable\nhttp://[fd00::2]:8045/ cable\n");
    assert_found("0.0.0.0", (Interface[]){LAPTOP[0], LAPTOP[7], {0}}, "");
}

static void many_bridges_do_not_crowd_out_the_wifi(void **state) {
    (void)state;
    Interface many[MOST_INTERFACES] = {[10] = {"wlan0", "192.168.43.5", CONNECTED}};
    Text expected = {0};
    text_append(&expected, "http://192.168.43.5:8045/ wifi\n");
    for (int i = 0; i < 10; i++)
        many[i] = (Interface){"br-1a2b", "172.18.0.1", CONNECTED};
    for (int i = 1; i < MAX_NETWORK_ADDRESSES; i++)
        text_append(&expected, "http://172.18.0.1:8045/ virtual\n");
    assert_found("0.0.0.0", many, text_string(&expected));
    text_free(&expected);
}

static void with_no_network_the_address_is_this_computers(void **state) {
    (void)state;
    static const struct {
        const char *host;
        const char *own;
        bool is_on_loopback;
    } CASES[] = {{"0.0.0.0", "http://localhost:8045/", false},
                 {"::", "http://localhost:8045/", false},
                 {"127.0.1.1", "http://127.0.1.1:8045/", true},
                 {"::1", "http://[::1]:8045/", true},
                 {"192.168.0.20", "http://192.168.0.20:8045/", false},
                 {"fd00::2", "http://[fd00::2]:8045/", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Listener listener = listener_at(CASES[i].host);
        WebAddress best = network_best(&(Network){0}, &listener);
        assert_string_equal(best.text, CASES[i].own);
        assert_int_equal(listener_is_on_loopback(&listener), CASES[i].is_on_loopback);
    }
}

// Each line of the terminal holds two rows of squares, with a white margin of four all round.
static void assert_qr_code(const char *lines, const char *content) {
    static const char *const BY_TOP_AND_BOTTOM[] = {" ", "▄", "▀", "█"};
    static const char COLOURS[] = "\033[38;5;16;48;5;231m";
    QRcode *code = QRcode_encodeString8bit(content, 0, QR_ECLEVEL_L);
    char squares[64][64] = {0};
    for (int i = 0; i < code->width * code->width; i++)
        squares[4 + i / code->width][4 + i % code->width] = (char)(code->data[i] & 1);
    for (int y = 0; y < code->width + 8; y += 2) {
        lines = strstr(lines, COLOURS);
        assert_non_null(lines);
        lines += strlen(COLOURS);
        for (int x = 0; x < code->width + 8; x++) {
            const char *block = BY_TOP_AND_BOTTOM[2 * squares[y][x] + squares[y + 1][x]];
            assert_int_equal(strncmp(lines, block, strlen(block)), 0);
            lines += strlen(block);
        }
    }
    assert_string_equal(lines, "\033[0m\n");
    QRcode_free(code);
}

static void the_terminal_has_a_qr_code_only_of_an_address_in_reach(void **state) {
    (void)state;
    const NetworkAddress wifi = {{"http://192.168.43.5:8045/"}, NETWORK_WIFI};
    const NetworkAddress bridge = {{"http://172.17.0.1:8045/"}, NETWORK_VIRTUAL};
    Text text = {0};
    classroom_append_addresses(&text, &(Network){2, {wifi, bridge}});
    assert_non_null(strstr(text.data, "  http://192.168.43.5:8045/ (Wi-Fi)\n  http://172.17.0.1"));
    assert_qr_code(text.data, wifi.address.text);
    for (int count = 0; count <= 1; count++) {
        text_clear(&text);
        classroom_append_addresses(&text, &(Network){count, {bridge}});
        assert_non_null(strstr(text.data, "no network that pupils can join"));
        assert_null(strstr(text.data, "█"));
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_likeliest_network_comes_first),
        cmocka_unit_test(only_what_is_listened_on_is_given),
        cmocka_unit_test(many_bridges_do_not_crowd_out_the_wifi),
        cmocka_unit_test(with_no_network_the_address_is_this_computers),
        cmocka_unit_test(the_terminal_has_a_qr_code_only_of_an_address_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
