#include "CImageCoders.h"

#include <stdio.h>
#include <string.h>

#include <gif_lib.h>

typedef struct {
    const uint8_t *next, *end;
    bool ran_out;
} Reader;

static int read_bytes(GifFileType *gif, GifByteType *bytes, int count) {
    Reader *reader = gif->UserData;
    if (count > reader->end - reader->next) {
        reader->ran_out = true;
        return 0;
    }
    memcpy(bytes, reader->next, count);
    reader->next += count;
    return count;
}

/// Reads up to the first frame's pixels, and finds which of its colours is clear. Returns giflib's error, or 0.
static int find_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType type;
    while (DGifGetRecordType(gif, &type)) {
        if (type == IMAGE_DESC_RECORD_TYPE) return DGifGetImageDesc(gif) ? 0 : gif->Error;
        if (type != EXTENSION_RECORD_TYPE) return D_GIF_ERR_NO_IMAG_DSCR;
        int code;
        GifByteType *block;
        if (!DGifGetExtension(gif, &code, &block)) break;
        if (code == GRAPHICS_EXT_FUNC_CODE && block) DGifExtensionToGCB(block[0], block + 1, control);
        while (block) {
            if (!DGifGetExtensionNext(gif, &block)) return gif->Error;
        }
    }
    return gif->Error;
}

/// What the frame leaves of the canvas is clear. Returns giflib's error, or 0.
static int decode(GifFileType *gif, uint8_t *pixels) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    int error = find_frame(gif, &control);
    if (error) return error;
    GifImageDesc frame = gif->Image;
    const ColorMapObject *palette = frame.ColorMap ? frame.ColorMap : gif->SColorMap;
    if (!palette) return D_GIF_ERR_NO_COLOR_MAP;
    memset(pixels, 0, (size_t)gif->SWidth * gif->SHeight * 4);
    static const int starts[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2};
    GifPixelType line[UINT16_MAX];
    for (int pass = 0; pass < (frame.Interlace ? 4 : 1); pass++) {
        for (int row = starts[pass]; row < frame.Height; row += frame.Interlace ? steps[pass] : 1) {
            if (!DGifGetLine(gif, line, frame.Width)) return gif->Error ? gif->Error : D_GIF_ERR_IMAGE_DEFECT;
            if (frame.Top + row >= gif->SHeight) continue;
            for (int column = 0; column < frame.Width && frame.Left + column < gif->SWidth; column++) {
                if (line[column] == control.TransparentColor) continue;
                if (line[column] >= palette->ColorCount) return D_GIF_ERR_IMAGE_DEFECT;
                GifColorType color = palette->Colors[line[column]];
                size_t index = (size_t)(frame.Top + row) * gif->SWidth + frame.Left + column;
                memcpy(pixels + index * 4, (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
            }
        }
    }
    return 0;
}

TTCoderStatus tt_gif_decode(const uint8_t *file, size_t length, uint8_t *pixels, int *width, int *height) {
    Reader reader = {file, file + length, false};
    int error = 0;
    GifFileType *gif = DGifOpen(&reader, read_bytes, &error);
    if (gif) {
        *width = gif->SWidth;
        *height = gif->SHeight;
        error = *width == 0 || *height == 0 ? D_GIF_ERR_NO_SCRN_DSCR : 0;
        if (pixels && !error) error = decode(gif, pixels);
        DGifCloseFile(gif, NULL);
    }
    TTCoderStatus status = {.failed = !gif || error || reader.ran_out, .is_truncated = reader.ran_out};
    const char *message = GifErrorString(error);
    snprintf(status.message, sizeof status.message, "%s", message ? message : "it cannot be read");
    return status;
}
