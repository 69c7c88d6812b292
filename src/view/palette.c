#include "view/palette.h"

#include <string.h>

#define ON(background, foreground) "48;5;" #background ";38;5;" #foreground

static const struct paint PAINTS[COLOUR_COUNT] = {
    [COLOUR_NONE] = {{"none", "#1c2330", "#1c2330"}, {"none", "#e8ecf2", "#e8ecf2"}, "0"},
    [COLOUR_FLOOR] = {{"#edf0f4", "#3d4654", "#8a94a3"}, {"#39414e", "#dde2ea", "#9aa4b3"}, "0"},
    [COLOUR_WALL] = {{"#434c5a", "#ffffff", "#2a313c"},
                     {"#07090c", "#c3cad5", "#c3cad5"},
                     ON(239, 252)},
    [COLOUR_GREY] = {{"#c2c9d3", "#1c2330", "#667080"},
                     {"#667080", "#ffffff", "#c2c9d3"},
                     ON(248, 16)},
    [COLOUR_BLUE] = {{"#0b67a8", "#ffffff", "#084a7a"},
                     {"#1d72ba", "#ffffff", "#8cc8ff"},
                     ON(25, 231)},
    [COLOUR_SKY] = {{"#b0dcf7", "#0b2e47", "#1272b6"},
                    {"#8ccbf0", "#0b2e47", "#3fa9f5"},
                    ON(117, 16)},
    [COLOUR_GREEN] = {{"#4cc3a0", "#06291f", "#00664a"},
                      {"#3bb691", "#06291f", "#8ff0d0"},
                      ON(79, 16)},
    [COLOUR_YELLOW] = {{"#f8e97a", "#332c00", "#9c8200"},
                       {"#eedc60", "#332c00", "#ffe94d"},
                       ON(228, 16)},
    [COLOUR_ORANGE] = {{"#f2a93b", "#331e00", "#b35f00"},
                       {"#eb9f2d", "#331e00", "#ffcf87"},
                       ON(214, 16)},
    [COLOUR_RED] = {{"#c63d17", "#ffffff", "#a82a08"},
                    {"#c63d17", "#ffffff", "#ff9673"},
                    ON(160, 231)},
    [COLOUR_PURPLE] = {{"#cf94d4", "#2d0f30", "#83358c"},
                       {"#c487ca", "#2d0f30", "#efc2f3"},
                       ON(176, 16)},
    [COLOUR_WHITE] = {{"#ffffff", "#1c2330", "#8a94a3"},
                      {"#ffffff", "#1c2330", "#ffffff"},
                      ON(231, 16)},
    [COLOUR_BLACK] = {{"#14171c", "#ffffff", "#14171c"},
                      {"#000000", "#ffffff", "#c3cad5"},
                      ON(16, 231)},
};

const struct paint *paint_of(const struct style *style) {
    return &PAINTS[style->colour];
}

const char *pictured_glyph(const struct style *style) {
    bool is_stand_in = !style->glyph || strcmp(style->glyph, ".") == 0 ||
                       strcmp(style->glyph, "#") == 0 ||
                       (style->colour == COLOUR_WALL && strcmp(style->glyph, "*") == 0);
    return is_stand_in ? "" : style->glyph;
}

bool is_trail(const struct style *style) {
    return !style->is_round && style->glyph && strlen(style->glyph) == 1 &&
           strchr("o-|", style->glyph[0]);
}

bool is_set_bold(const struct style *style) {
    return style->colour != COLOUR_NONE && style->colour != COLOUR_FLOOR;
}

bool has_edge(const struct style *style) {
    return style->is_round || style->colour == COLOUR_WHITE || style->colour == COLOUR_BLACK;
}
