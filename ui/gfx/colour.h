/* Colours, and the palette that the drawings in art/ share. */
#ifndef UI_GFX_COLOUR_H
#define UI_GFX_COLOUR_H

#include <stdint.h>

typedef uint32_t Rgba; /* 0xRRGGBBAA */

#define CLEAR 0x00000000U
#define SHADOW 0x00000088U
#define UNTINTED 0xFFFFFFFFU
#define INK 0x2A1A12FFU
#define FADED_INK 0x5A4230FFU
#define NIGHT 0x1F1626FFU
#define DUSK 0x3B2A4DFFU
#define WOOD 0x3A2219FFU
#define PAPER 0xF1E0B8FFU
#define OLD_PAPER 0xD9C394FFU
#define WHITE 0xFFF6E0FFU
#define MIST 0xCBBFB4FFU
#define BRASS 0xD9A441FFU
#define GOLD 0xFFD86BFFU
#define RUST 0x96341CFFU
#define PINE 0x2F5A36FFU
#define CORAL 0xFF9C85FFU
#define LIME 0xA9E08CFFU
#define TEAL 0x35E0D0FFU /* for the Traveler's technology only */
#define PALE_TEAL 0xB8FFF6FFU
#define DEEP_TEAL 0x12333EFFU

enum { CHANNEL_ALPHA = 0, CHANNEL_BLUE = 8, CHANNEL_GREEN = 16, CHANNEL_RED = 24 };

static inline uint8_t colour_channel(Rgba colour, int channel)
{
    return (uint8_t)(colour >> channel);
}

static inline Rgba colour_faded(Rgba colour, float opacity)
{
    return (colour & 0xFFFFFF00U) | (uint8_t)(colour_channel(colour, CHANNEL_ALPHA) * opacity);
}

static inline Rgba colour_mix(Rgba from, Rgba to, float t)
{
    Rgba mixed = 0;

    for (int channel = CHANNEL_ALPHA; channel <= CHANNEL_RED; channel += 8) {
        int start = colour_channel(from, channel);
        mixed |= (Rgba)(start + (int)((colour_channel(to, channel) - start) * t)) << channel;
    }
    return mixed;
}

#endif
