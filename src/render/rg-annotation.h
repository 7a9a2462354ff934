/* Annotations are the marks that are painted over a grid to say something about its cells. A list
 * of them is all that the window needs to paint the marks, give their legend and read them aloud.
 */

#pragma once

#include "grid/rg-grid.h"
#include "render/rg-palette.h"
#include "render/rg-viewport.h"

G_BEGIN_DECLS

/* In pixels. On a smaller cell, the mark of a point is drawn around it at this size. */
#define RG_SMALLEST_MARK 11

/* A kind of mark. Its texts are to be passed through _(). */
typedef struct
{
  const char *name;    /* a word or two */
  const char *meaning; /* a sentence */

  /* Draws the mark on a cell from (0, 0) to (@size, @size). */
  void (*draw) (cairo_t *cr, const RgPalette *palette, double size);

  /* For a mark on a grid, when the cells are too small to draw. */
  RgColor (*get_color) (const RgPalette *palette);

  /* How many cells wide the drawing is, if it reaches beyond its own. */
  double span;
} RgRole;

/* It owns its members. One without cells is in the legend all the same. */
typedef struct
{
  const RgRole *role;
  char *sentence; /* takes the place of the role's meaning, unless it is NULL */

  /* A few cells, as RgPoint, whose marks stay visible at any zoom; and any number, as a grid. */
  GArray *points;
  RgGrid *grid;
  RgRect ring; /* unless it is empty, a region that is ringed as a whole in the role's colour */

  double swell; /* the marks on points are larger by this fraction, for an animation */
} RgAnnotation;

/* An empty list. The caller owns it. Later annotations are painted over earlier ones. */
GPtrArray *rg_annotations_new (void);

/* These copy or reference their arguments, and return the new annotation, borrowed. */
RgAnnotation *rg_annotations_add_points (GPtrArray *self,
                                         const RgRole *role,
                                         const RgPoint *points,
                                         guint n_points,
                                         const char *sentence);
RgAnnotation *rg_annotations_add_grid (GPtrArray *self,
                                       const RgRole *role,
                                       const RgGrid *grid,
                                       const char *sentence);

/* The smallest rectangle that holds all their cells. */
RgRect rg_annotations_get_bounds (const GPtrArray *self);

/* The names of the marks on @cell, or NULL if it has none. The caller owns the text. */
char *rg_annotations_describe_cell (const GPtrArray *self, RgPoint cell);

void rg_paint_annotations (cairo_t *cr,
                           const RgViewport *viewport,
                           const RgPalette *palette,
                           const GPtrArray *annotations);

G_END_DECLS
