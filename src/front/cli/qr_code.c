#include "cli/qr_code.h"

#include <qrencode.h>

enum { QUIET_ZONE = 4 };

// A theme can change the first 16 of the 256 colours, but not these.
#define BLACK_ON_WHITE "\033[38;5;16;48;5;231m"
#define OWN_COLOURS "\033[0m"

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

void qr_code_append(Text *lines, const char *content) {
    static const char *const BLOCKS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    QRcode *code = QRcode_encodeString8bit(content, 0, QR_ECLEVEL_L);
    if (!code)
        return;
    for (int y = -QUIET_ZONE; y < code->width + QUIET_ZONE; y += 2) {
        text_append(lines, "  " BLACK_ON_WHITE);
        for (int x = -QUIET_ZONE; x < code->width + QUIET_ZONE; x++)
            text_append(lines, BLOCKS[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        text_append(lines, OWN_COLOURS "\n");
    }
    QRcode_free(code);
}
