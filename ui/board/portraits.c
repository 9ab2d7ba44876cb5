#include "ui/board/portraits.h"

/* Each counter's are in order of size. */
/* clang-format off */
static const Portrait portraits[] = {
    {COUNTER_GEM, {3, 2}, GLYPHS_NARROW, 0,
     {U"▜█▛",
      U" ▀ "}},
    {COUNTER_GEM, {4, 2}, GLYPHS_NARROW, 0,
     {U"▜██▛",
      U" ▝▘ "}},
    {COUNTER_GEM, {6, 3}, GLYPHS_NARROW, 0,
     {U"▄████▄",
      U" ▀██▀ ",
      U"  ▝▘  "}},
    {COUNTER_GEM, {10, 4}, GLYPHS_NARROW, 0,
     {U" ▄██████▄ ",
      U"▀████████▀",
      U"  ▀████▀  ",
      U"    ▀▀    "}},
    {COUNTER_TILE, {3, 2}, GLYPHS_NARROW, 0,
     {U"███",
      U"▀▀▀"}},
    {COUNTER_TILE, {5, 3}, GLYPHS_NARROW, 0,
     {U"█████",
      U"█████",
      U"▀▀▀▀▀"}},
    {COUNTER_TILE, {7, 4}, GLYPHS_NARROW, 0,
     {U"███████",
      U"███████",
      U"███████",
      U"▀▀▀▀▀▀▀"}},
    {COUNTER_TILE, {3, 2}, GLYPHS_ASCII, 0,
     {U" _ ",
      U"[_]"}},
    {COUNTER_TILE, {5, 3}, GLYPHS_ASCII, 0,
     {U" ___ ",
      U"|   |",
      U"|___|"}},
    {COUNTER_MATCH, {1, 2}, GLYPHS_NARROW, 1,
     {U"▄",
      U"┃"}},
    {COUNTER_MATCH, {1, 3}, GLYPHS_NARROW, 1,
     {U"▄",
      U"┃",
      U"┃"}},
    {COUNTER_MATCH, {1, 4}, GLYPHS_NARROW, 1,
     {U"▄",
      U"┃",
      U"┃",
      U"┃"}},
    {COUNTER_MATCH, {1, 2}, GLYPHS_ASCII, 1,
     {U"o",
      U"|"}},
    {COUNTER_MATCH, {1, 3}, GLYPHS_ASCII, 1,
     {U"o",
      U"|",
      U"|"}},
    {COUNTER_MATCH, {1, 4}, GLYPHS_ASCII, 1,
     {U"o",
      U"|",
      U"|",
      U"|"}},
    {COUNTER_APPLE, {3, 2}, GLYPHS_NARROW, 0,
     {U"▗▟▖",
      U"▜█▛"}},
    {COUNTER_APPLE, {4, 2}, GLYPHS_NARROW, 0,
     {U"▗▖▙▖",
      U"▜██▛"}},
    {COUNTER_APPLE, {5, 3}, GLYPHS_NARROW, 1,
     {U"  ▗▖ ",
      U"▟█▟█▙",
      U"▜███▛"}},
    {COUNTER_APPLE, {7, 4}, GLYPHS_NARROW, 1,
     {U"   ▖▛▘ ",
      U"▄██▄██▄",
      U"███████",
      U"▝▜█▀█▛▘"}},
    {COUNTER_APPLE, {10, 5}, GLYPHS_NARROW, 1,
     {U"    ▗▐█▘  ",
      U"▗▟██▟▄██▙▖",
      U"██████████",
      U"▜████████▛",
      U" ▀██▛▜██▀ "}},
    {COUNTER_APPLE, {3, 2}, GLYPHS_ASCII, 1,
     {U" , ",
      U"(#)"}},
    {COUNTER_APPLE, {5, 3}, GLYPHS_ASCII, 1,
     {U"  ,  ",
      U"/###\\",
      U"\\###/"}},
    {COUNTER_PIN, {2, 3}, GLYPHS_NARROW, 0,
     {U"▗▖",
      U"▟▙",
      U"▜▛"}},
    {COUNTER_PIN, {4, 4}, GLYPHS_NARROW, 2,
     {U" ▟▙ ",
      U" ▟▙ ",
      U"▟██▙",
      U"▝██▘"}},
    {COUNTER_PIN, {6, 7}, GLYPHS_NARROW, 3,
     {U" ▗██▖ ",
      U" ▝██▘ ",
      U"  ██  ",
      U" ▟██▙ ",
      U"▟████▙",
      U"▜████▛",
      U" ████ "}},
    {COUNTER_PIN, {2, 3}, GLYPHS_ASCII, 0,
     {U"()",
      U"##",
      U"##"}},
    {COUNTER_PIN, {4, 4}, GLYPHS_ASCII, 2,
     {U" () ",
      U" ## ",
      U"(##)",
      U" ## "}},
    {COUNTER_PIN, {6, 7}, GLYPHS_ASCII, 3,
     {U"  __  ",
      U" (##) ",
      U"  ##  ",
      U" /##\\ ",
      U"(####)",
      U"(####)",
      U" \\##/ "}},
    {COUNTER_PAWN, {2, 2}, GLYPHS_NARROW, 0,
     {U"▝▘",
      U"▟▙"}},
    {COUNTER_PAWN, {3, 2}, GLYPHS_NARROW, 0,
     {U" ● ",
      U"▟█▙"}},
    {COUNTER_PAWN, {3, 3}, GLYPHS_NARROW, 0,
     {U"▗█▖",
      U" █ ",
      U"▟█▙"}},
    {COUNTER_PAWN, {5, 3}, GLYPHS_NARROW, 0,
     {U" ▗█▖ ",
      U"  █  ",
      U"▗███▖"}},
    {COUNTER_PAWN, {7, 5}, GLYPHS_NARROW, 0,
     {U"  ▄▄▄  ",
      U" ▝███▘ ",
      U"  ▟█▙  ",
      U"  ▟█▙  ",
      U"▗█████▖"}},
    {COUNTER_PAWN, {3, 2}, GLYPHS_ASCII, 0,
     {U" o ",
      U"/_\\"}},
    {COUNTER_PAWN, {3, 3}, GLYPHS_ASCII, 0,
     {U" O ",
      U" H ",
      U"/_\\"}},
    {COUNTER_PAWN, {5, 5}, GLYPHS_ASCII, 0,
     {U"  _  ",
      U" (_) ",
      U" ) ( ",
      U" | | ",
      U"/___\\"}},
    {COUNTER_TURTLE, {5, 2}, GLYPHS_NARROW, 0,
     {U"▗██▖▄",
      U"▜▀▀▛▘"}},
    {COUNTER_TURTLE, {7, 3}, GLYPHS_NARROW, 0,
     {U" ▗▄▄   ",
      U"▟████▖█",
      U"▜▛▀▀█▀▘"}},
    {COUNTER_TURTLE, {9, 3}, GLYPHS_NARROW, 0,
     {U"  ▄▄▄▖   ",
      U"▗█████▙▐█",
      U"▀█▛▀▀█▛▀ "}},
    {COUNTER_TURTLE, {15, 4}, GLYPHS_NARROW, 0,
     {U"    ▄▄▄▄▄      ",
      U" ▗▟███████▙▖▟█▙",
      U"▗███████████▟▀▘",
      U"  ██▖    ██▖   "}},
    {COUNTER_TURTLE, {5, 2}, GLYPHS_ASCII, 0,
     {U"/##\\o",
      U" mm  "}},
    {COUNTER_TURTLE, {7, 3}, GLYPHS_ASCII, 0,
     {U" .--.  ",
      U"/####\\o",
      U" m  m  "}},
    {COUNTER_QUEEN, {3, 2}, GLYPHS_NARROW, 0,
     {U"▚█▞",
      U"▟█▙"}},
    {COUNTER_QUEEN, {4, 2}, GLYPHS_NARROW, 0,
     {U"▚▐▌▞",
      U"▗██▖"}},
    {COUNTER_QUEEN, {5, 2}, GLYPHS_NARROW, 0,
     {U"▚▗█▖▞",
      U"▗███▖"}},
    {COUNTER_QUEEN, {6, 3}, GLYPHS_NARROW, 0,
     {U"▐▖▐▌▗▌",
      U" ▜██▛ ",
      U" ▀▀▀▀ "}},
    {COUNTER_QUEEN, {7, 3}, GLYPHS_NARROW, 0,
     {U"▗ ▗█▖ ▖",
      U"▝▙▄█▄▟▘",
      U" ▄███▄ "}},
    {COUNTER_QUEEN, {8, 4}, GLYPHS_NARROW, 0,
     {U"▗ ▖▐▌▗ ▖",
      U"▝▙█▟▙█▟▘",
      U" ▝████▘ ",
      U" ▀▀▀▀▀▀ "}},
    {COUNTER_QUEEN, {10, 5}, GLYPHS_NARROW, 0,
     {U"  ▗ ▐▌ ▖  ",
      U"▝▌▐▖▟▙▗▌▐▘",
      U" ▜██████▛ ",
      U"  ▟████▙  ",
      U" ▀▀▀▀▀▀▀▀ "}},
    {COUNTER_QUEEN, {3, 2}, GLYPHS_ASCII, 0,
     {U"\\^/",
      U"/Q\\"}},
    {COUNTER_QUEEN, {4, 2}, GLYPHS_ASCII, 0,
     {U"\\^^/",
      U"/QQ\\"}},
    {COUNTER_QUEEN, {5, 2}, GLYPHS_ASCII, 0,
     {U"\\^^^/",
      U"/_Q_\\"}},
    {COUNTER_QUEEN, {5, 3}, GLYPHS_ASCII, 0,
     {U"\\^^^/",
      U" )Q( ",
      U"/___\\"}},
};
/* clang-format on */

const Portrait *portrait_for(Counter counter, GlyphSet glyphs, Rect rect)
{
    for (size_t i = LENGTH(portraits); i-- > 0;) {
        const Portrait *portrait = &portraits[i];
        const bool shown = portrait->glyphs == glyphs ||
                           (portrait->glyphs == GLYPHS_NARROW && glyphs == GLYPHS_FULL);
        if (portrait->counter == counter && shown && portrait->size.x <= rect.width &&
            portrait->size.y <= rect.height) {
            return portrait;
        }
    }
    return NULL;
}

static Codepoint upside_down(Codepoint character)
{
    static const Codepoint pairs[] = U"▄▀▖▘▗▝▙▛▟▜▚▞/\\.'mw";
    for (size_t i = 0; pairs[i] != 0; i++) {
        if (character == pairs[i]) {
            return pairs[i ^ 1];
        }
    }
    return character;
}

/* A whole block is drawn as a blank, but half blocks are not in the narrow set. */
static bool needs_dots(const Portrait *portrait)
{
    for (int y = 0; y < portrait->size.y; y++) {
        for (const Codepoint *block = portrait->rows[y]; *block != 0; block++) {
            if (*block != U'█' && columns_is_ambiguous(*block)) {
                return true;
            }
        }
    }
    return false;
}

void portrait_draw(Canvas *canvas, Rect rect, const Portrait *portrait, PortraitPose pose)
{
    const bool dotted = canvas->glyphs == GLYPHS_NARROW && needs_dots(portrait);
    rect = rect_centre(rect, portrait->size.x, portrait->size.y);
    for (int y = 0; y < rect.height; y++) {
        const int row = pose.overturned ? rect.height - 1 - y : y;
        for (int x = 0; x < rect.width; x++) {
            Codepoint block = portrait->rows[row][x];
            block = pose.overturned ? upside_down(block) : block;
            shape_block(canvas, (Point){rect.x + x, rect.y + y},
                        row + 1 == portrait->trim_row ? pose.trim : pose.body,
                        dotted ? shape_in_dots(block) : block);
        }
    }
}

int portrait_fullest_row(const Portrait *portrait)
{
    int fullest = portrait->size.y / 2;
    int most = 0;
    for (int y = 0; y < portrait->size.y; y++) {
        int whole = 0;
        for (const Codepoint *block = portrait->rows[y]; *block != 0; block++) {
            whole += *block == U'█' || *block == '#';
        }
        if (whole > most) {
            fullest = y;
            most = whole;
        }
    }
    return fullest;
}
