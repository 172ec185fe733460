#include "CImageCoders.h"
#include "color_profile.h"

#include <string.h>

#include <webp/demux.h>

/// The animation decoder also reads still images, and puts a frame in its place on the canvas.
static bool decode(const WebPData *data, const WebPDemuxer *chunks, uint8_t *pixels, size_t count) {
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(data, NULL);
    uint8_t *frame;
    int time;
    bool is_read = decoder && WebPAnimDecoderGetNext(decoder, &frame, &time);
    if (is_read) memcpy(pixels, frame, count * 4);
    WebPAnimDecoderDelete(decoder);
    WebPChunkIterator profile;
    if (is_read && WebPDemuxGetChunk(chunks, "ICCP", 1, &profile)) {
        convert_from_profile(profile.chunk.bytes, profile.chunk.size, pixels, count);
        WebPDemuxReleaseChunkIterator(&profile);
    }
    return is_read;
}

TTCoderStatus tt_webp_decode(const uint8_t *file, size_t length, uint8_t *pixels, int *width, int *height) {
    WebPData data = {file, length};
    WebPDemuxState state;
    WebPDemuxer *chunks = WebPDemuxPartial(&data, &state);
    TTCoderStatus status = {0};
    if (!chunks || state != WEBP_DEMUX_DONE) {
        status = (TTCoderStatus){true, state != WEBP_DEMUX_PARSE_ERROR, "its chunks are invalid"};
    } else {
        *width = (int)WebPDemuxGetI(chunks, WEBP_FF_CANVAS_WIDTH);
        *height = (int)WebPDemuxGetI(chunks, WEBP_FF_CANVAS_HEIGHT);
        if (pixels && !decode(&data, chunks, pixels, (size_t)*width * *height)) {
            status = (TTCoderStatus){.failed = true, .message = "its pixels cannot be decoded"};
        }
    }
    WebPDemuxDelete(chunks);
    return status;
}
