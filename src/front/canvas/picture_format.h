/* The formats in which a picture is written. */
#ifndef FRONT_CANVAS_PICTURE_FORMAT_H
#define FRONT_CANVAS_PICTURE_FORMAT_H

typedef enum {
    PICTURE_SVG,
    PICTURE_PNG,
    PICTURE_PDF,
    PICTURE_DOT, /* only for a tree or a state graph, which front/graphs writes */
} PictureFormat;

#endif
