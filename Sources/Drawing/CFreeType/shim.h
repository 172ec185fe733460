#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

// Swift does not import these flags, which are macros over casts.
static const FT_Int32 tintype_load_design_units = FT_LOAD_NO_SCALE | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;
static const FT_Int32 tintype_load_outlines = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;
static const FT_Int32 tintype_load_color = FT_LOAD_COLOR;
