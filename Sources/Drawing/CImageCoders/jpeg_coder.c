#include "CImageCoders.h"
#include "color_profile.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
// This one needs the one above.
#include <jerror.h>

_Static_assert(sizeof(((TTCoderStatus *)0)->message) >= JMSG_LENGTH_MAX, "libjpeg's messages must fit");

/// Real progressive files have about ten scans, and each one costs a pass over the image.
enum { SCAN_LIMIT = 200 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    TTCoderStatus status;
    JOCTET *profile;
} Decoder;

static void fail(j_common_ptr jpeg) {
    Decoder *decoder = (Decoder *)jpeg;
    decoder->status.failed = true;
    decoder->status.is_truncated = jpeg->err->msg_code == JWRN_JPEG_EOF;
    jpeg->err->format_message(jpeg, decoder->status.message);
    longjmp(decoder->escape, 1);
}

/// libjpeg only warns about lost data and fills the gap with grey, which would be a silently wrong picture.
static void judge_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) {
        fail(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg) {
    Decoder *decoder = (Decoder *)jpeg;
    if (decoder->jpeg.input_scan_number <= SCAN_LIMIT) return;
    decoder->status = (TTCoderStatus){.failed = true, .message = "too many scans"};
    longjmp(decoder->escape, 1);
}

/// Files with Adobe's marker, which is nearly all that use inks, store them inverted.
static void convert_inks(uint8_t *pixels, size_t count, bool is_inverted) {
    int flip = is_inverted ? 0 : 255;
    for (uint8_t *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)(((pixel[c] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
        pixel[3] = 255;
    }
}

static void decode(Decoder *decoder, const uint8_t *file, size_t length, uint8_t *pixels) {
    if (setjmp(decoder->escape)) return;
    j_decompress_ptr jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, file, length);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    if (!pixels) return;
    unsigned profile_length = 0;
    bool has_profile = jpeg_read_icc_profile(jpeg, &decoder->profile, &profile_length);

    bool has_inks = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    // The only method that gives the same bytes with and without vector instructions.
    jpeg->dct_method = JDCT_ISLOW;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = pixels + (size_t)jpeg->output_scanline * jpeg->output_width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }

    size_t count = (size_t)jpeg->output_width * jpeg->output_height;
    bool is_inverted = jpeg->saw_Adobe_marker;
    if (!has_inks) {
        if (has_profile) convert_from_profile(decoder->profile, profile_length, pixels, count);
    } else if (!has_profile || !convert_inks_from_profile(decoder->profile, profile_length, is_inverted, pixels, count)) {
        convert_inks(pixels, count, is_inverted);
    }
}

TTCoderStatus tt_jpeg_decode(const uint8_t *file, size_t length, uint8_t *pixels, int *width, int *height) {
    Decoder decoder = {.progress.progress_monitor = count_scans};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = fail;
    decoder.errors.emit_message = judge_message;
    decode(&decoder, file, length, pixels);
    *width = (int)decoder.jpeg.image_width;
    *height = (int)decoder.jpeg.image_height;
    jpeg_destroy_decompress(&decoder.jpeg);
    free(decoder.profile);
    return decoder.status;
}
